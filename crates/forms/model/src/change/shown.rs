//! A change's values before and after, as the API shows them.

use serde_json::{Value, json};

use super::{
    AppChange, Change, Delta, EndingChange, FieldChange, ImportChange, OptionChange, RuleChange,
    ScaleChange,
};
use crate::scoring::{Band, Term};
use crate::{Answer, App, Condition, Field, FieldKey, Moment, Party, Settings};

/// Shown in place of a password.
const MASK: &str = "********";

impl Change {
    /// The values before and after as people would type them, and safe to show: a password is
    /// masked. `app` is any version from the change onwards.
    pub fn shown(&self, app: &App) -> Delta<Value> {
        let added = |after| Delta { before: Value::Null, after };
        match self {
            Self::AppCreated(new) => added(show_new_app(new)),
            Self::App(change) => show_app_change(change),
            Self::FieldAdded(new) => added(show_new_field(app, new)),
            Self::Field(key, change) => show_field_change(app, *key, change),
            Self::OptionAdded(_, new) => added(json!(new)),
            Self::Option(_, _, change) => match change {
                OptionChange::Removed(mark) => show_mark(mark),
                OptionChange::Label(_)
                | OptionChange::Score(_)
                | OptionChange::Seats(_)
                | OptionChange::Other(_) => change.values(),
            },
            Self::ScaleAdded(new) => added(json!({
                "id": new.id,
                "name": new.name,
                "description": new.description,
                "format": new.formula,
                "direction": new.direction,
                "minAnswered": new.min_answered,
                "prorate": new.prorate,
                "items": show_terms(app, &new.items),
                "bands": show_bands(&new.bands),
            })),
            Self::Scale(_, change) => show_scale_change(app, change),
            Self::RuleAdded(new) => {
                let scale = new.scale.and_then(|key| app.scoring.scale(key)).map(|it| &it.id);
                added(
                    json!({ "id": new.id, "when": new.when.text(app), "message": new.message, "scale": scale }),
                )
            }
            Self::Rule(_, RuleChange::When(when)) => when.map(|it| it.text(app).into()),
            Self::Rule(_, change @ RuleChange::Message(_)) => change.values(),
            Self::EndingAdded(new) => added(json!({
                "id": new.id,
                "when": show_condition(app, new.when.as_ref()),
                "message": new.message,
                "redirect": new.redirect,
                "early": new.early,
                "discard": new.discard,
            })),
            Self::Ending(_, change) => match change {
                EndingChange::Removed(mark) => show_mark(mark),
                EndingChange::When(when) => when.map(|it| show_condition(app, it.as_ref())),
                EndingChange::Rank(_)
                | EndingChange::Message(_)
                | EndingChange::Redirect(_)
                | EndingChange::Early(_)
                | EndingChange::Discard(_) => change.values(),
            },
            Self::ImportAdded(new) => added(json!({ "responses": new.responses })),
            Self::Rule(_, RuleChange::Removed(mark))
            | Self::Import(_, ImportChange::Removed(mark)) => show_mark(mark),
        }
    }
}

impl<T> Delta<T> {
    pub(super) fn map<U>(&self, show: impl Fn(&T) -> U) -> Delta<U> {
        Delta { before: show(&self.before), after: show(&self.after) }
    }
}

/// Its name, description and access, and each other setting that is not as by default.
fn show_new_app(new: &Settings) -> Value {
    let mut shown =
        json!({ "name": new.name, "description": new.description, "access": new.access });
    for change in AppChange::between(&Settings::default(), new) {
        shown[change.name()] = show_app_change(&change).after;
    }
    shown
}

fn show_new_field(app: &App, new: &Field) -> Value {
    let mut shown = json!({
        "id": new.id,
        "type": new.kind,
        "title": new.title,
        "name": new.name,
        "content": new.help,
        "placeholder": new.placeholder,
        "required": new.required,
        "min": new.min,
        "max": new.max,
        "minLabel": new.min_label,
        "maxLabel": new.max_label,
        "unique": new.unique,
        "showIf": show_condition(app, new.show_if.as_ref()),
        "answer": show_answers(new, &new.right),
        "score": new.points,
        "explanation": new.explanation,
        "options": new.live_options(),
        "rows": new.live_rows(),
    });
    // A draft's fingerprint is of this, so a field without these must show as in earlier formats.
    for (name, value, is_set) in [
        ("shuffle", json!(new.shuffle), new.shuffle),
        ("accept", json!(new.accept), !new.accept.is_empty()),
        ("maxSize", json!(new.max_size), new.max_size.is_some()),
    ] {
        if is_set {
            shown[name] = value;
        }
    }
    shown
}

