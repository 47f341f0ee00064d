//! The ledger of what tokens have spent against the policy's limits.

use std::collections::BTreeMap;
use std::time::Duration;

use formgate_base::{Error, Result};
use formgate_db::{Cell, WriteTx};
use formgate_gate::{Damage, Ledger, Limit, Permit};
use jiff::Timestamp;

use crate::clock::ago;
use crate::seam::{Context, Guarded};

/// Each gives the app, the subject and the amount. Amounts with no subject are only ever added up, so
/// one row stands for them all.
const SPENT_ON_ONE_APP: &str =
    "SELECT CAST(?3 AS TEXT), '', CAST(COALESCE(SUM(amount), 0) AS BIGINT)
    FROM spending WHERE measure = ?1 AND at > ?2 AND app = ?3 AND subject = ''
    UNION ALL SELECT DISTINCT app, subject, 1
    FROM spending WHERE measure = ?1 AND at > ?2 AND app = ?3 AND subject <> ''";
const SPENT_ON_ALL_APPS: &str = "SELECT '', '', CAST(COALESCE(SUM(amount), 0) AS BIGINT)
    FROM spending_totals WHERE measure = ?1 AND at > ?2
    UNION ALL SELECT DISTINCT app, subject, 1
    FROM spending WHERE measure = ?1 AND at > ?2 AND subject <> ''";

/// The ledger as one request sees it.
pub struct Spending<'a, S>(pub &'a Context<'a, S>);

impl<S: Guarded> Ledger for Spending<'_, S> {
    type Error = Error;

    fn spent(&mut self, measure: &str, app: Option<&str>, window: Duration) -> Result<Vec<Damage>> {
        let tx = self.0.tx;
        let since = ago(self.0.now, window);
        let rows: Vec<(String, String, u64)> = match app {
            Some(app) => tx.all(SPENT_ON_ONE_APP, &[&measure, &since, &app])?,
            None => tx.all(SPENT_ON_ALL_APPS, &[&measure, &since])?,
        };
        let damage = |(app, subject, amount): (String, String, u64)| match subject.as_str() {
            "" => Damage::amount(measure, &app, amount),
            subject => Damage::subject(measure, &app, subject),
        };
        Ok(rows.into_iter().map(damage).collect())
    }

    fn whole(&mut self, measure: &str, app: &str, window: Duration) -> Result<u64> {
        S::whole(self.0, measure, &app.parse()?, window)
    }
}

pub fn spend(tx: &WriteTx, permit: &Permit, now: Timestamp) -> Result<()> {
    // Rows are merged by the second, rounded up so that no window is cut short.
    let at = (now.as_millisecond() + 999) / 1000 * 1000;
    let mut amounts = BTreeMap::<_, u64>::new();
    let mut totals = BTreeMap::<_, u64>::new();
    for Damage { measure, app, subject, amount, .. } in permit.spending() {
        let subject = subject.as_deref().unwrap_or("");
        *amounts.entry((measure, app, subject)).or_default() += amount;
        if subject.is_empty() {
            *totals.entry(measure).or_default() += amount;
        }
    }
    let totals = totals.iter().map(|(measure, amount)| Cell::row(&[measure, &at, amount]));
    tx.upsert_rows(
        "spending_totals",
        "measure, at, amount",
        totals.collect::<Result<_, _>>()?,
        "ON CONFLICT (measure, at) DO UPDATE SET amount = spending_totals.amount + excluded.amount",
    )?;
    let rows = amounts
        .iter()
        .map(|((measure, app, subject), amount)| Cell::row(&[measure, &at, app, subject, amount]));
    Ok(tx.upsert_rows(
        "spending",
        "measure, at, app, subject, amount",
        rows.collect::<Result<_, _>>()?,
        "ON CONFLICT (measure, at, app, subject) DO UPDATE SET amount = spending.amount + excluded.amount",
    )?)
}

pub fn tidy(tx: &WriteTx, now: Timestamp) -> formgate_db::Result<()> {
    let lapsed = ago(now, Limit::LONGEST_WINDOW);
    tx.run("DELETE FROM spending WHERE at <= ?1", &[&lapsed])?;
    tx.run("DELETE FROM spending_totals WHERE at <= ?1", &[&lapsed])
}
