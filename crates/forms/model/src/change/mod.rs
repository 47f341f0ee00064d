//! The difference between two versions of an app.
//!
//! One list of [`Change`]s is what limits measure, what previews show, what history stores and
//! what undo reverses.

mod headline;
mod property;
mod shown;
mod touched;
mod undo;
mod words;

use std::sync::Arc;

pub use headline::headline_of_all;
pub use property::{
    EndingChange, FieldChange, ImportChange, OptionChange, RuleChange, ScaleChange,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
pub use touched::Touched;

pub use crate::delta::Delta;
use crate::scoring::{Rule, Scale, Scoring};
pub use crate::settings::AppChange;
use crate::{
    App, Choice, Ending, EndingKey, Field, FieldKey, ImportRecord, OptionId, Party, RuleKey,
    ScaleKey, Settings, Tally,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    AppCreated(Settings),
    App(AppChange),
    FieldAdded(Arc<Field>),
    Field(FieldKey, FieldChange),
    OptionAdded(FieldKey, Choice),
    Option(FieldKey, OptionId, OptionChange),
    ScaleAdded(Scale),
    Scale(ScaleKey, ScaleChange),
    RuleAdded(Rule),
    Rule(RuleKey, RuleChange),
    EndingAdded(Ending),
    Ending(EndingKey, EndingChange),
    ImportAdded(ImportRecord),
    /// The import as it is after the change.
    Import(ImportRecord, ImportChange),
}

/// The part of an app that a change applies to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    App,
    Field(FieldKey),
    Scale(ScaleKey),
    Rule(RuleKey),
    Ending(EndingKey),
    Import(u64),
}

/// What turned `before` into `after`. There is no `before` for a new app.
pub fn diff(before: Option<&App>, after: &App) -> Vec<Change> {
    let mut changes: Vec<_> = match before {
        Some(before) => {
            AppChange::between(&before.settings, &after.settings).map(Change::App).collect()
        }
        None => vec![Change::AppCreated(after.settings.clone())],
    };
    for field in after.fields_touched_since(before) {
        match before.and_then(|app| app.field(field.key).ok()) {
            Some(old) => changes.extend(diff_field(old, field)),
            None => changes.push(Change::FieldAdded(field.clone())),
        }
    }
    diff_scoring(before.map(|app| &app.scoring), &after.scoring, &mut changes);
    for ending in &after.endings {
        let key = ending.key;
        match before.and_then(|app| app.endings.get(key.index())) {
            Some(old) => {
                changes.extend(EndingChange::between(old, ending).map(|it| Change::Ending(key, it)))
            }
            None => changes.push(Change::EndingAdded(ending.clone())),
        }
    }
    for (place, import) in after.imports.iter().enumerate() {
        match before.and_then(|app| app.imports.get(place)) {
            Some(old) => changes.extend(
                ImportChange::between(old, import).map(|it| Change::Import(import.clone(), it)),
            ),
            None => changes.push(Change::ImportAdded(import.clone())),
        }
    }
    changes
}

fn diff_scoring(before: Option<&Scoring>, after: &Scoring, changes: &mut Vec<Change>) {
    for scale in &after.scales {
        match before.and_then(|it| it.scale(scale.key)) {
            Some(old) => changes
                .extend(ScaleChange::between(old, scale).map(|it| Change::Scale(scale.key, it))),
            None => changes.push(Change::ScaleAdded(scale.clone())),
        }
    }
    for rule in &after.rules {
        match before.and_then(|it| it.rule(rule.key)) {
            Some(old) => {
                changes.extend(RuleChange::between(old, rule).map(|it| Change::Rule(rule.key, it)))
            }
            None => changes.push(Change::RuleAdded(rule.clone())),
        }
    }
}

fn diff_field(before: &Field, after: &Field) -> Vec<Change> {
    let key = after.key;
    let mut changes: Vec<_> =
        FieldChange::between(before, after).map(|change| Change::Field(key, change)).collect();
    for option in after.options() {
        match before.option(option.id) {
            Some(old) => changes.extend(
                OptionChange::between(old, option).map(|it| Change::Option(key, option.id, it)),
            ),
            None => changes.push(Change::OptionAdded(key, option.clone())),
        }
    }
    changes
}

impl Change {
    pub fn subject(&self) -> Subject {
        match self {
            Self::AppCreated(_) | Self::App(_) => Subject::App,
            Self::FieldAdded(field) => Subject::Field(field.key),
            Self::Field(key, _) | Self::OptionAdded(key, _) | Self::Option(key, ..) => {
                Subject::Field(*key)
            }
            Self::ScaleAdded(Scale { key, .. }) | Self::Scale(key, _) => Subject::Scale(*key),
            Self::RuleAdded(Rule { key, .. }) | Self::Rule(key, _) => Subject::Rule(*key),
            Self::EndingAdded(Ending { key, .. }) | Self::Ending(key, _) => Subject::Ending(*key),
            Self::ImportAdded(import) | Self::Import(import, _) => Subject::Import(import.id),
        }
    }

    pub fn field(&self) -> Option<FieldKey> {
        if let Subject::Field(key) = self.subject() { Some(key) } else { None }
    }

    /// The option or row that is added or changed.
    pub fn option(&self) -> Option<OptionId> {
        if let Self::OptionAdded(_, Choice { id, .. }) | Self::Option(_, id, _) = self {
            return Some(*id);
        }
        None
    }

    pub fn is_move(&self) -> bool {
        matches!(self, Self::Field(_, FieldChange::Rank(_)))
    }

