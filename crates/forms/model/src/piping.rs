//! Answers and scores in a form's own text, where it says `{{name}}`.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};

use crate::{Answers, App, Field, FieldKey, Item, Kind, Operand, ScaleKey, Scores};

/// The most bytes between the braces.
const MAX_NAME: usize = 160;
/// The most bytes that stand for one name, and for all the names on a page.
const MAX_VALUE: usize = 2_000;
const MAX_ON_A_PAGE: usize = 128 << 10;

/// What a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piped {
    Answer(Item),
    Score(ScaleKey),
    /// The label of the band that the score is in.
    Band(ScaleKey),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Piece<'t> {
    Text(&'t str),
    /// A name, and what it stands for.
    Value(&'t str, Piped),
    /// A name that the form does not have, which stays as it was written: with its braces, and without.
    Unknown(&'t str, &'t str),
}

/// Looks up the names in an app's texts.
pub struct Names<'a> {
    app: &'a App,
    /// Each question's key and items, by its id.
    fields: OnceCell<HashMap<String, (FieldKey, Vec<Item>)>>,
}

impl<'a> Names<'a> {
    pub fn new(app: &'a App) -> Self {
        Self { app, fields: OnceCell::new() }
    }

    pub fn app(&self) -> &'a App {
        self.app
    }

    pub fn split<'t>(&self, text: &'t str) -> Vec<Piece<'t>> {
        let mut pieces = Vec::new();
        let mut done = 0;
        for (close, _) in text.match_indices("}}") {
            let from = text.ceil_char_boundary(done.max(close.saturating_sub(MAX_NAME)));
            let Some(open) = text[from..close].rfind("{{").map(|at| from + at) else { continue };
            let (name, end) = (text[open + 2..close].trim(), close + 2);
            pieces.push(Piece::Text(&text[done..open]));
            pieces.push(match self.find(name) {
                Some(piped) => Piece::Value(name, piped),
                None => Piece::Unknown(&text[open..end], name),
            });
            done = end;
        }
        pieces.push(Piece::Text(&text[done..]));
        pieces
    }

    /// The text with `value` in place of each name that the form has.
    pub(crate) fn replace(&self, text: &str, value: impl Fn(&str, Piped) -> String) -> String {
        let pieces = self.split(text).into_iter().map(|piece| match piece {
            Piece::Text(text) | Piece::Unknown(text, _) => text.to_owned(),
            Piece::Value(name, piped) => value(name, piped),
        });
        pieces.collect()
    }

    /// Each name in a text that the form has, with what it stands for.
    pub fn piped<'t>(&self, text: &'t str) -> impl Iterator<Item = (&'t str, Piped)> + use<'t> {
        let pieces = if text.contains("{{") { self.split(text) } else { Vec::new() };
        pieces.into_iter().filter_map(|piece| match piece {
            Piece::Value(name, piped) => Some((name, piped)),
            Piece::Text(_) | Piece::Unknown(..) => None,
        })
    }

    /// A field's id, `grid.2`, a scale's id or `total.band`. As in a condition, a field comes first.
    pub(crate) fn find(&self, name: &str) -> Option<Piped> {
        let fields = self.fields.get_or_init(|| {
            let questions = self.app.live_fields_by_key().filter(|it| it.kind.is_question());
            questions.map(|field| (field.id.to_string(), (field.key, field.items()))).collect()
        });
        let item = |id: &str, row: Option<&str>| {
            let (key, items) = fields.get(id)?;
            let Some(row) = row else { return Some(Item { field: *key, row: None }) };
            let item = *items.get(row.parse::<usize>().ok()?.checked_sub(1)?)?;
            item.row.map(|_| item)
        };
        let scale = |name| self.app.scoring.scale_named(name);
        let (id, row) = name.split_once('.').map_or((name, None), |(id, row)| (id, Some(row)));
        (item(id, row).map(Piped::Answer))
            .or_else(|| scale(name).map(Piped::Score))
            .or_else(|| scale(name.strip_suffix(".band")?).map(Piped::Band))
    }
}

