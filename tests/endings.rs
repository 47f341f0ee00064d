//! Endings, and the hidden fields that they carry.

use serde_json::json;

use crate::support::{Api, Bench, Form, Reply, assert_has, column};

fn study(owner: &Api) -> (Form, Reply) {
    let form = owner.example("panel-study");
    let first = form.api.get(&format!("{}?pid=a%23b+c", form.path));
    (form, first)
}

/// An answered form with a scale, whose endings are the flags of each `ending add`.
fn scored(owner: &Api, endings: &[&str]) -> Form {
    let fields = [
        "--id pid --type hidden",
        "--id x --type number",
        "--id two --type page",
        "--id y --type number --required",
    ];
    let form = owner.publish("a", fields);
    owner.add_scale("a", "total", "x,y");
    endings.iter().for_each(|flags| drop(owner.ok(&format!("ending add --app a {flags}"))));
    form.answer(json!({ "x": 5, "y": 0 }));
    form
}

#[test]
fn someone_who_refuses_consent_is_not_stored_and_gets_no_completion_link() {
    let Bench { owner, store, .. } = &Bench::new();
    let (form, first) = study(owner);
    let refused = form.press(&first, "next", &[("consent", "No")]);
    assert_has(&refused.text(), "You chose not to take part");
    assert_has(&refused.text(), "have not been stored");
    assert!(!refused.body.contains("panel.example.com"));

    let second = form.press(&first, "next", &[("consent", "Yes")]);
    let young = form.press(&second, "next", &[("age", "17")]);
    assert_eq!(
        young.header("refresh"),
        "0; url=https://panel.example.com/screened-out?id=a%23b%20c"
    );
    let sent = form.submit(json!({ "pid": "SECRET", "consent": "No", "age": 30 })).data();
    assert_eq!((&sent["id"], &sent["ending"]["id"]), (&json!(null), &json!("refused")));
    assert_eq!(owner.summary("panel-study")["responses"], 0);
    assert!(!store.holds("SECRET") && !store.holds("a#b c"));
}

#[test]
fn a_hidden_field_comes_from_the_link_is_never_shown_and_is_carried_to_the_redirect() {
    let Bench { owner, .. } = &Bench::new();
    let (form, mut page) = study(owner);
    let steps: [&[_]; 3] = [&[("consent", "Yes")], &[("age", "40")], &[("main", "Radio")]];
    for inputs in steps {
        assert!(!page.text().contains("Participant id") && !page.text().contains("a#b"));
        page = form.press(&page, "next", inputs);
    }
    assert_has(&page.text(), "You get most of your news from: Radio.");
    let rows = ["trusts.o1", "trusts.o2", "trusts.o3"].map(|row| (row, "Agree"));
    let done = form.press(&page, "submit", &[&rows[..], &[("attention", "Agree")]].concat());
    assert_eq!(done.header("refresh"), "0; url=https://panel.example.com/complete?id=a%23b%20c");

    let stored = &owner.ok("response list --app panel-study")[0];
    assert_eq!(
        (&stored["answers"]["pid"], &stored["ending"]),
        (&json!("a#b c"), &json!("complete"))
    );
    assert_eq!(stored["flagged"], true);
    let export = owner.export("panel-study");
    assert_eq!([0, 1].map(|row| export[row].last().unwrap()), ["_ending", "complete"]);
    assert_has(&form.page().text(), "This link is not complete");
}

