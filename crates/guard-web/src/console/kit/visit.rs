//! One request to the console: its address, what was posted, and what went wrong with that.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};

use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use formgate_base::{Error, ErrorKind, Result, flag, given, text};
use formgate_guard::Guard;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use maud::{Markup, html};

use super::session::{self, FLASH_COOKIE, Flash};
use super::wording::Labels;
use crate::http::errors::status;
use crate::http::{Posted, cookies};

/// The button that has a form drawn again as it stands, and saves nothing.
pub(super) const REDRAW: &str = "_redraw";

/// What a page returns. An error from a post has the page drawn again, with that as its problem.
pub type Shown = Result<Response>;

pub struct Visit<'a> {
    pub guard: &'a Guard,
    /// What the service is called.
    pub(crate) brand: &'static str,
    /// The session cookie. Before sign-in it is a random value, which only the CSRF token uses.
    pub(crate) session: String,
    /// The client's IP address.
    pub(crate) peer: String,
    /// The path and the query.
    pub address: String,
    /// The variable parts of the route's path.
    pub params: HashMap<String, String>,
    pub query: Posted,
    pub posted: Posted,
    pub is_post: bool,
    pub(super) headers: HeaderMap,
    /// The owner's, in which times are shown and typed.
    pub zone: TimeZone,
    pub(super) flash: Option<Flash>,
    /// Why the post failed, when the page is drawn again after one. It is fit to be shown.
    pub problem: Option<Error>,
    pub labels: Labels,
    /// The page shows the owner's draft, so that what its forms post goes to that draft.
    pub is_in_draft: Cell<bool>,
    /// The HTML id of the first box that the problem is about, once one has been drawn.
    pub(super) marked_box: RefCell<Option<String>>,
    /// The name of each box that has been drawn.
    pub(super) drawn: RefCell<HashSet<String>>,
}

impl Visit<'_> {
    pub fn path(&self) -> &str {
        self.address.split('?').next().unwrap_or_default()
    }

    pub fn param(&self, name: &str) -> &str {
        self.params.get(name).map_or("", String::as_str)
    }

    /// A query parameter, unless it is blank.
    pub fn filter(&self, name: &str) -> Option<&str> {
        self.query.get(name).map(str::trim).filter(|text| !text.is_empty())
    }

    /// Which page of a list the address asks for, from 1.
    pub fn page_number(&self) -> usize {
        let number = self.filter("page").and_then(|text| text.parse::<u32>().ok());
        number.map_or(1, |number| number.max(1) as usize)
    }

    /// What was posted under this name, or empty text.
    pub fn sent(&self, name: &str) -> &str {
        self.posted.get(name).unwrap_or_default()
    }

    /// What was posted under this name, trimmed, unless it is blank.
    pub fn given(&self, name: &str) -> Option<&str> {
        Some(self.sent(name).trim()).filter(|text| !text.is_empty())
    }

    /// The lines of a textarea that are not blank, trimmed.
    pub fn lines(&self, name: &str) -> impl Iterator<Item = &str> {
        self.sent(name).lines().map(str::trim).filter(|line| !line.is_empty())
    }

    /// Whether a checkbox was ticked. `None` if it was not part of what was posted.
    pub fn ticked(&self, name: &str) -> Option<bool> {
        self.posted.all(name).last().map(|value| !value.is_empty())
    }

    /// What a box for a limit holds: a whole number from 1, or nothing. Commands read 0 as no limit,
    /// which is not what someone who types it means.
    pub fn limit(&self, name: &str) -> Result<Option<u32>> {
        let Some(typed) = self.given(name) else { return Ok(None) };
        let problem = text![flag(name), " cannot be ", given(typed)];
        let refusal =
            Error::invalid(problem).hint("Enter a whole number from 1, or leave it empty");
        typed.parse().ok().filter(|limit| *limit > 0).map(Some).ok_or(refusal)
    }

    /// What a box for a date and a time holds, read in the owner's zone.
    pub fn time(&self, name: &str) -> Result<Option<Timestamp>> {
        let read = |typed: &str| self.zone.to_timestamp(typed.parse::<DateTime>()?);
        let refusal = |_| Error::invalid(text![flag(name), " takes a date and a time of day"]);
        self.given(name).map(read).transpose().map_err(refusal)
    }

    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    /// Whether its form is only to be drawn again, after a menu that other boxes depend on has changed.
    pub fn is_redraw(&self) -> bool {
        (if self.is_post { &self.posted } else { &self.query }).get(REDRAW).is_some()
    }

    /// A page whose address cannot be read is drawn again, with that as its problem. This lets it go on
    /// the second time, without what failed.
    pub fn unless_reported<T>(&self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(error) if error.kind == ErrorKind::Invalid && self.problem.is_some() => Ok(None),
            result => result.map(Some),
        }
    }

    /// A choice that [`Self::remember`] had the browser keep.
    pub fn remembered(&self, name: &str) -> Option<String> {
        cookies::get(&self.headers, name)
    }

    /// Has the browser keep a choice for the pages under `path`. It must be fit for a cookie.
    pub fn remember(&self, response: &mut Response, path: &str, name: &str, value: &str) {
        session::set_preference(response.headers_mut(), self.guard, path, name, value);
    }

    /// Whether the problem is about the argument with this key.
    pub fn is_at_fault(&self, property: &str) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.property.as_deref() == Some(property))
    }

    /// Whether the problem is about this one of the argument's values. An empty one never is, since
    /// unused boxes are empty too.
    pub fn is_value_at_fault(&self, property: &str, value: &str) -> bool {
        let given = self.problem.as_ref().and_then(|error| error.problem.first_given());
        let value = value.trim();
        self.is_at_fault(property) && !value.is_empty() && given == Some(value)
    }

    /// An error in the page's words, as a link to the box that it is about if there is one. It must
    /// be called after the page's boxes are drawn.
    pub fn alert(&self, error: &Error) -> Markup {
        let message = self.labels.word_error(error);
        match self.marked_box.take() {
            Some(id) => html! { a href={ "#" (id) } { (message) } },
            None => html! { (message) },
        }
    }

    pub fn unknown_button(&self) -> Error {
        Error::invalid("This page has no such action")
    }

    /// Redirects to `next`, which will show `message`.
    pub fn done(&self, message: &str, next: &str) -> Response {
        self.redirect_with(&Flash { message: message.into(), undo: None }, next)
    }

    pub(super) fn redirect_with(&self, flash: &Flash, next: &str) -> Response {
        let mut response = Redirect::to(next).into_response();
        session::set_cookie(
            response.headers_mut(),
            self.guard,
            FLASH_COOKIE,
            &flash.to_cookie_value(),
        );
        response
    }

    pub(super) fn status(&self) -> StatusCode {
        self.problem.as_ref().map_or(StatusCode::OK, status)
    }
}
