//! The frame around every HTML page. A page loads nothing but this server's images, and runs only the
//! scripts that are named here.

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use formgate_base::{Error, ErrorKind};
use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use super::errors::{make_public, status};

const OWN_FORM_ACTIONS: &str = "form-action 'self'; ";

/// A whole HTML document. `style` and `scripts` are the server's own, and are not escaped.
pub struct Document<'a> {
    pub status: StatusCode,
    pub title: &'a str,
    pub style: &'a str,
    pub scripts: &'a [&'a str],
    /// A language tag, such as `en`.
    pub language: &'a str,
    pub is_right_to_left: bool,
    pub can_be_framed: bool,
    /// Whether it may show this server's other pages in frames.
    pub has_frames: bool,
    pub body: Markup,
}

/// Draws nothing, but makes room for this many bytes, so that long markup is not moved as it grows.
pub struct Reserve(pub usize);

impl Render for Reserve {
    fn render_to(&self, markup: &mut String) {
        markup.reserve(self.0);
    }
}

/// The content of a page that has only a heading and a few words.
pub struct Notice {
    pub status: StatusCode,
    pub heading: String,
    pub text: Markup,
}

/// For a page whose post is answered with a redirect to another site. A browser checks each redirect
/// that follows against `form-action`, and that site may make more.
pub fn allow_redirect_elsewhere(mut page: Response) -> Response {
    let policy = super::headers::text(page.headers(), header::CONTENT_SECURITY_POLICY.as_str());
    if let Some(Ok(policy)) = policy.map(|it| it.replace(OWN_FORM_ACTIONS, "").try_into()) {
        page.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    page
}

impl Notice {
    pub fn failure(error: Error) -> Self {
        let advice = if error.kind == ErrorKind::NotFound {
            "Check that the whole link was copied."
        } else if error.is_fault() {
            "Reload this page in a moment."
        } else {
            "Nothing was saved. Go back, and try again."
        };
        let error = make_public(error);
        Self { status: status(&error), heading: error.to_string(), text: html! { p { (advice) } } }
    }
}

impl IntoResponse for Document<'_> {
    fn into_response(self) -> Response {
        let nonce = format!("{:032x}", rand::random::<u128>());
        let page = html! {
            (DOCTYPE)
            html lang=(self.language) dir=(if self.is_right_to_left { "rtl" } else { "ltr" }) {
                (Reserve(self.style.len() + self.scripts.iter().map(|it| it.len()).sum::<usize>() + self.body.0.len() + 1024))
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="robots" content="noindex";
                    link rel="icon" href="data:,";
                    title { (self.title) }
                    style nonce=(nonce) { (PreEscaped(self.style)) }
                    @for script in self.scripts {
                        script type="module" nonce=(nonce) { (PreEscaped(script)) }
                    }
                }
                body { (self.body) }
            }
        };
        let headers = [
            (header::CONTENT_SECURITY_POLICY, self.security_policy(&nonce)),
            // Unlike `no-store`, this lets the back button bring back what was typed.
            (header::CACHE_CONTROL, "private, no-cache".to_owned()),
        ];
        (self.status, headers, Html(page.into_string())).into_response()
    }
}

impl Document<'_> {
    fn security_policy(&self, nonce: &str) -> String {
        let mut policy = "default-src 'none'; ".to_owned();
        if !self.scripts.is_empty() {
            policy += &format!("script-src 'nonce-{nonce}'; connect-src 'self'; ");
        }
        policy += &format!("style-src 'nonce-{nonce}'; ");
        if self.has_frames {
            policy += "frame-src 'self'; ";
        }
        policy.extend(["img-src 'self' data:; ", OWN_FORM_ACTIONS, "base-uri 'none'"]);
        if !self.can_be_framed {
            policy += "; frame-ancestors 'none'";
        }
        policy
    }
}
