//! Whether the server's SMTP server would take its mail.

use formgate_guard::mail::MailerStatus;
use formgate_guard_cli::client::Client;
use serde::Deserialize;

use super::{Finding, Status};

const CHECK: &str = "mail";

pub(super) fn check(client: &Client) -> Finding {
    let status =
        client.get("/api/v1/mail").ok().and_then(|it| MailerStatus::deserialize(it.data).ok());
    match status {
        None => Status::Unknown.of(CHECK, "The server did not say whether it can send mail."),
        Some(MailerStatus { configured: false, .. }) => Status::Ok
            .of(CHECK, "The server sends no mail, since it was started without --smtp-url."),
        Some(MailerStatus { problem: None, .. }) => Status::Ok
            .of(CHECK, "The SMTP server lets Formgate in, and takes its sender's address."),
        Some(MailerStatus { problem: Some(problem), .. }) => {
            Status::Failed.of(CHECK, format!("{problem}."))
        }
    }
}
