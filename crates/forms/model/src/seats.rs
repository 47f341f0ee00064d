//! Options that only so many responses may choose.
//!
//! When a change of type replaces a field, the old field and the new share their seats, so that
//! neither the change nor its undo frees a seat that someone has taken.

use crate::wording::answers::OPTION_FULL;
use crate::{AnswerError, Answers, App, Choice, Field, FieldKey, OptionId, Tally, quoted};

impl App {
    pub fn seats_taken(&self, field: &Field, option: &Choice, tally: &Tally) -> u64 {
        let (first_key, first_id) = field.first_with_seats_of(option.id);
        let mut taken = tally.field(first_key).chosen(first_id);
        for other in self.fields() {
            let sharers = other.shared_seats.iter().filter(|it| *it.1 == (first_key, first_id));
            taken += sharers.map(|(id, _)| tally.field(other.key).chosen(*id)).sum::<u64>();
        }
        taken
    }

    /// `None` if the option has no limit.
    pub fn seats_left(&self, field: &Field, option: &Choice, tally: &Tally) -> Option<u64> {
        let seats = u64::from(option.seats?);
        Some(seats.saturating_sub(self.seats_taken(field, option, tally)))
    }

    /// An error for each field in which `answers` choose an option that has no seat left.
    pub fn overbooked(&self, answers: &Answers, tally: &Tally) -> Vec<AnswerError> {
        let problems = answers.iter().filter_map(|(key, answer)| {
            let field = self.field(*key).ok()?;
            let mut chosen = answer.chosen().iter().filter_map(|&id| field.option(id));
            let full = chosen.find(|option| self.seats_left(field, option, tally) == Some(0))?;
            Some(self.problem(field.id.as_str(), OPTION_FULL.with([quoted(&full.label)])))
        });
        problems.collect()
    }

    /// The live options that can still be chosen, in id order.
    pub(crate) fn free_options<'f>(
        &self,
        field: &'f Field,
        tally: &Tally,
    ) -> impl Iterator<Item = &'f Choice> {
        let offered = field.options().iter().filter(|it| it.is_live() && !it.is_row);
        offered.filter(move |option| self.seats_left(field, option, tally) != Some(0))
    }
}

impl Field {
    /// For a new field whose options were copied, in order, from `old`.
    pub(crate) fn share_seats_with(&mut self, old: &Self) {
        let pairs = std::iter::zip(&self.options, old.live_options());
        let limited = pairs.filter(|(new, _)| new.seats.is_some());
        self.shared_seats =
            limited.map(|(new, copied)| (new.id, old.first_with_seats_of(copied.id))).collect();
    }

    fn first_with_seats_of(&self, option: OptionId) -> (FieldKey, OptionId) {
        self.shared_seats.get(&option).copied().unwrap_or((self.key, option))
    }
}
