//! The limit on a form's logic. Measuring an edit walks every option of every item that a condition or
//! a text refers to, so a short form can cost far more than its size says.

use std::collections::{BTreeSet, HashMap};

use crate::{App, Condition, Error, Item, Names, Operand, Piped, Result, ScaleKey, Test};

const MAX_STEPS: usize = 2_000_000;
/// What a test counts for if it may read the whole of a long answer, as it does for each response.
const SCAN: usize = 1_000;

struct Steps<'a> {
    app: &'a App,
    of_scales: HashMap<ScaleKey, usize>,
}

impl App {
    /// An app from before there was a limit can still be edited.
    pub(crate) fn check_logic(&self, earlier: Option<&Self>) -> Result<()> {
        if !self.has_too_much_logic() || earlier.is_some_and(Self::has_too_much_logic) {
            return Ok(());
        }
        let problem =
            format!("The form's conditions and texts would take over {MAX_STEPS} steps to check");
        Err(Error::too_large(problem)
            .hint("have fewer of them refer to long lists, large scales and typed text"))
    }

    /// It stops counting at the limit, so the count itself is bounded.
    fn has_too_much_logic(&self) -> bool {
        let steps = Steps::new(self);
        // A page's condition counts for each of its fields.
        let of_fields = self.conditions().into_iter().flat_map(|(_, conditions)| conditions);
        let of_rules = self.scoring.live_rules().map(|rule| &rule.when);
        let of_endings = self.live_endings().into_iter().filter_map(|it| it.when.as_ref());
        let with_those_behind = |it| self.conditions_behind(it).into_iter().chain([it]);
        let conditions = of_fields.chain(of_rules.chain(of_endings).flat_map(with_those_behind));
        let names = Names::new(self);
        let texts = self.templates_with("{{").into_iter().map(|it| steps.of_text(&names, it.text));
        let mut each = conditions.map(|it| steps.of_condition(it)).chain(texts);
        each.try_fold(MAX_STEPS, usize::checked_sub).is_none()
    }
}

impl<'a> Steps<'a> {
    fn new(app: &'a App) -> Self {
        let mut steps = Self { app, of_scales: HashMap::new() };
        for scale in app.scoring.live_scales() {
            let of_items = scale.items.iter().map(|term| steps.of_item(term.item)).sum();
            steps.of_scales.insert(scale.key, of_items);
        }
        steps
    }

    /// To find whether it can hold, each of its tests is tried against the others.
    fn of_condition(&self, condition: &Condition) -> usize {
        let tests = condition.tests().into_iter().map(|(item, test)| match test {
            Test::Contains(_) => SCAN,
            Test::Answered(_) | Test::Chose(..) | Test::Number(..) | Test::Text(..) => {
                self.of_item(item)
            }
        });
        let comparisons = condition.comparisons().into_iter().map(|(one, _, other)| {
            let is_of_answers = matches!((one, other), (Operand::Item(_), Operand::Item(_)));
            self.of_operand(one) + self.of_operand(other) + if is_of_answers { SCAN } else { 0 }
        });
        let each = Vec::from_iter(tests.chain(comparisons));
        each.iter().sum::<usize>() + each.len().pow(2)
    }

    fn of_text(&self, names: &Names<'_>, text: &str) -> usize {
        let scale = |(_, piped)| match piped {
            Piped::Score(key) | Piped::Band(key) => Some(key),
            Piped::Answer(_) => None,
        };
        let scales = BTreeSet::from_iter(names.piped(text).filter_map(scale));
        scales.into_iter().map(|key| self.of_operand(Operand::Scale(key))).sum()
    }

    fn of_operand(&self, operand: Operand) -> usize {
        match operand {
            Operand::Item(item) => self.of_item(item),
            Operand::Scale(key) => self.of_scales.get(&key).copied().unwrap_or(0),
            Operand::Number(_) => 0,
        }
    }

    fn of_item(&self, item: Item) -> usize {
        1 + self.app.field(item.field).map_or(0, |field| field.options().len())
    }
}
