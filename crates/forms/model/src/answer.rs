//! Reading what a respondent sent into the answers that are stored.

use std::borrow::Borrow;
use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::text::visible;
use crate::wording::answers as say;
use crate::{App, Ending, Field, FieldKey, FileRef, Kind, Message, Number, OptionId, Route, Shape};

/// One response's answers. They refer to keys and option ids, never to today's wording.
pub type Answers = BTreeMap<FieldKey, Answer>;

/// The answer to one field. A new variant should be stored with a tag, as a ranking is, and be added
/// to `stored_answer.rs` so that it can be read back.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Answer {
    /// Best first.
    #[serde(rename = "rank")]
    Ranking(Vec<OptionId>),
    #[serde(rename = "files")]
    Files(Vec<FileRef>),
    /// Text, a date as `YYYY-MM-DD`, or a time as `HH:MM`.
    #[serde(untagged)]
    Text(String),
    #[serde(untagged)]
    Number(Number),
    #[serde(untagged)]
    Options(Vec<OptionId>),
    /// Options, and what was typed beside one of them.
    #[serde(untagged)]
    WithOther { chosen: Vec<OptionId>, other: String },
    /// An option for each row that was answered.
    #[serde(untagged)]
    Grid(BTreeMap<OptionId, OptionId>),
}

pub struct Response {
    /// Counts from 1 in each app, and is never reused.
    pub number: u64,
    pub at: Timestamp,
    /// The revision that the answers were read against.
    pub revision: u64,
    pub answers: Answers,
}

/// Why one answer was not accepted, in the form's language.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AnswerError {
    /// The field's id, as it was sent.
    pub field: String,
    pub message: String,
}

/// The result of reading a respondent's input. Only [`App::read_with`] makes one.
#[non_exhaustive]
pub struct Reading<'a> {
    /// The valid answers to the fields that are shown, and to hidden ones.
    pub answers: Answers,
    /// The errors, in the form's order.
    pub problems: Vec<AnswerError>,
    /// The fields whose conditions hold, given these answers.
    pub shown: Vec<&'a Field>,
    pub route: Route<'a>,
    /// The ending that these answers lead to. `None` for the usual thanks.
    pub ending: Option<&'a Ending>,
}

impl Reading<'_> {
    /// Whether the answers lead to an ending that stores nothing.
    pub fn is_discarded(&self) -> bool {
        self.ending.is_some_and(|ending| ending.discard)
    }
}

impl App {
    /// Reads answers that are keyed by field id. A field that the route skips is neither required nor kept.
    pub fn read(&self, given: &Map<String, Value>) -> Reading<'_> {
        let answer = |field: &Field| given.get(field.id.as_str()).unwrap_or(&Value::Null);
        self.read_with(given.keys().map(String::as_str), answer)
    }

    /// The same, for answers in another form. `ids` has each id that was sent, once, and `given` says
    /// what was sent for a field.
    pub fn read_with<'i, V: Borrow<Value>>(
        &self,
        ids: impl ExactSizeIterator<Item = &'i str>,
        given: impl Fn(&Field) -> V,
    ) -> Reading<'_> {
        let fields = self.fields_in_flow();
        let mut answers = Answers::new();
        let mut problems = Vec::new();
        let mut shown = Vec::with_capacity(fields.len());
        let mut route = Route::new(self);
        for &field in &fields {
            if !route.visit(field, &answers) {
                continue;
            }
            if field.kind != Kind::Hidden {
                shown.push(field);
            }
            match field.read_answer(given(field).borrow()) {
                Ok(Some(answer)) => {
                    answers.insert(field.key, answer);
                }
                Ok(None) => {}
                Err(message) => problems.push(self.problem(field.id.as_str(), message)),
            }
        }
        let ending = route.ending(&answers);
        // Someone who is screened out need put right only what that turns on.
        if let Some(Ending { discard: true, when: Some(when), .. }) = ending {
            let tested = when.fields_tested(self).filter_map(|key| self.field(key).ok());
            let tested = HashSet::<_>::from_iter(tested.map(|field| field.id.as_str()));
            problems.retain(|problem| tested.contains(problem.field.as_str()));
        }
        if ids.len() > answers.len() {
            const MOST_NAMED: usize = 10;
            let known: HashSet<_> = fields.iter().map(|field| field.id.as_str()).collect();
            let unknown = ids.filter(|id| !known.contains(id)).take(MOST_NAMED);
            problems.extend(unknown.map(|id| self.problem(id, say::NO_SUCH_FIELD)));
        }
        Reading { answers, problems, shown, route, ending }
    }

    /// An error about the answer to `field`, in the form's language.
    pub fn problem(&self, field: &str, message: impl Into<Message>) -> AnswerError {
        AnswerError { field: field.to_owned(), message: self.settings.language.say(message) }
    }
}

