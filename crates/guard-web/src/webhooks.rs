//! Posting events to webhooks. Each webhook has a task of its own, so a slow one delays no other.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use formgate_guard::events::{self, DELIVERY_TIMEOUT, Message};
use tokio::task::{AbortHandle, JoinSet};
use ureq::Agent;

use crate::http::agent_config;
use crate::server::{Host, Server};
use crate::workload;

/// The outbox is polled, since other nodes write to it too.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub async fn run<H: Host>(server: Arc<Server<H>>) {
    // It uses no proxy, so an event goes only where an owner said.
    let config = agent_config().proxy(None).timeout_global(Some(DELIVERY_TIMEOUT));
    let agent = Agent::from(config.build());
    let mut tasks = JoinSet::new();
    let mut task_by_webhook = HashMap::<String, AbortHandle>::new();
    loop {
        while tasks.try_join_next().is_some() {}
        task_by_webhook.retain(|_, task| !task.is_finished());
        let polled = server.clone();
        let due = workload::spawn(move || events::webhooks_due(polled.guard())).await.flatten();
        // An error is dropped here, since housekeeping logs the same one each minute.
        for (webhook, url) in due.unwrap_or_default() {
            let task = deliver_all(server.clone(), agent.clone(), webhook.clone(), url);
            task_by_webhook.entry(webhook).or_insert_with(|| tasks.spawn(task));
        }
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}

/// Delivers one webhook's events until none is due.
async fn deliver_all<H: Host>(server: Arc<Server<H>>, agent: Agent, webhook: String, url: String) {
    loop {
        let agent = agent.clone();
        let id = webhook.clone();
        let url = url.clone();
        let server = server.clone();
        let had_any = workload::spawn(move || {
            events::deliver(server.guard(), &id, |message| post(&agent, &url, message))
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

fn post(agent: &Agent, url: &str, message: Message<'_>) -> Result<(), String> {
    let mut request = agent.post(url);
    for (name, value) in message.headers {
        request = request.header(name, value);
    }
    let response = request.content_type("application/json").send(message.body);
    let status = response.map_err(|error| error.to_string())?.status();
    if status.is_success() { Ok(()) } else { Err(format!("the receiver answered {status}")) }
}
