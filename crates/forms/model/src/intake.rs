//! Whether a form takes responses: its times, its cap, and the answers that are left to give.

use jiff::Timestamp;
use jiff::civil::Time;

use crate::condition::Reach;
use crate::{App, Bound, Condition, Field, Settings, Shape, Tally};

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
    /// too few seats left.
    pub fn intake(&self, tally: &Tally, now: Timestamp) -> Intake {
        let is_sold_out = |field: &Field| field.required && self.is_sold_out(field, tally);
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

    /// Whether there is a way through the form that meets no required field with no answer left to
    /// give. A unique field is taken to have none once it has as many answers as its bounds allow.
    pub fn can_be_completed(&self, tally: &Tally) -> bool {
        let is_used_up = |field: &Field| {
            field.unique
                && field.values_in_bounds().is_some_and(|it| it <= tally.field(field.key).answered)
        };
        let is_barrier =
            |field: &Field| field.required && (self.is_sold_out(field, tally) || is_used_up(field));
        let barriers = self.conditions().into_iter().filter(|(field, _)| is_barrier(field));
        let ways_to_meet_one = Vec::from_iter(
            barriers.map(|(_, only_if)| Condition::All(only_if.into_iter().cloned().collect())),
        );
        ways_to_meet_one.is_empty()
            || Reach::new(self, tally).can_be(&Condition::Any(ways_to_meet_one), false)
    }

    fn is_sold_out(&self, field: &Field, tally: &Tally) -> bool {
        let fewest_ticks = field.min.filter(|_| field.kind.shape().takes_several_options());
        let last_needed = fewest_ticks.map_or(1, Bound::count).saturating_sub(1);
        field.kind.has_options() && self.free_options(field, tally).nth(last_needed).is_none()
    }
}

impl Field {
    /// The most people who can get past it. `None` if there is no limit.
    pub(crate) fn places(&self) -> Option<u64> {
        if !self.required {
            return None;
        }
        let seats = || self.live_options().iter().map(|it| it.seats.map(u64::from)).sum();
        if self.kind.has_options() {
            seats()
        } else {
            self.values_in_bounds().filter(|_| self.unique)
        }
    }

    /// How many different answers its bounds allow. `None` if there is no end to them.
    fn values_in_bounds(&self) -> Option<u64> {
        let time = |bound, default| if let Some(Bound::Time(it)) = bound { it } else { default };
        let steps = match (self.min, self.max) {
            (Some(Bound::Number(min)), Some(Bound::Number(max)))
                if self.kind.shape() == Shape::Number =>
            {
                (min == max).then_some(0)?
            }
            (Some(Bound::Date(min)), Some(Bound::Date(max))) => {
                max.duration_since(min).as_hours() / 24
            }
            (min, max) if self.kind.shape() == Shape::Time => {
                time(max, Time::MAX).duration_since(time(min, Time::MIN)).as_mins()
            }
            _ => return None,
        };
        Some(steps.unsigned_abs() + 1)
    }
}