impl Field {
    /// Reads what was sent for this field. `None` if it is blank, and need not be answered.
    pub fn read_answer(&self, given: &Value) -> Result<Option<Answer>, Message> {
        let is_consent = self.kind == Kind::Consent;
        let declines = is_consent && (given == false || given == "false" || given == 0);
        if !is_blank(given, self.kind.shape()) && !declines {
            return self.kind.read(self, given).map(Some);
        }
        if !self.required {
            return Ok(None);
        }
        let missing = if self.kind == Kind::Hidden { say::BROKEN_LINK } else { say::REQUIRED };
        Err(if is_consent { say::MUST_AGREE } else { missing }.into())
    }

    /// An answer as a caller would send it, with today's labels.
    pub fn show_answer(&self, answer: &Answer) -> Value {
        let label = |id: &OptionId| self.chosen_label(*id, answer);
        match answer {
            Answer::Text(text) => text.as_str().into(),
            Answer::Number(number) => serde_json::json!(number),
            Answer::Grid(cells) => (self.ordered_rows().into_iter())
                .filter_map(|row| Some((self.option_heading(row), label(cells.get(&row.id)?)?)))
                .collect(),
            Answer::Ranking(ranked) => ranked.iter().filter_map(label).collect(),
            Answer::Files(files) => files.iter().map(|file| file.name.as_str()).collect(),
            Answer::Options(chosen) | Answer::WithOther { chosen, .. } => {
                let mut labels = chosen.iter().filter_map(label);
                if self.kind.shape().takes_several_options() {
                    labels.collect()
                } else {
                    labels.next().into()
                }
            }
        }
    }

    /// The label of an option that `answer` chose, followed by any text typed beside it.
    fn chosen_label(&self, id: OptionId, answer: &Answer) -> Option<String> {
        let heading = self.option_heading(self.option(id)?);
        let Some(typed) = answer.other() else { return Some(heading) };
        // If no chosen option has a box any more, the text is shown beside the last one.
        let has_box = |id: &&OptionId| self.option(**id).is_some_and(|option| option.other);
        let typed_beside = answer.chosen().iter().find(has_box).or(answer.chosen().last());
        Some(if typed_beside == Some(&id) { format!("{heading}: {typed}") } else { heading })
    }

    /// An answer as one line of text, with today's labels: `Red, Blue`, or `Pay: Good; Hours: Bad`.
    pub fn answer_text(&self, answer: &Answer) -> String {
        plain_text(&self.show_answer(answer))
    }

    /// The right answers of a quiz question, as a caller would give them: a text for each option.
    pub fn right_answers(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for answer in &self.right {
            let shown = self.show_answer(answer);
            if let Value::Array(labels) = &shown {
                texts.extend(labels.iter().map(plain_text));
            } else {
                texts.push(plain_text(&shown));
            }
        }
        texts
    }

    /// A key for comparing answers: equal for two that say the same thing, whatever their case and
    /// spacing. It decides whether an answer is unique.
    pub fn gist(&self, answer: &Answer) -> String {
        match answer {
            Answer::Text(text) => self.kind.normalise(text),
            Answer::Number(number) => number.to_string(),
            Answer::Options(chosen) | Answer::WithOther { chosen, .. } => {
                chosen.iter().map(OptionId::to_string).collect()
            }
            // These can be neither unique nor a quiz question.
            Answer::Grid(_) | Answer::Ranking(_) | Answer::Files(_) => String::new(),
        }
    }
}

impl Answer {
    /// The options of a single or multiple choice, or of a ranking.
    pub fn chosen(&self) -> &[OptionId] {
        match self {
            Self::Options(chosen) | Self::WithOther { chosen, .. } | Self::Ranking(chosen) => {
                chosen
            }
            Self::Text(_) | Self::Number(_) | Self::Grid(_) | Self::Files(_) => &[],
        }
    }

    pub fn files(&self) -> &[FileRef] {
        if let Self::Files(files) = self { files } else { &[] }
    }

