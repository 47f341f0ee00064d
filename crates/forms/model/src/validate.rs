//! The one check that every new version of an app passes, whatever produced it.

use std::collections::HashMap;

use formgate_base::{Text, either, flag, flags, on_screen, text, values};

use crate::file::{MAX_FILES, MAX_MIB_A_FILE};
use crate::options::list_flag;
use crate::{Access, App, Bounds, Error, Feature, Field, Kind, Result, Settings, quoted};

pub const MAX_FIELDS: usize = 1_000;
pub const MAX_OPTIONS: usize = 1_000;
/// Limits a matrix's rows times its options, since a page draws a control for each pair.
pub const MAX_CELLS: usize = 2_000;
/// A page offers every place for each option of a ranking.
pub const MAX_RANKED: usize = 30;
/// The most characters in an app's name.
const MAX_NAME: usize = 200;
/// The most characters in a title or a label.
pub const MAX_LINE: usize = 1_000;
/// The highest `min` for a number of characters or ticks.
const MAX_SHORTEST_ANSWER: usize = 2_000;
/// The most characters in a description or a message.
pub const MAX_TEXT: usize = 10_000;

impl App {
    /// Checks this version. Fields that it shares with `earlier` were checked then.
    pub fn validate(&self, earlier: Option<&Self>) -> Result<()> {
        check_settings(&self.settings)?;
        for field in self.fields_touched_since(earlier) {
            field.validate()?;
        }
        self.check_field_list(earlier)?;
        self.check_logic(earlier)?;
        for field in self.live_fields_by_key() {
            self.check_condition(field, earlier)?;
        }
        self.check_scoring(earlier)?;
        self.check_anonymity()?;
        self.check_endings(earlier)
    }

    /// Checks that the live fields have distinct ids, and are neither too many nor too few.
    fn check_field_list(&self, earlier: Option<&Self>) -> Result<()> {
        let mut live = HashMap::new();
        for field in self.live_fields_by_key() {
            if let Some(first) = live.insert(&field.id, field) {
                // The error names whichever of the two had the id before this edit.
                let earlier_holder = earlier.and_then(|app| app.find(field.id.as_str()));
                let had_the_id = earlier_holder.is_some_and(|holder| holder.key == field.key);
                let holder = if had_the_id { field } else { first };
                return Err(holder.id_is_taken());
            }
        }
        if live.len() > MAX_FIELDS {
            return Err(Error::invalid(format!("An app has at most {MAX_FIELDS} live fields")));
        }
        let has_question =
            live.values().any(|field| field.kind.is_question() && field.kind != Kind::Hidden);
        if !has_question && self.settings.access != Access::No {
            return Err(Error::conflict("A published form is never empty").hint(either(
                format!("give app {} a field, or unpublish it first", self.id),
                "add another question first, or unpublish it under Share",
            )));
        }
        Ok(())
    }

    /// Checks that a field's condition refers only to live fields that come before it.
    fn check_condition(&self, field: &Field, earlier: Option<&Self>) -> Result<()> {
        let Some(condition) = &field.show_if else { return Ok(()) };
        let old = earlier.and_then(|app| app.field(field.key).ok());
        let depends_on = |what: Text| {
            text![
                "The ",
                either(flag("show-if"), "condition"),
                " of ",
                field.described(),
                " depends on ",
                what
            ]
        };

        let (problem, other_cause) = if let Some(missing) = condition.missing_reference(self) {
            let is_being_restored = old.is_some_and(|old| !old.is_live());
            if is_being_restored {
                return Err(Error::conflict(depends_on(missing)).hint("restore that first"));
            }
            (text![depends_on(missing), ", which this would take away"], None)
        } else {
            let mut items = condition.items(self).into_iter();
            let later =
                items.find(|item| self.field(item.field).is_ok_and(|it| !it.comes_before(field)));
            let Some(later) = later else { return Ok(()) };
            (text![depends_on(later.describe(self)), ", which must come before it"], Some("pos"))
        };
        if old.is_some_and(|old| old.show_if == field.show_if) {
            // The condition is as it was, so the edit to something else is at fault.
            let conflict = Error::conflict(problem).hint("Change that condition first");
            return Err(Error { property: other_cause.map(str::to_owned), ..conflict });
        }
        Err(Error::invalid(problem).hint(on_screen("Move one of them, or change the condition")))
    }
}

