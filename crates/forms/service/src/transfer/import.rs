//! The command that imports responses. It is admitted before its file is sent, checked whole,
//! staged out of sight, and then planned and committed like any other edit.

use formgate_base::{Error, Result, counted, either, private};
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Actor, Reply, Request, RequestContext, members};
use formgate_model::change::{Change, diff};
use formgate_model::{App, AppId, ImportRecord, Tally};
use formgate_sheets::import::{ImportFile, Options, Report, ReportColumn};
use schemars::JsonSchema;
use serde::Deserialize;

use super::attachment::{AttachedUpload, Transfer};
use super::progress::{OnProgress, Progress};
use super::staging::{self, Additions, Staging};
use super::upload::Upload;
use crate::anonymity::refuse_if_anonymous;
use crate::edit::{NextVersion, Plan, party};
use crate::responses::write::stored_size;
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, live_app};

const REPEATED: &str =
    "This same file was imported before, and each import adds all its responses.";

/// Import responses from a CSV, TSV, XLSX or JSON Lines file, all or nothing. Columns match fields
/// by id or title. The file goes with `formgate response import` or the import route.
#[derive(Deserialize, JsonSchema)]
pub struct Import {
    app: AppId,
    #[serde(flatten)]
    options: Options,
}

/// Admits a request for [`Import`] before any of its file is read, and returns a place for the file.
pub fn begin_import(forms: &Forms, actor: &Actor, request: &Request) -> Result<Upload> {
    formgate_guard::precheck(forms, actor, request, |cx, calls| {
        let app = calls.app().ok_or_else(|| Error::internal("the request was for no import"))?;
        open_to_imports(cx, app)?;
        Upload::new(app.clone(), forms.imports.take()?, Upload::check_size)
    })
}

/// Runs the request, now that its file has arrived. `key` is its `Idempotency-Key`.
pub fn import(
    forms: &Forms,
    actor: &Actor,
    request: &Request,
    key: Option<&str>,
    file: Upload,
    on_progress: OnProgress<'_>,
) -> Result<Reply> {
    let upload = Some(AttachedUpload { file: &file, digest: file.digest(), on_progress });
    let transfer = Transfer { upload, ..Transfer::default() };
    let reply = formgate_guard::run_with(forms, actor, request, key, &transfer);
    // If this fails, housekeeping will do it.
    staging::discard_if_unused(forms, file.id, &file.app).ok();
    reply
}

impl Command for Import {
    const PATH: &str = "assess response import";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --create-fields";
    type Output = Report;

    fn layout(report: &Report) -> Vec<Block> {
        layout::table_if_any(&report.columns, |it| {
            let described =
                vec![("heading".into(), shortened(&it.heading)), ("field".into(), field_text(it))];
            let options = vec![("new options".into(), shortened(&it.options.join(" | ")))];
            [members!(it => column), described, members!(it => holds, cells), options].concat()
        })
    }
}

impl Import {
    /// Reads the file and stages its responses, which a dry run does not. Returns the import's id,
    /// and what committing it will add.
    pub(crate) fn stage(
        &self,
        forms: &Forms,
        request: &RequestContext<'_>,
        transfer: &Transfer<'_>,
    ) -> Result<(u64, Additions)> {
        let Some(AttachedUpload { file: upload, digest, on_progress }) = &transfer.upload else {
            let route = format!("/api/v1/apps/{}/import", self.app);
            return Err(Error::invalid("An import needs its file")
                .hint(format!("use `formgate response import`, or POST it to {route}")));
        };
        let store = forms.guard.store();
        let StoredApp { app, revision, .. } =
            store.read(|tx| live_app(&Context { service: forms, request, tx }, &self.app))?;
        let mut progress = Progress::start("reading", None, *on_progress);
        let file = ImportFile::survey(
            upload.reopen()?,
            App::clone(&app),
            &self.options,
            party(request.actor),
            &mut || progress.add_row(),
        )?;
        let id = upload.id;
        let record =
            ImportRecord { id, digest: digest.clone(), responses: file.rows, removed: None };
        let (additions, bytes) = check_every_row(&app, &file, record, *on_progress)?;
        if request.modifiers.dry_run {
            store.read(|tx| staging::check_held_limit(request, tx))?;
        } else {
            let staging = Staging { forms, id, app: &self.app, revision: revision + 1 };
            forms.guard.allow_bulk(request.actor, bytes)?;
            staging.begin(request, &additions)?;
            staging.fill(&file, *on_progress)?;
        }
        Ok((id, additions))
    }

