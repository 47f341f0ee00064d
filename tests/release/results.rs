//! The members of every command's result, which are the same whichever client asks.

use super::client::Client;
use super::recording::{assert_kept, released};
use super::scenario;

#[test]
fn on_the_exec_route_every_result_keeps_its_members() {
    assert_kept("results.txt", &scenario::run(Client::ExecRoute).surface());
}

#[test]
fn on_the_typed_route_every_result_keeps_its_members() {
    assert_kept("results.txt", &scenario::run(Client::TypedRoute).surface());
}

#[test]
fn over_mcp_every_result_keeps_its_members() {
    assert_kept("results.txt", &scenario::run(Client::Mcp).surface());
}

#[test]
fn in_the_clis_json_every_result_keeps_its_members() {
    assert_kept("results.txt", &scenario::run(Client::Cli).surface());
}

/// The tests above fail if the scenario stops running a command that has a recorded result.
#[test]
fn every_released_command_has_a_recorded_result() {
    let (commands, results) = (released("commands.txt"), released("results.txt"));
    let missing = &commands.sections() - &results.sections();
    assert!(missing.is_empty(), "Run these in scenario.rs, and record again: {missing:?}");
}
