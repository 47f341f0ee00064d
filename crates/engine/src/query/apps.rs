//! The list of apps.

use formgate_commands::app::List;
use formgate_commands::view::time;
use formgate_commands::{Outcome, view};
use formgate_forms::Intake;
use serde_json::{Value, json};

use crate::Result;
use crate::job::Job;
use crate::store::{Brief, Tx};

impl Job<'_> {
    pub(super) fn list_apps(&self, tx: &Tx, list: &List) -> Result<Outcome> {
        let wanted = list.name.as_deref().unwrap_or_default().to_lowercase();
        let mut apps = tx.briefs(list.trashed)?;
        apps.retain(|it| {
            self.actor.reaches(&it.id) && it.settings.name.to_lowercase().contains(&wanted)
        });
        let show = |apps: &[Brief]| {
            apps.iter()
                .map(|app| self.show_brief(tx, app, list.with_urls))
                .collect::<Result<Vec<_>>>()
        };
        let outcome = match list.page()? {
            None => Outcome::new(show(&apps)?),
            Some(page) => {
                let rest = apps.get(page.offset() as usize..).unwrap_or_default();
                page.outcome(show(&rest[..rest.len().min(page.size() as usize + 1)])?)
            }
        };
        let warning = self.engine.site.warning().filter(|_| list.with_urls);
        Ok(warning.into_iter().fold(outcome, Outcome::say))
    }

    fn show_brief(&self, tx: &Tx, app: &Brief, with_urls: bool) -> Result<Value> {
        // Only a form that has responses can have run out of seats.
        let intake = match app.settings.intake(app.responses, self.now) {
            Intake::Open if app.responses > 0 => {
                self.any_app(tx, &app.id)?.app.intake(&*tx.tally(&app.id)?, self.now)
            }
            intake => intake,
        };
        let mut shown = json!({
            "id": app.id,
            "name": app.settings.name,
            "description": app.settings.description,
            "state": view::state(&app.settings, intake),
            "fields": app.fields,
            "responses": app.responses,
            "lastResponseAt": app.last_response_at.map(time),
        });
        if with_urls {
            let path = view::share_path(&app.share_token);
            shown["shareUrlAbsolute"] = self.engine.site.link(&path).into();
            shown["shareUrl"] = path.into();
            shown["shareToken"] = app.share_token.as_str().into();
        }
        Ok(shown)
    }
}
