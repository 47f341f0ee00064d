//! Whether a form takes responses: its times, its cap and its seats.

use jiff::Timestamp;

use crate::wording::answers::OPTION_FULL;
use crate::{AnswerError, Answers, App, Choice, Field, Settings, Tally, quoted};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intake {
    Open,
    NotYet,
    Full,
    /// Unpublished, trashed, or past its closing time.
    Closed,
}

impl Settings {
    /// Whether the form takes responses, going by its settings alone. [`App::intake`] also counts
    /// seats.
    pub fn intake(&self, responses: u64, now: Timestamp) -> Intake {
        if !self.is_published() || self.closes.as_ref().is_some_and(|it| it.moment.at <= now) {
            Intake::Closed
        } else if self.opens.as_ref().is_some_and(|it| now < it.at) {
            Intake::NotYet
        } else if self.cap.is_some_and(|cap| responses >= cap.into()) {
            Intake::Full
        } else {
            Intake::Open
        }
    }
}

impl App {
    /// Whether the form takes responses. It is also full when everyone must answer a field that has
    /// no seat left.
    pub fn intake(&self, tally: &Tally, now: Timestamp) -> Intake {
        let is_sold_out = |field: &Field| {
            let mut options = field.options().iter().filter(|option| option.is_live()).peekable();
            field.required
                && options.peek().is_some()
                && options.all(|it| tally.seats_left(field, it) == Some(0))
        };
        let bars_everyone = || {
            self.fields().iter().any(|field| is_sold_out(field))
                && self
                    .conditions()
                    .iter()
                    .any(|(field, only_if)| only_if.is_empty() && is_sold_out(field))
        };
        let intake = self.settings.intake(tally.responses, now);
        if intake == Intake::Open && bars_everyone() { Intake::Full } else { intake }
    }

    /// An error for each field in which `answers` choose an option that has no seat left.
    pub fn overbooked(&self, answers: &Answers, tally: &Tally) -> Vec<AnswerError> {
        let problems = answers.iter().filter_map(|(key, answer)| {
            let field = self.field(*key).ok()?;
            let mut chosen = answer.chosen().iter().filter_map(|&id| field.option(id));
            let full = chosen.find(|option| tally.seats_left(field, option) == Some(0))?;
            Some(self.problem(field.id.as_str(), OPTION_FULL.with([quoted(&full.label)])))
        });
        problems.collect()
    }
}

impl Tally {
    pub fn seats_left(&self, field: &Field, option: &Choice) -> Option<u64> {
        let seats = u64::from(option.seats?);
        Some(seats.saturating_sub(self.field(field.key).chosen(option.id)))
    }
}
