//! A condition as lines of menus: a question, a verb and an answer, in the form's own words. The same
//! builder makes a question's condition, a rule, an ending and a filter.

mod draw;
mod line;

use formgate_base::{Error, ErrorKind, Result};
use formgate_guard_web::http::Posted;
use formgate_model::{App, Condition, Field, Operand};
use line::Line;

/// A condition with more parts than this is shown whole, on one line.
const MAX_LINES: usize = 12;
const ALL: &str = "all";
const ANY: &str = "any";

pub struct Builder<'a> {
    app: &'a App,
    /// The key of the argument that it sets. The box in which a condition can be typed has that name.
    name: &'static str,
    /// What the menus offer to ask about.
    subjects: Vec<Operand>,
}

impl<'a> Builder<'a> {
    /// For a condition on a whole response.
    pub fn new(app: &'a App, name: &'static str) -> Self {
        Self::on(app, name, |_| true)
    }

    /// For a condition on the fields that `is_known` picks, and on the scales that are made of those.
    pub fn on(app: &'a App, name: &'static str, is_known: impl Fn(&Field) -> bool) -> Self {
        let items = app.live_fields().into_iter().flat_map(Field::items).map(Operand::Item);
        let scales = app.scoring.live_scales().map(|scale| Operand::Scale(scale.key));
        let is_offered = |subject: &Operand| {
            subject.items(app).iter().all(|item| app.field(item.field).is_ok_and(&is_known))
        };
        Self { app, name, subjects: items.chain(scales).filter(is_offered).collect() }
    }

    /// Whether its menus were among what the page sent.
    pub fn was_sent(&self, inputs: &Posted) -> bool {
        inputs.get(&self.input("join")).is_some()
    }

    /// What its lines and its box for typing say together. `None` if they are all empty.
    pub fn read(&self, inputs: &Posted) -> Result<Option<Condition>> {
        let at_fault = |error: Error| Error { kind: ErrorKind::Invalid, ..error }.on(self.name);
        let mut parts = Vec::new();
        for line in self.sent_lines(inputs) {
            parts.push(line.condition(self.app).map_err(at_fault)?);
        }
        if let Some(typed) = inputs.get(self.name).filter(|text| !text.trim().is_empty()) {
            parts.push(Condition::parse(typed, self.app).map_err(at_fault)?);
        }
        Ok(match parts.len() {
            0 | 1 => parts.pop(),
            _ if inputs.get(&self.input("join")) == Some(ANY) => Some(Condition::Any(parts)),
            _ => Some(Condition::All(parts)),
        })
    }

    /// The argument for a command: the condition's text, which is empty for none. `None` if it is still
    /// the `stored` one, or was not part of the post.
    pub fn edited(&self, inputs: &Posted, stored: Option<&Condition>) -> Result<Option<String>> {
        let condition = self.read(inputs)?;
        let is_posted = self.was_sent(inputs) || inputs.get(self.name).is_some();
        let is_edited = is_posted && condition.as_ref() != stored;
        Ok(is_edited.then(|| condition.map(|it| it.text(self.app)).unwrap_or_default()))
    }

    fn input(&self, part: impl std::fmt::Display) -> String {
        format!("{}.{part}", self.name)
    }

    /// Those that have a subject.
    fn sent_lines(&self, inputs: &Posted) -> Vec<Line> {
        let line = |index| Line::sent(inputs, &self.input(index), self.app, &self.subjects);
        (0..=MAX_LINES).filter_map(line).collect()
    }

    /// A line for each part of a condition, and how they are joined.
    fn lines_of(&self, condition: &Condition) -> (Vec<Line>, &'static str) {
        let (parts, join) = match condition {
            Condition::All(parts) if parts.len() <= MAX_LINES => (parts.as_slice(), ALL),
            Condition::Any(parts) if parts.len() <= MAX_LINES => (parts.as_slice(), ANY),
            Condition::All(_)
            | Condition::Any(_)
            | Condition::Test(..)
            | Condition::Compare(..) => (std::slice::from_ref(condition), ALL),
        };
        (parts.iter().map(|part| Line::of(part, self.app, &self.subjects)).collect(), join)
    }
}
