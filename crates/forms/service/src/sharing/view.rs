//! How an app is shared, as outputs show it.

use std::fmt;

use formgate_base::{Text, command, flag, flags, text};
use formgate_guard::Site;
use formgate_guard::command::{Outcome, Time, brief};
use formgate_model::{Access, App, Deadline, Intake, Moment, Settings, Tally};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::links::share_path;
use super::settings::PlainSettings;

/// FormLM's number of days for "never".
pub(super) const NEVER: u32 = 3_650_000;

/// Some members are here twice, since FormLM's `share query` and `app urls` name them differently.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SharingView {
    pub published: bool,
    pub state: AppState,
    #[serde(rename = "type")]
    pub access: Access,
    /// 1 for one response a browser, or 2 for many.
    pub perm: u8,
    /// How many days it is open for.
    pub day: u32,
    pub opens_at: Option<Time>,
    /// The same time, in the zone that it was given in.
    pub opens: Option<String>,
    pub closes_at: Option<Time>,
    pub closes: Option<String>,
    #[serde(flatten)]
    pub plain: PlainSettings,
    pub has_password: bool,
    pub share_token: String,
    pub share_url: String,
    pub share_url_absolute: String,
    pub share_type: Access,
    pub share_perm: u8,
    pub share_day: u32,
    pub builder_url: String,
    pub data_url: String,
    /// Empty unless other sites may post responses.
    pub api_url: String,
    pub note: Option<String>,
    /// The link that `share results` made. Only a query gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub results_url: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum AppState {
    Trashed,
    Draft,
    Published,
    Scheduled,
    Full,
    Closed,
}

impl SharingView {
    /// What is set, under the names that `share set` has, and the one link to give out.
    pub(crate) fn brief(&self) -> Value {
        let mut short = json!({
            "state": self.state,
            "formType": self.access,
            "formPerm": self.perm,
            "opensAt": self.opens,
            "closesAt": self.closes,
            "hasPassword": self.has_password.then_some(true),
            "shareUrlAbsolute": self.share_url_absolute,
            "apiUrl": self.api_url,
            "resultsUrl": self.results_url,
        });
        for (name, value) in json!(self.plain).as_object().into_iter().flatten() {
            if value != false {
                short[name] = value.clone();
            }
        }
        brief::compact(&short)
    }
}

impl AppState {
    pub fn new(settings: &Settings, intake: Intake) -> Self {
        match intake {
            _ if settings.removed.is_some() => Self::Trashed,
            _ if settings.access == Access::No => Self::Draft,
            Intake::Open => Self::Published,
            Intake::NotYet => Self::Scheduled,
            Intake::Full => Self::Full,
            Intake::Closed => Self::Closed,
        }
    }
}

impl fmt::Display for AppState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

pub(super) fn report(
    app: &App,
    tally: &Tally,
    site: &Site,
    now: Timestamp,
) -> Outcome<SharingView> {
    let settings = &app.settings;
    let path = share_path(&app.share_token);
    let link = site.link(&path);
    let perm = if settings.once { 1 } else { 2 };
    let day = settings.closes.as_ref().map_or(NEVER, |deadline| days_open(deadline, now));
    let closes = settings.closes.as_ref().map(|deadline| &deadline.moment);
    let mut notes = Text::default();
    if settings.access == Access::All {
        notes = text![
            "Note that `all` means signed-in accounts only: for a public form, use ",
            flag("form-type"),
            " visitor."
        ];
    }
    notes.push_sentence(site.warning().unwrap_or_default());
    let view = SharingView {
        published: settings.is_published(),
        state: AppState::new(settings, app.intake(tally, now)),
        access: settings.access,
        perm,
        day,
        opens_at: settings.opens.as_ref().map(|moment| Time(moment.at)),
        opens: settings.opens.as_ref().map(Moment::to_string),
        closes_at: closes.map(|moment| Time(moment.at)),
        closes: closes.map(Moment::to_string),
        plain: PlainSettings::of(settings),
        has_password: settings.password.is_some(),
        share_token: app.share_token.clone(),
        share_url: path,
        share_url_absolute: link.clone(),
        share_type: settings.access,
        share_perm: perm,
        share_day: day,
        builder_url: format!("/console/apps/{}", app.id),
        data_url: format!("/api/v1/apps/{}/export?format=csv", app.id),
        api_url: if settings.cross_site { link } else { String::new() },
        note: (!notes.is_empty()).then(|| notes.to_string()),
        results_url: None,
    };
    let status = status(&view, closes);
    Outcome::new(view).say(status).say(notes)
}

/// As it was given, or else the days that are left.
fn days_open(deadline: &Deadline, now: Timestamp) -> u32 {
    let days_left = deadline.moment.at.duration_since(now).as_secs_f64() / 86_400.0;
    deadline.days.unwrap_or(days_left.ceil().max(1.0) as u32)
}

fn status(view: &SharingView, closes: Option<&Moment>) -> Text {
    let link = &view.share_url_absolute;
    let audience = view.access.audience();
    match view.state {
        AppState::Trashed | AppState::Draft => {
            "The form is unpublished: its link says that it is closed.".into()
        }
        AppState::Published if view.access == Access::Invited => text![
            "The form is open to invited people, each at a link of their own. ",
            command("invite add"),
            " lists them."
        ],
        AppState::Published => match closes.map(Moment::to_the_minute) {
            Some(closes) => text!["{link} is open to {audience} until {closes}."],
            None => text!["{link} is open to {audience}."],
        },
        AppState::Scheduled => {
            let opens = view.opens.as_deref().unwrap_or_default();
            text!["{link} opens to {audience} at {opens}."]
        }
        AppState::Full => text![
            "The form is full: more ",
            flags(&["max-responses", "seats"], "or"),
            " reopen it."
        ],
        AppState::Closed => text![
            "The form is past its closing time; ",
            flags(&["form-day", "closes-at"], "or"),
            " reopens it."
        ],
    }
}
