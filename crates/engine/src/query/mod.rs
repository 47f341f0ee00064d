//! Commands that only read.

mod approvals;
mod apps;
mod audit;
mod fields;
mod history;
mod responses;
mod summary;

pub use audit::verify_audit;
pub use fields::Listings;
use formgate_commands::audit::Verdict;
use formgate_commands::{Outcome, Query, definition, share, view};
use formgate_forms::{App, AppId, Tally};
use jiff::Timestamp;

use crate::job::Job;
use crate::store::Tx;
use crate::{Reply, Result};

impl Job<'_> {
    pub fn answer(&self, query: &Query) -> Result<Reply> {
        if let Query::FormQuery(query) = query
            && let Some(reply) = self.list_cached_fields(query)?
        {
            return Ok(reply);
        }
        let store = &self.engine.store;
        let reads_log =
            matches!(query, Query::AuditList(_) | Query::AuditVerify(_) | Query::PolicyReview(_));
        if reads_log && store.read(|tx| tx.has_folds())? {
            store.write(|tx| tx.seal_folds(Timestamp::MAX))?;
        }
        let outcome = store.read(|tx| self.query(tx, query))?;
        if matches!(
            query,
            Query::ResponseSummary(_) | Query::ResponseList(_) | Query::ResponseExport(_)
        ) {
            self.record_read()?;
        }
        Ok(outcome.into())
    }

    /// Responses are handed over only once this has succeeded.
    pub fn record_read(&self) -> Result<()> {
        self.engine.store.write(|tx| self.note(tx, Verdict::Read, ""))?;
        Ok(())
    }

    fn query(&self, tx: &Tx, query: &Query) -> Result<Outcome> {
        match query {
            Query::AppList(list) => self.list_apps(tx, list),
            Query::AppUse(it) => {
                let app = self.any_app(tx, &it.app)?.app;
                Ok(Outcome::new(view::app(&app, &*tx.tally(&it.app)?, self.now)))
            }
            Query::AppShow(it) => self.on_app(tx, &it.app, |app, _| {
                let advice =
                    "The form has a password, which a definition leaves out: give a copy its own.";
                Ok(Outcome::new(definition::of(app))
                    .say_if(app.settings.password.is_some(), advice))
            }),
            Query::AppUrls(it) => {
                let mut urls = self.sharing(tx, &it.app)?;
                urls.data["previewUrl"] =
                    self.engine.site.link(&self.engine.preview_path(&it.app)).into();
                Ok(urls)
            }
            Query::ShareQuery(share::Query { app }) | Query::ShareUrl(share::Url { app }) => {
                self.sharing(tx, app)
            }
            Query::FormQuery(it) => self.on_app(tx, &it.app, |app, tally| Ok(it.run(app, tally))),
            Query::FormFind(it) => {
                self.on_app(tx, &it.field.app, |app, tally| Ok(it.run(app, tally)?))
            }
            Query::FormTypes(it) => Ok(it.run()),
            Query::FormConfig(it) => Ok(it.run()),
            Query::FormTry(it) => self.on_app(tx, &it.app, |app, tally| Ok(it.run(app, tally))),
            Query::ScaleQuery(it) => self.on_app(tx, &it.app, |app, _| Ok(it.run(app))),
            Query::ScaleFind(it) => self.on_app(tx, &it.app, |app, _| Ok(it.run(app)?)),
            Query::ScaleKeysList(it) => self.on_app(tx, &it.0.app, |app, _| Ok(it.run(app)?)),
            Query::ScaleDataList(it) => self.on_app(tx, &it.0.app, |app, _| Ok(it.run(app)?)),
            Query::ScaleRuleList(it) => self.on_app(tx, &it.0.app, |app, _| Ok(it.run(app)?)),
            Query::ResponseSummary(it) => {
                self.on_app(tx, &it.app, |app, tally| self.summarise(tx, it, app, tally))
            }
            Query::ResponseList(list) => self.list_responses(tx, list),
            Query::ResponseExport(export) => self.export_as_text(tx, export),
            Query::HistoryList(list) => self.list_history(tx, list),
            Query::HistoryShow(show) => self.show_operation(tx, show),
            Query::ApprovalList(list) => self.list_approvals(tx, list),
            Query::ApprovalShow(show) => self.show_approval(tx, &show.id),
            Query::AuditList(list) => self.list_audit(tx, list),
            Query::AuditVerify(verify) => audit::verify(tx, verify.head.as_deref()),
            Query::PolicyReview(_) => self.review(tx),
            Query::TokenList(_) => self.list_tokens(tx),
            Query::WebhookList(_) => self.list_webhooks(tx),
        }
    }

    fn sharing(&self, tx: &Tx, id: &AppId) -> Result<Outcome> {
        self.on_app(tx, id, |app, tally| Ok(view::sharing(app, tally, &self.engine.site, self.now)))
    }

    fn on_app(
        &self,
        tx: &Tx,
        id: &AppId,
        read: impl FnOnce(&App, &Tally) -> Result<Outcome>,
    ) -> Result<Outcome> {
        read(&self.live_app(tx, id)?.app, &*tx.tally(id)?)
    }
}

/// Text that the store keeps empty, and results show as null.
fn or_null(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}
