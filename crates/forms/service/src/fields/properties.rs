//! The flags that `form add` and `form update` share, and how they change a field.

use formgate_base::{Error, Result, flag, quoted, text};
use formgate_model::{Answer, App, Bound, Condition, Field, FieldKey, Party, extensions};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::choices::Choices;
use crate::flags::{parse_plain, set, unless_empty};

#[derive(Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Properties {
    /// The question. {{ID}} here or in --content is an earlier answer or score
    title: Option<String>,
    /// A short name. Without a title, it is the title
    name: Option<String>,
    /// Help text under the question. For text and page, Markdown
    content: Option<String>,
    /// A hint inside the empty box
    placeholder: Option<String>,
    /// Whether an answer is needed
    required: Option<bool>,
    /// Show it only if this holds of earlier fields or scales, such as: car = Yes and (age > 17 or pets
    /// includes Cat). Also !=, <, <=, >=, answered, not answered, and a = {{b}}. Empty for always
    show_if: Option<String>,
    #[serde(flatten)]
    pub choices: Choices,
    /// The lowest value, date, time, length, scale point, or number of ticks, places or files. Empty for none
    #[schemars(extend("type" = ["number", "string"]))]
    min: Option<String>,
    /// The highest, likewise
    #[schemars(extend("type" = ["number", "string"]))]
    max: Option<String>,
    /// Words for a scale's low end
    min_label: Option<String>,
    /// Words for its high end
    max_label: Option<String>,
    /// No two responses may give the same answer
    unique: Option<bool>,
    /// In a quiz, each answer that is right; for a checkbox, all that must be ticked. Empty for none
    answer: Option<Vec<String>>,
    /// What the right answer scores; 1 by default
    #[schemars(extend("type" = ["number", "string"]))]
    score: Option<String>,
    /// Shown with the quiz's results
    explanation: Option<String>,
    /// A random order for its options, a matrix's rows, or a page's questions
    shuffle: Option<bool>,
    /// A file's extensions, such as pdf,docx; or image, document, spreadsheet, audio, video. Empty for any
    accept: Option<String>,
    /// The MiB of the largest file; 10 by default
    #[schemars(extend("type" = ["number", "string"]))]
    max_size: Option<String>,
}

impl Properties {
    pub fn apply(&self, app: &mut App, key: FieldKey, by: Party) -> Result<()> {
        if let Some(text) = &self.show_if {
            app.field_mut(key)?.show_if =
                unless_empty("show-if", text, |it| Condition::parse(it, app))?;
        }
        let language = app.settings.language;
        let field = app.field_mut(key)?;
        // `--name` stands in for the title, unless the field has both.
        let (title, name) = match (&self.title, &self.name) {
            (None, name) if field.name.is_empty() => (name, &None),
            (title, name) => (title, name),
        };
        set(&mut field.title, title);
        set(&mut field.name, name);
        set(&mut field.help, &self.content);
        set(&mut field.placeholder, &self.placeholder);
        set(&mut field.min_label, &self.min_label);
        set(&mut field.max_label, &self.max_label);
        set(&mut field.required, &self.required);
        set(&mut field.unique, &self.unique);
        set(&mut field.shuffle, &self.shuffle);
        if let Some(list) = &self.accept {
            field.accept = extensions(list).map_err(|error| error.in_flag("accept"))?;
        }
        if let Some(text) = &self.max_size {
            let not_whole = |_| Error::invalid("give a whole number of MiB, such as 25");
            field.max_size =
                unless_empty("max-size", text, |it| it.trim().parse().map_err(not_whole))?;
        }
        if let Some(text) = &self.min {
            field.min = bound(field, "min", text)?;
        }
        if let Some(text) = &self.max {
            field.max = bound(field, "max", text)?;
        }
        self.choices.apply(field, self.min.is_some() || self.max.is_some(), language, by)?;
        self.apply_quiz(field)
    }

    fn apply_quiz(&self, field: &mut Field) -> Result<()> {
        if let Some(texts) = &self.answer {
            field.right = right_answers(field, texts)?;
            if !field.is_quiz() {
                field.points = None;
                field.explanation.clear();
            }
        }
        if let Some(text) = &self.score {
            field.points = unless_empty("score", text, parse_plain)?;
        }
        set(&mut field.explanation, &self.explanation);
        Ok(())
    }
}

/// Reads `--min` or `--max`. Empty text clears it.
fn bound(field: &Field, name: &str, text: &str) -> Result<Option<Bound>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let bound = match field.kind.bounds() {
        Some(bounds) => bounds.parse(text),
        None => Err(format!("the type {} has no bounds", field.kind)),
    };
    let invalid =
        |problem| text![field.named(), ", ", flag(name), " ", quoted(text), ": {problem}"];
    bound.map(Some).map_err(|problem| Error::invalid(invalid(problem)))
}

/// Each is read as a respondent's would be, so a right answer can always be given.
fn right_answers(field: &Field, texts: &[String]) -> Result<Vec<Answer>> {
    let texts = Vec::from_iter(texts.iter().filter(|text| !text.trim().is_empty()));
    let takes_several = field.kind.shape().takes_several_options();
    let given: Vec<Value> = match texts.as_slice() {
        [list] if takes_several && field.find_option(list).is_none() => {
            vec![list.split(',').collect()]
        }
        [_, ..] if takes_several => vec![json!(texts)],
        each => each.iter().map(|text| json!(text)).collect(),
    };
    let answers = given.iter().filter_map(|given| field.read_answer(given).transpose());
    let invalid =
        |problem| Error::invalid(text![field.named(), ", ", flag("answer"), ": {problem}"]);
    answers.collect::<Result<_, _>>().map_err(invalid)
}
