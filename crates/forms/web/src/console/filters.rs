//! Which responses a page is about. The inbox, the results and the exports share one address for that, so a
//! link from one to another keeps it, and their counts agree.

use formgate_base::{Error, Result};
use formgate_guard::command::Time;
use formgate_guard_web::console::{Visit, inputs, ui};
use formgate_model::{App, Condition};
use jiff::civil::{Date, Time as TimeOfDay};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::common::links::app_link;
use super::conditions::Builder;

/// The parameters of an address, by name.
pub type Query = Vec<(&'static str, String)>;

#[derive(Clone)]
pub struct Filters<'a> {
    pub app: &'a App,
    pub condition: Option<Condition>,
    pub days: Days,
    pub search: Option<String>,
    pub tag: Option<String>,
    pub ending: Option<String>,
    pub flagged: bool,
}

/// The first day and the last, in the owner's zone.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Days {
    pub from: Option<Date>,
    pub to: Option<Date>,
}

impl<'a> Filters<'a> {
    pub fn none(app: &'a App) -> Self {
        let days = Days::default();
        Self { app, condition: None, days, search: None, tag: None, ending: None, flagged: false }
    }

    /// From the page's address.
    pub fn read(visit: &Visit, app: &'a App) -> Result<Self> {
        let text = |name| visit.filter(name).map(str::to_owned);
        Ok(Self {
            app,
            condition: Builder::new(app, "where").read(&visit.query)?,
            days: Days::read(visit, ["from", "to"])?,
            search: text("search"),
            tag: text("tag"),
            ending: text("ending"),
            flagged: visit.filter("flagged").is_some(),
        })
    }

    /// Only what a summary can go by.
    pub fn for_results(&self) -> Self {
        Self { condition: self.condition.clone(), days: self.days, ..Self::none(self.app) }
    }

    /// Those of its responses that also meet a condition.
    pub fn and(&self, condition: Condition) -> Self {
        let both = self.condition.clone().map_or(condition.clone(), |own| own.and(condition));
        Self { condition: Some(both), ..self.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.query().is_empty()
    }

    /// The arguments for a list, a summary or an export. Those that are not set are null.
    pub fn args(&self, visit: &Visit) -> Value {
        let time = |day: Date, time| {
            let at = visit.zone.to_timestamp(day.to_datetime(time)).ok();
            at.map(|at| Time(at).to_string())
        };
        json!({
            "app": self.app.id,
            "where": self.condition.as_ref().map(|it| it.text(self.app)),
            "since": self.days.from.and_then(|day| time(day, TimeOfDay::MIN)),
            "until": self.days.to.and_then(|day| time(day, TimeOfDay::MAX)),
            "search": self.search,
            "tag": self.tag,
            "ending": self.ending,
            "flagged": self.flagged.then_some(true),
        })
    }

    pub fn query(&self) -> Query {
        let all = [
            ("search", self.search.clone()),
            ("where", self.condition.as_ref().map(|it| it.text(self.app))),
            ("from", self.days.from.map(|day| day.to_string())),
            ("to", self.days.to.map(|day| day.to_string())),
            ("tag", self.tag.clone()),
            ("ending", self.ending.clone()),
            ("flagged", self.flagged.then(|| "1".into())),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// The address of one of the app's pages, with these filters and `more`.
    pub fn link(&self, page: &str, more: &[(&str, &str)]) -> String {
        let query = self.query();
        let own = query.iter().map(|(name, value)| (*name, value.as_str()));
        ui::link(&app_link(&self.app.id, page), own.chain(more.iter().copied()))
    }

    /// A phrase for each filter that is set.
    pub fn in_words(&self) -> Vec<String> {
        let ending =
            self.app.endings.iter().rfind(|it| Some(it.id.as_str()) == self.ending.as_deref());
        let phrases = [
            self.search.as_ref().map(|words| format!("holding “{words}”")),
            self.condition.as_ref().map(|it| format!("where {}", it.in_words(self.app))),
            (self.days != Days::default()).then(|| format!("sent {}", self.days.in_words())),
            self.tag.as_ref().map(|tag| format!("tagged “{tag}”")),
            ending.map(|it| format!("with the ending “{}”", it.caption(self.app))),
            self.flagged.then(|| "flagged".into()),
        ];
        phrases.into_iter().flatten().collect()
    }

    /// The links to its exports, and to the import.
    pub fn transfer_buttons(&self) -> Markup {
        html! {
            div.buttons {
                a.button href=(self.link("/export", &[("format", "xlsx")])) { "Export for Excel" }
                a.button href=(self.link("/export", &[])) { "Export CSV" }
                a.button href=(self.link("/export/options", &[])) { "Other exports" }
                a.button href=(app_link(&self.app.id, "/import")) { "Import" }
            }
        }
    }
}

/// A form that sets filters. It has menus that other boxes depend on.
pub fn form(visit: &Visit, body: Markup) -> Markup {
    html! { form.card.filtering #filters data-stays action=(visit.path()) { (inputs::default_button()) (body) } }
}

/// Whether the address came from such a form. Its page then sends the browser on to the short address
/// that [`Filters::link`] makes.
pub fn was_sent(visit: &Visit, app: &App) -> bool {
    !visit.is_post && !visit.is_redraw() && Builder::new(app, "where").was_sent(&visit.query)
}

/// The menus of the condition. `read` is `None` if the address cannot be read.
pub fn condition_menus(
    visit: &Visit,
    app: &App,
    legend: &str,
    read: Option<&Filters<'_>>,
) -> Markup {
    let condition = read.and_then(|filters| filters.condition.as_ref());
    Builder::new(app, "where").draw(visit, &visit.query, legend, "Any answers", condition)
}

impl Days {
    /// `names` are those of its two boxes.
    pub fn read(visit: &Visit, names: [&str; 2]) -> Result<Self> {
        let [from, to] = names.map(|name| {
            let day = visit.filter(name).map(str::parse::<Date>).transpose();
            let day = day.ok().filter(|day| day.is_none_or(|it| (1..9_999).contains(&it.year())));
            day.ok_or_else(|| {
                Error::invalid("That is not a day").hint("Write it as 2026-03-01").on(name)
            })
        });
        let days = Self { from: from?, to: to? };
        if days.from.zip(days.to).is_some_and(|(from, to)| from > to) {
            return Err(Error::invalid("The period ends before it starts")
                .hint("Swap the two days")
                .on(names[1]));
        }
        Ok(days)
    }

    /// The days that both have.
    pub fn within(self, outer: Self) -> Self {
        Self {
            from: self.from.max(outer.from),
            to: [self.to, outer.to].into_iter().flatten().min(),
        }
    }

    pub fn in_words(self) -> String {
        match [self.from, self.to].map(|day| day.map(|it| it.strftime("%-d %b %Y").to_string())) {
            [Some(from), Some(to)] if from == to => format!("on {from}"),
            [Some(from), Some(to)] => format!("from {from} to {to}"),
            [Some(from), None] => format!("from {from}"),
            [None, Some(to)] => format!("up to {to}"),
            [None, None] => "at any time".into(),
        }
    }
}
