//! Building and changing a form with commands.

use formgate_guard::command::{CommandKind, Spec};
use formgate_service::commands;
use serde_json::json;

use crate::support::{Bench, assert_has, call, column};

#[test]
fn every_commands_example_runs() {
    let Bench { owner, .. } = &Bench::with_mail();
    let fields = ["team", "car", "consent", "q1", "q2", "q9"]
        .map(|id| format!("--id {id} --type radio --options No:0,Yes:1"));
    owner.publish("abc123", fields.into_iter().chain(["--id test_1".into()]));
    owner.add_scale("abc123", "total", "q1,q2");
    for command in [
        "scale data add --app abc123 --scale total --ranges 0-2:Any",
        "scale rule add --app abc123 --when \"q9 > 0\" --message Help",
        "form add --app abc123 --id pid --type hidden",
        "ending add --app abc123 --id done --message Done",
        "form add --app abc123 --id email --type email",
        "invite add --app abc123 --emails ada@example.com",
    ] {
        owner.ok(command);
    }
    // These name what only the server can give an id to, or what the examples beside them rule out.
    let needs_more = |spec: &Spec| {
        let parts = [
            "--id 57",
            "--id 42",
            "--id 17",
            "_4k7m2x9q",
            "--token",
            "purge",
            "restore",
            "scale add",
            "data add",
            "image add",
            "/images/",
            "invite remind",
        ];
        parts.iter().any(|part| spec.example.contains(part) || spec.path.contains(part))
    };
    for spec in commands().specs().filter(|spec| spec.kind != CommandKind::Upload) {
        let rehearse = if spec.writes() { "--dry-run" } else { "" };
        let reply = owner.raw(&format!("{} {} {rehearse}", spec.path, spec.example));
        let may_fail = needs_more(spec) && matches!(reply.status, 400 | 404 | 409);
        assert!(reply.status == 200 || may_fail, "{}: {}", spec.path, reply.body);
    }
}

#[test]
fn the_core_commands_build_edit_and_share_a_form() {
    let Bench { agent, .. } = &Bench::new();
    let types = column(&agent.ok("form types"), "type");
    assert_eq!(
        types.join(" "),
        "input textarea number email phone url date time radio select checkbox scale nps matrix consent ranking file hidden text page"
    );
    assert_has(&agent.ok("form config --type radio").to_string(), "options");

    let app = agent.ok("app create --name Lunch")["id"].as_str().unwrap().to_owned();
    let run = |command: &str| agent.ok(&format!("{command} --app {app}"));
    run("form add --id name --title \"Your name\" --required");
    run("form add --id dish --type radio --options \"Soup:1,Salad:2\"");
    run("form update --id name --required=false --content \"As on your badge\"");
    run("form set-property --key X2 --property options.0.score --value 5");
    run("form move --id dish --pos 1");
    run("app update --name \"Team lunch\" --theme teal");

    let fields = run("form query");
    assert_eq!(column(&fields, "key"), ["X2", "X1"]);
    assert_eq!(fields[0]["options"][0], json!({ "id": "o1", "label": "Soup", "score": 5 }));
    assert_eq!(
        (&fields[1]["required"], &fields[1]["content"]),
        (&json!(false), &json!("As on your badge"))
    );
    assert_eq!(run("form find --id name")["title"], "Your name");
    assert_eq!(run("app use")["name"], "Team lunch");

    run("share set --form-type visitor --form-day 14");
    run("share set --form-perm 1");
    let sharing = run("share query");
    assert_eq!(
        [&sharing["type"], &sharing["perm"], &sharing["day"]],
        [&json!("visitor"), &json!(1), &json!(14)]
    );
    assert_eq!(
        run("app urls")["shareUrlAbsolute"],
        format!("{}{}", agent.url, sharing["shareUrl"].as_str().unwrap())
    );
    assert_has(&agent.exec(&format!("share url --app {app}")).message(), "--public-url");
    assert_has(
        agent.exec(&format!("form query --app {app} --md")).data().as_str().unwrap(),
        "| dish |",
    );

    run("app remove");
    assert_eq!(agent.ok("app list"), json!([]));
    assert_eq!(column(&agent.ok("app list --trashed"), "state"), ["trashed"]);
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let Bench { agent, .. } = &Bench::new();
    agent.publish("a", ["--id q"]);
    let before = agent.last_operation("a");
    for (command, status, cause) in [
        ("form add --app a", 400, "--id"),
        ("form add --app a --id _x", 400, "--id"),
        ("form add --app a --id x --type slider", 400, "--type"),
        ("form add --app a --id x --type radio", 400, "--options"),
        ("form add --app a --id x --type number --min 5 --max 1", 400, "--min"),
        ("form add --app a --id x --required --max 0", 400, "no way to answer"),
        ("form add --app a --id x --type checkbox --options A --max 0", 400, "no way to answer"),
        ("form add --app a --id x --min 2001", 400, "--min"),
        ("form add --app a --id x --required maybe", 400, "--required"),
        ("form add --app a --id x --title \"open", 400, "quote"),
        ("form add --app a --id q", 409, "q"),
        ("form add --app b --id x", 404, "No app has the id b"),
        ("form move --app a --id q --pos 0", 400, "--pos"),
        ("app create --id a --name Again", 409, "--id a"),
        ("app update --app a --theme mauve-ish", 400, "--theme"),
        ("share set --app a --form-type secret", 400, "--password"),
        ("share set --app a --form-day -1", 400, "--form-day"),
    ] {
        agent.exec(command).refused(status, cause);
    }
    assert_eq!(agent.last_operation("a"), before);
}

