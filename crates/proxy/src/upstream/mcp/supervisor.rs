//! Keeping a session open: starting it again with back-off, and watching its tools.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::session::{NoSession, Session};
use crate::upstream::reply::NoReply;
use crate::upstream::settings::Settings;
use crate::upstream::tools::{Drift, Tools, drifts};
use crate::upstream::turn::Turns;

const TICK: Duration = Duration::from_millis(200);
/// Not every server says when its tools change.
const LIST_EVERY: Duration = Duration::from_secs(10);
const FIRST_BACK_OFF: Duration = Duration::from_millis(100);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(30);
/// A call waits out a back-off that ends within this time.
const SHORT_WAIT: Duration = Duration::from_secs(2);

pub struct Supervisor {
    settings: Settings,
    pinned: Tools,
    /// Held while a session is opened.
    state: Mutex<State>,
    drifts: Mutex<BTreeMap<String, Drift>>,
    outage: Mutex<Option<NoSession>>,
    is_stopped: AtomicBool,
}

struct State {
    session: Option<Arc<Session>>,
    /// No session is opened before this.
    retry_at: Instant,
    back_off: Duration,
}

impl Supervisor {
    pub fn new(settings: Settings, pinned: Tools) -> Self {
        let state = State { session: None, retry_at: Instant::now(), back_off: FIRST_BACK_OFF };
        let (drifts, outage, is_stopped) = Default::default();
        Self { settings, pinned, state: state.into(), drifts, outage, is_stopped }
    }

    /// An open session, whose tools have been compared with the pinned ones.
    pub fn session(&self) -> Result<Arc<Session>, NoReply> {
        let patience = self.settings.timeout.max(SHORT_WAIT);
        let Some(mut state) = self.state.try_lock_for(patience) else {
            return Err(NoReply("it is still starting".into()));
        };
        if let Some(session) = state.session.take() {
            if !session.is_closed() && (!session.take_tools_changed() || self.list(&session)) {
                return Ok(state.session.insert(session).clone());
            }
            session.close();
            tracing::warn!(upstream = %self.settings.name, "lost the connection to an upstream");
            if session.has_been_useful() {
                state.back_off = FIRST_BACK_OFF;
            }
            state.back_off();
        }
        let wait = state.retry_at.saturating_duration_since(Instant::now());
        if wait > SHORT_WAIT {
            let outage = self.outage.lock().clone();
            return Err(outage.map_or_else(|| NoReply("it keeps stopping".into()), |it| it.cause));
        }
        thread::sleep(wait);
        if self.is_stopped.load(Ordering::Relaxed) {
            return Err(NoReply("the proxy is stopping".into()));
        }
        let opened = Session::open(&self.settings);
        *self.outage.lock() = opened.as_ref().err().cloned();
        match opened {
            Ok(session) => {
                self.compare(&session.tools());
                Ok(state.session.insert(session.into()).clone())
            }
            Err(failure) => {
                let cause = failure.to_string();
                tracing::error!(upstream = %self.settings.name, ?cause, "cannot reach an upstream");
                state.back_off();
                Err(failure.cause)
            }
        }
    }

    /// Starts a thread that does what a call would, so that no call need wait for it.
    pub fn watch(self: Arc<Self>, turns: Arc<Turns>) -> std::io::Result<()> {
        let watch = move || {
            let mut listed_at = Instant::now();
            while !self.is_stopped.load(Ordering::Relaxed) {
                if let Ok(session) = self.session()
                    && listed_at.elapsed() > LIST_EVERY
                {
                    // It may only be busy with a write, which must not be cut short.
                    if !self.list(&session)
                        && let Ok(_turn) = turns.take(Duration::ZERO)
                    {
                        session.close();
                    }
                    listed_at = Instant::now();
                }
                thread::sleep(TICK);
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }

    /// Lists the tools now, and closes the session if that fails. Its caller must have the turn to write.
    pub fn refresh(&self) {
        let session = self.state.try_lock_for(SHORT_WAIT).and_then(|it| it.session.clone());
        if let Some(session) = session
            && !self.list(&session)
        {
            session.close();
        }
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        // A child that is still starting ends with its input, when this process does.
        let session = self.state.try_lock_for(SHORT_WAIT).and_then(|mut it| it.session.take());
        if let Some(session) = session {
            session.close();
        }
    }

    pub fn drifts(&self) -> BTreeMap<String, Drift> {
        self.drifts.lock().clone()
    }

    pub fn outage(&self) -> Option<String> {
        self.outage.lock().as_ref().map(NoSession::to_string)
    }

    /// Returns false if the tools could not be listed.
    fn list(&self, session: &Session) -> bool {
        session.list_tools().inspect(|tools| self.compare(tools)).is_ok()
    }

    fn compare(&self, listed: &Tools) {
        let mut known = self.drifts.lock();
        let found = drifts(&self.pinned, listed);
        for (tool, drift) in found.iter().filter(|(tool, drift)| known.get(*tool) != Some(drift)) {
            tracing::warn!(upstream = %self.settings.name, ?tool, "a tool {drift}");
        }
        *known = found;
    }
}

impl State {
    fn back_off(&mut self) {
        self.retry_at = Instant::now() + self.back_off;
        self.back_off = (2 * self.back_off).min(LONGEST_BACK_OFF);
    }
}
