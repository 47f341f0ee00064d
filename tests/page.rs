//! The respondent's page.

use serde_json::json;

use crate::support::{Bench, OWNER, PASSWORD, assert_has, assert_has_all, at_once};

#[test]
fn an_error_keeps_the_input_and_thanks_come_only_once_it_is_stored() {
    let bench = Bench::new();
    let fields = [
        "--id name --required",
        "--id age --type number",
        "--id pets --type checkbox --options Cat,Dog",
        "--id note --type textarea",
    ];
    let form = bench.agent.publish("a", fields);
    let ticket = form.page().hidden("_ticket");
    let send = |name, age| {
        form.post(&[
            ("_ticket", &ticket),
            ("name", name),
            ("age", age),
            ("pets", "o2"),
            ("note", "a\r\nb"),
        ])
    };

    let again = send("", "old");
    assert_eq!(again.status, 400);
    let kept =
        ["An answer is required", "value=\"old\"", "value=\"o2\" checked", "\na\nb</textarea>"];
    assert_has_all(&again.body, &kept);
    assert!(!again.body.contains("Thank you"));
    assert_eq!(bench.agent.summary("a")["responses"], 0);

    assert_has(&send("Zoë", "41").body, "Thank you");
    let stored = json!({ "name": "Zoë", "age": 41, "pets": ["Dog"], "note": "a\nb" });
    assert_eq!(bench.owner.ok("response list --app a")[0]["answers"], stored);
    assert!(!bench.store.holds("127.0.0.1"));
}

#[test]
fn a_label_that_looks_like_another_options_id_is_not_confused_with_it() {
    let bench = Bench::new();
    bench.agent.publish("a", ["--id gas --type radio --options o2,co2"]).post(&[("gas", "o2")]);
    assert_eq!(bench.owner.ok("response list --app a")[0]["answers"]["gas"], "co2");
}

#[test]
fn one_page_posted_ten_times_at_once_is_one_response() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    let ticket = form.page().hidden("_ticket");
    for reply in at_once(10, |_| form.post(&[("_ticket", &ticket), ("q", "same")])) {
        assert_has(&reply.body, "Thank you");
    }
    assert_eq!(bench.agent.summary("a")["responses"], 1);

    // Someone else with the same answers is another response, and so is a changed answer.
    form.post(&[("_ticket", &form.page().hidden("_ticket")), ("q", "same")]);
    form.post(&[("_ticket", &ticket), ("q", "changed")]);
    assert_eq!(bench.agent.summary("a")["responses"], 3);
}

#[test]
fn responses_that_arrive_together_are_all_stored_and_counted() {
    let bench = Bench::new();
    let forms = ["a", "b"].map(|app| bench.agent.publish(app, ["--id n --type number"]));
    let ids = at_once(40, |n| (n % 2, forms[n % 2].answer(json!({ "n": n }))));
    assert_eq!(std::collections::HashSet::<_>::from_iter(ids).len(), 40);
    assert_eq!(bench.agent.summary("a")["fields"][0]["mean"], 19.0);
    assert_eq!(bench.agent.summary("b")["fields"][0]["mean"], 20.0);
}

#[test]
fn a_submission_with_an_idempotency_key_is_stored_once() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    let send = |text| {
        let body = json!({ "answers": { "q": text } }).to_string();
        form.send("POST", &[("Idempotency-Key", "k")], &body)
    };
    assert_eq!(send("one").data(), send("one").data());
    send("two").refused(409, "Idempotency-Key");
    assert_eq!(bench.agent.summary("a")["responses"], 1);
}

#[test]
fn an_unpublished_expired_or_trashed_form_says_that_it_is_closed() {
    let mut bench = Bench::new();
    let forms =
        ["a", "b", "c"].map(|app| bench.agent.publish(app, ["--id hidden_question --required"]));
    bench.agent.ok("share set --app a --form-type no");
    bench.agent.ok("share set --app b --form-day 1");
    bench.agent.ok("app remove --app c");
    assert_has(&forms[1].page().body, "hidden_question");
    bench.wait_hours(24);
    for form in &forms {
        for page in [
            form.page(),
            form.post(&[("hidden_question", "x")]),
            form.post(&[]),
            form.post(&[("_unlock", "1")]),
        ] {
            assert_has(&page.body, "This form is closed");
            assert!(!page.body.contains("hidden_question"));
        }
        form.submit(json!({ "hidden_question": "x" })).refused(409, "closed");
        form.submit(json!({})).refused(409, "closed");
    }
    assert_eq!(bench.agent.get("/s/unknown").status, 404);
}

