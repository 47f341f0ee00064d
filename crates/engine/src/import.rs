//! An import's way through: judged before its file is read, checked whole, staged in hidden chunks,
//! and then committed like any other edit.

use std::fs::File;
use std::io::{self, Write};

use formgate_commands::{Body, Outcome, Upload};
use formgate_forms::change::{Change, diff};
use formgate_forms::{App, AppId, Import, Tally, counted};
use formgate_sheets::import::{Import as Sheet, Options};
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::OwnedSemaphorePermit;

use crate::admit::Admitted;
use crate::job::Job;
use crate::plan::{Draft, Plan, Seed};
use crate::retry::Retry;
use crate::staging::{Progress, Staging, Tell};
use crate::store::{Fault, Outage, Proposal, Tx};
use crate::{Actor, Engine, Error, Reply, Request, Result};

const MAX_IMPORT: u64 = 256 << 20;
pub const AT_ONCE: usize = 4;

/// The file of an import that has been allowed, as it arrives. It is kept on disk, with no name.
pub struct Incoming {
    file: File,
    size: u64,
    hash: Sha256,
    _place: OwnedSemaphorePermit,
}

impl Incoming {
    pub fn check_size(size: u64) -> Result<()> {
        match size > MAX_IMPORT {
            true => Err(Error::TooLarge(format!(
                "An import takes at most {MAX_IMPORT} bytes (256 MiB): split the file"
            ))),
            false => Ok(()),
        }
    }

    pub fn digest(&self) -> String {
        hex::encode(self.hash.clone().finalize())
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.size += bytes.len() as u64;
        Self::check_size(self.size)?;
        self.hash.update(bytes);
        self.file.write_all(bytes).map_err(no_room)
    }
}

impl Engine {
    /// Judges a request for `assess response import`, before any of its file is read.
    pub fn begin_import(&self, actor: &Actor, request: &Request) -> Result<Incoming> {
        self.with_job(actor, request, |job| {
            let (admitted, _) = job.admit(request)?;
            let (app, _) = arguments(&admitted)?;
            self.store.read(|tx| job.live_app(tx, app))?;
            let place = self.imports.clone().try_acquire_owned().map_err(|_| {
                Error::TooMany(format!("{AT_ONCE} imports are running: try again soon"))
            })?;
            let file = tempfile::tempfile().map_err(no_room)?;
            Ok(Incoming { file, size: 0, hash: Sha256::new(), _place: place })
        })
    }

    /// The request passes the gate again, since the file may have taken long to arrive.
    pub fn import(
        &self,
        actor: &Actor,
        request: &Request,
        key: Option<&str>,
        incoming: Incoming,
        tell: Tell<'_>,
    ) -> Result<Reply> {
        self.with_job(actor, request, |job| {
            let (admitted, modifiers) = job.admit(request)?;
            let ((app, options), digest) = (arguments(&admitted)?, incoming.digest());
            let retry = key
                .filter(|_| !modifiers.dry_run)
                .map(|key| Retry::new(job, key, &admitted))
                .transpose()?;
            let retry = retry.map(|retry| retry.with_file(&digest));
            if let Some(retry) = &retry
                && let Some(reply) = self.store.read(|tx| retry.earlier_reply(tx))?
            {
                return Ok(reply);
            }
            let head = self.store.read(|tx| job.live_app(tx, app))?;
            let mut progress = Progress::start("reading", None, tell);
            let sheet = Sheet::survey(
                incoming.file,
                App::clone(&head.app),
                options,
                actor.party,
                &mut || progress.step(),
            )?;
            let staging = Staging::new(self, app, head.revision + 1);
            let import = Import { id: staging.id, digest, responses: sheet.rows, removed: None };
            let proposal = propose(&head.app, &sheet, import, tell)?;
            job.now = self.now();
            let mut seed = Seed::draw(job.now)?;
            seed.staging = Some(staging.id);
            if modifiers.dry_run {
                return self.store.rehearse(|tx| {
                    staging
                        .begin(tx, actor, &proposal)
                        .and_then(|()| job.rehearse(tx, &admitted, &seed))
                });
            }
            self.store.write(|tx| staging.begin(tx, actor, &proposal))?;
            let reply = staging.fill(&sheet, tell).and_then(|()| {
                job.now = self.now();
                job.write(&admitted, &seed, retry)
            });
            staging.clear_up();
            reply
        })
    }
}

impl Job<'_> {
    pub fn plan_import(&self, tx: &Tx, app: &AppId, seed: &Seed) -> Result<Plan> {
        let staging = seed.staging.ok_or_else(|| {
            Error::Invalid(format!("An import needs its file: use `formgate response import`, or POST it to /api/v1/apps/{app}/import"))
        })?;
        let before = self.live_app(tx, app)?;
        let Proposal { additions, report, .. } =
            tx.proposal(staging, self.now)?.ok_or_else(Staging::given_up)?;
        let mut after = App::clone(&before.app);
        if !after.take_additions(&additions) {
            return Err(Error::Conflict("The form was given new fields or options meanwhile, so nothing was imported: send the file again".into()));
        }
        let is_repeat = after.imports.split_last().is_some_and(|(new, earlier)| {
            earlier.iter().any(|it| it.digest == new.digest && it.removed.is_none())
        });
        let count = |is: fn(&&Change) -> bool| additions.iter().filter(is).count();
        let (fields, options) = (
            count(|it| matches!(it, Change::FieldAdded(_))),
            count(|it| matches!(it, Change::OptionAdded(..))),
        );
        let outcome = Outcome::new(json!(report))
            .say(format!("Imported {}.", counted(report.responses, "response")))
            .say_if(fields > 0, format!("Made {}.", counted(fields, "field")))
            .say_if(
                options > 0,
                format!("Added {} that the form lacked.", counted(options, "option")),
            )
            .say_if(is_repeat, "This same file was imported before, so they are all there twice.");
        let outcome = report.notes.iter().fold(outcome, Outcome::say);
        Ok(Plan::new(vec![Draft::new(Some(before), after, tx.tally(app)?)?], vec![outcome]))
    }
}

/// Reads every row, so that a bad one stops the import before anything is stored.
fn propose(head: &App, sheet: &Sheet, import: Import, tell: Tell<'_>) -> Result<Proposal> {
    let (mut tally, mut progress) =
        (Tally::default(), Progress::start("checking", Some(sheet.rows), tell));
    sheet.each_response(|_, answers| {
        tally.add(&answers);
        progress.step();
        Ok::<_, Error>(())
    })?;
    sheet.app.validate(Some(head))?;
    let mut additions = diff(Some(head), &sheet.app);
    additions.push(Change::ImportAdded(import));
    Ok(Proposal { additions, tally, report: sheet.report() })
}

fn arguments<'a>(admitted: &'a Admitted<'_>) -> Result<(&'a AppId, &'a Options)> {
    match &admitted.first.call.body {
        Body::Upload(Upload::Import(import)) => Ok((&import.app, &import.options)),
        _ => Err(Error::Invalid("This route only imports".into())),
    }
}

fn no_room(error: io::Error) -> Error {
    let cause = format!("cannot keep an upload in {}: {error}", std::env::temp_dir().display());
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            Fault::passing(Outage::DiskFull, cause)
        }
        _ => Fault::new(cause),
    }
    .into()
}
