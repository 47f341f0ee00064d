//! The threads that take responses from the queue and commit them.

use std::iter::zip;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use formgate_db::{Fault, LOCK_PATIENCE, Result, WriteTx, pause_after};

use super::queue::{Group, Queue, Waiting};
use super::store::{Progress, save_for_app};
use super::valid::{Saved, ValidResponse};
use crate::state::Forms;

pub struct Pending {
    pub response: ValidResponse,
    /// It is dropped without being called if the queue is closed first.
    pub done: Box<dyn FnOnce(ValidResponse, Saved) + Send>,
}

/// The threads end when the queue is closed.
pub fn start(forms: &Arc<Forms>, queue: &Arc<Queue<Pending>>) -> Result<()> {
    let store = forms.guard.store().for_respondents();
    let max_apps = if store.can_lock_several() { usize::MAX } else { 1 };
    for _ in 0..store.writers() {
        // A thread must not keep the store open once everything else has let go of it.
        let forms = Arc::downgrade(forms);
        let commit = move |groups: &[Group<Pending>]| {
            forms.upgrade().map_or_else(Vec::new, |forms| commit(&forms, groups))
        };
        let queue = queue.clone();
        let thread = std::thread::Builder::new().name("committer".into());
        thread.spawn(move || run(&queue, max_apps, commit)).map_err(Fault::new)?;
    }
    Ok(())
}

fn run(
    queue: &Queue<Pending>,
    max_apps: usize,
    commit: impl Fn(&[Group<Pending>]) -> Vec<Result<Progress>>,
) {
    while let Some(groups) = queue.take(max_apps) {
        let results = catch_unwind(AssertUnwindSafe(|| commit(&groups)));
        let mut results = results.unwrap_or_default().into_iter();
        for mut group in groups {
            let result =
                results.next().unwrap_or_else(|| Err(Fault::new("the commit was cut short")));
            let pause = report(&mut group.waiting, result);
            queue.finish(group, pause);
        }
    }
}

/// Returns a result for each group.
fn commit(forms: &Forms, groups: &[Group<Pending>]) -> Vec<Result<Progress>> {
    let store = forms.guard.store();
    let save = |tx: &WriteTx, group: &Group<Pending>| {
        let responses = Vec::from_iter(group.waiting.iter().map(|it| &it.item.response));
        save_for_app(forms, tx, &group.app, &responses)
    };
    let saved: Result<Vec<Progress>> = store.check_room(0).and_then(|()| {
        store.for_respondents().try_write(|tx| groups.iter().map(|group| save(tx, group)).collect())
    });
    match saved {
        Ok(saved) => saved.into_iter().map(Ok).collect(),
        // One app's fault must not be the others' too.
        Err(fault) if groups.len() > 1 && !fault.is_unavailable() => {
            groups.chunks(1).flat_map(|alone| commit(forms, alone)).collect()
        }
        Err(fault) if fault.is_locked() => groups.iter().map(|_| Ok(Progress::Locked)).collect(),
        Err(fault) => groups.iter().map(|_| Err(fault.clone())).collect(),
    }
}

/// Tells those whose wait is over, and returns how long to leave the rest.
fn report(waiting: &mut Vec<Waiting<Pending>>, result: Result<Progress>) -> Duration {
    let tell = |it: Waiting<Pending>, saved| (it.item.done)(it.item.response, saved);
    match result {
        Ok(Progress::Saved(saved)) => {
            zip(waiting.drain(..), saved).for_each(|(it, saved)| tell(it, saved))
        }
        Ok(Progress::Indexing) => {}
        Ok(Progress::Locked) => {
            for expired in waiting.extract_if(.., |it| it.since.elapsed() > LOCK_PATIENCE) {
                tell(expired, Err(Fault::locked("the form stayed locked for too long").into()));
            }
            return waiting.first().map_or(Duration::ZERO, |it| pause_after(it.since.elapsed()));
        }
        Err(fault) => waiting.drain(..).for_each(|it| tell(it, Err(fault.clone().into()))),
    }
    Duration::ZERO
}

#[cfg(test)]
mod tests {
    use formgate_model::{Answers, App, Settings};

    use super::*;
    use crate::respondents::Refusal;

    #[test]
    fn a_commit_that_panics_does_not_stop_the_next() {
        let app = Arc::new(App::new("a".parse().unwrap(), String::new(), Settings::default()));
        let queue = Arc::new(Queue::new());
        let commit = |groups: &[Group<Pending>]| match groups[0].waiting[0].item.response.revision {
            1 => panic!("a bug"),
            _ => vec![Ok(Progress::Saved(vec![Err(Refusal::NotInvited)]))],
        };
        let theirs = queue.clone();
        std::thread::spawn(move || run(&theirs, 1, commit));
        let [first, second] = [1, 2].map(|revision| {
            let response = ValidResponse {
                is_remembered: false,
                visit: None,
                invitee: None,
                drawn: app.clone(),
                revision,
                answers: Answers::new(),
                json: String::new(),
                pass: None,
                repeat_digest: None,
                visit_digest: None,
            };
            let (sender, told) = std::sync::mpsc::channel();
            let done = Box::new(move |_, saved| drop(sender.send(saved)));
            queue.join(&app.id, Pending { response, done }, 0).unwrap();
            told.recv().unwrap()
        });
        queue.close();
        assert!(matches!(first, Err(Refusal::Other(_))), "{first:?}");
        assert!(matches!(second, Err(Refusal::NotInvited)), "{second:?}");
    }
}
