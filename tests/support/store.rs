//! A throwaway store, of either kind.

use std::path::PathBuf;
use std::process::Command;

use formgate_db::Location;
use tempfile::TempDir;

pub struct Store {
    scratch: TempDir,
    /// The name of its PostgreSQL database, if it has one.
    pub database: Option<String>,
}

/// The test server's URL, which names no database.
fn server() -> String {
    std::env::var("FORMGATE_TEST_POSTGRES")
        .expect("FORMGATE_TEST_POSTGRES, which `.ci/postgres` sets")
}

pub fn psql(database: &str, sql: &str) -> String {
    let mut psql = Command::new("psql");
    psql.args(["-XqAt", &format!("{}/{database}", server()), "-c", sql]);
    let output = psql.env("PGOPTIONS", "-c search_path=formgate").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

impl Store {
    /// Of the kind that this run tests.
    pub fn new() -> Self {
        let database =
            cfg!(feature = "postgres-tests").then(|| format!("test_{}", rand::random::<u64>()));
        database.iter().for_each(|name| drop(psql("postgres", &format!("CREATE DATABASE {name}"))));
        Self { scratch: TempDir::new().unwrap(), database }
    }

    pub fn sqlite() -> Self {
        Self { scratch: TempDir::new().unwrap(), database: None }
    }

    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("data")
    }

    pub fn location(&self) -> Location {
        match &self.database {
            Some(name) => Location::Postgres(format!("{}/{name}", server())),
            None => Location::Folder(self.folder()),
        }
    }

    /// The variable that points the binary at this store.
    pub fn variable(&self) -> (&'static str, String) {
        match self.location() {
            Location::Postgres(url) => ("FORMGATE_DATABASE_URL", url),
            Location::Folder(folder) => ("FORMGATE_DATA", folder.display().to_string()),
        }
    }

    /// A path beside the store.
    pub fn path(&self, name: &str) -> String {
        self.scratch.path().join(name).display().to_string()
    }

    /// Writes a file beside the store, and returns its path.
    pub fn file(&self, name: &str, text: &str) -> String {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// Edits the database behind the server's back.
    pub fn tamper(&self, sql: &str) {
        match &self.database {
            Some(name) => drop(psql(name, sql)),
            None => rusqlite::Connection::open(self.folder().join("formgate.db"))
                .unwrap()
                .execute_batch(sql)
                .unwrap(),
        }
    }

    /// Runs `body` while no range or purge can be tidied, as if the server had stopped after each commit.
    pub fn without_tidying(&self, body: impl FnOnce()) {
        let is_postgres = self.database.is_some();
        let refuse = if is_postgres {
            "EXECUTE FUNCTION refuse()"
        } else {
            "BEGIN SELECT RAISE(ABORT, 'stopped'); END"
        };
        if is_postgres {
            self.tamper("CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''stopped''; END'");
        }
        let writes = [("UPDATE", "moves"), ("DELETE", "moves"), ("DELETE", "revisions")];
        for (verb, table) in writes {
            self.tamper(&format!(
                "CREATE TRIGGER no_{verb}_{table} BEFORE {verb} ON {table} FOR EACH ROW {refuse}"
            ));
        }
        body();
        for (verb, table) in writes {
            let on = if is_postgres { format!("ON {table}") } else { String::new() };
            self.tamper(&format!("DROP TRIGGER no_{verb}_{table} {on}"));
        }
    }

    pub fn count_rows(&self, table: &str) -> u64 {
        let sql = format!("SELECT COUNT(*) FROM {table}");
        match &self.database {
            Some(name) => psql(name, &sql).parse().unwrap(),
            None => rusqlite::Connection::open(self.folder().join("formgate.db"))
                .unwrap()
                .query_row(&sql, [], |row| row.get::<_, u32>(0))
                .unwrap()
                .into(),
        }
    }

    /// Whether the text is anywhere in the database's files.
    pub fn holds(&self, text: &str) -> bool {
        let folder = self.database.as_ref().map_or(self.folder(), |name| {
            psql(name, "CHECKPOINT");
            let folder = "current_setting('data_directory') || '/base/' || oid";
            psql(name, &format!("SELECT {folder} FROM pg_database WHERE datname = '{name}'")).into()
        });
        // Another process does the reading: closing a file here would drop SQLite's locks on it.
        let status = Command::new("grep").args(["-rqaF", "--", text]).arg(folder).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "grep failed");
        status.success()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some(name) = self.database.as_ref().filter(|_| !std::thread::panicking()) {
            psql("postgres", &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}
