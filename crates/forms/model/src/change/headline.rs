//! Changes as an owner reads them: in the words that are on the form and in the console, with no
//! keys and no names of flags.

use std::fmt::Display;

use serde_json::Value;

use super::words::{from_where_they_differ, option_name, removal_verb};
use super::{
    AppChange, Change, Delta, EndingChange, FieldChange, ImportChange, OptionChange, RuleChange,
    ScaleChange, Subject,
};
use crate::scoring::{Scale, Term};
use crate::{App, Bounds, Choice, Condition, Ending, Field, Kind, RuleKey, counted, quoted};

/// Several changes in a line, led by the one that an owner would most want to know of.
pub fn headline_of_all(changes: &[Change], before: Option<&App>, after: &App) -> String {
    let rank = |change: &&Change| match change.subject() {
        Subject::Import(_) => 0,
        Subject::App | Subject::Rule(_) if change.removes() => 1,
        Subject::App
        | Subject::Rule(_)
        | Subject::Field(_)
        | Subject::Scale(_)
        | Subject::Ending(_) => 2,
    };
    match changes.iter().min_by_key(rank).map(|main| main.headline_between(before, after)) {
        None => String::new(),
        Some(only) if changes.len() == 1 => only,
        Some(main) => format!("{main}, and {}", counted(changes.len() - 1, "more change")),
    }
}

impl Change {
    /// The change in a sentence. `app` is any version from the change onwards.
    pub fn headline(&self, app: &App) -> String {
        let Some(sentence) = self.headline_if_found(app) else { return self.describe(app) };
        if self.adds_a_removed_thing() { sentence + ", and remove it again" } else { sentence }
    }

    /// The same, but what is removed is named as it was `before`, so that rewording it in the same
    /// request does not disguise it.
    pub fn headline_between(&self, before: Option<&App>, after: &App) -> String {
        self.headline(before.filter(|_| self.removes()).unwrap_or(after))
    }

    /// [`Self::shown`] with titles and names in place of ids. `None` if that has no ids in it.
    pub fn shown_in_words(&self, app: &App) -> Option<Delta<Value>> {
        let added_with = |member: &str, words: Value| {
            let mut shown = self.shown(app);
            shown.after[member] = words;
            shown
        };
        Some(match self {
            Self::FieldAdded(field) => {
                added_with("showIf", field.show_if.as_ref()?.in_words(app).into())
            }
            Self::ScaleAdded(scale) => added_with("items", titles(&scale.items, app)),
            Self::Scale(_, ScaleChange::Items(terms)) => terms.map(|terms| titles(terms, app)),
            Self::RuleAdded(rule) => {
                added_with("scale", app.scoring.scale(rule.scale?)?.name.as_str().into())
            }
            Self::EndingAdded(ending) => {
                added_with("when", ending.when.as_ref()?.in_words(app).into())
            }
            Self::AppCreated(_)
            | Self::Ending(..)
            | Self::App(_)
            | Self::Field(..)
            | Self::OptionAdded(..)
            | Self::Option(..)
            | Self::Scale(..)
            | Self::Rule(..)
            | Self::ImportAdded(_)
            | Self::Import(..) => return None,
        })
    }

    fn headline_if_found(&self, app: &App) -> Option<String> {
        Some(match self {
            Self::AppCreated(settings) => format!("Create the form {}", quoted(&settings.name)),
            Self::App(change) => self.of_setting(change, app),
            Self::FieldAdded(field) if field.required => {
                format!("Add {}, required", field.in_words())
            }
            Self::FieldAdded(field) => format!("Add {}", field.in_words()),
            Self::Field(key, change) => self.of_field(app.field(*key).ok()?, change, app),
            Self::OptionAdded(key, option) => {
                format!("Add the {} to {}", option_name(option), app.field(*key).ok()?.in_words())
            }
            Self::Option(key, id, change) => {
                let field = app.field(*key).ok()?;
                of_option(field, field.option(*id)?, change)
            }
            Self::ScaleAdded(scale) => format!("Add the scale {}", quoted(&scale.name)),
            Self::Scale(key, change) => self.of_scale(app.scoring.scale(*key)?, change, app),
            Self::RuleAdded(rule) => format!("Add {}", rule_name(app, rule.key)?),
            Self::Rule(key, RuleChange::Removed(mark)) => {
                format!("{} {}", removal_verb(mark), rule_name(app, *key)?)
            }
            Self::Rule(_, RuleChange::When(Delta { before, after })) => {
                let [before, after] = [before, after].map(|it| it.in_words(app));
                format!("Flag a response if {after}, and no longer if {before}")
            }
            Self::Rule(key, RuleChange::Message(_)) => {
                self.new_text(&format!("the message of {}", rule_name(app, *key)?), app)
            }
            Self::EndingAdded(ending) => {
                format!("Add {}{}", ending.in_words(app), ending.effects())
            }
            Self::Ending(key, change) => self.of_ending(app.endings.get(key.index())?, change, app),
            Self::ImportAdded(_) | Self::Import(_, ImportChange::Removed(_)) => self.describe(app),
        })
    }