fn show_app_change(change: &AppChange) -> Delta<Value> {
    match change {
        AppChange::Removed(mark) => show_mark(mark),
        AppChange::Password(delta) => delta.map(|digest| digest.as_ref().map(|_| MASK).into()),
        AppChange::Logo(delta) => {
            delta.map(|logo| logo.as_ref().map(|it| format!("![{}]({})", it.alt, it.image)).into())
        }
        AppChange::Opens(delta) => delta.map(|opens| opens.as_ref().map(Moment::to_string).into()),
        AppChange::Closes(delta) => {
            delta.map(|closes| closes.as_ref().map(|deadline| deadline.moment.to_string()).into())
        }
        AppChange::Name(_)
        | AppChange::Description(_)
        | AppChange::Theme(_)
        | AppChange::Language(_)
        | AppChange::Access(_)
        | AppChange::Once(_)
        | AppChange::Cap(_)
        | AppChange::Thanks(_)
        | AppChange::ClosedMessage(_)
        | AppChange::ShowsResults(_)
        | AppChange::SharedDevice(_)
        | AppChange::OneSitting(_)
        | AppChange::Anonymous(_)
        | AppChange::MaxStorage(_)
        | AppChange::CrossSite(_) => change.values(),
    }
}

fn show_field_change(app: &App, key: FieldKey, change: &FieldChange) -> Delta<Value> {
    match change {
        FieldChange::Removed(mark) => show_mark(mark),
        FieldChange::ShowIf(delta) => delta.map(|show_if| show_condition(app, show_if.as_ref())),
        FieldChange::Right(delta) => delta
            .map(|right| app.field(key).map_or(Value::Null, |field| show_answers(field, right))),
        FieldChange::Id(_)
        | FieldChange::Kind(_)
        | FieldChange::Rank(_)
        | FieldChange::Title(_)
        | FieldChange::Name(_)
        | FieldChange::Help(_)
        | FieldChange::Placeholder(_)
        | FieldChange::Required(_)
        | FieldChange::Min(_)
        | FieldChange::Max(_)
        | FieldChange::MinLabel(_)
        | FieldChange::MaxLabel(_)
        | FieldChange::Unique(_)
        | FieldChange::Points(_)
        | FieldChange::Explanation(_)
        | FieldChange::Shuffle(_)
        | FieldChange::Accept(_)
        | FieldChange::MaxSize(_)
        | FieldChange::OptionOrder(_) => change.values(),
    }
}

fn show_scale_change(app: &App, change: &ScaleChange) -> Delta<Value> {
    match change {
        ScaleChange::Removed(mark) => show_mark(mark),
        ScaleChange::Items(delta) => delta.map(|terms| show_terms(app, terms)),
        ScaleChange::Bands(delta) => delta.map(|bands| show_bands(bands)),
        ScaleChange::Id(_)
        | ScaleChange::Name(_)
        | ScaleChange::Description(_)
        | ScaleChange::Formula(_)
        | ScaleChange::Direction(_)
        | ScaleChange::MinAnswered(_)
        | ScaleChange::Prorate(_) => change.values(),
    }
}

/// Shows whether the thing is removed, and not who removed it.
fn show_mark(mark: &Delta<Option<Party>>) -> Delta<Value> {
    mark.map(|removed_by| removed_by.is_some().into())
}

fn show_condition(app: &App, condition: Option<&Condition>) -> Value {
    condition.map(|condition| condition.text(app)).into()
}

fn show_answers(field: &Field, answers: &[Answer]) -> Value {
    answers.iter().map(|answer| field.show_answer(answer)).collect()
}

fn show_terms(app: &App, terms: &[Term]) -> Value {
    let name = |term: &Term| term.item.name(app) + if term.reversed { " (reversed)" } else { "" };
    Vec::from_iter(terms.iter().map(name)).join(", ").into()
}

fn show_bands(bands: &[Band]) -> Value {
    let words = |band: &Band| format!("{band}. {}", band.text).trim_end().to_owned();
    Vec::from_iter(bands.iter().map(words)).join(" ").into()
}
