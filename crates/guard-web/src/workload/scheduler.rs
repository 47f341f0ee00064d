//! One lane's account of what each caller is using, and its queue of jobs.
//!
//! A thread that finishes a job goes straight on to the next. To wake one thread for each job, and
//! another for the job after it, would halve what a busy server can do.

use std::collections::{HashMap, VecDeque};
use std::iter::zip;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::runtime::Handle;

/// An amount of each thing that a lane gives out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Amounts {
    /// Jobs that are running. Each takes a thread.
    pub turns: usize,
    /// Jobs that wait for a turn.
    pub places: usize,
    /// Bytes of large bodies, from their arrival until their requests end.
    pub arriving: usize,
    /// Bytes of large bodies that are being parsed and run, which takes many times their size.
    pub parsing: usize,
    /// Bytes of large replies that their clients have yet to take.
    pub sending: usize,
}

const PLACE: Amounts = Amounts { places: 1, ..Amounts::NONE };

pub struct Scheduler {
    /// A thing is given out while any of it is left, so the last taker may go past its limit. Large
    /// amounts would otherwise never get in among small ones.
    whole: Amounts,
    share: Amounts,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    in_use: Amounts,
    by_caller: HashMap<u64, Amounts>,
    /// Oldest first. None of them can start.
    queue: VecDeque<Job>,
    jobs_queued: u64,
}

struct Job {
    number: u64,
    caller: u64,
    needs: Amounts,
    work: Work,
    runtime: Handle,
}

/// It may keep its permit for as long as it likes.
pub type Work = Box<dyn FnOnce(Arc<Permit>) + Send>;

/// What a caller has taken. It is given back when this is dropped.
pub struct Permit {
    scheduler: Arc<Scheduler>,
    caller: u64,
    amounts: Amounts,
}

pub enum Admission {
    Started,
    /// With its number, for [`Scheduler::withdraw`].
    Queued(u64),
    Refused,
}

impl Scheduler {
    pub fn new(whole: Amounts, share: Amounts) -> Arc<Self> {
        Arc::new(Self { whole, share, state: Mutex::default() })
    }

    pub fn in_use(&self) -> Amounts {
        self.state.lock().in_use
    }

    pub fn try_take(self: &Arc<Self>, caller: u64, amounts: Amounts) -> Option<Permit> {
        let is_taken = self.take(&mut self.state.lock(), caller, amounts);
        is_taken.then(|| Permit { scheduler: self.clone(), caller, amounts })
    }

    /// Runs `work` on the blocking pool, once the caller can have what it needs.
    pub fn submit(self: &Arc<Self>, caller: u64, needs: Amounts, work: Work) -> Admission {
        let mut state = self.state.lock();
        let number = state.jobs_queued;
        let job = Job { number, caller, needs, work, runtime: Handle::current() };
        if self.take(&mut state, caller, needs) {
            drop(state);
            self.start(job);
            return Admission::Started;
        }
        if !self.take(&mut state, caller, PLACE) {
            // What the job holds may have permits of its own to give back.
            drop(state);
            return Admission::Refused;
        }
        state.jobs_queued += 1;
        state.queue.push_back(job);
        Admission::Queued(number)
    }

    /// Returns false if the job has started already.
    pub fn withdraw(&self, number: u64) -> bool {
        let mut state = self.state.lock();
        let at = state.queue.binary_search_by_key(&number, |job| job.number);
        let job = at.ok().and_then(|at| state.leave_queue(at));
        drop(state);
        job.is_some()
    }

    fn start(self: &Arc<Self>, job: Job) {
        let scheduler = self.clone();
        job.runtime.clone().spawn_blocking(move || {
            let mut next = Some(job);
            while let Some(Job { caller, needs, work, .. }) = next {
                let permit =
                    Arc::new(Permit { scheduler: scheduler.clone(), caller, amounts: needs });
                // Whoever waits for the job learns of a panic, since no result comes.
                catch_unwind(AssertUnwindSafe(|| work(permit.clone()))).ok();
                let mut ready =
                    Arc::into_inner(permit).map(|mut it| it.give_back()).unwrap_or_default();
                next = ready.pop();
                ready.into_iter().for_each(|job| scheduler.start(job));
            }
        });
    }

    fn take(&self, state: &mut State, caller: u64, amounts: Amounts) -> bool {
        let callers = state.by_caller.get(&caller).copied().unwrap_or_default();
        let fits = amounts.fit(state.in_use, self.whole) && amounts.fit(callers, self.share);
        if fits {
            state.count(caller, amounts, usize::saturating_add);
        }
        fits
    }
}

impl State {
    fn count(&mut self, caller: u64, amounts: Amounts, change: fn(usize, usize) -> usize) {
        self.in_use = self.in_use.with(amounts, change);
        let callers = self.by_caller.entry(caller).or_default();
        *callers = callers.with(amounts, change);
        if *callers == Amounts::NONE {
            self.by_caller.remove(&caller);
        }
    }

    fn leave_queue(&mut self, at: usize) -> Option<Job> {
        let job = self.queue.remove(at)?;
        self.count(job.caller, PLACE, usize::saturating_sub);
        Some(job)
    }
}

impl Permit {
    /// Returns the jobs that this lets start. They have been given what they need.
    fn give_back(&mut self) -> Vec<Job> {
        let amounts = std::mem::take(&mut self.amounts);
        let mut ready = Vec::new();
        if amounts == Amounts::NONE {
            return ready;
        }
        let Scheduler { whole, state, .. } = &*self.scheduler;
        let state = &mut *state.lock();
        state.count(self.caller, amounts, usize::saturating_sub);

        // A turn lets one job start, and bytes for parsing may let several.
        let most = if amounts.parsing > 0 { whole.turns } else { amounts.turns };
        let mut at = 0;
        while ready.len() < most
            && let Some(&Job { caller, needs, .. }) = state.queue.get(at)
        {
            if self.scheduler.take(state, caller, needs) {
                ready.extend(state.leave_queue(at));
            } else {
                at += 1;
            }
        }
        ready
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.give_back().into_iter().for_each(|job| self.scheduler.start(job));
    }
}

impl Amounts {
    pub const NONE: Self = Self { turns: 0, places: 0, arriving: 0, parsing: 0, sending: 0 };

    fn each(self) -> [usize; 5] {
        [self.turns, self.places, self.arriving, self.parsing, self.sending]
    }

    fn fit(self, in_use: Self, limits: Self) -> bool {
        zip(self.each(), zip(in_use.each(), limits.each()))
            .all(|(wanted, (used, limit))| wanted == 0 || used < limit)
    }

    fn with(self, other: Self, change: fn(usize, usize) -> usize) -> Self {
        let [turns, places, arriving, parsing, sending] =
            std::array::from_fn(|at| change(self.each()[at], other.each()[at]));
        Self { turns, places, arriving, parsing, sending }
    }
}
