//! One synchronous interface to SQLite and PostgreSQL: transactions, migrations and backups. It
//! knows only the tables `meta` and `migrations`. A service describes its own in a [`Schema`], and
//! each feature writes its own SQL.
//!
//! Several processes may share a database, so it is the only authority: nothing may trust memory
//! without checking it against a row.
//!
//! This crate is internal to Formgate, and its API may change in any release.

mod backup;
mod cell;
mod connection;
mod fault;
mod migrate;
mod pace;
mod pool;
mod postgres;
mod rewrite;
mod schema;
mod session;
mod sqlite;
mod store;
mod tx;

pub use cell::{FromCell, FromRow, Json, Row, ToCell, Word, storable};
pub use connection::{Cell, NO_SORT};
pub use fault::{Fault, Result};
pub use rewrite::Rewrite;
pub use schema::{Backup, Erasure, Purge, Schema, Table};
pub use sqlite::FILE as DATABASE_FILE;
pub use store::{LOCK_PATIENCE, LONG_READS, Location, Reserved, Store, pause_after};
pub use tx::{MAX_PAGE, Params, Tx, WriteTx};
