//! The service's one table. A write that a limit counts takes a [`GatedTx`], so only a request that
//! has been judged and recorded can make it.

use std::collections::BTreeSet;

use formgate_base::AppId;
use formgate_db::{Backup, Erasure, Purge, Result, Table, Tx, WriteTx};
use formgate_guard::GatedTx;

pub const MIGRATION: &str = "CREATE TABLE members (
    app TEXT NOT NULL, address TEXT NOT NULL, invited_to TEXT, PRIMARY KEY (app, address))";

pub const TABLES: &[Table] = &[Table::new(
    "members",
    Backup::Copied,
    Purge::Deleted,
    Erasure::Deleted { column: "address" },
)];

pub fn of(tx: &Tx, list: &AppId) -> Result<BTreeSet<String>> {
    tx.all("SELECT address FROM members WHERE app = ?1", &[list]).map(BTreeSet::from_iter)
}

pub fn insert(tx: &WriteTx, list: &AppId, address: &str) -> Result<()> {
    tx.run("INSERT INTO members (app, address) VALUES (?1, ?2)", &[list, &address])
}

pub fn delete(tx: &GatedTx<'_>, list: &AppId, address: &str) -> Result<()> {
    tx.run("DELETE FROM members WHERE app = ?1 AND address = ?2", &[list, &address])
}

pub fn invite(tx: &GatedTx<'_>, list: &AppId, address: &str, to: &str) -> Result<()> {
    let sql = "UPDATE members SET invited_to = ?3 WHERE app = ?1 AND address = ?2";
    tx.run(sql, &[list, &address, &to])
}