fn check_settings(settings: &Settings) -> Result<()> {
    // Every member is named, so that a new one does not compile until its check is decided here.
    let Settings {
        name,
        description,
        theme: _,
        language: _,
        access,
        password,
        once: _,
        opens,
        closes,
        cap: _,
        thanks,
        closed_message,
        shows_results: _,
        cross_site: _,
        logo,
        shared_device: _,
        one_sitting: _,
        max_storage: _,
        anonymous: _,
        removed: _,
    } = settings;
    check_not_blank("name", name)?;
    check_length(flag("name"), name, MAX_NAME)?;
    check_length(flag("description"), description, MAX_TEXT)?;
    check_length(flag("thanks"), thanks, MAX_TEXT)?;
    check_length(flag("closed-message"), closed_message, MAX_TEXT)?;
    check_length(flag("logo-alt"), logo.as_ref().map_or("", |logo| &logo.alt), MAX_LINE)?;
    if let (Some(opens), Some(closes)) = (opens, closes)
        && closes.moment.at <= opens.at
    {
        let closes = &closes.moment;
        let problem = format!("The form would close at {closes}, and only open at {opens}");
        return Err(Error::invalid(problem).on("closes-at"));
    }
    if *access == Access::Secret && password.is_none() {
        let problem = text![flag("form-type"), values(" secret"), " needs a ", flag("password")];
        return Err(Error::invalid(problem).on("password"));
    }
    Ok(())
}

impl Field {
    /// The checks that need nothing of its app.
    pub fn validate(&self) -> Result<()> {
        let in_field = |error| self.name_in(error);
        check_text_lengths(self).map_err(in_field)?;
        if !self.is_live() {
            return Ok(());
        }
        let options = self.live_options().len();
        if options > MAX_OPTIONS {
            return Err(self.too_many_options(options, false));
        }
        self.check_labels()?;
        check_features(self).map_err(in_field)?;
        check_quiz(self).map_err(in_field)?;
        check_is_complete(self).map_err(in_field)?;
        check_bounds(self).map_err(in_field)
    }
}

fn check_text_lengths(field: &Field) -> Result<()> {
    for (name, text, most) in [
        ("title", &field.title, MAX_LINE),
        ("name", &field.name, MAX_LINE),
        ("placeholder", &field.placeholder, MAX_LINE),
        ("min-label", &field.min_label, MAX_LINE),
        ("max-label", &field.max_label, MAX_LINE),
        ("content", &field.help, MAX_TEXT),
        ("explanation", &field.explanation, MAX_TEXT),
    ] {
        check_length(flag(name), text, most)?;
    }
    for option in field.options() {
        check_length("an option's label", &option.label, MAX_LINE)
            .map_err(|error| error.on(list_flag(option.is_row)))?;
    }
    Ok(())
}

