//! Counts and durations of the requests that this process has answered.

use axum::http::StatusCode;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub struct Traffic {
    requests: Family<RequestLabels, Counter>,
    durations: Family<[(&'static str, String); 1], Histogram>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: String,
    method: &'static str,
    status: u16,
}

impl Traffic {
    pub fn count(&self, route: &str, method: &'static str, status: StatusCode, seconds: f64) {
        self.durations.get_or_create(&[("route", route.into())]).observe(seconds);
        let labels = RequestLabels { route: route.into(), method, status: status.as_u16() };
        self.requests.get_or_create(&labels).inc();
    }

    pub fn register(&self, registry: &mut Registry) {
        registry.register("requests", "Requests that were answered", self.requests.clone());
        let durations = self.durations.clone();
        registry.register("request_duration_seconds", "Time until a reply starts", durations);
    }
}

impl Default for Traffic {
    fn default() -> Self {
        let from_a_millisecond = || Histogram::new(exponential_buckets(0.001, 4.0, 8));
        Self {
            requests: Family::default(),
            durations: Family::new_with_constructor(from_a_millisecond),
        }
    }
}
