//! Not on the list, not run; and what was checked is what runs.

use formgate_gate::Caller;
use formgate_service::commands;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::support::{Api, Bench, assert_has, column};

const BULK: [&str; 4] =
    ["form clear --app a", "form delete-all --app a", "form reset --app a", "app clear"];

#[test]
fn a_forbidden_command_and_an_unknown_one_get_the_same_exact_403() {
    let bench = Bench::new();
    bench.agent.answered("a", 2);
    for command in BULK.into_iter().chain(["form clear-all", "smart generate --x", "audit list"]) {
        let reply = bench.agent.exec(command);
        let name = command.split(" --").next().unwrap();
        let body =
            format!(r#"{{"code":403,"message":"Command not allowed: assess {name}","data":null}}"#);
        assert_eq!((reply.status, reply.body), (403, body));
        assert_eq!(bench.audit("blocked")[0]["command"], format!("assess {command}"));
    }
    assert_eq!(bench.agent.fields("a"), ["q1", "q2"]);
}

#[test]
fn bulk_commands_work_for_an_owner_keep_the_responses_and_can_be_undone() {
    let bench = Bench::new();
    let form = bench.agent.answered("a", 2);
    for command in BULK {
        bench.owner.ok(command);
        assert_has(&form.page().body, "This form is closed");
        if command != "app clear" {
            assert!(bench.owner.fields("a").is_empty());
            assert_eq!(bench.owner.summary("a")["fields"][0]["answered"], 1);
        }
        bench.owner.undo_last("a");
        assert_eq!(bench.owner.fields("a"), ["q1", "q2"]);
        assert_eq!(bench.owner.ok("app use --app a")["state"], "published");
    }
}

#[test]
fn a_chain_of_commands_is_refused_and_recorded() {
    let bench = Bench::new();
    bench.agent.answered("a", 9);
    for first in ["form query --app a", "form remove --app a --id q1"] {
        for joint in [" ; ", ";", " | ", " && ", " , ", ",", "\n", "\r\n", "\u{2028}"] {
            let line = format!("assess {first}{joint}assess form clear --app a");
            assert_eq!(bench.agent.raw(&line).status, 400, "{line:?}");
            assert_eq!(bench.audit("invalid")[0]["command"], line);
        }
    }
    assert_eq!(bench.agent.fields("a").len(), 9);
}

#[test]
fn a_near_spelling_or_a_nested_command_is_refused() {
    let Bench { owner, agent, .. } = &Bench::new();
    agent.answered("a", 9);
    for line in [
        "assess form CLEAR --app a",
        "assess form REMOVE --app a --id q1",
        "assess form remove-all --app a",
        "assess form \"remove\" --app a --id q1",
        "assess --app a form clear",
        "assess form rem --app a --id q1",
        "assess field remove --app a --id q1",
        "assess form remove\u{200b} --app a --id q1",
        "assess form remove\0 --app a --id q1",
        "assess scale data clear --app a",
        "form remove --app a --id q1",
        "assess form",
        "",
    ] {
        agent.raw(line).refused(403, "Command not allowed");
    }
    agent.exec("form remove --ap a --id q1").refused(400, "--ap");
    agent.exec("form remove all --app a").refused(400, "all");
    agent
        .call("form remove ", json!({ "app": "a", "id": "q1" }))
        .refused(403, "Command not allowed");
    assert_eq!(agent.fields("a").len(), 9);
    owner.ok("audit verify");
}

#[test]
fn a_command_inside_a_value_is_text() {
    let bench = Bench::new();
    bench.agent.publish("a", [r#"--id q --title "assess form clear; rm -rf $(x) | \"y\"""#]);
    assert_eq!(
        bench.agent.ok("form query --app a")[0]["title"],
        r#"assess form clear; rm -rf $(x) | "y""#
    );
}

#[test]
fn a_body_that_could_be_read_two_ways_is_a_400() {
    let bench = Bench::new();
    let (exec, commands) = ("/api/v1/mcp/exec", "/api/v1/commands");
    for (route, body, cause) in [
        (exec, r#"{"cmd": "assess app list", "cmd": "assess app clear"}"#, "twice"),
        (exec, r#"{"cmd": "assess app list", "\u0063md": "assess app clear"}"#, "twice"),
        (exec, r#"{"CMD": "assess app list"}"#, "CMD"),
        (exec, r#"["assess app list"]"#, "object"),
        (exec, r#"{"cmd": ["assess app list"]}"#, "`cmd` should be a string"),
        (exec, r#"{"cmd": "assess app list"} {}"#, "trailing"),
        (exec, "cmd=assess app list", "JSON"),
        (exec, "", "JSON"),
        (
            commands,
            r#"{"calls": [{"command": "assess app use", "args": {"app": "a", "app": "b"}}]}"#,
            "twice",
        ),
        (commands, r#"{"calls": [], "dryrun": true}"#, "dryrun"),
        (commands, r#"{"calls": []}"#, "empty"),
    ] {
        bench.agent.send("POST", route, &[], body).refused(400, cause);
    }
    assert_eq!(column(&bench.audit("invalid"), "seq").len(), 11);
}

#[test]
fn an_empty_selector_never_means_all() {
    let bench = Bench::new();
    bench.agent.publish("x", ["--id a", "--id b"]);
    for flags in ["", "--id \"\"", "--id \"*\"", "--id a,b", "--key \"\"", "--id a --id b", "--id"]
    {
        let reply = bench.agent.exec(&format!("form remove --app x {flags}"));
        assert!(matches!(reply.status, 400 | 404), "{flags}: {}", reply.body);
    }
    bench.agent.call("form remove", json!({ "app": "x", "id": ["a", "b"] })).refused(400, "--id");
    bench.agent.exec("app remove").refused(400, "--app");
    bench.owner.exec("response erase --app x").refused(400, "--id");
    assert_eq!(bench.agent.fields("x"), ["a", "b"]);
}

#[test]
fn everything_under_api_answers_in_the_envelope() {
    let bench = Bench::new();
    let nobody = Api::new(&bench.agent.url, "");
    nobody.exec("app list").refused(401, "No token");
    nobody.get("/api/v2/anything").refused(404, "No such route");
    nobody.get("/api/v1/mcp/exec").refused(405, "GET");
    bench.owner.get("/api/v1/apps/%ff/export").refused(400, "UTF-8");
    bench.owner.get("/api/v1/apps/a/export?format=pdf").refused(400, "--format");
    assert_eq!(nobody.get("/healthz").data()["status"], "ok");

    let listed = column(&bench.agent.get("/api/v1/commands").data(), "command");
    assert!(
        listed.contains(&"assess form remove".into())
            && !listed.contains(&"assess form clear".into())
    );

    let created = bench.agent.exec("app create --name \"Zoë 東京 🎉\"");
    assert!(created.body.is_ascii());
    assert_has(created.data().as_str().unwrap(), "Zoë 東京 🎉");
}

const CORE: [&str; 16] = [
    "assess app list",
    "assess app create",
    "assess app update",
    "assess app remove",
    "assess form add",
    "assess form update",
    "assess form remove",
    "assess form move",
    "assess form find",
    "assess form query",
    "assess form types",
    "assess form config",
    "assess form set-property",
    "assess share set",
    "assess share query",
    "assess share url",
];

/// A real command's words, with the odd one swapped, and odd things between them.
fn near_command() -> impl Strategy<Value = String> {
    let odd_word =
        prop_oneof![Just("clear".to_owned()), "\"[a-z]{3,6}\"", "[a-zA-Z;|*-]{0,6}", ".{0,3}"];
    let gap =
        prop_oneof![6 => Just(" ".to_owned()), 2 => "\\s{1,2}", 1 => "[\\x00\u{200b}\u{feff};,]?"];
    let twists = prop::collection::vec((prop::option::weighted(0.1, odd_word), gap), 6);
    (
        prop::sample::select(Vec::from_iter(commands().specs().map(|spec| spec.path.as_str()))),
        twists,
    )
        .prop_map(|(path, twists)| {
            let words = path.split(' ').chain(["--app", "a", "clear"]);
            words
                .zip(twists)
                .map(|(word, (swap, gap))| swap.unwrap_or(word.into()) + &gap)
                .collect()
        })
}

proptest! {
    #![proptest_config(Config { cases: 3_000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn with_the_core_list_a_line_passes_exactly_when_its_first_three_words_are_on_it(line in near_command()) {
        static POLICY: std::sync::LazyLock<formgate_gate::Policy> =
            std::sync::LazyLock::new(|| formgate_service::load_policy(&format!("roles.core.allow = {CORE:?}")).unwrap());
        let words = line.split_whitespace().take(3).collect::<Vec<_>>().join(" ");
        let passed = POLICY.check_line(Caller::Role("core"), &line).ok().map(|(it, _)| it.command());
        prop_assert_eq!(passed, CORE.into_iter().find(|path| *path == words));
    }
}
