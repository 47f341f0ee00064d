//! A respondent's way through a form's pages. The server keeps nothing between them: each page
//! carries every answer so far, and the next is worked out from those.

use std::collections::{BTreeMap, HashSet};

use axum::http::StatusCode;
use axum::response::Response;
use formgate_guard_web::http::{Posted, json_response};
use formgate_model::wording::answers::OPTION_FULL;
use formgate_model::{
    AnswerError, App, Condition, Ending, Field, FieldKey, Kind, Names, Piped, Piping, Reading,
    Tally, quoted,
};
use serde_json::json;

use super::inputs::{self, GO, PAGE, TICKET, UNSEEN};

pub struct Journey<'a> {
    pub app: &'a App,
    pub posted: &'a Posted,
    /// Says which seats are taken.
    pub tally: &'a Tally,
    pub reading: Reading<'a>,
    pages: Vec<Vec<&'a Field>>,
    /// By the index of each field's key. A hidden or a removed field is on no page.
    page_of: Vec<Option<usize>>,
}

pub enum Step<'a> {
    Show(PageState<'a>),
    /// The page's script asks for the [`Journey::visibility`] of this page.
    Peek(usize),
    Submit,
    SaveForLater,
    /// Forget these answers.
    StartAgain,
    /// The post only brought files, and its sender wants to know how to name them.
    Upload,
}

/// A page to draw. One past the last says that there are no more questions.
#[derive(Default)]
pub struct PageState<'a> {
    pub page: usize,
    pub problems: Vec<AnswerError>,
    /// What the last post brought into view on this page.
    pub revealed: Vec<&'a Field>,
    /// Whether its answers come from the respondent's device, or from their link to finish later.
    pub is_restored: bool,
}

impl<'a> Journey<'a> {
    pub fn new(app: &'a App, tally: &'a Tally, posted: &'a Posted) -> Self {
        let pages = app.pages();
        let reading = inputs::read(app, posted);
        let mut page_of = vec![None; app.fields().len()];
        for (at, page) in pages.iter().enumerate() {
            page.iter().for_each(|field| page_of[field.key.index()] = Some(at));
        }
        Self { app, posted, tally, reading, pages, page_of }
    }

