//! What a service keeps: its migrations, and what becomes of each table in a backup, a purge and
//! an erasure.

pub struct Schema {
    /// Step `n` turns format `n` into format `n + 1`. A released step never changes.
    pub migrations: &'static [&'static str],
    /// Every table that the migrations make, in groups. A table comes after those that it refers to.
    pub tables: &'static [&'static [Table]],
}

pub struct Table {
    pub name: &'static str,
    pub backup: Backup,
    pub purge: Purge,
    pub erasure: Erasure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backup {
    Copied,
    /// Its rows mean nothing in a restored store.
    Skipped,
}

/// What happens to a table when an app is purged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purge {
    /// The rows whose `app` column names the app are deleted.
    Deleted,
    /// The app's rows stay, with their content blanked.
    Blanked,
    /// It holds none of the app's content, or it is a record that outlives the app.
    Kept,
}

/// What happens to a table when what one person sent is erased.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Erasure {
    /// The person's rows are deleted. `column` holds what they sent, or a digest of it.
    Deleted { column: &'static str },
    /// Its rows expire, and an erasure makes the person's expire at once. `column` holds what they sent.
    Expired { column: &'static str },
    /// It holds counts, which are worked out again.
    Recounted,
    /// It holds nothing that the person sent.
    Unaffected,
}

impl Schema {
    pub fn tables(&self) -> impl DoubleEndedIterator<Item = &'static Table> + use<> {
        self.tables.iter().copied().flatten()
    }
}

impl Table {
    pub const fn new(name: &'static str, backup: Backup, purge: Purge, erasure: Erasure) -> Self {
        Self { name, backup, purge, erasure }
    }
}
