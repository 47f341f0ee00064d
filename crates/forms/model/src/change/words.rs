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

/// How a change is put into a sentence.
enum Sentence {
    /// The change has a sentence of its own.
    Own(String),
    /// "Change `property` of `owner` from `before` to `after`".
    NewValue { owner: String },
}

impl Change {
    /// The change in a sentence. `app` is any version from the change onwards.
    pub fn describe(&self, app: &App) -> String {
        match self.sentence(app) {
            Sentence::Own(sentence) if self.adds_a_removed_thing() => {
                format!("{sentence}, and remove it again")
            }
            Sentence::Own(sentence) => sentence,
            Sentence::NewValue { owner } => {
                let Delta { before, after } = from_where_they_differ(self.shown(app));
                let opening = format!("Change {} of {owner}", self.property().unwrap_or_default());
                format!("{opening} from {} to {}", value_text(&before), value_text(&after))
            }
        }
    }

    fn sentence(&self, app: &App) -> Sentence {
        match self {
            Self::AppCreated(settings) => {
                Sentence::Own(format!("Create the app {}", quoted(&settings.name)))
            }
            Self::App(change) => app_sentence(change),
            Self::FieldAdded(field) => {
                let Field { kind, id, key, title, .. } = field.as_ref();
                Sentence::Own(format!("Add {kind} field {id} ({key}), {}", quoted(title)))
            }
            Self::Field(key, change) => field_sentence(app, *key, change),
            Self::OptionAdded(key, option) => {
                Sentence::Own(format!("Add {} to {}", option_name(option), field_name(app, *key)))
            }
            Self::Option(key, id, change) => option_sentence(app, *key, *id, change),
            Self::ScaleAdded(scale) => {
                Sentence::Own(format!("Add scale {}, {}", scale.id, quoted(&scale.name)))
            }
            Self::Scale(key, change) => scale_sentence(app, *key, change),
            Self::RuleAdded(rule) => Sentence::Own(format!("Add {}", rule_name(app, rule.key))),
            Self::Rule(key, RuleChange::Removed(mark)) => {
                Sentence::Own(format!("{} {}", removal_verb(mark), rule_name(app, *key)))
            }
            Self::Rule(key, RuleChange::When(_) | RuleChange::Message(_)) => {
                let id = app.scoring.rule(*key).map_or("", |rule| rule.id.as_str());
                Sentence::NewValue { owner: format!("rule {id}") }
            }
            Self::EndingAdded(ending) => {
                Sentence::Own(format!("Add ending {}", ending.describe(app)))
            }
            Self::Ending(key, change) => ending_sentence(app, *key, change),
            Self::ImportAdded(import) => {
                Sentence::Own(format!("Import {}", counted(import.responses, "response")))
            }
            Self::Import(import, ImportChange::Removed(mark)) => {
                let responses = counted(import.responses, "response");
                Sentence::Own(format!("{} the import of {responses}", removal_verb(mark)))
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

fn app_sentence(change: &AppChange) -> Sentence {
    let own = |sentence: &str| Sentence::Own(sentence.to_owned());
    match change {
        AppChange::Access(Delta { before, after }) => Sentence::Own(format!(
            "Change who may answer from {} to {}",
            before.audience(),
            after.audience()
        )),
        AppChange::Password(Delta { before: None, .. }) => own("Set a password"),
        AppChange::Password(Delta { after: None, .. }) => own("Remove the password"),
        AppChange::Password(_) => own("Replace the password"),
        AppChange::Once(Delta { after: true, .. }) => own("Take one response a browser"),
        AppChange::Once(_) => own("Take any number of responses a browser"),
        AppChange::Anonymous(Delta { after: true, .. }) => own("Make the form anonymous"),
        AppChange::Anonymous(_) => own("End the form's anonymity"),
        AppChange::Closes(Delta { after: Some(deadline), .. }) => {
            Sentence::Own(format!("Close the form at {}", deadline.moment))
        }
        AppChange::Closes(_) => own("Remove the closing time"),
        AppChange::Removed(Delta { after: Some(_), .. }) => own("Move the app to the trash"),
        AppChange::Removed(_) => own("Restore the app from the trash"),
        AppChange::CrossSite(Delta { after: true, .. }) => own("Let other sites post responses"),
        AppChange::CrossSite(_) => own("Stop other sites from posting responses"),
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
        | AppChange::ShowsResults(_) => Sentence::NewValue { owner: "the app".into() },
    }
}

fn field_sentence(app: &App, key: FieldKey, change: &FieldChange) -> Sentence {
    let field = field_name(app, key);
    match change {
        FieldChange::Removed(mark) => {
            let title = app.field(key).map_or("", |field| &field.title);
            Sentence::Own(format!("{} {field}, {}", removal_verb(mark), quoted(title)))
        }
        FieldChange::Rank(rank) => Sentence::Own(format!("Move {field} {}", rank.direction())),
        FieldChange::OptionOrder(_) => Sentence::Own(format!("Reorder the options of {field}")),
        FieldChange::Title(_)
        | FieldChange::Name(_)
        | FieldChange::Help(_)
        | FieldChange::Placeholder(_)
        | FieldChange::Explanation(_)
        | FieldChange::Id(_)
        | FieldChange::Kind(_)
        | FieldChange::Required(_)
        | FieldChange::Min(_)
        | FieldChange::Max(_)
        | FieldChange::MinLabel(_)
        | FieldChange::MaxLabel(_)
        | FieldChange::Unique(_)
        | FieldChange::ShowIf(_)
        | FieldChange::Right(_)
        | FieldChange::Shuffle(_)
        | FieldChange::Accept(_)
        | FieldChange::MaxSize(_)
        | FieldChange::Points(_) => Sentence::NewValue { owner: field },
    }
}

fn option_sentence(app: &App, key: FieldKey, id: OptionId, change: &OptionChange) -> Sentence {
    let field = field_name(app, key);
    let choice = app.field(key).ok().and_then(|field| field.option(id));
    let option = match choice {
        Some(option) => format!("{} of {field}", option_name(option)),
        None => format!("option {id} of {field}"),
    };
    match change {
        OptionChange::Removed(mark) => Sentence::Own(format!("{} {option}", removal_verb(mark))),
        OptionChange::Label(_) => {
            let noun = if choice.is_some_and(|it| it.is_row) { "a row" } else { "an option" };
            Sentence::NewValue { owner: format!("{noun} of {field}") }
        }
        OptionChange::Score(_) | OptionChange::Seats(_) | OptionChange::Other(_) => {
            Sentence::NewValue { owner: option }
        }
    }
}

fn scale_sentence(app: &App, key: ScaleKey, change: &ScaleChange) -> Sentence {
    let scale = format!("scale {}", app.scoring.scale(key).map_or("", |scale| scale.id.as_str()));
    match change {
        ScaleChange::Removed(mark) => Sentence::Own(format!("{} {scale}", removal_verb(mark))),
        ScaleChange::Name(_)
        | ScaleChange::Description(_)
        | ScaleChange::Items(_)
        | ScaleChange::Bands(_)
        | ScaleChange::Id(_)
        | ScaleChange::Formula(_)
        | ScaleChange::Direction(_)
        | ScaleChange::MinAnswered(_)
        | ScaleChange::Prorate(_) => Sentence::NewValue { owner: scale },
    }
}

fn ending_sentence(app: &App, key: EndingKey, change: &EndingChange) -> Sentence {
    let ending = format!("ending {}", app.endings.get(key.index()).map_or("", |it| it.id.as_str()));
    match change {
        EndingChange::Removed(mark) => Sentence::Own(format!("{} {ending}", removal_verb(mark))),
        EndingChange::Rank(rank) => Sentence::Own(format!("Move {ending} {}", rank.direction())),
        EndingChange::When(_)
        | EndingChange::Message(_)
        | EndingChange::Redirect(_)
        | EndingChange::Early(_)
        | EndingChange::Discard(_) => Sentence::NewValue { owner: ending },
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
