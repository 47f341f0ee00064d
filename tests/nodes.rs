//! Two real servers on one store.

use serde_json::json;

use crate::support::{Api, OWNER, Receiver, Server, Store, assert_has, at_once, call, column};

struct Pair {
    agents: [Api; 2],
    owners: [Api; 2],
    _servers: Vec<Server>,
    store: Store,
}

impl Pair {
    /// They start together, on nothing, so each tries to migrate.
    fn new() -> Self {
        let store = Store::new();
        let servers = at_once(2, |_| Server::start(&store, &[]));
        let token = store.token("agent");
        store.add_owner();
        let session = servers[0].owner().token;
        let on_each = |token: &str| [0, 1].map(|node| servers[node].api(token));
        Self { agents: on_each(&token), owners: on_each(&session), _servers: servers, store }
    }
}

impl Drop for Pair {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.store.admin(&["check"], "").exits(0);
        }
    }
}

fn count(statuses: &[u16], status: u16) -> usize {
    statuses.iter().filter(|it| **it == status).count()
}

#[test]
fn of_twenty_removals_across_nodes_exactly_three_apply() {
    let Pair { agents, .. } = &Pair::new();
    agents[0].answered("a", 20);
    let statuses =
        at_once(20, |n| agents[n % 2].exec(&format!("form remove --app a --id q{}", n + 1)).status);
    assert_eq!((count(&statuses, 200), count(&statuses, 202)), (3, 17));
    assert_eq!(agents.each_ref().map(|agent| agent.fields("a").len()), [17, 17]);
}

#[test]
fn a_retry_and_an_approval_each_run_once_across_nodes() {
    let Pair { agents, owners, .. } = &Pair::new();
    at_once(10, |n| agents[n % 2].exec_keyed("k", "app create --name Once").data());
    assert_eq!(column(&agents[1].ok("app list"), "name"), ["Once"]);

    agents[0].answered("a", 5);
    let ask = |n: usize, ids: [&str; 2]| {
        agents[n % 2]
            .batch(ids.map(|id| call("form remove", json!({ "app": "a", "id": id }))))
            .held("fields_removed")
    };
    let ids = at_once(10, |n| ask(n, ["q1", "q2"]));
    assert!(ids.iter().all(|id| *id == ids[0]));
    let statuses = at_once(10, |n| owners[n % 2].decide("approve", &ids[0]).status);
    assert_eq!((count(&statuses, 200), count(&statuses, 409)), (1, 9));

    let id = ask(0, ["q3", "q4"]);
    agents[1].ok("form update --app a --id q3 --title Changed");
    owners[0].decide("approve", &id).refused(409, "stale");
}

#[test]
fn edits_that_race_across_nodes_make_one_draft_which_is_published_once() {
    let Pair { agents, owners, .. } = &Pair::new();
    agents[0].answered("a", 10);
    owners[0].ok("app protect --app a");
    let revisions = || column(&owners[0].ok("history list --app a"), "id").len();
    let before = revisions();
    at_once(10, |n| {
        agents[n % 2]
            .exec(&format!("form update --app a --id q{} --title New", n + 1))
            .held("Drafted")
    });
    let [id] = column(&owners[1].ok("approval list"), "id").try_into().unwrap();

    let statuses = at_once(10, |n| owners[n % 2].decide("approve", &id).status);
    assert_eq!((count(&statuses, 200), count(&statuses, 409)), (1, 9));
    assert_eq!(column(&agents[1].ok("form query --app a"), "title"), ["New"; 10]);
    assert_eq!(revisions(), before + 1);
}

#[test]
fn an_edit_that_races_with_publishing_is_neither_published_unseen_nor_lost() {
    let Pair { agents, owners, .. } = &Pair::new();
    agents[0].answered("a", 2);
    owners[0].ok("app protect --app a");
    let titles = |flags| column(&agents[0].ok(&format!("form query --app a {flags}")), "title");
    for round in 0..10 {
        let retitle = |node: usize, id| {
            agents[node]
                .exec(&format!("form update --app a --id {id} --title R{round}"))
                .held("Drafted")
        };
        let seen = retitle(0, "q1");
        let published = at_once(2, |node| match node {
            0 => owners[0].decide("approve", &seen).status == 200,
            _ => retitle(1, "q2") == seen,
        });
        let new = format!("R{round}");
        assert_eq!(published, [titles("")[0] == new, false]);
        assert_ne!(titles("")[1], new);
        assert_eq!(titles("--draft"), [&*new; 2]);
    }
}

