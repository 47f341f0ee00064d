//! Whether the server's mail works, for `formgate doctor`.

use axum::extract::State;
use axum::http::HeaderMap;
use formgate_guard::mail::MailerStatus;
use serde_json::json;

use super::session::authenticate;
use crate::http::{Envelope, headers};
use crate::server::{Host, Shared};
use crate::workload::Lane;

pub const MAIL: &str = "/api/v1/mail";

pub async fn probe<H: Host>(
    State(server): Shared<H>,
    headers: HeaderMap,
) -> Result<Envelope, Envelope> {
    authenticate(&server, &headers, MAIL).await?;
    let share = server.share(Lane::Commands, headers::credential(&headers));
    let status = share.run(move || Ok(MailerStatus::probe(server.guard()))).await?;
    Ok(Envelope::ok(json!(status)))
}
