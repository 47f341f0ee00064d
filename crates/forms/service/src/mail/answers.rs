//! A response, for a mail that tells of it.

use std::fmt::Write;
use std::sync::Arc;

use formgate_base::{Result, abridge};
use formgate_db::Tx;
use formgate_guard::mail::{one_line, plain_text};
use formgate_model::{App, Field, Response};

use crate::history;
use crate::responses::store::{self, ResponseState};
use crate::stored::StoredApp;

const MAX_ANSWER: usize = 5_000;
const MAX_TEXT: usize = 200_000;

/// A response that is in view, with the form as its sender saw it.
pub struct Answered {
    pub response: Response,
    pub form: Arc<App>,
}

impl Answered {
    pub fn find(tx: &Tx, stored: &StoredApp, number: u64) -> Result<Option<Self>> {
        let Some(response) = store::find(tx, &stored.app.id, ResponseState::InView, number)? else {
            return Ok(None);
        };
        let versions = history::versions::at(tx, stored, [response.revision])?;
        Ok(Some(Self { form: versions.at(response.revision).app.clone(), response }))
    }

    /// Each answer under its question. Its lines are marked, so that it cannot pass for the mail's own words.
    pub fn text(&self, is_shown: impl Fn(&Field) -> bool) -> String {
        let mut text = String::new();
        for field in self.form.ordered_fields().into_iter().filter(|field| is_shown(field)) {
            let Some(answer) = self.response.answers.get(&field.key) else { continue };
            let answer = plain_text(&abridge(&field.answer_text(answer), MAX_ANSWER));
            _ = writeln!(text, "{}\n> {}\n", one_line(&field.title), answer.replace('\n', "\n> "));
        }
        abridge(&text, MAX_TEXT)
    }
}
