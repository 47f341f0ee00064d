//! The part of a question's boxes that edits its options and rows.

use formgate_base::counted;
use formgate_guard_web::console::{Visit, ui};
use formgate_model::{Bounds, Choice, Feature, Field, Kind, Tally};
use maud::{Markup, html};

use super::open::Open;

/// Stands for scores that follow none of the [`NUMBERINGS`].
pub const OWN_SCORES: &str = "own";
const NUMBERINGS: [(&str, &str); 3] = [("", "No scores"), ("0", "0, 1, 2, …"), ("1", "1, 2, 3, …")];

/// The name of one of an option's inputs: `use`, `label`, or one of the [`columns`].
pub fn input_name(option: &Choice, part: &str) -> String {
    format!("{}_{part}", option.id)
}

/// How a field's options are scored now.
pub fn shown_numbering(field: &Field) -> &'static str {
    let scores = Vec::from_iter(ordinary_options(field).map(|option| option.score));
    let go_up_from =
        |first: i32| scores.iter().zip(first..).all(|(score, it)| *score == Some(it.into()));
    if scores.iter().all(Option::is_none) {
        return "";
    }
    let found = [(0, "0"), (1, "1")].into_iter().find(|(first, _)| go_up_from(*first));
    found.map_or(OWN_SCORES, |(_, name)| name)
}

/// The places in each of a field's options, if they all have as many.
pub fn shown_places(field: &Field) -> Option<u32> {
    let mut places = ordinary_options(field).map(|option| option.seats);
    places.next()?.filter(|first| places.all(|it| it == Some(*first)))
}

fn ordinary_options(field: &Field) -> impl Iterator<Item = &Choice> {
    field.live_options().into_iter().filter(|option| !option.other)
}

pub fn draw(visit: &Visit, tally: &Tally, Open { field, kind, .. }: Open<'_>) -> Markup {
    let rows = field.map(Field::ordered_rows).unwrap_or_default();
    let mut options = field.map(Field::ordered_options).unwrap_or_default();
    // A removed "Other" comes back by its own tick box.
    options.retain(|option| !option.other || option.is_live());
    let numbering = field.map_or("", shown_numbering);
    let own_scores = (numbering == OWN_SCORES).then_some((OWN_SCORES, "No: as they are above"));
    let times_chosen =
        |option: &Choice| field.map_or(0, |field| tally.field(field.key).chosen(option.id));
    let takes_scores = kind != Kind::Ranking;
    let options_hint = if kind.bounds() == Some(Bounds::Points) {
        "One a line, to use words in place of numbered points."
    } else {
        "One a line. You can paste a whole list."
    };

    let for_all = if options.is_empty() { "" } else { "For every option, old and new." };

    visit.labels.add("seats", "places");
    html! {
        @if kind.takes(Feature::Rows) {
            (list(visit, kind, "rows", "Rows", rows, times_chosen, "The statements, one a line."))
        }
        @if kind.takes(Feature::Options) {
            (list(visit, kind, "options", "Options", options, times_chosen, options_hint))
            div.pair {
                @if takes_scores { (visit.input("all_scores", "Score those by their order").among(own_scores.into_iter().chain(NUMBERINGS)).value(numbering).hint(for_all)) }
                @if kind.takes(Feature::Seats) {
                    (visit.input("all_places", "Places in each, if limited").kind("number").optional_value(field.and_then(shown_places)).hint(for_all))
                }
            }
        }
        @if kind.takes(Feature::Other) {
            (visit.checkbox("other", "Offer “Other”, with a box to type in", field.and_then(Field::other).is_some()))
        }
    }
}

/// The boxes that follow the label, in the list that sets `property`.
fn columns(kind: Kind, property: &str) -> &'static [&'static str] {
    if property == "rows" || kind == Kind::Ranking {
        &["order"]
    } else if kind.takes(Feature::Seats) {
        &["score", "places", "order"]
    } else {
        &["score", "order"]
    }
}

/// The options or rows that exist already, with the removed ones last, and a box for new ones.
/// `property` is the argument that sets them.
fn list(
    visit: &Visit,
    kind: Kind,
    property: &str,
    legend: &str,
    mut options: Vec<&Choice>,
    times_chosen: impl Fn(&Choice) -> u64,
    hint: &str,
) -> Markup {
    let new_name = &format!("new_{property}");
    let new_label = &format!("Add {property}");
    visit.labels.add(property, property);
    let new_ones =
        |label| visit.input(new_name, label).called(property).kind("textarea").hint(hint);
    if options.is_empty() {
        return html! { (new_ones(legend).property(property)) };
    }
    options.sort_by_key(|option| !option.is_live());
    let table = html! {
        p.hint { "Renaming one keeps its answers. Untick one to remove it, and tick it again to restore it." }
        div.option aria-hidden="true" {
            span { "Use" } span { "Label" } @for column in columns(kind, property) { span { (column) } }
        }
        @for (position, option) in (1..).zip(&options) {
            (row(visit, kind, property, option, position, times_chosen(option)))
        }
    };
    // A problem with one box, such as `o2_places`, is told at the head of its list.
    let at_fault = visit.problem.as_ref().and_then(|problem| problem.property.as_deref());
    let own_box =
        at_fault.filter(|name| options.iter().any(|it| name.starts_with(&input_name(it, ""))));
    if visit.lines(new_name).any(|label| visit.is_value_at_fault(property, label)) {
        html! { (visit.group(legend, &[], table)) (new_ones(new_label).property(property)) }
    } else {
        html! { (visit.group(legend, &[own_box.unwrap_or(property)], table)) (new_ones(new_label)) }
    }
}

fn row(
    visit: &Visit,
    kind: Kind,
    property: &str,
    option: &Choice,
    position: usize,
    times_chosen: u64,
) -> Markup {
    let cell = |name: &str| {
        let (input_type, value) = match name {
            "label" => ("text", Some(option.label.clone())),
            "score" => ("text", option.score.map(|score| score.to_string())),
            "places" => ("number", option.seats.map(|seats| seats.to_string())),
            _ => ("number", Some(position.to_string())),
        };
        let label = format!("The {name} of {}", option.label);
        visit.cell(&input_name(option, name), property, input_type, value, &label)
    };
    let use_label = html! { span.unseen { "Use " (option.label) } };
    html! {
        div.option {
            @if option.other && kind.takes(Feature::Other) { span {} } @else { (visit.row_checkbox(&input_name(option, "use"), use_label, option.is_live())) }
            div {
                @if option.is_live() { (cell("label")) } @else { p { bdi { (option.label) } " " (ui::pill("removed")) } }
                @if times_chosen > 0 {
                    p.hint { (if option.is_row { "Answered " } else { "Chosen " }) (counted(times_chosen, "time")) }
                }
            }
            @for column in columns(kind, property).iter().filter(|_| option.is_live()) { (cell(column)) }
        }
    }
}