    /// Every option that it refers to. For a matrix, that is each row and the option chosen in it.
    pub fn options_and_rows(&self) -> impl Iterator<Item = OptionId> {
        let cells = if let Self::Grid(cells) = self { Some(cells) } else { None };
        let in_cells = cells.into_iter().flatten().flat_map(|(row, option)| [*row, *option]);
        self.chosen().iter().copied().chain(in_cells)
    }

    /// What was typed beside "Other".
    pub fn other(&self) -> Option<&str> {
        match self {
            Self::WithOther { other, .. } => Some(other),
            Self::Text(_) | Self::Number(_) | Self::Options(_) | Self::Grid(_) => None,
            Self::Ranking(_) | Self::Files(_) => None,
        }
    }

    /// The text that a condition compares with, if the answer is text, a date or a time.
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Number(_) | Self::Options(_) | Self::WithOther { .. } | Self::Grid(_) => None,
            Self::Ranking(_) | Self::Files(_) => None,
        }
    }
}

/// Writes the result of [`Field::show_answer`] without JSON's quotes and brackets.
fn plain_text(shown: &Value) -> String {
    match shown {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => shown.to_string(),
        Value::Array(labels) => Vec::from_iter(labels.iter().map(plain_text)).join(", "),
        Value::Object(rows) => {
            let rows = rows.iter().map(|(row, label)| format!("{row}: {}", plain_text(label)));
            Vec::from_iter(rows).join("; ")
        }
    }
}

