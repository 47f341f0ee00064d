//! What was typed into the editor of options and rows, as a command's arguments.

use formgate_base::{Error, Result, flag, text};
use formgate_guard_web::console::Visit;
use formgate_model::{Choice, Feature, Field, Kind, OptionId};
use serde::Serialize;
use serde_json::{Value, json};

use super::open::Open;
use super::option_editor::{OWN_SCORES, input_name, shown_numbering, shown_places};

/// One entry of the `options` argument. A score is sent as it was typed, so that the command says what is
/// wrong with it.
#[derive(PartialEq, Serialize)]
pub struct OptionArg {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<OptionId>,
    pub label: String,
    pub score: Option<String>,
    /// 0 lifts a limit.
    pub seats: Option<u32>,
}

impl OptionArg {
    /// A rating's options, as boxes that nobody has edited give them.
    pub fn all_of(field: &Field) -> Vec<Self> {
        let arg = |option: &Choice| Self {
            id: Some(option.id),
            label: option.label.clone(),
            score: option.score.map(|score| score.to_string()),
            seats: None,
        };
        field.live_options().into_iter().map(arg).collect()
    }
}

/// The rows that are ticked, and then the new ones.
pub fn rows(visit: &Visit, open: Open<'_>) -> Result<Vec<Value>> {
    let all = open.field.map(Field::ordered_rows).unwrap_or_default();
    let kept = in_order(visit, all)?.into_iter().filter(|row| is_ticked(visit, row));
    let kept = kept.map(|row| json!({ "id": kept_id(row, open), "label": label(visit, row) }));
    Ok(kept.chain(pasted(visit, "new_rows").map(Value::from)).collect())
}

/// The options that are ticked, and then the new ones, which go before a closing "Other".
///
/// The two boxes under the list set the score and the places of every option but "Other". An option's own
/// box outranks them, if it was edited. A page that the first release drew may still be open, and has two boxes
/// that are only for new options: `new_scores` and `new_places`.
pub fn options(visit: &Visit, open: Open<'_>) -> Result<Vec<OptionArg>> {
    let kept = kept_options(visit, open)?;
    let added_at = kept.len() - usize::from(kept.last().is_some_and(|option| option.other));
    let mut listed =
        Vec::from_iter(kept.into_iter().map(|option| (Some(option), label(visit, option))));
    listed.splice(
        added_at..added_at,
        pasted(visit, "new_options").map(|label| (None, label.to_owned())),
    );

    let numbering = visit.posted.get("all_scores").filter(|it| *it != OWN_SCORES);
    let renumbers = numbering.is_some_and(|it| it != open.field.map_or("", shown_numbering));
    let mut next_score =
        numbering.or(visit.given("new_scores")).and_then(|first| first.parse::<i64>().ok());
    let places = if open.kind.takes(Feature::Seats) {
        visit.limit("all_places")?.or(visit.limit("new_places")?)
    } else {
        None
    };
    let sets_places =
        visit.posted.get("all_places").is_some() && places != open.field.and_then(shown_places);

    let mut options = Vec::new();
    for (stored, label) in listed {
        let is_other = stored.is_some_and(|option| option.other);
        let stored_score = stored.and_then(|option| option.score).map(|score| score.to_string());
        let by_order = next_score.map(|score| score.to_string());
        let score = match stored.and_then(|it| edited(visit, it, "score", it.score)) {
            Some(typed) => Some(typed.to_owned()).filter(|typed| !typed.is_empty()),
            None if stored.is_none() || renumbers && !is_other => by_order,
            None => stored_score,
        };
        if !is_other {
            // A new option goes on from the score before it.
            let own = score.as_ref().and_then(|it| it.parse::<i64>().ok()).filter(|_| !renumbers);
            next_score = next_score.map(|next| own.unwrap_or(next).saturating_add(1));
        }
        let seats = match stored {
            _ if !open.kind.takes(Feature::Seats) => None,
            Some(option) if edited(visit, option, "places", option.seats).is_some() => {
                Some(visit.limit(&input_name(option, "places"))?.unwrap_or(0))
            }
            Some(option) if is_other || !sets_places => Some(option.seats.unwrap_or(0)),
            _ => Some(places.unwrap_or(0)),
        };
        let id = stored.and_then(|option| kept_id(option, open));
        options.push(OptionArg {
            id,
            label,
            score: score.filter(|_| open.kind != Kind::Ranking),
            seats,
        });
    }
    Ok(options)
}

/// "Other" goes by its own tick box. Ticking that again brings back the one that was removed, and so its
/// answers.
fn kept_options<'a>(visit: &Visit, open: Open<'a>) -> Result<Vec<&'a Choice>> {
    let Some(field) = open.field else { return Ok(Vec::new()) };
    let mut options = in_order(visit, field.ordered_options())?;
    let wants_other = visit.ticked("other").unwrap_or(field.other().is_some());
    let former = field.options().iter().rfind(|option| option.other);
    let other = field.other().or(former).filter(|_| wants_other);
    let takes_other = open.kind.takes(Feature::Other);
    options.retain(|it| {
        if it.other && takes_other {
            other.is_some_and(|other| other.id == it.id)
        } else {
            is_ticked(visit, it)
        }
    });
    Ok(options)
}

/// The lines of a list, without its bullets if each has one.
fn pasted<'v>(visit: &'v Visit, name: &str) -> impl Iterator<Item = &'v str> {
    let text = |line: &'v str| line.strip_prefix(['-', '*', '•', '–'])?.strip_prefix([' ', '\t']);
    let has_bullets = visit.lines(name).all(|line| text(line).is_some());
    visit
        .lines(name)
        .map(move |line| text(line).filter(|_| has_bullets).unwrap_or(line).trim_start())
}

fn is_ticked(visit: &Visit, option: &Choice) -> bool {
    visit.ticked(&input_name(option, "use")).unwrap_or(option.is_live())
}

/// What one of an option's boxes holds, unless that is what it showed.
fn edited<'v>(
    visit: &'v Visit,
    option: &Choice,
    part: &str,
    shown: Option<impl ToString>,
) -> Option<&'v str> {
    let typed = visit.posted.get(&input_name(option, part))?.trim();
    (typed != shown.map(|it| it.to_string()).unwrap_or_default()).then_some(typed)
}

/// In the order that their boxes give. Those that are being restored have no box, and come last.
fn in_order<'f>(visit: &Visit, mut options: Vec<&'f Choice>) -> Result<Vec<&'f Choice>> {
    options.sort_by_key(|option| !option.is_live());
    let mut numbered = Vec::new();
    for (old, option) in (1_i64..).zip(options) {
        let name = input_name(option, "order");
        let not_whole = |_| Error::invalid(text![flag(&name), " must be a whole number"]);
        let typed = visit.given(&name).map(str::parse::<i32>).transpose().map_err(not_whole)?;
        let new = typed.map_or(if option.is_live() { old } else { i64::from(i32::MAX) }, i64::from);
        // One that was given another's number takes that place, whichever way it moved.
        numbered.push(((new, (new - old).signum()), option));
    }
    numbered.sort_by_key(|(place, _)| *place);
    Ok(numbered.into_iter().map(|(_, option)| option).collect())
}

/// Across a change of shape the field is a new one, which has none of the old ids.
fn kept_id(option: &Choice, open: Open<'_>) -> Option<OptionId> {
    open.field.is_some_and(|field| field.kind.shape() == open.kind.shape()).then_some(option.id)
}

fn label(visit: &Visit, option: &Choice) -> String {
    visit.posted.get(&input_name(option, "label")).unwrap_or(&option.label).to_owned()
}
