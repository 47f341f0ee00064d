//! A server on Streamable HTTP. It answers each POST with JSON, or with a stream of events.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use formgate_guard_web::http::headers::text;
use serde_json::{Value, json};
use ureq::Body;
use ureq::http::{Response, StatusCode};

use super::transport::{Incoming, Transport};
use crate::upstream::http::{Headers, Http, broken};
use crate::upstream::reply::NoReply;
use crate::upstream::settings::Endpoint;

const SESSION_ID: &str = "Mcp-Session-Id";
const EVENT_STREAM: &str = "text/event-stream";
const NOTIFY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Streamable {
    http: Http,
    /// Only a server of the older era gives one.
    session_id: OnceLock<String>,
    tools_changed: AtomicBool,
    is_closed: AtomicBool,
}

impl Streamable {
    pub fn new(endpoint: &Endpoint, max_reply: usize) -> Self {
        let (session_id, tools_changed, is_closed) = Default::default();
        Self { http: Http::new(endpoint, max_reply), session_id, tools_changed, is_closed }
    }

    fn post(
        &self,
        message: &Value,
        headers: &Headers,
        timeout: Duration,
    ) -> Result<Response<Body>, NoReply> {
        let mut headers = headers.clone();
        headers.push(("Accept".into(), format!("application/json, {EVENT_STREAM}")));
        headers.extend(self.session_id.get().map(|id| (SESSION_ID.into(), id.clone())));
        self.http.post(message, &headers, timeout)
    }

    /// Reads events until one answers `request`.
    fn read_stream(
        &self,
        body: Body,
        (request, headers): (&Value, &Headers),
        timeout: Duration,
    ) -> Result<Value, NoReply> {
        let max_reply = self.http.max_reply;
        let mut stream = BufReader::new(body.into_reader());
        let mut data = String::new();
        loop {
            let mut line = String::new();
            let room = (max_reply - data.len()) as u64 + "data: \r\n".len() as u64;
            let size = stream.by_ref().take(room).read_line(&mut line);
            if size.map_err(|error| broken(error, timeout))? == 0 {
                return Err(NoReply("its stream ended before its reply".into()));
            }
            let line = line.trim_end_matches(['\r', '\n']);
            data += line.strip_prefix("data:").unwrap_or_default().trim_start();
            if data.len() > max_reply {
                return Err(NoReply::larger_than(max_reply));
            }
            if !line.is_empty() {
                continue;
            }
            let message = serde_json::from_str(&std::mem::take(&mut data)).unwrap_or_default();
            match Incoming::of(&message) {
                Incoming::Answer(id) if request["id"] == id => {
                    // A connection is used again only if its stream is read to the end.
                    let drain = move || io::copy(&mut stream, &mut io::sink());
                    std::thread::Builder::new().spawn(drain).ok();
                    return Ok(message);
                }
                Incoming::ToolsChanged => self.tools_changed.store(true, Ordering::Relaxed),
                Incoming::Request(answer) => self.notify(&answer, headers),
                Incoming::Answer(_) | Incoming::Other => {}
            }
        }
    }
}

impl Transport for Streamable {
    fn request(
        &self,
        request: &Value,
        headers: &Headers,
        timeout: Duration,
    ) -> Result<Value, NoReply> {
        // A server that has been away may be back with other tools, and without this session.
        let response = self.post(request, headers, timeout).inspect_err(|_| self.close())?;
        let status = response.status();
        if let Some(id) = text(response.headers(), SESSION_ID) {
            self.session_id.get_or_init(|| id);
        }
        if status.is_success() && response.body().mime_type() == Some(EVENT_STREAM) {
            return self.read_stream(response.into_body(), (request, headers), timeout);
        }
        // The protocol has 404 for a session that has ended, and the official servers answer 400.
        let may_have_ended = matches!(status, StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND);
        if may_have_ended && self.session_id.get().is_some() {
            self.close();
        }
        let is_refusal = status.is_client_error() || status.is_redirection();
        match self.http.read_object(response.into_body(), timeout)? {
            Some(message) if message["id"] == request["id"] => Ok(message),
            Some(message) if is_refusal && message["error"].is_object() => Ok(message),
            _ if is_refusal => Ok(json!({ "error": { "message": format!("HTTP {status}") } })),
            _ => Err(NoReply(format!("it answered HTTP {status}, with no MCP reply"))),
        }
    }

    fn notify(&self, message: &Value, headers: &Headers) {
        if let Ok(response) = self.post(message, headers, NOTIFY_TIMEOUT) {
            self.http.read_object(response.into_body(), NOTIFY_TIMEOUT).ok();
        }
    }

    fn take_tools_changed(&self) -> bool {
        self.tools_changed.swap(false, Ordering::Relaxed)
    }

    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }
}
