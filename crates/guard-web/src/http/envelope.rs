//! The one shape of every JSON reply, as the server writes it and as a client reads it.

use axum::body::Body;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use formgate_base::escape::json_escaping;
use formgate_base::{CommandLine, Error, Wording};
use formgate_guard::Reply;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::errors::make_public;

/// The message of a success that has nothing to say.
const OK: &str = "ok";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    /// 0 for success, and otherwise the HTTP status.
    pub code: u16,

    pub message: String,
    pub data: Value,
}

/// What a client needs of the data in the reply to some calls.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ReplyData {
    /// The output of each call, if they ran.
    pub results: Vec<Value>,
    pub changes: Vec<Value>,
    pub dry_run: bool,
    pub drafted: bool,
    pub operation: Option<String>,
}

impl Envelope {
    pub fn ok(data: Value) -> Self {
        Self { code: 0, message: OK.into(), data }
    }

    /// A failure that has only a status and a message. Where there is an [`Error`], convert that.
    pub fn with_code(code: u16, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: Value::Null }
    }

    pub(crate) fn wrong_method(method: &Method) -> Self {
        let message = format!("This route does not take {method}");
        Self::with_code(StatusCode::METHOD_NOT_ALLOWED.as_u16(), message)
    }

    /// Replaces the message, unless the new one is empty.
    #[must_use]
    pub fn saying(self, message: impl Into<String>) -> Self {
        let message = message.into();
        if message.is_empty() { self } else { Self { message, ..self } }
    }

    /// It is empty if this is not the reply to some calls.
    pub fn reply_data(&self) -> ReplyData {
        ReplyData::deserialize(&self.data).unwrap_or_default()
    }

    /// Words an error. A fault's cause is logged, and not sent.
    pub fn of_error(error: Error, wording: &dyn Wording) -> Self {
        let error = make_public(error);
        Self::with_code(error.code(), error.worded(wording))
    }

    /// The command, if it is the refusal of one that is not on the caller's list. The exec protocol
    /// fixes that message.
    pub fn blocked_command(&self) -> Option<&str> {
        let opening = Error::blocked("", "").to_string();
        self.message.strip_prefix(&opening).filter(|_| self.code == StatusCode::FORBIDDEN)
    }
}

impl From<Reply> for Envelope {
    fn from(reply: Reply) -> Self {
        let code = reply.code();
        let message = reply.message.to_string();
        Self { code, ..Self::ok(reply.into_data()) }.saying(message)
    }
}

impl From<Error> for Envelope {
    fn from(error: Error) -> Self {
        Self::of_error(error, &CommandLine)
    }
}

impl IntoResponse for Envelope {
    fn into_response(self) -> Response {
        respond(self.code, &self.message, &self.data.to_string())
    }
}

/// What `Envelope::from(reply)` would send, without parsing the results first.
pub(crate) fn respond_with(reply: Reply) -> Response {
    respond(reply.code(), &reply.message.to_string(), &reply.into_data_json())
}

/// Sends an envelope whose data is JSON text already.
pub(crate) fn respond(code: u16, message: &str, data: &str) -> Response {
    let message = Value::from(if message.is_empty() { OK } else { message });
    let json = [&format!(r#"{{"code":{code},"message":{message},"data":"#), data, "}"].concat();
    let mut response = json_response(StatusCode::from_u16(code).unwrap_or(StatusCode::OK), json);
    if code == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

/// Sends JSON text, in ASCII: some clients decode each network chunk by itself, which would split
/// any other character.
pub fn json_response(status: StatusCode, json: String) -> Response {
    let content_type = [(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))];
    (status, content_type, Body::from(json_escaping(json, |c| !c.is_ascii()))).into_response()
}
