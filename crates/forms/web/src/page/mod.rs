//! The look of the pages that respondents see.

mod markdown;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use formgate_base::Error;
use formgate_guard_web::http::page::{Document, Notice, Reserve};
use formgate_model::{Colour, Language, Settings};
pub use markdown::{markdown, markdown_with};
use maud::{Markup, html};

const STYLE: &str = include_str!("page.css");
const DEFAULT_ACCENT: Colour = Colour([0x1d, 0x4e, 0xd8]);

pub struct Page {
    pub status: StatusCode,
    pub title: String,
    pub accent: Option<Colour>,
    pub scripts: Vec<&'static str>,
    pub language: Language,
    pub can_be_framed: bool,
    pub body: Markup,
}

impl Page {
    pub fn new(status: StatusCode, title: String, body: Markup) -> Self {
        Self {
            status,
            title,
            accent: None,
            scripts: Vec::new(),
            language: Language::En,
            can_be_framed: true,
            body,
        }
    }

    /// A heading, and a few words under it.
    pub fn notice(status: StatusCode, heading: &str, text: Markup) -> Self {
        Self::new(status, heading.into(), html! { section.card.notice { h1 { (heading) } (text) } })
    }

    pub fn failure(error: Error) -> Self {
        Notice::failure(error).into()
    }

    /// Gives it a form's colour and language.
    pub fn styled_as(self, settings: &Settings) -> Self {
        Self { accent: settings.theme, language: settings.language, ..self }
    }
}

impl From<Notice> for Page {
    fn from(Notice { status, heading, text }: Notice) -> Self {
        Self::notice(status, &heading, text)
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        let accent = self.accent.unwrap_or(DEFAULT_ACCENT);
        Document {
            status: self.status,
            title: &self.title,
            style: &format!(
                ":root{{--accent:{accent};--on-accent:{}}}{STYLE}",
                readable_on(accent)
            ),
            scripts: &self.scripts,
            language: self.language.code(),
            is_right_to_left: self.language.is_right_to_left(),
            can_be_framed: self.can_be_framed,
            has_frames: false,
            body: html! { (Reserve(self.body.0.len() + 16)) main { (self.body) } },
        }
        .into_response()
    }
}

/// A form's logo, if it has one.
pub fn logo(settings: &Settings) -> Markup {
    html! { @if let Some(logo) = &settings.logo { img.logo src=(logo.image) alt=(logo.alt); } }
}

/// Black or white, whichever has the greater WCAG contrast with a colour.
fn readable_on(Colour(rgb): Colour) -> &'static str {
    let [red, green, blue] = rgb.map(|channel| {
        let value = f64::from(channel) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    });
    let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    if luminance / 0.05 > 1.05 / luminance { "#000" } else { "#fff" }
}
