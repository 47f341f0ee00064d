//! Sending mail beside a server, one message at a time.

use std::sync::Arc;
use std::time::Duration;

use formgate_guard::mail::Sender;

use crate::server::{Host, Server};
use crate::workload;

const AFTER_A_FAILURE: Duration = Duration::from_secs(5);

/// It starts no message once the server is stopping, since one that is cut short stays unknown.
pub async fn run<H: Host>(server: Arc<Server<H>>) {
    let mut sender = Sender::default();
    while server.guard().mailer().is_some() && !server.is_stopping() {
        let sending = server.clone();
        let stepped =
            workload::spawn(move || sender.step(sending.service()).map(|wait| (sender, wait)));
        let wait;
        (sender, wait) = stepped.await.flatten().unwrap_or_else(|error| {
            tracing::error!(%error, "mail could not be read or recorded");
            (Sender::default(), AFTER_A_FAILURE)
        });
        if !wait.is_zero() {
            server.sleep_unless_stopping(wait).await;
        }
    }
}
