//! Creating an app, and moving it into and out of the trash.

use formgate_base::{Error, Result, command, counted, flag, text};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_model::{App, AppId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::definition::Definition;
use super::look::Look;
use super::view::{AppView, report};
use crate::edit::{AppRef, Edit, EditContext};
use crate::flags::set;

/// Create an app: an unpublished form, empty or from a definition.
#[derive(Deserialize, JsonSchema)]
pub struct Create {
    /// The heading that respondents see. It is needed unless --from has one
    name: Option<String>,
    /// An id of your own: letters, digits, _ and -
    id: Option<AppId>,
    /// A definition, as `app show` gives it: name, fields, scales, rules, endings and share. The CLI takes a file, or - for standard input
    from: Option<Definition>,
    #[serde(flatten)]
    look: Look,
}

impl Command for Create {
    const PATH: &str = "assess app create";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--name \"Team lunch\" --id lunch";
    const DOCUMENT: Option<&str> = Some("from");
    type Output = AppView;
}

impl Edit for Create {
    fn app(&self) -> AppRef<'_> {
        AppRef::New(self.id.as_ref())
    }

    fn parts(&self) -> Vec<&'static str> {
        self.from.as_ref().map(Definition::commands).unwrap_or_default()
    }

    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let warnings = match (&self.from, &self.name) {
            (Some(definition), _) => definition.build(app, cx)?,
            (None, Some(_)) => Vec::new(),
            (None, None) => {
                return Err(Error::invalid(text![
                    flag("name"),
                    " is required, unless there is a ",
                    flag("from")
                ]));
            }
        };
        set(&mut app.settings.name, &self.name);
        self.look.apply(&mut app.settings)?;
        let outcome = report(app, cx, "Created").warn(warnings);
        Ok(outcome.say_if(self.from.is_some(), "It is not published yet."))
    }
}

/// Move one app to the trash, with its responses. If it has any, an owner must approve.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    pub app: AppId,
}

impl Command for Remove {
    const PATH: &str = "assess app remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app abc123";
    type Output = AppView;
}

impl Edit for Remove {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        app.settings.removed = Some(cx.by);
        Ok(report(app, cx, "Trashed").say(text![command("app restore"), " brings it back."]))
    }
}

/// Bring an app back from the trash, with its responses and its link.
#[derive(Deserialize, JsonSchema)]
pub struct Restore {
    pub app: AppId,
}

impl Command for Restore {
    const PATH: &str = "assess app restore";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123";
    type Output = AppView;
}

impl Edit for Restore {
    fn app(&self) -> AppRef<'_> {
        AppRef::Trashed
    }

    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        app.settings.removed = None;
        let responses = counted(cx.tally.responses, "response");
        let was_emptied = app.live_fields().is_empty() && !app.fields().is_empty();
        let warning = "Warning: all of its questions were removed. Undoing that, in its history, brings them back.";
        Ok(report(app, cx, "Restored")
            .say(format!("It has {responses}."))
            .warn(was_emptied.then(|| warning.to_owned())))
    }
}

/// Move every app to the trash.
#[derive(Deserialize, JsonSchema)]
pub struct Clear {}

impl Command for Clear {
    const PATH: &str = "assess app clear";
    const EFFECT: Effect = Effect::Bulk;
    const EXAMPLE: &str = "";
    type Output = Vec<AppView>;
}

impl Edit for Clear {
    fn app(&self) -> AppRef<'_> {
        AppRef::Every
    }

    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        app.settings.removed = Some(cx.by);
        Ok(report(app, cx, "Trashed").map(|view| vec![view]))
    }
}
