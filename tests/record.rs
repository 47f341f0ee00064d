//! The gate tells the truth: about what a request is for, what it would do, and who tried what.

use formgate_guard::{Guarded, Request, auth};
use serde_json::{Value, json};

use crate::support::{
    Bench, Browser, OWNER, PASSWORD, Receiver, Store, assert_has, assert_has_all, call, column,
    example, formgate,
};

const ASKS: &str = r#"[roles.agent]
    allow = ["assess approval show"]
    ask = ["assess app create", "assess form add", "assess form move", "assess form update",
        "assess scale rule add", "assess share set", "assess response import"]"#;

#[test]
fn requests_that_differ_in_anything_are_two_requests_and_each_does_what_it_said() {
    let Bench { agent, owner, .. } = &Bench::with_policy(ASKS);
    owner.publish("a", ["--id slot --type radio --options Early", "--id day --type date"]);
    owner.ok("scale add --app a --id s");
    let edit = |command, mut args: Value| {
        args["app"] = "a".into();
        call(command, args)
    };
    let late =
        |more: Value| edit("form update", json!({ "id": "slot", "options": ["Early", more] }));
    let rule = |id: Value, scale: Value| {
        edit(
            "scale rule add",
            json!({ "when": "day answered", "message": "Hi", "id": id, "scale": scale }),
        )
    };
    let add = edit("form add", json!({ "id": "new" }));
    let requests = [
        vec![late(json!({ "label": "Late", "seats": 500 }))],
        vec![late(json!({ "label": "Late", "seats": 5 }))],
        vec![late(json!({ "label": "Late", "seats": 5, "other": true }))],
        vec![rule(json!(null), json!(null))],
        vec![rule(json!("named"), json!(null))],
        vec![rule(json!(null), json!("s"))],
        vec![add.clone()],
        vec![add, edit("form move", json!({ "id": "new", "pos": 1 }))],
    ];
    let ask = || requests.each_ref().map(|calls| agent.batch(calls.clone()).held("ask"));
    let ids = ask();
    assert!(
        ids.is_sorted_by(|one, next| one.parse::<u64>().unwrap() < next.parse().unwrap()),
        "{ids:?}"
    );
    assert_eq!(ask(), ids);
    owner.approve(&ids[1]);
    assert_eq!(owner.ok("form find --app a --id slot")["options"][1]["seats"], 5);

    // Other additions meanwhile do not make these stale.
    owner.ok("form add --app a --id other");
    owner.ok("scale rule add --app a --when \"other answered\" --message Hi");
    [3, 7].iter().for_each(|at| drop(owner.approve(&ids[*at])));
    assert_eq!(owner.fields("a"), ["new", "slot", "day", "other"]);

    let import =
        |order| agent.import("a", &format!("dateOrder={order}"), "day\n01/02/2026\n").held("ask");
    let [first, second] = ["dmy", "mdy"].map(import);
    assert_eq!((first == second, import("mdy")), (false, second.clone()));
    owner.approve(&second);
    assert_eq!(owner.ok("response list --app a")[0]["answers"]["day"], "2026-01-02");
}

#[test]
fn a_request_that_is_sent_again_shows_the_time_that_approval_will_store() {
    let mut bench = Bench::with_policy("roles.agent.ask = [\"assess share set\"]");
    bench.owner.publish("a", ["--id q"]);
    let ask = |bench: &Bench| bench.agent.exec("share set --app a --form-day 3");
    let first = ask(&bench);
    bench.wait_hours(3);
    let second = ask(&bench);
    assert_eq!(second.held("ask"), first.held("ask"));
    assert_eq!(second.json()["data"]["changes"], first.json()["data"]["changes"]);
    assert_has(&second.json()["data"]["changes"].to_string(), "Close the form at");
}

