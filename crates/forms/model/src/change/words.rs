//! Changes as the API words them, with ids and flags' names: a sentence for each.

use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    AppChange, Change, Delta, EndingChange, FieldChange, ImportChange, OptionChange, RuleChange,
    ScaleChange,
};
use crate::{
    App, Choice, Ending, EndingKey, Field, FieldKey, OptionId, Party, Rank, RuleKey, ScaleKey,
    counted, quoted,
};

impl Change {
    /// The change in a sentence. `app` is any version from the change onwards.
    pub fn describe(&self, app: &App) -> String {
        let sentence = self.sentence(app);
        if self.adds_a_removed_thing() { sentence + ", and remove it again" } else { sentence }
    }

    fn sentence(&self, app: &App) -> String {
        match self {
            Self::AppCreated(settings) => format!("Create the app {}", quoted(&settings.name)),
            Self::App(change) => self.app_sentence(change, app),
            Self::FieldAdded(field) => {
                let Field { kind, id, key, title, .. } = field.as_ref();
                format!("Add {kind} field {id} ({key}), {}", quoted(title))
            }
            Self::Field(key, FieldChange::Removed(mark)) => {
                let title = app.field(*key).map_or("", |field| &field.title);
                format!("{} {}, {}", removal_verb(mark), field_name(app, *key), quoted(title))
            }
            Self::Field(key, FieldChange::Rank(rank)) => {
                format!("Move {} {}", field_name(app, *key), rank.direction())
            }
            Self::Field(key, FieldChange::OptionOrder(_)) => {
                format!("Reorder the options of {}", field_name(app, *key))
            }
            Self::Field(key, _) => self.new_value_of(&field_name(app, *key), app),
            Self::OptionAdded(key, option) => {
                format!("Add {} to {}", option_name(option), field_name(app, *key))
            }
            Self::Option(key, id, change) => self.option_sentence(*key, *id, change, app),
            Self::ScaleAdded(scale) => format!("Add scale {}, {}", scale.id, quoted(&scale.name)),
            Self::Scale(key, ScaleChange::Removed(mark)) => {
                format!("{} {}", removal_verb(mark), scale_name(app, *key))
            }
            Self::Scale(key, _) => self.new_value_of(&scale_name(app, *key), app),
            Self::RuleAdded(rule) => format!("Add {}", rule_name(app, rule.key)),
            Self::Rule(key, RuleChange::Removed(mark)) => {
                format!("{} {}", removal_verb(mark), rule_name(app, *key))
            }
            Self::Rule(key, _) => {
                let id = app.scoring.rule(*key).map_or("", |rule| rule.id.as_str());
                self.new_value_of(&format!("rule {id}"), app)
            }
            Self::EndingAdded(ending) => format!("Add ending {}", ending.describe(app)),
            Self::Ending(key, EndingChange::Removed(mark)) => {
                format!("{} {}", removal_verb(mark), ending_name(app, *key))
            }
            Self::Ending(key, EndingChange::Rank(rank)) => {
                format!("Move {} {}", ending_name(app, *key), rank.direction())
            }
            Self::Ending(key, _) => self.new_value_of(&ending_name(app, *key), app),
            Self::ImportAdded(import) => {
                format!("Import {}", counted(import.responses, "response"))
            }
            Self::Import(import, ImportChange::Removed(mark)) => {
                let responses = counted(import.responses, "response");
                format!("{} the import of {responses}", removal_verb(mark))
            }
        }
    }

    /// The sentence for any property that has none of its own.
    fn new_value_of(&self, owner: &str, app: &App) -> String {
        let Delta { before, after } = from_where_they_differ(self.shown(app));
        let opening = format!("Change {} of {owner}", self.property().unwrap_or_default());
        format!("{opening} from {} to {}", value_text(&before), value_text(&after))
    }

    fn app_sentence(&self, change: &AppChange, app: &App) -> String {
        match change {
            AppChange::Access(Delta { before, after }) => {
                format!("Change who may answer from {} to {}", before.audience(), after.audience())
            }
            AppChange::Password(Delta { before: None, .. }) => "Set a password".into(),
            AppChange::Password(Delta { after: None, .. }) => "Remove the password".into(),
            AppChange::Password(_) => "Replace the password".into(),
            AppChange::Once(Delta { after: true, .. }) => "Take one response a browser".into(),
            AppChange::Once(_) => "Take any number of responses a browser".into(),
            AppChange::Anonymous(Delta { after: true, .. }) => "Make the form anonymous".into(),
            AppChange::Anonymous(_) => "End the form's anonymity".into(),
            AppChange::Closes(Delta { after: Some(deadline), .. }) => {
                format!("Close the form at {}", deadline.moment)
            }
            AppChange::Closes(_) => "Remove the closing time".into(),
            AppChange::Removed(Delta { after: Some(_), .. }) => "Move the app to the trash".into(),
            AppChange::Removed(_) => "Restore the app from the trash".into(),
            AppChange::CrossSite(Delta { after: true, .. }) => {
                "Let other sites post responses".into()
            }
            AppChange::CrossSite(_) => "Stop other sites from posting responses".into(),
            AppChange::Name(_)
            | AppChange::Description(_)
            | AppChange::Thanks(_)
            | AppChange::ClosedMessage(_)
            | AppChange::Theme(_)
            | AppChange::Language(_)
            | AppChange::Opens(_)
            | AppChange::Cap(_)
            | AppChange::Logo(_)
            | AppChange::SharedDevice(_)
            | AppChange::OneSitting(_)
            | AppChange::MaxStorage(_)
            | AppChange::ShowsResults(_) => self.new_value_of("the app", app),
        }
    }

