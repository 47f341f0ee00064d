//! A verb for each command, built from its declaration.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches};
use formgate_guard::command::{Args, Command, CommandKind, DRAFT, Flag, Spec, Takes};
use formgate_service::{commands, images, invitations, sharing};
use serde_json::Value;

const MODULES: [(&str, &str); 15] = [
    ("app", "Create, list, protect and trash apps. An app is one form with its responses"),
    ("field", "Add, edit, move and remove a form's questions"),
    ("share", "Publish a form, and say who may answer it"),
    ("invite", "List the people who may answer, and mail each a link of their own"),
    ("mail", "Notices of responses, receipts, and what became of each message"),
    ("scale", "Score responses, and flag those that need attention"),
    ("ending", "What follows the last page: a message or a redirect, chosen by the answers"),
    ("image", "Upload and list images, for a logo or a text"),
    ("response", "Summarise, list, import and export what people answered"),
    ("history", "See who changed what, and undo it"),
    ("approval", "See and decide the requests and drafts that wait for an owner"),
    ("audit", "Read and verify the record of what was done and tried"),
    ("token", "Make, list, pause and revoke agents' tokens"),
    ("webhook", "Tell other programs of responses, agents' edits, approvals and blocked commands"),
    ("store", "Rewrite the database's files after an erasure"),
];

const SCALE_PARTS: [(&str, &str); 3] = [
    ("keys", "The fields that a scale scores"),
    ("data", "A scale's bands"),
    ("rule", "Rules that flag a response for its answers or scores"),
];

/// A verb with its flags read. The server checks their values.
pub struct Call {
    pub spec: &'static Spec,
    pub args: Args,
    /// It is `share publish`, and leaves open who may answer.
    pub publishes: bool,
    pub dry_run: bool,
    pub reason: Option<String>,
    /// What an import, a list of people or a new image is read from.
    pub file: Option<PathBuf>,
}

pub fn add_verbs(mut root: clap::Command) -> clap::Command {
    let group = |(name, about)| {
        clap::Command::new(name).about(about).subcommand_required(true).arg_required_else_help(true)
    };
    root = root
        .subcommands(MODULES.map(group))
        .mut_subcommand("scale", |it| it.subcommands(SCALE_PARTS.map(group)));
    for spec in commands().specs() {
        let words = spec.verb.as_deref().unwrap_or_default();
        let Some((name, groups)) = words.split_last() else { continue };
        let file = if spec.path == images::Add::PATH { " logo.png" } else { "" };
        root = nest(
            root,
            groups,
            verb(name, spec, |_| true)
                .about(spec.summary())
                .long_about(&spec.about)
                .after_help(format!("Example: {}{file}", spec.shell_example())),
        );
    }
    let shorthands = commands().find(sharing::Set::PATH).into_iter().flat_map(|set| {
        [
            verb("publish", set, |_| true)
                .about("Open a form to anyone with its link, and its password if it has one")
                .after_help("Example: formgate share publish --app abc123 --form-day 14"),
            verb("unpublish", set, |flag| flag.required || flag.key == DRAFT)
                .about("Close a form. Its link will say so")
                .after_help("Example: formgate share unpublish --app abc123"),
        ]
    });
    root.mut_subcommand("share", |share| share.subcommands(shorthands))
}

fn nest(parent: clap::Command, groups: &[String], verb: clap::Command) -> clap::Command {
    match groups {
        [] => parent.subcommand(verb),
        [first, rest @ ..] => parent.mut_subcommand(first, |group| nest(group, rest, verb)),
    }
}