/// Refuses what the field's type would ignore, so that no setting is silently without effect.
fn check_features(field: &Field) -> Result<()> {
    let kind = field.kind;
    let takes_no = |flags: Text| Error::invalid(text!["the type {kind} takes no ", flags]);
    for (feature, names, _) in Feature::FLAGS {
        if !kind.takes(feature) && uses(field, feature) {
            let error = takes_no(flags(names, "or"));
            let is_only_max_label = feature == Feature::EndLabels && field.min_label.is_empty();
            return Err(if is_only_max_label { error.on("max-label") } else { error });
        }
    }
    if field.required && !kind.is_question() {
        return Err(takes_no(flag("required")));
    }
    if field.show_if.is_some() && kind == Kind::Hidden {
        return Err(takes_no(flag("show-if")));
    }
    if field.has_scores() && kind == Kind::Ranking {
        return Err(Error::invalid("a ranking's options take no scores").on("options"));
    }
    if field.live_options().iter().filter(|option| option.other).count() > 1 {
        return Err(Error::invalid("only one option can be \"other\"").on("options"));
    }
    let rows = field.live_rows();
    if rows.iter().any(|row| row.other || row.score.is_some() || row.seats.is_some()) {
        return Err(Error::invalid(text![flag("rows"), " have only labels"])
            .hint(text!["scores go on ", flag("options")]));
    }
    Ok(())
}

fn uses(field: &Field, feature: Feature) -> bool {
    match feature {
        Feature::Options => !field.has_the_options_of(field.kind),
        Feature::Placeholder => !field.placeholder.is_empty(),
        Feature::Unique => field.unique,
        Feature::RightAnswer => field.is_quiz(),
        Feature::Rows => !field.live_rows().is_empty(),
        Feature::Other => field.live_options().iter().any(|option| option.other),
        Feature::Seats => field.live_options().iter().any(|option| option.seats.is_some()),
        Feature::EndLabels => !field.min_label.is_empty() || !field.max_label.is_empty(),
        Feature::Shuffle => field.shuffle,
        Feature::Files => !field.accept.is_empty() || field.max_size.is_some(),
    }
}

fn check_quiz(field: &Field) -> Result<()> {
    let right_ids = field.right.iter().flat_map(|answer| answer.chosen());
    let mut right_options = right_ids.filter_map(|&id| field.option(id));
    if let Some(removed) = right_options.find(|option| !option.is_live()) {
        let label = quoted(&removed.label);
        let problem = text!["its ", flag("answer"), " is {label}, which this would remove"];
        return Err(Error::invalid(problem).hint(on_screen("Change that too")));
    }
    if !field.is_quiz() && (field.points.is_some() || !field.explanation.is_empty()) {
        let problem = text![
            flag("score"),
            " and ",
            flag("explanation"),
            " are for a quiz question, which has ",
            either("an ", "a "),
            flag("answer")
        ];
        let at_fault = if field.points.is_some() { "score" } else { "explanation" };
        return Err(Error::invalid(problem)
            .hint(on_screen("Give one, or empty those boxes"))
            .on(at_fault));
    }
    if field.points.is_some_and(|points| points.get() < 0.0) {
        return Err(Error::invalid(text![flag("score"), " is 0 or more"]));
    }
    Ok(())
}

/// Checks that the field has what its type needs in order to be shown.
fn check_is_complete(field: &Field) -> Result<()> {
    let kind = field.kind;
    let needs = |name: &str| {
        let subject = either(format!("the type {kind}"), "it");
        Err(Error::invalid(text![subject, " needs ", flag(name)]))
    };
    let options = field.live_options().len();
    let rows = field.live_rows().len();
    if kind.is_question() {
        check_not_blank("title", &field.title)?;
    }
    if kind.has_options() && options == 0 {
        return needs("options");
    }
    if kind.takes(Feature::Rows) && rows == 0 {
        return needs("rows");
    }
    if rows * options > MAX_CELLS {
        return Err(Error::invalid(format!("a matrix has at most {MAX_CELLS} cells")).on("rows"));
    }
    if kind == Kind::Ranking && !(2..=MAX_RANKED).contains(&options) {
        return Err(
            Error::invalid(format!("a ranking has 2 to {MAX_RANKED} options")).on("options")
        );
    }
    if field.max_size.is_some_and(|mib| !(1..=MAX_MIB_A_FILE).contains(&mib)) {
        return Err(Error::invalid(text![flag("max-size"), " is from 1 to {MAX_MIB_A_FILE} MiB"]));
    }
    if kind == Kind::Text && field.title.is_empty() && field.help.trim().is_empty() {
        return needs("content");
    }
    Ok(())
}