#[test]
fn a_page_from_one_node_posted_to_both_is_one_response() {
    let Pair { agents, .. } = &Pair::new();
    let ticket = agents[0].publish("a", ["--id q"]).page().hidden("_ticket");
    let forms = agents.each_ref().map(|agent| agent.form("a"));
    for reply in at_once(10, |n| forms[n % 2].post(&[("_ticket", &ticket), ("q", "same")])) {
        assert_has(&reply.body, "Thank you");
    }
    assert_eq!(agents[1].summary("a")["responses"], 1);
}

#[test]
fn submissions_and_commands_that_race_across_nodes_lose_nothing() {
    let Pair { agents, owners, .. } = &Pair::new();
    for app in ["a", "b"] {
        agents[0].publish(app, ["--id n --type number"]);
    }
    let forms = [("a", 0), ("b", 0), ("a", 1), ("b", 1)].map(|(app, node)| agents[node].form(app));
    let stored = at_once(10, |racer| {
        let step = |_: &u32| match racer {
            0 => {
                owners[0].ok("app clear");
                owners[1].undo_last("b");
                false
            }
            _ => {
                let reply = forms[racer % 4].submit(json!({ "n": racer }));
                assert!(matches!(reply.status, 200 | 409), "{}", reply.body);
                reply.status == 200
            }
        };
        (0..20).filter(step).count()
    });
    assert_eq!(
        owners[0].export("a").len() + owners[1].export("b").len() - 2,
        stored.iter().sum::<usize>()
    );
}

#[test]
fn a_nodes_list_of_fields_follows_edits_and_responses_on_the_other() {
    let Pair { agents: [here, there], owners, .. } = &Pair::new();
    let form = there.publish("a", ["--id q --title Before", "--id junk"]);
    let listed = |flags: &str, key| {
        let typed = here.call("form query", json!({ "app": "a", "removed": !flags.is_empty() }));
        let fields = here.ok(&format!("form query --app a {flags}"));
        assert_eq!(typed.data()["results"][0], fields);
        column(&fields, key)
    };
    assert_eq!(listed("", "title"), ["Before", "junk"]);

    here.ok("form update --app a --id q --title Rehearsed --dry-run");
    assert_eq!(listed("", "title"), ["Before", "junk"]);

    there.ok("form remove --app a --id junk");
    assert_eq!([listed("", "id"), listed("--removed", "id")], [["q"], ["junk"]]);

    let id = form.answer(json!({ "q": "yes" }));
    assert_eq!(listed("", "answers"), ["1"]);
    owners[1].ok(&format!("response remove --app a --id {id}"));
    assert_eq!(listed("", "answers"), ["0"]);

    there.ok("app remove --app a");
    here.exec("form query --app a").refused(404, "in the trash");
}

#[test]
fn a_revocation_and_the_count_of_wrong_passwords_hold_on_every_node_at_once() {
    let Pair { agents, owners, .. } = &Pair::new();
    let id = agents[1].id();
    owners[0].ok(&format!("token revoke --id {id}"));
    agents[1].exec("app list").refused(401, "revoked");

    let statuses = at_once(12, |n| agents[n % 2].sign_in(OWNER, "guess").status);
    assert_eq!((count(&statuses, 401), count(&statuses, 429)), (5, 7));
}

#[test]
fn each_event_is_delivered_by_one_node() {
    let Pair { agents, owners, .. } = &Pair::new();
    agents[0].publish("a", ["--id q"]);
    let (receiver, forms) =
        (Receiver::added_by(&owners[0], ""), agents.each_ref().map(|it| it.form("a")));
    let mut sent = at_once(40, |n| forms[n % 2].answer(json!({ "q": n })));
    let mut heard = Vec::from_iter(
        (0..40).map(|_| receiver.accept()["data"]["id"].as_str().unwrap().to_owned()),
    );
    sent.sort();
    heard.sort();
    assert_eq!(heard, sent);
    assert_eq!(receiver.once(&owners[1], |it| it["waiting"] == 0)["delivered"], 40);
}
