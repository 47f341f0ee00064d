//! The flags that set a field's options and rows.

use formgate_base::{Error, Result, command, flag, flags, quoted, text};
use formgate_gate::line::quote;
use formgate_model::wording::pages::OTHER;
use formgate_model::{
    Bound, Bounds, Feature, Field, Language, MAX_OPTIONS, NewOption, Party, Tally,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::options::{Options, Rows};

#[derive(Default, PartialEq, Deserialize, JsonSchema)]
pub(super) struct Choices {
    /// All the options, in order. On a command line: "Never:0,Often:2", where :number is a score
    options: Option<Options>,
    /// One option's label, taken literally. Repeat it in place of --options
    option: Option<Vec<String>>,
    /// A matrix's statements, in order. Conditions and scales call them ID.1, ID.2 and so on
    rows: Option<Rows>,
    /// One row, taken literally. Repeat it in place of --rows
    row: Option<Vec<String>>,
    /// Whether there is an "Other" option with a box to type in
    other: Option<bool>,
    /// How many responses may choose each option; 0 is no limit
    seats: Option<u32>,
}

impl Choices {
    /// `has_range` is whether `--min` or `--max` came too.
    pub fn apply(
        &self,
        field: &mut Field,
        has_range: bool,
        language: Language,
        by: Party,
    ) -> Result<()> {
        if let Some(rows) = list("row", self.rows.as_ref().map(|rows| &rows.0), &self.row)? {
            field.set_rows(&rows, by)?;
        }
        self.check_features(field)?;
        let listed = list("option", self.options.as_ref().map(|it| &it.list), &self.option)?;
        let is_scale = field.kind.bounds() == Some(Bounds::Points);
        let mut wanted = match listed {
            Some(_) if is_scale && has_range => {
                return Err(Error::invalid(text![
                    "A scale takes ",
                    flag("options"),
                    ", or ",
                    flags(&["min", "max"], "and"),
                    ", not both"
                ]));
            }
            Some(listed) => {
                if is_scale {
                    field.min = None;
                    field.max = None;
                }
                listed
            }
            None if is_scale && (has_range || field.options().is_empty()) => points(field)?,
            None => field.kind.fixed_options().unwrap_or_else(|| {
                let ordinary = field
                    .live_options()
                    .into_iter()
                    .filter(|it| !it.other || self.other != Some(false));
                ordinary.map(|it| NewOption { id: Some(it.id), ..NewOption::like(it) }).collect()
            }),
        };
        self.place_other(&mut wanted, field, language);
        let usual = usual_seats(field);
        for option in &mut wanted {
            let is_new = || option.id.is_none() && field.find_option(&option.label).is_none();
            option.seats = self.seats.or(option.seats).or(usual.filter(|_| is_new()));
        }
        field.set_options(&wanted, by)
    }

    /// What the reply should say of how `--options` was read.
    pub fn warning(&self) -> Option<String> {
        self.options.as_ref()?.warning.clone()
    }

    fn check_features(&self, field: &Field) -> Result<()> {
        for (is_used, feature, name) in [
            (self.other == Some(true), Feature::Other, "other"),
            (self.seats > Some(0), Feature::Seats, "seats"),
        ] {
            if is_used && !field.kind.takes(feature) {
                let Field { id, kind, .. } = field;
                return Err(Error::invalid(text![
                    "Field {id}: the type {kind} takes no ",
                    flag(name)
                ]));
            }
        }
        Ok(())
    }

    /// "Other" has a flag of its own, so a list that leaves it out does not remove it.
    fn place_other(&self, wanted: &mut Vec<NewOption>, field: &Field, language: Language) {
        let current = field.other();
        let word = language.say(OTHER);
        let is_current = |new: &NewOption| {
            current.is_some_and(|it| new.id.map_or(new.label.trim() == it.label, |id| id == it.id))
        };
        let has_the_word = |new: &NewOption| {
            ["other", &word.to_lowercase()].contains(&&*new.label.trim().to_lowercase())
        };
        let place = |test: &dyn Fn(&NewOption) -> bool| wanted.iter().position(test);
        let listed = place(&|it| it.other == Some(true)).or(place(&is_current));
        if self.other == Some(false) {
            wanted.iter_mut().for_each(|option| option.other = Some(false));
            return;
        }
        let must_keep = current.is_some() && listed.is_none();
        if self.other != Some(true) && !must_keep {
            return;
        }
        match listed.or(place(&has_the_word)) {
            Some(at) => wanted[at].other = Some(true),
            None => {
                let label = current.map_or(&word, |it| &it.label);
                wanted.push(NewOption { other: Some(true), ..NewOption::labelled(label) });
            }
        }
    }

    /// Dropping a chosen option while adding another is usually a typo being fixed the wrong way,
    /// which would split one count into two.
    pub fn refuse_disguised_rename(&self, old: &Field, new: &Field, tally: &Tally) -> Result<()> {
        let is_live_in = |field: &Field, id| field.option(id).is_some_and(|it| it.is_live());
        let chosen = |id| tally.field(old.key).chosen(id);
        for (noun, verb, is_listed, before, after) in [
            (
                "option",
                "chose",
                self.options.is_some() || self.option.is_some(),
                old.live_options(),
                new.live_options(),
            ),
            (
                "row",
                "answered",
                self.rows.is_some() || self.row.is_some(),
                old.live_rows(),
                new.live_rows(),
            ),
        ] {
            let dropped = before
                .iter()
                .enumerate()
                .find(|(_, it)| chosen(it.id) > 0 && !is_live_in(new, it.id));
            let added = after.iter().find(|it| !is_live_in(old, it.id));
            let (true, Some((at, dropped)), Some(added)) = (is_listed, dropped, added) else {
                continue;
            };
            let problem = format!(
                "This drops the {noun} {}, which {} {verb}, and adds {}",
                quoted(&dropped.label),
                chosen(dropped.id),
                quoted(&added.label),
            );
            let (id, label) = (&old.id, quote(&added.label));
            let rename = text![
                flag("id"),
                " {id} ",
                flag("property"),
                " {noun}s.{at}.label ",
                flag("value"),
                " {label}"
            ];
            return Err(Error::conflict(problem).on(&format!("{noun}s")).hint(text![
                "To rename it and keep its answers, use ",
                command("field set-property"),
                " with ",
                rename,
                ". To really replace it, add ",
                flag("replace-options")
            ]));
        }
        Ok(())
    }
}

/// The seats that every option has, which a new one then gets too.
fn usual_seats(field: &Field) -> Option<u32> {
    let mut seats = field.live_options().into_iter().map(|option| option.seats);
    seats.next()?.filter(|first| seats.all(|it| it == Some(*first)))
}

/// A list comes whole, or one label at a time.
fn list(
    noun: &str,
    whole: Option<&Result<Vec<NewOption>>>,
    labels: &Option<Vec<String>>,
) -> Result<Option<Vec<NewOption>>> {
    let plural = format!("{noun}s");
    match (whole, labels) {
        (Some(_), Some(_)) => {
            Err(Error::invalid(text!["Give ", flag(&plural), " or ", flag(noun), ", not both"]))
        }
        (Some(whole), None) => whole.clone().map(Some).map_err(|error| error.in_flag(&plural)),
        (None, Some(labels)) => Ok(Some(labels.iter().map(|it| NewOption::labelled(it)).collect())),
        (None, None) => Ok(None),
    }
}

/// Sets a scale's two ends, 1 and 5 by default, and returns the points from one to the other.
fn points(field: &mut Field) -> Result<Vec<NewOption>> {
    let point =
        |bound| if let Some(Bound::Number(it)) = bound { Some(it.get() as i32) } else { None };
    let min = point(field.min).unwrap_or(1);
    let max = point(field.max).unwrap_or(5);
    if min >= max || max.abs_diff(min) as usize >= MAX_OPTIONS {
        let range = text![flag("min"), " {min} to ", flag("max"), " {max}"];
        let problem = text![range, " is not a scale of 2 to {MAX_OPTIONS} points"];
        return Err(field.name_in(Error::invalid(problem)));
    }
    field.min = Some(Bound::Number(min.into()));
    field.max = Some(Bound::Number(max.into()));
    Ok((min..=max).map(NewOption::point).collect())
}