/// Refuses bounds that no answer can meet, since they would close a form without saying so.
fn check_bounds(field: &Field) -> Result<()> {
    let kind = field.kind;
    let Some(bounds) = kind.bounds() else {
        if field.min.is_none() && field.max.is_none() {
            return Ok(());
        }
        let problem = text!["the type {kind} takes no ", flag("min"), " or ", flag("max")];
        let at_fault = if field.min.is_some() { "min" } else { "max" };
        return Err(Error::invalid(problem).on(at_fault));
    };
    if let (Some(min), Some(max)) = (field.min, field.max)
        && min > max
    {
        return Err(Error::invalid(text![flag("min"), " {min} is above ", flag("max"), " {max}"]));
    }
    match bounds {
        Bounds::Ticks | Bounds::Places => {
            if let Some(min) = field.min
                && min.count() > field.live_options().len()
            {
                let noun = if bounds == Bounds::Ticks { "ticks" } else { "places" };
                let problem = text![flag("min"), " {min} is more {noun} than there are options"];
                return Err(Error::invalid(problem));
            }
            check_count_bounds(field)
        }
        Bounds::Files if field.max_files() > MAX_FILES => {
            Err(Error::invalid(format!("a field takes at most {MAX_FILES} files")).on("max"))
        }
        Bounds::Characters | Bounds::Files => check_count_bounds(field),
        Bounds::Value | Bounds::Date | Bounds::Time | Bounds::Points => Ok(()),
    }
}

/// Checks the bounds on a number of characters, ticks, places or files.
fn check_count_bounds(field: &Field) -> Result<()> {
    if field.max.is_some_and(|max| max.count() == 0) {
        return Err(Error::invalid(text![flag("max"), " 0 leaves no way to answer"]));
    }
    if field.min.is_some_and(|min| min.count() > MAX_SHORTEST_ANSWER) {
        return Err(Error::invalid(text![flag("min"), " is at most {MAX_SHORTEST_ANSWER}"]));
    }
    Ok(())
}

/// Checks that `value` has at most `most` characters. `subject` is what the error calls it.
pub fn check_length(subject: impl Into<Text>, value: &str, most: usize) -> Result<()> {
    let length = value.chars().count();
    if length > most {
        return Err(Error::invalid(text![subject, " takes {most} characters, not {length}"]));
    }
    Ok(())
}

pub fn check_not_blank(flag_name: &str, value: &str) -> Result<()> {
    if value.trim().is_empty() {
        return Err(Error::invalid(text![flag(flag_name), " cannot be blank"]));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{app_with, labels};
    use crate::{Bound, Party};

    fn error_after(edit: fn(&mut Field)) -> (String, Option<String>) {
        let mut app = app_with(1);
        let key = app.fields()[0].key;
        edit(app.field_mut(key).unwrap());
        let error = app.validate(None).unwrap_err();
        (error.to_string(), error.property)
    }

    #[test]
    fn an_error_names_the_argument_that_is_at_fault() {
        assert_eq!(
            error_after(|field| field.max_label = "High".into()),
            (
                "Field q0: the type radio takes no --min-label or --max-label".into(),
                Some("maxLabel".into())
            )
        );
        assert_eq!(
            error_after(|field| field.max = Some(Bound::Number(3.into()))),
            ("Field q0: the type radio takes no --min or --max".into(), Some("max".into()))
        );
    }

    #[test]
    fn a_label_that_looks_like_a_flag_is_not_taken_for_one() {
        assert_eq!(
            error_after(|field| field.set_options(&labels(&["--min"; 2]), Party::Token).unwrap()),
            ("Field q0: two options are \"--min\"".into(), Some("options".into()))
        );
    }
}
