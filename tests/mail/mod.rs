//! Mail. Only `smtp.rs` needs an SMTP server.

mod gate;
mod invitations;
mod lists;
mod owners;
mod responses;
mod smtp;

use crate::support::{Bench, Form};

const SEND: &str = "invite send --app a --subject Hello --message \"Please answer.\"";
const REMIND: &str = "invite remind --app a --subject Again --message \"Please answer.\"";

/// The app `a`, with one question and so many invitees. Its owner hears of no requests.
fn invited(people: usize) -> (Bench, Vec<Form>) {
    let bench = Bench::with_mail();
    bench.owner.ok("mail alerts --requests false");
    bench.owner.publish("a", ["--id q"]);
    let links = bench.owner.invite("a", people);
    (bench, links)
}
