//! The store's format, and the steps that bring an older one up to it.

use crate::connection::Database;
use crate::{Fault, Result, Schema, Tx, WriteTx};

impl Tx<'_> {
    /// 0 if there is no store here yet.
    pub(crate) fn format(&self) -> Result<u64> {
        if !self.tables()?.iter().any(|table| table == "migrations") {
            return Ok(0);
        }
        self.one("SELECT MAX(format) FROM migrations", &[])
    }
}

impl WriteTx<'_> {
    /// Nodes that start together take turns here, and all but the first find nothing to do.
    pub(crate) fn migrate(
        &self,
        database: &dyn Database,
        schema: &Schema,
        to: usize,
    ) -> Result<()> {
        let steps = &schema.migrations[..to];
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
        let connection = self.session().flush()?;
        database.before_migrating(connection, found)?;
        connection.script("CREATE TABLE IF NOT EXISTS migrations (format BIGINT PRIMARY KEY)")?;
        for (format, step) in (found + 1..).zip(due) {
            connection.script(&database.in_dialect(step))?;
            self.run("INSERT INTO migrations (format) VALUES (?1)", &[&format])?;
        }
        database.after_migrating(connection, schema)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Location, Store};

    const FIRST: &str = "CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)";

    #[test]
    fn an_upgrade_backs_up_first_and_is_all_or_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let schema = |more: &[&'static str]| {
            &*Box::leak(Box::new(Schema {
                migrations: [&[FIRST], more].concat().leak(),
                tables: &[],
            }))
        };
        let open = |more| Store::open(&Location::Folder(folder.path().into()), schema(more));
        open(&[]).unwrap().write(|tx| tx.set_meta("kept", "old")).unwrap();
        let kept = |store: Store| store.read(|tx| tx.meta("kept")).unwrap().unwrap();

        const STEP: &str = "UPDATE meta SET value = 'new'";
        assert!(open(&[STEP, "NOT SQL"]).is_err());
        assert_eq!(kept(open(&[]).unwrap()), "old");
        assert_eq!(kept(open(&[STEP]).unwrap()), "new");

        let backup = folder.path().join("before-format-2.backup");
        assert_eq!(kept(Store::from_backup(&backup, schema(&[])).unwrap().0), "old");
        let refused = open(&[]).err().unwrap();
        assert!(refused.to_string().contains("newer Formgate"));
    }
}
