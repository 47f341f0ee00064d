//! The manual, checked against the product.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use formgate_gate::Policy;
use formgate_guard::command::{Spec, Takes};
use formgate_service::commands;
use serde_json::Value;

use crate::support::{Bench, PASSWORD, between, fits, formgate, has_shape};

const INTRODUCTION: &str = "\
# Commands

<!-- Generated from the commands' declarations. To update: UPDATE_DOCS=1 cargo test docs -->

Each command has one path, such as `assess form add`. The CLI and MCP say `field` for `form`. In a
typed call, a flag's name is in camelCase: `--form-type` is `formType`. Every write also takes
`--dry-run` and `--reason`. Any command takes [`--brief`](agents.md#brief-mode), and `--owner EMAIL`, which runs it as that owner.
[FormLM](formlm.md#command-strings) has the syntax of a command string.
";

fn path(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn section(spec: &Spec, policy: &Policy) -> String {
    let roles = policy.roles().filter(|(_, role)| role.grant(&spec.path).is_some());
    let who: Vec<_> = roles.map(|(name, _)| name).chain(["owner"]).collect();
    let tool = spec.tool().map(|tool| format!(" MCP tool: `{tool}`.")).unwrap_or_default();

    let mut text = format!(
        "\n## {}\n\n{}\n\nEffect: {}. Open to: {}.{tool}\n\n    {}\n",
        spec.path,
        spec.about,
        serde_json::json!(spec.effect).as_str().unwrap(),
        who.join(", "),
        spec.shell_example(),
    );
    if !spec.flags.is_empty() {
        text.push_str("\n| flag | takes | meaning |\n|---|---|---|\n");
    }
    for flag in &spec.flags {
        let takes = match &flag.takes {
            Takes::Switch => "true or false".into(),
            Takes::Integer { .. } => "a whole number".into(),
            Takes::OneOf(values) => values.join(", "),
            Takes::Text | Takes::Structure => "text".into(),
            Takes::Texts => "text, repeated".into(),
        };
        let required = if flag.required { " (required)" } else { "" };
        writeln!(text, "| `--{}`{required} | {takes} | {} |", flag.name, flag.about).unwrap();
    }
    text
}

#[test]
fn the_command_reference_is_current() {
    let policy = formgate_service::load_policy(formgate_service::DEFAULT_POLICY).unwrap();
    let reference = commands()
        .specs()
        .fold(INTRODUCTION.to_owned(), |text, spec| text + &section(spec, &policy));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path("docs/commands.md"), &reference).unwrap();
    }
    let written = fs::read_to_string(path("docs/commands.md")).unwrap();
    assert!(written == reference, "docs/commands.md is out of date: UPDATE_DOCS=1 cargo test docs");
}

#[test]
fn each_example_policy_loads_and_the_listed_limits_are_the_defaults() {
    let page = fs::read_to_string(path("docs/policy.md")).unwrap();
    let examples = between(&page, "```toml\n", "```");
    let policies: Vec<_> =
        examples.map(|example| formgate_service::load_policy(example).unwrap()).collect();
    assert!(policies.len() >= 3);
    let default = formgate_service::load_policy(formgate_service::DEFAULT_POLICY).unwrap();
    let listed = policies.iter().find_map(|policy| policy.role("defaults")).unwrap();
    assert_eq!(listed.limits(), default.role("agent").unwrap().limits());
}

#[test]
fn the_manual_lists_exactly_the_harmless_changes() {
    let page = fs::read_to_string(path("docs/protection.md")).unwrap();
    let (_, rest) = page.split_once("<!-- harmless -->\n").unwrap();
    let list = rest.split("\n\n").next().unwrap().replace("\n  ", " ");
    let expected = formgate_service::HARMLESS.map(|it| format!("- {}", it.words));
    assert_eq!(Vec::from_iter(list.lines()), expected);
}

/// Runs before the examples. Each request leaves its HTTP status on standard error.
const PRELUDE: &str = r#"set -euo pipefail
curl() { command curl --disable --silent --show-error --write-out '%{stderr}%{http_code}\n' "$@"; }
"#;

/// The fenced blocks of a page, each as its language and its text.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap()).collect()
}