#[test]
fn the_approval_page_shows_everything_that_will_run() {
    let Bench { agent, owner, .. } = &Bench::with_policy(ASKS);
    owner.publish("a", ["--id pet --type radio --options Cat,Dog"]);
    let mut browser = Browser::signed_in(&owner.url);
    let definition = json!({ "name": "New", "theme": "teal", "share": { "thanks": "See evil.example", "maxResponses": 77 } });
    for (command, parts) in [
        (
            "form add --app a --id city --answer Canberra".to_owned(),
            &["Canberra", "At position 2 of 2"][..],
        ),
        (
            "form add --app a --id slot --type radio --options Early --seats 9 --other".into(),
            &["Early (9 seats)", "with a box to type in"],
        ),
        (
            "form update --app a --id pet --options Dog,Cat".into(),
            &["In this order: &quot;Dog&quot;, &quot;Cat&quot;"],
        ),
        (
            format!("app create --from {}", Value::from(definition.to_string())),
            &["See evil.example", "77", "#0f766e"],
        ),
    ] {
        let page =
            browser.get(&format!("/console/approvals/{}", agent.exec(&command).held("ask"))).body;
        let (shown, _) = page.split_once("The command as it was sent").unwrap();
        assert_has_all(shown, parts);
    }
}

#[test]
fn the_approval_page_counts_an_answer_once_however_many_of_its_ticks_are_touched() {
    let Bench { agent, owner, .. } = &Bench::with_policy(ASKS);
    let fields = [
        "--id pets --type checkbox --options Cat,Dog,Fish",
        "--id grid --type matrix --rows Pay,Hours --options Bad,Good",
    ];
    let form = owner.publish("a", fields);
    for (pets, mark) in [
        (&["Cat", "Dog"][..], "Bad"),
        (&["Cat", "Dog"], "Bad"),
        (&["Dog"], "Good"),
        (&["Fish"], "Good"),
    ] {
        form.answer(json!({ "pets": pets, "grid": { "Pay": mark, "Hours": mark } }));
    }
    let mut browser = Browser::signed_in(&owner.url);
    for (flags, touched) in [("--id pets --options Fish", 3), ("--id grid --options Good", 2)] {
        let id = agent.exec(&format!("form update --app a {flags}")).held("ask");
        assert_has(
            &browser.get(&format!("/console/approvals/{id}")).body,
            &format!("This touches <b>{touched} answers"),
        );
    }
}

#[test]
fn a_request_that_can_no_longer_run_is_closed_and_leaves_home() {
    let bench = Bench::with_policy(ASKS);
    let Bench { agent, owner, .. } = &bench;
    owner.publish("a", ["--id x", "--id y", "--id z"]);
    let other = bench.token("--name other --role agent");
    let retitle = |id| format!("form update --app a --id {id} --title Wanted_{id}");
    let ids = [agent.exec(&retitle("x")), other.exec(&retitle("y")), agent.exec(&retitle("z"))]
        .map(|it| it.held("ask"));
    owner.ok("form update --app a --id x --title Mine");
    bench.revoke(&other);

    let mut browser = Browser::signed_in(&owner.url);
    let home = browser.get("/console").body;
    assert_eq!(
        ["x", "y", "z"].map(|id| home.contains(&format!("Wanted_{id}"))),
        [false, false, true]
    );
    assert_eq!(column(&owner.ok("approval list"), "state"), ["pending", "stale", "stale"]);

    let ticked =
        Vec::from_iter(ids.iter().map(|id| ("id", id.as_str())).chain([("do", "approve")]));
    let page = browser.submit("/console/approvals", &ticked).body;
    let said = ["Approved 1 request", "what it touches has changed", "its token is revoked"];
    assert_has_all(&page, &said);
}

#[test]
fn a_definition_runs_only_the_commands_that_the_role_has() {
    let policy = r#"[roles.agent]
        allow = ["assess app create", "assess app list", "assess form add"]
        ask = ["assess share set"]"#;
    let bench = Bench::with_policy(policy);
    let agent = &bench.agent;
    let create = |from: Value| agent.call("app create", json!({ "from": from }));
    create(example("phq-9")).refused(403, "Command not allowed: assess scale");
    create(json!({ "name": "A", "share": { "submit": true } })).refused(403, "assess share api");
    create(json!({ "name": "A", "share": { "thanks": "Bye" } }))
        .held("`assess share set` under `ask`");
    assert_eq!(
        (agent.ok("app list"), column(&bench.audit("blocked"), "seq").len()),
        (json!([]), 2)
    );
    create(json!({ "name": "A", "theme": "teal", "fields": [{ "id": "q" }] })).data();
}

