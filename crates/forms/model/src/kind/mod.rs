//! Field types. Each is described once, by a [`Rules`] value in its own module.
//!
//! To add a type, write its `Rules` and add a line to `kinds!`. If it stores a new kind of answer,
//! add a variant to [`Shape`] and to [`Answer`] too. The compiler then names the other places.

mod choice;
mod contact;
mod date;
mod file;
mod layout;
mod matrix;
mod number;
mod ranking;
mod text;
mod time;

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use crate::wording::answers as say;
use crate::{Answer, Bound, Error, Feature, Field, Message, NewOption, Number, Phrase, quoted};

/// Declares [`Kind`], with the [`Rules`] of each variant.
macro_rules! kinds {
    ($($kind:ident => $rules:path,)*) => {
        /// A field's type.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            fn rules(self) -> &'static Rules {
                match self {
                    $(Self::$kind => &$rules,)*
                }
            }
        }
    };
}

kinds! {
    Input => text::INPUT,
    Textarea => text::TEXTAREA,
    Number => number::NUMBER,
    Email => contact::EMAIL,
    Phone => contact::PHONE,
    Url => contact::URL,
    Date => date::DATE,
    Time => time::TIME,
    Radio => choice::RADIO,
    Select => choice::SELECT,
    Checkbox => choice::CHECKBOX,
    Scale => choice::SCALE,
    Nps => choice::NPS,
    Matrix => matrix::MATRIX,
    Consent => choice::CONSENT,
    Ranking => ranking::RANKING,
    File => file::FILE,
    Hidden => text::HIDDEN,
    Text => layout::TEXT,
    Page => layout::PAGE,
}

/// Everything that distinguishes one field type from another.
struct Rules {
    /// What commands and stored apps call the type.
    name: &'static str,
    /// What the console calls the type.
    label: &'static str,
    /// A line of help.
    about: &'static str,
    shape: Shape,
    /// An answer is any text, with no format to check.
    is_free_text: bool,
    /// What `min` and `max` limit, if the type takes them.
    bounds: Option<Bounds>,
    takes: &'static [Feature],
    /// Gives the options, if the form's author does not choose them.
    fixed_options: Option<fn() -> Vec<NewOption>>,
    /// Normalises an answer that is stored as text, so that two spellings of it compare equal.
    normalise: fn(&str) -> String,
    /// Reads an answer that is not blank.
    read: fn(&Field, &Value) -> Result<Answer, Message>,
}

/// What a type's answers are. A field keeps its answers when its type changes, only if the shape
/// stays the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Text,
    Number,
    Date,
    Time,
    OneOption,
    ManyOptions,
    /// One option for each row.
    Grid,
    /// Options in order, best first.
    Ranking,
    Files,
    /// No answer: the field is an explanation or a page break.
    Nothing,
}

/// What `min` and `max` bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    Characters,
    Value,
    Date,
    Time,
    Ticks,
    /// How many options are ranked.
    Places,
    Files,
    /// The first and last point of a scale, each of which is an option.
    Points,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    pub fn about(self) -> &'static str {
        self.rules().about
    }

    /// What the console calls the type, such as "Short text".
    pub fn label(self) -> &'static str {
        self.rules().label
    }

    pub fn shape(self) -> Shape {
        self.rules().shape
    }

    pub fn bounds(self) -> Option<Bounds> {
        self.rules().bounds
    }

    pub fn takes(self, feature: Feature) -> bool {
        self.rules().takes.contains(&feature)
    }

    /// Whether an answer is any text, with no format to check.
    pub fn is_free_text(self) -> bool {
        self.rules().is_free_text
    }

    pub fn is_question(self) -> bool {
        match self.shape() {
            Shape::Text | Shape::Number | Shape::Date | Shape::Time | Shape::Files => true,
            Shape::OneOption | Shape::ManyOptions | Shape::Grid | Shape::Ranking => true,
            Shape::Nothing => false,
        }
    }

    pub fn has_options(self) -> bool {
        match self.shape() {
            Shape::OneOption | Shape::ManyOptions | Shape::Grid | Shape::Ranking => true,
            Shape::Text | Shape::Number | Shape::Date | Shape::Time => false,
            Shape::Files | Shape::Nothing => false,
        }
    }

    /// What `shuffle` puts in a random order.
    pub fn shuffled_parts(self) -> &'static str {
        if self == Self::Page {
            "the questions"
        } else if self.shape().has_rows() {
            "the rows"
        } else {
            "the choices"
        }
    }

    /// The options of a type whose author does not choose them.
    pub fn fixed_options(self) -> Option<Vec<NewOption>> {
        self.rules().fixed_options.map(|options| options())
    }

    pub(crate) fn normalise(self, text: &str) -> String {
        (self.rules().normalise)(text)
    }

    /// Whether a field of this type, with no options or bounds, would take this answer.
    pub fn accepts(self, text: &str) -> bool {
        Field::unplaced(self).is_ok_and(|field| self.read(&field, &text.into()).is_ok())
    }

    pub(crate) fn read(self, field: &Field, given: &Value) -> Result<Answer, Message> {
        (self.rules().read)(field, given)
    }
}