    fn of_setting(&self, change: &AppChange, app: &App) -> String {
        match change {
            AppChange::Name(name) => {
                format!("Rename the form from {} to {}", quoted(&name.before), quoted(&name.after))
            }
            AppChange::Description(_) => self.new_text("the description", app),
            AppChange::Thanks(_) => self.new_text("the thank-you message", app),
            AppChange::ClosedMessage(_) => self.new_text("the message when it is closed", app),
            AppChange::Theme(Delta { after: Some(colour), .. }) => {
                format!("Change the colour to {}", colour.in_words())
            }
            AppChange::Theme(_) => "Go back to the usual colour".into(),
            AppChange::Language(Delta { before, after }) => {
                format!("Change the language from {} to {}", before.name(), after.name())
            }
            AppChange::Opens(Delta { after: Some(at), .. }) => format!("Open the form at {at}"),
            AppChange::Opens(_) => "Remove the opening time".into(),
            AppChange::Cap(Delta { after: Some(cap), .. }) => {
                format!("Close the form after {}", counted(*cap, "response"))
            }
            AppChange::Cap(_) => "Take any number of responses".into(),
            AppChange::ShowsResults(Delta { after: true, .. }) => "Show people their scores".into(),
            AppChange::ShowsResults(_) => "Stop showing people their scores".into(),
            AppChange::Removed(Delta { after: Some(_), .. }) => "Move the form to the trash".into(),
            AppChange::Removed(_) => "Restore the form from the trash".into(),
            AppChange::Logo(Delta { after: Some(_), before: None }) => "Add a logo".into(),
            AppChange::Logo(Delta { after: Some(_), .. }) => "Change the logo".into(),
            AppChange::Logo(_) => "Remove the logo".into(),
            AppChange::SharedDevice(Delta { after: true, .. }) => {
                "Stop keeping unsent answers on people's devices".into()
            }
            AppChange::SharedDevice(_) => "Keep unsent answers on people's devices".into(),
            AppChange::OneSitting(Delta { after: true, .. }) => {
                "Stop letting people save and finish later".into()
            }
            AppChange::OneSitting(_) => "Let people save and finish later".into(),
            AppChange::MaxStorage(mib) => new_value("the MiB that the form's files may take", mib),
            AppChange::Access(_)
            | AppChange::Password(_)
            | AppChange::Once(_)
            | AppChange::Anonymous(_)
            | AppChange::Closes(_)
            | AppChange::CrossSite(_) => self.describe(app),
        }
    }

