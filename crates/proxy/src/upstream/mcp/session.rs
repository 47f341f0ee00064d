//! A connection to an MCP server, in whichever era of the protocol it speaks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use formgate_base::{abridge, quoted};
use formgate_guard::command::Args;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};

use super::headers;
use super::stdio::Process;
use super::streamable::Streamable;
use super::transport::Transport;
use crate::upstream::http::Headers;
use crate::upstream::reply::{NoReply, Reply, mask};
use crate::upstream::settings::{Address, Settings};
use crate::upstream::tools::{Tool, Tools};

/// The era in which each request says who sends it, and there is no `initialize`.
const MODERN: &str = "2026-07-28";
const LAST_LEGACY: &str = "2025-11-25";

/// An older server may never answer `server/discover`.
const FIRST_DISCOVERY: Duration = Duration::from_secs(3);
/// A child may have to download itself.
const START_UP: Duration = Duration::from_secs(30);
const MAX_PAGES: usize = 100;

pub struct Session {
    transport: Box<dyn Transport>,
    /// `None` until `initialize` has been answered.
    version: Option<String>,
    next_id: AtomicU64,
    timeout: Duration,
    /// Masked in whatever the server sends.
    credentials: Vec<String>,
    /// As they were last listed.
    tools: Mutex<Arc<Tools>>,
    opened_at: Instant,
    has_answered_a_call: AtomicBool,
}

/// Why there is no session.
#[derive(Debug, Clone)]
pub struct NoSession {
    pub cause: NoReply,
    /// From a child's own log, so it is not for agents.
    pub last_logged: Option<String>,
}

/// A result, or the message of an error.
type Answer = Result<Value, String>;

impl Session {
    /// Connects, and lists the tools.
    pub fn open(settings: &Settings) -> Result<Self, NoSession> {
        let start =
            || Self::start(settings).map_err(|cause| NoSession { cause, last_logged: None });
        let patience = settings.timeout.max(START_UP);
        let mut session = start()?;
        let mut greeted = session.greet(patience);
        // Some older servers stop, or take no more, after a first request that they do not know.
        if matches!(greeted, Ok(Err(_))) || greeted.is_err() && session.is_closed() {
            session.close();
            session = start()?;
            greeted = session.initialize(patience);
        }
        match greeted.and_then(refused).and_then(|_| session.list_tools()) {
            Ok(_) => Ok(session),
            Err(cause) => {
                session.close();
                Err(NoSession { cause, last_logged: session.transport.last_logged() })
            }
        }
    }

    fn start(settings: &Settings) -> Result<Self, NoReply> {
        let transport: Box<dyn Transport> = match &settings.address {
            Address::Child(child) => Box::new(
                Process::spawn(child, settings)
                    .map_err(|error| NoReply(format!("it could not be started ({error})")))?,
            ),
            Address::Mcp(endpoint) | Address::Exec(endpoint) => {
                Box::new(Streamable::new(endpoint, settings.max_reply))
            }
        };
        Ok(Self {
            transport,
            version: None,
            next_id: AtomicU64::new(1),
            timeout: settings.timeout,
            credentials: settings.credentials(),
            tools: Mutex::default(),
            opened_at: Instant::now(),
            has_answered_a_call: AtomicBool::default(),
        })
    }

    /// Any failure of discovery leads to `initialize`, since older servers fail it in every way.
    fn greet(&mut self, patience: Duration) -> Result<Answer, NoReply> {
        if self.discover(FIRST_DISCOVERY) {
            return Ok(Ok(Value::Null));
        }
        if self.is_closed() {
            return Ok(Err("it hung up".into()));
        }
        match self.initialize(patience)? {
            // A newer server may only have been slow to start.
            Err(_) if self.discover(self.timeout) => Ok(Ok(Value::Null)),
            answer => Ok(answer),
        }
    }

    fn discover(&mut self, timeout: Duration) -> bool {
        self.version = Some(MODERN.into());
        let answer = self.request("server/discover", json!({}), Headers::new(), timeout);
        let result = answer.ok().and_then(Result::ok).unwrap_or_default();
        result["supportedVersions"].as_array().is_some_and(|all| all.iter().any(|it| it == MODERN))
    }

    fn initialize(&mut self, timeout: Duration) -> Result<Answer, NoReply> {
        self.version = None;
        let params = json!({ "protocolVersion": LAST_LEGACY, "capabilities": {}, "clientInfo": client_info() });
        let answer = self.request("initialize", params, Headers::new(), timeout)?;
        if let Ok(result) = &answer {
            self.version = Some(result["protocolVersion"].as_str().unwrap_or(LAST_LEGACY).into());
            let message = json!({ "jsonrpc": "2.0", "method": "notifications/initialized" });
            self.transport.notify(&message, &Vec::from_iter(self.version_header()));
        }
        Ok(answer)
    }

