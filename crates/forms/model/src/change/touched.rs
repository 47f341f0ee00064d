//! Which parts of an app some changes touched, whatever values they left there.

use std::collections::HashSet;

use super::{AppChange, Change, Subject};
use crate::OptionId;

#[derive(Default)]
pub struct Touched(HashSet<Part>);

/// A thing, or one of its options; and one property of that, or `None` for the whole of it.
type Part = (Subject, Option<OptionId>, Option<&'static str>);

impl Touched {
    pub fn add(&mut self, change: &Change) {
        let (subject, option, property) = part(change);
        self.0.extend([(subject, option, property), (Subject::App, None, None)]);
        // Whoever sets a password means it to be asked for.
        if matches!(change, Change::App(AppChange::Password(_))) {
            self.0.insert((subject, None, Some("access")));
        }
        // Moving a field is not an edit of it.
        if !change.is_move() {
            self.0.extend([(subject, option, None), (subject, None, None)]);
        }
    }

    /// Whether the property that `change` set was touched, or any part of the thing that it added.
    pub fn covers(&self, change: &Change) -> bool {
        self.0.contains(&part(change))
    }
}

fn part(change: &Change) -> Part {
    (change.subject(), change.option(), change.property())
}
