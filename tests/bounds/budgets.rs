//! What one request may cost.

use serde_json::{Value, json};

use crate::support::{Api, Bench, assert_has, call, column};

/// A field of a thousand options, whose labels have about this many characters.
fn add_large_field(api: &Api, id: &str, length: usize) -> crate::support::Reply {
    let options = Vec::from_iter((0..1_000).map(|n| format!("{n:0>length$}")));
    api.call("form add", json!({ "app": "a", "id": id, "type": "select", "options": options }))
}

#[test]
fn a_batch_leaves_out_the_results_that_would_not_fit_and_says_so() {
    let Bench { agent, .. } = &Bench::new();
    agent.publish("a", ["--id q"]);
    add_large_field(agent, "large", 50).data();
    let rename = |n| {
        let property = format!("options.{n}.label");
        call(
            "form set-property",
            json!({ "app": "a", "id": "large", "property": property, "value": format!("New {n}") }),
        )
    };
    let reply = agent.batch((0..80).map(rename));
    let results = reply.data()["results"].take();
    let left_out = results.as_array().unwrap().iter().filter(|it| it.is_null()).count();
    assert!(left_out > 0 && reply.bytes.len() < 5 << 20);
    assert_has(&reply.message(), &format!("so {left_out} of them are null"));
    assert_eq!(results[0]["options"][0]["label"], "New 0");
    assert_eq!(results[79]["options"][79]["label"], "New 79");
    assert_eq!(column(&agent.ok("form find --app a --id large")["options"], "label")[78], "New 78");
}

#[test]
fn short_calls_cannot_build_an_app_past_its_size_and_an_owner_can_go_further() {
    let Bench { agent, owner, .. } = &Bench::new();
    agent.publish("a", ["--id q"]);
    let scale = |n| json!({ "id": format!("s{n}"), "type": "scale", "min": 0, "max": 999 });
    let add = |n| {
        let mut args = scale(n);
        args["app"] = "a".into();
        call("form add", args)
    };
    agent.batch((0..900).map(add)).refused(413, "would be over 8 MiB");
    assert_eq!(agent.fields("a"), ["q"]);
    let from = json!({ "name": "B", "fields": Value::from_iter((0..900).map(scale)) });
    agent.call("app create", json!({ "from": from })).refused(400, "would be over 8 MiB");

    owner.batch((0..130).map(add)).data();
    agent.ok("form update --app a --id q --title Still");
    agent.batch([add(131)]).refused(413, "would be over 8 MiB");
}

#[test]
fn a_short_form_whose_logic_takes_too_many_steps_is_refused() {
    let Bench { agent, .. } = &Bench::new();
    let rows = Vec::from_iter((0..300).map(|n| format!("r{n}"))).join(",");
    agent
        .publish("a", ["--id t", &format!("--id m --type matrix --options n:0,y:1 --rows {rows}")]);
    agent.ok("scale add --app a --id s");
    agent.ok("scale keys add --app a --scale s --fields m");
    let add = |count, key: &str, value: &str| {
        let add = |n| call("form add", json!({ "app": "a", "id": format!("f{n}"), key: value }));
        agent.batch((0..count).map(add))
    };
    let refused = |reply: crate::support::Reply| reply.refused(413, "over 2000000 steps");
    refused(add(7, "showIf", &["t includes z"; 240].join(" or ")));
    refused(add(23, "showIf", "s > 1"));
    refused(add(23, "title", "{{s}} {{s}}"));
    add(22, "showIf", "s > 1").data();
    refused(agent.exec("scale rule add --app a --when \"f0 answered\""));
    agent.ok("scale rule add --app a --when \"t answered\"");
}

#[test]
fn a_definition_with_too_many_fields_is_refused_before_any_is_read() {
    let Bench { agent, .. } = &Bench::new();
    let from = json!({ "name": "A", "fields": vec![json!({ "no such": "flag" }); 30_000] });
    let refusal = agent.call("app create", json!({ "from": from }));
    refusal.refused(400, "at most 1000 live fields, and this has 30000");
}

#[test]
fn a_summary_with_too_many_counts_is_refused_and_its_hint_works() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id group --type scale --min 1 --max 100"]);
    for id in ["x", "y", "z"] {
        add_large_field(owner, id, 4).data();
    }
    form.answer(json!({ "group": 7, "x": "0001" }));
    owner.exec("response summary --app a --by group").refused(413, "--where");
    assert_eq!(owner.ok("response summary --app a --where \"group = 7\"")["responses"], 1);
}

#[test]
fn a_page_of_responses_that_spells_out_too_much_is_refused_and_a_smaller_one_is_not() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id q"]);
    let options = Vec::from_iter((0..60).map(|n| format!("{n:0>1000}")));
    owner
        .call(
            "form add",
            json!({ "app": "a", "id": "all", "type": "checkbox", "options": options }),
        )
        .data();
    for _ in 0..150 {
        form.answer(json!({ "all": options }));
    }
    owner.exec("response list --app a --size 200").refused(413, "--size");
    assert_eq!(column(&owner.ok("response list --app a --size 2"), "id"), ["150", "149"]);
}

#[test]
fn a_page_that_was_drawn_long_ago_is_read_as_it_was_drawn_each_time() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id q"]);
    let page = form.page();
    for n in 0..120 {
        owner.ok(&format!("form update --app a --id q --title \"Title {n}\""));
    }
    for answer in ["one", "two"] {
        assert_has(&form.press(&page, "send", &[("q", answer)]).body, "Thank you");
    }
    let responses = owner.ok("response list --app a");
    assert_eq!([0, 1].map(|at| &responses[at]["askedAs"]["q"]["title"]), ["q", "q"]);
}

#[test]
fn a_draft_cannot_grow_past_its_size_and_goes_on_once_it_is_published() {
    let Bench { agent, owner, .. } = &Bench::new();
    agent.publish("a", ["--id q"]);
    owner.ok("app protect --app a");
    let add = |n| {
        call(
            "form add",
            json!({ "app": "a", "id": format!("s{n}"), "type": "scale", "min": 0, "max": 999 }),
        )
    };
    let draft = agent.batch((0..20).map(add)).held("Drafted");
    agent.batch((20..40).map(add)).refused(413, "A draft adds at most 2 MiB");
    owner.approve(&draft);
    agent.batch((20..40).map(add)).held("Drafted");
}

#[test]
fn a_list_of_apps_with_long_descriptions_must_be_paged() {
    let Bench { owner, .. } = &Bench::new();
    for _ in 0..215 {
        owner.call("app create", json!({ "name": "A", "description": "😀".repeat(10_000) })).data();
    }
    owner.exec("app list --all").refused(413, "--size");
    assert_eq!(owner.ok("app list").as_array().unwrap().len(), 20);
}
