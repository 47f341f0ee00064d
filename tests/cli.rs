//! The command-line client.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::json;

use crate::support::{Api, Bench, OWNER, assert_has, call, column, formgate};

#[test]
fn each_outcome_has_its_exit_status_and_one_line_of_json() {
    let bench = Bench::new();
    bench.agent.answered("a", 2);
    for (line, exit, code) in [
        ("field query --app a", 0, 0),
        ("assess form query --app a", 0, 0),
        ("field remove --app a --id nope", 1, 404),
        ("field clear --app a", 2, 400),
        ("field remove", 2, 400),
        ("field remove --app a --id q1 --reason --dry-run", 2, 400),
        ("assess form remove --app a --id q1 --reason --dry-run", 1, 400),
        ("assess form clear --app a", 3, 403),
        ("audit list", 3, 403),
        ("app remove --app a", 4, 202),
        ("assess app remove --app a", 4, 202),
    ] {
        let words: Vec<_> = line.split(' ').collect();
        let plain = bench.cli(&words).exits(exit);
        assert_eq!(plain.out.is_empty(), matches!(exit, 1..=3), "{plain:?}");
        let reply = bench.cli(&[&words[..], &["--json"]].concat()).exits(exit).json();
        assert_eq!((&reply["ok"], &reply["code"]), (&json!(exit == 0), &json!(code)));
        assert_eq!(reply["data"].is_array(), exit == 0);
    }
}

#[test]
fn an_agent_builds_publishes_and_reads_a_form_and_an_owner_exports_it() {
    let bench = Bench::new();
    let run = |line: &str| bench.cli_line(line).exits(0);
    run("app create --id a --name Lunch");
    run("field add --app a --id dish --type radio --option Soup,hot --option Salad --required");
    assert_has(&run("field add --app a --id never --dry-run").out, "Add input field never");
    assert_has(&run("share publish --app a").out, "open to anyone with the link");
    let form = bench.agent.form("a");
    assert_eq!(run("share url --app a").out, format!("{}{}\n", form.api.url, form.path));
    form.answer(json!({ "dish": "Soup,hot" }));
    assert_eq!(
        run("response summary --app a").out,
        "responses  1\n\ndish: dish (1 answered)\nOPTION    COUNT  SHARE\nSoup,hot  1      100%\nSalad     0      0%\n"
    );
    assert!(
        run(&format!("response export --app a --owner {OWNER}")).out.ends_with(",\"Soup,hot\"\r\n")
    );
    bench.cli_line("response export --app a").exits(3);

    let undo = run("share unpublish --app a").out;
    assert_has(&form.page().body, "closed");
    run(undo.lines().last().unwrap().strip_prefix("To undo: formgate ").unwrap());
    form.answer(json!({ "dish": "Salad" }));
}

#[test]
fn a_refusal_hints_at_who_may_run_the_command() {
    let bench = Bench::new();
    for (command, hint) in [
        ("assess form clear --app a", "no bulk delete"),
        ("assess form clear-all --app a", "no bulk delete"),
        ("response list --app a", "`analyst`"),
        ("assess scale config --app a", "lists the commands"),
        ("assess app purge --app a", "An owner can run this"),
    ] {
        assert_has(&bench.cli_line(command).err, hint);
    }
}

#[test]
fn publishing_again_keeps_the_password() {
    let bench = Bench::new();
    bench.agent.publish("a", ["--id q"]);
    for verb in
        [&["publish", "--password", "sesame"][..], &["unpublish"], &["publish", "--form-day", "3"]]
    {
        bench.cli(&[&["share"], verb, &["--app", "a"]].concat()).exits(0);
    }
    assert_eq!(bench.agent.ok("share query --app a")["type"], "secret");
}

#[test]
fn a_value_never_turns_into_a_flag() {
    let bench = Bench::new();
    bench.agent.ok("app create --id a --name A");
    for (n, title) in ["x\" --type radio", "--required", "--owner", "back\\slash\\", "a\nb", "-5"]
        .into_iter()
        .enumerate()
    {
        for verb in [&["field", "add"][..], &["assess", "form", "add"]] {
            let id = format!("{}{n}", verb[0]);
            bench.cli(&[verb, &["--app", "a", "--title", title, "--id", &id]].concat()).exits(0);
            let field = bench.agent.ok(&format!("form find --app a --id {id}"));
            assert_eq!(
                [&field["title"], &field["type"], &field["required"]],
                [&json!(title), &json!("input"), &json!(false)]
            );
        }
    }
}

#[test]
fn owner_rights_need_the_password_and_end_with_the_command() {
    let bench = Bench::new();
    bench.agent.answered("a", 1);
    let clear = ["assess", "form", "clear", "--app", "a", "--owner", OWNER];
    assert_has(
        &formgate(&clear, &bench.agent.variables(), "wrong\n").exits(1).err,
        "Wrong email or password",
    );
    assert_has(&formgate(&clear, &bench.agent.variables(), "").exits(1).err, "standard input");
    bench.cli(&clear).exits(0);
    assert_eq!(bench.audit("applied")[0]["command"], "assess form clear --app a");
    bench.cli(&clear[..5]).exits(3);
}

#[test]
fn a_batch_file_is_read_as_people_save_it() {
    let bench = Bench::new();
    let Bench { agent, store, .. } = &bench;
    let calls = |id: &str| {
        json!([
            call("app create", json!({ "id": id, "name": "Zoë" })),
            call("form add", json!({ "app": id, "id": "q" }))
        ])
    };
    let windows = format!("\u{feff}{:#}\n", json!({ "calls": calls("b") })).replace('\n', "\r\n");
    bench.cli(&["batch", &store.file("a.json", &calls("a").to_string())]).exits(0);
    bench.cli(&["batch", &store.file("b.json", &windows)]).exits(0);
    bench.cli(&["batch", &store.file("c.json", &calls("c").to_string()), "--dry-run"]).exits(0);
    assert_eq!(column(&agent.ok("app list"), "id"), ["b", "a"]);
    assert_has(
        &bench.cli(&["batch", &store.file("d.json", "{\n\"calls\": [,]}")]).exits(1).err,
        "line 2",
    );
}

#[test]
fn a_write_whose_reply_is_lost_is_sent_again_and_runs_once() {
    let Bench { agent, .. } = &Bench::new();
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let through_relay = Api::new(&format!("http://{}", relay.local_addr().unwrap()), &agent.token);
    let server = agent.url.replace("http://", "");
    let relaying = std::thread::spawn(move || {
        for (attempt, client) in relay.incoming().take(2).enumerate() {
            let (mut client, mut server) = (client.unwrap(), TcpStream::connect(&server).unwrap());
            let (mut from, mut to) = (client.try_clone().unwrap(), server.try_clone().unwrap());
            std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            let mut reply = Vec::new();
            while !reply.ends_with(b"\"}}") {
                let mut byte = [0];
                server.read_exact(&mut byte).unwrap();
                reply.extend(byte);
            }
            client.write_all(if attempt == 0 { b"" } else { &reply }).unwrap();
            client.shutdown(std::net::Shutdown::Both).unwrap();
        }
    });
    formgate(&["app", "create", "--name", "Once"], &through_relay.variables(), "").exits(0);
    relaying.join().unwrap();
    assert_eq!(column(&agent.ok("app list"), "name"), ["Once"]);
}
