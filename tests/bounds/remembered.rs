//! A node checks a response against the form that it last opened, and its commit checks that form.

use serde_json::json;

use crate::support::{Bench, Server, assert_has};

#[test]
fn a_response_is_judged_by_the_form_as_another_node_has_left_it() {
    let Bench { owner, store, .. } = &Bench::new();
    let form = owner.publish("a", ["--id q"]);
    let server = Server::start(store, &[]);
    let other = server.api(&owner.token);
    let edit = |command: &str| {
        form.page();
        other.ok(&format!("{command} --app a"));
    };

    edit("form add --id added");
    form.answer(json!({ "added": "taken" }));
    edit("form update --id q --required");
    form.submit(json!({})).refused(400, "q:");
    edit("form update --id added --required");
    assert_eq!(form.post(&[("q", "alone")]).status, 400);
    edit("form update --id q --title Reworded");
    assert_has(&form.post(&[("q", "x"), ("added", "y")]).body, "Thank you");
    edit("share set --form-type secret --password sesame");
    form.submit(json!({ "q": "x", "added": "y" })).refused(401, "password");

    let responses = owner.ok("response list --app a");
    assert_eq!(responses.as_array().unwrap().len(), 2);
    assert_eq!(responses[0].get("askedAs"), None);
}
