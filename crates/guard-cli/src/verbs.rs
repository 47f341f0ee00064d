//! Building a verb from a command's declaration, and reading what it was given.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches};
use formgate_guard::command::{Args, Flag, Spec, Takes};
use serde_json::Value;

/// What was typed after a verb. The server checks the values.
pub struct Given {
    pub args: Args,
    pub dry_run: bool,
    pub reason: Option<String>,
}

impl Given {
    pub fn to(spec: &Spec, matches: &ArgMatches) -> Self {
        let given = |flag: &Flag| {
            let mut values =
                matches.try_get_many::<String>(&flag.key).ok()??.cloned().map(Value::from);
            let value =
                if flag.takes == Takes::Texts { values.collect() } else { values.next()? };
            Some((flag.key.clone(), value))
        };
        Self {
            args: spec.flags.iter().filter_map(given).collect(),
            dry_run: spec.writes() && matches.get_flag("dry-run"),
            reason: matches.try_get_one("reason").ok().flatten().cloned(),
        }
    }
}

/// The words of the verb that was typed, and what followed them.
pub fn chosen(mut matches: &ArgMatches) -> (Vec<&str>, &ArgMatches) {
    let mut words = Vec::new();
    while let Some((word, within)) = matches.subcommand() {
        words.push(word);
        matches = within;
    }
    (words, matches)
}

/// A word that only has verbs under it.
pub fn group((name, about): (&'static str, &'static str)) -> clap::Command {
    clap::Command::new(name).about(about).subcommand_required(true).arg_required_else_help(true)
}

/// Adds `verb` under these groups, which must be there already.
pub fn nest(parent: clap::Command, groups: &[String], verb: clap::Command) -> clap::Command {
    match groups {
        [] => parent.subcommand(verb),
        [first, rest @ ..] => parent.mut_subcommand(first, |group| nest(group, rest, verb)),
    }
}

/// A verb with those of a command's flags that `is_offered` keeps.
pub fn with_flags(name: &str, spec: &Spec, is_offered: impl Fn(&Flag) -> bool) -> clap::Command {
    let flags = spec.flags.iter().filter(|flag| is_offered(flag));
    let verb = clap::Command::new(name.to_owned()).args(flags.map(argument));
    if !spec.writes() {
        return verb;
    }
    let dry_run = Arg::new("dry-run").long("dry-run");
    let reason = Arg::new("reason").long("reason");
    verb.arg(dry_run.action(ArgAction::SetTrue).help("Show what would change, and change nothing"))
        .arg(reason.value_name("TEXT").help("Why, for the record and the owner"))
}

/// Clap wraps `after_help`, which would make two commands of an example that is pasted. It leaves
/// a template as it is, so each example moves there.
pub fn keep_examples_whole(verb: clap::Command) -> clap::Command {
    const HELP: &str = "{about-with-newline}\n{usage-heading} {usage}\n\n{all-args}{after-help}";
    let verb = verb.mut_subcommands(keep_examples_whole);
    let after = verb.get_after_help().map(ToString::to_string).unwrap_or_default();
    let Some((notes, example)) = after.split_once("Example: ") else { return verb };
    let gap = if notes.is_empty() { "" } else { "\n\n" };
    verb.after_help(notes.trim_end().to_owned())
        .help_template(format!("{HELP}{gap}Example: {example}"))
}

fn argument(flag: &Flag) -> Arg {
    const MAX_VALUE_NAME: usize = 24;
    let argument = Arg::new(&flag.key).long(&flag.name).help(&flag.about).required(flag.required);
    // Whatever follows a flag that takes a value is that value, even if it looks like a flag.
    let valued = |name: String| argument.clone().value_name(name).allow_hyphen_values(true);
    match &flag.takes {
        Takes::Switch => {
            argument.clone().value_name("BOOL").num_args(0..=1).default_missing_value("true")
        }
        Takes::Integer { .. } => valued("N".into()),
        // A long list would push every flag's help into a narrow column.
        Takes::OneOf(values) if values.join("|").len() > MAX_VALUE_NAME => {
            valued("NAME".into()).value_parser(Suggested(values.clone()))
        }
        Takes::OneOf(values) => valued(values.join("|"))
            .value_parser(Suggested(values.clone()))
            .hide_possible_values(true),
        Takes::Text | Takes::Structure => valued("TEXT".into()),
        Takes::Texts => valued("TEXT".into()).action(ArgAction::Append),
    }
}

/// Values for a shell to complete. Any other is let through, for the server to refuse and record.
#[derive(Clone)]
struct Suggested(Vec<String>);

impl TypedValueParser for Suggested {
    type Value = String;

    fn parse_ref(
        &self,
        verb: &clap::Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(verb, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
