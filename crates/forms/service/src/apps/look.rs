//! Changing what an app is called, and how it looks.

use formgate_base::{Error, Result, flag, flags, text};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_model::{App, AppId, Language, Logo, Settings};
use schemars::JsonSchema;
use serde::Deserialize;

use super::view::{AppView, report};
use crate::edit::{Edit, EditContext};
use crate::flags::{set, unless_empty};

/// Change an app's name, description, colour, language or logo.
#[derive(Deserialize, JsonSchema)]
pub struct Update {
    pub app: AppId,
    /// The heading that respondents see
    name: Option<String>,
    #[serde(flatten)]
    look: Look,
}

impl Command for Update {
    const PATH: &str = "assess app update";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --theme teal";
    type Output = AppView;
}

impl Edit for Update {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<AppView>> {
        if self.name.is_none() && self.look == Look::default() {
            let all = flags(&["name", "description", "theme", "language", "logo"], "or");
            return Err(Error::invalid(text!["Give ", all]));
        }
        set(&mut app.settings.name, &self.name);
        self.look.apply(&mut app.settings)?;
        Ok(report(app, cx, "Updated"))
    }
}

/// The flags that `app create` and `app update` share.
#[derive(Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Look {
    /// Text under the heading
    description: Option<String>,
    /// The accent colour: #rrggbb, or a name such as teal
    theme: Option<String>,
    /// The language of buttons and messages; en by default
    language: Option<Language>,
    /// A path from `image list`. Empty for none
    logo: Option<String>,
    /// What the logo says
    logo_alt: Option<String>,
}

impl Look {
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        set(&mut settings.description, &self.description);
        set(&mut settings.language, &self.language);
        if let Some(theme) = &self.theme {
            settings.theme = unless_empty("theme", theme, str::parse)?;
        }
        if let Some(path) = &self.logo {
            let alt = settings.logo.take().map(|logo| logo.alt).unwrap_or_default();
            settings.logo =
                unless_empty("logo", path, str::parse)?.map(|image| Logo { image, alt });
        }
        match (&mut settings.logo, self.logo_alt.as_deref()) {
            (Some(logo), _) => set(&mut logo.alt, &self.logo_alt),
            (None, None | Some("")) => {}
            (None, Some(_)) => {
                return Err(Error::invalid(text![flag("logo-alt"), " needs a ", flag("logo")]));
            }
        }
        Ok(())
    }
}