#[test]
fn the_first_ending_that_fits_is_given_and_a_rules_message_is_shown_whatever_it_is() {
    let Bench { owner, .. } = &Bench::new();
    let form = scored(
        owner,
        &[
            "--id rest --redirect https://example.com/",
            "--id high --when \"total >= 10\" --message \"High: {{total}}\"",
            "--id rising --when \"y > x\" --message Rising",
            "--id quick --when \"x = 0\" --early --message Quick",
            "--id out --when \"x = 99\" --discard --redirect https://example.com/out",
        ],
    );
    owner.ok("scale rule add --app a --when \"x = 99 or y = 1\" --message \"Call us\"");
    let send = |x, y| form.post(&[("x", x), ("y", y)]);
    assert_has(&send("3", "7").text(), "High: 10");
    assert_has(&send("2", "7").text(), "Rising");
    owner.ok("ending update --app a --id rising --pos 1");
    assert_has(&send("3", "7").text(), "Rising");
    assert_eq!(send("3", "2").header("refresh"), "0; url=https://example.com/");
    for (x, link) in [("3", "https://example.com/\""), ("99", "https://example.com/out\"")] {
        let page = send(x, "1");
        assert_has(&page.text(), "Call us");
        assert_has(&page.body, link);
        assert_eq!(page.header("refresh"), "");
    }

    let last = form.press(&form.page(), "next", &[("x", "0")]);
    assert_has(&form.press(&last, "submit", &[]).text(), "Quick");
    let endings = column(&owner.ok("response list --app a"), "ending");
    assert_eq!(endings, ["quick", "rest", "rest", "rising", "rising", "high", "rest"]);
    owner.ok("ending remove --app a --id rising");
    let counts = |flags| {
        let endings = owner.ok(&format!("response summary --app a {flags}"))["endings"].take();
        [column(&endings, "id"), column(&endings, "count")].map(|it| it.join(" "))
    };
    assert_eq!(counts(""), ["rest high rising quick", "3 1 2 1"]);
    assert_eq!(counts("--where \"y = 7\""), ["rest high rising quick", "0 1 2 0"]);
}

#[test]
fn on_an_answered_form_a_new_redirect_or_a_change_in_who_is_stored_counts_under_protections() {
    let Bench { owner, agent, .. } = &Bench::new();
    scored(
        owner,
        &[
            "--id away --when \"x = 7\" --redirect https://example.com/",
            "--id out --when \"x < 3\" --discard --message Out",
            "--id low --when \"total < 0\" --discard --message Low",
            "--id plain --when \"x = 8\" --message Plain",
        ],
    );
    let cases = [
        ("ending add --when \"x = 9\" --message Hi", 0),
        ("ending add --redirect https://example.com/", 1),
        ("ending add --when \"x = 9\" --discard --message Out", 1),
        ("ending add --discard --message Out", 1),
        ("ending update --id away --message Bye", 0),
        ("ending update --id away --redirect https://example.org/", 1),
        ("ending update --id away --redirect \"https://example.com/?{{pid}}\"", 1),
        ("ending update --id away --when \"x >= 7\"", 1),
        ("ending update --id plain --discard", 1),
        ("ending update --id out --when \"x < 2\"", 1),
        ("ending update --id out --when \"x < 4\"", 1),
        ("ending update --id out --when \"x < 3 or y = 1\"", 1),
        ("ending update --id out --discard=false", 1),
        ("ending remove --id out", 1),
        ("scale keys remove --scale total --field y", 2),
    ];
    owner.assert_impacts("protections", &cases);
    agent
        .exec("ending update --app a --id away --redirect https://example.org/")
        .held("protections");
    assert_has(&owner.ok("ending list --app a").to_string(), "https://example.com/");

    owner.ok("ending remove --app a --id out");
    agent
        .exec("ending add --app a --id out --when \"x < 3\" --discard --message Out")
        .held("protections");
    owner.publish("unanswered", ["--id x"]);
    agent.ok("ending add --app unanswered --redirect https://example.com/");
}

#[test]
fn retitling_a_hidden_field_that_a_redirect_carries_counts_since_a_list_fills_it_by_its_title() {
    let Bench { owner, agent, .. } = &Bench::new();
    scored(owner, &["--redirect \"https://example.com/?{{pid}}\""]);
    agent.exec("form update --app a --id pid --title email").held("protections would be 1");
}

