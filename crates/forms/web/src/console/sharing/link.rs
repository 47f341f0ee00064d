//! A form's link: as text, as a QR code, and as a frame to embed.

use formgate_guard::Guard;
use formgate_guard_web::console::ui;
use formgate_model::{Access, Intake};
use formgate_service::StoredApp;
use formgate_service::sharing::share_path;
use maud::{Markup, html};
use qrcode::{Color, QrCode};

use crate::console::common::app_page::Tab;
use crate::console::common::links::app_link;

pub fn draw(guard: &Guard, StoredApp { app, tally, .. }: &StoredApp) -> Markup {
    if app.settings.access == Access::Invited {
        return html! {
            h2 { "Links" }
            p { "Each invited person has a link of their own." }
            div.buttons { a.button href=(app_link(&app.id, Tab::INVITE.path)) { "Invite people" } }
        };
    }
    let link = guard.site().link(&share_path(&app.share_token));
    let frame = html! { iframe src=(link) title=(app.settings.name) width="100%" height="720" frameborder="0" {} };
    html! {
        h2 { "Link" }
        @if app.intake(tally, guard.now()) != Intake::Open {
            p.hint { "For now, it says that the form is not taking responses." }
        }
        (ui::snippet("the link", &link))
        @if let Some(warning) = guard.site().warning() { p.note { (warning) } }
        p.hint { "To fill in an answer, add its question's id to the link, as in " code { "?team=Sales" } "." }
        h2 { "QR code" }
        (qr_code(&link))
        h2 { "Embed in a page" }
        (ui::snippet("the embed code", &frame.into_string()))
    }
}

fn qr_code(link: &str) -> Markup {
    /// The blank border that readers need, in modules.
    const BORDER: usize = 4;
    let Ok(code) = QrCode::new(link) else {
        return html! { p.hint { "The link is too long for a QR code." } };
    };
    let width = code.width();
    let size = width + 2 * BORDER;
    let dark =
        code.into_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    let squares =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + BORDER, at / width + BORDER));
    html! {
        svg.qr viewBox={ "0 0 " (size) " " (size) } role="img" aria-label="A QR code of the link" shape-rendering="crispEdges" {
            rect width=(size) height=(size) fill="#fff" {}
            path d=(String::from_iter(squares)) fill="#000" {}
        }
    }
}
