//! A server in this process, with a clock that tests can move.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use formgate_commands::policy;
use formgate_commands::view::Site;
use formgate_engine::{Config, Engine};
use formgate_web::{Options, Service};
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};

use super::{Api, Run, Store, formgate};

pub const OWNER: &str = "owner@example.com";
pub const PASSWORD: &str = "correct horse battery";

pub struct Bench {
    pub owner: Api,
    /// A token named `claude`, with the role `agent`.
    pub agent: Api,
    pub engine: Arc<Engine>,
    minutes_ahead: Arc<AtomicI64>,
    runtime: Runtime,
    pub store: Store,
}

impl Bench {
    pub fn new() -> Self {
        Self::with_policy(policy::DEFAULT)
    }

    pub fn with_policy(policy: &str) -> Self {
        Self::on(Store::new(), policy)
    }

    pub fn on(store: Store, policy: &str) -> Self {
        let mut bench = Self::start(store, policy, Arc::default());
        if !bench.engine.has_owner().unwrap() {
            bench.engine.admin(None).unwrap().add_owner(OWNER, PASSWORD).unwrap();
        }
        bench.sign_in();
        bench.agent = bench.token("--name claude --role agent");
        bench
    }

    /// Its clock starts within a minute of `time`. Nobody is signed in, and nothing is added.
    pub fn at(time: Timestamp, store: Store, policy: &str) -> Self {
        let minutes_ahead = time.duration_since(Timestamp::now()).as_mins();
        Self::start(store, policy, Arc::new(minutes_ahead.into()))
    }

    fn start(store: Store, policy: &str, minutes_ahead: Arc<AtomicI64>) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let ahead = minutes_ahead.clone();
        let config = Config {
            site: Site::new(&url, "127.0.0.1"),
            policy: policy::load(policy).unwrap(),
            command_rate: 0,
            clock: Arc::new(move || {
                Timestamp::now() + SignedDuration::from_mins(ahead.load(Ordering::SeqCst))
            }),
        };
        let engine = Engine::open(&store.location(), config).unwrap();
        let options = Options {
            submit_rate: 0,
            trusted_proxies: Vec::new(),
            max_connections: 1_000,
            logs_requests: false,
        };
        runtime
            .spawn(Service::new(engine.clone(), options).serve(listener, std::future::pending()));
        Self {
            owner: Api::new(&url, ""),
            agent: Api::new(&url, ""),
            engine,
            minutes_ahead,
            runtime,
            store,
        }
    }

    /// Stops the server, and starts another on the same store, with the default policy.
    pub fn restart(self) -> Self {
        let Self { owner, agent, engine, minutes_ahead, runtime, store } = self;
        drop((runtime, engine));
        let mut bench = Self::start(store, policy::DEFAULT, minutes_ahead);
        (bench.owner.token, bench.agent.token) = (owner.token, agent.token);
        bench
    }

    /// Moves the clock on. The owner signs in again, since a session is short.
    pub fn wait_hours(&mut self, hours: i64) {
        self.wait_minutes(hours * 60);
        self.sign_in();
    }

    pub fn wait_minutes(&self, minutes: i64) {
        self.minutes_ahead.fetch_add(minutes, Ordering::SeqCst);
    }

    pub fn sign_in(&mut self) {
        self.owner.token =
            self.owner.sign_in(OWNER, PASSWORD).data()["token"].as_str().unwrap().into();
    }

    pub fn token(&self, flags: &str) -> Api {
        let made = self.owner.ok(&format!("token create {flags}"));
        Api::new(&self.owner.url, made["token"].as_str().unwrap())
    }

    pub fn revoke(&self, token: &Api) {
        let id = token.get("/api/v1/mcp/auth/me").data()["id"].take();
        self.owner.ok(&format!("token revoke --id {id}"));
    }

    /// The audit entries with this verdict, newest first.
    pub fn audit(&self, verdict: &str) -> Value {
        self.owner.ok(&format!("audit list --verdict {verdict} --size 500"))
    }

    /// Runs the real CLI with the agent's token. Anyone who asks gets the owner's password.
    pub fn cli(&self, args: &[&str]) -> Run {
        formgate(args, &self.agent.variables(), &format!("{PASSWORD}\n"))
    }
}