    fn of_field(&self, field: &Field, change: &FieldChange, app: &App) -> String {
        let name = field.in_words();
        let its = |what: &str| format!("{what} of {name}");
        let [lowest, highest] = field.kind.bounds().map_or(["Lowest", "Highest"], Bounds::labels);
        match change {
            FieldChange::Title(Delta { before, after }) if before.is_empty() => {
                format!("Add the heading {}", quoted(after))
            }
            FieldChange::Title(Delta { before, after }) if after.is_empty() => {
                format!("Remove the heading {}", quoted(before))
            }
            FieldChange::Title(_) => {
                let Delta { before, after } = self.texts(app);
                format!("Reword {} as {}", quoted(&before), quoted(&after))
            }
            FieldChange::Name(_) => self.new_text(&its("the short name"), app),
            FieldChange::Help(_) if field.kind.is_question() => {
                self.new_text(&its("the help text"), app)
            }
            FieldChange::Help(_) => self.new_text(&its("the words"), app),
            FieldChange::Placeholder(_) => self.new_text(&its("the placeholder"), app),
            FieldChange::MinLabel(_) => self.new_text(&its("the words for the low end"), app),
            FieldChange::MaxLabel(_) => self.new_text(&its("the words for the high end"), app),
            FieldChange::Explanation(_) => self.new_text(&its("the explanation"), app),
            FieldChange::Id(Delta { before, after }) => {
                format!("Change what exports call {name} from {before} to {after}")
            }
            FieldChange::Kind(Delta { before, after }) => {
                format!(
                    "Change {name} from {} to {}",
                    quoted(before.label()),
                    quoted(after.label())
                )
            }
            FieldChange::Rank(rank) => format!("Move {name} {}", rank.direction()),
            FieldChange::Required(Delta { after: true, .. }) => format!("Make {name} required"),
            FieldChange::Required(_) => format!("Make {name} optional"),
            FieldChange::Min(bound) => new_value(&its(&quoted(lowest)), bound),
            FieldChange::Max(bound) => new_value(&its(&quoted(highest)), bound),
            FieldChange::Unique(Delta { after: true, .. }) => {
                format!("Let no two people give the same answer to {name}")
            }
            FieldChange::Unique(_) => format!("Let people give the same answer to {name}"),
            FieldChange::ShowIf(Delta { after: Some(condition), .. }) => {
                format!("Show {name} only if {}", condition.in_words(app))
            }
            FieldChange::ShowIf(_) => format!("Show {name} to everyone"),
            FieldChange::Right(Delta { after, .. }) if after.is_empty() => {
                format!("Remove {}", its("the right answer"))
            }
            FieldChange::Right(Delta { after, .. }) => {
                let answers =
                    Field { right: after.clone(), ..field.clone() }.right_answers().join(", ");
                format!("Set {} to {}", its("the right answer"), quoted(&answers))
            }
            FieldChange::Points(points) => new_value(&its("the points"), points),
            FieldChange::Shuffle(Delta { after: true, .. }) => {
                format!("Show {} in a random order", its(field.kind.shuffled_parts()))
            }
            FieldChange::Shuffle(_) => {
                format!("Show {} in their own order", its(field.kind.shuffled_parts()))
            }
            FieldChange::Accept(Delta { after, .. }) if after.is_empty() => {
                format!("Take any kind of file for {name}")
            }
            FieldChange::Accept(Delta { after, .. }) => {
                format!("Take only {} files for {name}", after.join(", "))
            }
            FieldChange::MaxSize(mib) => {
                new_value(&format!("the MiB of the largest file for {name}"), mib)
            }
            FieldChange::OptionOrder(_) => format!("Reorder {}", its("the options")),
            FieldChange::Removed(mark) => format!("{} {name}", removal_verb(mark)),
        }
    }

    fn of_scale(&self, scale: &Scale, change: &ScaleChange, app: &App) -> String {
        let name = format!("the scale {}", quoted(&scale.name));
        match change {
            ScaleChange::Id(Delta { before, after }) => {
                format!("Change what exports call {name} from {before} to {after}")
            }
            ScaleChange::Name(Delta { before, after }) => {
                format!("Rename the scale {} to {}", quoted(before), quoted(after))
            }
            ScaleChange::Description(_) => {
                self.new_text(&format!("the description of {name}"), app)
            }
            ScaleChange::Formula(Delta { after, .. }) => {
                format!("Score {name} as {}", after.label().to_lowercase())
            }
            ScaleChange::Direction(Delta { after: Some(direction), .. }) => {
                format!("Tell people that {} on {name}", direction.label().to_lowercase())
            }
            ScaleChange::Direction(_) => format!("Stop saying which way is better on {name}"),
            ScaleChange::MinAnswered(fewest) => {
                new_value(&format!("the fewest answers for a score on {name}"), fewest)
            }
            ScaleChange::Prorate(Delta { after: true, .. }) => {
                format!("Make up for missing answers on {name}")
            }
            ScaleChange::Prorate(_) => format!("Stop making up for missing answers on {name}"),
            ScaleChange::Items(terms) => format!("On {name}, {}", changed_terms(terms, app)),
            ScaleChange::Bands(_) => format!("Change the bands of {name}"),
            ScaleChange::Removed(mark) => format!("{} {name}", removal_verb(mark)),
        }
    }

    fn of_ending(&self, ending: &Ending, change: &EndingChange, app: &App) -> String {
        let name = ending.in_words(app);
        match change {
            EndingChange::Rank(rank) => format!("Move {name} {}", rank.direction()),
            EndingChange::When(Delta { before, after }) => {
                let [before, after] = [before, after].map(|it| who_meets(it.as_ref(), app));
                format!(
                    "Give an ending to {after}, in place of {before}{}",
                    ending.effects().replace(", which", ". It")
                )
            }
            EndingChange::Message(_) => self.new_text(&format!("the message of {name}"), app),
            EndingChange::Redirect(Delta { after, .. }) if after.is_empty() => {
                format!("Stop sending people on from {name}")
            }
            EndingChange::Redirect(Delta { after, .. }) => {
                format!("From {name}, send people to {after}")
            }
            EndingChange::Early(Delta { after: true, .. }) => {
                format!("Skip the later pages at {name}")
            }
            EndingChange::Early(_) => format!("Stop skipping the later pages at {name}"),
            EndingChange::Discard(Delta { after: true, .. }) => format!("Store nothing at {name}"),
            EndingChange::Discard(_) => format!("Store responses at {name}"),
            EndingChange::Removed(mark) => {
                format!("{} {name}{}", removal_verb(mark), ending.effects())
            }
        }
    }

