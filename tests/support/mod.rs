//! Servers to test against, and clients to do it with.

mod api;
mod bench;
mod browser;
mod common;
mod mail;
pub mod mcp;
pub mod oauth;
mod process;
mod receiver;
mod shape;
mod store;
mod tls;

use std::time::{Duration, Instant};

pub use api::{Api, Form, Reply, call, example};
pub use bench::{Bench, OWNER, PASSWORD};
pub use browser::Browser;
pub use common::{Run, assert_has, column, text};
pub use mail::{mailer, recipients, subjects};
pub use mcp::Mcp;
pub use process::{Server, formgate, formgate_line};
pub use receiver::Receiver;
use serde_json::Value;
pub use shape::{fits, has_shape};
pub use store::Store;
#[cfg(feature = "postgres-tests")]
pub use store::psql;
pub use tls::Authority;

/// One member of each item of a list, as it is.
pub fn members(list: &Value, key: &str) -> Value {
    list.as_array().expect("a list").iter().map(|item| item[key].clone()).collect()
}

/// What comes after each `start` in a text, up to the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

/// Runs `count` requests at the same moment.
pub fn at_once<T: Send>(count: usize, request: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = std::sync::Barrier::new(count);
    std::thread::scope(|scope| {
        let (start, request) = (&start, &request);
        let racer = |index| {
            scope.spawn(move || {
                start.wait();
                request(index)
            })
        };
        let racers: Vec<_> = (0..count).map(racer).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    })
}

#[track_caller]
pub fn assert_has_all(text: &str, parts: &[&str]) {
    for part in parts {
        assert_has(text, part);
    }
}

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_mins(5), "it never came about");
        std::thread::sleep(Duration::from_millis(50));
    }
}
