//! Running counts of an app's answers, so that summaries and limits never scan responses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Answer, Answers, Field, FieldKey, OptionId, Shape};

/// Sums are kept in fixed point, with this many units to 1, so that subtracting a response exactly
/// undoes adding it.
const UNITS: i128 = 10_i128.pow(15);

/// The counts of an app's responses, leaving out removed ones.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub responses: u64,
    fields: BTreeMap<FieldKey, FieldTally>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldTally {
    pub answered: u64,
    /// How many typed something beside "Other".
    #[serde(default)]
    pub typed: u64,
    /// The sum of a number field's answers, in [`UNITS`].
    sum: i128,
    /// How many responses chose each option. A matrix's row counts as chosen when it is answered.
    options: BTreeMap<OptionId, u64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    rows: BTreeMap<OptionId, FieldTally>,
    /// In a ranking, the sum of the places that each option was given, from 1.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    places: BTreeMap<OptionId, u64>,
}

static NONE: FieldTally = FieldTally {
    answered: 0,
    typed: 0,
    sum: 0,
    options: BTreeMap::new(),
    rows: BTreeMap::new(),
    places: BTreeMap::new(),
};

impl Tally {
    /// It counts the responses, and nothing that they say.
    pub fn without_answers(&self) -> Self {
        Self { responses: self.responses, ..Self::default() }
    }

    pub fn field(&self, key: FieldKey) -> &FieldTally {
        self.fields.get(&key).unwrap_or(&NONE)
    }

    /// About how many bytes it takes in memory.
    pub fn size(&self) -> u64 {
        self.fields.values().map(FieldTally::size).sum()
    }

    pub fn add(&mut self, answers: &Answers) {
        self.responses += 1;
        for (&key, answer) in answers {
            self.fields.entry(key).or_default().add(answer);
        }
    }

    /// Undoes a [`Self::merge`].
    pub fn take_away(&mut self, other: &Self) {
        self.responses = self.responses.saturating_sub(other.responses);
        for (key, field) in &other.fields {
            self.fields.entry(*key).or_default().take_away(field);
        }
        self.fields.retain(|_, field| field.drop_zeros());
    }

    pub fn merge(&mut self, other: &Self) {
        self.responses += other.responses;
        for (&key, field) in &other.fields {
            self.fields.entry(key).or_default().merge(field);
        }
    }
}

impl FieldTally {
    fn size(&self) -> u64 {
        256 + 24 * (self.options.len() + self.places.len()) as u64
            + self.rows.values().map(Self::size).sum::<u64>()
    }

    fn add(&mut self, answer: &Answer) {
        self.answered += 1;
        for &id in answer.chosen() {
            *self.options.entry(id).or_default() += 1;
        }
        match answer {
            Answer::Text(_) | Answer::Options(_) | Answer::Files(_) => {}
            Answer::Ranking(ranked) => {
                for (place, &id) in (1..).zip(ranked) {
                    *self.places.entry(id).or_default() += place;
                }
            }
            Answer::WithOther { .. } => self.typed += 1,
            Answer::Number(number) => {
                let whole = number.get().trunc();
                let fraction = number.get().fract();
                let units = whole as i128 * UNITS + (fraction * UNITS as f64).round() as i128;
                self.sum = self.sum.saturating_add(units);
            }
            Answer::Grid(cells) => {
                for (&row, &option) in cells {
                    *self.options.entry(row).or_default() += 1;
                    *self.options.entry(option).or_default() += 1;
                    self.rows.entry(row).or_default().add(&Answer::Options(vec![option]));
                }
            }
        }
    }

    fn merge(&mut self, Self { answered, typed, sum, options, rows, places }: &Self) {
        self.answered += answered;
        self.typed += typed;
        self.sum = self.sum.saturating_add(*sum);
        for (own, others) in [(&mut self.options, options), (&mut self.places, places)] {
            for (&id, count) in others {
                *own.entry(id).or_default() += count;
            }
        }
        for (&id, row) in rows {
            self.rows.entry(id).or_default().merge(row);
        }
    }

    fn take_away(&mut self, Self { answered, typed, sum, options, rows, places }: &Self) {
        self.answered = self.answered.saturating_sub(*answered);
        self.typed = self.typed.saturating_sub(*typed);
        self.sum = self.sum.saturating_sub(*sum);
        for (own, others) in [(&mut self.options, options), (&mut self.places, places)] {
            for (&id, count) in others {
                let left = own.entry(id).or_default();
                *left = left.saturating_sub(*count);
            }
        }
        for (&id, row) in rows {
            self.rows.entry(id).or_default().take_away(row);
        }
    }

    /// Drops the counts that are zero, and returns whether any answer is still counted.
    fn drop_zeros(&mut self) -> bool {
        self.options.retain(|_, count| *count > 0);
        self.places.retain(|_, sum| *sum > 0);
        self.rows.retain(|_, row| row.drop_zeros());
        self.answered > 0
    }

    pub fn row(&self, row: OptionId) -> &Self {
        self.rows.get(&row).unwrap_or(&NONE)
    }

    pub fn chosen(&self, option: OptionId) -> u64 {
        self.options.get(&option).copied().unwrap_or(0)
    }

    /// An option's mean place, from 1, among the responses that ranked it.
    pub fn mean_rank(&self, option: OptionId) -> Option<f64> {
        Some(*self.places.get(&option)? as f64 / self.chosen(option) as f64)
    }

    /// The mean of a number, or of the scores chosen. Options without a score are left out.
    pub fn mean(&self, field: &Field) -> Option<f64> {
        let mut total = 0.0;
        let mut scored = 0;
        for option in field.options() {
            if let Some(score) = option.score {
                total += score.get() * self.chosen(option.id) as f64;
                scored += self.chosen(option.id);
            }
        }
        match field.kind.shape() {
            Shape::Number => {
                let units = self.sum.checked_div(self.answered.into())?;
                Some((units / UNITS) as f64 + (units % UNITS) as f64 / UNITS as f64)
            }
            Shape::OneOption | Shape::Grid => (scored > 0).then(|| total / scored as f64),
            Shape::ManyOptions => (scored > 0).then(|| total / self.answered as f64),
            Shape::Text | Shape::Date | Shape::Time | Shape::Nothing => None,
            Shape::Ranking | Shape::Files => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kind;
    use crate::testing::app_with;

    #[test]
    fn taking_out_a_huge_number_leaves_the_mean_exact() {
        let mut app = app_with(0);
        let key = app.add_field("n".parse().unwrap(), Kind::Number).unwrap();
        let answers = |text: &str| Answers::from([(key, Answer::Number(text.parse().unwrap()))]);
        let mut tally = Tally::default();
        for text in ["0.1", "999999999999999", "0.3"] {
            tally.add(&answers(text));
        }
        let mut huge = Tally::default();
        huge.add(&answers("999999999999999"));
        tally.take_away(&huge);
        assert_eq!(tally.field(key).mean(app.field(key).unwrap()), Some(0.2));
    }
}
