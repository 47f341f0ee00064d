//! What people answered: listed, or as a file.

use std::io;

use formgate_commands::view::{self, time};
use formgate_commands::{Outcome, response};
use formgate_forms::Response;
use formgate_forms::scoring::Scorer;
use serde_json::{Map, json};

use crate::job::Job;
use crate::store::{Fault, Tx};
use crate::{Error, Result};

const MAX_EXPORT_AS_TEXT: usize = 1 << 20;

impl Job<'_> {
    pub(super) fn list_responses(&self, tx: &Tx, list: &response::List) -> Result<Outcome> {
        if list.removed && self.actor.token_id().is_some() {
            return Err(Error::Forbidden("--removed: only an owner sees removed responses".into()));
        }
        let (app, page) = (self.live_app(tx, &list.app)?.app, list.paging);
        let (fields, scorer) = (app.ordered_fields(), Scorer::new(&app));
        let show = |response: Response| {
            let answers = fields.iter().filter_map(|field| {
                Some((field.heading(), field.show_answer(response.answers.get(&field.key)?)))
            });
            let shown = json!({
                "id": response.number.to_string(),
                "submittedAt": time(response.at),
                "revision": response.revision,
                "answers": answers.collect::<Map<_, _>>(),
            });
            match scorer.is_idle() {
                true => shown,
                false => view::merged(shown, view::assessment(&scorer.assess(&response.answers))),
            }
        };
        let responses = match list.id.as_deref().map(str::parse) {
            Some(Ok(number)) => Vec::from_iter(tx.response(&app.id, list.removed, number)?),
            Some(Err(_)) => Vec::new(),
            None if list.flagged => {
                let is_flagged = |it: &Response| !scorer.assess(&it.answers).flags.is_empty();
                tx.responses_that(
                    &app.id,
                    list.removed,
                    is_flagged,
                    page.size() + 1,
                    page.offset(),
                )?
            }
            None => tx.responses(&app.id, list.removed, page.size() + 1, page.offset())?,
        };
        Ok(page.outcome(responses.into_iter().map(show).collect()))
    }

    pub(super) fn export_as_text(&self, tx: &Tx, args: &response::Export) -> Result<Outcome> {
        let export = self.export(tx, args)?;
        let stream =
            format!("use `formgate response export`, or GET /api/v1/apps/{}/export", args.app);
        if !export.is_text() {
            return Err(Error::Invalid(format!(
                "A workbook is not text, so it cannot be a command's result: {stream}"
            )));
        }
        let mut file = io::Cursor::new(vec![0; MAX_EXPORT_AS_TEXT].into_boxed_slice());
        let written = export.write(tx, &mut file);
        let length = file.position() as usize;
        match written {
            Ok(()) => Ok(Outcome::new(String::from_utf8_lossy(&file.get_ref()[..length]))),
            Err(_) if length == MAX_EXPORT_AS_TEXT => {
                Err(Error::TooLarge(format!("The export is over 1 MiB: {stream}")))
            }
            Err(error) => Err(Fault::new(error).into()),
        }
    }
}