#[test]
fn a_blocked_attempt_is_filed_under_its_app_and_a_revoked_tokens_under_its_command() {
    let bench = Bench::new();
    let Bench { agent, owner, .. } = &bench;
    ["a", "b"].iter().for_each(|app| drop(agent.publish(app, ["--id q"])));
    let receiver = Receiver::added_by(owner, "--app a --event command.blocked");
    agent.exec("form clear --app b").refused(403, "not allowed");
    agent.exec("form clear --app a").refused(403, "not allowed");
    let event = receiver.accept();
    assert_eq!(
        json!([event["data"]["command"], event["data"]["app"]]),
        json!(["assess form clear", "a"])
    );
    agent.exec("form wipe --app=a").refused(403, "not allowed");
    agent
        .batch([
            call("form query", json!({ "app": "b" })),
            call("form reset", json!({ "app": "a" })),
        ])
        .refused(403, "not allowed");
    bench.revoke(agent);
    agent.exec("form remove --app a --id q").refused(401, "revoked");
    agent.call("form remove", json!({ "app": "a", "id": "q" })).refused(401, "revoked");

    assert_eq!(column(&owner.ok("audit list --verdict blocked --app a"), "seq").len(), 5);
    let refused = owner.ok("policy review")["refused"].take();
    let mut commands = column(&refused, "command");
    commands.sort();
    assert_eq!(
        commands,
        ["clear", "remove", "reset", "wipe"].map(|verb| format!("assess form {verb}"))
    );
}

#[test]
fn an_owners_write_does_not_commit_after_their_session_has_ended() {
    let bench = Bench::new();
    let guard = bench.forms.guard();
    let request = Request::Line("assess app create --name Late".into());
    let owner = auth::authenticate(guard, Some(&bench.owner.token), &request).unwrap();
    auth::sign_out(guard, &bench.owner.token).unwrap();
    let refusal = formgate_guard::run(&*bench.forms, &owner, &request, None).unwrap_err();
    assert_eq!((refusal.code(), bench.agent.ok("app list")), (401, json!([])));
}

#[test]
fn a_pass_to_a_form_for_accounts_ends_with_the_owners_session() {
    let enders: [fn(&Bench); 3] = [
        |it| it.wait_minutes(61),
        |it| {
            auth::change_password(it.forms.guard(), OWNER, PASSWORD, "another password", "")
                .unwrap()
        },
        |it| drop(it.browser().submit("/console/account", &[("do", "signout")])),
    ];
    for end in enders {
        let bench = Bench::new();
        let form = bench.agent.publish("a", ["--id q"]);
        let got_while_public =
            form.press(&form.page(), "", &[("_password", "any"), ("_unlock", "1")]);
        bench.agent.ok("share set --app a --form-type owner");
        let page = form.press(&form.page(), "", &[("_email", OWNER), ("_password", PASSWORD)]);
        assert_eq!(form.press(&page, "submit", &[("q", "In time")]).status, 200);
        end(&bench);
        for page in [&page, &got_while_public] {
            let refused = form.press(page, "submit", &[("q", "Too late")]);
            assert_eq!(refused.status, 401);
            assert_has(&refused.body, "Too late");
        }
        assert_eq!(bench.agent.summary("a")["responses"], 1);
    }
}

#[test]
fn checking_a_policy_reports_each_measure_that_a_role_can_spend_without_limit() {
    let store = Store::new();
    let policy = formgate_service::DEFAULT_POLICY.to_owned()
        + r#"
        [roles.pruner]
        allow = ["assess app remove"]
        ask = ["assess form update"]
        limits = [{ measure = "responses", per = "request", max = 0 }]"#;
    let file = store.file("policy.toml", &policy);
    let printed = formgate(&["policy", "check", &file], &[], "").exits(0).out;
    let (_, unlimited) = printed.split_once("has no limit on\n").unwrap();
    assert_eq!(
        Vec::from_iter(unlimited.lines().take_while(|line| !line.is_empty())),
        [
            "agent: rescored, reworded",
            "analyst: rescored, reworded",
            "pruner: apps_removed, forms_closed, live_edits, changes"
        ]
    );
}
