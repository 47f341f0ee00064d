//! PostgreSQL, which any number of nodes can share.

mod cells;
mod tls;

use std::cell::RefCell;
use std::collections::HashMap;
use std::error::Error as _;
use std::pin::pin;
use std::time::Duration;

use formgate_base::Outage;
use futures_util::TryStreamExt;
use tokio::runtime::Runtime;
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Config, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::connection::{Cell, Connection, Database, Mode, Visit};
use crate::{Erasure, Fault, Result, Schema};

/// Tables go in a schema of their own, unless the URL's `options` set a `search_path`.
const SCHEMA: &str = "formgate";

/// Whoever holds this may move the audit log's head. Unlike a row, it exists before any table does.
const LOCK_AUDIT_HEAD: &str = "SELECT pg_advisory_xact_lock(x'666f726d67617465'::bigint)";

/// A node that stalls inside a write must not hold up the others for long.
const BEGIN_WRITE: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '15s'; SET LOCAL idle_in_transaction_session_timeout = '30s'";

/// How long the server gets to show that it is there, to grant a lock, and to run a statement.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(5);
const LOCK_TIMEOUT: Duration = Duration::from_secs(20);
const STATEMENT_TIMEOUT: Duration = Duration::from_mins(30);

pub struct Postgres {
    config: Config,
    tls: MakeRustlsConnect,
    own_schema: bool,
}

/// A connection, and the runtime that drives it while a caller waits.
struct PostgresConnection {
    client: Client,
    /// `None` only while dropping.
    runtime: Option<Runtime>,
    statements: RefCell<HashMap<String, Statement>>,
    /// Once the server has been unavailable this connection is not used again, since after a failover it
    /// may lead to a standby.
    broken: std::cell::Cell<bool>,
}

impl Postgres {
    pub fn new(url: &str) -> Result<Self> {
        let (mut config, tls) =
            tls::parse_url(url).map_err(|cause| Fault::new(format!("--database-url: {cause}")))?;
        let options = config.get_options().unwrap_or_default().to_owned();
        let own_schema = !options.contains("search_path");
        if own_schema {
            config.options(format!("{options} -c search_path={SCHEMA}"));
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(RESPONSE_TIMEOUT);
        }
        if config.get_application_name().is_none() {
            config.application_name("formgate");
        }
        // A host that vanishes in the middle of a statement is noticed within half a minute.
        config
            .keepalives_idle(Duration::from_secs(10))
            .keepalives_interval(RESPONSE_TIMEOUT)
            .keepalives_retries(3);
        config.tcp_user_timeout(Duration::from_secs(25));
        Ok(Self { config, tls, own_schema })
    }
}

impl Database for Postgres {
    fn connect(&self) -> Result<Box<dyn Connection>> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(Fault::new)?;
        // The driver's own timeout covers only the socket, for each host in turn.
        let hosts = self.config.get_hosts().len().max(1) as u32;
        let timeout = self
            .config
            .get_connect_timeout()
            .map_or(RESPONSE_TIMEOUT, |each| each.saturating_mul(hosts));
        let (client, connection) = within(&runtime, timeout, self.config.connect(self.tls.clone()))
            .map_err(|fault| {
                Fault::unavailable(format!("cannot connect to PostgreSQL: {fault}"))
            })?;
        runtime.spawn(connection);
        Ok(Box::new(PostgresConnection {
            client,
            runtime: Some(runtime),
            statements: RefCell::default(),
            broken: false.into(),
        }))
    }

    fn row_lock(&self) -> Option<&'static str> {
        Some("FOR NO KEY UPDATE")
    }

    fn before_migrating(&self, connection: &dyn Connection, _: u64) -> Result<()> {
        let encoding = connection.texts("SHOW server_encoding")?.concat();
        if encoding != "UTF8" {
            return Err(Fault::new(format!(
                "the database's encoding is {encoding}, and Formgate needs UTF8"
            )));
        }
        // Even `IF NOT EXISTS` needs the right to create, which may have been withheld.
        let has_schema = !connection.texts("SELECT current_schema()")?.is_empty();
        match (has_schema, self.own_schema) {
            (true, _) => Ok(()),
            (false, true) => connection.script(&format!("CREATE SCHEMA {SCHEMA}")),
            (false, false) => Err(Fault::new(
                "the schema in the URL's search_path does not exist: create it first",
            )),
        }
    }

    /// The planner would otherwise keep samples of what people sent, where no erasure reaches.
    fn after_migrating(&self, connection: &dyn Connection, schema: &Schema) -> Result<()> {
        for table in schema.tables() {
            if let Erasure::Deleted { column } = table.erasure {
                let name = table.name;
                connection
                    .script(&format!("ALTER TABLE {name} ALTER {column} SET STATISTICS 0"))?;
            }
        }
        Ok(())
    }
}