    /// Asks the server again.
    pub fn list_tools(&self) -> Result<Arc<Tools>, NoReply> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Page {
            tools: Vec<Named>,
            next_cursor: Option<String>,
        }
        #[derive(Deserialize)]
        struct Named {
            name: String,
            #[serde(flatten)]
            tool: Tool,
        }

        let mut tools = Tools::new();
        let mut params = json!({});
        for _ in 0..MAX_PAGES {
            let page =
                refused(self.request("tools/list", params, Headers::new(), self.timeout)?)?;
            let page = Page::deserialize(page)
                .map_err(|error| NoReply(format!("its list of tools cannot be read ({error})")))?;
            for Named { name, tool } in page.tools {
                if tools.insert(name.clone(), tool).is_some() {
                    return Err(NoReply(format!("it lists the tool {} twice", quoted(&name))));
                }
            }
            let Some(cursor) = page.next_cursor else {
                *self.tools.lock() = Arc::new(tools);
                return Ok(self.tools());
            };
            params = json!({ "cursor": cursor });
        }
        Err(NoReply(format!("its list of tools has over {MAX_PAGES} pages")))
    }

    pub fn tools(&self) -> Arc<Tools> {
        self.tools.lock().clone()
    }

    /// Calls a tool once. The result has nothing in it but what the tool gave.
    pub fn call(&self, tool: &str, args: &Args) -> Result<Reply, NoReply> {
        let mut reply = self.call_keeping_meta(tool, args)?;
        if let Some(members) = reply.body.as_object_mut() {
            members.retain(|key, _| matches!(&**key, "content" | "structuredContent" | "isError"));
        }
        Ok(reply)
    }

    pub fn call_keeping_meta(&self, tool: &str, args: &Args) -> Result<Reply, NoReply> {
        let headers = if self.is_modern() {
            headers::of_call(tool, self.tools().get(tool).map(|it| &it.input_schema), args)
        } else {
            Headers::new()
        };
        let params = json!({ "name": tool, "arguments": args });
        let answer = self.request("tools/call", params, headers, self.timeout)?;
        self.has_answered_a_call.store(true, Ordering::Relaxed);
        match answer {
            Err(message) => {
                Ok(Reply::tool_error(&format!("The server refused the call: {message}")))
            }
            Ok(result) if result["resultType"] == "input_required" => Ok(Reply::tool_error(
                "The server asked for more input, which the proxy does not pass on",
            )),
            Ok(result)
                if result["content"].is_array() || result.get("structuredContent").is_some() =>
            {
                Ok(Reply::of_tool(result))
            }
            Ok(_) => Err(NoReply("its reply is not a tool's result".into())),
        }
    }

    /// Whether it did more than start, so that its end is no sign of a server that keeps failing.
    pub fn has_been_useful(&self) -> bool {
        self.has_answered_a_call.load(Ordering::Relaxed) || self.opened_at.elapsed() > START_UP
    }

    pub fn take_tools_changed(&self) -> bool {
        self.transport.take_tools_changed()
    }

    pub fn is_closed(&self) -> bool {
        self.transport.is_closed()
    }

    pub fn close(&self) {
        self.transport.close();
    }

    fn is_modern(&self) -> bool {
        self.version.as_deref() == Some(MODERN)
    }

    fn request(
        &self,
        method: &str,
        mut params: Value,
        mut headers: Headers,
        timeout: Duration,
    ) -> Result<Answer, NoReply> {
        headers.extend(self.version_header());
        if self.is_modern() {
            headers.push(("Mcp-Method".into(), method.into()));
            params["_meta"] = json!({
                "io.modelcontextprotocol/protocolVersion": MODERN,
                "io.modelcontextprotocol/clientInfo": client_info(),
                "io.modelcontextprotocol/clientCapabilities": {},
            });
        }
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let mut request = json!({ "jsonrpc": "2.0", "id": id, "method": method });
        request["params"] = params;
        let mut answer = self.transport.request(&request, &headers, timeout)?;
        mask(&mut answer, &self.credentials);
        Ok(match answer.get("error").filter(|error| !error.is_null()) {
            Some(error) => Err(abridge(error["message"].as_str().unwrap_or("no reason"), 1_000)),
            None => Ok(answer["result"].take()),
        })
    }

    fn version_header(&self) -> Option<(String, String)> {
        Some(("MCP-Protocol-Version".into(), self.version.clone()?))
    }
}

impl std::fmt::Display for NoSession {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.cause)?;
        self.last_logged.iter().try_for_each(|line| write!(f, ", and it logged {line:?}"))
    }
}

impl std::error::Error for NoSession {}

/// For a request without which there is no going on.
fn refused(answer: Answer) -> Result<Value, NoReply> {
    answer.map_err(|message| NoReply(format!("it refused the connection ({message})")))
}

fn client_info() -> Value {
    json!({ "name": "formgate-proxy", "version": env!("CARGO_PKG_VERSION") })
}