#[test]
fn an_old_page_is_read_against_its_revision_but_let_in_by_the_head() {
    let mut bench = Bench::new();
    let form = bench.agent.publish("a", ["--id keep", "--id pet --type radio --options Cat,Dog"]);
    let ticket = form.page().hidden("_ticket");
    bench.agent.ok("form remove --app a --id pet");
    bench.agent.ok("form add --app a --id pet --type number --required");
    bench.agent.ok("share set --app a --form-type secret --password sesame");
    bench.wait_hours(25);
    let bench = bench.restart();
    let form = bench.agent.form("a");

    let lock = form.post(&[("_ticket", &ticket), ("keep", "typed"), ("pet", "o2")]);
    assert_eq!(
        (lock.status, lock.hidden("keep"), lock.hidden("_ticket")),
        (401, "typed".into(), ticket.clone())
    );
    let inputs = [("_ticket", ticket.as_str()), ("keep", "typed"), ("pet", "o2")];
    let filled = form.post(&[&inputs[..], &[("_unlock", "1"), ("_password", "sesame")]].concat());
    assert_has(&filled.body, "value=\"o2\" checked");
    assert_has(
        &form.post(&[&inputs[..], &[("_pass", &filled.hidden("_pass"))]].concat()).body,
        "Thank you",
    );
    assert_eq!(
        bench.owner.ok("response list --app a")[0]["answers"],
        json!({ "keep": "typed", "pet#X2": "Dog" })
    );
}

#[test]
fn a_locked_form_shows_nothing_and_takes_nothing_without_its_key() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id private_question --required"]);
    let answers = json!({ "private_question": "x" });
    let with_password = |password| form.submit_with_password(answers.clone(), password);
    let assert_locked = |pass: &str| {
        for page in [
            form.page(),
            form.post(&[("_pass", pass)]),
            form.post(&[("_unlock", "1"), ("_pass", pass)]),
        ] {
            assert!(page.body.contains("_password") && !page.body.contains("private_question"));
        }
        assert_eq!(
            (form.submit(answers.clone()).status, form.submit(json!({})).status),
            (401, 401)
        );
    };

    bench.agent.ok("share set --app a --form-type secret --password first");
    assert_locked("");
    with_password("wrong").refused(401, "not the form's password");
    with_password("first").data();
    let pass = form.post(&[("_unlock", "1"), ("_password", "first")]).hidden("_pass");
    bench.owner.ok("share set --app a --password second");
    assert_locked(&pass);

    assert_has(
        &bench.owner.exec("share set --app a --form-type all").message(),
        "signed-in accounts only",
    );
    assert_locked(&pass);
    bench.agent.post(&form.path, &json!({ "answers": answers })).refused(401, "signed-in");
    bench.owner.post(&form.path, &json!({ "answers": answers })).data();
    let signed_in = form.post(&[("_unlock", "1"), ("_email", OWNER), ("_password", PASSWORD)]);
    assert_has(&signed_in.body, "private_question");
}

#[test]
fn a_form_for_one_response_each_remembers_the_browser() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    assert_eq!(form.post(&[("q", "x")]).header("set-cookie"), "");
    bench.agent.ok("share set --app a --form-perm 1");
    let thanks = form.post(&[("q", "x")]);
    let cookie = [("Cookie", thanks.header("set-cookie").split(';').next().unwrap())];
    assert_has(&form.send("GET", &cookie, "").body, "already answered");
    assert_eq!(form.send("POST", &cookie, "q=y").status, 409);
}

#[test]
fn what_agents_and_strangers_write_stays_text() {
    let bench = Bench::new();
    let script = r#""\"><script>alert(1)</script>""#;
    let fields = [
        format!(
            "--id t --type textarea --title {script} --content {script} --placeholder {script}"
        ),
        format!("--id c --type radio --option {script} --other"),
        format!("--id m --type matrix --row {script} --option {script}"),
        format!("--id s --type nps --min-label {script}"),
        format!("--id x --type text --title {script} --content {script}"),
    ];
    let form = bench.agent.publish("a", fields);
    bench.agent.ok(&format!("app update --app a --name {script} --description {script}"));
    for page in [
        form.page(),
        form.post(&[
            ("t", "</textarea><script>"),
            ("c", script),
            ("c.other", script),
            (script, "x"),
        ]),
        form.post(&[]),
    ] {
        assert!(
            page.body.contains("&lt;script&gt;") && !page.body.contains("<script>"),
            "{}",
            page.body
        );
        assert_has(page.header("content-security-policy"), "default-src 'none'");
    }
}
