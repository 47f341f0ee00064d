//! The service on a temporary store, with an owner, an agent and a clock that the test moves.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use formgate_base::{Error, Result};
use formgate_db::{FromRow, Location};
use formgate_gate::Policy;
use formgate_guard::auth::{self, Admin, tokens};
use formgate_guard::clock::{Clock, after};
use formgate_guard::{
    Actor, Batch, Config, Guard, Guarded, RawCall, Reply, Request, Site, Status, audit, run,
};
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::json;
use tempfile::TempDir;

use crate::service::{self, DESCRIPTION, MailingLists};

pub const POLICY: &str = "[roles.agent]
    allow = [
      'lists member count', 'lists member list', 'lists member add', 'lists member remove',
      'lists invitation send', 'assess approval show', 'assess approval cancel',
    ]
    ask = ['lists member clear']
    limits = [
      { measure = 'removed', per = 'request', max = 2 },
      { measure = 'removed', per = 'app', max = 3, window = '24h' },
      { measure = 'invited', per = 'workspace', max = 6, window = '24h' },
    ]";

pub const CLEAR: &str = "lists member clear --app news";
pub const INVITE: &str = "lists invitation send --app news --to lunch";
/// Who is on the list `news` at first. Each has an address at `x.test`.
pub const EVERYONE: [&str; 4] = ["ann", "bob", "cat", "dan"];
pub const SECOND: Duration = Duration::from_secs(1);

pub struct Fixture {
    pub lists: MailingLists,
    pub owner: Actor,
    pub agent: Actor,
    now: Arc<Mutex<Timestamp>>,
    pub folder: TempDir,
}

impl Fixture {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let now = Arc::new(Mutex::new("2026-03-01T09:00:00Z".parse().unwrap()));
        let lists = open(folder.path(), clock(&now));
        let (guard, email, password) = (lists.guard(), "owner@x.test", "a long password");
        Admin::new(guard, None).unwrap().add_owner(email, password).unwrap();
        let owner = auth::check_owner(guard, email, password, "test").unwrap();
        let agent = new_agent(&lists, &owner, "");
        let fixture = Self { lists, owner, agent, now, folder };
        for name in EVERYONE {
            fixture.sign_up("news", &format!("{name}@x.test"));
        }
        fixture
    }

    /// Opens another store, on the same clock.
    pub fn open(&self, folder: &Path) -> MailingLists {
        open(folder, clock(&self.now))
    }

    pub fn guard(&self) -> &Guard {
        self.lists.guard()
    }

    pub fn advance(&self, length: Duration) {
        let mut now = self.now.lock();
        *now = after(*now, length);
    }

    pub fn sign_up(&self, list: &str, address: &str) {
        self.lists.sign_up(&list.parse().unwrap(), address).unwrap();
    }

    /// `flags` are more flags for `token create`.
    pub fn new_agent(&self, flags: &str) -> Actor {
        new_agent(&self.lists, &self.owner, flags)
    }

    pub fn send(&self, actor: &Actor, request: &Request) -> Result<Reply> {
        run(&self.lists, actor, request, None)
    }

    #[track_caller]
    pub fn done(&self, actor: &Actor, request: &Request) -> Reply {
        let reply = self.send(actor, request).unwrap();
        assert_eq!(reply.status, Status::Done);
        reply
    }

    /// Asserts that the request is held, having changed and spent nothing. Returns its id, and why.
    #[track_caller]
    pub fn held(&self, actor: &Actor, request: &Request) -> (String, String) {
        let before = (self.table("members"), self.table("spending"));
        let status = self.send(actor, request).unwrap().status;
        let Status::Held { approval, because, .. } = status else { panic!("not held: {status:?}") };
        assert_eq!((self.table("members"), self.table("spending")), before);
        (approval, because)
    }

    /// Asserts that the request is refused, and leaves nothing but one audit entry.
    #[track_caller]
    pub fn refused(&self, actor: &Actor, request: &Request) -> Error {
        let (state, entries) = (self.state(), self.table("audit").len());
        let error = self.send(actor, request).unwrap_err();
        assert_eq!(self.state(), state);
        assert_eq!(self.table("audit").len(), entries + 1, "{error}");
        error
    }

    /// The names on the list `news`.
    pub fn members(&self) -> Vec<String> {
        self.select("SELECT replace(address, '@x.test', '') FROM members WHERE app = 'news'")
    }

    pub fn last_entry(&self) -> audit::Entry {
        let seq = self.select("SELECT MAX(seq) FROM audit")[0];
        self.guard().store().read(|tx| audit::entry(tx, seq)).unwrap()
    }

    /// Every row outside the audit log, whose head is in `meta`.
    pub fn state(&self) -> Vec<String> {
        let names = DESCRIPTION.schema.tables().map(|table| table.name);
        let names = names.filter(|name| !name.starts_with("audit") && *name != "meta");
        names.flat_map(|name| self.table(name)).collect()
    }

    pub fn table(&self, name: &str) -> Vec<String> {
        rows(self.guard(), name)
    }

    /// Sorted by the first column.
    pub fn select<T: FromRow>(&self, sql: &str) -> Vec<T> {
        self.guard().store().read(|tx| tx.all(&format!("{sql} ORDER BY 1"), &[])).unwrap()
    }
}

pub fn line(command: &str) -> Request {
    Request::Line(command.into())
}

/// `assess approval {verb} --id {id}`.
pub fn approval(verb: &str, id: &str) -> Request {
    line(&format!("assess approval {verb} --id {id}"))
}

/// A call of `lists member {verb}` on the list `news`.
pub fn member(verb: &str, name: &str) -> RawCall {
    let args = json!({ "app": "news", "address": format!("{name}@x.test") });
    RawCall::new(&format!("lists member {verb}"), args)
}

pub fn batch(calls: impl IntoIterator<Item = RawCall>) -> Request {
    Request::Batch(Batch { calls: calls.into_iter().collect(), ..Batch::default() })
}

pub fn remove(names: &[&str]) -> Request {
    batch(names.iter().map(|name| member("remove", name)))
}

pub fn policy(text: &str) -> Policy {
    service::commands().load_policy(text, &DESCRIPTION).unwrap()
}

/// Each row of a table, as text.
pub fn rows(guard: &Guard, table: &str) -> Vec<String> {
    let columns = guard.store().read(|tx| tx.columns(table)).unwrap().join(", ");
    let sql = format!("SELECT json_array({columns}) FROM {table} ORDER BY 1");
    guard.store().read(|tx| tx.all(&sql, &[])).unwrap()
}

fn open(folder: &Path, clock: Clock) -> MailingLists {
    let site = Site::new("https://lists.test", "lists.test");
    let config = Config { site, policy: policy(POLICY), command_rate: 0, clock };
    MailingLists::open(&Location::Folder(folder.into()), config).unwrap()
}

fn clock(now: &Arc<Mutex<Timestamp>>) -> Clock {
    let now = Arc::clone(now);
    Arc::new(move || *now.lock())
}

fn new_agent(lists: &MailingLists, owner: &Actor, flags: &str) -> Actor {
    let request = line(&format!("assess token create --name bot --role agent {flags}"));
    let new = run(lists, owner, &request, None).unwrap().output::<tokens::Create>().unwrap();
    auth::authenticate(lists.guard(), Some(&new.token), &request).unwrap()
}
