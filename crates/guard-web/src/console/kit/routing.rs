//! What every console request passes: the session, the CSRF check, and the headers. A page is two
//! plain functions, `draw` and `act`, and both run on the blocking pool.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use formgate_base::{Error, ErrorKind, Result};
use formgate_guard::{approvals, auth};
use jiff::tz::TimeZone;

use super::action::CANCELLED;
use super::owner::{Console, Overview};
use super::session::{self, CSRF_INPUT, FLASH_COOKIE, Flash, ZONE_COOKIE};
use super::visit::{Shown, Visit};
use super::wording::Labels;
use super::{shell, ui};
use crate::console::host::ConsoleHost;
use crate::console::paths::SIGN_IN;
use crate::http::errors::make_public;
use crate::http::page::Notice;
use crate::http::{Peer, Posted, body, cookies};
use crate::server::Server;
use crate::workload::{Lane, Share};

type Route<H> = MethodRouter<Arc<Server<H>>>;
/// Draws an owner's page, or acts on its post.
type PageFn<H> = fn(&Console<H>) -> Shown;

/// A page for a signed-in owner.
pub fn page<H: ConsoleHost>(draw: PageFn<H>, act: PageFn<H>) -> Route<H> {
    let handler = move |arrival: Arrival<H>, body: Body| arrival.serve(body, draw, act);
    get(handler).post(handler)
}

/// A page for a signed-in owner that takes no posts.
pub fn read_only<H: ConsoleHost>(draw: PageFn<H>) -> Route<H> {
    get(move |arrival: Arrival<H>, body: Body| arrival.serve(body, draw, draw))
}

/// A file for a signed-in owner. Anyone else signs in and then comes to the page that `page` names,
/// since a download would leave them looking at the sign-in page.
pub fn download<H: ConsoleHost>(send: PageFn<H>, page: fn(&Visit) -> String) -> Route<H> {
    get(move |arrival: Arrival<H>, body: Body| {
        Arrival { after_sign_in: page, ..arrival }.serve(body, send, send)
    })
}

/// A page for anyone.
pub(crate) fn public_page<H: ConsoleHost>(
    draw: fn(&Visit) -> Shown,
    act: fn(&Server<H>, &Visit) -> Shown,
) -> Route<H> {
    let handler = move |mut arrival: Arrival<H>, body: Body| async move {
        if arrival.is_post {
            arrival.share = arrival.server.share(Lane::SignIns, arrival.peer.0);
        }
        let sent = arrival.read(body).await;
        arrival
            .respond(sent, move |server, mut visit| {
                act_or_draw(&mut visit, |visit| visit, draw, |visit| act(server, visit))
            })
            .await
    };
    get(handler).post(handler)
}

/// The head of a console request. A page extracts this itself if it reads its own body, as one
/// that takes a file does.
pub struct Arrival<H> {
    pub server: Arc<Server<H>>,
    pub share: Share,
    pub params: HashMap<String, String>,
    peer: Peer,
    uri: Uri,
    is_post: bool,
    session_cookie: Option<String>,
    headers: HeaderMap,
    after_sign_in: fn(&Visit) -> String,
}

/// The body of a console request.
pub enum Sent {
    UrlEncoded(Bytes),
    Parsed(Posted),
}

impl<H: ConsoleHost> Arrival<H> {
    /// The session cookie, which has not been checked.
    pub fn session(&self) -> Option<&str> {
        self.session_cookie.as_deref()
    }

    /// Serves a page to a signed-in owner, and sends anyone else to sign in.
    pub async fn owner_page(
        self,
        sent: Result<Sent>,
        draw: PageFn<H>,
        act: impl FnOnce(&Console<H>) -> Shown + Send + 'static,
    ) -> Response {
        let after_sign_in = self.after_sign_in;
        let response = self.respond(sent, move |server, visit| {
            let Some(owner) = auth::console_owner(visit.guard, &visit.session)? else {
                return Ok(to_sign_in(&visit, &after_sign_in(&visit)));
            };
            approvals::try_to_close_stale(server.service());
            let overview = Overview::read(visit.guard, &owner)?;
            let mut console = Console { visit, server, owner, overview };
            act_or_draw(&mut console, |console| &mut console.visit, draw, act).or_else(|error| {
                console.visit.problem = Some(make_public(error));
                Ok(shell::error_page(&console))
            })
        });
        response.await
    }

    async fn serve(mut self, body: Body, draw: PageFn<H>, act: PageFn<H>) -> Response {
        let sent = self.read(body).await;
        self.owner_page(sent, draw, act).await
    }

    async fn read(&mut self, body: Body) -> Result<Sent> {
        body::read(&mut self.share, body).await.map(Sent::UrlEncoded)
    }

