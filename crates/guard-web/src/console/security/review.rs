//! The review of what agents may do, and of what they tried.

use formgate_base::counted;
use formgate_guard::command::layout::cell;
use formgate_guard::review::{MarkReviewed, PolicyCheck, Refused, Review, ReviewReport};
use formgate_guard::{ProtectionReview, RawCall};
use maud::{Markup, html};
use serde_json::json;

use crate::console::host::{ConsoleHost, Protection};
use crate::console::kit::owner::Console;
use crate::console::kit::visit::{Shown, Visit};
use crate::console::kit::{inputs, shell, ui};
use crate::console::paths::BLOCKED_ATTEMPTS;

const ATTEMPTS_SHOWN: usize = 50;

pub fn show<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let report = console.query::<Review>(json!({}))?;
    let (tried, routine) = report.tried_and_routine();
    let body = html! {
        section.card { (status(console, &report)) }
        @if let Some((offer, review)) = H::PROTECTION.zip(report.protection.as_ref()) {
            section.card { (protection(console, &offer, review)) }
        }
        section.card {
            h2 { "The worst case without you" @if report.protection.is_some() { ", where there is no protection" } }
            dl.answers {
                @for role in &report.check.roles {
                    dt { (role.role) }
                    dd {
                        (role.worst_case)
                        @if !role.unlimited.is_empty() { " The policy sets no limit on " code { (role.unlimited.join(", ")) } "." }
                    }
                }
            }
        }
        section.card { h2 { "Tried and refused in the last 30 days" } (attempts(console, &tried)) }
        @if !routine.is_empty() {
            section.card {
                h2 { "Also refused: what a client sends unasked" }
                p.hint { "Formgate has no such commands. They come with ordinary use of that client." }
                (attempts(console, &routine))
            }
        }
        section.card {
            h2 { "Write grants never used" }
            @if report.unused_grants.is_empty() { p.hint { "None." } }
            dl.answers {
                @for unused in &report.unused_grants { dt { (unused.role) } dd { (unused.commands.join(", ")) } }
            }
        }
        section.card {
            h2 { "Each command against each role" }
            (ui::wide_table("Commands and roles", grants(&report.check)))
        }
    };
    Ok(shell::security_page(console, "Policy review", body))
}

pub fn act<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let call = match (console.sent("do"), H::PROTECTION) {
        ("protect", Some(protection)) => (protection.call)(true),
        ("unprotect", Some(protection)) => (protection.call)(false),
        _ => {
            return console
                .action("Mark as reviewed", "The policy", [RawCall::to::<MarkReviewed>(json!({}))])
                .then("Marked as reviewed. Home will remind you in 30 days.", console.path());
        }
    };
    Ok(console.done(&console.labels.word(&console.run(call)?.message), console.path()))
}

fn protection<H: ConsoleHost>(
    console: &Console<H>,
    offer: &Protection,
    review: &ProtectionReview,
) -> Markup {
    let ProtectionReview { all, unprotected, worst_case_without, worst_case_with } = review;
    let buttons = html! {
        div.buttons {
            @if !all || !unprotected.is_empty() {
                button.primary name="do" value="protect" { (offer.label) }
            }
            @if *all { button.risky name="do" value="unprotect" { "Stop protecting them all" } }
        }
    };
    html! {
        h2 { "Protection" }
        p { (worst_case_without) }
        p { (worst_case_with) }
        @if unprotected.is_empty() {
            p.hint { "No app that is in use lacks it." }
        } @else {
            p.note {
                b { "In use, and not protected: " }
                @for (index, app) in unprotected.iter().enumerate() {
                    @if index > 0 { ", " }
                    a href=(H::app_link(app.id.as_str())) { bdi { (app.name) } }
                }
            }
        }
        (inputs::form(console, buttons))
    }
}

/// When the policy was last reviewed, and what is amiss in it.
fn status(visit: &Visit, ReviewReport { check, last_review, .. }: &ReviewReport) -> Markup {
    let findings = [
        ("Neither granted nor recorded as blocked, so refused", &check.unreviewed),
        ("Recorded as blocked, but granted", &check.blocked_but_granted),
    ];
    html! {
        div.line.wraps {
            p {
                @if let Some(last) = last_review {
                    "Last reviewed " (ui::when(visit, last.at)) " by " (ui::actor(&last.by)) "."
                    @if last.policy != check.policy { " " b { "The policy has changed since." } }
                } @else {
                    "Nobody has reviewed the policy yet."
                }
            }
            (inputs::form(visit, html! { button.primary { "Mark as reviewed" } }))
        }
        (ui::warnings(&check.findings))
        @for (finding, commands) in findings {
            @if !commands.is_empty() { p.note { b { (finding) ": " } (commands.join(", ")) } }
        }
    }
}

fn attempts(visit: &Visit, refused: &[&Refused]) -> Markup {
    html! {
        @if refused.is_empty() { p.hint { "Nothing." } }
        ul.rows {
            @for attempt in refused.iter().take(ATTEMPTS_SHOWN) {
                li {
                    div {
                        (ui::command(&attempt.command))
                        p.hint {
                            (ui::actor(&attempt.actor)) " · " (ui::when(visit, attempt.last_at))
                            @if let Some(note) = &attempt.routine { " · " (note) }
                            @else if !attempt.exists { " · no such command" }
                        }
                    }
                    span.figure { (counted(attempt.count, "time")) }
                }
            }
        }
        @if refused.len() > ATTEMPTS_SHOWN {
            p { "These are the most frequent. " a href=(BLOCKED_ATTEMPTS) { "The audit log" } " has the rest." }
        }
    }
}

fn grants(check: &PolicyCheck) -> Markup {
    html! {
        thead { tr {
            th { "Command" }
            th { "Effect" }
            @for role in &check.roles { th { (role.role) } }
            th { "Why it is blocked" }
        } }
        tbody {
            @for command in &check.commands {
                tr {
                    th scope="row" { code { (command.command) } }
                    td { (cell(&command.effect)) }
                    @for role in &check.roles {
                        td {
                            @match command.roles.get(&role.role).copied().flatten() {
                                Some(grant) => (ui::pill(cell(&grant))),
                                None => span.hint { "no" },
                            }
                        }
                    }
                    td { (command.blocked.as_deref().unwrap_or_default()) }
                }
            }
        }
    }
}
