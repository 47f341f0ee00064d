//! The pages that stand in a form's place.

use axum::http::StatusCode;
use formgate_base::{Error, ErrorKind};
use formgate_guard_web::http::Posted;
use formgate_guard_web::http::errors::{make_public, status};
use formgate_model::wording::answers::BROKEN_LINK;
use formgate_model::wording::pages as say;
use formgate_model::{Access, Intake, Language, Moment, Phrase, Settings};
use jiff::Timestamp;
use maud::{Markup, html};

use crate::page::{Page, markdown};
use crate::respondents::inputs::{EMAIL, PASS, PASSWORD, TICKET, UNLOCK, carried, hidden};

/// Asks for what opens the form, and carries along whatever was already typed into it. An empty `action`
/// posts to the page's own address, with what that fills in.
pub fn lock(settings: &Settings, action: &str, posted: &Posted, problem: Option<Error>) -> Page {
    let language = settings.language;
    let for_accounts = settings.access != Access::Secret;
    let status = problem.as_ref().map_or(StatusCode::OK, status);
    let text = html! {
        @if let Some(error) = problem { p.problem role="alert" { (in_language(error, language)) } }
        @if posted.get(TICKET).is_some() { p { (language.say(say::ANSWERS_KEPT)) } }
        form method="post" action=[Some(action).filter(|it| !it.is_empty())] {
            (hidden([(UNLOCK, "1")])) (carried(posted))
            @if for_accounts {
                label.title for="email" { (language.say(say::EMAIL)) }
                input #email.entry type="email" name=(EMAIL) value=[posted.get(EMAIL)] autocomplete="username" required;
            }
            label.title for="password" { (language.say(say::PASSWORD)) }
            input #password.entry type="password" name=(PASSWORD) autocomplete="current-password" required;
            button { (language.say(say::CONTINUE)) }
        }
    };
    let heading = if for_accounts { say::SIGN_IN } else { say::HAS_PASSWORD };
    let page = notice(settings, status, heading, text);
    // An owner's password is never asked for inside another site's page.
    Page { can_be_framed: !for_accounts, ..page }
}

/// An error is only ever in English, so a form in another language says something general.
pub fn in_language(error: Error, language: Language) -> String {
    let error = make_public(error);
    if language == Language::En {
        error.to_string()
    } else if error.kind == ErrorKind::Unauthenticated {
        language.say(say::NOT_LET_IN)
    } else {
        language.say(say::TRY_LATER)
    }
}

/// For a browser whose response is not known.
pub fn answered_before(settings: &Settings, unsaved: Option<Markup>) -> Page {
    let language = settings.language;
    let text = html! { p { (language.say(say::ONE_EACH)) } };
    instead_of_the_form(settings, say::ANSWERED, text, say::NOT_STORED, unsaved)
}

/// For the plain link of a form that is only for invited people. It does not name the form.
pub fn not_invited(settings: &Settings, unsaved: Option<Markup>) -> Page {
    let language = settings.language;
    let text = html! { p { (language.say(say::USE_YOUR_LINK)) } };
    let page = instead_of_the_form(settings, say::INVITED_ONLY, text, say::NOT_STORED, unsaved);
    Page { status: StatusCode::FORBIDDEN, ..page }
}

pub fn closed_heading(intake: Intake) -> Phrase {
    match intake {
        Intake::NotYet => say::NOT_OPEN_YET,
        Intake::Full => say::FULL,
        Intake::Open | Intake::Closed => say::CLOSED,
    }
}

/// It does not name the form, since a draft's name is not yet public. `unsaved` is given if it
/// answers a post, and shows that.
pub fn closed(settings: &Settings, intake: Intake, unsaved: Option<Markup>) -> Page {
    let language = settings.language;
    let text = html! {
        @match (intake, &settings.opens) {
            (Intake::NotYet, Some(opens)) => p { (language.say(say::OPENS.with([opens.to_the_minute()]))) },
            _ if settings.closed_message.is_empty() || settings.removed.is_some() => p { (language.say(say::NOT_TAKING)) },
            _ => (markdown(&settings.closed_message)),
        }
    };
    instead_of_the_form(settings, closed_heading(intake), text, say::NOT_SAVED, unsaved)
}

/// A notice in a form's own colour and language.
fn notice(settings: &Settings, status: StatusCode, heading: Phrase, text: Markup) -> Page {
    Page::notice(status, &settings.language.say(heading), text).styled_as(settings)
}

/// `why_not` says what became of `unsaved`, if there is that.
fn instead_of_the_form(
    settings: &Settings,
    heading: Phrase,
    text: Markup,
    why_not: Phrase,
    unsaved: Option<Markup>,
) -> Page {
    let status = if unsaved.is_some() { StatusCode::CONFLICT } else { StatusCode::OK };
    let text = html! { (text) @if unsaved.is_some() { p { (settings.language.say(why_not)) } } };
    let mut page = notice(settings, status, heading, text);
    page.body.0 += &unsaved.unwrap_or_default().0;
    page
}

pub fn kept_for_later(settings: &Settings, link: &str, until: Timestamp) -> Page {
    let language = settings.language;
    let text = html! {
        p { (language.say(say::KEEP_LINK.with([Moment::utc(until).to_the_minute()]))) }
        a.link href=(link) dir="ltr" { (link) }
    };
    notice(settings, StatusCode::OK, say::KEPT_FOR_LATER, text)
}

/// For a personal link that is wrong, or has expired.
pub fn link_ended(settings: &Settings) -> Page {
    notice(settings, StatusCode::NOT_FOUND, say::LINK_ENDED, Markup::default())
}

/// For a link to finish later whose answers have been sent.
pub fn finished(settings: &Settings) -> Page {
    let text = html! { p { (settings.language.say(say::ANSWERED)) } };
    notice(settings, StatusCode::NOT_FOUND, say::LINK_ENDED, text)
}

/// For a link that lacks a hidden field's value.
pub fn broken_link(settings: &Settings) -> Page {
    notice(settings, StatusCode::BAD_REQUEST, BROKEN_LINK, Markup::default())
}

/// `path` is that of a link at which they can answer again.
pub fn removed(settings: &Settings, path: Option<&str>) -> Page {
    let language = settings.language;
    let text = html! {
        p { (language.say(say::NO_LONGER_COUNTS)) }
        @if let Some(path) = path.filter(|_| settings.is_published()) { p { a href=(path) { (language.say(say::ANOTHER)) } } }
    };
    notice(settings, StatusCode::CONFLICT, say::REMOVED, text)
}

/// For when the form cannot even be drawn. Sending twice stores one response, so this is safe.
pub fn send_again(posted: &Posted, error: Error) -> Page {
    let error = make_public(error);
    let text = html! {
        p { (error) ". This page holds your answers." }
        form method="post" {
            (carried(posted)) (hidden(posted.get(PASS).map(|pass| (PASS, pass))))
            button { "Send them again" }
        }
    };
    Page::notice(status(&error), "Your response has not been confirmed yet", text)
}
