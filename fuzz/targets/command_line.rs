//! Any text as a command line: through the tokeniser, the mask, the allowlist and the flags.

#![no_main]

use std::sync::LazyLock;

use formgate_gate::line::{LineError, MASK, Token, mask, quote, tokens};
use formgate_gate::{Allowed, Caller, Effect, Policy};
use formgate_guard::check_args;
use formgate_guard::command::{Args, Modifiers, canonical, is_secret, parse_flags};
use formgate_service::{DEFAULT_POLICY, commands, load_policy};
use libfuzzer_sys::fuzz_target;
use serde_json::Value;

static POLICY: LazyLock<Policy> = LazyLock::new(|| load_policy(DEFAULT_POLICY).unwrap());

/// Stands for a password.
const CANARY: &str = "sesame";

fuzz_target!(|line: &str| {
    quoting_reads_back(line);
    only_secrets_are_masked(line);
    only_an_exact_path_is_allowed(line);
    if !line.contains(CANARY) {
        a_password_is_never_shown(line);
    }
    if let Ok((allowed, flags)) = POLICY.check_line(Caller::Owner, line)
        && let Ok((args, _)) = parse(allowed, flags)
    {
        what_is_recorded_is_what_runs(allowed, &args);
    }
});

fn parse(allowed: Allowed<'_>, flags: &str) -> Result<(Args, Modifiers), String> {
    let spec = commands().find(allowed.command()).unwrap();
    let (given, modifiers) = parse_flags(spec, flags).map_err(|error| error.to_string())?;
    let args = check_args(commands(), allowed, given).map_err(|error| error.to_string())?;
    Ok((args, modifiers))
}

fn split(line: &str) -> Result<Vec<Token<'_>>, LineError> {
    tokens(line).collect()
}

fn quoting_reads_back(text: &str) {
    let line = format!("{0} --name={0}", quote(text));
    let flag = Token::Flag { name: "name", value: Some(text.into()) };
    assert_eq!(split(&line), Ok(vec![Token::Value(text.into()), flag]));
}

fn only_secrets_are_masked(line: &str) {
    let Ok(given) = split(line) else { return };
    let (mut expected, mut is_hiding) = (Vec::new(), false);
    for token in given {
        match token {
            Token::Flag { name, value } if is_secret(name) => {
                expected.push(Token::Flag { name, value: None });
                expected.extend(value.map(|_| Token::Value(MASK.into())));
                is_hiding = true;
            }
            Token::Flag { .. } => {
                expected.push(token);
                is_hiding = false;
            }
            Token::Value(_) if !is_hiding => expected.push(token),
            Token::Value(_) => {
                expected.pop_if(|last| matches!(last, Token::Value(_)));
                expected.push(Token::Value(MASK.into()));
            }
        }
    }
    assert_eq!(split(&mask(line, is_secret)), Ok(expected));
}

/// Works the verdict out a second way: from the line's words, and the list of commands.
fn only_an_exact_path_is_allowed(line: &str) {
    let words = Vec::from_iter(line.split_whitespace());
    let starts_line =
        |path: &str| path.split(' ').enumerate().all(|(at, word)| words.get(at) == Some(&word));
    let named =
        commands().specs().filter(|it| starts_line(&it.path)).max_by_key(|it| it.path.len());
    let granted = named.filter(|it| POLICY.role("agent").unwrap().grant(&it.path).is_some());

    for (caller, expected) in [(Caller::Owner, named), (Caller::Role("agent"), granted)] {
        let verdict = POLICY.check_line(caller, line).ok();
        assert_eq!(verdict.map(|(allowed, _)| allowed.command()), expected.map(|it| &*it.path));
        if let Some((allowed, flags)) = verdict {
            let read = allowed.command().split(' ').chain(flags.split_whitespace());
            assert_eq!(Vec::from_iter(read), words);
        }
    }
    assert!(granted.is_none_or(|it| !matches!(it.effect, Effect::Bulk | Effect::Owner)));
}

fn a_password_is_never_shown(line: &str) {
    let is_masked = |line: &str| !mask(line, is_secret).contains(CANARY);
    for ending in [format!(" --password {CANARY}"), format!(" --password=\"open {CANARY}\"")] {
        let line = format!("{line}{ending}");
        assert!(is_masked(&line), "{line:?}");
        let Ok((allowed, flags)) = POLICY.check_line(Caller::Owner, &line) else { continue };
        let shown = match parse(allowed, flags) {
            Ok((args, modifiers)) => format!("{args:?} {modifiers:?}"),
            Err(error) => error,
        };
        assert!(!shown.contains(CANARY), "{line:?}: {shown}");
    }

    // A slip later in the line must not bring to light what was masked without it.
    let line = format!("{line} {CANARY}");
    if split(&line).is_ok() && is_masked(&line) {
        assert!(is_masked(&format!("{line} \"")), "{line:?}");
    }
}

fn what_is_recorded_is_what_runs(allowed: Allowed<'_>, args: &Args) {
    assert_eq!(check_args(commands(), allowed, args.clone()).as_ref(), Ok(args));
    // The record shows a repeated flag as one JSON list, which is not how it is typed.
    if !args.values().any(Value::is_array) {
        let recorded = canonical(allowed.command(), args);
        let (again, flags) = POLICY.check_line(Caller::Owner, &recorded).unwrap();
        assert_eq!((again.command(), &parse(again, flags).unwrap().0), (allowed.command(), args));
    }
}
