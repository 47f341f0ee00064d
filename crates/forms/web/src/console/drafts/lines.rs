//! Each part of a form as lines of text, so that two versions of it can be compared line by line.

use formgate_base::counted;
use formgate_model::scoring::{Rule, Scale};
use formgate_model::{App, Bounds, Choice, Colour, Ending, Field, Kind, Settings};

#[derive(PartialEq)]
pub struct Line {
    /// Equal for the two versions of one line.
    pub id: String,
    pub look: Look,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Title,
    Prose,
    Row,
    OneOf,
    AnyOf,
    /// A point of a rating. These stand side by side.
    Point,
    /// A setting, after its label.
    Fact(&'static str),
    /// The same, for one that is worth showing only if it changes.
    MinorFact(&'static str),
}

/// Lines that have no text are left out.
#[derive(Default, PartialEq)]
pub struct Lines(pub Vec<Line>);

impl Lines {
    fn add(&mut self, id: impl ToString, look: Look, text: impl ToString) {
        let text = text.to_string();
        if !text.is_empty() {
            self.0.push(Line { id: id.to_string(), look, text });
        }
    }

    fn fact(&mut self, label: &'static str, text: impl ToString) {
        self.add(label, Look::Fact(label), text);
    }

    fn optional_fact(&mut self, label: &'static str, value: Option<impl ToString>) {
        self.fact(label, value.map(|value| value.to_string()).unwrap_or_default());
    }

    fn minor_fact(&mut self, label: &'static str, text: impl ToString) {
        self.add(label, Look::MinorFact(label), text);
    }
}

/// The top of the form, what follows a response, and who may answer.
pub fn of_settings(settings: &Settings, live: &Settings) -> [Lines; 3] {
    // Every member is named, so that a new one does not compile until it has a line.
    let Settings {
        name,
        description,
        theme,
        language,
        access,
        password,
        once,
        opens,
        closes,
        cap,
        thanks,
        closed_message,
        shows_results,
        cross_site,
        logo,
        shared_device,
        one_sitting,
        max_storage,
        anonymous,
        removed,
    } = settings;
    let [mut top, mut end, mut sharing] = <[Lines; 3]>::default();
    top.add("name", Look::Title, name);
    top.add("description", Look::Prose, description);
    top.minor_fact("Colour", theme.map_or("the usual blue".into(), Colour::in_words));
    top.optional_fact("Logo", logo.as_ref().map(|logo| &logo.image));
    top.optional_fact("The logo says", logo.as_ref().map(|logo| &logo.alt));
    top.minor_fact("Language", language.name());
    top.minor_fact("In the trash", yes_or_no(removed.is_some()));

    end.add(
        "thanks",
        Look::Prose,
        if thanks.is_empty() { "The usual thank-you message" } else { thanks },
    );
    end.minor_fact("People see their scores", yes_or_no(*shows_results));

    sharing.fact("Who can answer", access.audience());
    let password = match password {
        None => "none",
        Some(_) if *password == live.password => "the one it has",
        Some(_) => "a new one, which the draft's author chose",
    };
    sharing.minor_fact("Password", password);
    sharing.minor_fact("Anonymous", yes_or_no(*anonymous));
    sharing.minor_fact("One response from each browser", yes_or_no(*once));
    sharing.optional_fact("Opens at", opens.as_ref());
    sharing.optional_fact(
        "Closes at",
        closes.as_ref().map(|deadline| deadline.moment.to_the_minute()),
    );
    sharing.optional_fact("Closes after", cap.map(|cap| counted(cap, "response")));
    sharing.fact("Message when it is closed", closed_message);
    sharing.minor_fact("Other sites may post responses", yes_or_no(*cross_site));
    sharing.minor_fact("Browsers keep unsent answers", yes_or_no(!shared_device));
    sharing.minor_fact("People can finish later", yes_or_no(!one_sitting));
    sharing.optional_fact("Room for files, in MiB", *max_storage);
    [top, end, sharing]
}

pub fn of_field(field: &Field, app: &App) -> Lines {
    let mut lines = Lines::default();
    lines.add("title", Look::Title, &field.title);
    lines.add("help", Look::Prose, &field.help);
    for row in field.live_rows() {
        lines.add(row.id, Look::Row, &row.label);
    }
    let look = if [Kind::Scale, Kind::Nps].contains(&field.kind) {
        Look::Point
    } else if field.kind.shape().takes_several_options() {
        Look::AnyOf
    } else {
        Look::OneOf
    };
    for option in field.live_options().into_iter().filter(|_| field.kind != Kind::Consent) {
        lines.add(option.id, look, option_text(option));
    }

    let need = if field.required { ", required" } else { ", optional" };
    lines.fact(
        "Kind",
        field.kind.label().to_owned() + if field.kind.is_question() { need } else { "" },
    );
    lines.optional_fact("Shown only if", field.show_if.as_ref().map(|it| it.in_words(app)));
    if let Some([lowest, highest]) =
        field.kind.bounds().filter(|it| *it != Bounds::Points).map(Bounds::labels)
    {
        lines.optional_fact(lowest, field.min);
        lines.optional_fact(highest, field.max);
    }
    lines.optional_fact("In a random order", field.shuffle.then(|| field.kind.shuffled_parts()));
    lines.fact("Kinds of file", field.accept.join(", "));
    lines.optional_fact("Largest file, in MiB", field.max_size);
    lines.fact("Low end", &field.min_label);
    lines.fact("High end", &field.max_label);
    lines.fact("Placeholder", &field.placeholder);
    lines.optional_fact("No two answers alike", field.unique.then_some("yes"));
    lines.fact("Right answers", field.right_answers().join(", "));
    lines.optional_fact("Points", field.points);
    lines.fact("Explanation", &field.explanation);
    lines.fact("Short name", &field.name);
    lines.minor_fact("In exports", &field.id);
    lines
}

pub fn of_scale(scale: &Scale, app: &App) -> Lines {
    let Scale {
        key: _,
        id,
        name,
        description,
        formula,
        direction,
        min_answered,
        prorate,
        items,
        bands,
        removed: _,
    } = scale;
    let mut lines = Lines::default();
    lines.add("name", Look::Title, name);
    lines.add("description", Look::Prose, description);
    for term in items {
        lines.add(format!("{:?}", term.item), Look::Row, term.in_words(app));
    }
    lines.fact("The score is", formula.label());
    lines.optional_fact("People are told", direction.map(|it| it.label()));
    lines.optional_fact("Fewest answers for a score", *min_answered);
    lines.optional_fact("Makes up for missing answers", prorate.then_some("yes"));
    for band in bands {
        let text =
            if band.text.is_empty() { band.to_string() } else { format!("{band}. {}", band.text) };
        lines.add(format!("band {}", band.id), Look::Fact("Band"), text);
    }
    lines.minor_fact("In exports", id);
    lines
}

pub fn of_rule(rule: &Rule, app: &App) -> Lines {
    let mut lines = Lines::default();
    lines.fact("Flags a response if", rule.when.in_words(app));
    lines.fact("Its sender is told", &rule.message);
    lines
}

pub fn of_ending(ending: &Ending, app: &App) -> Lines {
    let Ending {
        key: _,
        id: _,
        rank: _,
        when: _,
        message,
        redirect,
        early: _,
        discard,
        removed: _,
    } = ending;
    let mut lines = Lines::default();
    lines.add("message", Look::Prose, message);
    lines.fact("Given to", ending.audience(app));
    lines.fact("Sends people to", redirect);
    lines.fact("Stores their response", yes_or_no(!discard));
    lines.optional_fact("Skips the later pages", ending.is_early().then_some("yes"));
    lines.minor_fact("Place among the endings", ending.position(app));
    lines
}

fn option_text(option: &Choice) -> String {
    let Choice { label, score, seats, other, .. } = option;
    let details = [
        score.filter(|score| score.to_string() != *label).map(|score| format!("scores {score}")),
        seats.map(|seats| counted(seats, "place")),
        other.then(|| "with a box to type in".into()),
    ];
    let details = Vec::from_iter(details.into_iter().flatten());
    if details.is_empty() { label.clone() } else { format!("{label} ({})", details.join(", ")) }
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}
