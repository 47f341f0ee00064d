//! `assess share`: who may answer a form, and until when.

use formgate_forms::{Access, App, AppId, Deadline, Error, Moment, Result, Settings};
use formgate_gate::Effect;
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::flag::{set, unless_empty};
use crate::present::{self, Block};
use crate::{Command, Context, Edit, Outcome, Target, view};

/// FormLM's number of days for "never".
pub(crate) const NEVER: u32 = 3_650_000;

/// Publish, unpublish or protect a form. Settings that are left out stay as they are.
#[derive(Deserialize, JsonSchema)]
pub struct Set {
    app: AppId,
    #[serde(flatten)]
    terms: Terms,
}

#[derive(Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Terms {
    /// Who may answer. visitor: anyone with the link. secret: with the password too. all, owner:
    /// signed-in accounts only. no: nobody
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
    /// Close once this many responses are in; 0 is no limit
    max_responses: Option<u32>,
    /// Markdown to show after a response
    thanks: Option<String>,
    /// Markdown to show when the form is closed or full
    closed_message: Option<String>,
    /// Whether respondents see their scores, and a quiz's right answers
    show_results: Option<bool>,
}

impl Command for Set {
    const PATH: &str = "assess share set";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --form-type visitor --form-day 14";
}

impl Edit for Set {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.app)
    }

    fn apply(&self, app: &mut App, context: &Context<'_>) -> Result<Outcome> {
        let Terms { form_type, form_perm, .. } = self.terms;
        if self.terms == Terms::default() {
            return Err(Error::Invalid("Give something to set, such as --form-type".into()));
        }
        let settings = &mut app.settings;
        settings.access = form_type.unwrap_or(settings.access);
        match (settings.access, context.password) {
            (Access::Secret, Some(digest)) => settings.password = Some(digest.clone()),
            (_, Some(_)) => {
                return Err(Error::Invalid("--password needs --form-type secret".into()));
            }
            (Access::Visitor, None) => settings.password = None,
            (_, None) => {}
        }
        set(&mut settings.once, &form_perm.map(|perm| perm == 1));
        set(&mut settings.thanks, &self.terms.thanks);
        set(&mut settings.closed_message, &self.terms.closed_message);
        set(&mut settings.shows_results, &self.terms.show_results);
        settings.cap = self.terms.max_responses.or(settings.cap).filter(|cap| *cap > 0);
        self.terms.set_times(settings, context.now)?;
        Ok(view::sharing(app, context.tally, context.site, context.now))
    }
}

impl Terms {
    fn set_times(&self, settings: &mut Settings, now: Timestamp) -> Result<()> {
        if let Some(text) = &self.opens_at {
            settings.opens = unless_empty("--opens-at", text, str::parse)?;
        }
        match (self.form_day, &self.closes_at) {
            (Some(_), Some(_)) => {
                return Err(Error::Invalid("Give --form-day or --closes-at, not both".into()));
            }
            (Some(days), None) => settings.closes = deadline(days, now)?,
            (None, Some(text)) => {
                settings.closes = unless_empty("--closes-at", text, str::parse)?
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
    let at =
        at.map_err(|_| Error::Invalid(format!("--form-day {days} is too far off: 0 is never")))?;
    Ok(Some(Deadline { moment: Moment::utc(at), days: Some(days) }))
}

/// Say whether pages on other sites may post responses to the form's link.
#[derive(Deserialize, JsonSchema)]
pub struct Api {
    app: AppId,
    /// Whether they may
    submit: bool,
}

impl Command for Api {
    const PATH: &str = "assess share api";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --submit true";
}

impl Edit for Api {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.app)
    }

    fn apply(&self, app: &mut App, context: &Context<'_>) -> Result<Outcome> {
        app.settings.cross_site = self.submit;
        let said = match self.submit {
            true => r#"Other sites may post {"answers": {...}} to the form's link."#,
            false => "Other sites may not post responses.",
        };
        Ok(view::sharing(app, context.tally, context.site, context.now).say(said))
    }
}

/// Show who may answer a form, and until when.
#[derive(Deserialize, JsonSchema)]
pub struct Query {
    pub app: AppId,
}

impl Command for Query {
    const PATH: &str = "assess share query";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";

    fn layout(result: &Value) -> Vec<Block> {
        present::pairs(
            result,
            &[
                "state",
                "type",
                "perm",
                "opens",
                "closes",
                "maxResponses",
                "showResults",
                "shareUrlAbsolute",
            ],
        )
    }
}

/// Show the link that respondents open.
#[derive(Deserialize, JsonSchema)]
pub struct Url {
    pub app: AppId,
}

impl Command for Url {
    const PATH: &str = "assess share url";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";

    fn layout(result: &Value) -> Vec<Block> {
        vec![Block::Text(present::cell(&result["shareUrlAbsolute"]))]
    }
}
