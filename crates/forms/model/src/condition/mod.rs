//! Conditions on answers. They refer to field keys and option ids, so a rename does not break them.

mod clause;
mod examples;
mod folded;
mod lex;
mod narrowing;
mod operand;
mod outline;
mod parse;
mod print;
mod reach;
mod words;

use std::cmp::Ordering;

pub use clause::{Clause, Verb};
pub use folded::FoldedTexts;
use formgate_base::{Text, text};
pub use operand::Operand;
pub(crate) use reach::Reach;
use serde::{Deserialize, Serialize};

use crate::{
    Answer, Answers, App, Bound, FieldKey, Item, Number, OptionId, ScaleKey, Shape, fold_loosely,
    quoted,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    Any(Vec<Self>),
    All(Vec<Self>),
    Test(Item, Test),
    /// It does not hold if either side has no value.
    Compare(Operand, Relation, Operand),
}

/// Gives one response's score on a scale, if it has one.
pub type Scores<'a> = &'a dyn Fn(ScaleKey) -> Option<Number>;

/// What a condition asks of one item. An item without an answer passes only `Answered(false)`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Test {
    Answered(bool),
    /// The option was chosen or, with `false`, the item was answered without it.
    Chose(OptionId, bool),
    /// Compares a number, or an option's score.
    Number(Relation, Number),
    /// Compares text, a date or a time.
    Text(Relation, String),
    Contains(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    Is,
    Not,
    Under,
    Over,
    AtMost,
    AtLeast,
}

impl Condition {
    pub fn holds(
        &self,
        app: &App,
        answers: &Answers,
        scores: Scores<'_>,
        texts: &FoldedTexts,
    ) -> bool {
        let holds = |part: &Self| part.holds(app, answers, scores, texts);
        match self {
            Self::Any(parts) => parts.iter().any(holds),
            Self::All(parts) => parts.iter().all(holds),
            Self::Test(item, test) => test.passes(*item, app, answers, texts),
            Self::Compare(left, relation, right) => {
                let [left, right] = [left, right].map(|it| it.value(app, answers, scores, texts));
                let order = left.zip(right).and_then(|(left, right)| left.partial_cmp(&right));
                order.is_some_and(|order| relation.admits(order))
            }
        }
    }

    /// What holds of a value from `lowest` to `highest`.
    pub fn between(subject: Operand, lowest: Bound, highest: Bound) -> Self {
        let compare = |relation, end| match (subject, end) {
            (Operand::Item(item), Bound::Number(end)) => {
                Self::Test(item, Test::Number(relation, end))
            }
            (Operand::Item(item), _) => Self::Test(item, Test::Text(relation, end.to_string())),
            (_, Bound::Number(end)) => Self::Compare(subject, relation, Operand::Number(end)),
            // A score is never a date or a time.
            (_, Bound::Date(_) | Bound::Time(_)) => Self::Any(Vec::new()),
        };
        if lowest == highest {
            return compare(Relation::Is, lowest);
        }
        compare(Relation::AtLeast, lowest).and(compare(Relation::AtMost, highest))
    }

