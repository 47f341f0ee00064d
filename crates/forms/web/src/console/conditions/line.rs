//! One line of a condition's menus, and the inputs that stand for it.

use formgate_base::{Error, Result, quoted};
use formgate_guard_web::http::Posted;
use formgate_model::{App, Clause, Condition, Operand, Shape, Verb};

/// Starts the value that stands for a whole condition, where a subject's would be.
const WHOLE: &str = "=";

pub enum Line {
    Clause {
        clause: Clause,
        /// Its subject or its verb has just changed, so that the owner has yet to see its other menus.
        is_new: bool,
    },
    /// The text of a part that menus cannot say, such as one in brackets. It can be kept or removed.
    Whole(String),
}

/// The box that follows a verb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ValueBox {
    None,
    Options,
    Date,
    Time,
    Text,
}

impl Line {
    pub fn of(condition: &Condition, app: &App, subjects: &[Operand]) -> Self {
        let is_offered = |it: &Clause| {
            subjects.contains(&it.subject) && Verb::all_for(it.subject, app).contains(&it.verb)
        };
        match Clause::of(condition).filter(is_offered) {
            Some(clause) => Self::Clause { clause, is_new: false },
            None => Self::Whole(condition.text(app)),
        }
    }

    /// From the inputs whose names start with `prefix`. `None` if no subject is chosen.
    pub fn sent(inputs: &Posted, prefix: &str, app: &App, subjects: &[Operand]) -> Option<Self> {
        let sent = |part| inputs.get(&format!("{prefix}.{part}")).unwrap_or_default();
        let key = Some(sent("subject")).filter(|key| !key.is_empty())?;
        let Some(&subject) = subjects.iter().find(|it| subject_key(**it) == key) else {
            // A subject that has since been removed is refused, and not dropped.
            return Some(Self::Whole(key.trim_start_matches(WHOLE).to_owned()));
        };
        let verbs = Verb::all_for(subject, app);
        let is_same_subject = sent("drawn").split(' ').next() == Some(key);
        let verb = verbs.iter().find(|verb| is_same_subject && verb.name() == sent("verb"));
        let mut clause = Clause { subject, verb: *verb.or(verbs.first())?, value: String::new() };
        let has_same_box = sent("drawn") == drawn(&clause, app);
        if has_same_box {
            clause.value = sent("value").to_owned();
        }
        let is_new = !has_same_box && ValueBox::of(&clause, app) != ValueBox::None;
        Some(Self::Clause { clause, is_new })
    }

    /// The value of its first menu.
    pub fn key(&self) -> String {
        match self {
            Self::Clause { clause, .. } => subject_key(clause.subject),
            Self::Whole(text) => format!("{WHOLE}{text}"),
        }
    }

    pub fn condition(&self, app: &App) -> Result<Condition> {
        match self {
            Self::Clause { clause, is_new } => {
                let subject = quoted(&subject_title(clause.subject, app));
                if *is_new {
                    return Err(Error::invalid(format!("Now finish the line about {subject}")));
                }
                clause.condition(app).map_err(|error| error.within(subject))
            }
            Self::Whole(text) => Condition::parse(text, app).map_err(|_| {
                Error::conflict("One of these lines is about something that the form no longer has")
                    .hint("Remove that line")
            }),
        }
    }
}

impl ValueBox {
    pub fn of(clause: &Clause, app: &App) -> Self {
        match (clause.verb, clause.subject.field(app).map(|field| field.kind.shape())) {
            (Verb::Answered(_), _) => Self::None,
            (Verb::Chose(_), _) => Self::Options,
            (_, Some(Shape::Date)) => Self::Date,
            (_, Some(Shape::Time)) => Self::Time,
            _ => Self::Text,
        }
    }
}

/// Says what a line's verbs and box were drawn for. A value that was typed for another means nothing now.
pub fn drawn(clause: &Clause, app: &App) -> String {
    format!("{} {:?}", subject_key(clause.subject), ValueBox::of(clause, app))
}

/// Unlike a name, this survives renames and moves.
pub fn subject_key(subject: Operand) -> String {
    match subject {
        Operand::Item(item) => {
            item.row.map_or(item.field.to_string(), |row| format!("{}.{row}", item.field))
        }
        Operand::Scale(key) => key.to_string(),
        Operand::Number(number) => number.to_string(),
    }
}

pub fn subject_title(subject: Operand, app: &App) -> String {
    match subject {
        Operand::Item(item) => item.title(app).to_owned(),
        Operand::Scale(key) => {
            format!("Score: {}", app.scoring.scale(key).map_or("", |it| &it.name))
        }
        Operand::Number(number) => number.to_string(),
    }
}
