//! A server in this process, with a clock that tests can move.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use formgate_guard::mail::Mailer;
use formgate_guard::{Config, Guarded, Site, auth};
use formgate_guard_web::Options;
use formgate_service::Forms;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};

use super::{Api, Run, Store, formgate, formgate_line};

pub const OWNER: &str = "owner@example.com";
pub const PASSWORD: &str = "correct horse battery";

pub struct Bench {
    pub owner: Api,
    /// A token named `claude`, with the role `agent`.
    pub agent: Api,
    pub forms: Arc<Forms>,
    minutes_ahead: Arc<AtomicI64>,
    runtime: Runtime,
    pub store: Store,
}

impl Bench {
    pub fn new() -> Self {
        Self::with_policy(formgate_service::DEFAULT_POLICY)
    }

    pub fn with_policy(policy: &str) -> Self {
        Self::on(Store::new(), policy)
    }

    /// For what only SQLite has, whichever kind of store this run tests.
    pub fn on_sqlite() -> Self {
        Self::on(Store::sqlite(), formgate_service::DEFAULT_POLICY)
    }

    pub fn on(store: Store, policy: &str) -> Self {
        let mut bench = Self::start(store, policy, Arc::default(), None);
        if !auth::has_owner(bench.forms.guard()).unwrap() {
            auth::Admin::new(bench.forms.guard(), None)
                .unwrap()
                .add_owner(OWNER, PASSWORD)
                .unwrap();
        }
        bench.sign_in();
        bench.agent = bench.token("--name claude --role agent");
        bench
    }

    /// Its clock starts within a minute of `time`. Nobody is signed in, and nothing is added.
    pub fn at(time: Timestamp, store: Store, policy: &str, mailer: Option<Mailer>) -> Self {
        let minutes_ahead = time.duration_since(Timestamp::now()).as_mins();
        Self::start(store, policy, Arc::new(minutes_ahead.into()), mailer)
    }

    fn start(
        store: Store,
        policy: &str,
        minutes_ahead: Arc<AtomicI64>,
        mailer: Option<Mailer>,
    ) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let ahead = minutes_ahead.clone();
        let config = Config {
            site: Site::new(&url, "127.0.0.1"),
            policy: formgate_service::load_policy(policy).unwrap(),
            command_rate: 0,
            clock: Arc::new(move || {
                Timestamp::now() + SignedDuration::from_mins(ahead.load(Ordering::SeqCst))
            }),
        };
        let forms = Arc::new(Forms::open(&store.location(), config).unwrap());
        if let Some(mailer) = mailer {
            forms.guard().enable_mail(mailer);
        }
        let options = Options {
            trusted_proxies: Vec::new(),
            max_connections: 1_000,
            logs_requests: false,
            oauth_client_origins: Vec::new(),
        };
        let (server, routes) = formgate_web::server(forms.clone(), 0, options).unwrap();
        runtime.spawn(formgate_guard_web::serve(server, routes, listener, std::future::pending()));
        Self {
            owner: Api::new(&url, ""),
            agent: Api::new(&url, ""),
            forms,
            minutes_ahead,
            runtime,
            store,
        }
    }

    /// Stops the server, and starts another on the same store, with the default policy.
    pub fn restart(self) -> Self {
        let Self { owner, agent, forms, minutes_ahead, runtime, store } = self;
        drop((runtime, forms));
        let mut bench = Self::start(store, formgate_service::DEFAULT_POLICY, minutes_ahead, None);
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
        self.owner = self.owner.signed_in(OWNER, PASSWORD);
    }

    pub fn token(&self, flags: &str) -> Api {
        let made = self.owner.ok(&format!("token create {flags}"));
        Api::new(&self.owner.url, made["token"].as_str().unwrap())
    }

    pub fn revoke(&self, token: &Api) {
        self.owner.ok(&format!("token revoke --id {}", token.id()));
    }

    pub fn set_policy(&self, policy: &str) {
        self.forms.guard().set_policy(formgate_service::load_policy(policy).unwrap());
    }

    /// The audit entries with this verdict, newest first.
    pub fn audit(&self, verdict: &str) -> Value {
        self.owner.ok(&format!("audit list --verdict {verdict} --size 500"))
    }

    /// Runs the real CLI with the agent's token. Anyone who asks gets the owner's password.
    pub fn cli(&self, args: &[&str]) -> Run {
        formgate(args, &self.agent.variables(), &format!("{PASSWORD}\n"))
    }

    /// The same, with the arguments split as a shell splits them.
    pub fn cli_line(&self, line: &str) -> Run {
        formgate_line(line, &self.agent.variables(), &format!("{PASSWORD}\n"))
    }
}
