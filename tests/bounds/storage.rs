//! How many bytes a token and an address may store, under the default rates.

use serde_json::json;

use crate::support::{Bench, Server, call};

#[test]
fn a_token_that_has_stored_its_days_bytes_can_only_read_and_others_go_on() {
    let bench = Bench::new();
    bench.agent.publish("a", ["--id q"]);
    let server = Server::start(&bench.store, &[]);
    let agent = server.api(&bench.agent.token);
    let edit = |round: usize| {
        let text = round.to_string().repeat(9_000 / round.to_string().len());
        agent.batch(vec![call("app update", json!({ "app": "a", "description": text })); 110])
    };
    let (rounds, refusal) =
        (0..100).map(|n| (n, edit(n))).find(|(_, it)| it.status != 200).unwrap();
    refusal.refused(429, "64 MiB a day for edits");
    assert!((60..70).contains(&rounds), "{rounds}");

    agent.ok("form query --app a");
    server.api(&bench.token("--name other --role agent").token).ok("form add --app a --id other");
    server.api(&bench.owner.token).ok("form add --app a --id owners");
    // This server's rates are 0.
    bench.agent.ok("form add --app a --id unlimited");
}

#[test]
fn an_address_that_has_stored_its_hours_bytes_is_refused_and_keeps_what_it_typed() {
    let bench = Bench::new();
    bench.owner.publish("a", (0..40).map(|n| format!("--id q{n} --type textarea")));
    let server = Server::start(&bench.store, &[]);
    let form = server.api(&bench.owner.token).form("a");
    let answers =
        serde_json::Value::from_iter((0..40).map(|n| (format!("q{n}"), "x".repeat(10_000))));
    let stored = (0..100).take_while(|_| form.submit(answers.clone()).status == 200).count();
    assert!((41..=44).contains(&stored), "{stored}");
    assert_eq!(bench.owner.summary("a")["responses"], stored);

    let page = form.post(&[("q0", "typed words")]);
    assert!(page.status == 429 && page.body.contains("typed words"));
    bench.owner.form("a").answer(answers);
}
