//! One link to the server, and the runtime that drives it while a caller waits.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::error::Error as _;
use std::time::Duration;

use formgate_base::Outage;
use futures_util::FutureExt;
use tokio::runtime::Runtime;
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Config, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::{Fault, Result};

/// How long the server gets to show that it is there.
pub const RESPONSE_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Link {
    pub client: Client,
    /// Whether it has been given the time limits of concurrent writes.
    pub is_limited: Cell<bool>,
    /// `None` only while dropping.
    runtime: Option<Runtime>,
    statements: RefCell<HashMap<String, Statement>>,
    /// Once the server has been unavailable this link is not used again, since after a failover it
    /// may lead to a standby.
    is_broken: Cell<bool>,
}

impl Link {
    pub fn open(config: &Config, tls: &MakeRustlsConnect) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(Fault::new)?;
        // The driver's own timeout covers only the socket, for each host in turn.
        let hosts = config.get_hosts().len().max(1) as u32;
        let timeout = config
            .get_connect_timeout()
            .map_or(RESPONSE_TIMEOUT, |each| each.saturating_mul(hosts));
        let (client, connection) =
            within(&runtime, timeout, config.connect(tls.clone())).map_err(|fault| {
                Fault::unavailable(format!("cannot connect to PostgreSQL: {fault}"))
            })?;
        runtime.spawn(connection);
        let (is_limited, statements, is_broken) = Default::default();
        Ok(Self { client, is_limited, runtime: Some(runtime), statements, is_broken })
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken.get()
    }

    pub fn wait<T>(
        &self,
        timeout: Duration,
        work: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T> {
        let runtime = self.runtime.as_ref().filter(|_| !self.is_broken());
        let runtime = runtime.ok_or_else(|| Fault::unavailable("the connection was lost"))?;
        let mut work = std::pin::pin!(work);
        // Most rows of a result have arrived already, and need no timer.
        let result = match work.as_mut().now_or_never() {
            Some(result) => result.map_err(Fault::from),
            None => within(runtime, timeout, work),
        };
        self.is_broken.set(result.as_ref().is_err_and(|it| it.is_unavailable() && !it.is_locked()));
        result
    }

    pub fn is_prepared(&self, sql: &str) -> bool {
        self.statements.borrow().contains_key(sql)
    }

    pub fn prepare(&self, sql: &str, timeout: Duration) -> Result<Statement> {
        if let Some(statement) = self.statements.borrow().get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.wait(timeout, self.client.prepare(&sql.replace('?', "$")))?;
        self.statements.borrow_mut().insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }
}

impl Drop for Link {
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
        // By SQLSTATE: the connection, a standby, a deadlock, resources, and a shutdown.
        const TEMPORARY: [&str; 6] = ["08", "25006", "25P03", "40", "53", "57"];
        match error.as_db_error() {
            // Only the message is kept, since the detail can quote a row.
            Some(it) if *it.code() == SqlState::DISK_FULL => {
                Self::temporary(Outage::DiskFull, it.message())
            }
            Some(it) if *it.code() == SqlState::LOCK_NOT_AVAILABLE => Self::locked(it.message()),
            Some(it)
                if [SqlState::INVALID_SQL_STATEMENT_NAME, SqlState::DUPLICATE_PSTATEMENT]
                    .contains(it.code()) =>
            {
                Self::new(format!("{}: a pooler must be in session mode", it.message()))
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
