//! The one shape of every JSON reply.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use formgate_commands::present::json_escaping;
use formgate_engine::{Error, Fault, Outage, Reply};
use serde::Serialize;
use serde_json::{Value, json};

pub struct Envelope {
    /// 0 for success, and otherwise the HTTP status.
    pub code: u16,
    pub message: String,
    pub data: Value,
}

impl Envelope {
    pub fn ok(data: Value) -> Self {
        Self { code: 0, message: String::new(), data }
    }

    pub fn into_json(self) -> Value {
        json!(Wire::new(self.code, &self.message, &self.data))
    }

    pub fn error(status: StatusCode, message: impl Into<String>) -> Self {
        Self { code: status.as_u16(), message: message.into(), data: Value::Null }
    }
}

impl From<Reply> for Envelope {
    fn from(reply: Reply) -> Self {
        let data = json!(reply.data());
        Self { code: reply.code(), data, message: reply.message }
    }
}

impl From<Error> for Envelope {
    fn from(error: Error) -> Self {
        Self::error(status(&error), public_message(&error))
    }
}

impl IntoResponse for Envelope {
    fn into_response(self) -> Response {
        respond(self.code, &self.message, self.data)
    }
}

#[derive(Serialize)]
struct Wire<'a, T> {
    code: u16,
    message: &'a str,
    data: T,
}

impl<'a, T> Wire<'a, T> {
    fn new(code: u16, message: &'a str, data: T) -> Self {
        Self { code, message: if message.is_empty() { "ok" } else { message }, data }
    }
}

/// Sends an envelope without first making a [`Value`] of its data.
pub fn respond(code: u16, message: &str, data: impl Serialize) -> Response {
    let json = match serde_json::to_string(&Wire::new(code, message, data)) {
        Ok(json) => json,
        Err(error) => return Envelope::from(Error::from(Fault::from(error))).into_response(),
    };
    // Some clients decode each network chunk by itself, which would split a character.
    let mut response = Response::new(json_escaping(json, |c| !c.is_ascii()).into());
    *response.status_mut() = StatusCode::from_u16(code).unwrap_or(StatusCode::OK);
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if code == StatusCode::UNAUTHORIZED {
        headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

pub fn status(error: &Error) -> StatusCode {
    StatusCode::from_u16(error.code()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// The cause of a fault goes to the server's log, not to the caller.
pub fn public_message(error: &Error) -> String {
    let Error::Fault(fault) = error else { return error.to_string() };
    let message = match fault.outage() {
        // It comes in floods, which the metrics count.
        Some(Outage::Busy) => {
            return "The server is too busy, so this request was not started: try again shortly"
                .into();
        }
        Some(Outage::Database) => {
            "The database is unavailable, so this request could not be confirmed: try again shortly"
        }
        Some(Outage::DiskFull) => {
            "The server's disk is full, so this request could not be confirmed: try again later"
        }
        None => "The server could not complete this request: its log has the cause",
    };
    tracing::error!(cause = ?fault.to_string(), "a request failed");
    message.into()
}
