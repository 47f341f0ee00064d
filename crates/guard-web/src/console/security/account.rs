//! Setting up the first owner, signing in and out, and changing a password.

use axum::response::{IntoResponse, Redirect, Response};
use formgate_base::{Error, Result};
use formgate_guard::{Batch, Request, auth};
use jiff::tz::TimeZone;
use maud::{Markup, html};

use crate::console::host::ConsoleHost;
use crate::console::kit::inputs::{self, Input};
use crate::console::kit::owner::Console;
use crate::console::kit::session::{self, ZONE_COOKIE};
use crate::console::kit::visit::{Shown, Visit};
use crate::console::kit::{shell, ui};
use crate::console::paths::{HOME, NEW_TOKEN, SIGN_IN};
use crate::http::errors::{make_public, status};
use crate::server::Server;

pub fn setup_page<H: ConsoleHost>(visit: &Visit) -> Shown {
    if let Err(error) = auth::check_setup_code(visit.guard, setup_code(visit)) {
        let error = make_public(error);
        let body = html! { p.lead { (error) "." } p { a href=(SIGN_IN) { "Sign in" } } };
        let page = shell::public_page(visit, "This link does not work", body);
        return Ok((status(&error), page).into_response());
    }
    let controls = html! {
        (email(visit))
        (new_password(visit))
        (own_zone())
        @if let Some(protection) = H::PROTECTION {
            (visit.checkbox("protect", protection.label, true))
            p.hint { (protection.about) }
        }
        button.primary { "Create the account" }
    };
    let body = html! {
        p.lead { "Create the owner's account. " (H::PHRASES.about_owners) }
        (inputs::form(visit, controls))
    };
    Ok(shell::public_page(visit, &format!("Welcome to {}", visit.brand), body))
}

pub fn set_up<H: ConsoleHost>(server: &Server<H>, visit: &Visit) -> Shown {
    let email = visit.sent("email");
    let password = confirmed_password(visit)?;
    auth::set_up(visit.guard, setup_code(visit), email, password)?;
    if let Some((protection, is_on)) = H::PROTECTION.zip(visit.ticked("protect")) {
        let owner = auth::check_owner(visit.guard, email, password, &visit.peer)?;
        let batch = Batch { calls: vec![(protection.call)(is_on)], ..Batch::default() };
        formgate_guard::run(server.service(), &owner, &Request::Batch(batch), None)?;
    }
    let next = Redirect::to(&ui::link(NEW_TOKEN, [("first", "1")]));
    with_session::<H>(visit, email, password, next.into_response())
}

pub fn sign_in_page<H: ConsoleHost>(visit: &Visit) -> Shown {
    let controls = html! {
        (email(visit))
        (password_box(visit, "password", "Password", "current-password"))
        (own_zone())
        button.primary { "Sign in" }
    };
    let body = html! {
        @if auth::has_owner(visit.guard)? {
            (inputs::form(visit, controls))
            p.hint { "Forgotten it? On the server, run " code { (H::PHRASES.program) " admin owner reset-password" } "." }
        } @else {
            p.lead { "There is no owner yet. Open the set-up link that the server printed when it started." }
        }
    };
    Ok(shell::public_page(visit, "Sign in", body))
}

pub fn sign_in<H: ConsoleHost>(_: &Server<H>, visit: &Visit) -> Shown {
    // Only the console's own addresses, so that a link cannot send a signed-in owner elsewhere.
    let is_ours = |next: &&str| {
        next.starts_with("/console/") && next.bytes().all(|byte| byte.is_ascii_graphic())
    };
    let next = Redirect::to(visit.filter("next").filter(is_ours).unwrap_or(HOME));
    with_session::<H>(visit, visit.sent("email"), visit.sent("password"), next.into_response())
}

