//! Responses as a file, streamed from one snapshot.

use std::io::{self, Write};

use formgate_commands::{Body, Query, response};
use formgate_forms::AppId;
use formgate_sheets::export::{Format, Options};
use jiff::Timestamp;
use tokio::sync::OwnedSemaphorePermit;

use crate::job::Job;
use crate::store::{Fault, LONG_READS, Tx};
use crate::{Actor, Engine, Error, Request, Result};

/// An export that has been allowed and recorded, and can now be read.
pub struct Export {
    app: AppId,
    options: Options,
    since: Timestamp,
    /// One that is streamed has a place among those under way.
    _place: Option<OwnedSemaphorePermit>,
}

impl Engine {
    /// Judges a request for `assess response export`, without reading any response yet.
    pub fn begin_export(&self, actor: &Actor, request: &Request) -> Result<Export> {
        self.with_job(actor, request, |job| {
            let (admitted, _) = job.admit(request)?;
            let Body::Query(Query::ResponseExport(args)) = &admitted.first.call.body else {
                return Err(Error::Invalid("This route only exports".into()));
            };
            let export = self.store.read(|tx| job.export(tx, args))?;
            let place = self.exports.clone().try_acquire_owned().map_err(|_| {
                Error::TooMany(format!("{LONG_READS} exports are running: try again soon"))
            })?;
            job.record_read()?;
            Ok(Export { _place: Some(place), ..export })
        })
    }

    pub fn write_export(&self, export: &Export, out: impl Write + Send) -> io::Result<()> {
        self.store.read_long(|tx| export.write(tx, out))
    }
}

impl Job<'_> {
    pub fn export(&self, tx: &Tx, args: &response::Export) -> Result<Export> {
        let app = self.live_app(tx, &args.app)?.app;
        let since = args.since.map_or(Timestamp::MIN, |when| when.since(self.now));
        let options = Options {
            format: args.format.unwrap_or_default(),
            values: args.values.unwrap_or_default(),
            scores: args.scores.unwrap_or(true),
            bom: args.bom.unwrap_or(true),
        };
        if options.format == Format::Xlsx {
            options.check_workbook(
                &app,
                &*tx.tally(&app.id)?,
                tx.responses_since(&app.id, since)?,
            )?;
        }
        Ok(Export { app: app.id.clone(), options, since, _place: None })
    }
}

impl Export {
    /// It is safe in a header: an app's id has only letters, digits, `_` and `-`.
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.app, self.options.format.extension())
    }

    pub fn media_type(&self) -> &'static str {
        self.options.format.media_type()
    }

    pub(crate) fn is_text(&self) -> bool {
        self.options.format != Format::Xlsx
    }

    pub(crate) fn write(&self, tx: &Tx, out: impl Write + Send) -> io::Result<()> {
        let stored = tx.app(&self.app)?.ok_or_else(|| io::Error::other("the app was purged"))?;
        self.options.write(
            &stored.app,
            &*tx.tally(&self.app)?,
            &|visit| tx.each_response(&self.app, false, self.since, visit),
            out,
        )
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault)
    }
}
