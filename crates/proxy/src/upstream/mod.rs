//! The programs that the proxy stands in front of. This module reaches them, and decides nothing.

mod exec;
mod http;
mod mcp;
mod reply;
mod settings;
mod tools;
mod turn;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use formgate_base::{AppId, Error, ErrorKind, Outage, Result};
use formgate_guard::command::Args;
pub use mcp::Session;
use mcp::Supervisor;
pub use reply::{NoReply, Reply, mask};
pub use settings::{Address, Child, Endpoint, Settings};
pub use tools::{Drift, REQUEST_TOOL, Tool, Tools, can_be_pinned, drifts, is_plain_word};
pub use turn::Turn;
use turn::Turns;

pub struct Upstream {
    pub settings: Settings,
    protocol: Protocol,
    turns: Arc<Turns>,
}

enum Protocol {
    Mcp(Arc<Supervisor>),
    Exec(Arc<exec::Client>),
}

/// To an upstream that is up, as far as is known.
#[derive(Clone)]
pub enum Connection {
    Mcp(Arc<Session>),
    Exec(Arc<exec::Client>),
}

impl Upstream {
    /// It starts nothing yet.
    pub fn new(settings: Settings, pinned: Tools) -> Arc<Self> {
        let protocol = match &settings.address {
            Address::Exec(endpoint) => {
                Protocol::Exec(exec::Client::new(endpoint, &settings).into())
            }
            Address::Child(_) | Address::Mcp(_) => {
                Protocol::Mcp(Supervisor::new(settings.clone(), pinned).into())
            }
        };
        Arc::new(Self { settings, protocol, turns: Arc::default() })
    }

    pub fn name(&self) -> &AppId {
        &self.settings.name
    }

    pub fn is_exec(&self) -> bool {
        matches!(self.protocol, Protocol::Exec(_))
    }

    fn supervisor(&self) -> Option<&Arc<Supervisor>> {
        if let Protocol::Mcp(supervisor) = &self.protocol { Some(supervisor) } else { None }
    }

    /// Keeps an MCP server running, and watches its tools, until [`Self::stop`].
    pub fn start(&self) -> std::io::Result<()> {
        self.supervisor().map_or(Ok(()), |it| it.clone().watch(self.turns.clone()))
    }

    /// It waits for a write that is under way, and lets no other begin.
    pub fn stop(&self) {
        self.turns.close(self.longest_turn());
        if let Some(supervisor) = self.supervisor() {
            supervisor.stop();
        }
    }

    /// Lists an MCP server's tools now, which also shows whether it still knows the session.
    pub fn refresh(&self) {
        if let Some(supervisor) = self.supervisor() {
            supervisor.refresh();
        }
    }

    /// How its tools differed from the pinned ones, when they were last listed.
    pub fn drifts(&self) -> BTreeMap<String, Drift> {
        self.supervisor().map(|it| it.drifts()).unwrap_or_default()
    }

    /// Why it is down, if it is known to be. This is for an owner: it may quote the child's own log.
    pub fn outage(&self) -> Option<String> {
        self.supervisor()?.outage()
    }

    /// Waits until no other write to this upstream is under way.
    pub fn take_turn(&self) -> Result<Turn> {
        self.turns.take(self.longest_turn()).map_err(|cause| self.unavailable(cause))
    }

    /// A start, a read and a write.
    fn longest_turn(&self) -> Duration {
        2 * self.settings.timeout + Duration::from_secs(30)
    }

    pub fn connect(&self) -> Result<Connection> {
        Ok(match &self.protocol {
            Protocol::Exec(client) => Connection::Exec(client.clone()),
            Protocol::Mcp(supervisor) => {
                Connection::Mcp(supervisor.session().map_err(|cause| self.unavailable(&cause.0))?)
            }
        })
    }

    /// For a read, which has changed nothing.
    pub fn gave_no_reply(&self, cause: &NoReply) -> Error {
        let problem = format!("A read of {} failed: {cause}", self.name());
        Error::new(ErrorKind::Unavailable(Outage::Upstream), problem)
    }

    /// The refusal of a call that was not sent.
    fn unavailable(&self, cause: &str) -> Error {
        let problem = format!("Nothing was sent, since {} is unavailable: {cause}", self.name());
        Error::new(ErrorKind::Unavailable(Outage::Upstream), problem).hint("try again shortly")
    }
}

impl Connection {
    /// Sends a read once. `name` is a tool, or the words of an exec command.
    pub fn read(&self, name: &str, args: &Args) -> Result<Reply, NoReply> {
        match self {
            Self::Mcp(session) => session.call(name, args),
            Self::Exec(client) => client.call(name, args),
        }
    }

    /// Whether it has ended, so that the next call needs another.
    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Mcp(session) if session.is_closed())
    }

    /// Sends a write once. A child that gives no reply is stopped, or the next write could overlap this one.
    pub fn write(&self, name: &str, args: &Args) -> Result<Reply, NoReply> {
        self.read(name, args).inspect_err(|_| {
            if let Self::Mcp(session) = self {
                session.close();
            }
        })
    }
}
