//! What a person at a terminal gets: colour, safe text, and completions.

use std::process::Command;

use serde_json::json;

use crate::support::{Api, Bench, Run, assert_has, formgate};

const ESCAPE: char = '\u{1b}';

/// Everything that reaches the screen. `script` gives its command a terminal.
fn on_screen(api: &Api, variables: &[(&str, &str)], line: &str) -> String {
    let mut script = Command::new("script");
    script.args(["-qc", &format!("'{}' {line}", env!("CARGO_BIN_EXE_formgate")), "/dev/null"]);
    script.env_clear().env("TERM", "xterm").envs(api.variables()).envs(variables.iter().copied());
    String::from_utf8(script.output().unwrap().stdout).unwrap()
}

#[test]
fn errors_holds_and_headings_have_colour_only_on_a_terminal_that_wants_it() {
    let bench = Bench::new();
    bench.agent.answered("a", 1);
    for (line, styled) in [
        ("audit list", "\x1b[1m\x1b[31merror 403:\x1b[0m Command not allowed"),
        ("field nope", "\x1b[1m\x1b[31merror:\x1b[0m unknown command"),
        ("app remove --app a", "\x1b[33mHeld for"),
        ("app list", "\x1b[1mID "),
        ("response summary --app a", "\x1b[1mq1"),
        ("app --help", "\x1b[1m"),
    ] {
        assert_has(&on_screen(&bench.agent, &[], line), styled);
        let piped = bench.cli_line(line);
        for plain in [on_screen(&bench.agent, &[("NO_COLOR", "1")], line), piped.out + &piped.err] {
            assert!(!plain.is_empty() && !plain.contains(ESCAPE), "{line}: {plain:?}");
        }
    }
    assert!(!on_screen(&bench.agent, &[], "app list --json").contains(ESCAPE));
}

#[test]
fn other_peoples_text_never_steers_the_terminal() {
    let bench = Bench::new();
    let (analyst, text) = (bench.token("--name a --role analyst"), "mark\x1b[2J\u{9b}2J\x07");
    let form = analyst.publish("a", ["--id q"]);
    analyst.call("form update", json!({ "app": "a", "id": "q", "title": text })).data();
    form.answer(json!({ "q": "mark\u{202e}\x1b[2J" }));
    for line in [
        "field query",
        "field query --json",
        "assess form query --md",
        "response summary",
        "response list",
        "response export",
    ] {
        let screen = on_screen(&analyst, &[], &format!("{line} --app a"));
        let ours = screen.replace("\x1b[1m", "").replace("\x1b[0m", "");
        assert_has(&ours, "mark");
        assert!(!ours.contains([ESCAPE, '\u{9b}', '\x07', '\u{202e}']), "{line}: {screen:?}");
    }
    let export = formgate(&["response", "export", "--app", "a"], &analyst.variables(), "");
    assert_has(&export.out, "mark\u{202e}");
}

#[test]
fn bash_completes_verbs_flags_and_values() {
    let script = formgate(&["completions", "bash"], &[], "").exits(0).out;
    for (typed, completed) in [
        ("doc", "doctor"),
        ("field set-", "set-property"),
        ("field set-property --prop", "--property"),
        ("scale keys add --pol", "--polarities"),
        ("field add --type rad", "radio"),
    ] {
        let press_tab = format!(
            r#"COMP_WORDS=(formgate {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _formgate formgate "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[*]}}""#
        );
        let shown = Run::of(&mut Command::new("bash"), &format!("{script}\n{press_tab}\n")).out;
        assert_eq!(shown.trim(), completed, "{typed}");
    }
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert_has(&formgate(&["completions", shell], &[], "").exits(0).out, "set-property");
    }
}
