//! Posting events to webhooks. Each webhook has a task of its own, so a slow one delays no other.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use formgate_guard::Guard;
use formgate_guard::clock::after;
use formgate_guard::events::{self, DELIVERY_TIMEOUT, Failure, Message, ReceiverRequest};
use jiff::Timestamp;
use tokio::task::{AbortHandle, JoinSet};
use ureq::Agent;
use ureq::http::StatusCode;
use ureq::http::header::RETRY_AFTER;

use crate::http::agent_config;
use crate::server::{Host, Server};
use crate::workload;

/// The outbox is polled, since other nodes write to it too.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub async fn run<H: Host>(server: Arc<Server<H>>) {
    let mut tasks = JoinSet::new();
    let mut task_by_webhook = HashMap::<String, AbortHandle>::new();
    loop {
        while tasks.try_join_next().is_some() {}
        task_by_webhook.retain(|_, task| !task.is_finished());
        let polled = server.clone();
        let due = workload::spawn(move || events::webhooks_due(polled.guard())).await.flatten();
        // An error is dropped here, since housekeeping logs the same one each minute.
        for (webhook, url) in due.unwrap_or_default() {
            let task = deliver_all(server.clone(), webhook.clone(), url);
            task_by_webhook.entry(webhook).or_insert_with(|| tasks.spawn(task));
        }
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}

/// Delivers one webhook's events until none is due.
async fn deliver_all<H: Host>(server: Arc<Server<H>>, webhook: String, url: String) {
    loop {
        let id = webhook.clone();
        let url = url.clone();
        let server = server.clone();
        let had_any = workload::spawn(move || {
            events::deliver(server.guard(), &id, |message| post(server.guard(), &url, message))
        });
        match had_any.await.flatten() {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => {
                tracing::error!(webhook, %error, "deliveries could not be recorded");
                return;
            }
        }
    }
}

fn post(guard: &Guard, url: &str, message: Message<'_>) -> Result<(), Failure> {
    let mut request = agent_for(url).post(url);
    for (name, value) in message.headers {
        request = request.header(name, value);
    }
    let response = request.content_type("application/json").send(message.body);
    let response = response.map_err(|error| Failure::from(error.to_string().as_str()))?;
    let status = response.status();
    if status.is_success() {
        return Ok(());
    }
    let request = if status == StatusCode::GONE {
        Some(ReceiverRequest::Stop)
    } else {
        let header = response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok());
        header.and_then(|it| retry_after(it, guard.now())).map(ReceiverRequest::WaitUntil)
    };
    Err(Failure { reason: format!("the receiver answered {status}"), request })
}

/// Https has an agent of its own, so that certificates are read only once a webhook needs them.
fn agent_for(url: &str) -> &'static Agent {
    static HTTP: OnceLock<Agent> = OnceLock::new();
    static HTTPS: OnceLock<Agent> = OnceLock::new();
    let agent = if url.to_ascii_lowercase().starts_with("https:") { &HTTPS } else { &HTTP };
    // It uses no proxy, so an event goes only where an owner said.
    let config = || agent_config(url).proxy(None).timeout_global(Some(DELIVERY_TIMEOUT));
    agent.get_or_init(|| config().build().into())
}

/// Reads a number of seconds, or an HTTP date.
fn retry_after(header: &str, now: Timestamp) -> Option<Timestamp> {
    match header.parse() {
        Ok(seconds) => Some(after(now, Duration::from_secs(seconds))),
        Err(_) => httpdate::parse_http_date(header).ok()?.try_into().ok(),
    }
}
