//! A throwaway store, of either kind.

use std::collections::BTreeMap;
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
        if let Some(name) = &database {
            psql("postgres", &format!("CREATE DATABASE {name}"));
        }
        Self { scratch: TempDir::new().unwrap(), database }
    }

    pub fn sqlite() -> Self {
        Self { scratch: TempDir::new().unwrap(), database: None }
    }

    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("data")
    }

    /// Where SQLite keeps it.
    pub fn database_file(&self) -> PathBuf {
        self.folder().join("formgate.db")
    }

    pub fn connect(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database_file()).unwrap()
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
            None => self.connect().execute_batch(sql).unwrap(),
        }
    }

    /// Runs `body` while no range or purge can be tidied, as if the server had stopped after each commit.
    pub fn without_tidying(&self, body: impl FnOnce()) {
        self.while_refusing(
            &[("UPDATE", "moves"), ("DELETE", "moves"), ("DELETE", "revisions")],
            body,
        );
    }

    /// Runs `body` while each of these kinds of statement fails on its table.
    pub fn while_refusing(&self, writes: &[(&str, &str)], body: impl FnOnce()) {
        let is_postgres = self.database.is_some();
        let refuse = if is_postgres {
            "EXECUTE FUNCTION refuse()"
        } else {
            "BEGIN SELECT RAISE(ABORT, 'stopped'); END"
        };
        if is_postgres {
            self.tamper("CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''stopped''; END'");
        }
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
            None => self.connect().query_row(&sql, [], |row| row.get::<_, u32>(0)).unwrap().into(),
        }
    }

    /// Every table's rows as text, each after what the database itself keeps of it: SQLite's rowid, or
    /// PostgreSQL's `xmin` and `ctid`.
    pub fn rows(&self) -> BTreeMap<String, Vec<Vec<String>>> {
        let ask = |sql: &str| -> Vec<Vec<String>> {
            if let Some(name) = &self.database {
                let lines = psql(name, &format!("COPY ({sql}) TO STDOUT"));
                return lines
                    .lines()
                    .map(|line| line.split('\t').map(str::to_owned).collect())
                    .collect();
            }
            let database = self.connect();
            let mut statement = database.prepare(sql).unwrap();
            let width = statement.column_count();
            let text = |row: &rusqlite::Row<'_>, at| {
                row.get::<_, String>(at).unwrap_or_else(|_| format!("{:?}", row.get_ref(at)))
            };
            let rows =
                statement.query_map([], |row| Ok((0..width).map(|at| text(row, at)).collect()));
            rows.unwrap().map(Result::unwrap).collect()
        };
        let tables = ask(match self.database {
            Some(_) => {
                "SELECT tablename, 'xmin, ctid' FROM pg_tables WHERE schemaname = 'formgate'"
            }
            None => {
                "SELECT name, IIF(wr, 'NULL', 'rowid') FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'"
            }
        });
        tables
            .iter()
            .map(|it| (it[0].clone(), ask(&format!("SELECT {}, * FROM {}", it[1], it[0]))))
            .collect()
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
