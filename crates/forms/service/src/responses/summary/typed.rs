//! Some of what people typed, for a summary.

use formgate_base::Result;
use formgate_db::Tx;
use formgate_model::{Answer, App, Condition, Field, Response, Shape, Tally};

use super::counts::Counts;
use crate::responses::store::{self, ResponseState};

/// A summary quotes this many answers to a text field, from among so many of the newest responses.
const QUOTED: usize = 5;
const QUOTED_FROM: u64 = 100;

pub fn has_typed_answers(app: &App, tally: &Tally) -> bool {
    app.fields().iter().any(|field| takes_typing(field) && tally.field(field.key).answered > 0)
}

pub fn add_recent_answers(
    tx: &Tx,
    app: &App,
    only: Option<&Condition>,
    counts: &mut Counts,
) -> Result<()> {
    let is_counted = |it: &Response| only.is_none_or(|condition| condition.holds(app, &it.answers));
    let newest =
        store::newest_matching(tx, &app.id, ResponseState::InView, is_counted, QUOTED_FROM, 0)?;
    for shown in &mut counts.fields {
        let field = app.field(shown.key)?;
        if takes_typing(field) {
            let answers = newest.iter().filter_map(|response| response.answers.get(&field.key));
            shown.recent =
                Some(answers.filter_map(|it| typed_text(field, it)).take(QUOTED).collect());
        }
    }
    Ok(())
}

/// Whether respondents can type words of their own into it.
fn takes_typing(field: &Field) -> bool {
    field.kind.shape() == Shape::Text || field.other().is_some()
}

fn typed_text(field: &Field, answer: &Answer) -> Option<String> {
    match answer.other() {
        Some(beside_other) => Some(beside_other.to_owned()),
        None => answer.chosen().is_empty().then(|| field.answer_text(answer)),
    }
}