#[test]
fn letting_more_people_through_to_a_redirect_or_a_discard_counts_too() {
    let Bench { owner, .. } = &Bench::new();
    scored(
        owner,
        &[
            "--id member --when \"x = 1\" --early --message Member",
            "--id out --when \"y not answered\" --discard --message Out",
            "--id first --when \"y > 5\" --message First",
            "--id apart --when \"y < 0\" --message Apart",
            "--id away --when \"y > 0\" --redirect https://example.com/",
        ],
    );
    let cases = [
        ("ending remove --id member", 2),
        ("ending update --id member --early=false", 1),
        ("ending remove --id first", 1),
        ("ending update --id away --pos 1", 1),
        ("ending update --id first --when \"y > 6\"", 1),
        ("form update --id y --title \"Anything else\"", 2),
        ("ending update --id first --when \"y > 4\"", 0),
        ("ending update --id first --message Hello", 0),
        ("ending update --id apart --pos 5", 0),
        ("ending remove --id apart", 0),
        ("ending remove --id away", 0),
        ("form add --id z", 0),
    ];
    owner.assert_impacts("protections", &cases);
}

#[test]
fn an_ending_is_drafted_published_and_undone_like_any_edit() {
    let Bench { owner, agent, .. } = &Bench::new();
    let form = scored(owner, &[]);
    owner.ok("app protect --app a");
    agent.exec("ending add --app a --id all --message First").held("Drafted");
    let draft = agent.exec("ending update --app a --id all --message Second").held("Drafted");
    let thanks = || form.post(&[("y", "1")]).text();
    assert!(!thanks().contains("Second"));
    assert_eq!(column(&agent.ok("ending list --app a --draft"), "message"), ["Second"]);
    owner.approve(&draft);
    assert_has(&thanks(), "Second");
    owner.undo_last("a");
    assert!(!thanks().contains("Second"));
    assert_eq!(owner.ok("ending list --app a"), json!([]));
}

#[test]
fn a_page_keeps_the_promise_to_store_nothing_that_it_was_drawn_with() {
    let Bench { owner, .. } = &Bench::new();
    let form = scored(owner, &["--id out --when \"x = 0\" --discard --message Out"]);
    let page = form.page();
    owner.ok("ending remove --app a --id out");
    assert_has(&form.press(&page, "next", &[("x", "0")]).text(), "not been stored");
    assert_eq!(owner.summary("a")["responses"], 1);
}

#[test]
fn someone_who_goes_back_and_refuses_is_told_that_their_response_is_still_stored() {
    let Bench { owner, .. } = &Bench::new();
    let form =
        scored(owner, &["--id out --when \"x = 0\" --discard --redirect https://example.com/"]);
    let first = form.page();
    form.press(&form.press(&first, "next", &[("x", "1")]), "submit", &[("y", "1")]);
    let refusal = form.press(&first, "next", &[("x", "0")]);
    assert_has(&refusal.text(), "sent earlier is still stored");
    assert!(!refusal.text().contains("not been stored") && refusal.header("refresh").is_empty());
    owner.ok("response erase --app a --id 2");
    assert_has(&form.press(&first, "next", &[("x", "0")]).text(), "not been stored");
}

#[test]
fn an_ending_that_cannot_work_is_refused_with_its_cause() {
    let Bench { owner, .. } = &Bench::new();
    scored(owner, &["--id e --when \"x > 1\" --redirect \"https://example.com/?id={{pid}}\""]);
    for (command, status, cause) in [
        ("ending add --when \"x = 1\"", 400, "--message or --redirect"),
        ("ending add --early --message Hi", 400, "needs --when"),
        ("ending add --redirect javascript:alert(1)", 400, "not a whole web address"),
        ("ending add --redirect \"https://{{pid}}.example.com/\"", 400, "not a whole web address"),
        ("ending add --redirect \"https://example.com/?{{x}}\"", 400, "only a hidden field"),
        ("form remove --id pid", 409, "Ending e depends on"),
        ("form update --id pid --type input", 409, "Ending e depends on"),
    ] {
        owner.exec(&format!("{command} --app a")).refused(status, cause);
    }
}
