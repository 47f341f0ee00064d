//! A call that is made again is not sent again, however it comes.

use serde_json::json;

use crate::support::{Act, Bench, Kind, assert_has};

const SIX: &str = "assess form remove --app a --id junk1,junk2,junk3,junk4,junk5,junk6";

#[test]
fn asking_for_json_does_not_make_another_call() {
    let Bench { asker, owner, upstream, .. } = &Bench::of(Kind::Exec);
    let add = |title: &str| asker.exec(&format!("assess form add --title {title}"));
    let [approved, rejected] = ["yes", "no"].map(|title| add(title).held(""));
    assert_eq!(add("yes --json").held(""), approved);
    owner.approve(&approved).ok();
    owner.assess("approval reject", json!({ "id": rejected }));

    add("yes --json").ok().says("not been sent again");
    add("no --json").refused(409, "An owner rejected this");
    assert_eq!(upstream.count("assess form add"), 1);
}

#[test]
fn sending_a_call_closes_another_tokens_request_for_it() {
    let Bench { agent, asker, owner, upstream, .. } = &Bench::new();
    let [same, different] = ["n1", "n2"].map(|id| asker.write(id).held(""));
    agent.write("n1").ok();

    owner.approve(&same).refused(409, "the same call has been sent since");
    assert_eq!(owner.state_of(&different), "pending");
    assert_eq!(upstream.count("write_note"), 1);
}

#[test]
fn a_repeat_whose_read_fails_is_the_request_that_waits() {
    let Bench { agent, owner, upstream, .. } = &Bench::of(Kind::Exec);
    let request = agent.exec(SIX).held("fields_removed would be 6");
    upstream.once("assess form query", Act::HangUp);
    assert_eq!(agent.exec(SIX).held(""), request);
    assert_eq!(owner.assess("approval list", json!({})).as_array().unwrap().len(), 1);
}

#[test]
fn a_repeat_that_finds_things_changed_closes_its_request() {
    let Bench { agent, owner, upstream, .. } = &Bench::of(Kind::Exec);
    let request = agent.exec(SIX).held("fields_removed would be 6");
    let read = owner.assess("call before", json!({ "id": request }));
    assert_has(read["content"].as_str().unwrap(), "junk6");
    upstream.state().items.remove("junk6");

    agent.exec(SIX).ok();
    assert_eq!(owner.state_of(&request), "stale");
    assert_eq!(upstream.count("assess form remove"), 1);
}

#[test]
fn a_reply_that_was_collected_under_a_key_is_given_again_under_it() {
    let Bench { asker, owner, upstream, .. } = &Bench::new();
    owner.approve(&asker.write("n1").held("")).ok();
    for _ in 0..2 {
        asker.with("Idempotency-Key", "k").write("n1").ok().says("not been sent again");
    }
    assert_eq!(upstream.count("write_note"), 1);
}
