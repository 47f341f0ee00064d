//! What someone is shown of a response that they have sent: at once, and whenever they come back.

use axum::http::{HeaderName, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response as Reply};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use formgate_base::Result;
use formgate_guard_web::http::cookies;
use formgate_model::wording::pages as say;
use formgate_model::{Answers, Phrase, Response};
use formgate_service::respondents::{Fate, Form, Receipt, ResponseId};
use maud::Markup;

use super::draw::{Outcome, ending_visit, notices, report};
use super::request::FormRequest;
use crate::page::Page;

/// Set, for one form's path, on a browser that has answered a form that takes one response each. Its
/// value is the response's code or, on an anonymous form, nothing that names a response.
const ANSWERED_COOKIE: &str = "formgate_answered";

/// What a personal link, or a form that takes one response each, knows of a browser.
pub enum Earlier {
    None,
    /// It has answered, but nothing says with which response that is in view.
    Unknown,
    Removed,
    InView(Response),
}

pub struct Sent<'a> {
    pub request: &'a FormRequest,
    pub current: &'a Form,
}

/// On an anonymous form a personal link is slow to tell that it has answered, so its browser does.
fn marks_the_browser(form: &Form) -> bool {
    form.app.settings.once || form.app.settings.anonymous && form.invitee.is_some()
}

impl Earlier {
    pub fn cookie(request: &FormRequest, form: &Form) -> Option<String> {
        marks_the_browser(form).then(|| cookies::get(&request.headers, ANSWERED_COOKIE))?
    }

    pub fn find(request: &FormRequest, form: &Form) -> Result<Self> {
        let forms = request.forms();
        if form.app.settings.removed.is_some() {
            return Ok(Self::None);
        }
        if let Some(invitee) = &form.invitee {
            let response =
                invitee.response.map(|number| form.response(forms, number)).transpose()?;
            let is_marked = form.app.settings.anonymous && Self::cookie(request, form).is_some();
            let otherwise =
                if invitee.has_answered || is_marked { Self::Unknown } else { Self::None };
            return Ok(response.flatten().map_or(otherwise, Self::InView));
        }
        let Some(code) = Self::cookie(request, form) else { return Ok(Self::None) };
        let Some((id, _)) = ResponseId::from_code(request.server.guard(), &form.app, &code) else {
            return Ok(Self::Unknown);
        };
        Ok(form.response_with(forms, id)?.map_or(Self::Removed, Self::InView))
    }
}

