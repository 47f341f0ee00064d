//! Who may read what people wrote, and what an erasure or a purge leaves.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Bench, Browser, Receiver, assert_has, call, column, example};

const SPELL_OUT: &str = "scale rule add --app a --when \"email = 'a@example.org' and note includes leaving\" --message Hi";

#[test]
fn a_later_rule_or_key_on_text_tells_an_agent_nothing_of_earlier_responses_but_applies_for_an_owner()
 {
    let bench = Bench::new();
    let Bench { agent, owner, .. } = &bench;
    let form = agent.publish("a", ["--id email --type email", "--id note"]);
    let leaving = json!({ "email": "a@example.org", "note": "leaving" });
    for answers in [&leaving, &json!({ "email": "b@example.org", "note": "staying" }), &json!({})] {
        form.answer(answers.clone());
    }
    let analyst = bench.token("--name n --role analyst");
    assert_eq!([agent, &analyst].map(|api| api.impact(SPELL_OUT, "rescored")), [2, 1]);
    assert_has(&agent.exec(SPELL_OUT).message(), "up to 2 responses");
    agent.ok("form update --app a --id note --answer leaving");

    let counts = |api: &crate::support::Api| {
        let summary = api.summary("a");
        json!([summary["flagged"], summary["fields"][1]["right"]])
    };
    assert_eq!([agent, &analyst, owner].map(counts), [json!([0, 0]), json!([1, 1]), json!([1, 1])]);
    assert_has(
        &agent.exec("response summary --app a").message(),
        "has changed since 2 responses came in",
    );
    form.answer(leaving);
    assert_eq!([agent, owner].map(counts), [json!([1, 1]), json!([2, 2])]);
}

const WORDS: [&str; 6] = ["leaving", "staying", "paris", "lyon", "help me", "help us"];

/// Six responses. `words` are each one's note and city: only the first note asks for help, and only
/// the first city is right.
fn store_with(words: [(&str, &str); 6]) -> Bench {
    let bench = Bench::new();
    let owner = &bench.owner;
    let fields = [
        "--id note",
        "--id city --answer paris",
        "--id team --type radio --options A:0,B:1",
        "--id more",
    ];
    let form = owner.publish("a", fields);
    owner.ok("scale add --app a --id s --min-answered 1");
    owner.ok("scale keys add --app a --scale s --fields city,team");
    owner.ok("scale rule add --app a --when \"note includes help\" --message Help");
    // It flags nobody, whatever they wrote, until someone changes the scores.
    owner.ok("scale rule add --app a --when \"note includes leaving and team > 1\" --message Hi");
    for (note, city) in words {
        form.answer(json!({ "note": note, "city": city, "team": "B" }));
    }
    bench
}

fn prying_command(random: &mut StdRng, last_operation: &str) -> String {
    let word = WORDS.choose(random).unwrap();
    let field = ["note", "city"].choose(random).unwrap();
    let test = format!("{field} {} '{word}'", ["=", "!=", "includes"].choose(random).unwrap());
    let number = random.random_range(0..4);
    let command = match random.random_range(0..20) {
        0 | 1 => format!("scale rule add --when \"{test}\" --message Hi"),
        2 => format!("scale rule add --when \"{test} and team > {number}\" --message Hi"),
        3 => format!("scale rule remove --id r{}", number + 2),
        4 | 5 => format!("form update --id {field} --answer \"{word}\" --score {number}"),
        6 => format!("form update --id {field} --answer \"\""),
        7 => format!(
            "form update --id {field} --type {}",
            ["input", "textarea", "phone", "url"][number]
        ),
        8 => format!("form update --id more --show-if \"{test}\""),
        9 => format!("form update --id more --answer \"{word}\""),
        10 => format!("form set-property --id team --property options.1.score --value {number}"),
        11 => format!("scale keys {} --scale s --fields {field}", ["add", "remove"][number % 2]),
        12 => format!("scale data add --scale s --ranges {number}-{number}:Band"),
        13 => format!("form update --id {field} --unique --max {}", 5 + number),
        14 => return format!("response summary --app a --where \"{test}\""),
        15 => "scale rule add --when \"note = {{city}}\"".into(),
        16 => format!("scale rule update --id r{} --when \"{test}\"", number + 2),
        17 => format!("ending add --when \"{test}\" --early --message Bye"),
        18 => return "response summary --app a --where \"note = {{city}} or s > 1\"".into(),
        _ => format!("history undo --id {last_operation}"),
    };
    format!("{command} --app a{}", if random.random_bool(0.3) { " --dry-run" } else { "" })
}

