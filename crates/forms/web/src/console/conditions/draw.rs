//! Drawing a condition's menus.

use formgate_guard_web::console::{Visit, inputs, ui};
use formgate_guard_web::http::Posted;
use formgate_model::{Clause, Condition, Operand, Verb};
use maud::{Markup, html};

use super::line::{self, Line, ValueBox};
use super::{ALL, ANY, Builder, MAX_LINES};

impl Builder<'_> {
    /// The lines that the page sent, or else those of `stored`, and a blank one. `without` says what having
    /// no condition means.
    pub fn draw(
        &self,
        visit: &Visit,
        sent_inputs: &Posted,
        legend: &str,
        without: &str,
        stored: Option<&Condition>,
    ) -> Markup {
        let sent = |name: &str| sent_inputs.get(name).unwrap_or_default();
        let (lines, join, typed) = match stored.filter(|_| !self.was_sent(sent_inputs)) {
            Some(condition) => {
                let (lines, join) = self.lines_of(condition);
                (lines, join, "")
            }
            None => (self.sent_lines(sent_inputs), sent(&self.input("join")), sent(self.name)),
        };
        let join = if join == ANY { ANY } else { ALL };
        let join_name = self.input("join");
        visit.labels.add(self.name, "the condition");
        let menus = html! {
            @if lines.len() > 1 {
                select.join id={ "i-" (join_name) } name=(join_name) aria-label="Which lines must hold" {
                    (choices([(ALL, "All of these hold"), (ANY, "Any of these holds")], join))
                }
            } @else {
                (inputs::hidden([(join_name.as_str(), join)]))
            }
            @for (index, line) in lines.iter().enumerate() { (self.line(index, Some(line), "Remove this line")) }
            @if lines.len() <= MAX_LINES {
                (self.line(lines.len(), None, if lines.is_empty() { without } else { "Add a line…" }))
            }
            (inputs::redraw_button("Show its answers"))
            details.minor id={ "d-" (self.name) } open[!typed.is_empty()] {
                summary { "Or type a condition" }
                input id={ "i-" (self.name) } name=(self.name) value=(typed) dir="auto" autocomplete="off" aria-label=(legend);
                p.hint { "Such as: car = Yes and (age > 17 or pets includes Cat). It is joined to the lines above." }
            }
        };
        visit.group(legend, &[self.name], menus)
    }

    /// `blank` is what its first menu says for no subject.
    fn line(&self, index: usize, line: Option<&Line>, blank: &str) -> Markup {
        let app = self.app;
        let key = line.map(Line::key).unwrap_or_default();
        let mut subjects = vec![(String::new(), blank.to_owned())];
        let mut in_words = None;
        if let Some(Line::Whole(text)) = line {
            in_words = Condition::parse(text, app).ok().map(|it| it.in_words(app));
            let label =
                if in_words.is_some() { "Keep this line" } else { "Something that was removed" };
            subjects.push((key.clone(), label.into()));
        }
        let offered =
            |it: &Operand| (line::subject_key(*it), ui::shortened(&line::subject_title(*it, app)));
        subjects.extend(self.subjects.iter().map(offered));
        html! {
            div.clause {
                (self.menu(index, "subject", "question", choices(subjects, &key)))
                @if let Some(Line::Clause { clause, .. }) = line { (self.verb_and_value(index, clause)) }
                @if let Some(words) = in_words { p { bdi { (words) } } }
            }
        }
    }

    fn verb_and_value(&self, index: usize, clause: &Clause) -> Markup {
        let app = self.app;
        let field = clause.subject.field(app);
        let verbs = Verb::all_for(clause.subject, app)
            .into_iter()
            .map(|it| (it.name(), it.in_words(field)));
        let options = field.iter().flat_map(|field| field.live_options());
        let options = options.map(|it| (it.id.to_string(), ui::shortened(&it.label)));
        let name = self.input(format!("{index}.value"));
        let label = format!("Line {}: answer", index + 1);
        let bands = match clause.subject {
            Operand::Scale(key) => app.scoring.scale(key).map_or(&[][..], |scale| &scale.bands),
            Operand::Item(_) | Operand::Number(_) => &[],
        };
        let list = (!bands.is_empty()).then(|| format!("l-{name}"));
        let typed = |kind| {
            html! {
                input id={ "i-" (name) } type=(kind) name=(name) value=(clause.value) list=[&list] dir="auto"
                    autocomplete="off" aria-label=(label);
            }
        };
        html! {
            (inputs::hidden([(self.input(format!("{index}.drawn")).as_str(), line::drawn(clause, app).as_str())]))
            (self.menu(index, "verb", "comparison", choices(verbs, clause.verb.name())))
            @match ValueBox::of(clause, app) {
                ValueBox::None => {},
                ValueBox::Options => select id={ "i-" (name) } name=(name) aria-label=(label) { (choices(options, &clause.value)) },
                ValueBox::Date => (typed("date")),
                ValueBox::Time => (typed("time")),
                ValueBox::Text => (typed("text")),
            }
            @if let Some(list) = &list {
                datalist id=(list) { @for band in bands { option value=(band.min) { "Where " (band.label) " starts" } } }
            }
        }
    }

    /// A menu that those after it depend on.
    fn menu(&self, index: usize, part: &str, label: &str, choices: Markup) -> Markup {
        let name = self.input(format!("{index}.{part}"));
        html! { select id={ "i-" (name) } name=(name) data-redraws aria-label={ "Line " (index + 1) ": " (label) } { (choices) } }
    }
}

fn choices(
    all: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    chosen: &str,
) -> Markup {
    html! { @for (value, label) in all { option value=(value.as_ref()) selected[value.as_ref() == chosen] { (label.as_ref()) } } }
}
