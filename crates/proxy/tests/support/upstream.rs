//! A mock upstream. It records every message, and does as it is asked unless a test has scripted it.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;

use super::wire::{self, Headers};
use super::{exec, mcp, notes, wait_until};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Era {
    Legacy,
    /// 2026-07-28.
    Modern,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Stdio(Era),
    /// Streamable HTTP, with replies in JSON.
    Json(Era),
    /// The same, with replies in a stream of events.
    Events(Era),
    /// Streamable HTTP in the legacy era, with a session id.
    Session {
        has_events: bool,
    },
    Exec,
}

/// What to do with a message, in place of simply answering it.
#[derive(Debug, Clone)]
pub enum Act {
    /// Gives this MCP result or exec envelope, and changes nothing.
    Reply(Value),
    /// Gives a JSON-RPC error.
    Error,
    Silence,
    /// Ends the connection, and with it a child.
    HangUp,
    /// Gives this HTTP status, and any header lines after it, with no body.
    Status(String),
    /// Sends this message, and then answers.
    SayFirst(Value),
    /// Answers once the other end of the channel has been dropped.
    Stall(Arc<Mutex<Receiver<()>>>),
}

#[derive(Debug, Clone)]
pub struct Message {
    /// A tool, another method or an exec command's words. It is "start" for a child's environment, and
    /// "answer" for an answer to the upstream's own request.
    pub name: String,
    pub body: Value,
    pub headers: Headers,
    pub at: Instant,
}

#[derive(Default)]
pub struct State {
    pub tools: Vec<Value>,
    /// The text of each note, or of each field of an exec API.
    pub items: BTreeMap<String, String>,
    /// The number in the one session id that is valid.
    pub session: u32,
    /// How many calls are being carried out, and the most that ever were at once.
    pub busy: usize,
    pub most_busy: usize,
    received: Vec<Message>,
    once: Vec<(String, Act)>,
    always: BTreeMap<String, Act>,
}

#[derive(Clone)]
pub struct Upstream {
    pub kind: Kind,
    pub port: u16,
    state: Arc<Mutex<State>>,
}

impl Kind {
    pub const STDIO: Self = Self::Stdio(Era::Legacy);
    pub const JSON: Self = Self::Json(Era::Modern);
    pub const EVENTS: Self = Self::Events(Era::Modern);
    pub const SESSION: Self = Self::Session { has_events: false };
    pub const EVERY_MCP: [Self; 8] = [
        Self::STDIO,
        Self::Stdio(Era::Modern),
        Self::Json(Era::Legacy),
        Self::JSON,
        Self::Events(Era::Legacy),
        Self::EVENTS,
        Self::SESSION,
        Self::Session { has_events: true },
    ];

    pub fn era(self) -> Era {
        match self {
            Self::Stdio(era) | Self::Json(era) | Self::Events(era) => era,
            Self::Session { .. } | Self::Exec => Era::Legacy,
        }
    }
}

impl Act {
    pub fn status(head: &str) -> Self {
        Self::Status(head.into())
    }
}

impl Upstream {
    pub fn new(kind: Kind) -> Self {
        let (serve, items): (fn(&Self, TcpStream), _) = match kind {
            Kind::Exec => (exec::serve, exec::fields()),
            Kind::Stdio(_) => (mcp::serve_child, notes::notes()),
            _ => (mcp::serve_http, notes::notes()),
        };
        let state =
            Arc::new(Mutex::new(State { tools: notes::tools(), items, ..State::default() }));
        let serving = Self { kind, port: 0, state: state.clone() };
        Self { kind, port: wire::listen(move |stream| serve(&serving, stream)), state }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// A child that passes its input and output to and from this mock.
    pub fn command(&self) -> Vec<String> {
        let relay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/relay.sh");
        vec!["/bin/bash".into(), relay.into(), self.port.to_string()]
    }

    /// Its table in `gate.toml`.
    pub fn entry(&self, name: &str) -> String {
        let address = match self.kind {
            Kind::Stdio(_) => format!("run = {:?}", self.command()),
            Kind::Exec => format!("exec = {:?}", self.url()),
            _ => format!("url = {:?}", self.url()),
        };
        format!("[upstreams.{name}]\n{address}\n")
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// Scripts the next message with this name.
    pub fn once(&self, name: &str, act: Act) {
        self.state().once.push((name.into(), act));
    }

    pub fn always(&self, name: &str, act: Act) {
        self.state().always.insert(name.into(), act);
    }

    pub fn recover(&self) {
        self.state().always.clear();
    }

    /// The next message with this name is not carried out until the result is dropped.
    pub fn stall(&self, name: &str) -> Sender<()> {
        let (sender, receiver) = mpsc::channel();
        self.once(name, Act::Stall(Arc::new(receiver.into())));
        sender
    }

    pub fn edit_tool(&self, name: &str, edit: impl FnOnce(&mut Value)) {
        edit(self.state().tools.iter_mut().find(|it| it["name"] == name).unwrap());
    }

    pub fn has(&self, id: &str) -> bool {
        self.state().items.contains_key(id)
    }

    pub fn received(&self) -> Vec<Message> {
        self.state().received.clone()
    }

    pub fn named(&self, name: &str) -> Vec<Message> {
        self.received().into_iter().filter(|it| it.name == name).collect()
    }

    pub fn count(&self, name: &str) -> usize {
        self.named(name).len()
    }

    #[track_caller]
    pub fn wait_for(&self, name: &str, count: usize) {
        wait_until(&format!("{name} has come {count} times"), || self.count(name) >= count);
    }

    /// The arguments of each call of this tool.
    pub fn args(&self, tool: &str) -> Vec<Value> {
        self.named(tool).iter().map(|it| it.body["params"]["arguments"].clone()).collect()
    }

    /// Each tool that was called, or each whole command string, in order.
    pub fn calls(&self) -> Vec<String> {
        let call = |it: Message| match it.body["cmd"].as_str() {
            Some(line) => Some(line.to_owned()),
            None => (it.body["method"] == "tools/call").then_some(it.name),
        };
        self.received().into_iter().filter_map(call).collect()
    }

    /// Records a message, and returns what has been scripted for it.
    pub(super) fn receive(&self, name: &str, body: &Value, headers: Headers) -> Option<Act> {
        let mut state = self.state();
        let at = Instant::now();
        state.received.push(Message { name: name.into(), body: body.clone(), headers, at });
        match state.once.iter().position(|(scripted, _)| scripted == name) {
            Some(index) => Some(state.once.remove(index).1),
            None => state.always.get(name).cloned(),
        }
    }
}