/// Runs a page's `sh` blocks in order, in one shell and an empty folder. A `json` or `text` block
/// that comes next is what one must print. Each request must get HTTP 200, or the `code` shown.
fn run_examples(name: &str) {
    let (page, bench) = (fs::read_to_string(path(name)).unwrap(), Bench::new());
    let blocks = blocks(&page);
    let examples = || blocks.iter().enumerate().filter(|(_, (language, _))| *language == "sh");
    assert_ne!(examples().count(), 0);
    let script = examples().fold(PRELUDE.to_owned(), |script, (at, (_, text))| {
        format!("{script}{{\n{text}\n}} > .out{at} 2> .err{at}\ntouch .done{at}\n")
    });
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-c", &script]).current_dir(&folder).env_clear().envs(bench.agent.variables());
    shell.env("PATH", std::env::var_os("PATH").unwrap()).env("PASSWORD", PASSWORD);
    let ended = shell.output().unwrap();

    for (at, (_, example)) in examples() {
        let read = |file| fs::read_to_string(folder.path().join(format!(".{file}{at}")));
        let (out, err) = (read("out").unwrap_or_default(), read("err").unwrap_or_default());
        let report = format!("{name}:\n{example}\nprinted:\n{out}\n{err}\n{ended:?}");
        assert!(read("done").is_ok(), "{report}");
        let mut code = String::new();
        match blocks.get(at + 1) {
            Some(("json", shown)) => {
                let shown: Value = serde_json::from_str(shown).expect(shown);
                assert!(has_shape(&serde_json::from_str(&out).expect(&report), &shown), "{report}");
                code = shown["code"].to_string();
            }
            Some(("text", shown)) => {
                let lines = Vec::from_iter(out.trim_start_matches('\u{feff}').lines());
                assert!(fits(&lines.join("\n"), shown), "{report}");
            }
            _ => {}
        }
        assert!(err.lines().all(|status| status == "200" || status == code), "{report}");
    }
}

#[test]
fn each_curl_example_does_what_the_page_shows() {
    run_examples("docs/api.md");
}

/// The README and each page of the manual, after its path.
fn pages() -> Vec<(PathBuf, String)> {
    let manual = fs::read_dir(path("docs")).unwrap().map(|entry| entry.unwrap().path());
    let files = manual.filter(|file| file.extension() == Some("md".as_ref()));
    let files = files.chain([path("README.md").into()]);
    files.map(|file| (file.clone(), fs::read_to_string(file).unwrap())).collect()
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    for (file, page) in pages() {
        let prose = String::from_iter(page.split('`').step_by(2));
        let links = between(&prose, "](", ")");
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() { file.clone() } else { file.with_file_name(name) };
            let text = fs::read(target).unwrap_or_else(|_| panic!("{file:?}: {link}"));
            let text = String::from_utf8_lossy(&text).to_lowercase().replace(['\'', ',', '`'], "");
            let heading = format!("# {}\n", anchor.replace('-', " "));
            assert!(
                anchor.is_empty() || text.replace('-', " ").contains(&heading),
                "{file:?}: {link}"
            );
        }
    }
}

#[test]
fn each_example_of_the_cli_has_its_verbs_and_flags_and_help_that_fits_a_screen() {
    for (_, page) in pages() {
        for line in
            page.lines().filter_map(|it| it.trim_start_matches("$ ").strip_prefix("formgate "))
        {
            let words = shlex::split(line).unwrap();
            let words = words.iter().map(String::as_str).take_while(|it| !["<", ">"].contains(it));
            if !line.starts_with("assess") {
                let help = formgate(&Vec::from_iter(words.chain(["-h"])), &[], "").exits(0).out;
                assert!(help.lines().count() < 120, "{help}");
            }
        }
    }
}
