//! The rewrite of the database's files that an owner has left for a quiet time.

use formgate_guard::RawCall;
use formgate_guard::rewrite::Rewrite;
use maud::html;
use serde_json::json;

use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::visit::Shown;
use crate::console::kit::{inputs, shell};
use crate::console::paths::HOME;

const TITLE: &str = "Rewrite the database's files";

pub fn show<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let button = html! { div.buttons { button.danger { "Rewrite now" } } };
    let body = html! {
        section.card.narrow {
            h1 { (TITLE) }
            @if console.overview.rewrite_is_due {
                p.lead { "A rewrite is due. What was erased can no longer be seen or exported, but someone who has the database's files could still find it in them." }
                p { "While the files are rewritten, nobody can send a response or make a change. That takes longer the more is stored, so choose a quiet time." }
                (inputs::form(console, button))
            } @else {
                p.lead { "No rewrite is due. The files hold nothing that was erased." }
            }
        }
    };
    Ok(shell::owner_page(console, TITLE, body))
}

pub fn act<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let reply = console.run(RawCall::to::<Rewrite>(json!({})))?;
    Ok(console.done(&reply.message.to_string(), HOME))
}
