//! What owners are told of their agents.

use crate::support::{Bench, OWNER, assert_has, recipients};

fn hold(bench: &Bench, n: usize) -> String {
    bench.agent.exec(&format!("mail set --app a --notify n{n}@example.com")).held("owner")
}

#[test]
fn a_burst_of_requests_makes_one_notice_whose_links_approve_nothing() {
    let bench = Bench::with_mail();
    bench.owner.publish("a", ["--id q"]);
    let ids = Vec::from_iter((0..25).map(|n| hold(&bench, n)));
    bench.agent.decide("cancel", &ids[0]).result();
    bench.agent.exec("mail set --app a --notify dry@example.com --dry-run").data();
    bench.wait_minutes(1);

    let mails = bench.deliver();
    assert_eq!(recipients(&mails), [OWNER]);
    assert_eq!(mails[0].subject, "Formgate: 24 requests wait for you");
    assert_has(&mails[0].body, "claude asks, in \"Form a\": Change the mail");
    assert_has(&mails[0].body, "And 4 more");
    let link = bench.owner.at(mails[0].link(&format!("/console/approvals/{}", ids[1])));
    for reply in [link.page(), link.post(&[("do", "approve"), ("id", &ids[1])])] {
        assert_has(reply.header("location"), "/console/signin");
    }
    assert_eq!(bench.owner.request(&ids[1])["state"], "pending");
}

#[test]
fn a_steady_stream_of_requests_makes_fewer_and_fewer_notices_and_none_is_left_out() {
    let mut bench = Bench::with_mail();
    bench.owner.publish("a", ["--id q"]);
    let mut mails = Vec::new();
    let mut ids = Vec::new();
    for n in 0..12 {
        ids.push(hold(&bench, n));
        bench.wait_minutes(1);
        mails.extend(bench.deliver());
    }
    bench.wait_hours(1);
    mails.extend(bench.deliver());
    assert_eq!(mails.len(), 5);
    for id in ids {
        assert_eq!(
            mails.iter().filter(|it| it.body.contains(&format!("/approvals/{id}\n"))).count(),
            1
        );
    }
}

#[test]
fn a_draft_is_told_of_once_as_it_stands_and_not_to_an_owner_who_said_no() {
    let bench = Bench::with_mail();
    let Bench { owner, agent, .. } = &bench;
    owner.answered("a", 1);
    owner.ok("app protect --app a");
    agent.exec("form add --app a --id x").held("Drafted");
    let newest = agent.exec("form add --app a --id y").held("Drafted");
    bench.wait_minutes(1);
    let mails = bench.deliver();
    assert_eq!(mails[0].subject, "Formgate: A draft waits for your review");
    assert_eq!(mails[0].link("/approvals/"), format!("{}/console/approvals/{newest}", owner.url));

    agent.exec("form add --app a --id z").held("Drafted");
    owner.ok("mail alerts --requests false");
    hold(&bench, 0);
    bench.wait_minutes(1);
    assert!(bench.deliver().is_empty());
}

#[test]
fn a_digest_comes_daily_to_an_owner_who_asks_and_only_if_agents_did_something() {
    let mut bench = Bench::with_mail();
    let next_day = |bench: &mut Bench| {
        bench.wait_hours(24);
        for _ in 0..2 {
            formgate_guard::tidy(&*bench.forms).unwrap();
        }
        bench.deliver()
    };
    bench.agent.publish("a", ["--id q"]);
    assert!(next_day(&mut bench).is_empty());

    bench.owner.ok("mail alerts --digest");
    for id in ["x", "y"] {
        bench.agent.ok(&format!("form add --app a --id {id}"));
    }
    bench.agent.ok("app update --app a --name \"Form a\"");
    bench.agent.exec("form clear --app a").refused(403, "not allowed");
    bench.owner.ok("form add --app a --id own");
    let mails = next_day(&mut bench);
    assert_eq!(mails.len(), 1);
    assert_eq!(mails[0].subject, "Formgate: agents made 2 changes and 1 blocked attempt");
    assert_has(&mails[0].body, "- claude: assess form add in \"Form a\", 2 times");
    assert_has(&mails[0].body, "- claude: assess form clear in \"Form a\", 1 time");
    assert!(next_day(&mut bench).is_empty());
}
