//! The commands that set and show how a form is shared.

use formgate_base::{Error, Result, flag, flags, text};
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::{Access, App, AppId, Deadline, Moment, PasswordDigest, Settings};
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::links::results_path;
use super::settings::PlainFlags;
use super::view::{NEVER, SharingView, report};
use crate::drafts;
use crate::edit::{Edit, EditContext};
use crate::flags::{set, unless_empty};
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, results_link};

/// Publish, unpublish or protect a form. Settings that are left out stay as they are.
#[derive(Deserialize, JsonSchema)]
pub struct Set {
    pub app: AppId,
    #[serde(flatten)]
    flags: SetFlags,
}

#[derive(Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct SetFlags {
    /// Who may answer. visitor: anyone with the link. secret: with the password too. invited: each
    /// at their own link. all, owner: signed-in accounts only. no: nobody
    form_type: Option<Access>,
    /// 1 for one response a browser, 2 for many
    #[schemars(range(min = 1, max = 2))]
    form_perm: Option<u8>,
    /// Close after this many days; 0 is never
    #[schemars(range(max = NEVER))]
    form_day: Option<u32>,
    /// The password for the type secret
    password: Option<String>,
    /// With a zone: "2026-03-01 09:00 Europe/Berlin" or 2026-03-01T09:00+01:00. Empty for none
    opens_at: Option<String>,
    /// When it closes, likewise
    closes_at: Option<String>,
    #[serde(flatten)]
    plain: PlainFlags,
}

impl Command for Set {
    const PATH: &str = "assess share set";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --form-type visitor --form-day 14";
    type Output = SharingView;

    fn brief(sharing: &Self::Output) -> Value {
        sharing.brief()
    }
}

impl Edit for Set {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let SetFlags { form_type, form_perm, .. } = self.flags;
        if self.flags == SetFlags::default() {
            return Err(Error::invalid(text![
                "Give something to set, such as ",
                flag("form-type")
            ]));
        }
        let settings = &mut app.settings;
        settings.access = form_type.unwrap_or(settings.access);
        if let Some(hash) = cx.password_hash {
            if settings.access != Access::Secret {
                let problem = text![flag("password"), " needs ", flag("form-type"), " secret"];
                return Err(Error::invalid(problem));
            }
            settings.password = Some(PasswordDigest(hash.into()));
        }
        if settings.access == Access::Visitor {
            settings.password = None;
        }
        set(&mut settings.once, &form_perm.map(|perm| perm == 1));
        let was_anonymous = settings.anonymous;
        self.flags.plain.apply(settings);
        self.flags.set_times(settings, cx.now)?;
        let anonymity = match (was_anonymous, settings.anonymous) {
            (false, true) => Some(
                "It is now anonymous. From its first response, neither that nor its questions can change.",
            ),
            (true, false) => Some("It is no longer anonymous."),
            (false, false) | (true, true) => None,
        };
        Ok(report(app, cx.tally, cx.site, cx.now).say_each(anonymity).notable_if(true))
    }
}

impl SetFlags {
    fn set_times(&self, settings: &mut Settings, now: Timestamp) -> Result<()> {
        if let Some(text) = &self.opens_at {
            settings.opens = unless_empty("opens-at", text, str::parse)?;
        }
        match (self.form_day, &self.closes_at) {
            (Some(_), Some(_)) => {
                return Err(Error::invalid(text![
                    "Give ",
                    flags(&["form-day", "closes-at"], "or"),
                    ", not both"
                ]));
            }
            (Some(days), None) => settings.closes = deadline(days, now)?,
            (None, Some(text)) => {
                settings.closes = unless_empty("closes-at", text, str::parse)?
                    .map(|moment| Deadline { moment, days: None });
            }
            (None, None) => {}
        }
        Ok(())
    }
}

fn deadline(days: u32, now: Timestamp) -> Result<Option<Deadline>> {
    if days == 0 || days == NEVER {
        return Ok(None);
    }
    let at = now.checked_add(SignedDuration::from_hours(24 * i64::from(days)));
    let at = at.map_err(|_| {
        Error::invalid(text![flag("form-day"), " {days} is too far off"]).hint("0 is never")
    })?;
    Ok(Some(Deadline { moment: Moment::utc(at), days: Some(days) }))
}

/// Say whether pages on other sites may post responses to the form's link.
#[derive(Deserialize, JsonSchema)]
pub struct Api {
    pub app: AppId,
    /// Whether they may
    submit: bool,
}

impl Command for Api {
    const PATH: &str = "assess share api";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --submit true";
    type Output = SharingView;

    fn brief(sharing: &Self::Output) -> Value {
        sharing.brief()
    }
}

impl Edit for Api {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        app.settings.cross_site = self.submit;
        let said = if self.submit {
            r#"Other sites may post {"answers": {...}} to the form's link."#
        } else {
            "Other sites may not post responses."
        };
        Ok(report(app, cx.tally, cx.site, cx.now).say(said))
    }
}

/// Show who may answer a form, and until when.
#[derive(Deserialize, JsonSchema)]
pub struct Show {
    app: AppId,
}

impl Command for Show {
    const PATH: &str = "assess share query";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = SharingView;

    fn layout(it: &SharingView) -> Vec<Block> {
        let mut members = members!(it => state, access as "type", perm, opens, closes);
        members.extend(members!(it.plain => max_responses, show_results, anonymous));
        members.extend(members!(it => share_url_absolute));
        layout::pairs(members)
    }

    fn brief(sharing: &Self::Output) -> Value {
        sharing.brief()
    }
}

impl Query<Forms> for Show {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<SharingView>> {
        show(cx, &self.app)
    }
}

/// Show the link that respondents open.
#[derive(Deserialize, JsonSchema)]
pub struct Url {
    app: AppId,
}

impl Command for Url {
    const PATH: &str = "assess share url";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = SharingView;

    fn layout(sharing: &SharingView) -> Vec<Block> {
        vec![Block::Text(sharing.share_url_absolute.clone())]
    }

    fn brief(sharing: &Self::Output) -> Value {
        sharing.brief()
    }
}

impl Query<Forms> for Url {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<SharingView>> {
        show(cx, &self.app)
    }
}

pub fn show(cx: &Context<'_>, id: &AppId) -> Result<Outcome<SharingView>> {
    drafts::read(cx, id, |StoredApp { app, tally, .. }| {
        let site = cx.guard.site();
        let results_url =
            results_link::code(cx.tx, id)?.map(|code| site.link(&results_path(&code)));
        Ok(report(&app, &tally, site, cx.now).map(|view| SharingView { results_url, ..view }))
    })
}