fn verb(name: &'static str, spec: &'static Spec, keep: fn(&Flag) -> bool) -> clap::Command {
    let is_offered =
        |flag: &&Flag| keep(flag) && (spec.path != images::Add::PATH || flag.key != "path");
    let mut verb =
        clap::Command::new(name).args(spec.flags.iter().filter(is_offered).map(argument));
    if !spec.writes() {
        return verb;
    }
    if spec.kind == CommandKind::Upload || spec.path == images::Add::PATH {
        // Otherwise a switch would take the file for its value.
        let switches = spec.flags.iter().filter(|flag| flag.takes == Takes::Switch);
        for flag in switches {
            verb = verb.mut_arg(&flag.key, |switch| switch.require_equals(true));
        }
        let file = Arg::new("file").value_name("FILE").value_parser(clap::value_parser!(PathBuf));
        verb = verb.arg(file.required(true).help("The file, or - for standard input"));
    }
    if spec.path == invitations::Add::PATH {
        let file = Arg::new("file").value_name("FILE").value_parser(clap::value_parser!(PathBuf));
        let of_the_file = |name| Arg::new(name).long(name).value_name("TEXT").requires("file");
        verb = verb
            .mut_arg("emails", |it| {
                it.required(false).required_unless_present("file").conflicts_with("file")
            })
            .arg(file.help("A CSV or XLSX file in place of --emails, or - for standard input"))
            .arg(
                of_the_file("encoding")
                    .help("The encoding of a file that is not UTF-8, such as windows-1252"),
            )
            .arg(of_the_file("sheet").help("The name of a workbook's sheet; the first by default"));
    }
    let dry_run = Arg::new("dry-run").long("dry-run");
    let reason = Arg::new("reason").long("reason");
    verb.arg(dry_run.action(ArgAction::SetTrue).help("Show what would change, and change nothing"))
        .arg(reason.value_name("TEXT").help("Why, for the record and the owner"))
}

fn argument(flag: &'static Flag) -> Arg {
    let argument = Arg::new(flag.key.as_str())
        .long(flag.name.as_str())
        .help(&flag.about)
        .required(flag.required);
    // Whatever follows a flag that takes a value is that value, even if it looks like a flag.
    let valued = |name: String| argument.clone().value_name(name).allow_hyphen_values(true);
    match &flag.takes {
        Takes::Switch => {
            argument.clone().value_name("BOOL").num_args(0..=1).default_missing_value("true")
        }
        Takes::Integer { .. } => valued("N".into()),
        Takes::OneOf(values) => {
            valued(values.join("|")).value_parser(Suggested(values)).hide_possible_values(true)
        }
        Takes::Text | Takes::Structure => valued("TEXT".into()),
        Takes::Texts => valued("TEXT".into()).action(ArgAction::Append),
    }
}

/// Values for a shell to complete. Any other is let through, for the server to refuse and record.
#[derive(Clone)]
struct Suggested(&'static [String]);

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

impl Call {
    /// `None` if the verb is not one of the server's commands.
    pub fn from_matches(mut matches: &ArgMatches) -> Option<Self> {
        let mut words = Vec::new();
        while let Some((word, within)) = matches.subcommand() {
            words.push(word);
            matches = within;
        }
        let name = *words.last()?;
        if let ["share", "publish" | "unpublish"] = words[..] {
            words[1] = "set";
        }
        let spec = commands()
            .specs()
            .find(|spec| spec.verb.as_ref().is_some_and(|verb| *verb == words))?;

        let given = |flag: &Flag| {
            let mut values =
                matches.try_get_many::<String>(&flag.key).ok()??.cloned().map(Value::from);
            let value =
                if flag.takes == Takes::Texts { values.collect() } else { values.next()? };
            Some((flag.key.clone(), value))
        };
        let mut args: Args = spec.flags.iter().filter_map(given).collect();
        for option in ["encoding", "sheet"] {
            let value = matches.try_get_one::<String>(option).ok().flatten();
            args.extend(value.map(|value| (option.to_owned(), value.clone().into())));
        }
        if name == "unpublish" {
            args.insert("formType".into(), "no".into());
        }
        let publishes = name == "publish" && !args.contains_key("formType");
        let reason = matches.try_get_one("reason").ok().flatten().cloned();
        Some(Self {
            spec,
            args,
            publishes,
            reason,
            file: matches.try_get_one("file").ok().flatten().cloned(),
            dry_run: spec.writes() && matches.get_flag("dry-run"),
        })
    }
}