    fn option_sentence(
        &self,
        key: FieldKey,
        id: OptionId,
        change: &OptionChange,
        app: &App,
    ) -> String {
        let field = field_name(app, key);
        let choice = app.field(key).ok().and_then(|field| field.option(id));
        let option = match choice {
            Some(option) => format!("{} of {field}", option_name(option)),
            None => format!("option {id} of {field}"),
        };
        match change {
            OptionChange::Removed(mark) => format!("{} {option}", removal_verb(mark)),
            OptionChange::Label(_) => {
                let noun = if choice.is_some_and(|it| it.is_row) { "a row" } else { "an option" };
                self.new_value_of(&format!("{noun} of {field}"), app)
            }
            OptionChange::Score(_) | OptionChange::Seats(_) | OptionChange::Other(_) => {
                self.new_value_of(&option, app)
            }
        }
    }

    /// The name of the property that changed. `None` when something was added.
    pub fn property(&self) -> Option<&'static str> {
        match self {
            Self::AppCreated(_) | Self::FieldAdded(_) | Self::OptionAdded(..) => None,
            Self::ScaleAdded(_)
            | Self::RuleAdded(_)
            | Self::EndingAdded(_)
            | Self::ImportAdded(_) => None,
            Self::Ending(_, change) => Some(change.name()),
            Self::Import(_, change) => Some(change.name()),
            Self::Scale(_, change) => Some(change.name()),
            Self::Rule(_, change) => Some(change.name()),
            Self::App(change) => Some(change.name()),
            Self::Field(_, change) => Some(change.name()),
            Self::Option(_, _, change) => Some(change.name()),
        }
    }
}

impl Ending {
    fn describe(&self, app: &App) -> String {
        let who = self.when.as_ref().map_or("everyone else".into(), |when| when.text(app));
        format!("{}, for {who}{}", self.id, self.effects())
    }

    /// What it does beside showing a message, as clauses that end a sentence.
    pub(super) fn effects(&self) -> String {
        let effects = [
            self.is_early().then(|| "skips the later pages".into()),
            self.discard.then(|| "stores nothing".into()),
            (!self.redirect.is_empty()).then(|| format!("sends people to {}", self.redirect)),
        ];
        let effects = Vec::<String>::from_iter(effects.into_iter().flatten());
        if effects.is_empty() {
            String::new()
        } else {
            format!(", which {}", effects.join(" and "))
        }
    }
}

impl Delta<Rank> {
    pub(super) fn direction(&self) -> &'static str {
        if self.after < self.before { "up" } else { "down" }
    }
}

pub(super) fn removal_verb(mark: &Delta<Option<Party>>) -> &'static str {
    if mark.before.is_some() && mark.after.is_none() { "Restore" } else { "Remove" }
}

fn field_name(app: &App, key: FieldKey) -> String {
    match app.field(key) {
        Ok(field) => format!("field {} ({key})", field.id),
        Err(_) => format!("field {key}"),
    }
}

pub(super) fn option_name(option: &Choice) -> String {
    let noun = if option.is_row { "row" } else { "option" };
    format!("{noun} {}", quoted(&option.label))
}

fn scale_name(app: &App, key: ScaleKey) -> String {
    format!("scale {}", app.scoring.scale(key).map_or("", |scale| scale.id.as_str()))
}

fn ending_name(app: &App, key: EndingKey) -> String {
    format!("ending {}", app.endings.get(key.index()).map_or("", |ending| ending.id.as_str()))
}

fn rule_name(app: &App, key: RuleKey) -> String {
    match app.scoring.rule(key) {
        Some(rule) => format!("rule {}, which flags {}", rule.id, rule.when.text(app)),
        None => String::new(),
    }
}

/// Drops the words that two texts open with, if a sentence would have room for nothing else.
pub(super) fn from_where_they_differ(values: Delta<Value>) -> Delta<Value> {
    let (Some(before), Some(after)) = (values.before.as_str(), values.after.as_str()) else {
        return values;
    };
    if quoted(before) != quoted(after) {
        return values;
    }
    let words = std::iter::zip(before.split_word_bounds(), after.split_word_bounds());
    let shared = words.take_while(|(old, new)| old == new).map(|(word, _)| word.len()).sum();
    Delta { before, after }.map(|text| format!("…{}", &text[shared..]).into())
}

/// A shown value as it stands in a sentence.
fn value_text(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::String(text) => quoted(text),
        Value::Bool(_) | Value::Number(_) | Value::Array(_) | Value::Object(_) => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use crate::Party;
    use crate::change::diff;
    use crate::testing::app_with;

    #[test]
    fn a_change_has_a_sentence_and_only_a_removal_removes() {
        let before = app_with(1);
        let mut app = before.clone();
        let field = app.field_mut(before.fields()[0].key).unwrap();
        field.title = "Far from \"home\"?".into();
        field.required = true;
        field.removed = Some(Party::Token);

        let [title, _, removal] = diff(Some(&before), &app).try_into().unwrap();
        assert_eq!(
            title.describe(&app),
            "Change title of field q0 (X1) from \"q0\" to \"Far from \"home\"?\""
        );
        assert!(removal.removes() && !title.removes());
        assert!(diff(Some(&app), &before).iter().all(|change| !change.removes()));
    }

    #[test]
    fn a_change_late_in_a_long_text_is_not_cut_off() {
        let [before, after] = ["at home.", "at work."].map(|end| {
            let mut app = app_with(1);
            app.settings.description = "Think of the past week. ".repeat(9) + end;
            app
        });
        assert_eq!(
            diff(Some(&before), &after)[0].describe(&after),
            "Change description of the app from \"…home.\" to \"…work.\""
        );
    }
}
