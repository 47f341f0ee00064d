//! The one table that the bare insert writes to, in either database.

use std::path::Path;

use anyhow::Result;
use rusqlite::Connection;
use tokio::runtime::{Builder, Runtime};
use tokio_postgres::{Client, NoTls, Statement};

pub trait Table: Send {
    /// Stores the bodies with one synced commit.
    fn insert(&mut self, bodies: &[&[u8]]) -> Result<()>;
}

/// `database` is a PostgreSQL URL, or else the path of a SQLite file.
pub fn open(database: &str) -> Result<Box<dyn Table>> {
    if database.starts_with("postgres://") {
        Ok(Box::new(Postgres::connect(database)?))
    } else {
        Ok(Box::new(Sqlite::open(Path::new(database))?))
    }
}

struct Sqlite(Connection);

impl Sqlite {
    fn open(file: &Path) -> Result<Self> {
        let connection = Connection::open(file)?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, body BLOB)",
        )?;
        Ok(Self(connection))
    }
}

impl Table for Sqlite {
    fn insert(&mut self, bodies: &[&[u8]]) -> Result<()> {
        let tx = self.0.transaction()?;
        for body in bodies {
            tx.prepare_cached("INSERT INTO rows (body) VALUES (?1)")?.execute([body])?;
        }
        Ok(tx.commit()?)
    }
}

struct Postgres {
    client: Client,
    insert: Statement,
    /// Drives the connection on the writer's own thread.
    runtime: Runtime,
}

impl Postgres {
    fn connect(url: &str) -> Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (client, connection) = runtime.block_on(tokio_postgres::connect(url, NoTls))?;
        runtime.spawn(connection);
        runtime.block_on(client.batch_execute(
            "SET synchronous_commit = on;
             CREATE TABLE IF NOT EXISTS rows (id BIGSERIAL PRIMARY KEY, body BYTEA)",
        ))?;
        let insert = "INSERT INTO rows (body) SELECT unnest($1::BYTEA[])";
        let insert = runtime.block_on(client.prepare(insert))?;
        Ok(Self { client, insert, runtime })
    }
}

impl Table for Postgres {
    /// A statement outside a transaction commits by itself, so this is one round trip.
    fn insert(&mut self, bodies: &[&[u8]]) -> Result<()> {
        self.runtime.block_on(self.client.execute(&self.insert, &[&bodies]))?;
        Ok(())
    }
}