    /// What holds if both do.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        let parts = |it| if let Self::All(parts) = it { parts } else { vec![it] };
        Self::All([parts(self), parts(other)].concat())
    }

    /// Every test in the condition, with the item that it is about.
    pub fn tests(&self) -> Vec<(Item, &Test)> {
        match self {
            Self::Any(parts) | Self::All(parts) => parts.iter().flat_map(Self::tests).collect(),
            Self::Test(item, test) => vec![(*item, test)],
            Self::Compare(..) => Vec::new(),
        }
    }

    pub(crate) fn comparisons(&self) -> Vec<(Operand, Relation, Operand)> {
        match self {
            Self::Any(parts) | Self::All(parts) => {
                parts.iter().flat_map(Self::comparisons).collect()
            }
            Self::Test(..) => Vec::new(),
            Self::Compare(left, relation, right) => vec![(*left, *relation, *right)],
        }
    }

    /// What its comparisons are of, each once.
    fn operands(&self) -> Vec<Operand> {
        let mut operands = Vec::new();
        for operand in self.comparisons().into_iter().flat_map(|(left, _, right)| [left, right]) {
            if !operands.contains(&operand) {
                operands.push(operand);
            }
        }
        operands
    }

    /// Every item whose answer it depends on, including those of the scales that it tests.
    pub fn items(&self, app: &App) -> Vec<Item> {
        let compared = self.operands().into_iter().flat_map(|operand| operand.items(app));
        self.tests().into_iter().map(|(item, _)| item).chain(compared).collect()
    }

    /// The field of each of its [items](Self::items).
    pub fn fields_tested(&self, app: &App) -> impl Iterator<Item = FieldKey> + use<> {
        self.items(app).into_iter().map(|item| item.field)
    }

    /// The items that it compares with another, or with a scale.
    pub(crate) fn compared_items(&self) -> impl Iterator<Item = Item> + use<> {
        let item = |operand| if let Operand::Item(item) = operand { Some(item) } else { None };
        self.operands().into_iter().filter_map(item)
    }

    pub(crate) fn scales_tested(&self) -> Vec<ScaleKey> {
        let key = |operand| if let Operand::Scale(key) = operand { Some(key) } else { None };
        self.operands().into_iter().filter_map(key).collect()
    }

    /// Describes the first thing that the condition refers to and that the form no longer has.
    pub(crate) fn missing_reference(&self, app: &App) -> Option<Text> {
        let of_comparison = |(left, relation, right): (Operand, _, Operand)| {
            let lost_scores = || text!["comparing ", left.called(app), " with ", right.called(app)];
            (left.if_missing(app).or_else(|| right.if_missing(app)))
                .or_else(|| (!left.compares_with(relation, right, app)).then(lost_scores))
        };
        let of_test = |(item, test): (Item, &Test)| {
            let Some(field) = app.field(item.field).ok().filter(|_| item.is_live(app)) else {
                return Some(item.describe(app));
            };
            match test {
                Test::Chose(id, _) => (field.option(*id).filter(|it| !it.is_live()))
                    .map(|it| text!["the option ", quoted(&it.label), " of ", field.described()]),
                Test::Number(..) if field.kind.has_options() && !field.has_scores() => {
                    Some(text!["the scores of ", field.described()])
                }
                Test::Answered(_) | Test::Number(..) | Test::Text(..) | Test::Contains(_) => None,
            }
        };
        (self.tests().into_iter().find_map(of_test))
            .or_else(|| self.comparisons().into_iter().find_map(of_comparison))
    }

    /// The text fields whose words it tests, as opposed to whether they were answered.
    pub fn texts_tested(&self, app: &App) -> Vec<FieldKey> {
        let tests = self.tests().into_iter().filter(|(_, it)| !matches!(it, Test::Answered(_)));
        let items = tests.map(|(item, _)| item).chain(self.compared_items());
        let is_text = |key: &_| app.field(*key).is_ok_and(|it| it.kind.shape() == Shape::Text);
        items.map(|item| item.field).filter(is_text).collect()
    }
}

impl Test {
    /// Whether giving only this answer to the item's field passes the test.
    fn is_passed_by(&self, answer: &Answer, item: Item, app: &App) -> bool {
        self.passes(item, app, &[(item.field, answer.clone())].into(), &FoldedTexts::default())
    }

    fn passes(&self, item: Item, app: &App, answers: &Answers, texts: &FoldedTexts) -> bool {
        let text = || texts.of(item.field, answers);
        match self {
            Self::Answered(wanted) => item.is_answered(answers) == *wanted,
            Self::Chose(id, wanted) => {
                item.is_answered(answers) && item.chosen(answers).contains(id) == *wanted
            }
            Self::Number(relation, number) => (item.value(app, answers))
                .and_then(|value| {
                    Number::rounded(value).partial_cmp(&Number::rounded(number.get()))
                })
                .is_some_and(|order| relation.admits(order)),
            Self::Text(relation, other) => {
                text().is_some_and(|it| relation.admits((*it).cmp(&fold_loosely(other))))
            }
            Self::Contains(part) => text().is_some_and(|it| it.contains(&fold_loosely(part))),
        }
    }
}

impl Relation {
    /// Whether it is one of `<`, `>`, `<=` and `>=`.
    fn is_ordering(self) -> bool {
        match self {
            Self::Is | Self::Not => false,
            Self::Under | Self::Over | Self::AtMost | Self::AtLeast => true,
        }
    }

