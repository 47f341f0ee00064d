//! The part of a question's page that edits its options and rows.

use formgate_base::counted;
use formgate_guard_web::console::Visit;
use formgate_model::{Bounds, Choice, Feature, Field, Kind, Tally};
use maud::{Markup, html};

const NUMBERINGS: [(&str, &str); 3] = [("", "No scores"), ("0", "0, 1, 2, …"), ("1", "1, 2, 3, …")];

/// The name of one of an option's inputs: `use`, or a [`Column`].
pub fn input_name(option: &Choice, part: &str) -> String {
    format!("{}_{part}", option.id)
}

pub fn draw(visit: &Visit, tally: &Tally, field: Option<&Field>, kind: Kind) -> Markup {
    let rows = field.map(Field::ordered_rows).unwrap_or_default();
    let options = field.map(Field::ordered_options).unwrap_or_default();
    let times_chosen =
        |option: &Choice| field.map_or(0, |field| tally.field(field.key).chosen(option.id));
    let columns: &[Column] =
        if kind.takes(Feature::Seats) { &[SCORE, PLACES, ORDER] } else { &[SCORE, ORDER] };
    let options_hint = if kind.bounds() == Some(Bounds::Points) {
        "One a line, to use words in place of numbered points."
    } else {
        "One a line."
    };
    let rows_label = if rows.is_empty() { "Rows" } else { "Add rows" };
    let options_label = if options.is_empty() { "Options" } else { "Add options" };
    visit.labels.add("seats", "places");
    html! {
        @if kind.takes(Feature::Rows) {
            (table(visit, "Rows", &[ORDER], rows, times_chosen))
            (visit.input("new_rows", rows_label).property("rows").called("rows").kind("textarea")
                .hint("The statements, one a line."))
        }
        @if kind.takes(Feature::Options) {
            (table(visit, "Options", columns, options, times_chosen))
            (visit.input("new_options", options_label).property("options").called("options").kind("textarea")
                .hint(options_hint))
            div.pair {
                (visit.input("new_scores", "Score those by their order").among(NUMBERINGS))
                @if kind.takes(Feature::Seats) {
                    (visit.input("new_places", "Places in each, if limited").kind("number"))
                }
            }
        }
        @if kind.takes(Feature::Other) {
            (visit.checkbox("other", "Offer “Other”, with a box to type in", field.and_then(Field::other).is_some()))
        }
    }
}

/// One box in each option's row.
struct Column {
    name: &'static str,
    input_type: &'static str,
    value: fn(&Choice, position: usize) -> Option<String>,
}

const LABEL: Column =
    Column { name: "label", input_type: "text", value: |option, _| Some(option.label.clone()) };
const SCORE: Column = Column {
    name: "score",
    input_type: "text",
    value: |option, _| option.score.map(|score| score.to_string()),
};
const PLACES: Column = Column {
    name: "places",
    input_type: "number",
    value: |option, _| option.seats.map(|seats| seats.to_string()),
};
const ORDER: Column =
    Column { name: "order", input_type: "number", value: |_, position| Some(position.to_string()) };

/// The options or rows that exist already, with the removed ones last.
fn table(
    visit: &Visit,
    legend: &str,
    columns: &[Column],
    mut options: Vec<&Choice>,
    times_chosen: impl Fn(&Choice) -> u64,
) -> Markup {
    options.sort_by_key(|option| !option.is_live());
    html! {
        @if !options.is_empty() {
            fieldset.options {
                legend { (legend) }
                p.hint { "Renaming one keeps its answers. Untick one to remove it, and tick it again to restore it." }
                div.option aria-hidden="true" {
                    span { "Use" } span { "Label" } @for column in columns { span { (column.name) } }
                }
                @for (position, option) in (1..).zip(options) {
                    (row(visit, option, columns, position, times_chosen(option)))
                }
            }
        }
    }
}

fn row(
    visit: &Visit,
    option: &Choice,
    columns: &[Column],
    position: usize,
    times_chosen: u64,
) -> Markup {
    let cell = |Column { name, input_type, value }: &Column| {
        let label = format!("The {name} of {}", option.label);
        visit.cell(&input_name(option, name), input_type, value(option, position), &label)
    };
    let use_label = html! { span.unseen { "Use " (option.label) } };
    html! {
        div.option {
            (visit.row_checkbox(&input_name(option, "use"), use_label, option.is_live()))
            div {
                (cell(&LABEL))
                @if times_chosen > 0 {
                    p.hint { (if option.is_row { "Answered " } else { "Chosen " }) (counted(times_chosen, "time")) }
                }
            }
            @for column in columns { (cell(column)) }
        }
    }
}