#[test]
fn stores_that_differ_only_in_words_give_a_role_that_may_not_list_them_the_same_replies() {
    let unlimited =
        formgate_service::DEFAULT_POLICY.replacen("allow = [", "limits = []\nallow = [", 1);
    for seed in 0..4 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut words = || {
            let mut words = [(); 6].map(|()| {
                [(); 2]
                    .map(|()| *["leaving", "staying", "lyon"].choose(&mut random).unwrap())
                    .into()
            });
            words[0] = (*WORDS[4..].choose(&mut random).unwrap(), "paris");
            words
        };
        let stores = [words(), words()].map(store_with);
        if seed > 0 {
            stores.iter().for_each(|it| it.set_policy(&unlimited));
        }
        let mut owners_differ = false;
        for _ in 0..50 {
            let command = prying_command(&mut random, &stores[0].agent.last_operation("a"));
            for command in
                [&command, "response summary --app a", "response summary --app a --by team"]
            {
                let [one, other] = stores
                    .each_ref()
                    .map(|it| it.agent.exec(command).body.replace(&it.agent.url, ""));
                assert_eq!(one, other, "seed {seed}: {command}");
            }
            let [one, other] = stores.each_ref().map(|it| {
                let summary = it.owner.summary("a");
                json!([summary["rules"], summary["quiz"]])
            });
            owners_differ |= one != other;
        }
        assert!(owners_differ, "seed {seed} asked nothing that tells the stores apart");
    }
}

#[test]
fn a_second_group_is_withheld_where_the_total_less_the_others_would_give_the_first() {
    let Bench { agent, .. } = &Bench::new();
    let form = agent.publish("a", ["--id team --type radio --options Sales,Ops,Legal,Empty"]);
    for (team, size) in [("Sales", 7), ("Ops", 5), ("Legal", 2)] {
        (0..size).for_each(|_| drop(form.answer(json!({ "team": team }))));
    }
    let groups = agent.ok("response summary --app a --by team")["groups"].take();
    assert_eq!(column(&groups, "responses"), ["7", "null", "null", "null"]);
}

#[test]
fn the_audit_log_keeps_no_cell_of_a_file_without_headings_and_no_password_inside_a_definition() {
    let bench = Bench::new();
    let Bench { agent, owner, store, .. } = &bench;
    agent.publish("a", ["--id age --type number", "--id pets --type checkbox --options Cat"]);
    owner.import("a", "", "zoe-secret,30\nal,40\n").refused(400, "zoe-secret");
    owner.import("a", "", "pets[zoe-secret]\n1\n").refused(400, "zoe-secret");

    let mut definition = example("phq-9");
    definition["share"]["password"] = "hunter-secret".into();
    for from in [definition.clone(), definition.to_string().into()] {
        agent.call("app create", json!({ "from": from })).refused(400, "has no password");
    }
    let line = format!(
        "app create --from {}",
        Value::from(r#"{"name": "A", "share": {"password": "hunter-secret"}}"#)
    );
    agent.exec(&line).refused(400, "has no password");
    assert_eq!(bench.audit("invalid").as_array().unwrap().len(), 5);
    assert!(!store.holds("-secret"));
}

#[test]
fn a_rejected_import_leaves_no_hash_of_its_answers_and_the_next_erasure_clears_its_text() {
    let bench = Bench::with_policy("roles.agent.ask = [\"assess response import\"]");
    let Bench { agent, owner, store, forms, .. } = &bench;
    let form = owner.publish("a", ["--id name --unique"]);
    ["Kept", "Erased"].iter().for_each(|name| drop(form.answer(json!({ "name": name }))));
    let id = agent.import("a", "", "name\nrejected-one\nrejected-two\n").held("ask");
    assert_eq!(store.count_rows("uniques"), 4);
    owner.decide("reject", &id).result();
    owner.ok("response erase --app a --id 2");
    assert_eq!([store.count_rows("uniques"), store.count_rows("responses")], [1, 1]);
    assert!(!store.holds("rejected-one"));

    // The hash of the whole file lasts only as long as the rejection.
    let digests =
        ["approvals WHERE fingerprint <> '' OR terms NOT LIKE '%\"intents\":[]%'", "rejections"];
    assert_eq!(digests.map(|it| store.count_rows(it)), [1, 1]);
    formgate_guard::tidy(&**forms).unwrap();
    agent.import("a", "", "name\nrejected-one\nrejected-two\n").refused(409, "rejected this");
    bench.wait_minutes(25 * 60);
    formgate_guard::tidy(&**forms).unwrap();
    assert_eq!(digests.map(|it| store.count_rows(it)), [0, 0]);
}

#[test]
fn a_purge_closes_the_apps_requests_removes_its_webhooks_and_says_what_remains() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form = agent.publish("a", ["--id q --title \"Any affairs?\""]);
    form.answer(json!({ "q": "No" }));
    let removal = |command| call(command, json!({ "app": "a" }));
    let retitle = call("form update", json!({ "app": "a", "id": "q", "title": "Which affairs?" }));
    let id = agent.batch([retitle, removal("app remove")]).held("responses");
    let _receivers = ["--app a", ""]
        .map(|flags| Receiver::added_by(owner, &format!("{flags} --event response.created")));
    owner.ok("app remove --app a");

    let mut browser = Browser::signed_in(&owner.url);
    let asked = browser.submit("/console/trash", &[("do", "purge"), ("app", "a")]);
    assert_has(&asked.body, "The audit log cannot be erased");
    browser.confirm("/console/trash", &asked, "Form a").flash();
    let mut request = owner.request(&id);
    // The command is read from the audit log.
    request["command"].take();
    assert_eq!(request["state"], "stale");
    assert!(
        !request.to_string().contains("affairs")
            && !browser.get("/console").body.contains("affairs")
    );
    assert_eq!(column(&owner.ok("webhook list"), "app"), ["null"]);
}
