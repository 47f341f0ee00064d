//! Transactions on PostgreSQL. The steps of an exchange are pipelined: all are sent before any
//! reply is awaited.

use std::borrow::Cow;
use std::cell::RefCell;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{FutureExt, TryStreamExt};
use tokio_postgres::types::ToSql;

use super::link::{Link, RESPONSE_TIMEOUT};
use super::server::Server;
use crate::connection::{Cell, Connection, Insert, Mode, NO_SORT, RowId, Statement, Step, Visit};
use crate::{Fault, Result};

/// How long the server gets for a statement of a concurrent write, and for any other.
const SHORT_TIMEOUT: Duration = Duration::from_secs(20);
const LONG_TIMEOUT: Duration = Duration::from_mins(30);

const BEGIN_WRITE: &str = "BEGIN ISOLATION LEVEL READ COMMITTED";

/// A node that stalls inside a write must not hold up the others for long.
const LIMIT_WRITE: &str = "SELECT set_config('lock_timeout', '15s', true),
    set_config('idle_in_transaction_session_timeout', '30s', true)";
/// Concurrent writes are many and short, so their limits are set once for each link.
const LIMIT_CONCURRENT_WRITES: &str =
    "SET lock_timeout = '30ms'; SET idle_in_transaction_session_timeout = '10s'";

/// Whoever holds this may move the audit log's head. Unlike a row, it exists before any table does.
/// Every command waits for its holder, who from then on must not wait long for a row.
const LOCK_AUDIT_HEAD: &str = "SELECT pg_advisory_xact_lock(x'666f726d67617465'::bigint),
    set_config('lock_timeout', '3s', true)";

pub struct PostgresConnection {
    server: Arc<Server>,
    link: RefCell<Link>,
    /// How long a statement of the current transaction may take.
    timeout: std::cell::Cell<Duration>,
}

/// One statement on the wire.
struct Request<'a> {
    sql: Cow<'a, str>,
    params: Vec<Box<dyn ToSql + Sync + 'a>>,
    timeout: Duration,
    /// The step that its rows are for, if they are wanted.
    step: Option<usize>,
}

impl PostgresConnection {
    pub fn open(server: Arc<Server>) -> Result<Self> {
        let link = RefCell::new(server.connect()?);
        Ok(Self { server, link, timeout: LONG_TIMEOUT.into() })
    }