    /// The page that was posted, or else the first.
    pub fn here(&self) -> PageState<'a> {
        let page =
            self.posted_page().or_else(|| (0..self.pages.len()).find(|&page| self.is_shown(page)));
        PageState::at(page.unwrap_or(0))
    }

    /// A post that names no page holds the whole response.
    pub fn step(&self) -> Step<'a> {
        let go = self.posted.get(GO);
        if go == Some("upload") {
            return Step::Upload;
        }
        let Some(page) = self.posted_page() else { return Step::Submit };
        let has_lost_a_file = self.fields(page).iter().any(|it| self.rejection(it).is_some());
        match go {
            Some("peek") => return Step::Peek(page),
            Some("restart") => return Step::StartAgain,
            Some("back" | "save") if has_lost_a_file => return Step::Show(PageState::at(page)),
            Some("back") => return Step::Show(PageState::at(self.before(page).unwrap_or(page))),
            Some("save") => return Step::SaveForLater,
            Some("restore") => {
                let page = self.before(page + 1).or_else(|| self.after(page)).unwrap_or(0);
                return Step::Show(PageState { is_restored: true, ..PageState::at(page) });
            }
            _ => {}
        }
        let next = self.after(page);
        if next.is_none() && self.is_screened_out() {
            return Step::Submit;
        }
        let revealed = self.revealed(page);
        let was_seen = |it: &&AnswerError| {
            self.page_with(it).is_none_or(|at| at <= page)
                && revealed.iter().all(|field| field.id.as_str() != it.field)
        };
        let problems = Vec::from_iter(self.reading.problems.iter().filter(was_seen).cloned());
        if !revealed.is_empty() {
            return Step::Show(PageState { problems, revealed, ..PageState::at(page) });
        }
        if !problems.is_empty() {
            return Step::Show(self.back_to(problems));
        }
        match next {
            // On the last page it is for the store to say, since the seat may be this person's own.
            Some(_) if !self.losses(page).is_empty() => Step::Show(PageState::at(page)),
            Some(next) => Step::Show(PageState::at(next)),
            // Nobody who presses Next expects to have sent the response.
            None if go == Some("next") => Step::Show(PageState::at(self.pages.len())),
            None => Step::Submit,
        }
    }

    /// The first page that has one of these problems.
    pub fn back_to(&self, mut problems: Vec<AnswerError>) -> PageState<'a> {
        let page =
            problems.iter().filter_map(|it| self.page_with(it)).min().unwrap_or(self.here().page);
        problems.retain(|it| self.page_with(it).is_none_or(|at| at == page));
        PageState { problems, ..PageState::at(page) }
    }

    /// What was posted for a page, and cannot be drawn on it: options that have filled up, and files that
    /// were not taken.
    pub fn losses(&self, page: usize) -> Vec<AnswerError> {
        let lost_seat = |field: &Field| {
            let mut chosen =
                self.posted.all(field.id.as_str()).filter_map(|it| inputs::chosen(field, it));
            let full = chosen.find(|it| self.app.seats_left(field, it, self.tally) == Some(0))?;
            Some(self.app.problem(field.id.as_str(), OPTION_FULL.with([quoted(&full.label)])))
        };
        let fields = self.fields(page).iter().filter(|it| self.shows(it) && !self.is_blank());
        fields.filter_map(|field| lost_seat(field).or_else(|| self.rejection(field))).collect()
    }

    /// Whether it has only what a link filled in.
    pub fn is_blank(&self) -> bool {
        self.posted.get(PAGE).or(self.posted.get(TICKET)).is_none()
    }

    /// Whether something is wrong with the link's hidden fields, which no page can put right.
    pub fn has_broken_link(&self) -> bool {
        let is_hidden = |id: &str| self.app.find(id).is_some_and(|it| it.kind == Kind::Hidden);
        self.reading.problems.iter().any(|it| is_hidden(&it.field))
    }

    /// Runs `draw` with what puts the answers so far into texts.
    pub fn with_piping<T>(&self, draw: impl FnOnce(&Piping<'_>) -> T) -> T {
        let Reading { answers, route, .. } = &self.reading;
        draw(&Piping::new(self.app, answers, &|key| route.score(key, answers)))
    }

    /// The names on a page whose values can change while it is being answered.
    pub fn live_names(&self, page: usize) -> BTreeMap<&'a str, Piped> {
        let names = Names::new(self.app);
        let texts = self.fields(page).iter().flat_map(|field| field.piping_texts());
        let mut all = BTreeMap::from_iter(texts.flat_map(|text| names.piped(text)));
        all.retain(|_, it| {
            it.items(self.app).iter().any(|it| self.page_of[it.field.index()] == Some(page))
        });
        all
    }

    pub fn fields(&self, page: usize) -> &[&'a Field] {
        self.pages.get(page).map_or(&[], Vec::as_slice)
    }

    pub fn shows(&self, field: &Field) -> bool {
        self.reading.route.shows(field.key)
    }

    /// The nearest earlier page that has something to show.
    pub fn before(&self, page: usize) -> Option<usize> {
        (0..page).rfind(|&earlier| self.is_shown(earlier))
    }

    fn after(&self, page: usize) -> Option<usize> {
        (page + 1..self.pages.len()).find(|&later| self.is_shown(later))
    }

    pub fn is_last(&self, page: usize) -> bool {
        self.pages_left(page) == 0
    }

    /// This page's number, and how many there may be. The second only ever falls on the way forward.
    pub fn progress(&self, page: usize) -> (usize, usize) {
        let number = 1 + (0..page).filter(|&earlier| self.is_shown(earlier)).count();
        (number, number + self.pages_left(page))
    }

    /// The fields that a condition, or one of a page's [live names](Self::live_names), refers to.
    pub fn watched(&self, live: &BTreeMap<&str, Piped>) -> HashSet<FieldKey> {
        let conditions = self.pages.iter().flatten().filter_map(|field| field.show_if.as_ref());
        let piped = live.values().flat_map(|it| it.items(self.app));
        conditions
            .flat_map(|it| it.fields_tested(self.app))
            .chain(piped.map(|it| it.field))
            .collect()
    }

    /// The answers to the other pages, and to the hidden fields.
    pub fn carried(&self, page: usize) -> impl Iterator<Item = (&str, &str)> {
        let fields = self.app.fields().iter().filter(|field| field.is_live());
        let elsewhere = fields.filter(|field| self.page_of[field.key.index()] != Some(page));
        let ids: HashSet<_> = elsewhere.map(|field| field.id.as_str()).collect();
        self.posted.pairs().filter(move |(name, value)| {
            ids.contains(inputs::field_id(name)) && inputs::is_answer(name) && !value.is_empty()
        })
    }

    /// Which fields the answers so far bring into view, what the page's texts now say, and whether a page
    /// is left after this one.
    pub fn visibility(&self, page: usize) -> Response {
        let shown = Vec::from_iter(self.reading.shown.iter().map(|field| field.key));
        let mut json = json!({ "shown": shown, "isLast": self.is_last(page) });
        self.with_piping(|piping| {
            for (name, piped) in self.live_names(page) {
                json["piped"][name] = piping.value(piped).into();
            }
        });
        json_response(StatusCode::OK, json.to_string())
    }

    fn rejection(&self, field: &Field) -> Option<AnswerError> {
        inputs::rejection(self.app, field, self.posted)
    }

    /// Whether an ending that stores nothing is certain, so that there is nothing left to ask or to
    /// confirm. It is not while a question that it turns on has only just come into view.
    fn is_screened_out(&self) -> bool {
        let Some(Ending { discard: true, when: Some(when), .. }) = self.reading.ending else {
            return false;
        };
        let revealed = self.revealed(self.here().page);
        self.reading.problems.is_empty()
            && when.fields_tested(self.app).all(|key| revealed.iter().all(|it| it.key != key))
    }

    fn posted_page(&self) -> Option<usize> {
        self.posted.get(PAGE)?.parse().ok().filter(|page| *page <= self.pages.len())
    }

    fn page_with(&self, problem: &AnswerError) -> Option<usize> {
        self.app.find(&problem.field).and_then(|field| self.page_of[field.key.index()])
    }

    /// The unanswered fields that were hidden when the page was drawn, and are now shown.
    fn revealed(&self, page: usize) -> Vec<&'a Field> {
        let unseen: HashSet<FieldKey> =
            self.posted.all(UNSEEN).filter_map(FieldKey::recognise).collect();
        let is_new = |it: &&Field| {
            unseen.contains(&it.key)
                && self.shows(it)
                && !self.reading.answers.contains_key(&it.key)
        };
        self.fields(page).iter().copied().filter(is_new).collect()
    }

    fn is_shown(&self, page: usize) -> bool {
        self.has_content(page, |field| self.shows(field))
    }

    /// How many later pages the answers to earlier ones have not ruled out.
    fn pages_left(&self, page: usize) -> usize {
        let first_skipped =
            self.reading.route.first_skipped().and_then(|key| self.page_of[key.index()]);
        if first_skipped.is_some_and(|skipped| skipped <= page) {
            return 0;
        }
        let may_hold = |condition: &Condition| {
            let is_open = condition
                .fields_tested(self.app)
                .any(|key| self.page_of.get(key.index()) >= Some(&Some(page)));
            is_open || self.reading.route.meets(condition, &self.reading.answers)
        };
        let may_show = |field: &Field| field.show_if.as_ref().is_none_or(may_hold);
        (page + 1..self.pages.len()).filter(|&later| self.has_content(later, may_show)).count()
    }

    /// A page break counts as content only if it has text and nothing under it.
    fn has_content(&self, page: usize, shows: impl Fn(&Field) -> bool) -> bool {
        match self.fields(page) {
            [start] if start.kind == Kind::Page => shows(start) && !start.help.is_empty(),
            [start, rest @ ..] if start.kind == Kind::Page => {
                shows(start) && rest.iter().any(|it| shows(it))
            }
            fields => fields.iter().any(|it| shows(it)),
        }
    }
}

impl PageState<'_> {
    fn at(page: usize) -> Self {
        Self { page, ..Self::default() }
    }
}