impl Shape {
    /// Whether an answer has a part for each of the field's rows.
    pub fn has_rows(self) -> bool {
        match self {
            Self::Grid => true,
            Self::OneOption | Self::ManyOptions | Self::Ranking | Self::Files => false,
            Self::Text | Self::Number | Self::Date | Self::Time | Self::Nothing => false,
        }
    }

    /// Whether an answer is a set of ticks.
    pub fn takes_several_options(self) -> bool {
        match self {
            Self::ManyOptions => true,
            Self::OneOption | Self::Grid | Self::Ranking | Self::Files => false,
            Self::Text | Self::Number | Self::Date | Self::Time | Self::Nothing => false,
        }
    }

    /// Whether an answer is ticks or a ranking.
    pub fn is_a_list_of_options(self) -> bool {
        self.takes_several_options() || self == Self::Ranking
    }

    /// Whether an answer counts on a scale as it stands, with no scored options or right answer.
    pub(crate) fn is_its_own_score(self) -> bool {
        match self {
            Self::Number => true,
            Self::Text | Self::Date | Self::Time | Self::Nothing => false,
            Self::OneOption | Self::ManyOptions | Self::Grid | Self::Ranking | Self::Files => false,
        }
    }
}

impl Bounds {
    pub fn about(self) -> &'static str {
        match self {
            Self::Characters => "number of characters",
            Self::Value => "value",
            Self::Date => "date, as YYYY-MM-DD",
            Self::Time => "time, as HH:MM",
            Self::Ticks => "number of ticks",
            Self::Places => "number of options ranked",
            Self::Files => "number of files",
            Self::Points => "point on the scale",
        }
    }

    /// What the console calls the lower bound and the upper one.
    pub fn labels(self) -> [&'static str; 2] {
        match self {
            Self::Characters => ["Fewest characters", "Most characters"],
            Self::Value => ["Lowest", "Highest"],
            Self::Date | Self::Time => ["Earliest", "Latest"],
            Self::Ticks => ["Fewest ticks", "Most ticks"],
            Self::Places => ["Fewest to rank", "Most to rank"],
            Self::Files => ["Fewest files", "Most files"],
            Self::Points => ["Lowest point", "Highest point"],
        }
    }

    /// Reads a `min` or `max`.
    pub fn parse(self, text: &str) -> Result<Bound, String> {
        let english = |message: Message| message.to_string();
        let number = || text.parse::<Number>().map_err(english);
        match self {
            Self::Date => date::parse(text).map(Bound::Date).map_err(english),
            Self::Time => time::parse(text).map(Bound::Time).map_err(english),
            Self::Value => number().map(Bound::Number),
            Self::Points => {
                let point = number()?;
                if point.as_integer().is_none() {
                    return Err("Enter a whole number".into());
                }
                Ok(Bound::Number(point))
            }
            Self::Characters | Self::Ticks | Self::Places | Self::Files => {
                let count = number()?;
                if count.as_integer().is_none_or(|count| count < 0) {
                    return Err("Enter a whole number, 0 or more".into());
                }
                Ok(Bound::Number(count))
            }
        }
    }

    /// The phrases that tell a respondent the `min` and the `max`.
    pub fn phrases(self) -> [Phrase; 2] {
        match self {
            Self::Characters => [say::SHORTEST, say::LONGEST],
            Self::Value | Self::Points => [say::LOWEST, say::HIGHEST],
            Self::Date | Self::Time => [say::EARLIEST, say::LATEST],
            Self::Ticks => [say::FEWEST_TICKS, say::MOST_TICKS],
            Self::Places => [say::FEWEST_RANKED, say::MOST_RANKED],
            Self::Files => [say::FEWEST_FILES, say::MOST_FILES],
        }
    }

    /// Checks `value` against the field's bounds, which are inclusive.
    fn check(self, field: &Field, value: Bound) -> Result<(), Message> {
        let [too_low, too_high] = self.phrases();
        match (field.min, field.max) {
            (Some(min), _) if value < min => Err(too_low.with([min])),
            (_, Some(max)) if value > max => Err(too_high.with([max])),
            _ => Ok(()),
        }
    }

    fn check_count(self, field: &Field, count: usize) -> Result<(), Message> {
        self.check(field, Bound::Number(Number::try_from(count as f64)?))
    }
}

/// An answer that is a list may be given as its only item.
fn list(given: &Value) -> &[Value] {
    given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice)
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|kind| kind.name() == text).ok_or_else(|| {
            let names = Vec::from_iter(Self::ALL.iter().map(|kind| kind.name())).join(", ");
            Error::invalid(format!("{} is not a field type", quoted(text)))
                .hint(format!("use {names}"))
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
