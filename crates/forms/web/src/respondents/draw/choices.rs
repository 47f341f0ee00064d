//! The controls of questions that are answered by choosing.

use formgate_guard_web::http::page::Reserve;
use formgate_model::wording::pages as say;
use formgate_model::{Choice, Kind, Phrase};
use maud::{Markup, Render, html};

use super::question::Question;
use crate::respondents::inputs::{chosen, other_name, row_name};

/// A scale whose labels are this short, in characters, fits in a row.
const SHORT_LABEL: usize = 4;
/// A matrix with more options than this is never drawn as a table.
const MAX_COLUMNS: usize = 7;

impl Question<'_> {
    /// The id of the control that a link to the question should focus.
    pub(super) fn anchor(&self) -> String {
        let rows = self.order.rows(self.field);
        let unanswered = rows.iter().find(|row| self.ticked(&row_name(self.field, row)).is_empty());
        unanswered.or(rows.first()).map_or(self.field.key.to_string(), |row| self.row_id(row))
    }

    pub(super) fn drop_down(&self) -> Markup {
        let field = self.field;
        let ticked = self.ticked(field.id.as_str());
        html! {
            select.entry id=(field.key) name=(field.id) required[field.required]
                aria-describedby=(self.notes_id()) aria-invalid=[self.invalid()]
            {
                option value="" { (self.placeholder().map_or_else(|| self.language.say(say::CHOOSE), str::to_owned)) }
                @for option in self.order.options(field) {
                    option value=(option.id) selected[ticked.contains(&option)] disabled[self.is_full(option)] data-other[option.other] {
                        (option.label) @if let Some(seats) = self.seats(option) { " (" (seats) ")" }
                    }
                }
            }
            (self.other_box())
        }
    }

    pub(super) fn options(&self) -> Markup {
        let field = self.field;
        let mut controls = self.group(field.id.as_str(), &field.key.to_string());
        for more in [self.end_labels(), self.other_box(), self.clear_button(field.id.as_str())] {
            more.render_to(&mut controls.0);
        }
        controls
    }

    /// Each row is a group of its own, which a wide screen lines up under one heading.
    pub(super) fn grid(&self) -> Markup {
        let options = self.field.live_options();
        let is_table = options.len() <= MAX_COLUMNS;
        html! {
            div.grid.table[is_table] {
                @if is_table { div.columns aria-hidden="true" { @for option in options { span { (option.label) } } } }
                @for row in self.order.rows(self.field) {
                    @let name = row_name(self.field, row);
                    fieldset.row.missed[self.problem.is_some() && self.ticked(&name).is_empty()] {
                        legend { (row.label) }
                        (self.group(&name, &self.row_id(row)))
                        (self.clear_button(&name))
                    }
                }
            }
        }
    }

    pub(super) fn consent(&self) -> Markup {
        let field = self.field;
        html! {
            @for option in field.live_options() {
                label.consent {
                    input id=(field.key) type="checkbox" name=(field.id) value=(option.id) required[field.required]
                        checked[!self.ticked(field.id.as_str()).is_empty()]
                        aria-describedby=(self.notes_id()) aria-invalid=[self.invalid()];
                    span.title { (self.title()) }
                }
            }
            (self.notes())
        }
    }

    /// `id` goes to the first option that can be chosen.
    fn group(&self, name: &str, id: &str) -> Markup {
        let field = self.field;
        let options = self.order.options(field);
        let ticked = self.ticked(name);
        let is_rating = matches!(field.kind, Kind::Scale | Kind::Nps | Kind::Matrix);
        let in_a_row =
            is_rating && options.iter().all(|it| it.label.chars().count() <= SHORT_LABEL);
        let first = options.iter().find(|it| !self.is_full(it)).or(options.first()).map(|it| it.id);
        let picks_one = !field.kind.shape().takes_several_options();
        html! {
            (Reserve(160 * options.len()))
            div.options.points[in_a_row] {
                @for option in options {
                    label.option {
                        input type=(if picks_one { "radio" } else { "checkbox" }) id=[(first == Some(option.id)).then_some(id)]
                            name=(name) value=(option.id) checked[ticked.contains(&option)] disabled[self.is_full(option)]
                            required[field.required && picks_one] data-other[option.other];
                        span { (option.label) }
                        @if let Some(seats) = self.seats(option) { " " small { (seats) } }
                    }
                }
            }
        }
    }

    /// The words at the two ends of a rating. Each names its point, since a row of points can wrap.
    fn end_labels(&self) -> Markup {
        let field = self.field;
        let options = field.live_options();
        let end = |option: Option<&&Choice>, words: &str, usual: Phrase| match words {
            "" if field.kind != Kind::Nps => None,
            "" => Some(format!("{} = {}", option?.label, self.language.say(usual))),
            _ => Some(format!("{} = {words}", option?.label)),
        };
        let ends = [
            end(options.first(), &field.min_label, say::NOT_LIKELY),
            end(options.last(), &field.max_label, say::VERY_LIKELY),
        ];
        html! { @if ends != [None, None] { p.ends.help { @for end in ends { span { (end.unwrap_or_default()) } " " } } } }
    }

    fn other_box(&self) -> Markup {
        html! {
            @if self.field.other().is_some() {
                @let name = other_name(self.field);
                label.other { (self.language.say(say::WHICH_OTHER)) input.entry name=(name) value=[self.posted.get(&name)] dir="auto"; }
            }
        }
    }

    /// A radio button cannot be unticked, so an optional question has one that means "no answer".
    fn clear_button(&self, name: &str) -> Markup {
        html! {
            @if !self.field.kind.shape().takes_several_options() && !self.field.required {
                label.clear.quiet { input type="radio" name=(name) value=""; (self.language.say(say::NO_ANSWER)) }
            }
        }
    }

    /// One that has filled up is left out, and the page [says so](crate::respondents::journey::Journey::losses).
    fn ticked(&self, name: &str) -> Vec<&Choice> {
        let options = self.posted.all(name).filter_map(|value| chosen(self.field, value));
        options.filter(|option| !self.is_full(option)).collect()
    }

    fn row_id(&self, row: &Choice) -> String {
        format!("{}-{}", self.field.key, row.id)
    }

    fn is_full(&self, option: &Choice) -> bool {
        self.app.seats_left(self.field, option, self.tally) == Some(0)
    }

    fn seats(&self, option: &Choice) -> Option<String> {
        Some(match self.app.seats_left(self.field, option, self.tally)? {
            0 => self.language.say(say::NO_SEATS),
            left => self.language.say(say::SEATS_LEFT.with([left])),
        })
    }
}