impl PostgresConnection {
    fn wait<T>(
        &self,
        timeout: Duration,
        work: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T> {
        let runtime = self.runtime.as_ref().filter(|_| !self.broken.get());
        let result = within(
            runtime.ok_or_else(|| Fault::unavailable("the connection was lost"))?,
            timeout,
            work,
        );
        self.broken.set(result.as_ref().is_err_and(Fault::is_unavailable));
        result
    }

    fn prepare(&self, sql: &str) -> Result<Statement> {
        if let Some(statement) = self.statements.borrow().get(sql) {
            return Ok(statement.clone());
        }
        let statement =
            self.wait(STATEMENT_TIMEOUT, self.client.prepare(&sql.replace('?', "$")))?;
        self.statements.borrow_mut().insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }
}

impl Connection for PostgresConnection {
    fn begin(&self, mode: Mode) -> Result<()> {
        let begin = match mode {
            Mode::Read => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            Mode::Write | Mode::Concurrent => BEGIN_WRITE,
        };
        self.wait(RESPONSE_TIMEOUT, self.client.batch_execute(begin))?;
        if mode == Mode::Write {
            self.wait(LOCK_TIMEOUT, self.client.batch_execute(LOCK_AUDIT_HEAD))?;
        }
        Ok(())
    }

    /// `COMMIT` after a failed statement rolls back and reports success, where `SELECT` fails.
    fn commit(&self) -> Result<()> {
        self.script("SELECT 1; COMMIT")
    }

    fn roll_back(&self) -> Result<()> {
        self.script("ROLLBACK")
    }

    fn script(&self, sql: &str) -> Result<()> {
        self.wait(STATEMENT_TIMEOUT, self.client.batch_execute(sql))
    }

    fn execute(&self, sql: &str, params: &[Cell<'_>]) -> Result<u64> {
        self.wait(STATEMENT_TIMEOUT, self.client.execute_raw(&self.prepare(sql)?, params))
    }

    fn query(&self, sql: &str, params: &[Cell<'_>], visit: &mut Visit<'_>) -> Result<()> {
        let mut rows =
            pin!(self.wait(STATEMENT_TIMEOUT, self.client.query_raw(&self.prepare(sql)?, params))?);
        while let Some(row) = self.wait(STATEMENT_TIMEOUT, rows.try_next())? {
            let cells = (0..row.len()).map(|column| row.try_get(column).map_err(Fault::new));
            if visit(cells.collect::<Result<_>>()?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn tables(&self) -> Result<Vec<String>> {
        self.texts("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    }

    fn columns(&self, table: &str) -> Result<Vec<String>> {
        self.texts(&format!(
            "SELECT attname FROM pg_attribute
             WHERE attrelid = '{table}'::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum"
        ))
    }

    /// PostgreSQL checks each page as it is read, and a check of the store reads them all.
    fn corruption(&self) -> Result<Vec<String>> {
        self.texts(
            "SELECT 'the index ' || relname || ' is not valid' FROM pg_index JOIN pg_class ON oid = indexrelid
             WHERE NOT indisvalid AND pg_table_is_visible(oid)",
        )
    }

    /// Even `VACUUM FULL` keeps the rows that some snapshot can still see, so it waits for those.
    fn scrub(&self, tables: &[&str]) -> Result<bool> {
        const OLDER_SNAPSHOTS: &str = "SELECT 'one' FROM meta, (
                SELECT backend_xmin FROM pg_stat_activity WHERE datname = current_database() OR datname IS NULL
                UNION ALL SELECT xmin FROM pg_replication_slots) snapshots
            WHERE name = 'scrub_due' AND age(backend_xmin) >= age(meta.xmin)";
        for _ in 0..40 {
            if self.texts(OLDER_SNAPSHOTS)?.is_empty() {
                // Other writes queue behind the lock that this waits for, so it is not given long.
                self.script("SET lock_timeout = '1s'")?;
                self.script(&format!("VACUUM FULL {}", tables.join(", ")))?;
                return self.script("RESET lock_timeout").map(|()| true);
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok(false)
    }
}

impl Drop for PostgresConnection {
    /// A plain drop would panic on a thread that is itself asynchronous.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

fn within<T>(
    runtime: &Runtime,
    timeout: Duration,
    work: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T> {
    let result = runtime.block_on(async { tokio::time::timeout(timeout, work).await });
    Ok(result.map_err(|_| Fault::unavailable(format!("no reply in {timeout:?}")))??)
}

impl From<tokio_postgres::Error> for Fault {
    fn from(error: tokio_postgres::Error) -> Self {
        // By SQLSTATE: the connection, a standby, a deadlock, resources, a lock, and a shutdown.
        const TEMPORARY: [&str; 7] = ["08", "25006", "25P03", "40", "53", "55P03", "57"];
        match error.as_db_error() {
            // Only the message is kept, since the detail can quote a row.
            Some(it) if *it.code() == SqlState::DISK_FULL => {
                Self::temporary(Outage::DiskFull, it.message())
            }
            Some(it) if TEMPORARY.iter().any(|code| it.code().code().starts_with(code)) => {
                Self::unavailable(it.message())
            }
            Some(it) => Self::new(it.message()),
            None => Self::unavailable(
                error.source().map_or(error.to_string(), |cause| format!("{error}: {cause}")),
            ),
        }
    }
}
