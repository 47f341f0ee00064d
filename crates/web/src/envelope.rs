//! The one shape of every JSON reply.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use formgate_commands::escape::json_escaping;
use formgate_engine::{Error, Outage, Reply};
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
        json!({ "code": self.code, "message": or_ok(&self.message), "data": self.data })
    }

    pub fn error(status: StatusCode, message: impl Into<String>) -> Self {
        Self { code: status.as_u16(), message: message.into(), data: Value::Null }
    }
}

impl From<Reply> for Envelope {
    fn from(reply: Reply) -> Self {
        Self { code: reply.code(), data: reply.data(), message: reply.message }
    }
}

impl From<Error> for Envelope {
    fn from(error: Error) -> Self {
        Self::error(status(&error), public_message(&error))
    }
}

impl IntoResponse for Envelope {
    fn into_response(self) -> Response {
        respond(self.code, &self.message, &self.data.to_string())
    }
}

pub fn or_ok(message: &str) -> &str {
    if message.is_empty() { "ok" } else { message }
}

/// Sends an envelope whose data is JSON already.
pub fn respond(code: u16, message: &str, data: &str) -> Response {
    let head = format!(r#"{{"code":{code},"message":{},"data":"#, json!(or_ok(message)));
    let json = [&head, data, "}"].concat();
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