    /// Whether the relation holds between two values that compare as `order`.
    fn admits(self, order: Ordering) -> bool {
        match self {
            Self::Is => order.is_eq(),
            Self::Not => order.is_ne(),
            Self::Under => order.is_lt(),
            Self::Over => order.is_gt(),
            Self::AtMost => order.is_le(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::testing::{app_with, labels, seeded};
    use crate::{Kind, NewOption, Party};

    fn app() -> App {
        let mut app = app_with(1);
        let kinds = [Kind::Number, Kind::Input, Kind::Date, Kind::Checkbox, Kind::Matrix];
        for (id, kind) in std::iter::zip(["age", "name", "day", "pets", "grid"], kinds) {
            let key = app.add_field(id.parse().unwrap(), kind).unwrap();
            let field = app.field_mut(key).unwrap();
            if kind == Kind::Checkbox {
                field
                    .set_options(&labels(&["Cat", "R and D", "Don't know"]), Party::Token)
                    .unwrap();
            } else if kind == Kind::Matrix {
                field.set_options(&[0, 3].map(NewOption::point), Party::Token).unwrap();
                field.set_rows(&labels(&["Pay", "Hours"]), Party::Token).unwrap();
            }
        }
        app
    }

    #[test]
    fn each_operator_reads_as_typed_and_survives_being_printed() {
        let app = app();
        let given = json!({
            "age": 30, "name": " Zoë  Ray", "day": "2026-03-01", "pets": ["Cat", "Don't know"], "grid": { "Hours": 3 },
        });
        let answers = app.read(given.as_object().unwrap()).answers;
        let texts = FoldedTexts::default();
        for (text, holds) in [
            ("age>29 AND age <= 30", true),
            ("age < 30", false),
            ("age = 1 || age > 29 && age < 31", true),
            ("age != 30,0", false),
            ("name == zoë ray", true),
            ("name includes 'RAY'", true),
            ("day > 2026/2/28", true),
            ("pets includes Don't know", true),
            ("pets includes “R and D”", false),
            ("grid.2 > 0 and grid.1 not answered", true),
            ("q0 != Yes", false),
            ("q0 is answered", false),
            ("age = 30 or age = 1 and age = 2", true),
            ("(age = 30 or age = 1) and age = 2", false),
        ] {
            let condition = Condition::parse(text, &app).unwrap();
            assert_eq!(condition.holds(&app, &answers, &|_| None, &texts), holds, "{text}");
            assert_eq!(Condition::parse(&condition.text(&app), &app), Ok(condition), "{text}");
        }
    }

    #[test]
    fn what_is_printed_is_read_as_the_same_condition() {
        let mut app = app();
        let key = app.item("q0").unwrap().field;
        let scored = |label| NewOption { score: Some(2.into()), ..NewOption::labelled(label) };
        app.field_mut(key).unwrap().set_options(&["2", "2.0"].map(scored), Party::Token).unwrap();
        let longest = ["age=1"; 250].join(" or ");
        for (typed, printed) in [
            ("(age=1 and age=2) and age=3", "(age = 1 and age = 2) and age = 3"),
            ("(age=1 and age=2) or age=3", "age = 1 and age = 2 or age = 3"),
            ("q0 = 02 or q0 > 02 or q0 = 2", "q0 = 2.00 or q0 > 2 or q0 = 2"),
            (&longest, &longest.replace('=', " = ")),
        ] {
            let condition = Condition::parse(typed, &app).unwrap();
            assert_eq!(condition.text(&app), printed);
            assert_eq!(Condition::parse(printed, &app), Ok(condition));
        }
    }

    #[test]
    fn an_owner_reads_words_and_no_signs() {
        let mut app = app();
        for id in ["age", "name", "day", "pets"] {
            app.field_mut(app.item(id).unwrap().field).unwrap().title = id.to_uppercase();
        }
        for (typed, words) in [
            ("age = 3 or age != 4", r#""AGE" is 3 or "AGE" is other than 4"#),
            ("age < 3 and age > 1", r#""AGE" is under 3 and "AGE" is over 1"#),
            ("age <= 3 and age >= 1", r#""AGE" is at most 3 and "AGE" is at least 1"#),
            ("name = Zoë or name includes Ray", r#""NAME" is "Zoë" or "NAME" contains "Ray""#),
            ("day < 2026-03-01", r#""DAY" is before "2026-03-01""#),
            ("day >= 2026-03-01", r#""DAY" is no earlier than "2026-03-01""#),
            ("pets includes Cat", r#""PETS" includes "Cat""#),
            ("pets != Cat", r#""PETS" is answered without "Cat""#),
            ("grid.1 >= 2", r#""Pay" scores at least 2"#),
            (
                "(q0 = Yes or q0 != No) and age not answered",
                r#"("q0" is "Yes" or "q0" is other than "No") and "AGE" is not answered"#,
            ),
        ] {
            assert_eq!(Condition::parse(typed, &app).unwrap().in_words(&app), words);
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, said) in [
            ("cat = Yes", "there is no field \"cat\""),
            ("q0 = Maybe", "q0 has no option \"Maybe\""),
            ("q0 > 1", "q0 have no scores"),
            ("pets includes R and D", "in quotes"),
            ("grid > 1", "name a row"),
            ("grid.3 > 1", "has 2 rows"),
            ("name < b", "takes =, != or includes"),
            ("age", "after \"age\""),
            ("age =", "needs a value"),
            ("(age = 1", "never closed"),
            ("name = \"a", "never closed"),
            (&"(".repeat(1_000), "nested"),
            (&["age = 1"; 251].join(" or "), "1000 words"),
            (&format!("name = {0} or name includes {0}", "a".repeat(1_001)), "2000 bytes"),
        ] {
            let error = Condition::parse(text, &app()).unwrap_err().to_string();
            assert!(error.contains(said), "{text}: {error}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_label_can_be_named(label in r#"(and|or|[ a1é"'“”\\()=<!]){1,8}"#) {
            prop_assume!(!label.trim().is_empty());
            let mut app = app();
            let item = app.item("q0").unwrap();
            let option = &mut app.field_mut(item.field).unwrap().options[0];
            option.label = label.trim().to_owned();
            let condition = Condition::Test(item, Test::Chose(option.id, true));
            prop_assert_eq!(Condition::parse(&condition.text(&app), &app), Ok(condition));
        }
    }
}
