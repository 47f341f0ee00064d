//! The part of a service's home page that shows what needs the owner.

use formgate_base::Result;
use formgate_guard::approvals::{self, State};
use formgate_guard::audit::{self, Disposition};
use formgate_guard::review::routine_note;
use maud::{Markup, html};
use serde_json::json;

use super::approvals::row;
use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::ui;
use crate::console::paths::{APPROVALS, BLOCKED_ATTEMPTS, REVIEW};

const RECENT: u64 = 4;

/// A reminder to review the policy, the newest requests that wait, and the newest blocked attempts.
pub fn security_summary<H: ConsoleHost>(console: &Console<H>) -> Result<Markup> {
    let waiting =
        console.query::<approvals::List>(json!({ "state": State::Pending, "size": RECENT }))?;
    let blocked = console.query::<audit::List>(
        json!({ "verdict": Disposition::Blocked, "tokens": true, "size": RECENT }),
    )?;
    let more_waiting = console.overview.pending.saturating_sub(RECENT);
    Ok(html! {
        @if console.overview.review_is_due {
            p.note {
                "The policy has not been reviewed for 30 days. "
                a href=(REVIEW) { "Review what agents may do, and what they tried" } "."
            }
        }
        div.columns {
            section.card {
                div.line { h2 { "Waiting for you" } a href=(APPROVALS) { "All approvals" } }
                @if waiting.is_empty() { p.hint { "Nothing. " (H::PHRASES.what_waits) " will wait here." } }
                ul.rows { @for request in &waiting { (row(console, request)) } }
                @if more_waiting > 0 { p.hint { "And " (more_waiting) " more." } }
            }
            section.card {
                div.line { h2 { "Blocked attempts" } a href=(BLOCKED_ATTEMPTS) { "Audit log" } }
                @if blocked.is_empty() { p.hint { "None. Commands that an agent may not run will show here." } }
                ul.rows {
                    @for entry in &blocked {
                        li { div {
                            (ui::command(&entry.command))
                            p.hint {
                                (ui::actor(&entry.actor)) " · " (ui::when(console, entry.at))
                                @if let Some(note) = routine_note(console.guard.description(), &entry.command) { " · " (note) }
                            }
                        } }
                    }
                }
            }
        }
    })
}
