//! The guard's own tables.

use formgate_db::Backup::{Copied, Skipped};
use formgate_db::{Backup, Erasure, Purge, Table};

/// Make the guard's tables. A service has the statements of each among its own migrations.
pub const MIGRATIONS: [&str; 5] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
];

/// Only `mails` holds anything that was sent to an app, and the audit log outlives an app. Sessions are
/// not backed up, so a restore signs everyone out.
pub const TABLES: &[Table] = &[
    table("meta", Copied),
    table("owners", Copied),
    table("sessions", Skipped),
    table("failures", Skipped),
    table("tokens", Copied),
    table("oauth_grants", Copied),
    table("audit", Copied),
    table("audit_quotas", Copied),
    table("audit_folds", Copied),
    table("grants_used", Copied),
    table("spending", Copied),
    table("spending_totals", Copied),
    Table::new("approvals", Copied, Purge::Blanked, Erasure::Unaffected),
    table("rejections", Copied),
    table("replies", Copied),
    Table::new("webhooks", Copied, Purge::Deleted, Erasure::Unaffected),
    table("outbox", Copied),
    Table::new("mails", Copied, Purge::Deleted, Erasure::Deleted { column: "recipient" }),
    table("unsubscribed", Copied),
];

const fn table(name: &'static str, backup: Backup) -> Table {
    Table::new(name, backup, Purge::Kept, Erasure::Unaffected)
}
