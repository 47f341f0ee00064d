//! Lets writes that arrive together share one commit, and so one wait for the disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use formgate_base::Outage;
use formgate_db::{Fault, Result};

/// More than a server has callers at once.
const MAX_WAITING: usize = 256;

pub struct Queue<T, R>(mpsc::SyncSender<Waiting<T, R>>);

/// The queue's other end.
pub struct Writer<T, R>(mpsc::Receiver<Waiting<T, R>>);

/// Gives an item back with its result. It is closed instead if the commit was cut short.
pub type Claim<T, R> = mpsc::Receiver<(T, R)>;

type Waiting<T, R> = (T, mpsc::SyncSender<(T, R)>);

pub fn queue<T, R>() -> (Queue<T, R>, Writer<T, R>) {
    let (sender, receiver) = mpsc::sync_channel(MAX_WAITING);
    (Queue(sender), Writer(receiver))
}

impl<T, R> Queue<T, R> {
    pub fn join(&self, item: T) -> Result<Claim<T, R>> {
        let (sender, claim) = mpsc::sync_channel(1);
        self.0.try_send((item, sender)).map_err(|cause| Fault::temporary(Outage::Busy, cause))?;
        Ok(claim)
    }
}

impl<T: Send + 'static, R: Send + 'static> Writer<T, R> {
    /// Starts a thread that ends with the queue. `commit` gives each item of a group its result,
    /// or `None` to have it again in the next group.
    pub fn start(self, commit: impl Fn(&[&T]) -> Vec<Option<R>> + Send + 'static) -> Result<()> {
        let thread = std::thread::Builder::new().name("group-commit".into());
        thread.spawn(move || self.run(commit)).map(drop).map_err(Fault::new)
    }

    fn run(self, commit: impl Fn(&[&T]) -> Vec<Option<R>>) {
        let mut group = Vec::new();
        loop {
            if group.is_empty() {
                let Ok(first) = self.0.recv() else { return };
                group.push(first);
            }
            group.extend(self.0.try_iter().take(MAX_WAITING.saturating_sub(group.len())));

            let items = Vec::from_iter(group.iter().map(|(item, _)| item));
            let results = catch_unwind(AssertUnwindSafe(|| commit(&items))).unwrap_or_default();
            for ((item, sender), result) in std::iter::zip(std::mem::take(&mut group), results) {
                match result {
                    Some(result) => drop(sender.send((item, result))),
                    None => group.push((item, sender)),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn items_that_wait_together_share_a_commit_and_each_gets_its_own_result() {
        let (queue, writer) = queue();
        let claims = [1, 2, 3].map(|item| queue.join(item).unwrap());
        writer
            .start(|group| group.iter().map(|&item| Some((item * 2, group.len()))).collect())
            .unwrap();
        let results = claims.map(|claim| claim.recv().unwrap());
        assert_eq!(results, [(1, (2, 3)), (2, (4, 3)), (3, (6, 3))]);
    }

    #[test]
    fn a_full_queue_turns_the_next_item_away() {
        let (queue, _writer) = queue::<usize, ()>();
        (0..MAX_WAITING).for_each(|item| drop(queue.join(item).unwrap()));
        assert_eq!(queue.join(0).unwrap_err().outage(), Some(Outage::Busy));
    }

    #[test]
    fn an_item_with_no_result_yet_comes_again() {
        let (queue, writer) = queue();
        let tried = AtomicBool::new(false);
        writer
            .start(move |_| vec![tried.swap(true, Ordering::Relaxed).then_some("stored")])
            .unwrap();
        assert_eq!(queue.join(1).unwrap().recv(), Ok((1, "stored")));
    }

    #[test]
    fn a_commit_that_panics_does_not_stop_the_next() {
        let (queue, writer) = queue();
        writer.start(|group: &[&u32]| vec![Some(6 / group[0])]).unwrap();
        assert!(queue.join(0).unwrap().recv().is_err());
        assert_eq!(queue.join(2).unwrap().recv(), Ok((2, 3)));
    }
}
