//! A brief result hands over a file as a link.

use serde_json::{Value, json};

use crate::support::mcp::BRIEF;
use crate::support::{Api, Bench, assert_has, column};

fn export(api: &Api, mut args: Value) -> String {
    args["app"] = "a".into();
    api.tool(BRIEF, "response_export", args)["data"]["url"].as_str().unwrap().into()
}

#[test]
fn an_export_is_a_link_to_the_same_file_whose_use_is_recorded_and_which_lasts_ten_minutes() {
    let bench = Bench::new();
    let form = bench.owner.publish("a", ["--id age --type number"]);
    for age in [20, 40] {
        form.answer(json!({ "age": age }));
    }
    let analyst = bench.token("--name analyst --role analyst");
    let link = export(&analyst, json!({ "where": "age > 30" }));
    let file = analyst.at(&link).page();
    assert_eq!(
        column(&bench.audit("read"), "command"),
        ["assess response export --where \"age > ********\" --app a"; 2]
    );
    assert_eq!(file.body, analyst.download("a", "where=age+%3E+30").body);
    assert_eq!(file.body.lines().count(), 2);
    let workbook = analyst.at(&export(&analyst, json!({ "format": "xlsx" }))).page();
    assert_has(workbook.header("content-disposition"), "a.xlsx");

    assert_eq!(analyst.at(&link.replace("/download/", "/download/A")).page().status, 404);
    bench.wait_minutes(10);
    assert_has(&analyst.at(&link).page().text(), "This link has expired");
}

#[test]
fn a_link_ends_with_its_tokens_rights() {
    let bench = Bench::new();
    bench.owner.answered("a", 1);
    assert_eq!(bench.agent.tool(BRIEF, "response_export", json!({ "app": "a" }))["code"], 403);
    let analyst = bench.token("--name analyst --role analyst");
    let (link, id) = (export(&analyst, json!({})), analyst.id());
    for (verb, status) in [("pause", 401), ("resume", 200)] {
        bench.owner.ok(&format!("token {verb} --id {id}"));
        assert_eq!(analyst.at(&link).page().status, status);
    }
    bench.set_policy("[roles.analyst]\nallow = []");
    assert_eq!(analyst.at(&link).page().status, 403);
    bench.revoke(&analyst);
    assert_eq!(analyst.at(&link).page().status, 401);
    assert_eq!(analyst.at(&export(&bench.owner, json!({}))).page().status, 200);
}

#[test]
fn a_respondents_file_is_a_link_until_its_response_is_erased() {
    let bench = Bench::new();
    let form = bench.owner.publish("a", ["--id cv --type file"]);
    form.press_with_files(&form.page(), "submit", &[], &[("cv", "cv.txt", b"Bicycles")]);
    let analyst = bench.token("--name analyst --role analyst");
    let listed = analyst.tool(BRIEF, "response_list", json!({ "app": "a" }));
    let link = listed["data"][0]["files"][0]["path"].as_str().unwrap();
    assert_eq!(analyst.at(link).page().body, "Bicycles");
    bench.owner.ok("response erase --app a --id 1");
    assert_eq!(analyst.at(link).page().status, 404);
}
