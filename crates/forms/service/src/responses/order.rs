//! The order of a list of responses.

use std::cmp::Ordering;

use formgate_base::Result;
use formgate_db::Tx;
use formgate_model::scoring::{Scorer, TextAccess};
use formgate_model::{Answer, Answers, App, Item, Operand, OptionId, fold_for_search};

use super::criteria::Criteria;
use super::store;
use crate::stored::StoredApp;

/// What `--sort` takes for a response's number and for its time. They head those columns of an export.
pub const BY_NUMBER: &str = "_id";
pub const BY_TIME: &str = "_submitted_at";

/// Texts are ordered by this many bytes, so that sorting takes little memory however long they are.
const TEXT_BYTES: usize = 31;

#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    by: Column,
    is_ascending: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Number,
    Time,
    Value(Operand),
}

#[derive(PartialEq, PartialOrd)]
enum Key {
    Amount(f64),
    Text([u8; TEXT_BYTES]),
}

impl Order {
    pub const NEWEST_FIRST: Self = Self { by: Column::Number, is_ascending: false };

    pub fn new(sort: Option<&str>, is_ascending: bool, app: &App) -> Result<Self> {
        let by = match sort.map(str::trim) {
            None | Some("" | BY_NUMBER) => Column::Number,
            Some(BY_TIME) => Column::Time,
            Some(name) => Column::Value(app.operand(name).map_err(|error| error.in_flag("sort"))?),
        };
        Ok(Self { by, is_ascending })
    }

    /// The number of every response that meets the criteria, in order. Those with no value come last
    /// either way, and equal ones are in the order of their numbers.
    pub fn numbers(self, tx: &Tx, stored: &StoredApp, criteria: &Criteria) -> Result<Vec<u64>> {
        let app = &*stored.app;
        if self.by == Column::Number && !criteria.reads_responses() {
            let mut numbers = store::numbers(tx, &app.id, criteria.scan)?;
            if !self.is_ascending {
                numbers.reverse();
            }
            return Ok(numbers);
        }
        let scorer = Scorer::new(app, TextAccess::Full);
        let options = self.options(app);
        let mut keyed = Vec::new();
        criteria.each(tx, stored, TextAccess::Full, |shown, response| {
            let answers = &response.answers;
            let key = match self.by {
                Column::Number | Column::Value(Operand::Number(_)) => None,
                Column::Time => Some(Key::Amount(response.at.as_millisecond() as f64)),
                Column::Value(Operand::Scale(scale)) => {
                    scorer.assess(shown, answers).score(scale).map(|it| Key::Amount(it.get()))
                }
                Column::Value(Operand::Item(item)) => Key::of(item, answers, &options),
            };
            keyed.push((key, response.number));
        })?;
        keyed.sort_unstable_by(|one, next| {
            let order = one.partial_cmp(next).unwrap_or(Ordering::Equal);
            let directed = if self.is_ascending { order } else { order.reverse() };
            one.0.is_none().cmp(&next.0.is_none()).then(directed)
        });
        Ok(keyed.into_iter().map(|(_, number)| number).collect())
    }

    /// Those of the field that it is by, in the form's order.
    fn options(self, app: &App) -> Vec<OptionId> {
        let Column::Value(operand) = self.by else { return Vec::new() };
        operand.field(app).iter().flat_map(|it| it.ordered_options()).map(|it| it.id).collect()
    }
}

impl Key {
    /// A choice goes by the place of its first option among `options`.
    fn of(item: Item, answers: &Answers, options: &[OptionId]) -> Option<Self> {
        Some(match answers.get(&item.field)? {
            Answer::Number(number) => Self::Amount(number.get()),
            Answer::Text(text) => Self::text(text),
            Answer::Files(files) => Self::text(&files.first()?.name),
            Answer::Options(_)
            | Answer::WithOther { .. }
            | Answer::Grid(_)
            | Answer::Ranking(_) => {
                let chosen = item.chosen(answers);
                Self::Amount(options.iter().position(|id| chosen.contains(id))? as f64)
            }
        })
    }

    fn text(text: &str) -> Self {
        let start = fold_for_search(&text[..text.floor_char_boundary(4 * TEXT_BYTES)]);
        Self::Text(std::array::from_fn(|at| start.as_bytes().get(at).copied().unwrap_or(0)))
    }
}
