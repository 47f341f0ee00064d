//! Answers and scores in a form's texts, and in its conditions.

use serde_json::json;

use crate::support::{Bench, assert_has, between, column};

#[test]
fn an_answer_in_a_text_stays_text_and_is_never_in_a_links_address() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", [
        "--id name",
        "--id two --type page --title \"Hi {{name}}\"",
        "--id note --type text --content \"**{{ name }}** [{{name}}](https://example.com/?{{name}}) <https://example.com/{{name}}>\"",
        "--id age --title \"How old, {{name}}? {{nobody}}\"",
    ]);
    owner.ok("share set --app a --thanks \"Bye {{name}}\"");
    let name = "<b>[x](https://evil.example) *y* {{age}}";
    let escaped = name.replace('<', "&lt;").replace('>', "&gt;");
    let page = form.press(&form.page(), "next", &[("name", name)]);
    assert_has(&page.text(), &format!("Hi {escaped}"));
    assert_has(&page.text(), &format!("How old, {escaped}? {{{{nobody}}}}"));
    assert_has(&page.body, &format!("<strong>{escaped}</strong>"));
    assert!(!between(&page.body, "href=\"", "\"").any(|it| it.contains("evil")));
    assert_has(&form.post(&[("name", name)]).text(), &format!("Bye {escaped}"));
}

#[test]
fn an_edit_warns_of_a_name_that_can_show_nothing() {
    let Bench { owner, .. } = &Bench::new();
    owner.publish("a", ["--id one", "--id two"]);
    for (edit, warning) in [
        ("form update --id two --title \"{{onne}}\"", "\"onne\" is no field or scale"),
        ("form update --id one --title \"{{two}}\"", "\"two\" is not answered before it"),
        ("share set --thanks \"[go](https://example.com/{{one}})\"", "is not replaced"),
        ("app update --description \"{{one}}\"", "not replaced in the description"),
        ("form add --id gas --type radio --options O2,N2,CO2", "o2 is the id of \"N2\""),
    ] {
        assert_has(&owner.exec(&format!("{edit} --app a")).message(), warning);
    }
}

#[test]
fn a_name_follows_a_change_of_id_and_of_the_order_of_rows() {
    let Bench { owner, .. } = &Bench::new();
    let fields = [
        "--id pid --type hidden",
        "--id g --type matrix --rows R1,R2 --options Low:0,High:1",
        "--id q --title \"{{ g.2 }}?\"",
    ];
    let form = owner.publish("a", fields);
    let edit = |command: &str| owner.exec(&format!("{command} --app a"));
    owner.add_scale("a", "s", "g");
    edit("scale data add --scale s --ranges \"0-2:Any\"").data();
    edit("ending add --message \"{{g.2}} {{s}} {{s.band}}\" --redirect \"https://example.com/{{pid}}\"").data();
    let printed = owner.ok("app show --app a");

    edit("form update --id g --rows R2,R1").data();
    edit("form set-property --id g --property id --value grid").data();
    edit("scale set --id s --property id --value sum").data();
    assert_has(
        &edit("form set-property --id pid --property id --value who").message(),
        "links that say ?pid=",
    );
    let ending =
        form.submit(json!({ "who": "7", "grid": { "R1": "Low", "R2": "High" } })).data()["ending"]
            .take();
    assert_eq!([&ending["message"], &ending["redirect"]], ["High 1 Any", "https://example.com/7"]);
    assert_eq!(owner.ok("app show --app a")["fields"][2]["title"], "{{grid.1}}?");

    for id in &column(&owner.ok("history list --app a --size 4"), "id") {
        edit(&format!("history undo --id {id}")).data();
    }
    assert_eq!(owner.ok("app show --app a"), printed);
}

#[test]
fn a_condition_can_test_a_scale_and_compare_two_fields() {
    let Bench { owner, .. } = &Bench::new();
    let fields = [
        "--id x --type number",
        "--id y --type number",
        "--id from --type date",
        "--id to --type date",
        "--id mail",
        "--id again",
    ];
    let form = owner.publish("a", fields);
    owner.add_scale("a", "total", "x,y");
    let edits = [
        "form add --id high --required --show-if \"total >= 10\"",
        "form add --id backwards --show-if \"to < from\"",
        "form add --id typo --show-if \"again != {{mail}}\"",
        "form set-property --id mail --property id --value email",
    ];
    owner.edit("a", &edits);
    let shown = |answers| json!(owner.try_answers("a", answers)["shown"].as_array().unwrap()[6..]);
    assert_eq!(shown(json!({ "x": 10 })), json!([]));
    assert_eq!(shown(json!({ "x": 4, "y": 5, "email": "A", "again": "a" })), json!([]));
    assert_eq!(shown(json!({ "x": 4, "y": 6, "high": "h" })), json!(["high"]));
    let mixed_up = json!({ "from": "2026-02-01", "to": "2026-01-31", "email": "a", "again": "b" });
    assert_eq!(shown(mixed_up), json!(["backwards", "typo"]));
    form.submit(json!({ "x": 9, "y": 9 })).refused(400, "high");

    for (edit, status, cause) in [
        ("scale remove --id total", 409, "high"),
        ("form update --id y --show-if \"total > 1\"", 400, "must come before it"),
        ("form update --id typo --show-if \"x = {{to}}\"", 400, "to"),
    ] {
        owner.exec(&format!("{edit} --app a")).refused(status, cause);
    }
}

#[test]
fn a_rule_can_flag_without_a_message_and_an_edit_of_it_is_guarded_and_undone() {
    let Bench { owner, agent, .. } = &Bench::new();
    let form = owner.publish("a", ["--id x --type number", "--id y --type number"]);
    owner.add_scale("a", "total", "x,y");
    owner.ok("scale rule add --app a --id odd --when \"x > y and total > 2\"");
    let page = form.post(&[("x", "2"), ("y", "1")]);
    assert!(!page.text().contains("Important"), "{}", page.text());
    form.answer(json!({ "x": 1, "y": 2 }));
    let flags = || column(&owner.ok("response list --app a"), "flagged");
    assert_eq!(flags(), ["false", "true"]);

    let edit = "scale rule update --app a --id odd --when \"x < y\" --message \"{{total}} it is\"";
    owner.approve(&agent.exec(edit).held("protections"));
    assert_eq!(flags(), ["true", "false"]);
    assert_has(&form.post(&[("x", "1"), ("y", "3")]).text(), "4 it is");
    owner.undo_last("a");
    assert_eq!(flags(), ["false", "false", "true"]);
}
