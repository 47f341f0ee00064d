//! SIGHUP reads both files again, and SIGTERM stops the proxy.

use std::net::TcpStream;
use std::thread;

use rustix::process::Signal;

use crate::support::{Bench, assert_has, column, wait_until, wire};

#[test]
fn a_reload_takes_up_the_new_policy_and_restarts_the_child() {
    let Bench { agent, folder, server, upstream, .. } = &Bench::new();
    agent.delete(&["n1", "n2"]).ok();
    folder.edit_config("allow = [\"notes read_note\", ", "allow = [");
    folder.edit_config("max = 5", "max = 2");
    server.reload();
    agent.read("n3").refused(403, "Command not allowed");
    assert_eq!(column(&agent.tools(), "name"), ["delete_notes", "formgate_request", "write_note"]);
    agent.delete(&["n3"]).held("would be 3, over the limit of 2");
    assert_eq!(upstream.count("start"), 2);
}

#[test]
fn files_that_do_not_load_leave_the_last_good_configuration() {
    let Bench { agent, folder, server, upstream, .. } = &Bench::new();
    agent.read("n1").ok();
    folder.edit_config("limits = [", "limts = [");
    server.hang_up("kept the last good configuration");
    assert_has(&server.log(), "limts");
    folder.edit_config("limts = [", "limits = [");
    folder.write("gate.lock", "{");
    server.hang_up("gate.lock does not load");
    agent.read("n1").ok();
    agent.delete(&["hub"]).held("links_lost");
    assert_eq!(upstream.count("start"), 1);
}

#[test]
fn a_write_under_way_is_finished_before_a_reload() {
    let Bench { agent, owner, server, upstream, .. } = &Bench::new();
    thread::scope(|scope| {
        let stalled = upstream.stall("write_note");
        let idle = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        scope.spawn(|| agent.write("n1").ok());
        upstream.wait_for("write_note", 1);
        server.signal(Signal::HUP);
        // The proxy closes idle connections once the reload has begun.
        wire::keep_silent(&idle);
        drop(stalled);
    });
    upstream.wait_for("start", 2);
    agent.write("n2").ok();
    assert_eq!(column(&owner.calls(), "state"), ["succeeded"; 2]);
}

#[test]
fn a_write_under_way_is_finished_before_the_proxy_stops() {
    let mut bench = Bench::new();
    thread::scope(|scope| {
        let stalled = bench.upstream.stall("write_note");
        scope.spawn(|| bench.agent.write("n1").ok());
        bench.upstream.wait_for("write_note", 1);
        bench.server.signal(Signal::TERM);
        wait_until("it is stopping", || bench.server.log().contains("stopping"));
        drop(stalled);
    });
    assert_eq!(bench.server.wait(), Some(0));
    let state = bench.folder.store().query_one("SELECT state FROM calls", [], |it| it.get(0));
    assert_eq!(state, Ok("succeeded".to_owned()));
}
