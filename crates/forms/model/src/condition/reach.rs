//! Whether anyone could answer a form so that a condition holds, or so that it does not.
//!
//! Each item is considered by itself. So "no" is certain, and "yes" means that no reason was found.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use super::{Condition, FoldedTexts, Operand, Relation, Test, examples};
use crate::{Answer, Answers, App, Field, FieldKey, Item, Number, ScaleKey, Shape, Tally};

/// Every set of ticks is tried for a checkbox with up to this many options.
const MOST_TICKS_TRIED: usize = 8;

pub(crate) struct Reach<'a> {
    app: &'a App,
    /// Says which seats are taken.
    tally: &'a Tally,
    score_ranges: BTreeMap<ScaleKey, (f64, f64)>,
    never_shown: BTreeSet<FieldKey>,
    always_answered: BTreeSet<FieldKey>,
}

impl<'a> Reach<'a> {
    pub fn new(app: &'a App, tally: &'a Tally) -> Self {
        let scales = app.scoring.live_scales();
        let score_ranges =
            scales.filter_map(|it| Some((it.key, it.reachable_range(app)?))).collect();
        let mut reach = Self {
            app,
            tally,
            score_ranges,
            never_shown: BTreeSet::new(),
            always_answered: BTreeSet::new(),
        };
        // A condition refers only to earlier fields, so one pass settles them all.
        for (field, conditions) in app.conditions() {
            if !reach.can_all_be(conditions.iter().map(|it| (*it, true)).collect()) {
                reach.never_shown.insert(field.key);
            } else if field.required && conditions.iter().all(|it| !reach.can_be(it, false)) {
                reach.always_answered.insert(field.key);
            }
        }
        reach
    }

    pub fn can_be(&self, condition: &Condition, wanted: bool) -> bool {
        self.can_all_be(vec![(condition, wanted)])
    }

    /// Whether anyone could meet `condition` and not `other`.
    pub fn can_meet_without(&self, condition: &Condition, other: &Condition) -> bool {
        match condition {
            Condition::Any(parts) => parts.iter().any(|part| self.can_meet_without(part, other)),
            _ if condition == other => false,
            Condition::All(_) | Condition::Test(..) | Condition::Compare(..) => {
                self.can_all_be(vec![(condition, true), (other, false)])
            }
        }
    }

    /// Whether each condition can come out as the value beside it, all at once.
    fn can_all_be(&self, mut conditions: Vec<(&Condition, bool)>) -> bool {
        let mut by_item = BTreeMap::<Item, Vec<_>>::new();
        let mut by_scale = BTreeMap::<ScaleKey, Vec<_>>::new();
        while let Some((condition, wanted)) = conditions.pop() {
            match condition {
                Condition::Test(item, test) => {
                    by_item.entry(*item).or_default().push((test, wanted))
                }
                Condition::Compare(Operand::Scale(key), relation, Operand::Number(number)) => {
                    by_scale.entry(*key).or_default().push((*relation, *number, wanted));
                }
                Condition::Compare(..) => {}
                Condition::All(parts) | Condition::Any(parts) => {
                    let needs_every_part = matches!(condition, Condition::All(_)) == wanted;
                    if needs_every_part || parts.len() == 1 {
                        conditions.extend(parts.iter().map(|part| (part, wanted)));
                    } else if !parts.iter().any(|part| self.can_be(part, wanted)) {
                        return false;
                    }
                }
            }
        }
        by_item.into_iter().all(|(item, tests)| self.can_answer(item, &tests))
            && by_scale.into_iter().all(|(key, limits)| self.can_score(key, &limits))
    }

    /// Whether some score on the scale, or none, makes each comparison come out as wanted.
    fn can_score(&self, key: ScaleKey, limits: &[(Relation, Number, bool)]) -> bool {
        let (lowest, highest) =
            self.score_ranges.get(&key).copied().unwrap_or((f64::MIN, f64::MAX));
        let suits = |score: f64| {
            limits.iter().all(|(relation, number, wanted)| {
                relation.admits(score.total_cmp(&number.get())) == *wanted
            })
        };
        let numbers = limits.iter().map(|(_, number, _)| number.get());
        let scores = numbers.flat_map(|it| [it, it.next_up()]).chain([lowest]);
        limits.iter().all(|(.., wanted)| !wanted)
            || scores.filter(|it| (lowest..=highest).contains(it)).any(suits)
    }

    /// Whether some answer to the item, or none, makes each of the tests come out as wanted.
    fn can_answer(&self, item: Item, tests: &[(&Test, bool)]) -> bool {
        let suits = |answers: Answers| {
            let texts = FoldedTexts::default();
            tests
                .iter()
                .all(|(test, wanted)| test.passes(item, self.app, &answers, &texts) == *wanted)
        };
        if !self.always_answered.contains(&item.field) && suits(Answers::new()) {
            return true;
        }
        let Ok(field) = self.app.field(item.field) else { return true };
        let tests = Vec::from_iter(tests.iter().map(|(test, _)| *test));
        !self.never_shown.contains(&item.field)
            && self.examples(field, item, &tests).is_none_or(|examples| {
                examples.into_iter().any(|answer| suits([(item.field, answer)].into()))
            })
    }

    /// Answers that stand for all that the item takes. `None` if there are too many to try.
    fn examples(&self, field: &Field, item: Item, tests: &[&Test]) -> Option<Vec<Answer>> {
        let options = Vec::from_iter(self.app.free_options(field, self.tally).map(|it| it.id));
        let unbounded = match field.kind.shape() {
            Shape::Nothing => return Some(Vec::new()),
            Shape::Text => return Some(texts(field, tests)),
            Shape::Files => return None,
            Shape::OneOption | Shape::Grid | Shape::Ranking => {
                return Some(options.into_iter().map(|id| item.choosing(id)).collect());
            }
            Shape::ManyOptions if options.len() > MOST_TICKS_TRIED => return None,
            Shape::ManyOptions => {
                let ticks = |set: usize| {
                    let ticked = options.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1);
                    Answer::Options(ticked.map(|(_, id)| *id).collect())
                };
                (1..1 << options.len()).map(ticks).collect()
            }
            Shape::Number | Shape::Date | Shape::Time => {
                examples::ordered(tests, &[field.min, field.max])
            }
        };
        Some(unbounded.into_iter().filter(|answer| field.is_in_bounds(answer)).collect())
    }
}

/// Each text that is named and is short enough, one that holds them all, and one that is unlike them.
fn texts(field: &Field, tests: &[&Test]) -> Vec<Answer> {
    let named = tests.iter().filter_map(|test| match test {
        Test::Text(Relation::Is | Relation::Not, text) | Test::Contains(text) => {
            Some(text.as_str())
        }
        Test::Text(..) | Test::Answered(_) | Test::Chose(..) | Test::Number(..) => None,
    });
    let fits =
        |text: &&str| field.max.is_none_or(|max| text.graphemes(true).count() <= max.count());
    let named = Vec::from_iter(named.filter(fits));
    const UNLIKE: &str = "\u{fffc}";
    let all = named.join(" ") + UNLIKE;
    named.into_iter().chain([&all, UNLIKE]).map(|text| Answer::Text(text.to_owned())).collect()
}
