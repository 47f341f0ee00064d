//! Prometheus metrics. They are served on an address of their own, and only if one is given.

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use formgate_base::Result;
use formgate_guard::mail::{self, MailState};
use formgate_guard::{approvals, events};
use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use tokio::time::timeout;

use crate::probes::STORE_TIMEOUT;
use crate::server::{Gauge, Host, Server, Shared};
use crate::workload::Lane;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn scrape<H: Host>(State(server): Shared<H>) -> Result<impl IntoResponse, StatusCode> {
    let mut registry = Registry::with_prefix("formgate");
    register_process(&mut registry, &server);

    // The process's metrics are needed most when the store is down, so it does not wait long.
    let share = server.share(Lane::Probes, "metrics");
    let stored = timeout(STORE_TIMEOUT, share.run(move || store_gauges(&server))).await;
    let stored = stored.ok().and_then(Result::ok);
    register_gauge(&mut registry, "store_up", "Whether the store answers", stored.is_some().into());
    for Gauge { name, help, value } in stored.unwrap_or_default() {
        register_gauge(&mut registry, name, help, value);
    }

    let mut body = String::new();
    text::encode(&mut body, &registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], body))
}

fn register_process<H: Host>(registry: &mut Registry, server: &Server<H>) {
    server.traffic.register(registry);
    let blocked = ConstCounter::new(server.guard().blocked_count());
    registry.register("commands_blocked", "Commands and sign-ins that were blocked", blocked);

    let (open, refused) = server.connections.counts();
    let refused = ConstCounter::new(refused);
    registry.register("connections_refused", "Connections that found no room", refused);
    register_gauge(registry, "connections", "Open connections", open as u64);

    let running = server.workload.running() as u64;
    let waiting = server.workload.waiting() as u64;
    register_gauge(registry, "work_running", "Requests that are being worked on", running);
    register_gauge(registry, "work_waiting", "Requests that wait for their turn", waiting);
}

fn store_gauges<H: Host>(server: &Server<H>) -> Result<Vec<Gauge>> {
    let guard = server.guard();
    let mut gauges = server.host().gauges()?;
    guard.store().read(|tx| {
        gauges.push(Gauge {
            name: "approvals_pending",
            help: "Requests that wait for an owner",
            value: approvals::count_pending(tx, guard.now())?,
        });
        gauges.push(Gauge {
            name: "webhook_events_waiting",
            help: "Events that are still to be delivered",
            value: events::count_waiting(tx, None)?,
        });
        for (name, help, state) in [
            ("mails_queued", "Mail that is still to be sent", MailState::Queued),
            ("mails_failed", "Mail on record that could not be sent", MailState::Failed),
            (
                "mails_unknown",
                "Mail on record that may or may not have been sent",
                MailState::Unknown,
            ),
        ] {
            gauges.push(Gauge { name, help, value: mail::count_in(tx, state)? });
        }
        Ok(gauges)
    })
}

fn register_gauge(registry: &mut Registry, name: &str, help: &str, value: u64) {
    registry.register(name, help, ConstGauge::new(value));
}
