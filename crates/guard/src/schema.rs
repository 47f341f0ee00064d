//! The guard's own tables.

use formgate_db::Backup::{Copied, Skipped};
use formgate_db::{Backup, Erasure, Purge, Table};

/// Makes the guard's tables. A new service starts its migrations with this.
pub const FIRST_MIGRATION: &str = include_str!("schema.sql");

/// None holds what was sent to an app, and the record of an app outlives it. Sessions are not
/// backed up, so a restore signs everyone out.
pub const TABLES: &[Table] = &[
    table("meta", Copied),
    table("owners", Copied),
    table("sessions", Skipped),
    table("failures", Skipped),
    table("tokens", Copied),
    table("audit", Copied),
    table("audit_quotas", Copied),
    table("audit_folds", Copied),
    table("grants_used", Copied),
    table("spending", Copied),
    table("approvals", Copied),
    table("rejections", Copied),
    table("replies", Copied),
    table("webhooks", Copied),
    table("outbox", Copied),
];

const fn table(name: &'static str, backup: Backup) -> Table {
    Table::new(name, backup, Purge::Kept, Erasure::Unaffected)
}
