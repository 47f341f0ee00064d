//! The verbs that carry a file: `response export`, `response import`, `invite add` and `image add`.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use formgate_base::escape::printable;
use formgate_guard::command::layout::cell;
use formgate_guard::command::{Args, Command, Spec};
use formgate_guard_cli::client::Client;
use formgate_guard_cli::output::{Printer, note, print_file};
use formgate_guard_web::http::Envelope;
use formgate_model::AppId;
use formgate_service::transfer::Upload;
use formgate_service::{images, invitations};
use serde_json::Value;

pub fn export(client: &Client, printer: Printer, args: &Args) -> Result<ExitCode> {
    let is_workbook = args.get("format").is_some_and(|format| format == "xlsx");
    ensure!(
        !(is_workbook && io::stdout().is_terminal()),
        "A workbook is not text: add `> responses.xlsx`"
    );
    let is_zip = args.get("files").is_some_and(|files| files != "false");
    ensure!(!(is_zip && io::stdout().is_terminal()), "A zip is not text: add `> responses.zip`");
    let path = route(args, "export")?;
    let (file, notice) = match client.download(&path, &query(args), formgate_web::NOTICE)? {
        Ok(download) => download,
        Err(refusal) => return Ok(printer.say(&refusal)),
    };
    if let Err(error) = print_file(file)
        && error.kind() != ErrorKind::BrokenPipe
    {
        return Err(error).context("The export is incomplete");
    }
    if let Some(notice) = notice {
        note(&notice);
    }
    Ok(ExitCode::SUCCESS)
}

/// Sends the file of `response import`, `invite add` or `image add`.
pub fn upload(
    client: &Client,
    spec: &Spec,
    mut args: Args,
    name: &Path,
    is_brief: bool,
) -> Result<Envelope> {
    let file = open_or_spool(name).with_context(|| format!("cannot read {}", name.display()))?;
    // An image is in no app, and its result is short as it is.
    if spec.path == images::Add::PATH {
        images::check_size(file.metadata()?.len())?;
        args.entry("name").or_insert(name.to_string_lossy().into());
        return client.upload("/api/v1/images", &query(&args), &file, &|_, _, _| {});
    }
    if is_brief {
        args.insert("brief".into(), true.into());
    }
    if spec.path == invitations::Add::PATH {
        return client.upload(&route(&args, "invitees")?, &query(&args), &file, &|_, _, _| {});
    }
    Upload::check_size(file.metadata()?.len())?;
    let meter = Meter::default();
    let show = |phase: &str, done, of| meter.show(phase, done, of);
    client.upload(&route(&args, "import")?, &query(&args), &file, &show)
}

/// A pipe is copied to a file, so that it has a size and can be sent again.
fn open_or_spool(name: &Path) -> io::Result<File> {
    let spool = |pipe: &mut dyn io::Read| {
        let mut file = tempfile::tempfile()?;
        io::copy(pipe, &mut file).map(|_| file)
    };
    if name == "-" {
        return spool(&mut io::stdin());
    }
    let mut file = File::open(name)?;
    if file.metadata()?.is_file() { Ok(file) } else { spool(&mut file) }
}

fn route(args: &Args, verb: &str) -> Result<String> {
    let app: AppId = cell(&args["app"]).parse().context("--app")?;
    Ok(format!("/api/v1/apps/{app}/{verb}"))
}

fn query(args: &Args) -> Vec<(&str, String)> {
    let mut query = Vec::new();
    for (key, value) in args.iter().filter(|(key, _)| *key != "app") {
        match value {
            Value::Null => {}
            Value::Array(items) => {
                query.extend(items.iter().map(|item| (key.as_str(), cell(item))))
            }
            Value::String(text) => query.push((key.as_str(), text.clone())),
            other => query.push((key.as_str(), other.to_string())),
        }
    }
    query
}

/// Progress on standard error: one line that is redrawn on a terminal, and elsewhere a line for
/// each tenth of a long phase.
#[derive(Default)]
struct Meter(std::cell::RefCell<String>);

impl Meter {
    fn show(&self, phase: &str, done: u64, of: Option<u64>) {
        let is_terminal = io::stderr().is_terminal();
        let (percents, rows) = if is_terminal { (1, 1) } else { (10, 100_000) };
        let (step, unit) = match of {
            Some(of) => (100 * done / of.max(1) / percents * percents, "%"),
            None => (done / rows * rows, " rows"),
        };
        let line = format!("{}: {step}{unit}", printable(phase));
        let is_short = phase == "sending" && of < Some(1 << 20);
        if step > 0 && !is_short && self.0.replace(line.clone()) != line {
            let text = if is_terminal { format!("\r{line:<30}") } else { format!("{line}\n") };
            io::stderr().write_all(text.as_bytes()).ok();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if io::stderr().is_terminal() && !self.0.get_mut().is_empty() {
            write!(io::stderr(), "\r{:30}\r", "").ok();
        }
    }
}
