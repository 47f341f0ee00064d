//! Valid responses that wait for their commit. Each app has a line of its own, so one whose row is
//! locked holds up no other. Those that wait together share a commit, and so one wait for the disk.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use formgate_base::Outage;
use formgate_db::{Fault, Result};
use formgate_model::AppId;
use parking_lot::{Condvar, Mutex};

/// How much may wait for one app and for all, and how much one commit takes.
const MAX_IN_A_LINE: usize = 8 << 20;
const MAX_IN_ALL: usize = 32 << 20;
const MAX_IN_A_COMMIT: usize = 1 << 20;
/// What a response takes beside its answers, with the request that waits for it.
const OVERHEAD: usize = 4 << 10;

pub struct Queue<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
}

pub struct Waiting<T> {
    pub item: T,
    pub since: Instant,
    size: usize,
}

/// The front of one app's line. No more of it is handed out until [`Queue::finish`].
pub struct Group<T> {
    pub app: AppId,
    pub waiting: Vec<Waiting<T>>,
}

struct State<T> {
    /// The one that was served longest ago comes first.
    lines: Vec<Line<T>>,
    is_closed: bool,
}

struct Line<T> {
    app: AppId,
    waiting: VecDeque<Waiting<T>>,
    size: usize,
    /// `None` while a group of it is being stored.
    ready_at: Option<Instant>,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self {
            state: Mutex::new(State { lines: Vec::new(), is_closed: false }),
            changed: Condvar::new(),
        }
    }

    pub fn join(&self, app: &AppId, item: T, bytes: usize) -> Result<()> {
        let now = Instant::now();
        let lines = &mut self.state.lock().lines;
        let in_all: usize = lines.iter().map(|line| line.size).sum();
        let at = lines.iter().position(|line| line.app == *app);
        // Past the limit for all, an app that has nothing waiting still gets one in.
        let size = at.map_or(0, |at| lines[at].size);
        if size >= MAX_IN_A_LINE || size > 0 && in_all >= MAX_IN_ALL || in_all >= 2 * MAX_IN_ALL {
            return Err(Fault::temporary(Outage::Busy, "too many responses wait to be stored"));
        }
        let line = match at {
            Some(at) => &mut lines[at],
            None => lines.push_mut(Line {
                app: app.clone(),
                waiting: VecDeque::new(),
                size: 0,
                ready_at: Some(now),
            }),
        };
        line.size += bytes + OVERHEAD;
        line.waiting.push_back(Waiting { item, since: now, size: bytes + OVERHEAD });
        if line.ready_at.is_some() {
            self.changed.notify_one();
        }
        Ok(())
    }

    /// Waits for the groups of one commit. `None` once the queue is closed.
    pub fn take(&self, max_apps: usize) -> Option<Vec<Group<T>>> {
        let mut state = self.state.lock();
        while !state.is_closed {
            let now = Instant::now();
            let mut groups = Vec::new();
            let mut room = MAX_IN_A_COMMIT;
            for line in state.lines.iter_mut().filter(|it| it.ready_at.is_some_and(|at| at <= now))
            {
                if groups.len() < max_apps && room > 0 {
                    groups.push(line.take_group(&mut room));
                }
            }
            let next = state.lines.iter().filter_map(|line| line.ready_at).min();
            if !groups.is_empty() {
                // Another thread must take, or wait for, the lines that this one leaves.
                if next.is_some() {
                    self.changed.notify_one();
                }
                return Some(groups);
            }
            match next {
                Some(next) => drop(self.changed.wait_until(&mut state, next)),
                None => self.changed.wait(&mut state),
            }
        }
        None
    }

    /// Ends a group's turn. Whatever it still holds goes back to the front, to be tried after `pause`.
    /// It wakes no thread, since the caller goes on to [`Self::take`].
    pub fn finish(&self, Group { app, waiting }: Group<T>, pause: Duration) {
        let lines = &mut self.state.lock().lines;
        let Some(at) = lines.iter().position(|line| line.app == app) else { return };
        let mut line = lines.remove(at);
        for again in waiting.into_iter().rev() {
            line.size += again.size;
            line.waiting.push_front(again);
        }
        if !line.waiting.is_empty() {
            lines.push(Line { ready_at: Some(Instant::now() + pause), ..line });
        }
    }

    pub fn close(&self) {
        self.state.lock().is_closed = true;
        self.changed.notify_all();
    }
}

impl<T> Line<T> {
    fn take_group(&mut self, room: &mut usize) -> Group<T> {
        self.ready_at = None;
        let mut waiting = Vec::new();
        while let Some(next) = self.waiting.pop_front_if(|_| *room > 0) {
            *room = room.saturating_sub(next.size);
            self.size -= next.size;
            waiting.push(next);
        }
        Group { app: self.app.clone(), waiting }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(groups: &[Group<u8>]) -> Vec<Vec<u8>> {
        groups.iter().map(|group| group.waiting.iter().map(|it| it.item).collect()).collect()
    }

    #[test]
    fn a_line_that_is_paused_or_full_holds_up_no_other() {
        let [locked, free] = ["locked", "free"].map(|id| id.parse().unwrap());
        let queue = Queue::new();
        queue.join(&locked, 1, 0).unwrap();
        let group = queue.take(1).unwrap().remove(0);
        queue.finish(group, Duration::from_hours(1));
        queue.join(&locked, 2, MAX_IN_A_LINE).unwrap();
        assert!(queue.join(&locked, 3, 0).is_err());

        queue.join(&free, 4, 0).unwrap();
        assert_eq!(items(&queue.take(usize::MAX).unwrap()), [[4]]);
    }

    #[test]
    fn a_paused_line_is_served_while_the_thread_that_paused_it_is_busy_with_another() {
        let [paused, other] = ["paused", "other"].map(|id| id.parse().unwrap());
        let queue = Queue::new();
        queue.join(&other, 1, 0).unwrap();
        queue.join(&paused, 2, 0).unwrap();
        let [of_other, of_paused] = queue.take(2).unwrap().try_into().ok().unwrap();
        std::thread::scope(|scope| {
            let (sender, taken) = std::sync::mpsc::channel();
            let queue = &queue;
            scope.spawn(move || sender.send(queue.take(1)));
            // Gives that thread time to fall asleep.
            std::thread::sleep(Duration::from_millis(50));
            queue.finish(of_other, Duration::ZERO);
            queue.finish(of_paused, Duration::from_millis(20));
            let here = queue.take(1).unwrap();
            let there = taken.recv_timeout(Duration::from_secs(10));
            queue.close();
            let mut both = [items(&here), items(&there.unwrap().unwrap())];
            both.sort();
            assert_eq!(both, [[[1]], [[2]]]);
        });
    }

    #[test]
    fn a_line_keeps_its_order_and_a_long_one_takes_turns_with_the_rest() {
        let [long, short] = ["long", "short"].map(|id| id.parse().unwrap());
        let queue = Queue::new();
        for item in 1..=3 {
            queue.join(&long, item, MAX_IN_A_COMMIT / 2).unwrap();
        }
        queue.join(&short, 4, 0).unwrap();
        let mut first = queue.take(usize::MAX).unwrap();
        assert_eq!(items(&first), [[1, 2]]);
        queue.finish(first.remove(0), Duration::ZERO);
        assert_eq!(items(&queue.take(usize::MAX).unwrap()), [vec![4], vec![1, 2]]);
    }
}
