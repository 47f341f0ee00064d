//! The pages that stand in a form's place.

use axum::http::StatusCode;
use formgate_base::{Error, ErrorKind};
use formgate_guard_web::http::Posted;
use formgate_guard_web::http::errors::{make_public, status};
use formgate_model::wording::pages as say;
use formgate_model::{Access, Intake, Language, Settings};
use maud::{Markup, html};

use crate::page::{Page, markdown};
use crate::respondents::inputs::{EMAIL, PASS, PASSWORD, TICKET, UNLOCK, carried, hidden};

/// Asks for what opens the form, and carries along whatever was already typed into it.
pub fn lock(settings: &Settings, posted: &Posted, problem: Option<Error>) -> Page {
    let language = settings.language;
    let for_accounts = settings.access != Access::Secret;
    let status = problem.as_ref().map_or(StatusCode::OK, status);
    let text = html! {
        @if let Some(error) = problem { p.problem role="alert" { (in_language(error, language)) } }
        @if posted.get(TICKET).is_some() { p { (language.say(say::ANSWERS_KEPT)) } }
        form method="post" {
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
    let heading = language.say(if for_accounts { say::SIGN_IN } else { say::HAS_PASSWORD });
    let page = Page::notice(status, &heading, text).styled_as(settings);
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

pub fn answered_before(settings: &Settings, status: StatusCode) -> Page {
    let language = settings.language;
    Page::notice(
        status,
        &language.say(say::ANSWERED),
        html! { p { (language.say(say::ONE_EACH)) } },
    )
    .styled_as(settings)
}

pub fn closed_heading(intake: Intake, language: Language) -> String {
    language.say(match intake {
        Intake::NotYet => say::NOT_OPEN_YET,
        Intake::Full => say::FULL,
        Intake::Open | Intake::Closed => say::CLOSED,
    })
}

/// It does not name the form, since a draft's name is not yet public. `unsaved` is given if it
/// answers a post, and holds the help that the answers call for.
pub fn closed(settings: &Settings, intake: Intake, unsaved: Option<Markup>) -> Page {
    let language = settings.language;
    let status = if unsaved.is_some() { StatusCode::CONFLICT } else { StatusCode::OK };
    let text = html! {
        @match (intake, &settings.opens) {
            (Intake::NotYet, Some(opens)) => p { (language.say(say::OPENS.with([opens.to_the_minute()]))) },
            _ if settings.closed_message.is_empty() || settings.removed.is_some() => p { (language.say(say::NOT_TAKING)) },
            _ => (markdown(&settings.closed_message)),
        }
        @if let Some(help) = unsaved { p { (language.say(say::NOT_SAVED)) } (help) }
    };
    Page::notice(status, &closed_heading(intake, language), text).styled_as(settings)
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
