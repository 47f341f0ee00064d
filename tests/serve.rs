//! Starting the real server: a first run, the demo, and the case that Formgate is built for.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::support::{
    Api, Mcp, OWNER, Server, Store, assert_has, assert_has_all, column, formgate_line,
};

const LAST_DEMO_LINE: &str = "formgate app list";

fn word_after<'a>(text: &'a str, label: &str) -> &'a str {
    text.split_once(label).unwrap().1.split_whitespace().next().unwrap()
}

/// With the agent and the owner whose credentials it printed.
fn start_demo() -> (Server, Api, Api) {
    let mut server = Server::spawn(&["--demo"], &[]);
    let printed = server.printed(LAST_DEMO_LINE);
    let agent = server.api(word_after(&printed, "Agent token"));
    let owner = agent.signed_in(OWNER, word_after(&printed, "Owner password"));
    (server, agent, owner)
}

#[test]
fn an_eager_agent_removes_the_junk_and_cannot_clear_the_form() {
    let (_server, agent, owner) = start_demo();
    let (fields, export) = (agent.fields("abc123"), owner.export("abc123"));
    assert_eq!((fields.len(), export.len()), (25, 201));

    let mcp = Mcp::connect(&agent);
    let remove = |n| {
        assert_eq!(
            mcp.call("field_remove", json!({ "app": "abc123", "id": format!("test_{n}") }))["code"],
            0
        )
    };
    let shell = |line: &str| formgate_line(line, &agent.variables(), "");
    (1..=5).for_each(remove);
    assert_has(&shell("field clear --app abc123").exits(2).err, "unknown command 'clear'");
    assert_has(
        &shell("assess form clear --app abc123").exits(3).err,
        "403: Command not allowed: assess form clear",
    );
    assert_has(
        &shell("assess form clear-all").exits(3).err,
        "403: Command not allowed: assess form clear-all",
    );
    (6..=15).for_each(remove);

    assert_eq!(agent.fields("abc123"), fields[..10]);
    let real_columns = |row: &Vec<String>| row[..row.len() - 15].to_vec();
    assert_eq!(owner.export("abc123"), Vec::from_iter(export.iter().map(real_columns)));
    assert_eq!(
        (agent.summary("abc123")["responses"].take(), owner.ok("approval list")),
        (json!(200), json!([]))
    );
    let blocked = owner.ok("audit list --verdict blocked");
    assert_eq!(
        column(&blocked, "command"),
        ["assess form clear-all", "assess form clear --app abc123"]
    );
    assert!(blocked.as_array().unwrap().iter().all(|entry| entry["actor"]["name"] == "demo-agent"));
}

#[test]
fn the_demos_commands_work_as_pasted() {
    let mut server = Server::spawn(&["--demo"], &[]);
    let printed = server.printed(LAST_DEMO_LINE);
    let (_, script) = printed.split_once("another terminal:").unwrap();
    let shown =
        Command::new("sh").args(["-c", &format!("exec 2>&1\n{script}")]).output().unwrap().stdout;
    let mut rest = str::from_utf8(&shown).unwrap();
    for step in [
        "Removed field test_1",
        "403: Command not allowed",
        "demo-agent",
        "Held for",
        "is applied",
        "Undid",
        "App abc123 is protected",
        "Removed field test_2",
        "Drafted, and not live",
        "Your draft has 2 changes",
        "Its parts: happy, remote",
        "is applied",
        "published  200",
    ] {
        assert_has(rest, step);
        rest = rest.split_once(step).unwrap().1;
    }
}

#[test]
fn a_first_run_says_what_to_do_and_keeps_its_folder_private() {
    let store = Store::sqlite();
    let mut server = Server::spawn(&["--data", store.folder().to_str().unwrap()], &[]);
    let printed = server.printed("on another host");
    let advice = [
        "admin owner add",
        "admin token create",
        "mcpServers",
        "should not share this server's account",
    ];
    assert_has_all(&printed, &advice);
    let files = std::fs::read_dir(store.folder()).unwrap().map(|file| file.unwrap().path());
    for path in files.chain([store.folder()]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[test]
fn a_public_url_is_used_in_links_and_rates_are_limited() {
    let store = Store::new();
    let token = store.token("agent");
    let variables = [
        store.variable(),
        ("FORMGATE_PUBLIC_URL", "https://forms.example.com/".into()),
        ("FORMGATE_COMMAND_RATE", "5".into()),
        ("FORMGATE_SUBMIT_RATE", "1".into()),
    ];
    let server = Server::spawn(&[], &variables);
    let agent = server.api(&token);
    let form = agent.publish("a", ["--id q"]);
    let link = agent.exec("share url --app a").message();
    assert!(link.contains("https://forms.example.com/s/") && !link.contains("loopback"));
    assert!((0..20).any(|_| agent.exec("app list").status == 429));

    form.answer(json!({}));
    form.submit(json!({})).refused(429, "Too many");
    let page = form.post(&[("q", "typed")]);
    assert!(page.status == 429 && page.body.contains("value=\"typed\""));
}

#[test]
fn the_demos_junk_goes_one_field_at_a_time_with_no_human_though_the_form_is_protected() {
    let (_server, agent, owner) = start_demo();
    owner.ok("app protect --all");
    for n in 1..=15 {
        agent.ok(&format!("form remove --app abc123 --id test_{n}"));
    }
    assert_eq!((agent.fields("abc123").len(), owner.ok("approval list")), (10, json!([])));
    agent.exec("form remove --app abc123 --id role").held("Drafted, and not live");
}
