//! The one table that the bare insert writes to, in either database.

use anyhow::Result;
use rusqlite::Connection;
use tokio::runtime::Builder;
use tokio_postgres::NoTls;

/// Stores some bodies with one synced commit.
pub type Table = Box<dyn FnMut(&[&[u8]]) -> Result<()> + Send>;

/// `database` is a PostgreSQL URL, or else the path of a SQLite file.
pub fn open(database: &str) -> Result<Table> {
    if database.starts_with("postgres://") { postgres(database) } else { sqlite(database) }
}

fn sqlite(file: &str) -> Result<Table> {
    let mut connection = Connection::open(file)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, body BLOB)",
    )?;
    Ok(Box::new(move |bodies| {
        let tx = connection.transaction()?;
        for body in bodies {
            tx.prepare_cached("INSERT INTO rows (body) VALUES (?1)")?.execute([body])?;
        }
        Ok(tx.commit()?)
    }))
}

fn postgres(url: &str) -> Result<Table> {
    // It drives the connection on the writer's own thread.
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let (client, connection) = runtime.block_on(tokio_postgres::connect(url, NoTls))?;
    runtime.spawn(connection);
    runtime.block_on(client.batch_execute(
        "SET synchronous_commit = on;
         CREATE TABLE IF NOT EXISTS rows (id BIGSERIAL PRIMARY KEY, body BYTEA)",
    ))?;
    let insert = "INSERT INTO rows (body) SELECT unnest($1::BYTEA[])";
    let insert = runtime.block_on(client.prepare(insert))?;
    // A statement outside a transaction commits by itself, so this is one round trip.
    Ok(Box::new(move |bodies| {
        runtime.block_on(client.execute(&insert, &[&bodies]))?;
        Ok(())
    }))
}
