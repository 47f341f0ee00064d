//! What every console request passes: the session, the check against forgery, and the headers.

use std::cell::Cell;
use std::collections::HashMap;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use formgate_engine::{Engine, Error, Result};

use super::action::CANCELLED;
use super::visit::{CSRF, Console, FLASH, SESSION, Visit};
use super::{SIGN_IN, Shown, attachment, shell, ui};
use crate::peer::Peer;
use crate::posted::Posted;
use crate::{Service, Shared, body, headers};

type Route = MethodRouter<Arc<Service>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Posts {
    None,
    Form,
    File,
}

enum Sent {
    Form(body::Received),
    Parts((Posted, Option<attachment::Attachment>)),
}

/// A page for a signed-in owner.
pub fn page(draw: fn(&Console) -> Shown, act: fn(&Console) -> Shown) -> Route {
    owner_page(draw, act, Posts::Form)
}

/// A page whose post carries a file to import, which has a size limit of its own.
pub fn upload_page(draw: fn(&Console) -> Shown, act: fn(&Console) -> Shown) -> Route {
    owner_page(draw, act, Posts::File).layer(DefaultBodyLimit::disable())
}

fn owner_page(draw: fn(&Console) -> Shown, act: fn(&Console) -> Shown, posts: Posts) -> Route {
    handlers(
        move |visit| signed_in(visit, |console| serve(console, |it| &mut it.visit, draw, act)),
        posts,
    )
}

pub fn read_only(draw: fn(&Console) -> Shown) -> Route {
    handlers(move |visit| signed_in(visit, |console| draw(console)), Posts::None)
}

/// A page for anyone.
pub fn open_page(draw: fn(&Visit) -> Shown, act: fn(&Visit) -> Shown) -> Route {
    handlers(move |mut visit| serve(&mut visit, |it| it, draw, act), Posts::Form)
}

fn signed_in(visit: Visit, then: impl FnOnce(&mut Console) -> Shown) -> Shown {
    let Some(owner) = visit.engine.console_owner(&visit.session)? else {
        let sign_in = ui::link(SIGN_IN, [("next", &visit.address_bar)]);
        return Ok(match visit.is_post {
            true => visit.done(
                "Your session had ended, so nothing was saved. Sign in, and do it again.",
                None,
                &sign_in,
            ),
            false => Redirect::to(&sign_in).into_response(),
        });
    };
    let overview = visit.engine.overview(&owner)?;
    let mut console = Console { visit, owner, overview };
    then(&mut console).or_else(|error| {
        console.visit.problem = Some(error);
        Ok(shell::dead_end(&console))
    })
}

fn serve<P>(
    page: &mut P,
    visit: fn(&mut P) -> &mut Visit,
    draw: fn(&P) -> Shown,
    act: fn(&P) -> Shown,
) -> Shown {
    if visit(page).is_post {
        let is_cancelled = visit(page).input.get(CANCELLED).is_some();
        match check_origin(visit(page))
            .and_then(|()| (!is_cancelled).then(|| act(page)).transpose())
        {
            Ok(Some(response)) => return Ok(response),
            Ok(None) => {}
            Err(error) => visit(page).problem = Some(error),
        }
    }
    draw(page)
}

/// A post must hold what only a page drawn for this browser could know. What a forged one held is
/// dropped, so that it is not offered to the owner ready to send.
fn check_origin(visit: &mut Visit) -> Result<()> {
    if visit.input.get(CSRF).is_some_and(|proof| visit.engine.is_form_proof(&visit.session, proof))
    {
        return Ok(());
    }
    visit.input = Posted::default();
    Err(Error::Forbidden(
        "That page was out of date, or came from another site, so nothing was done".into(),
    ))
}

fn handlers(serve: impl Fn(Visit) -> Shown + Clone + Send + Sync + 'static, posts: Posts) -> Route {
    let handler = move |State(service): Shared,
                        Path(params): Path<HashMap<String, String>>,
                        Peer(peer): Peer,
                        (method, uri, headers): (Method, Uri, HeaderMap),
                        request: Request| async move {
        let (engine, is_post) = (service.engine.clone(), method == Method::POST);
        let known = headers::cookie(&headers, SESSION);
        let session = known.clone().unwrap_or_else(|| format!("{:032x}", rand::random::<u128>()));
        let flash = headers::cookie(&headers, FLASH);
        let cookies = [
            known.is_none().then(|| cookie(&engine, SESSION, &session)),
            flash.is_some().then(|| cookie(&engine, FLASH, "")),
        ];
        let sent = match posts {
            Posts::File if is_post => {
                attachment::read(&service, &session, params.get("app"), request)
                    .await
                    .map(Sent::Parts)
            }
            _ => body::read(request.into_body()).await.map(Sent::Form),
        };
        let shown = service.blocking(move |_| {
            let query = Posted::parse(uri.query().unwrap_or_default().as_bytes());
            let (input, attachment, _received) = match sent? {
                Sent::Form(bytes) => (Posted::parse(&bytes), None, Some(bytes)),
                Sent::Parts((input, attachment)) => (input, attachment, None),
            };
            let flash = Posted::parse(flash.unwrap_or_default().as_bytes());
            let (address_bar, peer) = (uri.to_string(), peer.to_string());
            serve(Visit {
                engine,
                session,
                peer,
                address_bar,
                params,
                query,
                input,
                attachment: Cell::new(attachment),
                is_post,
                flash,
                problem: None,
            })
        });
        let response =
            shown.await.unwrap_or_else(|error| crate::page::failure(&error).into_response());
        finish(response, cookies.into_iter().flatten())
    };
    if posts == Posts::None { get(handler) } else { get(handler.clone()).post(handler) }
}

fn finish(mut response: Response, cookies: impl Iterator<Item = String>) -> Response {
    let headers = response.headers_mut();
    // The page's own cookies come last, so that they win.
    let own: Vec<_> = headers.get_all(header::SET_COOKIE).iter().cloned().collect();
    headers.remove(header::SET_COOKIE);
    for cookie in cookies.filter_map(|it| HeaderValue::try_from(it).ok()).chain(own) {
        headers.append(header::SET_COOKIE, cookie);
    }
    headers.insert(header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

/// `Lax`, so that an approval link in a chat opens signed in. An empty value deletes the cookie.
pub fn cookie(engine: &Engine, name: &str, value: &str) -> String {
    let secure = if engine.site().is_https() { "; Secure" } else { "" };
    let age = if value.is_empty() { "; Max-Age=0" } else { "" };
    format!("{name}={value}; Path=/console; HttpOnly; SameSite=Lax{secure}{age}")
}