#[test]
fn a_published_form_is_never_empty() {
    let Bench { agent, .. } = &Bench::new();
    agent.ok("app create --id a --name A");
    agent.exec("share set --app a --form-type visitor").refused(409, "never empty");
    agent.publish("b", ["--id only"]);
    agent.exec("form remove --app b --id only").refused(409, "never empty");
    let added = column(&agent.ok("history list --app b"), "id").remove(1);
    agent.exec(&format!("history undo --app b --id {added}")).refused(409, "never empty");
}

#[test]
fn input_past_a_stated_limit_is_refused_and_input_at_it_is_not() {
    let Bench { agent, .. } = &Bench::new();
    agent.ok("app create --id a --name A");
    let padded = |size: usize| format!("assess app list{}", " ".repeat(size - 15));
    agent.raw(&padded(64 * 1024)).data();
    agent.raw(&padded(64 * 1024 + 1)).refused(413, "64 KiB");
    agent.raw(&padded(3 << 20)).refused(413, "1 MiB");
    agent
        .call("app update", json!({ "app": "a", "name": "x".repeat(70_000) }))
        .refused(413, "64 KiB");

    let choice = |count: usize| {
        let options: Vec<_> = (0..count).map(|n| n.to_string()).collect();
        call(
            "form add",
            json!({ "app": "a", "id": "choice", "type": "select", "options": options }),
        )
    };
    agent.batch([choice(1_001)]).refused(400, "1000");
    agent.batch([choice(1_000)]).data();
    agent
        .batch((1..1_000).map(|n| call("form add", json!({ "app": "a", "id": format!("q{n}") }))))
        .data();
    agent.exec("form add --app a --id one_more").refused(400, "1000 live fields");
}

#[test]
fn the_app_list_is_newest_first_and_says_when_there_are_more() {
    let Bench { agent, .. } = &Bench::new();
    for id in ["a", "b", "c"] {
        agent.ok(&format!("app create --id {id} --name \"Survey {id}\""));
    }
    assert_has(&agent.exec("app list --size 2").message(), "--page 2");
    assert_eq!(column(&agent.ok("app list --size 2"), "id"), ["c", "b"]);
    assert_eq!(column(&agent.ok("app list --size 2 --page 2"), "id"), ["a"]);
    assert_eq!(column(&agent.ok("app list --name \"VEY B\""), "id"), ["b"]);
}

#[test]
fn a_field_is_added_at_its_position_or_not_at_all() {
    let Bench { agent, .. } = &Bench::new();
    agent.answered("a", 2);
    assert_eq!(agent.ok("form add --app a --id first --pos 1")["position"], 1);
    let operation = agent.last_operation("a");
    agent.ok("form add --app a --id last --pos 4");
    agent.exec("form add --app a --id beyond --pos 6").refused(400, "--pos");
    agent.exec("form add --app a --id early --pos 2 --show-if \"q2 answered\"").refused(400, "q2");
    assert_eq!(agent.fields("a"), ["first", "q1", "q2", "last"]);
    agent.ok(&format!("history undo --app a --id {operation}"));
    assert_eq!(agent.fields("a"), ["q1", "q2", "last"]);
}

#[test]
fn a_comma_within_a_number_is_refused_and_a_ratio_that_becomes_a_score_is_pointed_out() {
    let Bench { agent, .. } = &Bench::new();
    agent.ok("app create --id a --name A");
    let add = |id: &str, flags: &str| agent.exec(&format!("form add --app a --id {id} {flags}"));
    for list in [
        "Under $1,000,$1,000 or more",
        "25,000,More",
        "1,500 kr,2,750 kr",
        "Under 2,500,More",
        "$24,999,More",
    ] {
        add("q", &format!("--type radio --options \"{list}\"")).refused(400, "label as --option");
        add("q", &format!("--type matrix --options a,b --rows \"{list}\"")).refused(400, "--row,");
    }
    assert!(agent.fields("a").is_empty());

    let lists = [
        "100,200,300",
        "2,5,100+",
        "1-99,100-199,200+",
        "001,002,003",
        "a:1,100 b:2,c:3",
        "a $1, 000,b",
    ];
    for (index, list) in lists.iter().enumerate() {
        let reply = add(&format!("q{index}"), &format!("--type radio --options \"{list}\""));
        let field = agent.ok(&format!("form find --app a --id q{index}"));
        assert_eq!(field["options"].as_array().unwrap().len(), 3, "{list}");
        assert!(!reply.message().contains("is read as"), "{list}");
    }

    let said = "\"16:9\" is read as the option \"16\" with the score 9";
    let fields = json!([{ "id": "q", "type": "radio", "options": "16:9,4:3" }]);
    let from = json!({ "name": "B", "fields": fields });
    for reply in [
        add("ratio", "--type radio --options 16:9,4:3"),
        agent.exec("form update --app a --id q0 --options 16:9,4:3"),
        agent.call("app create", json!({ "from": from })),
    ] {
        assert_has(&reply.message(), said);
    }
}