    /// `just_read` is what [`Self::stage`] returned, unless the request has been held since.
    pub(crate) fn plan(
        &self,
        cx: &Context<'_>,
        id: u64,
        just_read: Option<&Additions>,
    ) -> Result<Plan> {
        let before = open_to_imports(cx, &self.app)?;
        let additions = match just_read {
            Some(additions) if cx.modifiers.dry_run => additions.clone(),
            // The stored notes are plain text, where these can still be worded for a page.
            Some(Additions { report, .. }) => {
                Additions { report: report.clone(), ..staging::additions(cx.tx, id, cx.now)? }
            }
            None => staging::additions(cx.tx, id, cx.now)?,
        };
        let mut after = App::clone(&before.app);
        if !after.take_additions(&additions.changes) {
            let problem =
                "The form was given new fields or options meanwhile, so nothing was imported";
            return Err(Error::conflict(problem).hint("send the file again"));
        }
        let outcome = outcome(&after, &additions.changes, additions.report).into_json()?;
        let version = NextVersion::new(Some(before), after)?;
        Ok(Plan { imported: additions.tally, ..Plan::new(vec![version], vec![outcome]) })
    }
}

/// An anonymous form takes no imports: four responses that an owner knows would give away a fifth.
fn open_to_imports(cx: &Context<'_>, id: &AppId) -> Result<StoredApp> {
    let stored = live_app(cx, id)?;
    refuse_if_anonymous(&stored.app, "it takes no imports")?;
    Ok(stored)
}

/// Reads every row, so that a bad one stops the import before anything is stored. Also returns about
/// how many bytes they will take.
fn check_every_row(
    app: &App,
    file: &ImportFile,
    record: ImportRecord,
    on_progress: OnProgress<'_>,
) -> Result<(Additions, u64)> {
    let mut tally = Tally::default();
    let mut bytes = 0;
    let mut progress = Progress::start("checking", Some(file.rows), on_progress);
    file.each_response(|_, answers| {
        tally.add(&answers);
        bytes += stored_size(&file.app, &answers);
        progress.add_row();
        Ok::<_, Error>(())
    })?;
    // The options that the file adds are its cells, and the error may quote one.
    file.app
        .validate(Some(app))
        .map_err(|error| Error { problem: private(error.problem.to_string()), ..error })?;
    let mut changes = diff(Some(app), &file.app);
    changes.push(Change::ImportAdded(record));
    Ok((Additions { changes, tally, report: file.report() }, bytes))
}

fn outcome(after: &App, changes: &[Change], report: Report) -> Outcome<Report> {
    let is_repeat = after.imports.split_last().is_some_and(|(new, earlier)| {
        earlier.iter().any(|it| it.digest == new.digest && it.removed.is_none())
    });
    let fields = changes.iter().filter(|it| matches!(it, Change::FieldAdded(_))).count();
    let options = changes.iter().filter(|it| matches!(it, Change::OptionAdded(..))).count();
    let responses = counted(report.responses, "response");
    let notes = report.notes.clone();
    let counts = Outcome::new(())
        .say(format!("Imported {responses}."))
        .say_if(fields > 0, format!("Made {}.", counted(fields, "field")))
        .say_if(options > 0, format!("Added {} that the form lacked.", counted(options, "option")));
    // The console shows these in a heading and a table.
    Outcome::new(report)
        .say(either(counts.message, ""))
        .say_each(notes)
        .warn(is_repeat.then(|| REPEATED.to_owned()))
}

fn field_text(column: &ReportColumn) -> String {
    let Some((id, kind)) = column.field.as_ref().zip(column.kind) else { return String::new() };
    if column.new { format!("{id} ({kind}, new)") } else { format!("{id} ({kind})") }
}

/// Keeps both ends, since the columns of one question differ only at the last.
fn shortened(heading: &str) -> String {
    const END: usize = 24;
    let start = heading.floor_char_boundary(END);
    let end = heading.ceil_char_boundary(heading.len().saturating_sub(END));
    if start + 1 < end {
        format!("{}…{}", &heading[..start], &heading[end..])
    } else {
        heading.to_owned()
    }
}