pub fn show<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let controls = html! {
        (password_box(console, "current", "Current password", "current-password"))
        (new_password(console))
        button.primary name="do" value="password" { "Change the password" }
    };
    let zones = Vec::from_iter(jiff::tz::db().available().map(|name| name.to_string()));
    let zone = html! {
        div.inline {
            (console.input("zone", "Time zone").among(zones.iter().map(|it| (it.as_str(), it.as_str()))).value(console.zone_name()))
            button name="do" value="zone" { "Save" }
        }
    };
    let body = html! {
        div.heading.narrow {
            div { h1 { "Account" } p.hint { (console.owner.identity().name) } }
            (inputs::form(console, html! { button name="do" value="signout" { "Sign out" } }))
        }
        section.card.narrow {
            h2 { "Times" }
            p.hint { "In this browser, the console shows and reads them in this zone." }
            (inputs::form(console, zone))
        }
        section.card.narrow {
            h2 { "Change your password" }
            p.hint { "This signs you out everywhere else." }
            (inputs::form(console, controls))
        }
    };
    Ok(shell::owner_page(console, "Account", body))
}

pub fn act<H: ConsoleHost>(console: &Console<H>) -> Shown {
    match console.sent("do") {
        "signout" => {
            auth::close_console(console.guard, &console.session)?;
            Ok(console.done("You are signed out.", SIGN_IN))
        }
        "zone" => {
            let zone = posted_zone(console)
                .ok_or_else(|| Error::invalid("Choose a zone from the list").on("zone"))?;
            let mut response = console.done(&format!("Times are now in {zone}."), console.path());
            console.remember(&mut response, HOME, ZONE_COOKIE, &zone);
            Ok(response)
        }
        "password" => {
            let email = &console.owner.identity().name;
            let new = confirmed_password(console)?;
            auth::change_password(
                console.guard,
                email,
                console.sent("current"),
                new,
                &console.peer,
            )?;
            // That ended every session, this one too.
            with_session::<H>(console, email, new, console.done("Your password is changed.", HOME))
        }
        _ => Err(console.unknown_button()),
    }
}

/// Signs an owner in, and adds the new session's cookie to `response`.
fn with_session<H: ConsoleHost>(
    visit: &Visit,
    email: &str,
    password: &str,
    mut response: Response,
) -> Shown {
    let session = auth::open_console(visit.guard, email, password, &visit.peer)?;
    session::set_cookie(response.headers_mut(), visit.guard, H::SESSION_COOKIE, &session);
    if let Some(zone) = posted_zone(visit).filter(|_| visit.remembered(ZONE_COOKIE).is_none()) {
        visit.remember(&mut response, HOME, ZONE_COOKIE, &zone);
    }
    Ok(response)
}

/// The script fills it in with the browser's time zone.
fn own_zone() -> Markup {
    html! { input type="hidden" name="zone" value="" data-own-zone; }
}

fn posted_zone(visit: &Visit) -> Option<String> {
    Some(TimeZone::get(visit.given("zone")?).ok()?.iana_name()?.to_owned())
}

fn setup_code<'a>(visit: &'a Visit) -> &'a str {
    visit.filter("code").unwrap_or_default()
}

fn email<'a>(visit: &'a Visit) -> Input<'a> {
    visit.input("email", "Email").kind("email").autocomplete("username").required()
}

fn password_box<'a>(
    visit: &'a Visit,
    name: &'a str,
    label: &'a str,
    autocomplete: &'a str,
) -> Input<'a> {
    visit.input(name, label).kind("password").autocomplete(autocomplete).required()
}

fn new_password(visit: &Visit) -> Markup {
    html! {
        (password_box(visit, "password", "New password", "new-password")
            .hint("8 characters or more. Keep it where your agent cannot read it."))
        (password_box(visit, "again", "New password again", "new-password"))
    }
}

fn confirmed_password<'a>(visit: &'a Visit) -> Result<&'a str> {
    let password = visit.sent("password");
    if password != visit.sent("again") {
        return Err(Error::invalid("The two passwords differ").on("again"));
    }
    Ok(password)
}
