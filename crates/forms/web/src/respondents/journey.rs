//! A respondent's way through a form's pages. The server keeps nothing between them: each page
//! carries every answer so far, and the next is worked out from those.

use std::collections::HashSet;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use formgate_guard_web::http::Posted;
use formgate_model::{AnswerError, App, Condition, Field, FieldKey, Kind, Reading};
use serde_json::json;

use super::inputs::{self, GO, PAGE, UNSEEN};

pub struct Journey<'a> {
    pub app: &'a App,
    pub posted: &'a Posted,
    pub reading: Reading<'a>,
    pages: Vec<Vec<&'a Field>>,
    /// By the index of each field's key. A removed field is on no page.
    page_of: Vec<Option<usize>>,
}

pub enum Step<'a> {
    Show(PageState<'a>),
    /// The page's script asks what is shown now.
    Peek(Visibility),
    Submit,
}

/// A page to draw. One past the last says that there are no more questions.
#[derive(Default)]
pub struct PageState<'a> {
    pub page: usize,
    pub problems: Vec<AnswerError>,
    /// What the last post brought into view on this page.
    pub revealed: Vec<&'a Field>,
}

/// Which fields the answers so far bring into view, and whether a page is left after this one.
pub struct Visibility {
    shown: Vec<FieldKey>,
    is_last: bool,
}

impl<'a> Journey<'a> {
    pub fn new(app: &'a App, posted: &'a Posted) -> Self {
        let pages = app.pages();
        let reading = inputs::read(app, posted);
        let mut page_of = vec![None; app.fields().len()];
        for (at, page) in pages.iter().enumerate() {
            page.iter().for_each(|field| page_of[field.key.index()] = Some(at));
        }
        Self { app, posted, reading, pages, page_of }
    }

    /// The page that was posted, or else the first.
    pub fn here(&self) -> PageState<'a> {
        let page =
            self.posted_page().or_else(|| (0..self.pages.len()).find(|&page| self.is_shown(page)));
        PageState::at(page.unwrap_or(0))
    }

    /// A post that names no page holds the whole response.
    pub fn step(&self) -> Step<'a> {
        let Some(page) = self.posted_page() else { return Step::Submit };
        let go = self.posted.get(GO);
        match go {
            Some("back") => return Step::Show(PageState::at(self.before(page).unwrap_or(page))),
            Some("peek") => {
                let shown = Vec::from_iter(self.reading.shown.iter().map(|field| field.key));
                return Step::Peek(Visibility { shown, is_last: self.is_last(page) });
            }
            _ => {}
        }
        let revealed = self.revealed(page);
        let was_seen = |it: &&AnswerError| {
            self.page_with(it).is_none_or(|at| at <= page)
                && revealed.iter().all(|field| field.id.as_str() != it.field)
        };
        let problems = Vec::from_iter(self.reading.problems.iter().filter(was_seen).cloned());
        if !revealed.is_empty() {
            return Step::Show(PageState { page, problems, revealed });
        }
        if !problems.is_empty() {
            return Step::Show(self.back_to(problems));
        }
        match (page + 1..self.pages.len()).find(|&later| self.is_shown(later)) {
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

    pub fn is_last(&self, page: usize) -> bool {
        self.pages_left(page) == 0
    }

    /// This page's number, and how many there may be. The second only ever falls on the way forward.
    pub fn progress(&self, page: usize) -> (usize, usize) {
        let number = 1 + (0..page).filter(|&earlier| self.is_shown(earlier)).count();
        (number, number + self.pages_left(page))
    }

    /// The fields that a condition refers to.
    pub fn watched(&self) -> HashSet<FieldKey> {
        let conditions = self.pages.iter().flatten().filter_map(|field| field.show_if.as_ref());
        conditions.flat_map(|it| it.fields_tested(self.app)).collect()
    }

    /// The answers to the other pages.
    pub fn carried(&self, page: usize) -> impl Iterator<Item = (&str, &str)> {
        let elsewhere = self
            .pages
            .iter()
            .flatten()
            .filter(|field| self.page_of[field.key.index()] != Some(page));
        let ids: HashSet<_> = elsewhere.map(|field| field.id.as_str()).collect();
        self.posted
            .pairs()
            .filter(move |(name, value)| ids.contains(inputs::field_id(name)) && !value.is_empty())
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

impl IntoResponse for Visibility {
    fn into_response(self) -> Response {
        let json = json!({ "shown": self.shown, "isLast": self.is_last });
        ([(header::CONTENT_TYPE, "application/json")], json.to_string()).into_response()
    }
}

impl PageState<'_> {
    fn at(page: usize) -> Self {
        Self { page, ..Self::default() }
    }
}