impl Sent<'_> {
    /// The reply to a post that ended a visit. `Content-Location` is where it can be seen again, which is
    /// where a page's script goes.
    pub fn thank(&self, shown: &Form, Receipt { fate, answers }: &Receipt) -> Reply {
        let path = self.current.path();
        let (query, note) = match fate {
            Fate::Repeated(_) => ("?repeat", Some(say::ALREADY_IN)),
            Fate::Further(_) => ("?further", Some(say::SAVED_AS_ANOTHER)),
            Fate::Discarded { follows_a_response } => {
                ("", follows_a_response.then_some(say::EARLIER_STAYS))
            }
            // A page's script posts twice where there is no link to go on to, so a repeat is the usual thing.
            Fate::Stored(_) | Fate::Removed(_) | Fate::Anonymous { .. } => ("", None),
        };
        let page = if matches!(fate, Fate::Removed(_)) {
            ending_visit(self.removed(), shown.visit()).into_response()
        } else {
            Outcome { note, ..self.outcome(shown, answers, fate.in_view()) }.thanks(shown.visit())
        };
        let code = fate.in_view().map(|id| self.code(id));
        let location = code
            .as_ref()
            .map(|code| (header::CONTENT_LOCATION, format!("{path}/done/{code}{query}")));
        let mut reply = (AppendHeaders(location), page).into_response();
        let mark = code.or(matches!(fate, Fate::Anonymous { .. }).then(|| "yes".into()));
        if let Some(mark) = mark.filter(|_| marks_the_browser(self.current)) {
            cookies::set(reply.headers_mut(), &path, &self.cookie(mark));
        }
        reply
    }

    /// `unsaved` is what has just been posted, if anything.
    pub fn answered_before(&self, response: &Response, unsaved: Option<Markup>) -> Result<Reply> {
        let outcome = self.outcome(
            &self.as_answered(response)?,
            &response.answers,
            Some(ResponseId::of(response)),
        );
        Ok((NOT_KEPT, outcome.answered_before(unsaved)).into_response())
    }

    /// The thanks for the response that the request's link names.
    pub fn thanks_by_link(&self) -> Result<Reply> {
        let query = &self.request.query;
        let notes = [("repeat", say::ALREADY_IN), ("further", say::SAVED_AS_ANOTHER)];
        let note: Option<Phrase> =
            notes.into_iter().find_map(|(name, note)| query.get(name).map(|_| note));
        self.by_link(false, |outcome, _| Outcome { note, ..outcome }.thanks(None))
    }

    pub fn report_by_link(&self) -> Result<Reply> {
        self.by_link(true, |outcome, response| report::page(&outcome, response.at).into_response())
    }

    fn by_link(
        &self,
        is_report: bool,
        draw: impl FnOnce(Outcome<'_>, &Response) -> Reply,
    ) -> Result<Reply> {
        let Self { request, current } = *self;
        let settings = &current.app.settings;
        let found = ResponseId::from_code(request.server.guard(), &current.app, &request.code);
        let is_offered = |is_lasting| !is_report || is_lasting && settings.shows_results;
        let reply = match found
            .filter(|(_, is_lasting)| is_offered(*is_lasting) && settings.removed.is_none())
        {
            None => notices::link_ended(settings).into_response(),
            Some((id, _)) => match current.response_with(request.forms(), id)? {
                None => Page { status: StatusCode::NOT_FOUND, ..self.removed() }.into_response(),
                Some(response) => {
                    let shown = self.as_answered(&response)?;
                    current.in_turn(request.forms(), || {
                        Ok(draw(self.outcome(&shown, &response.answers, Some(id)), &response))
                    })?
                }
            },
        };
        Ok((NOT_KEPT, reply).into_response())
    }

    /// A personal link answers only once, even so.
    fn removed(&self) -> Page {
        let path = self.current.has_common_link().then(|| self.current.path());
        notices::removed(&self.current.app.settings, path.as_deref())
    }

    fn as_answered(&self, response: &Response) -> Result<Form> {
        self.current.as_answered(self.request.forms(), response, || self.request.may_rebuild())
    }

    fn outcome<'o>(
        &'o self,
        shown: &Form,
        answers: &'o Answers,
        id: Option<ResponseId>,
    ) -> Outcome<'o> {
        let app = &self.current.app;
        let report = id.and_then(|id| id.report_url(self.request.server.guard(), app));
        Outcome { report, ..Outcome::new(self.current, shown, answers, self.current.path()) }
    }

    /// On a shared device the page of thanks stays in the browser's history, so its link soon ends.
    fn code(&self, id: ResponseId) -> String {
        let sign = if self.current.app.settings.shared_device {
            ResponseId::brief_code
        } else {
            ResponseId::lasting_code
        };
        sign(id, self.request.server.guard(), &self.current.app)
    }

    fn cookie(&self, value: String) -> Cookie<'static> {
        let cookie =
            Cookie::build((ANSWERED_COOKIE, value)).max_age(Duration::days(365)).http_only(true);
        // Only over https can a cookie be kept in a frame on another site.
        if self.request.server.guard().site().is_https() {
            cookie.same_site(SameSite::None).secure(true).partitioned(true).build()
        } else {
            cookie.same_site(SameSite::Lax).build()
        }
    }
}

/// For a page that must not come back from a cache once its response has been removed.
pub const NOT_KEPT: [(HeaderName, &str); 1] = [(header::CACHE_CONTROL, "no-store")];