pub(crate) fn is_blank(given: &Value, shape: Shape) -> bool {
    match given {
        Value::Null => true,
        Value::String(text) => visible(text).all(char::is_whitespace),
        Value::Array(items) => items.is_empty(),
        Value::Object(cells) => {
            // In a matrix, "other" is only the name of a row.
            let chooses_other = cells.contains_key("other") && !shape.has_rows();
            !chooses_other && cells.values().all(|cell| is_blank(cell, Shape::OneOption))
        }
        Value::Bool(_) | Value::Number(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Party;
    use crate::testing::{app_with, labels};

    /// Reads one answer to a field of `kind`, whose bounds are written `min..max`.
    fn read(kind: Kind, bounds: &str, given: Value) -> Result<Value, String> {
        let mut field = Field::clone(&app_with(1).fields()[0]);
        field.kind = kind;
        field.set_options(&labels(&["Yes", "No", "o1", "0"]), Party::Token).unwrap();
        let bound = |text: &str| kind.bounds()?.parse(text).ok();
        (field.min, field.max) =
            bounds.split_once("..").map_or((None, None), |(min, max)| (bound(min), bound(max)));
        field.set_rows(&labels(&["Pay", "Hours"]), Party::Token).unwrap();
        field.options[1].other = true;
        let answer = field.read_answer(&given).map_err(|it| it.to_string())?;
        let stored: Option<Answer> = serde_json::from_value(json!(answer)).unwrap();
        assert_eq!(stored, answer);
        Ok(answer.map_or(Value::Null, |answer| field.show_answer(&answer)))
    }

    #[test]
    fn each_type_accepts_what_people_send() {
        let family = "👨‍👩‍👧‍👦";
        for (kind, bounds, given, stored) in [
            (Kind::Input, "..1", json!(family), json!(family)),
            (Kind::Input, "", json!(" \t"), json!(null)),
            (Kind::Textarea, "", json!(" a\nb "), json!(" a\nb ")),
            (Kind::Email, "", json!(" zoë@example.com "), json!("zoë@example.com")),
            (Kind::Number, "0..5", json!(0), json!(0)),
            (Kind::Number, "", json!(-3), json!(-3)),
            (Kind::Number, "", json!(0.25), json!(0.25)),
            (Kind::Number, "0..5", json!("5,0"), json!(5)),
            (Kind::Date, "2026-03-01..2026-03-01", json!("2026/3/1"), json!("2026-03-01")),
            (Kind::Radio, "", json!("yes"), json!("Yes")),
            (Kind::Radio, "", json!("o2"), json!("No")),
            (Kind::Radio, "", json!("o1"), json!("o1")),
            (Kind::Radio, "", json!({ "other": " never " }), json!("No: never")),
            (Kind::Checkbox, "", json!(["No: a: b", "Yes"]), json!(["Yes", "No: a: b"])),
            (Kind::Scale, "", json!(0), json!("0")),
            (Kind::Consent, "", json!(true), json!("Yes")),
            (Kind::Consent, "", json!(false), json!(null)),
            (Kind::Matrix, "", json!({ "hours": "o1", "Pay": "" }), json!({ "Hours": "o1" })),
            (Kind::Matrix, "", json!({ "Pay": null }), json!(null)),
            (Kind::Matrix, "", json!({ "other": "" }), json!(null)),
            (Kind::Matrix, "", json!({ "2": "Yes" }), json!({ "Hours": "Yes" })),
            (Kind::Phone, "", json!(5_551_234_567_u64), json!("5551234567")),
            (
                Kind::Phone,
                "",
                json!("\u{202a}+44 (20) 7946-0000 ext. 12"),
                json!("+44 (20) 7946-0000 ext. 12"),
            ),
            (Kind::Phone, "", json!("٠١٢٣٤٥"), json!("012345")),
            (
                Kind::Url,
                "",
                json!("münchen.example/a?b=[1]"),
                json!("https://münchen.example/a?b=[1]"),
            ),
            (Kind::Time, "9:30..9:30", json!("9.30"), json!("09:30")),
            (Kind::Time, "", json!("2:05 P.M."), json!("14:05")),
            (Kind::Time, "", json!("12am"), json!("00:00")),
            (Kind::Checkbox, "2..2", json!(["No", "Yes", "o2"]), json!(["Yes", "No"])),
        ] {
            assert_eq!(read(kind, bounds, given.clone()), Ok(stored), "{kind} {given}");
        }
    }

    #[test]
    fn an_answer_is_written_as_one_line_and_right_answers_one_for_each_option() {
        let mut field = Field::clone(&app_with(1).fields()[0]);
        field.kind = Kind::Checkbox;
        let both = field.read_answer(&json!(["Yes", "No"])).unwrap().unwrap();
        assert_eq!(field.answer_text(&both), "Yes, No");
        field.right = vec![both];
        assert_eq!(field.right_answers(), ["Yes", "No"]);

        field.kind = Kind::Matrix;
        field.set_rows(&labels(&["name", "Pay"]), Party::Token).unwrap();
        let grid = field.read_answer(&json!({ "Pay": "No", "name": "Yes" })).unwrap().unwrap();
        assert_eq!(field.answer_text(&grid), "name: Yes; Pay: No");
    }

    #[test]
    fn each_type_says_what_is_wrong() {
        for (kind, bounds, given, said) in [
            (Kind::Input, "..1", json!("ab"), "Use at most 1 character"),
            (Kind::Input, "", json!("a".repeat(2001)), "Use at most 2000 characters"),
            (Kind::Input, "", json!(["a"]), "Enter text"),
            (Kind::Email, "", json!("a@b"), "Enter an email address"),
            (Kind::Number, "0..5", json!(-1), "Enter 0 or more"),
            (Kind::Number, "", json!(true), "Enter a number"),
            (Kind::Number, "", json!(9_007_199_254_740_993_u64), "Use at most 15 digits"),
            (Kind::Date, "", json!("2026-02-30"), "Enter a real date"),
            (Kind::Date, "", json!("01/02/26"), "Enter a real date"),
            (Kind::Date, "..2026-03-01", json!("2026-03-02"), "Enter 2026-03-01 or earlier"),
            (Kind::Time, "", json!("24:30"), "Enter a time"),
            (Kind::Time, "09:00..", json!("8:59"), "Enter 09:00 or later"),
            (Kind::Phone, "", json!("call 555 0100"), "Enter a phone number"),
            (Kind::Url, "", json!("javascript://example.com/%0aalert(1)"), "Enter a web address"),
            (Kind::Url, "", json!("name@example.com"), "Enter a web address"),
            (Kind::Matrix, "", json!({ "Food": "Yes" }), "\"Food\" is not one of the rows"),
            (Kind::Matrix, "", json!({ "Pay": "Hours" }), "\"Hours\" is not one of the options"),
            (Kind::Text, "", json!("x"), "The form has no such field"),
            (Kind::Radio, "", json!(["Yes", "No"]), "Choose one option"),
            (Kind::Select, "", json!("Maybe"), "\"Maybe\" is not one of the options"),
            (Kind::Checkbox, "2..", json!("Yes"), "Choose at least 2 options"),
        ] {
            let error = read(kind, bounds, given.clone()).unwrap_err();
            assert!(error.starts_with(said), "{kind} {given}: {error}");
        }
    }
}
