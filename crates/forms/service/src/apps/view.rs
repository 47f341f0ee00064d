//! An app as outputs show it.

use formgate_base::quoted;
use formgate_guard::command::Outcome;
use formgate_model::{App, AppId, Colour, Language, Logo, Tally};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::edit::EditContext;
use crate::sharing::AppState;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct AppView {
    pub id: AppId,
    pub name: String,
    pub description: String,
    pub theme: Option<Colour>,
    pub language: Language,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub logo: Option<Logo>,
    pub state: AppState,
    /// How many live fields it has.
    pub fields: usize,
    pub responses: u64,
}

impl AppView {
    pub(super) fn new(app: &App, tally: &Tally, now: Timestamp) -> Self {
        let settings = &app.settings;
        Self {
            id: app.id.clone(),
            name: settings.name.clone(),
            description: settings.description.clone(),
            theme: settings.theme,
            language: settings.language,
            logo: settings.logo.clone(),
            state: AppState::new(settings, app.intake(tally, now)),
            fields: app.live_fields_by_key().count(),
            responses: tally.responses,
        }
    }
}

/// The outcome of an edit of a whole app. `verb` is such as "Created".
pub(super) fn report(app: &App, cx: &EditContext<'_>, verb: &str) -> Outcome<AppView> {
    let message = format!("{verb} app {}, {}.", app.id, quoted(&app.settings.name));
    Outcome::new(AppView::new(app, cx.tally, cx.now)).say(message)
}