    /// Whether it may give a field a [`Rewording`](crate::Rewording).
    pub fn may_reword(&self) -> bool {
        use FieldChange::{Help, Kind, MaxLabel, MinLabel, Title};
        matches!(
            self,
            Self::Field(_, Title(_) | Help(_) | MinLabel(_) | MaxLabel(_) | Kind(_))
                | Self::Option(_, _, OptionChange::Label(_))
        )
    }

    /// The change to a removal mark, if that is what this is. A mark says who removed a thing.
    pub fn mark(&self) -> Option<&Delta<Option<Party>>> {
        match self {
            Self::App(change) => change.mark(),
            Self::Field(_, change) => change.mark(),
            Self::Option(_, _, change) => change.mark(),
            Self::Scale(_, change) => change.mark(),
            Self::Rule(_, change) => change.mark(),
            Self::Ending(_, change) => change.mark(),
            Self::Import(_, change) => change.mark(),
            Self::AppCreated(_) | Self::FieldAdded(_) | Self::OptionAdded(..) => None,
            Self::ScaleAdded(_)
            | Self::RuleAdded(_)
            | Self::EndingAdded(_)
            | Self::ImportAdded(_) => None,
        }
    }

    /// Whether the change removes something that was live.
    pub fn removes(&self) -> bool {
        self.mark().is_some_and(|mark| mark.before.is_none())
    }

    /// Whether it adds something that the same request went on to remove.
    pub fn adds_a_removed_thing(&self) -> bool {
        match self {
            Self::FieldAdded(field) => !field.is_live(),
            Self::OptionAdded(_, Choice { removed, .. })
            | Self::ScaleAdded(Scale { removed, .. })
            | Self::EndingAdded(Ending { removed, .. })
            | Self::RuleAdded(Rule { removed, .. }) => removed.is_some(),
            Self::AppCreated(_) | Self::ImportAdded(_) => false,
            Self::App(_) | Self::Field(..) | Self::Option(..) => false,
            Self::Scale(..) | Self::Rule(..) | Self::Ending(..) | Self::Import(..) => false,
        }
    }

    /// Whether it changes only who removed a thing that stays removed.
    pub fn is_of_remover(&self) -> bool {
        self.mark().is_some_and(|mark| mark.before.is_some() && mark.after.is_some())
    }

    /// Who had removed the thing that this change brings back.
    pub fn restores(&self) -> Option<Party> {
        self.mark().filter(|mark| mark.after.is_none())?.before
    }

    /// What the change is meant to achieve, in a form that is equal for two requests for the same
    /// thing. It leaves out the old value and whatever the server chose: keys, ids and times.
    pub fn intent(&self) -> Value {
        match self {
            Self::AppCreated(new) => json!(["create", new.name, new.description]),
            Self::App(change) => app_intent(change),
            Self::FieldAdded(new) => {
                let mut field = json!(Field { shared_seats: [].into(), ..Field::clone(new) });
                field["key"] = Value::Null;
                field["rank"] = Value::Null;
                json!(["add", field])
            }
            Self::Field(key, change) => json!([key, change.name(), change.values().after]),
            Self::OptionAdded(key, new) => json!([key, "add", new.label, new.score]),
            Self::Option(key, id, change) => json!([key, id, change.name(), change.values().after]),
            Self::ScaleAdded(new) => {
                let mut scale = json!(new);
                scale["key"] = Value::Null;
                json!(["add scale", scale])
            }
            Self::Scale(key, change) => json!([key, change.name(), change.values().after]),
            Self::RuleAdded(new) => json!(["add rule", new.when, new.message]),
            Self::Rule(key, change) => json!([key, change.name(), change.values().after]),
            Self::EndingAdded(Ending { when, message, redirect, early, discard, .. }) => {
                json!(["add ending", when, message, redirect, early, discard])
            }
            Self::Ending(key, change) => json!([key, change.name(), change.values().after]),
            Self::ImportAdded(new) => json!(["import", new.digest]),
            Self::Import(import, change) => {
                json!([import.id, change.name(), change.values().after])
            }
        }
    }

    /// How many stored answers, or for the app itself responses, the change touches.
    pub fn answers(&self, tally: &Tally) -> u64 {
        match self {
            Self::AppCreated(_) | Self::FieldAdded(_) | Self::OptionAdded(..) => 0,
            Self::App(change) if change.mark().is_some() => tally.responses,
            Self::App(_) => 0,
            Self::EndingAdded(_) | Self::Ending(..) | Self::ImportAdded(_) => 0,
            Self::Import(import, _) => import.responses,
            Self::ScaleAdded(_) | Self::Scale(..) | Self::RuleAdded(_) | Self::Rule(..) => 0,
            Self::Field(key, _) => tally.field(*key).answered,
            Self::Option(key, option, _) => tally.field(*key).chosen(*option),
        }
    }
}

fn app_intent(change: &AppChange) -> Value {
    match change {
        // "In 7 days" is the same request whenever it is made, though the moment differs.
        AppChange::Closes(Delta { after: Some(deadline), .. }) if deadline.days.is_some() => {
            json!(["closes", deadline.days])
        }
        AppChange::Name(_)
        | AppChange::Description(_)
        | AppChange::Theme(_)
        | AppChange::Language(_)
        | AppChange::Access(_)
        | AppChange::Password(_)
        | AppChange::Once(_)
        | AppChange::Opens(_)
        | AppChange::Closes(_)
        | AppChange::Cap(_)
        | AppChange::Thanks(_)
        | AppChange::ClosedMessage(_)
        | AppChange::ShowsResults(_)
        | AppChange::Logo(_)
        | AppChange::SharedDevice(_)
        | AppChange::OneSitting(_)
        | AppChange::Anonymous(_)
        | AppChange::MaxStorage(_)
        | AppChange::CrossSite(_)
        | AppChange::Removed(_) => {
            json!([change.name(), change.values().after])
        }
    }
}
