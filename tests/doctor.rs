//! `formgate doctor`, and what the server tells it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::process::Command;

use formgate_service::DEFAULT_POLICY;
use serde_json::{Value, json};

use crate::support::{Api, Bench, Store, assert_has, assert_has_all, formgate};

/// A line for each finding.
fn findings(reply: &Value) -> String {
    let line =
        |it: &Value| ["status", "check", "message"].map(|key| it[key].as_str().unwrap()).join(" ");
    reply["data"]["checks"].as_array().unwrap().iter().map(|it| line(it) + "\n").collect()
}

fn doctor(api: &Api, more: &[(&str, String)], exit: i32) -> String {
    let elsewhere = [("FORMGATE_DATA", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-data").into())];
    let variables = [&api.variables()[..], &elsewhere, more].concat();
    let reply = formgate(&["doctor", "--json"], &variables, "").exits(exit).json();
    assert_eq!(reply["ok"], exit == 0);
    findings(&reply)
}

#[test]
fn the_servers_own_account_is_warned_and_nothing_is_left_behind() {
    let bench = Bench::on_sqlite();
    let (folder, policy) = (bench.store.folder(), bench.store.file("policy.toml", DEFAULT_POLICY));
    let files = || Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().file_name()));
    let before = files();
    let found = doctor(&bench.agent, &[("FORMGATE_POLICY", policy)], 0);
    let findings = [
        &format!("ok server {}, from FORMGATE_URL, answers", bench.agent.url),
        "ok token claude, from FORMGATE_TOKEN, has the role agent",
        &format!(
            "warning store This account can change the server's data folder {}",
            folder.display()
        ),
        "warning policy This account can change",
    ];
    assert_has_all(&found, &findings);
    assert_eq!(files(), before);
    assert_has(&bench.cli(&["doctor"]).exits(0).out, "warning  store    This account can change");
}

#[test]
fn an_account_that_cannot_open_the_folder_is_not_warned() {
    let bench = Bench::on_sqlite();
    let folder = bench.store.folder();
    let (file, above) = (bench.store.database_file(), folder.parent().unwrap());
    let is_root = folder.metadata().unwrap().uid() == 0;
    // Root can be someone else. Anyone else can only take their own rights away.
    let run = |modes: [u32; 3]| {
        let set =
            |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        let paths = [&*file, &folder, above];
        paths.iter().zip(modes).for_each(|(path, mode)| set(path, mode * 0o111));
        let mut doctor = Command::new("setpriv");
        doctor.args(
            is_root
                .then_some(["--reuid=65534", "--regid=65534", "--clear-groups"])
                .iter()
                .flatten(),
        );
        doctor.args([env!("CARGO_BIN_EXE_formgate"), "doctor", "--json"]).current_dir(above);
        let printed = doctor.env_clear().envs(bench.agent.variables()).output().unwrap();
        paths.iter().rev().for_each(|path| set(path, 0o700));
        findings(&serde_json::from_slice(&printed.stdout).unwrap_or_else(|_| panic!("{printed:?}")))
    };
    for (modes, finding) in [
        ([6, 0, 5], "ok store This account cannot reach the server's data folder"),
        ([4, 5, 5], "warning store This account can read"),
        ([6, 5, 5], "warning store This account can change"),
        ([0, 0, 7], "warning store This account can change"),
    ] {
        assert_has(&run(modes), finding);
    }
}

#[test]
fn only_a_known_caller_on_this_machine_learns_where_the_folder_is() {
    let bench = Bench::on_sqlite();
    let ask = |headers| bench.agent.send("GET", "/api/v1/store", headers, "").data();
    assert_eq!(ask(&[]), json!({ "sameMachine": true, "folder": bench.store.folder() }));
    for proxied in [&[("X-Forwarded-For", "192.0.2.1")], &[("Host", "forms.example.com")]] {
        assert_eq!(ask(proxied), json!({ "sameMachine": false, "folder": null }));
    }
    Api::new(&bench.agent.url, "").get("/api/v1/store").refused(401, "No token");
}

#[test]
fn a_bad_token_or_address_fails_and_a_store_that_the_environment_names_is_still_tried() {
    let bench = Bench::new();
    assert_has(&doctor(&bench.owner, &[], 0), "warning token owner@example.com");
    assert_has(&doctor(&Api::new(&bench.agent.url, ""), &[], 1), "failed token There is no token");
    bench.revoke(&bench.agent);
    let found = doctor(&bench.agent, &[], 1);
    assert_has_all(&found, &["failed token", "is revoked", "unknown store"]);

    let astray = Api::new(&format!("{}/elsewhere", bench.agent.url), &bench.agent.token);
    let found = doctor(&astray, &[bench.store.variable()], 1);
    assert_has_all(&found, &["failed server", "warning store"]);
}

#[cfg(feature = "postgres-tests")]
#[test]
fn postgresql_credentials_are_tried_and_never_shown() {
    let bench = Bench::new();
    let url = bench.store.variable().1;
    let (server, database) = url.rsplit_once('/').unwrap();
    let (host, port) = server.rsplit_once('@').unwrap().1.split_once(':').unwrap();
    let url = url.replace('@', ":sesame@");
    let libpq = |database| {
        let login =
            [("PGUSER", "postgres"), ("PGPASSWORD", "sesame & =?"), ("PGDATABASE", database)];
        [&login[..], &[("PGHOST", host), ("PGPORT", port)]].concat()
    };
    for (variables, finding) in [
        (vec![], "unknown store The server uses PostgreSQL"),
        (vec![("FORMGATE_DATABASE_URL", &*url)], "warning store"),
        (vec![("DATABASE_URL", &*url)], "warning store"),
        (libpq(database), "warning store"),
        (libpq("postgres"), "unknown store The server uses PostgreSQL"),
        (libpq("missing"), "unknown store No database opened"),
    ] {
        let variables = Vec::from_iter(variables.iter().map(|&(name, value)| (name, value.into())));
        let found = doctor(&bench.agent, &variables, 0);
        assert!(found.contains(finding) && !found.contains("sesame"), "{variables:?}\n{found}");
    }
}

#[test]
fn answered_forms_that_lack_protection_are_named() {
    let bench = Bench::on_sqlite();
    bench.agent.publish("unanswered", ["--id q"]);
    assert_has(&doctor(&bench.agent, &[], 0), "ok protect No answered form");
    for app in ["a", "b"] {
        bench.agent.answered(app, 1);
    }
    bench.owner.ok("app protect --app b");
    let found = doctor(&bench.agent, &[], 0);
    assert_has(&found, "warning protect These answered forms are not protected: a. Without");
    assert_has(&found, "With protection");

    let limited = Bench::on(Store::sqlite(), "[roles.agent]\nallow = ['assess form query']");
    assert_has(&doctor(&limited.agent, &[], 0), "unknown protect");
    assert_eq!(limited.audit("blocked"), json!([]));
}
