//! What `--json` prints: the envelope of each outcome, and the verbs that are not commands.

use serde_json::json;

use super::recording::assert_kept;
use super::rich_form::{self, POLICY};
use super::shapes::Samples;
use crate::support::{OWNER, PASSWORD, Store, call, formgate, formgate_line};

#[test]
fn the_clis_json_keeps_its_members() {
    let (bench, mut samples) = (rich_form::bench(), Samples::default());
    let (store, new_store) = (&bench.store, Store::new());
    let [url, token, _] = bench.agent.variables();
    let profiles = ("XDG_CONFIG_HOME", store.path("config"));
    let variables = [url, token, profiles, new_store.variable()];
    let mut run = |case: &str, line: &str, input: &str| {
        let run = formgate_line(&format!("{line} --json"), &variables, input);
        samples.add(&format!("{case} (exit {})", run.code), run.json());
    };

    let as_owner = format!("--owner {OWNER}");
    let calls = json!([call("app update", json!({ "app": "survey", "name": "Batched" }))]);
    let responses = store.file("responses.csv", "name\nKim\n");
    run("applied", "app update --app survey --name Staff", "");
    run("dry run", "app update --app survey --name Other --dry-run", "");
    run("held", "app remove --app survey", "");
    run("not allowed", "assess app clear", "");
    run("not found", "app remove --app missing", "");
    run("bad usage", "app remove", "");
    run("assess", "assess app list", "");
    run("batch", "batch -", &calls.to_string());
    run("share unpublish", &format!("share unpublish --app survey {as_owner}"), PASSWORD);
    run("share publish", &format!("share publish --app survey {as_owner}"), PASSWORD);
    let import = format!("response import --app survey {responses:?} {as_owner}");
    run("response import", &import, PASSWORD);

    run("login", "login --profile work", &bench.agent.token);
    run("profile list", "profile list", "");
    run("profile use", "profile use work", "");
    run("doctor", "doctor", "");
    run("logout", "logout", "");

    let policy = formgate(&["policy", "default"], &[], "").out;
    run("policy default", "policy default", "");
    run("policy check", &format!("policy check {:?}", store.file("whole.toml", &policy)), "");
    let contradictory = format!("{POLICY}[blocked]\n\"assess app list\" = \"Granted anyway\"");
    run("policy check", &format!("policy check {:?}", store.file("part.toml", &contradictory)), "");
    for command in ["assess form remove", "assess form clear"] {
        run("policy explain", &format!("policy explain --role agent {command:?}"), "");
    }

    let backup = store.path("backup");
    let restored = Store::sqlite();
    run("admin token create", "admin token create --name first --role agent", "");
    run("admin owner add", &format!("admin owner add --email {OWNER}"), PASSWORD);
    run("admin check", "admin check", "");
    run("admin backup", &format!("admin backup {backup:?} {as_owner}"), PASSWORD);
    let restore = restored.admin(&["restore", &backup, "--json"], "").exits(0);
    samples.add("admin restore (exit 0)", restore.json());
    assert_kept("cli-replies.txt", &samples.surface());
}