    async fn respond(
        self,
        sent: Result<Sent>,
        page: impl for<'a> FnOnce(&'a Arc<Server<H>>, Visit<'a>) -> Shown + Send + 'static,
    ) -> Response {
        let Self {
            server,
            share,
            params,
            peer,
            uri,
            is_post,
            session_cookie,
            headers: received,
            ..
        } = self;
        let flash_cookie = cookies::get(&received, FLASH_COOKIE);
        let zone = cookies::get(&received, ZONE_COOKIE).and_then(|name| TimeZone::get(&name).ok());
        let mut headers = HeaderMap::new();
        let session = session_cookie.unwrap_or_else(|| {
            let session = format!("{:032x}", rand::random::<u128>());
            session::set_cookie(&mut headers, server.guard(), H::SESSION_COOKIE, &session);
            session
        });
        // A flash is shown once.
        if flash_cookie.is_some() {
            session::set_cookie(&mut headers, server.guard(), FLASH_COOKIE, "");
        }
        let shown = share.respond(move || {
            let posted = match sent? {
                Sent::UrlEncoded(bytes) => Posted::parse(&bytes),
                Sent::Parsed(posted) => posted,
            };
            let visit = Visit {
                guard: server.guard(),
                brand: H::PHRASES.name,
                session,
                peer: peer.0.to_string(),
                address: uri.to_string(),
                params,
                query: Posted::parse(uri.query().unwrap_or_default().as_bytes()),
                posted,
                is_post,
                headers: received,
                zone: zone.unwrap_or(TimeZone::UTC),
                flash: flash_cookie.as_deref().and_then(Flash::from_cookie_value),
                problem: None,
                labels: Labels::new(H::PROPERTY_WORDS),
                is_in_draft: Default::default(),
                marked_box: Default::default(),
                drawn: Default::default(),
            };
            page(&server, visit)
        });
        let response = shown.await.unwrap_or_else(|error| H::notice(Notice::failure(error)));
        with_headers(response, headers)
    }
}

impl<H: ConsoleHost> FromRequestParts<Arc<Server<H>>> for Arrival<H> {
    type Rejection = PathRejection;

    async fn from_request_parts(
        parts: &mut Parts,
        server: &Arc<Server<H>>,
    ) -> Result<Self, PathRejection> {
        let Path(params) = Path::from_request_parts(parts, server).await?;
        let session_cookie = cookies::get(&parts.headers, H::SESSION_COOKIE);
        Ok(Self {
            server: server.clone(),
            share: server.share(Lane::Console, &session_cookie),
            params,
            peer: Peer::of(parts, &server.options.trusted_proxies),
            uri: parts.uri.clone(),
            is_post: parts.method == Method::POST,
            session_cookie,
            headers: parts.headers.clone(),
            after_sign_in: |visit| visit.address.clone(),
        })
    }
}

/// Acts on a post. The page is drawn for a GET, and for a post that is cancelled or asks only for that.
/// It is drawn again with the problem after a post that fails, or an address that cannot be read.
fn act_or_draw<'v, P>(
    page: &mut P,
    visit: fn(&mut P) -> &mut Visit<'v>,
    draw: impl Fn(&P) -> Shown,
    act: impl FnOnce(&P) -> Shown,
) -> Shown {
    let result = if visit(page).is_post {
        let is_cancelled = visit(page).posted.get(CANCELLED).is_some();
        match check_csrf(visit(page)) {
            Ok(()) if is_cancelled || visit(page).is_redraw() => return draw(page),
            Ok(()) => act(page),
            Err(forged) => Err(forged),
        }
    } else {
        match draw(page) {
            Err(error) if error.kind == ErrorKind::Invalid => Err(error),
            drawn => return drawn,
        }
    };
    result.or_else(|error| {
        let names_other_boxes =
            error.text().properties().any(|key| Some(key) != error.property.as_deref());
        visit(page).problem = Some(make_public(error));
        // The message beside one box may name boxes further down, whose labels are known only once
        // they have been drawn.
        if names_other_boxes {
            draw(page)?;
        }
        draw(page)
    })
}

/// A post must hold what only a page drawn for this browser could know. What a forged one held is
/// dropped, so that it is not offered to the owner ready to send.
fn check_csrf(visit: &mut Visit) -> Result<()> {
    if session::is_csrf_token(visit.guard, &visit.session, visit.sent(CSRF_INPUT)) {
        return Ok(());
    }
    visit.posted = Posted::default();
    Err(Error::forbidden(
        "That page was out of date, or came from another site, so nothing was done",
    ))
}

fn to_sign_in(visit: &Visit, next: &str) -> Response {
    let sign_in = ui::link(SIGN_IN, [("next", next)]);
    if visit.is_post {
        visit.done(
            "Your session had ended, so nothing was saved. Sign in, and do it again.",
            &sign_in,
        )
    } else {
        Redirect::to(&sign_in).into_response()
    }
}

/// Adds the console's headers, and the `Set-Cookie` headers in `cookies`.
fn with_headers(mut response: Response, mut cookies: HeaderMap) -> Response {
    let headers = response.headers_mut();
    // The page's own cookies come last, so that they win.
    for own in headers.get_all(header::SET_COOKIE) {
        cookies.append(header::SET_COOKIE, own.clone());
    }
    headers.extend(cookies);
    headers.insert(header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
