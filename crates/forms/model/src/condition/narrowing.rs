//! Whether an edit of a form makes an unchanged condition miss people whom it caught.

use super::{Condition, Operand, Relation, Test, examples};
use crate::{App, Choice, Field, Item, Kind, Number, Shape, fold};

/// One test of a condition, whose field has been edited.
struct Edited<'a> {
    item: Item,
    test: Test,
    earlier: &'a App,
    old: &'a Field,
    new: &'a Field,
}

impl Condition {
    /// Whether some option that passed one of its tests in `earlier` no longer can, or what it
    /// compares is scored in another way.
    pub fn is_narrower(&self, earlier: &App, app: &App) -> bool {
        !self.compares_alike(earlier, app)
            || self.edited_tests(earlier, app).any(|Edited { item, test, old, new, .. }| {
                old.live_options().into_iter().any(|option| {
                    let answer = item.choosing(option.id);
                    let is_kept = new.option(option.id).is_some_and(Choice::is_live);
                    test.is_passed_by(&answer, item, earlier)
                        && !(is_kept && test.is_passed_by(&answer, item, app))
                })
            })
    }

    /// Whether someone whose answer passed one of its tests in `earlier` may now be turned away, or
    /// be led by other labels to answer differently.
    pub fn is_obstructed(&self, earlier: &App, app: &App) -> bool {
        self.edited_tests(earlier, app).any(|it| {
            if it.test == Test::Answered(false) {
                return it.new.required && !it.old.required;
            }
            it.is_relabelled() || it.has_fewer_seats() || it.takes_fewer_answers()
        })
    }

    /// Whether the same answers give its scales and compared fields the same values in two versions.
    pub(crate) fn compares_alike(&self, one: &App, other: &App) -> bool {
        self.operands().into_iter().all(|operand| {
            let formula = |app: &App| {
                let Operand::Scale(key) = operand else { return None };
                app.scoring
                    .scale(key)
                    .map(|it| (it.formula, it.min_answered, it.prorate, it.items.clone()))
            };
            let scores_alike = |item: Item| match (one.field(item.field), other.field(item.field)) {
                (Ok(one), Ok(other))
                    if one.has_scores() || matches!(operand, Operand::Scale(_)) =>
                {
                    one.scores_as(other)
                }
                (Ok(one), Ok(other)) => {
                    let mut options = std::iter::zip(one.options(), other.options());
                    !other.has_scores() && options.all(|(one, other)| one.label == other.label)
                }
                _ => false,
            };
            formula(one) == formula(other) && operand.items(one).into_iter().all(scores_alike)
        })
    }

    /// Its tests of the fields that the edit changed. Any answer to an item that is compared may
    /// matter, so such an item counts as a test that all answers pass.
    fn edited_tests<'a>(
        &'a self,
        earlier: &'a App,
        app: &'a App,
    ) -> impl Iterator<Item = Edited<'a>> {
        let any_answer = move |item: Item| {
            let is_scored = earlier.field(item.field).is_ok_and(|it| it.kind.has_options());
            let any_score = Test::Number(Relation::AtLeast, Number::rounded(f64::MIN));
            (item, if is_scored { any_score } else { Test::Answered(true) })
        };
        let compared = self.operands().into_iter().flat_map(|it| it.items(earlier)).map(any_answer);
        let tests = self.tests().into_iter().map(|(item, test)| (item, test.clone()));
        tests.chain(compared).filter_map(|(item, test)| {
            let old = earlier.field(item.field).ok()?;
            let new = app.field(item.field).ok()?;
            (old != new).then_some(Edited { item, test, earlier, old, new })
        })
    }
}

impl Edited<'_> {
    /// Any option's label counts, since one that passes no test can be made to look like one that
    /// does. Case and spacing do not.
    fn is_relabelled(&self) -> bool {
        let Self { item, test, old, new, .. } = self;
        let differs = |old: &String, new: &String| old != new && fold(old) != fold(new);
        let matters = |option: &Choice| match (option.is_row, test) {
            (true, _) => item.row == Some(option.id),
            (false, test) => !matches!(test, Test::Answered(_)),
        };
        let ends_differ =
            differs(&old.min_label, &new.min_label) || differs(&old.max_label, &new.max_label);
        // A consent's words are the label of its one box.
        let consent_differs = old.kind == Kind::Consent
            && (differs(&old.title, &new.title) || differs(&old.help, &new.help));
        consent_differs
            || ends_differ && !matches!(test, Test::Answered(_))
            || self.kept_options().any(|(old, new)| matters(old) && differs(&old.label, &new.label))
    }

    fn has_fewer_seats(&self) -> bool {
        let seats = |option: &Choice| option.seats.unwrap_or(u32::MAX);
        // A sum of ticks may need an option that does not pass the test alone.
        let is_sum =
            self.old.kind.shape().takes_several_options() && matches!(self.test, Test::Number(..));
        self.kept_options().any(|(old, new)| {
            seats(new) < seats(old)
                && (is_sum
                    || self.test.is_passed_by(&self.item.choosing(old.id), self.item, self.earlier))
        })
    }

    /// Whether new bounds, a new format or uniqueness may refuse an answer that passes the test.
    fn takes_fewer_answers(&self) -> bool {
        let Self { item, ref test, earlier, old, new } = *self;
        let has_tighter_bounds = new.min.is_some_and(|min| old.min.is_none_or(|old| min > old))
            || new.max.is_some_and(|max| old.max.is_none_or(|old| max < old));
        let refuses_some = match old.kind.shape() {
            Shape::Number | Shape::Date | Shape::Time => {
                let examples = examples::ordered(&[test], &[old.min, old.max, new.min, new.max]);
                examples.iter().any(|answer| {
                    old.is_in_bounds(answer)
                        && !new.is_in_bounds(answer)
                        && test.is_passed_by(answer, item, earlier)
                })
            }
            Shape::Text => has_tighter_bounds || old.kind != new.kind && !new.kind.is_free_text(),
            Shape::ManyOptions => has_tighter_bounds,
            Shape::Ranking => old.places_to_fill() != new.places_to_fill(),
            Shape::Files => {
                has_tighter_bounds
                    || old.accept != new.accept
                    || new.max_file_bytes() < old.max_file_bytes()
            }
            // A rating's bounds are its options.
            Shape::OneOption | Shape::Grid | Shape::Nothing => false,
        };
        refuses_some || new.unique && !old.unique
    }

    /// Each option and row that is live after the edit and existed before it, as it was and as it is.
    fn kept_options(&self) -> impl Iterator<Item = (&Choice, &Choice)> {
        std::iter::zip(self.old.options(), self.new.options()).filter(|(_, new)| new.is_live())
    }
}
