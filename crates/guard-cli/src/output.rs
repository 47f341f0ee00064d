//! What a binary prints, and how it exits.
//!
//! Text is escaped first and styled after, so the only escape codes on a terminal are ours. Styled
//! text goes through `anstream`, which drops them for a pipe or `NO_COLOR`.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use clap::error::{ContextKind, ErrorKind};
use formgate_base::escape::{is_unprintable, json_escaping, printable};
use formgate_guard::command::layout::Block;
use formgate_guard::command::render;
use formgate_guard::review::PolicyCheck;
use formgate_guard_web::http::Envelope;
use serde_json::{Value, json};

const USAGE: u8 = 2;

#[derive(Clone, Copy)]
pub struct Printer {
    pub json: bool,
    /// What someone at a terminal can do about a refusal.
    pub hint: fn(&Envelope) -> Option<String>,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Heading,
    Caution,
    Error,
}

impl Tone {
    fn paint(self, text: &str) -> String {
        let style = match self {
            Self::Plain => Style::new(),
            Self::Heading => Style::new().bold(),
            Self::Caution => AnsiColor::Yellow.on_default(),
            Self::Error => AnsiColor::Red.on_default().bold(),
        };
        format!("{style}{text}{style:#}")
    }
}

impl Printer {
    /// Prints a reply whose message says it all.
    pub fn say(self, reply: &Envelope) -> ExitCode {
        self.reply(reply, |_| vec![Block::Text(reply.message.clone())])
    }

    /// Prints a reply: as JSON, or as `blocks` if it succeeded or is held, or else as its message.
    pub fn reply(self, reply: &Envelope, blocks: impl FnOnce(&Value) -> Vec<Block>) -> ExitCode {
        if self.json {
            let Envelope { code, message, data } = reply;
            let line = json!({ "ok": *code == 0, "code": code, "message": message, "data": data });
            print(&(json_escaping(line.to_string(), is_unprintable) + "\n"));
        } else if matches!(reply.code, 0 | 202) {
            let width = io::stdout().is_terminal().then(terminal_size::terminal_size).flatten();
            let width = width.map(|(width, _)| width.0);
            let text =
                render::styled_text(&blocks(&reply.data), width, |it| Tone::Heading.paint(it));
            print_styled(&match text.split_once('\n').filter(|_| reply.code == 202) {
                Some((held, rest)) => format!("{}\n{rest}", Tone::Caution.paint(held)),
                None => text,
            });
        } else {
            note(&format!("error {}: {}", reply.code, reply.message));
            if let Some(hint) = (self.hint)(reply) {
                note(&hint);
            }
        }
        exit(reply.code)
    }

    /// Prints the review of a policy, whole even if it fails. It fails if there are `problems`, and
    /// otherwise says that it has `passed`.
    pub fn review(self, check: &PolicyCheck, problems: &[String], passed: &str) -> ExitCode {
        let review = Envelope::ok(json!(check)).saying(passed);
        if !self.json {
            self.reply(&review, |_| check.layout(Vec::new()));
        }
        if !problems.is_empty() {
            return self.say(&Envelope { code: 409, message: problems.join(" "), ..review });
        }
        if !self.json {
            note(passed);
        }
        self.reply(&review, |_| Vec::new())
    }

    /// A failure on this side, such as a server that cannot be reached.
    pub fn failure(self, error: &anyhow::Error) -> ExitCode {
        let code = error.downcast_ref::<formgate_base::Error>().map_or(500, |error| error.code());
        let reply = Envelope::with_code(code, format!("{error:#}"));
        if self.json {
            return self.say(&reply);
        }
        format!("error: {}", reply.message).lines().for_each(note);
        exit(code)
    }

    /// `tip` is given a verb that there is not, and may have nothing to say of it.
    pub fn usage(self, error: &clap::Error, tip: fn(&str) -> &'static str) -> ExitCode {
        if !error.use_stderr() {
            return error.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
        }
        let text = match error.get(ContextKind::InvalidSubcommand) {
            Some(verb) if error.kind() == ErrorKind::InvalidSubcommand => {
                unknown_command(&verb.to_string(), error) + tip(&verb.to_string())
            }
            _ => error.to_string(),
        };
        if self.json {
            self.say(&Envelope::with_code(400, text.trim()));
        } else {
            text.lines().for_each(note);
        }
        ExitCode::from(USAGE)
    }
}

/// What to say of a verb that the CLI does not have, from the facts in clap's error.
fn unknown_command(verb: &str, error: &clap::Error) -> String {
    let mut text = format!("error: unknown command '{verb}'\n\n");
    if let Some(similar) = error.get(ContextKind::SuggestedSubcommand) {
        text += &format!("  tip: did you mean {similar}?\n\n");
    }
    if let Some(usage) = error.get(ContextKind::Usage) {
        text += &format!("{usage}\n\n");
    }
    text + "For more information, try '--help'.\n"
}

/// The exit status for an envelope's code.
pub fn exit(code: u16) -> ExitCode {
    ExitCode::from(match code {
        0 => 0,
        403 => 3,
        202 => 4,
        _ => 1,
    })
}

/// Writes to standard output. A reader that has gone, such as `head`, is no error.
pub fn print(text: &str) {
    io::stdout().write_all(text.as_bytes()).ok();
}

/// Writes a line to standard output, after a label.
pub fn labelled(tone: Tone, label: &str, line: &str) {
    print_styled(&format!("{}{}\n", tone.paint(label), printable(line)));
}

fn print_styled(text: &str) {
    anstream::stdout().write_all(text.as_bytes()).ok();
}

/// Copies a file to standard output: exactly, unless that is a terminal, which strangers' text
/// must not steer.
pub fn print_file(mut file: impl Read) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if !out.is_terminal() {
        return io::copy(&mut file, &mut out).map(drop);
    }
    BufReader::new(file).split(b'\n').try_for_each(|line| {
        writeln!(out, "{}", printable(String::from_utf8_lossy(&line?).trim_end_matches('\r')))
    })
}

/// Writes a line to standard error, where it cannot get into a pipe's data. A label such as
/// `error 404:` or `warning:` gets its colour.
pub fn note(line: &str) {
    let line = printable(line);
    let (label, rest) = line.split_at(line.find(':').map_or(0, |colon| colon + 1));
    let tone = match label.split([' ', ':']).next() {
        Some("error") => Tone::Error,
        Some("warning") => Tone::Caution,
        _ => Tone::Plain,
    };
    writeln!(anstream::stderr(), "{}{rest}", tone.paint(label)).ok();
}

/// A path as a word of a command that is to be pasted.
pub fn for_shell(path: &Path) -> String {
    let path = path.to_string_lossy();
    shlex::try_quote(&path).unwrap_or_default().into_owned()
}
