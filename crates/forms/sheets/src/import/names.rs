//! The names that a heading can give one of the form's fields.

use std::collections::HashMap;

use formgate_model::{App, FieldId, FieldKey, MAX_LINE};

use super::heading::Heading;
use super::words::fold_question;

/// Looks up a form's questions by id, title or short name. Each list is in the form's order.
pub struct Names {
    ids: HashMap<String, FieldKey>,
    folded: HashMap<String, Vec<FieldKey>>,
    removed: HashMap<String, Vec<FieldKey>>,
}

impl Names {
    pub fn new(app: &App) -> Self {
        let mut names =
            Self { ids: HashMap::new(), folded: HashMap::new(), removed: HashMap::new() };
        let questions = app.ordered_fields().into_iter().filter(|field| field.kind.is_question());
        let (live, removed): (Vec<_>, Vec<_>) = questions.partition(|field| field.is_live());
        names.ids.extend(live.iter().map(|field| (field.id.to_string(), field.key)));
        let titles = live
            .iter()
            .flat_map(|field| [(field.title.as_str(), field.key), (&field.name, field.key)]);
        for (name, key) in titles.chain(live.iter().map(|field| (field.id.as_str(), field.key))) {
            let keys = names.folded.entry(fold_question(name)).or_default();
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        names.folded.remove("");
        for field in removed {
            names.removed.entry(field.id.to_string()).or_default().push(field.key);
        }
        names
    }

    /// The fields that a question could be, the likeliest first.
    pub fn fields(&self, question: &str) -> Vec<FieldKey> {
        if let Some((id, key)) = removed_field(question) {
            // The key is only a preference, since a copy of the app has other keys.
            let mut keys = self.removed.get(id.as_str()).cloned().unwrap_or_default();
            keys.sort_by_key(|it| *it != key);
            return keys;
        }
        let folded = self.folded.get(&fold_question(&as_title(question).0)).into_iter().flatten();
        self.ids.get(question).into_iter().chain(folded).copied().collect()
    }

    /// Whether the heading names a field.
    pub fn knows(&self, heading: &Heading) -> bool {
        heading.questions().any(|question| !self.fields(question).is_empty())
    }
}

/// The title that a question gets, and the rest of one that is too long for a title.
pub fn as_title(question: &str) -> (String, &str) {
    match question.char_indices().nth(MAX_LINE - 1) {
        Some((cut, _)) if question[cut..].chars().count() > 1 => {
            (format!("{}…", &question[..cut]), &question[cut..])
        }
        _ => (question.to_owned(), ""),
    }
}

/// Reads `id#key`, which is how an export heads a removed field's column.
pub fn removed_field(question: &str) -> Option<(FieldId, FieldKey)> {
    let (id, key) = question.split_once('#')?;
    Some((id.parse().ok()?, key.to_uppercase().parse().ok()?))
}