    /// Runs the steps that open a transaction. A link that has lain idle may have been cut, as when the
    /// database restarts, so if the server does not answer a new one is tried.
    fn begin(&self, mode: Mode, steps: &[Step<'_>], visit: &mut Visit<'_>) -> Result<u64> {
        let is_concurrent = mode == Mode::Concurrent;
        let lacks_limits = || is_concurrent && !self.link.borrow().is_limited.get();
        self.timeout.set(if is_concurrent { SHORT_TIMEOUT } else { LONG_TIMEOUT });
        let requests = self.requests(steps);
        // A commit is never sent twice, and preparing a statement is no quick sign of life.
        let is_prepared = requests.iter().all(|it| self.link.borrow().is_prepared(&it.sql));
        if is_prepared && !lacks_limits() && !matches!(steps.last(), Some(Step::Commit)) {
            let mut has_answered = false;
            let result = self.send(&requests, visit, &mut has_answered);
            if has_answered || !self.link.borrow().is_broken() {
                return result;
            }
        }
        self.reconnect_if_cut()?;
        if lacks_limits() {
            let link = self.link.borrow();
            link.wait(RESPONSE_TIMEOUT, link.client.batch_execute(LIMIT_CONCURRENT_WRITES))?;
            link.is_limited.set(true);
        }
        self.send(&requests, visit, &mut false)
    }

    fn reconnect_if_cut(&self) -> Result<()> {
        let link = self.link.borrow();
        if link.wait(RESPONSE_TIMEOUT, link.client.check_connection()).is_err() {
            drop(link);
            self.link.replace(self.server.connect()?);
        }
        Ok(())
    }

    fn requests<'a>(&self, steps: &'a [Step<'_>]) -> Vec<Request<'a>> {
        let timeout = self.timeout.get();
        let mut requests = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            match step {
                Step::Begin(mode) => requests.extend(beginning(*mode)),
                Step::Lock(RowId { table, column, key }) => {
                    let sql =
                        format!("SELECT 1 FROM {table} WHERE {column} = ?1 FOR NO KEY UPDATE");
                    requests.push(Request { params: vec![Box::new(key)], ..plain(sql, timeout) });
                }
                Step::Read(Statement { sql, params }) | Step::Write(Statement { sql, params }) => {
                    let params = params.iter().map(|param| Box::new(param) as _).collect();
                    let request = Request { params, step: Some(index), ..plain(&**sql, timeout) };
                    if sql.ends_with(NO_SORT) {
                        let [off, on] = ["SET enable_sort = off", "RESET enable_sort"];
                        requests.extend([plain(off, timeout), request, plain(on, timeout)]);
                    } else {
                        requests.push(request);
                    }
                }
                Step::Insert(insert) => requests.push(inserting(insert, timeout)),
                Step::Commit => requests.push(plain("COMMIT", timeout)),
                Step::RollBack => requests.push(plain("ROLLBACK", RESPONSE_TIMEOUT)),
            }
        }
        requests
    }

    fn send(
        &self,
        requests: &[Request<'_>],
        visit: &mut Visit<'_>,
        has_answered: &mut bool,
    ) -> Result<u64> {
        let link = self.link.borrow();
        let prepare = |request: &Request<'_>| link.prepare(&request.sql, request.timeout);
        let statements = requests.iter().map(prepare).collect::<Result<Vec<_>>>()?;

        let mut replies = Vec::new();
        for (request, statement) in requests.iter().zip(&statements) {
            let params = request.params.iter().map(|param| &**param as &dyn ToSql);
            let mut reply = Box::pin(link.client.query_raw(statement, params));
            // The first poll queues the request. If it cannot, no commit may be sent after it.
            if let Some(refused) = reply.as_mut().now_or_never() {
                link.wait(request.timeout, async { refused })?;
                return Err(Fault::new("a statement was answered before it was sent"));
            }
            replies.push(reply);
        }

        let mut changed = 0;
        for (request, reply) in requests.iter().zip(replies) {
            let mut rows = pin!(link.wait(request.timeout, reply)?);
            *has_answered = true;
            while let Some(row) = link.wait(request.timeout, rows.try_next())? {
                let Some(step) = request.step else { continue };
                let cells = (0..row.len()).map(|column| row.try_get(column).map_err(Fault::new));
                if visit(step, cells.collect::<Result<_>>()?)?.is_break() {
                    break;
                }
            }
            changed = rows.rows_affected().unwrap_or(0);
        }
        Ok(changed)
    }
}

impl Connection for PostgresConnection {
    fn exchange(&self, steps: &[Step<'_>], visit: &mut Visit<'_>) -> Result<u64> {
        match steps.first() {
            Some(Step::Begin(mode)) => self.begin(*mode, steps, visit),
            _ => self.send(&self.requests(steps), visit, &mut false),
        }
    }

    fn script(&self, sql: &str) -> Result<()> {
        let link = self.link.borrow();
        link.wait(LONG_TIMEOUT, link.client.batch_execute(sql))
    }

    /// Even `VACUUM FULL` keeps the rows that some snapshot can still see, so it waits for those
    /// that are older than the mark of the last deletion. That of a plain `VACUUM`, which a large
    /// deletion sets off, keeps nothing.
    fn rewrite(&self, tables: &[&str]) -> Result<bool> {
        const OLDER_SNAPSHOTS: &str = "SELECT 'one' FROM meta, (
                SELECT backend_xmin FROM pg_stat_activity
                WHERE (datname = current_database() OR datname IS NULL)
                AND pid NOT IN (SELECT pid FROM pg_stat_progress_vacuum)
                UNION ALL SELECT xmin FROM pg_replication_slots) snapshots
            WHERE name = 'rewrite_stage' AND age(backend_xmin) >= age(meta.xmin)";
        self.reconnect_if_cut()?;
        for _ in 0..100 {
            if self.texts(OLDER_SNAPSHOTS)?.is_empty() {
                // Other writes queue behind the lock that this waits for, so it is not given long.
                // Autovacuum gives way to it after a second.
                self.script("SET lock_timeout = '3s'")?;
                self.script(&format!("VACUUM FULL {}", tables.join(", ")))?;
                return self.script("RESET lock_timeout").map(|()| true);
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok(false)
    }
}

fn plain<'a>(sql: impl Into<Cow<'a, str>>, timeout: Duration) -> Request<'a> {
    Request { sql: sql.into(), params: Vec::new(), timeout, step: None }
}

/// The first request is one that a live server answers at once.
fn beginning(mode: Mode) -> Vec<Request<'static>> {
    let quick = |sql| plain(sql, RESPONSE_TIMEOUT);
    match mode {
        Mode::Lone => vec![quick("")],
        Mode::Snapshot => vec![quick("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")],
        Mode::Concurrent => vec![quick(BEGIN_WRITE)],
        Mode::Write | Mode::Unsynced | Mode::Planned => {
            vec![quick(BEGIN_WRITE), quick(LIMIT_WRITE), plain(LOCK_AUDIT_HEAD, SHORT_TIMEOUT)]
        }
    }
}

/// Each column goes as one array, so that one prepared statement serves any number of rows.
fn inserting(insert: &Insert, timeout: Duration) -> Request<'_> {
    let Insert { table, columns, rows, on_conflict } = insert;
    let mut params = Vec::<Box<dyn ToSql + Sync>>::new();
    let mut values = Vec::new();
    for column in 0..columns.split(',').count() {
        let cells = Vec::from_iter(rows.iter().filter_map(|row| row.get(column)));
        let Some(example) = cells.iter().find(|cell| ***cell != Cell::Null) else {
            values.push("NULL".to_owned());
            continue;
        };
        let kind = match example {
            Cell::Int(_) => "BIGINT",
            Cell::Bytes(_) => "BYTEA",
            Cell::Null | Cell::Text(_) => "TEXT",
        };
        params.push(Box::new(cells));
        values.push(format!("unnest(?{}::{kind}[])", params.len()));
    }
    let sql = format!("INSERT INTO {table} ({columns}) SELECT {} {on_conflict}", values.join(", "));
    Request { params, ..plain(sql, timeout) }
}
