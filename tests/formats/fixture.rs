//! A fixture's two files: `N.sql` is the store, and `N.json` is what is known about it.

use std::fs;
use std::net::TcpListener;
use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::make::{POLICY, make};
use crate::support::{Api, Bench, Receiver, Store, mailer};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const UPDATE: &str = "UPDATE_FIXTURE=1 cargo test --workspace --test product formats";

pub struct Fixture {
    pub format: usize,
    pub sql: String,
    pub notes: Notes,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Notes {
    pub made_at: Timestamp,
    pub token: String,
    pub revoked_token: String,
    pub session: String,
    /// Its id and secret.
    pub webhook: Value,
    /// The event in the outbox.
    pub undelivered: Value,
    pub audit_head: String,
    pub held_edit: String,
    pub held_import: String,
    /// The agent's draft of the app `guarded`. Formats before the third have none.
    pub draft: Option<String>,
    /// In the app `job`, to a page of thanks and to unfinished answers. Formats before the fifth have none.
    pub links: Option<[String; 2]>,
    /// To the invitees of the app `club`. Formats before the sixth have none.
    pub held_reminder: Option<String>,
    /// An OAuth client's id, and its tokens. Formats before the eighth have none.
    pub grant: Option<(String, Value)>,
    /// The operation that removed the survey's field `fax`.
    pub removal: String,
    pub keyed_reply: Value,
    /// What each query gave, as [`ask`] returns it.
    pub results: Map<String, Value>,
}

impl Fixture {
    /// One for each migration, oldest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Fixture>> = LazyLock::new(|| {
            let newest = migrations().len();
            if std::env::var_os("UPDATE_FIXTURE").is_some() {
                make(newest).write();
            }
            (1..=newest).map(Fixture::read).collect()
        });
        &ALL
    }

    fn read(format: usize) -> Self {
        let read = |ending| {
            fs::read_to_string(path(format, ending))
                .unwrap_or_else(|_| panic!("format {format} has no fixture: {UPDATE}"))
        };
        Self { format, sql: read("sql"), notes: serde_json::from_str(&read("json")).unwrap() }
    }

    fn write(&self) {
        let sql = format!("-- A store in format {}, made by make.rs.\n{}", self.format, self.sql);
        fs::write(path(self.format, "sql"), sql).unwrap();
        fs::write(path(self.format, "json"), lay_out(&json!(self.notes), "") + "\n").unwrap();
    }

    /// The store as it was written, in memory.
    pub fn load(&self) -> Connection {
        let database = Connection::open_in_memory().unwrap();
        database.pragma_update(None, "foreign_keys", false).unwrap();
        database.execute_batch(&self.sql).unwrap();
        assert_eq!(
            texts(&database, "SELECT MAX(format) || '' FROM migrations"),
            [self.format.to_string()]
        );
        database
    }

    /// Serves a copy, in the kind of store that this run tests, and takes the delivery that is due.
    pub fn open(&self) -> (Bench, Receiver) {
        let (database, store) = (self.load(), Store::new());
        // The stored address is of a listener that is long gone, and its port may be anyone's now.
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/hook", listener.local_addr().unwrap());
        database.execute("UPDATE webhooks SET url = ?1", [url]).unwrap();

        fs::create_dir(store.folder()).unwrap();
        let file = store.database_file().display().to_string();
        database.execute("VACUUM INTO ?1", [&file]).unwrap();
        if store.database.is_some() {
            store.admin(&["restore", &file], "").exits(0);
        }

        let receiver = Receiver::on(listener, &self.notes.webhook);
        let now = self.notes.made_at + SignedDuration::from_mins(8);
        let mut bench = Bench::at(now, store, POLICY, Some(mailer()));
        assert_eq!(receiver.accept(), self.notes.undelivered);
        bench.sign_in();
        bench.agent.token.clone_from(&self.notes.token);
        (bench, receiver)
    }
}

/// Runs a command, or fetches a path as its lines. The server's own address is left out.
pub fn ask(owner: &Api, query: &str) -> Value {
    let result = match query.starts_with('/') {
        true => owner.get(query).body.lines().collect(),
        false => owner.ok(query),
    };
    result.to_string().replace(&owner.url, "").parse().unwrap()
}

/// The text of each step, in order.
pub fn migrations() -> Vec<String> {
    let folder = format!("{ROOT}/crates/forms/service/src/migrations");
    let formats = 1..=fs::read_dir(&folder).unwrap().count();
    formats.map(|format| fs::read_to_string(format!("{folder}/{format}.sql")).unwrap()).collect()
}

/// The schema and the rows of a SQLite store, with one row a line.
pub fn dump(store: &Store) -> String {
    let database = store.connect();
    let mut sql = String::new();
    for table in tables(&database) {
        let schema = format!(
            "SELECT sql || ';' FROM sqlite_schema WHERE tbl_name = '{table}' AND sql NOT NULL"
        );
        let cells = format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')");
        let cells = texts(&database, &cells).join(", ");
        let rows = format!(
            "SELECT 'INSERT INTO {table} VALUES (' || concat_ws(', ', {cells}) || ');' FROM {table}"
        );
        let lines = [texts(&database, &schema), texts(&database, &rows)].concat();
        sql.extend(["\n", &lines.join("\n"), "\n"]);
    }
    sql
}

pub fn tables(database: &Connection) -> Vec<String> {
    texts(database, "SELECT name FROM sqlite_schema WHERE type = 'table'")
}

/// The first column of each row.
pub fn texts(database: &Connection, sql: &str) -> Vec<String> {
    let mut statement = database.prepare(sql).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn path(format: usize, ending: &str) -> String {
    format!("{ROOT}/tests/formats/{format}.{ending}")
}

/// JSON that is broken into lines only down to each record, so that it can be read in a diff.
fn lay_out(value: &Value, indent: &str) -> String {
    let (inner, whole) = (format!("{indent}  "), value.to_string());
    let is_record = indent.len() >= 6 && value.is_object();
    let (open, parts, close) = match value {
        _ if is_record || whole.len() < 80 => return whole,
        Value::Array(items) => {
            ('[', Vec::from_iter(items.iter().map(|it| lay_out(it, &inner))), ']')
        }
        Value::Object(members) => {
            let member = |(key, it)| format!("{}: {}", json!(key), lay_out(it, &inner));
            ('{', members.iter().map(member).collect(), '}')
        }
        _ => return whole,
    };
    format!("{open}\n{inner}{}\n{indent}{close}", parts.join(&format!(",\n{inner}")))
}
