//! The real binary, and the mock upstreams that it is put in front of.

mod bench;
mod client;
#[path = "../../../../tests/support/common.rs"]
mod common;
mod exec;
mod mcp;
mod notes;
mod process;
#[path = "../../../../tests/support/tls.rs"]
mod tls;
mod upstream;
pub mod wire;

use std::fmt::Debug;
use std::thread;
use std::time::{Duration, Instant};

pub use bench::{Bench, NOTES, OWNER, PASSWORD, SHOP};
pub use client::{Client, Reply};
pub use common::{Run, assert_has, column};
pub use notes::{text_result, tool};
pub use process::{Folder, Server};
pub use tls::Authority;
pub use upstream::{Act, Era, Kind, Upstream};

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in: {text}");
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(30), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Runs the cases at once, each on a thread with its name, which a failure shows.
pub fn each<C: Debug + Send, T: Send>(
    cases: impl IntoIterator<Item = C>,
    run: impl Fn(C) -> T + Sync,
) -> Vec<T> {
    thread::scope(|scope| {
        let start = |case| {
            let name = String::from_iter(format!("{case:?}").chars().take(150));
            thread::Builder::new().name(name).spawn_scoped(scope, || run(case)).unwrap()
        };
        let threads = Vec::from_iter(cases.into_iter().map(start));
        threads.into_iter().map(|it| it.join().expect("a case failed")).collect()
    })
}
