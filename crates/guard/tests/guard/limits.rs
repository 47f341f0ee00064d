//! Limits on measured damage, and what is spent against them.

use formgate_guard::clock::DAY;

use crate::fixture::{Fixture, INVITE, SECOND, approval, line, remove};
use crate::service::{INVITED, REMOVED};

#[test]
fn edits_over_the_limit_for_a_request_are_held_and_edits_at_it_run() {
    let f = Fixture::new();
    let (_, because) = f.held(&f.agent, &remove(&["ann", "bob", "cat"]));
    assert_eq!(because, "removed would be 3, over the limit of 2 a request");

    assert_eq!(f.done(&f.agent, &remove(&["ann", "bob"])).impact.of(&REMOVED), 2);
    assert_eq!(f.members(), ["cat", "dan"]);
}

#[test]
fn a_full_window_holds_every_token_on_that_list_until_it_slides() {
    let f = Fixture::new();
    f.done(&f.agent, &remove(&["ann", "bob"]));
    f.advance(DAY - SECOND);
    f.done(&f.agent, &remove(&["cat"]));
    formgate_guard::tidy(&f.lists).unwrap();

    let other = f.new_agent("");
    let (_, because) = f.held(&other, &remove(&["dan"]));
    assert_eq!(because, "removed would be 4, over the limit of 3 an app in 24h");
    f.sign_up("staff", "eve@x.test");
    f.done(&other, &line("lists member remove --app staff --address eve@x.test"));

    f.advance(SECOND);
    f.done(&other, &remove(&["dan"]));
    assert!(f.members().is_empty());
}

#[test]
fn an_action_spends_when_it_runs_is_held_over_its_limit_and_spends_nothing_when_approved() {
    let f = Fixture::new();
    let spent = || f.select::<u64>("SELECT amount FROM spending WHERE measure = 'invited'");
    let invited_to = || f.select::<String>("SELECT invited_to FROM members");
    assert_eq!(f.done(&f.agent, &line(INVITE)).impact.of(&INVITED), 4);
    assert_eq!(invited_to(), ["lunch"; 4]);
    assert_eq!(spent(), [4]);

    let (id, because) = f.held(&f.agent, &line("lists invitation send --app news --to tea"));
    assert_eq!(because, "invited would be 8, over the limit of 6 overall in 24h");

    f.done(&f.owner, &approval("approve", &id));
    assert_eq!(invited_to(), ["tea"; 4]);
    assert_eq!(spent(), [4]);
}
