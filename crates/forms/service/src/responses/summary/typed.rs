//! Some of what people typed, for a summary.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use formgate_base::Result;
use formgate_db::{Fault, Tx};
use formgate_guard::crypto::digest;
use formgate_model::scoring::TextAccess;
use formgate_model::{Answer, App, Field, FieldTally, Response, Shape, Tally};

use super::counts::Counts;
use crate::responses::Criteria;
use crate::responses::store::{self, Filter};
use crate::stored::StoredApp;

/// A summary quotes this many answers to a text field, from among so many of the newest responses.
const QUOTED: usize = 5;
pub const QUOTED_FROM: u64 = 100;
pub const QUOTED_IN_DETAIL_FROM: u64 = 20_000;
/// No more responses are read once the quotes add up to this.
const MAX_QUOTED_BYTES: usize = 1 << 20;
/// The most that an anonymous form's comments take in a summary, which is the only way to read them.
const MAX_COMMENT_BYTES: usize = 4 << 20;

pub fn has_typed_answers(app: &App, tally: &Tally) -> bool {
    app.fields().iter().any(|field| takes_typing(field) && tally.field(field.key).answered > 0)
}

/// It reads at most `depth` of the newest responses that meet the criteria. `tally` counts those.
pub fn add_recent_answers(
    tx: &Tx,
    stored: &StoredApp,
    criteria: &Criteria,
    tally: &Tally,
    depth: u64,
    counts: &mut Counts,
) -> Result<()> {
    let app = &*stored.app;
    let matcher =
        criteria.narrows().then(|| criteria.matcher(tx, stored, TextAccess::Full)).transpose()?;
    let mut quoting = Vec::new();
    for counted in &mut counts.fields {
        let field = app.field(counted.key)?;
        if takes_typing(field) {
            let FieldTally { answered, typed, .. } = *tally.field(field.key);
            let wanted =
                QUOTED.min(if field.kind.has_options() { typed } else { answered } as usize);
            quoting.push((field, wanted, counted.recent.insert(Vec::new())));
        }
    }
    let mut read = 0;
    let mut bytes = 0;
    store::search(tx, &app.id, |response| {
        if matcher.as_ref().is_none_or(|matcher| matcher.matches(&response)) {
            read += 1;
            for (field, _, recent) in &mut quoting {
                let text = response.answers.get(&field.key).and_then(|it| typed_text(field, it));
                recent.extend(text.inspect(|text| bytes += text.len()));
            }
        }
        quoting.retain(|(_, wanted, recent)| recent.len() < *wanted);
        let has_enough = quoting.is_empty() || read == depth || bytes > MAX_QUOTED_BYTES;
        if has_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(())
}

/// Gives each field all that was typed into it, in the order of the texts' digests. If that is too much, the
/// last in that order are left out, and it returns how many.
pub fn add_comments(tx: &Tx, stored: &StoredApp, counts: &mut Counts) -> Result<u64> {
    let mut fields = Vec::new();
    for (index, counted) in counts.fields.iter_mut().enumerate() {
        let field = stored.app.field(counted.key)?;
        if takes_typing(field) && !counted.withheld {
            counted.comments = Some(Vec::new());
            fields.push((index, field));
        }
    }
    let mut comments = BTreeMap::new();
    let mut bytes = 0;
    let mut left_out = 0;
    store::each(tx, &stored.app.id, Filter::IN_VIEW, |Response { number, answers, .. }| {
        for &(index, field) in &fields {
            let Some(text) = answers.get(&field.key).and_then(|it| typed_text(field, it)) else {
                continue;
            };
            bytes += text.len();
            // The number only keeps equal texts apart.
            comments.insert((digest(&[&text]), index, number), text);
            while bytes > MAX_COMMENT_BYTES
                && let Some((_, last)) = comments.pop_last()
            {
                bytes -= last.len();
                left_out += 1;
            }
        }
        Ok::<_, Fault>(())
    })?;
    for ((_, index, _), text) in comments {
        counts.fields[index].comments.get_or_insert_default().push(text);
    }
    Ok(left_out)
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
