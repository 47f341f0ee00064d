use formgate_base::Result;
use formgate_gate::{Caller, Effect, Policy};
use formgate_guard::check_args;
use formgate_guard::command::{CommandKind, Modifiers, parse_flags};
use serde_json::{Value, json};

use super::{DEFAULT_POLICY, commands, load_policy};

#[test]
fn a_command_that_calls_itself_a_read_is_a_query() {
    for spec in commands().specs().filter(|spec| spec.effect == Effect::Read) {
        assert_eq!(spec.kind, CommandKind::Query, "{}", spec.path);
    }
}

#[test]
fn every_edit_but_two_must_be_given_its_app() {
    let edits = commands().specs().filter(|spec| spec.kind == CommandKind::Edit);
    let others = edits.filter(|spec| !spec.flag_or_key("app").is_some_and(|flag| flag.required));
    assert!(others.map(|spec| &spec.path).eq(["assess app clear", "assess app create"]));
}

fn granted(policy: &Policy, role: &str) -> Vec<&'static str> {
    let role = policy.role(role).unwrap();
    commands()
        .specs()
        .map(|spec| spec.path.as_str())
        .filter(|path| role.grant(path).is_some())
        .collect()
}

#[test]
fn reader_is_the_agents_reads_and_analyst_adds_the_responses() {
    let policy = load_policy(DEFAULT_POLICY).unwrap();
    let agent = granted(&policy, "agent");
    let reads = agent.iter().filter(|path| commands().find(path).unwrap().effect == Effect::Read);
    assert!(granted(&policy, "reader").iter().eq(reads));

    let responses = ["export", "list", "note", "tag"].map(|verb| format!("assess response {verb}"));
    let mut analyst = [agent, responses.iter().map(String::as_str).collect()].concat();
    analyst.sort_unstable();
    assert_eq!(granted(&policy, "analyst"), analyst);
}

#[test]
fn the_limits_in_the_comment_are_the_defaults() {
    let uncommented =
        DEFAULT_POLICY.replace("# limits = [\n", "limits = [\n").replace("#   {", "{");
    let spelled = load_policy(&uncommented.replace("# ]", "]")).unwrap();
    let default = load_policy(DEFAULT_POLICY).unwrap();
    assert_ne!(spelled.hash(), default.hash());
    assert_eq!(spelled.role("agent").unwrap().limits(), default.role("agent").unwrap().limits());
}

fn parse(line: &str) -> Result<(Value, Modifiers)> {
    let policy = load_policy("").unwrap();
    let (allowed, flags) = policy.check_line(Caller::Owner, line).unwrap();
    let (args, modifiers) = parse_flags(commands().find(allowed.command()).unwrap(), flags)?;
    Ok((check_args(commands(), allowed, args)?.into(), modifiers))
}

#[test]
fn every_example_is_a_valid_call_and_every_flag_has_help() {
    for spec in commands().specs() {
        let line = format!("{} {}", spec.path, spec.example);
        assert_eq!(parse(&line).err(), None, "{line}");
        assert!(!spec.about.is_empty(), "{}", spec.path);
        assert!(spec.flags.iter().all(|flag| !flag.about.is_empty()), "{}", spec.path);
    }
}

#[test]
fn a_switch_comes_in_three_spellings() {
    for (flag, on) in [("", true), ("=true", true), (" true", true), (" false", false)] {
        let (args, _) = parse(&format!("assess form add --required{flag} --id q --app a")).unwrap();
        assert_eq!(args, json!({ "required": on, "id": "q", "app": "a" }));
    }
}

#[test]
fn a_mistake_is_refused_by_name() {
    for (flags, named) in [
        ("--app a --id q --titel x", "Unknown flag \"--titel\""),
        ("--app a --id q --title a --title b", "--title is given twice"),
        ("--app a --id q --title", "--title needs a value"),
        ("--app a --id q --title two words", "\"words\" after --title"),
        ("--app a --id q --title \"open", "never closed"),
        ("--app a --id q --required yes", "--required takes true or false"),
        ("--app a --id q --type Radio", "--type takes one of input, textarea"),
        ("--app a --id q --md", "Unknown flag \"--md\""),
        ("--app a --id _q", "--id: \"_q\" is not a field id"),
        ("--app \"\" --id q", "--app: \"\" is not an app id"),
        ("--app a", "--id is required"),
    ] {
        let error = parse(&format!("assess form add {flags}")).unwrap_err().to_string();
        assert!(error.contains(named), "{flags}: {error}");
    }
}

#[test]
fn a_password_is_in_neither_the_stored_arguments_nor_an_error() {
    let (args, _) = parse("assess share set --app a --password sesame").unwrap();
    assert_eq!(args["password"], "********");
    let error = parse("assess share set --app a --password open sesame").unwrap_err();
    assert!(!error.to_string().contains("sesame"), "{error}");
}
