//! The store's format, and what a backup, a purge and an erasure each do to the forms' tables.

use formgate_db::Backup::Copied;
use formgate_db::{Erasure, Purge, Schema, Table};

/// The migrations make the guard's tables too.
pub const SCHEMA: Schema = Schema {
    migrations: &[
        include_str!("migrations/1.sql"),
        include_str!("migrations/2.sql"),
        include_str!("migrations/3.sql"),
        include_str!("migrations/4.sql"),
        include_str!("migrations/5.sql"),
        include_str!("migrations/6.sql"),
        include_str!("migrations/7.sql"),
        include_str!("migrations/8.sql"),
        include_str!("migrations/9.sql"),
    ],
    tables: &[formgate_guard::TABLES, TABLES],
};

/// A table whose rows an erasure deletes has the columns `app` and `number`, which name a response.
const TABLES: &[Table] = &[
    // The row stays, so that the app's id is never reused.
    Table::new("apps", Copied, Purge::Blanked, Erasure::Unaffected),
    Table::new("fields", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("wordings", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("revisions", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("responses", Copied, Purge::Deleted, Erasure::Deleted { column: "answers" }),
    Table::new("stagings", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("tallies", Copied, Purge::Deleted, Erasure::Recounted),
    Table::new("scores", Copied, Purge::Deleted, Erasure::Recounted),
    Table::new("uniques", Copied, Purge::Deleted, Erasure::Deleted { column: "digest" }),
    Table::new("tags", Copied, Purge::Deleted, Erasure::Deleted { column: "tag" }),
    Table::new("notes", Copied, Purge::Deleted, Erasure::Deleted { column: "body" }),
    Table::new("unique_marks", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("moves", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("purges", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("files", Copied, Purge::Deleted, Erasure::Expired { column: "name" }),
    Table::new("file_chunks", Copied, Purge::Deleted, Erasure::Expired { column: "bytes" }),
    Table::new("file_totals", Copied, Purge::Deleted, Erasure::Recounted),
    Table::new("attachments", Copied, Purge::Deleted, Erasure::Deleted { column: "file" }),
    Table::new("unfinished", Copied, Purge::Deleted, Erasure::Expired { column: "inputs" }),
    Table::new("images", Copied, Purge::Kept, Erasure::Unaffected),
    // `invite remove` erases an invitee, and erasing their response does not.
    Table::new("invitees", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("unlisted", Copied, Purge::Deleted, Erasure::Unaffected),
    Table::new("mailings", Copied, Purge::Deleted, Erasure::Unaffected),
    // Nothing in it can be told to be one person's.
    Table::new("ballot_boxes", Copied, Purge::Deleted, Erasure::Unaffected),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use formgate_db::{Location, Store};

    use super::*;

    fn new_store() -> (Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Store::open(&Location::Folder(folder.path().into()), &SCHEMA).unwrap(), folder)
    }

    #[test]
    fn every_table_is_classified_for_backup_purge_and_erasure() {
        let (store, _folder) = new_store();
        let mut made = BTreeSet::from_iter(store.read(|tx| tx.tables()).unwrap());
        made.remove("migrations");
        assert_eq!(made, SCHEMA.tables().map(|table| table.name.to_owned()).collect());
    }

    #[test]
    fn each_table_has_the_columns_that_its_classification_relies_on() {
        let (store, _folder) = new_store();
        for table in SCHEMA.tables() {
            let columns = store.read(|tx| tx.columns(table.name)).unwrap();
            let has = |name: &str| columns.iter().any(|column| column == name);
            assert!(table.purge != Purge::Deleted || has("app"), "{}", table.name);
            if let Erasure::Deleted { column } = table.erasure {
                assert!(has("app") && has("number") && has(column), "{}", table.name);
            }
        }
    }

    #[test]
    fn the_migrations_make_the_guards_tables_as_the_guard_would_make_them() {
        let statements = |script: &str| -> BTreeSet<String> {
            let code = String::from_iter(script.lines().filter(|line| !line.starts_with("--")));
            code.split(';').map(|it| Vec::from_iter(it.split_whitespace()).join(" ")).collect()
        };
        let guards = statements(&formgate_guard::MIGRATIONS.concat());
        assert_eq!(guards.difference(&statements(&SCHEMA.migrations.concat())).next(), None);
    }
}
