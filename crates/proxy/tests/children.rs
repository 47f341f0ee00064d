//! Starting a child, and starting it again.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use crate::support::{Act, Bench, Kind, NOTES, Upstream, assert_lacks, wait_until};

#[test]
fn a_child_gets_only_its_env_and_runs_in_the_configurations_folder() {
    let bench = Bench::with_settings(Kind::STDIO, r#"env = { COLOUR = "green" }"#);
    bench.agent.read("n1").ok();
    let start = bench.upstream.named("start").remove(0).body;
    let mut env =
        BTreeMap::from_iter(start.as_str().unwrap().split('\t').flat_map(|it| it.split_once('=')));
    assert_eq!(Path::new(env["PWD"]), bench.folder.path("").canonicalize().unwrap());
    // The shell sets these itself.
    env.retain(|name, _| !["PWD", "SHLVL", "_"].contains(name));
    assert_eq!(env, [("COLOUR", "green")].into());
}

#[test]
fn a_childs_standard_error_goes_to_the_log_without_its_secrets() {
    let settings = r#"env = { API_KEY = "child-key-1234", LOG = "Starting with child-key-1234" }"#;
    let Bench { server, .. } = &Bench::with_settings(Kind::STDIO, settings);
    wait_until("the line is logged", || server.log().contains("Starting with"));
    assert_lacks(&server.log(), "child-key-1234");
}

#[test]
fn a_child_that_stops_is_started_again_unasked() {
    let Bench { agent, upstream, .. } = &Bench::new();
    upstream.once("read_note", Act::HangUp);
    agent.read("n1").refused(503, "it stopped");
    upstream.wait_for("start", 2);
    agent.read("n1").ok();
    assert_eq!(upstream.count("read_note"), 2);
}

#[test]
fn a_child_that_keeps_failing_is_left_twice_as_long_each_time() {
    let upstream = Upstream::new(Kind::STDIO);
    upstream.always("tools/list", Act::HangUp);
    let Bench { agent, owner, upstream, .. } = &Bench::with(upstream, NOTES);
    agent.write("n1").refused(503, "Nothing was sent");
    upstream.wait_for("start", 5);
    upstream.recover();
    // A slow machine can only lengthen these.
    for (index, pair) in upstream.named("start").windows(2).enumerate().take(4) {
        assert!(pair[1].at - pair[0].at >= Duration::from_millis(100 << index), "wait {index}");
    }
    wait_until("it is back", || agent.read("n1").is_ok());
    assert_eq!(upstream.count("write_note"), 0);
    assert_eq!(owner.calls(), json!([]));
}
