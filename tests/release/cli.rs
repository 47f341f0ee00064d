//! The command line: its verbs, flags and variables as `--help` gives them, and its exit codes.

use super::recording::assert_kept;
use super::surface::Surface;
use crate::support::{Bench, between, formgate};

#[test]
fn every_released_verb_takes_the_flags_and_variables_that_it_took() {
    let mut surface = Surface::default();
    add_verb(&mut surface, &[]);
    assert_kept("cli.txt", &surface);
}

#[test]
fn each_outcome_exits_with_its_released_code() {
    let bench = Bench::new();
    bench.agent.answered("a", 1);
    for (outcome, line, code) in [
        ("done", "app list", 0),
        ("not found", "app use --app missing", 1),
        ("refused as invalid", "field add --app a --id q2 --type unheard-of", 1),
        ("an unknown verb", "unheard-of", 2),
        ("a missing flag", "field add", 2),
        ("not allowed", "assess form clear --app a", 3),
        ("held for approval", "app remove --app a", 4),
    ] {
        for line in [line.to_owned(), format!("{line} --json")] {
            let run = bench.cli_line(&line);
            assert_eq!(run.code, code, "{outcome}: {line}: {run:?}");
        }
    }
}

/// Describes the verb with these words, and every verb under it.
fn add_verb(surface: &mut Surface, words: &[&str]) {
    let help = formgate(&[words, &["--help"]].concat(), &[], "").exits(0).out;
    let section = [&["formgate"], words].concat().join(" ");

    let usage = help.lines().find(|line| line.starts_with("Usage:")).expect(&help);
    surface.add(&section, "usage", "exists");
    for flag in usage.split(' ').filter(|word| word.starts_with("--")) {
        surface.add(&section, "usage", format!("requires {flag}"));
    }

    let mut position = 0;
    for Entry { heading, name, about } in entries(&help) {
        if heading == "Commands:" {
            if name != "help" {
                add_verb(surface, &[words, &[name]].concat());
            }
        } else if heading == "Arguments:" {
            position += 1;
            let item = format!("argument {position}");
            if name.starts_with('<') {
                surface.add(&section, "usage", format!("requires {item}"));
            }
            surface.add(&section, &item, "takes a value");
            add_notes(surface, &section, &item, &about);
        } else {
            add_flag(surface, &section, name, &about);
        }
    }
}

/// `spelling` is like `-h, --help`, `--app <TEXT>`, `--unique [<BOOL>]` or `--format <csv|xlsx>`.
fn add_flag(surface: &mut Surface, section: &str, spelling: &str, about: &str) {
    let parts: Vec<_> = spelling.split([' ', ',', '[']).collect();
    let flag = parts.iter().find(|part| part.starts_with("--")).expect(spelling);
    if parts[0] != *flag {
        surface.add(section, flag, format!("also {}", parts[0]));
    }
    let value = between(spelling, "<", ">").next();
    if value.is_none() || spelling.contains('[') {
        surface.add(section, flag, "stands alone");
    }
    if let Some(value) = value {
        surface.add(section, flag, "takes a value");
        if value.contains('|') {
            for choice in value.split('|') {
                surface.add(section, flag, format!("takes {choice:?}"));
            }
        }
    }
    add_notes(surface, section, flag, about);
}

/// Adds what the help says in square brackets: a variable, a default, and possible values.
fn add_notes(surface: &mut Surface, section: &str, item: &str, about: &str) {
    if let Some(variable) = between(about, "[env: ", "]").next() {
        surface.add(section, item, format!("reads {}", variable.trim_end_matches('=')));
    }
    if let Some(default) = between(about, "[default: ", "]").next() {
        surface.add(section, item, format!("defaults to {default}"));
    }
    if let Some(choices) = between(about, "[possible values: ", "]").next() {
        for choice in choices.split(", ") {
            surface.add(section, item, format!("takes {choice:?}"));
        }
    }
}

/// One verb, argument or flag in a help page.
struct Entry<'a> {
    heading: &'a str,
    name: &'a str,
    /// Its description, with the wrapped lines joined.
    about: String,
}

fn entries(help: &str) -> Vec<Entry<'_>> {
    /// An entry starts at one of these columns, and its description wraps further in.
    const ENTRY_INDENTS: [usize; 2] = [2, 6];
    let mut entries: Vec<Entry<'_>> = Vec::new();
    let mut heading = "";
    for line in help.lines().filter(|line| !line.trim().is_empty()) {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        if indent == 0 {
            heading = text;
        } else if ENTRY_INDENTS.contains(&indent) {
            let (name, about) = text.split_once("  ").unwrap_or((text, ""));
            entries.push(Entry { heading, name, about: about.trim().to_owned() });
        } else if let Some(entry) = entries.last_mut() {
            entry.about.extend([" ", text]);
        }
    }
    entries
}