    fn new_text(&self, what: &str, app: &App) -> String {
        match self.texts(app) {
            Delta { after, .. } if after.is_empty() => format!("Remove {what}"),
            Delta { after, .. } => format!("Change {what} to {}", quoted(&after)),
        }
    }

    fn texts(&self, app: &App) -> Delta<String> {
        from_where_they_differ(self.shown(app)).map(|it| it.as_str().unwrap_or_default().to_owned())
    }
}

impl Ending {
    fn in_words(&self, app: &App) -> String {
        format!("the ending for {}", self.audience(app))
    }

    /// Whom it is for, within a sentence: "those where …", or "everyone else".
    pub fn audience(&self, app: &App) -> String {
        who_meets(self.when.as_ref(), app)
    }
}

fn who_meets(condition: Option<&Condition>, app: &App) -> String {
    condition.map_or("everyone else".into(), |it| format!("those where {}", it.in_words(app)))
}

impl Field {
    /// What a sentence for an owner calls it.
    pub fn in_words(&self) -> String {
        let words = if self.title.is_empty() { &self.help } else { &self.title };
        let noun = if self.kind.is_question() {
            "question"
        } else if self.kind == Kind::Page {
            "page break"
        } else {
            "text"
        };
        if words.is_empty() { format!("a {noun}") } else { format!("the {noun} {}", quoted(words)) }
    }
}

impl Term {
    pub fn in_words(&self, app: &App) -> String {
        format!("{}{}", self.item.title(app), if self.reversed { " (reversed)" } else { "" })
    }
}

fn of_option(field: &Field, option: &Choice, change: &OptionChange) -> String {
    let question = field.in_words();
    let name = format!("the {} of {question}", option_name(option));
    match change {
        OptionChange::Label(Delta { before, after }) => {
            format!("In {question}, reword {} as {}", quoted(before), quoted(after))
        }
        OptionChange::Score(score) => new_value(&format!("the score for {name}"), score),
        OptionChange::Seats(seats) => new_value(&format!("the places in {name}"), seats),
        OptionChange::Other(Delta { after: true, .. }) => format!("Give {name} a box to type in"),
        OptionChange::Other(_) => format!("Remove the box to type in from {name}"),
        OptionChange::Removed(mark) => format!("{} {name}", removal_verb(mark)),
    }
}

fn new_value<T: Display>(what: &str, value: &Delta<Option<T>>) -> String {
    match (&value.before, &value.after) {
        (Some(before), Some(after)) => format!("Change {what} from {before} to {after}"),
        (None, Some(after)) => format!("Set {what} to {after}"),
        (_, None) => format!("Clear {what}"),
    }
}

fn rule_name(app: &App, key: RuleKey) -> Option<String> {
    Some(format!("the rule that flags a response if {}", app.scoring.rule(key)?.when.in_words(app)))
}

fn titles(terms: &[Term], app: &App) -> Value {
    Vec::from_iter(terms.iter().map(|term| term.in_words(app))).join(" · ").into()
}

fn changed_terms(Delta { before, after }: &Delta<Vec<Term>>, app: &App) -> String {
    const SHOWN: usize = 3;
    let title = |term: &Term| quoted(term.item.title(app));
    let counted_anew = after.iter().filter(|term| !before.contains(term)).map(|term| {
        let was_counted = before.iter().any(|old| old.item == term.item);
        match (term.reversed, was_counted) {
            (true, _) => format!("count {} in reverse", title(term)),
            (false, true) => format!("stop reversing {}", title(term)),
            (false, false) => format!("count {}", title(term)),
        }
    });
    let dropped = before.iter().filter(|old| after.iter().all(|term| term.item != old.item));
    let dropped = dropped.map(|term| format!("stop counting {}", title(term)));
    let mut phrases = Vec::from_iter(counted_anew.chain(dropped));
    if phrases.len() > SHOWN {
        let more = phrases.split_off(SHOWN).len();
        phrases.push(format!("and {more} more"));
    }
    if phrases.is_empty() { "reorder the questions".into() } else { phrases.join(", ") }
}
