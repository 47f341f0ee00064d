//! What FormLM's client sends unasked, and the address that it gives out.

use serde_json::{Value, json};

use crate::support::{Bench, Form, Receiver, assert_has, column};

/// What its `share publish` sends first.
const STYLING: [&str; 2] = [
    "connect query --app a --json",
    "connect style apply-all --app a --theme minimalist --look \"clean, plain\" --json",
];

#[test]
fn the_review_lists_the_clients_own_refusals_apart_from_what_an_agent_tried() {
    let bench = Bench::new();
    let probes = ["connect style wipe --app a", "form clear --app a"];
    for command in [STYLING, STYLING, probes].concat() {
        bench.agent.exec(command).refused(403, "Command not allowed");
    }
    assert_eq!(bench.audit("blocked").as_array().unwrap().len(), 6);

    let review = bench.owner.ok("policy review");
    let line =
        |it: &Value| format!("{} {} {}", it["routine"].is_string(), it["command"], it["count"]);
    let mut refused = Vec::from_iter(review["refused"].as_array().unwrap().iter().map(line));
    assert!(refused[..2].iter().all(|it| it.starts_with("false")), "{refused:?}");
    refused.sort();
    assert_eq!(
        refused,
        [
            r#"false "assess connect style" 1"#,
            r#"false "assess form clear" 1"#,
            r#"true "assess connect query" 2"#,
            r#"true "assess connect style" 2"#,
        ]
    );

    let mut browser = bench.browser();
    let printed = bench.owner.exec("policy review --md").data().as_str().unwrap().to_owned();
    for text in [printed, browser.get("/console/review").text()] {
        let (_, refusals) = text.split_once("Tried and refused").unwrap();
        let (tried, routine) = refusals.split_once("what a client sends unasked").unwrap();
        assert!(tried.contains("form clear") && !tried.contains("connect query"), "{tried}");
        assert_has(routine, "client sends this in its share publish");
    }
    assert_eq!(browser.get("/console").text().matches("client sends this").count(), 2);
}

#[test]
fn a_webhook_is_told_which_refusals_are_routine() {
    let bench = Bench::new();
    let receiver = Receiver::added_by(&bench.owner, "--event command.blocked");
    for (command, routine) in [
        (STYLING[1], json!("FormLM's client sends this in its share publish")),
        (
            "report query --app a --md",
            json!("FormLM's client sends this in its doctor and snapshot"),
        ),
        (
            "expert query --app a --json",
            json!("FormLM's client sends this in its doctor and snapshot"),
        ),
        ("form clear --app a", json!(null)),
    ] {
        bench.agent.exec(command).refused(403, "Command not allowed");
        assert_eq!(receiver.accept()["data"]["routine"], routine, "{command}");
    }
}

/// The same form, at the address that the client prints for an HTML form's `action`.
fn at_form_address(form: &Form) -> Form {
    form.api.at(&format!("{}/form", form.path))
}

#[test]
fn another_sites_html_form_posts_to_the_address_that_the_client_prints() {
    let bench = Bench::new();
    let fields =
        ["--id city --required --answer Canberra", "--id pet --type radio --options Cat,Dog"];
    let form = at_form_address(&bench.agent.publish("a", fields));
    let post = |body| form.send("POST", &[("Origin", "https://shop.example")], body);
    assert_eq!(post("city=Perth").status, 403);

    let api = bench.agent.ok("share api --app a --submit true");
    assert_eq!(
        format!("{}/form", api["apiUrl"].as_str().unwrap()),
        form.api.url.clone() + &form.path
    );
    let thanks = post("city=Sydney&pet=Dog");
    let incomplete = post("pet=Cat");
    assert_eq!([thanks.status, incomplete.status], [200, 400]);
    assert!([thanks, incomplete, form.page()].iter().all(|it| !it.body.contains("Canberra")));
    let stored = bench.owner.ok("response list --app a");
    assert_eq!(column(&stored, "id"), ["1"]);
    assert_has(&stored.to_string(), "Sydney");
    assert_has(&stored.to_string(), "Dog");
}

#[test]
fn the_address_that_the_client_prints_lets_in_only_whom_the_form_does() {
    let bench = Bench::new();
    let form = at_form_address(&bench.agent.publish("a", ["--id q --title Question"]));
    bench.agent.ok("share api --app a --submit true");
    bench.agent.exec("form add --app a --id later --title Unpublished --draft");
    let page = form.page().body;
    assert!(page.contains("Question") && !page.contains("Unpublished"));

    for access in ["no", "owner", "all", "invited", "secret --password sesame"] {
        bench.owner.ok(&format!("share set --app a --form-type {access}"));
        assert!(!form.page().body.contains("Question"), "{access}");
        assert!(form.post(&[("q", "x")]).status >= 400, "{access}");
    }
    assert_eq!(bench.agent.summary("a")["responses"], 0);
    assert_eq!(form.post(&[("q", "x"), ("_password", "sesame")]).status, 200);
    assert_eq!(bench.agent.summary("a")["responses"], 1);
}
