//! A verb for each command, built from its declaration.

use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use formgate_guard::command::{Args, Command, CommandKind, DRAFT, Flag, Spec, Takes};
use formgate_guard_cli::verbs::{self, Given, group, nest};
use formgate_service::{commands, images, invitations, sharing};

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

fn verb(name: &'static str, spec: &'static Spec, keep: fn(&Flag) -> bool) -> clap::Command {
    // The CLI sends an image's file, in place of its `--path`.
    let is_image = spec.path == images::Add::PATH;
    let is_offered = |flag: &Flag| keep(flag) && !(is_image && flag.key == "path");
    let mut verb = verbs::with_flags(name, spec, is_offered);
    let file = || Arg::new("file").value_name("FILE").value_parser(clap::value_parser!(PathBuf));
    if spec.kind == CommandKind::Upload || is_image {
        // Otherwise a switch would take the file for its value.
        let switches = spec.flags.iter().filter(|flag| flag.takes == Takes::Switch);
        for flag in switches {
            verb = verb.mut_arg(&flag.key, |switch| switch.require_equals(true));
        }
        verb = verb.arg(file().required(true).help("The file, or - for standard input"));
    }
    if spec.path == invitations::Add::PATH {
        let of_the_file = |name| Arg::new(name).long(name).value_name("TEXT").requires("file");
        verb = verb
            .mut_arg("emails", |it| {
                it.required(false).required_unless_present("file").conflicts_with("file")
            })
            .arg(file().help("A CSV or XLSX file in place of --emails, or - for standard input"))
            .arg(
                of_the_file("encoding")
                    .help("The encoding of a file that is not UTF-8, such as windows-1252"),
            )
            .arg(of_the_file("sheet").help("The name of a workbook's sheet; the first by default"));
    }
    verb
}

impl Call {
    /// `None` if the verb is not one of the server's commands.
    pub fn from_matches(matches: &ArgMatches) -> Option<Self> {
        let (mut words, matches) = verbs::chosen(matches);
        let name = *words.last()?;
        if let ["share", "publish" | "unpublish"] = words[..] {
            words[1] = "set";
        }
        let spec = commands()
            .specs()
            .find(|spec| spec.verb.as_ref().is_some_and(|verb| *verb == words))?;

        let Given { mut args, dry_run, reason } = Given::to(spec, matches);
        for option in ["encoding", "sheet"] {
            let value = matches.try_get_one::<String>(option).ok().flatten();
            args.extend(value.map(|value| (option.to_owned(), value.clone().into())));
        }
        if name == "unpublish" {
            args.insert("formType".into(), "no".into());
        }
        let publishes = name == "publish" && !args.contains_key("formType");
        let file = matches.try_get_one("file").ok().flatten().cloned();
        Some(Self { spec, args, publishes, dry_run, reason, file })
    }
}
