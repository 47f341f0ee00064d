//! Whether an edit sends more people to a redirect, or changes whose responses are stored. Where it
//! cannot tell, it says that it may.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Ending;
use crate::condition::Reach;
use crate::{App, Condition, EndingKey, Field, FieldKey, Kind, Names, Rank, Tally, Test};

impl App {
    /// The endings that may send people where `earlier` did not, or drop responses that it stored.
    pub fn diverting_endings(&self, earlier: &Self) -> Vec<&Ending> {
        let mut endings = self.live_endings();
        endings.retain(|it| it.discard || !it.redirect.is_empty());
        if !endings.is_empty() {
            let no_seat_taken = Tally::default();
            let edit = Edit::new(earlier, self, &no_seat_taken);
            endings.retain(|it| edit.diverts(it));
        }
        endings
    }

    /// The endings of `earlier` that stored nothing of some people whose responses may now be stored.
    pub fn broken_discards<'e>(&self, earlier: &'e Self) -> Vec<&'e Ending> {
        let is_kept = |then: &Ending| {
            let now = self.ending(then.key);
            now.is_some_and(|now| now.discard && !then.takes_more_than(now, self, earlier))
        };
        earlier.live_endings().into_iter().filter(|it| it.discard && !is_kept(it)).collect()
    }

    /// Of two endings whose conditions someone meets, they get the one whose turn is lower.
    fn turns(&self) -> HashMap<EndingKey, Turn<'_>> {
        let breaks = self.live_fields().into_iter().skip(1).filter(|it| it.kind == Kind::Page);
        let breaks = Vec::from_iter(breaks.map(|it| &it.rank));
        let page = |ending: &Ending| match ending.last_tested(self) {
            _ if !ending.is_early() => breaks.len(),
            Some(last) => breaks.partition_point(|rank| **rank < last.rank),
            None => 0,
        };
        let endings = self.live_endings().into_iter();
        endings.map(|it| (it.key, (page(it), it.when.is_none(), !it.discard, &it.rank))).collect()
    }
}

/// The page after which an ending is tried, and then its place in [`App::endings_in_turn`].
type Turn<'a> = (usize, bool, bool, &'a Rank);

struct Edit<'a> {
    earlier: &'a App,
    app: &'a App,
    turns_then: HashMap<EndingKey, Turn<'a>>,
    turns_now: HashMap<EndingKey, Turn<'a>>,
    /// The endings that are still there, and whose conditions take all whom they took.
    kept: HashSet<EndingKey>,
    reach: Reach<'a>,
}

impl<'a> Edit<'a> {
    fn new(earlier: &'a App, app: &'a App, tally: &'a Tally) -> Self {
        let is_kept = |then: &&Ending| {
            app.ending(then.key).is_some_and(|now| !then.takes_more_than(now, app, earlier))
        };
        let kept = earlier.live_endings().into_iter().filter(is_kept).map(|it| it.key).collect();
        Self {
            earlier,
            app,
            turns_then: earlier.turns(),
            turns_now: app.turns(),
            kept,
            reach: Reach::new(earlier, tally),
        }
    }

    /// Whether `ending`, which redirects or discards, may do so to someone new, or redirect elsewhere.
    fn diverts(&self, ending: &Ending) -> bool {
        let Self { earlier, app, .. } = *self;
        let Some(old) = earlier.ending(ending.key) else { return true };
        let redirects = !ending.redirect.is_empty();
        // A list of invitees fills a hidden field by its title too, so another title may send other values.
        let carried = |ending: &Ending, app: &'a App| {
            let keys = ending.carried(&Names::new(app)).unwrap_or_default();
            Vec::from_iter(
                keys.into_iter().map(|key| (key, app.field(key).ok().map(|it| &it.title))),
            )
        };
        let goes_elsewhere =
            old.redirect != ending.redirect || carried(old, earlier) != carried(ending, app);
        // Those whom another ending discarded lose nothing by being discarded here.
        let mut others = earlier.live_endings().into_iter().filter(|it| redirects || !it.discard);
        redirects && goes_elsewhere
            || ending.discard && !old.discard
            || ending.takes_more_than(old, earlier, app)
            || others.any(|other| self.lets_people_through(other, old))
    }

    /// Whether `front` took people who would otherwise have got `behind`, and may no longer.
    fn lets_people_through(&self, front: &Ending, behind: &Ending) -> bool {
        let is_in_front =
            |turns: &HashMap<_, Turn<'_>>| turns.get(&front.key) < turns.get(&behind.key);
        // A required question can go unanswered on the way to an ending that stores nothing.
        let looks_for_no_answer =
            |it: &Condition| it.tests().iter().any(|(_, test)| **test == Test::Answered(false));
        let overlap = || match (&front.when, &behind.when) {
            (Some(one), Some(other)) if !looks_for_no_answer(other) => {
                self.reach.can_be(&Condition::All(vec![one.clone(), other.clone()]), true)
            }
            _ => true,
        };
        is_in_front(&self.turns_then)
            && !(self.kept.contains(&front.key) && is_in_front(&self.turns_now))
            && overlap()
    }
}

impl Ending {
    /// Whether someone may now meet its condition who did not meet `old`'s. Any change to how the
    /// questions behind it are put counts, since other words lead to other answers.
    pub(crate) fn takes_more_than(&self, old: &Self, earlier: &App, app: &App) -> bool {
        let Some(when) = &self.when else { return old.when.is_some() };
        let [then, now] = [earlier, app].map(|app| {
            HashMap::<FieldKey, _>::from_iter(app.conditions().into_iter().map(|it| (it.0.key, it)))
        });
        let is_put_as_before = |key: FieldKey| match (then.get(&key), now.get(&key)) {
            (Some(then), Some(now)) => then.1 == now.1 && then.0.is_put_as(now.0),
            _ => false,
        };
        let mut still_tested = BTreeSet::from_iter(when.fields_tested(app));
        let tested_before =
            BTreeSet::from_iter(old.when.iter().flat_map(|it| it.fields_tested(earlier)));
        still_tested.retain(|key| tested_before.contains(key));
        let behind = app.conditions_behind(when).into_iter().flat_map(|it| it.fields_tested(app));
        let behind = BTreeSet::from_iter(behind);
        let is_wider_than = |old: &Condition| {
            when != old && Reach::new(app, &Tally::default()).can_meet_without(when, old)
        };
        old.when.as_ref().is_some_and(is_wider_than)
            || !when.compares_alike(earlier, app)
            || !still_tested.union(&behind).copied().all(is_put_as_before)
    }
}

impl Field {
    /// Whether a respondent meets the same question in both.
    fn is_put_as(&self, other: &Self) -> bool {
        let Self { id, rank, name, shuffle, option_order, .. } = self.clone();
        let id = if self.kind == Kind::Hidden { other.id.clone() } else { id };
        *self == Self { id, rank, name, shuffle, option_order, ..other.clone() }
    }
}