/// Puts one respondent's answers into the texts of one page.
pub struct Piping<'a> {
    pub names: Names<'a>,
    answers: &'a Answers,
    scores: Scores<'a>,
    values: RefCell<BTreeMap<Piped, String>>,
    /// How many more bytes may be put in, so that no page is far larger than its form.
    allowance: Cell<usize>,
}

impl<'a> Piping<'a> {
    pub fn new(app: &'a App, answers: &'a Answers, scores: Scores<'a>) -> Self {
        Self {
            names: Names::new(app),
            answers,
            scores,
            values: RefCell::default(),
            allowance: Cell::new(MAX_ON_A_PAGE),
        }
    }

    /// The text to put in place of a name. A long answer is cut short.
    pub fn value(&self, piped: Piped) -> String {
        let mut values = self.values.borrow_mut();
        let value = values.entry(piped).or_insert_with(|| {
            let text = piped.text(self.names.app, self.answers, self.scores);
            let text = text.trim();
            let end = text.floor_char_boundary(MAX_VALUE);
            if end < text.len() { format!("{}…", &text[..end]) } else { text.to_owned() }
        });
        let Some(left) = self.allowance.get().checked_sub(value.len()) else { return "…".into() };
        self.allowance.set(left);
        value.clone()
    }

    /// A text with each name replaced.
    pub fn plain(&self, text: &str) -> String {
        self.names.replace(text, |_, piped| self.value(piped))
    }
}

impl Piped {
    /// Empty if there is no such answer or score.
    pub(crate) fn text(self, app: &App, answers: &Answers, scores: Scores<'_>) -> String {
        let text = || match self {
            Self::Answer(item) => {
                let field = app.field(item.field).ok()?;
                let answer = answers.get(&item.field)?;
                match (item.row, answer.other()) {
                    (Some(_), _) => {
                        Some(field.option(*item.chosen(answers).first()?)?.label.clone())
                    }
                    (None, Some(typed)) if field.kind != Kind::Checkbox => Some(typed.to_owned()),
                    (None, _) => Some(field.answer_text(answer)),
                }
            }
            Self::Score(key) => Some(scores(key)?.to_hundredths().to_string()),
            Self::Band(key) => Some(app.scoring.scale(key)?.band(scores(key)?)?.label.clone()),
        };
        text().unwrap_or_default()
    }

    /// The items whose answers it depends on.
    pub fn items(self, app: &App) -> Vec<Item> {
        match self {
            Self::Answer(item) => vec![item],
            Self::Score(key) | Self::Band(key) => Operand::Scale(key).items(app),
        }
    }
}

impl Field {
    /// Those of its texts in which a name is replaced while the form is being answered.
    pub fn piping_texts(&self) -> [&str; 2] {
        [&self.title, &self.help]
    }
}

/// A text in which names are replaced.
pub struct Template<'a> {
    /// How a message refers to it: `field age`.
    pub place: String,
    pub text: &'a str,
    /// The field that shows it, if it is shown before the response is sent.
    pub field: Option<&'a Field>,
}

impl App {
    /// The templates of the live fields, endings, rules and scales, and the thanks, that hold `part`.
    pub fn templates_with<'a>(&'a self, part: &str) -> Vec<Template<'a>> {
        let mut all = Vec::new();
        let mut add = |place: &dyn Fn() -> String, text: &'a str, field| {
            if text.contains(part) {
                all.push(Template { place: place(), text, field });
            }
        };
        for field in self.live_fields_by_key() {
            let place = || format!("field {}", field.id);
            field.piping_texts().into_iter().for_each(|text| add(&place, text, Some(field)));
            add(&place, &field.explanation, None);
        }
        add(&|| "the thank-you message".into(), &self.settings.thanks, None);
        for ending in self.live_endings() {
            add(&|| format!("ending {}", ending.id), &ending.message, None);
        }
        for rule in self.scoring.live_rules() {
            add(&|| format!("rule {}", rule.id), &rule.message, None);
        }
        for scale in self.scoring.live_scales() {
            for text in scale.bands.iter().map(|band| &band.text).chain([&scale.description]) {
                add(&|| format!("scale {}", scale.id), text, None);
            }
        }
        all
    }
}
