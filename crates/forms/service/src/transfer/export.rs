//! The command that exports responses.

use std::cell::OnceCell;
use std::io::Cursor;

use formgate_base::{Error, Result, Text, counted, flag, text};
use formgate_gate::Effect;
use formgate_guard::auth::LINK_MINUTES;
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Actor, Query, Request};
use formgate_model::AppId;
use formgate_model::scoring::TextAccess;
use formgate_sheets::Values;
use formgate_sheets::export::{Format, Headings, Options, Wording};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::attachment::Transfer;
use super::download::Download;
use crate::anonymity::refuse_if_anonymous;
use crate::links::link_to;
use crate::responses::store::ResponseState;
use crate::responses::{self, Filters};
use crate::state::{Context, Forms};
use crate::stored::live_app;

/// The most bytes in an export that is a command's output.
const MAX_AS_TEXT: usize = 1 << 20;

/// Export responses as CSV, XLSX or JSON Lines. A brief result is a short-lived link to the file, and a full
/// one its text, up to 1 MiB. The CLI and the export route stream any size.
#[derive(Deserialize, JsonSchema)]
pub struct Export {
    app: AppId,
    /// The file format; csv by default
    format: Option<Format>,
    /// How to write a chosen option; by its label by default
    values: Option<Values>,
    /// current, the default, for today's labels; or answered, for those that each respondent saw
    wording: Option<Wording>,
    /// Whether to add each response's scores, bands and flags; true by default
    scores: Option<bool>,
    /// ids by default; questions; or short, for names that R, SPSS and Stata take
    headings: Option<Headings>,
    /// Give the codebook as CSV, and not the responses
    #[serde(default)]
    codebook: bool,
    #[serde(flatten)]
    filters: Filters,
    /// Whether CSV starts with the byte-order mark that Excel needs; true by default
    bom: Option<bool>,
    /// Make a zip of it and the files that people sent. The role must be able to list responses
    #[serde(default)]
    files: bool,
}

/// Runs a request for [`Export`], and returns the file to stream. No response has been read yet.
pub fn begin_export(forms: &Forms, actor: &Actor, request: &Request) -> Result<Download> {
    let download = OnceCell::new();
    let transfer = Transfer { download: Some(&download), ..Transfer::default() };
    let reply = formgate_guard::run_with(forms, actor, request, None, &transfer)?;
    let download =
        download.into_inner().ok_or_else(|| Error::internal("the request was for no export"))?;
    Ok(Download { notice: reply.message.to_string(), ..download })
}

impl Command for Export {
    const PATH: &str = "assess response export";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = String;

    fn brief(link: &Self::Output) -> Value {
        json!({ "url": link })
    }
}

impl Query<Forms> for Export {
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<String>> {
        let download = self.download(cx)?;
        if let Some(call) = &cx.brief_call {
            return Ok(Outcome::new(link_to(cx, call.clone(), None)?)
                .say(format!(
                    "Anyone who has this link can download the file for {LINK_MINUTES} minutes."
                ))
                .say_each(cx.guard.site().warning())
                .say_each(self.mixed_wordings(cx)?));
        }
        let route = format!("/api/v1/apps/{}/export", self.app);
        let stream_it = text![
            "add ",
            flag("brief"),
            " for a link to it, use `formgate response export`, or GET {route}"
        ];
        if download.options.format == Format::Xlsx || self.files {
            let kind = if self.files { "zip" } else { "workbook" };
            let problem = format!("A {kind} is not text, so it cannot be a command's result");
            return Err(Error::invalid(problem).hint(stream_it));
        }
        let mut file = Cursor::new(vec![0; MAX_AS_TEXT].into_boxed_slice());
        let written = download.write_from(&cx.service.cache, cx.tx, &mut file);
        let length = file.position() as usize;
        match written {
            Ok(()) => Ok(Outcome::new(String::from_utf8_lossy(&file.get_ref()[..length]).into())
                .say_each(self.mixed_wordings(cx)?)),
            Err(_) if length == MAX_AS_TEXT => {
                Err(Error::too_large("The export is over 1 MiB").hint(stream_it))
            }
            Err(error) => Err(Error::internal(error)),
        }
    }

    fn run_with(&self, cx: &Context<'_>, transfer: &Transfer<'_>) -> Result<Outcome<String>> {
        let Some(cell) = transfer.download else { return self.run(cx) };
        let download = self.download(cx)?;
        let slot = cx.service.exports.take()?;
        cell.get_or_init(|| Download { _slot: Some(slot), ..download });
        Ok(Outcome::new(String::new()).say_each(self.mixed_wordings(cx)?))
    }
}

impl Export {
    /// A sentence, if today's words are written for responses that answered others.
    fn mixed_wordings(&self, cx: &Context<'_>) -> Result<Option<Text>> {
        if self.wording == Some(Wording::Answered) {
            return Ok(None);
        }
        let count = responses::reworded(&cx.chores, cx.tx, &live_app(cx, &self.app)?)?;
        Ok((count > 0).then(|| {
            let responses = counted(count, "response");
            text![
                "Wordings are mixed: {responses} of this form answered other words than today's. ",
                flag("wording"),
                " answered writes the labels that they saw."
            ]
        }))
    }

    fn download(&self, cx: &Context<'_>) -> Result<Download> {
        let stored = live_app(cx, &self.app)?;
        refuse_if_anonymous(&stored.app, "single responses cannot be exported")?;
        let access = responses::text_access(cx);
        if self.files && access != TextAccess::Full {
            return Err(Error::forbidden(text![
                flag("files"),
                ": only a role that may list responses can download files"
            ]));
        }
        let download = Download {
            app: self.app.clone(),
            options: self.options()?,
            has_files: self.files,
            has_tags: access == TextAccess::Full,
            criteria: self.filters.read(&stored.app, ResponseState::InView, access, cx.now)?,
            notice: String::new(),
            _slot: None,
        };
        if download.options.format == Format::Xlsx {
            download.check_workbook(cx.tx, &stored)?;
        }
        Ok(download)
    }

    fn options(&self) -> Result<Options> {
        let options = Options {
            format: self.format.unwrap_or_default(),
            values: self.values.unwrap_or_default(),
            wording: self.wording.unwrap_or_default(),
            headings: self.headings.unwrap_or_default(),
            is_codebook: self.codebook,
            scores: self.scores.unwrap_or(true),
            bom: self.bom.unwrap_or(true),
        };
        if self.codebook && (options.format != Format::Csv || self.files) {
            let problem = text![flag("codebook"), " gives a CSV file by itself"];
            return Err(
                Error::invalid(problem).hint("a workbook has the codebook as its second sheet")
            );
        }
        if options.headings != Headings::Ids && options.format == Format::Jsonl {
            let problem =
                text![flag("headings"), " is for CSV and workbooks: JSON Lines always has ids"];
            return Err(Error::invalid(problem));
        }
        Ok(options)
    }
}
