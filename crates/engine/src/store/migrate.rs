//! The store's format, and the steps that bring an older one up to it.

use super::seam::Database;
use super::{Fault, Result, Tx, WriteTx};

/// Step `n` turns format `n` into format `n + 1`. A released step never changes.
pub const STEPS: &[&str] = &[include_str!("migrations/1.sql")];

impl Tx<'_> {
    /// 0 if there is no store here yet.
    pub(super) fn format(&self) -> Result<u64> {
        if !self.connection.tables()?.iter().any(|table| table == "migrations") {
            return Ok(0);
        }
        self.one("SELECT MAX(format) FROM migrations", &[])
    }
}

impl WriteTx<'_> {
    /// Nodes that start together take turns here, and all but the first find nothing to do.
    pub(super) fn migrate(&self, database: &dyn Database, steps: &[&str]) -> Result<()> {
        let found = self.format()?;
        let due = steps.get(found as usize..).ok_or_else(|| {
            Fault::new(format!(
                "it has format {found}, from a newer Formgate; this one reads up to format {}",
                steps.len()
            ))
        })?;
        if due.is_empty() {
            return Ok(());
        }
        database.before_migrating(self.connection, found)?;
        self.connection
            .script("CREATE TABLE IF NOT EXISTS migrations (format BIGINT PRIMARY KEY)")?;
        for (format, step) in (found + 1..).zip(due) {
            self.connection.script(&database.in_dialect(step))?;
            self.run("INSERT INTO migrations VALUES (?1)", &[&format])?;
        }
        database.after_migrating(self.connection)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::sqlite::Sqlite;
    use super::super::{Location, Store};
    use super::*;

    #[test]
    fn an_upgrade_backs_up_first_and_is_all_or_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let open = |more: &[&str]| {
            Store::on(Arc::new(Sqlite::create(folder.path())?), &[STEPS, more].concat())
        };
        open(&[]).unwrap().write(|tx| tx.set_meta("kept", "old")).unwrap();
        let kept = |store: Store| store.read(|tx| tx.meta("kept")).unwrap().unwrap();

        let step = "UPDATE meta SET value = 'new'";
        assert!(open(&[step, "NOT SQL"]).is_err());
        assert_eq!(kept(open(&[]).unwrap()), "old");
        assert_eq!(kept(open(&[step]).unwrap()), "new");

        let backup = folder.path().join(format!("before-format-{}.backup", STEPS.len() + 1));
        assert_eq!(kept(Store::from_backup(&backup).unwrap().0), "old");
        let refused = Store::open(&Location::Folder(folder.path().into())).err().unwrap();
        assert!(refused.to_string().contains("newer Formgate"));
    }
}
