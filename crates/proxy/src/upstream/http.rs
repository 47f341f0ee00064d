//! Posting JSON to an upstream. A request is sent once, and carries only the proxy's own credential.

use std::io::{self, Read};
use std::time::Duration;

use formgate_guard_web::http::agent_config;
use secrecy::ExposeSecret;
use serde_json::Value;
use ureq::http::Response;
use ureq::{Agent, Body};

use super::reply::NoReply;
use super::settings::Endpoint;

/// A server may close an idle connection at any moment after some five seconds. A write that met that
/// would have no known outcome.
const MAX_IDLE: Duration = Duration::from_secs(2);

pub type Headers = Vec<(String, String)>;

pub struct Http {
    agent: Agent,
    endpoint: Endpoint,
    pub max_reply: usize,
}

impl Http {
    pub fn new(endpoint: &Endpoint, max_reply: usize) -> Self {
        let config = agent_config(&endpoint.url).max_idle_age(MAX_IDLE);
        Self { agent: config.build().into(), endpoint: endpoint.clone(), max_reply }
    }

    /// `timeout` covers the reply's body too.
    pub fn post(
        &self,
        json: &Value,
        headers: &Headers,
        timeout: Duration,
    ) -> Result<Response<Body>, NoReply> {
        let request = self.agent.post(&self.endpoint.url).content_type("application/json");
        let mut request = request.config().timeout_global(Some(timeout)).build();
        if let Some(authorization) = &self.endpoint.authorization {
            request = request.header("Authorization", authorization.expose_secret());
        }
        for (name, value) in headers {
            request = request.header(name, value);
        }
        request.send(json.to_string()).map_err(|error| failure(error, timeout))
    }

    /// The whole of a body, if it is a JSON object.
    pub fn read_object(&self, body: Body, timeout: Duration) -> Result<Option<Value>, NoReply> {
        let mut bytes = Vec::new();
        let mut reader = body.into_reader().take(self.max_reply as u64 + 1);
        reader.read_to_end(&mut bytes).map_err(|error| broken(error, timeout))?;
        if bytes.len() > self.max_reply {
            return Err(NoReply::larger_than(self.max_reply));
        }
        Ok(serde_json::from_slice(&bytes).ok().filter(Value::is_object))
    }
}

/// For a body that could not be read to its end.
pub fn broken(error: io::Error, timeout: Duration) -> NoReply {
    failure(error.into(), timeout)
}

fn failure(error: ureq::Error, timeout: Duration) -> NoReply {
    match error {
        ureq::Error::Timeout(_) => NoReply::within(timeout),
        ureq::Error::Io(error) => NoReply(format!("the connection failed ({error})")),
        error => NoReply(format!("the connection failed ({error})")),
    }
}
