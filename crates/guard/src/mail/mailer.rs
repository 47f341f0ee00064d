//! Where a server's mail goes.

use std::time::{Duration, Instant};

use formgate_base::Result;
use formgate_db::{Tx, WriteTx};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::address::Recipient;
use super::smtp::Smtp;
use crate::guard::Guard;

/// What commands say when there is no [`Mailer`].
pub const NO_MAILER: &str =
    "This server cannot send mail, because it was started without --smtp-url";

/// The name in `meta` of why the SMTP server could not be reached.
const PROBLEM: &str = "mail_problem";
/// Any token can ask for a probe, so its result is reused for this long.
const PROBE_LASTS: Duration = Duration::from_secs(10);

pub struct Mailer {
    from: Recipient,
    /// `None` in a demo, whose mail is only shown in the console.
    pub(super) smtp: Option<Smtp>,
    /// The time between two messages, across all nodes.
    pub(super) interval: Duration,
    last_probe: Mutex<Option<(Instant, Option<String>)>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct MailerStatus {
    /// Whether the server was given an SMTP server.
    pub configured: bool,
    /// Why that would not take mail now.
    pub problem: Option<String>,
}

impl Mailer {
    /// `per_minute` is 0 for no limit.
    pub fn new(from: Recipient, smtp: Option<Smtp>, per_minute: u32) -> Self {
        let interval = Duration::from_mins(1).checked_div(per_minute).unwrap_or_default();
        Self { from, smtp, interval, last_probe: Mutex::default() }
    }

    pub fn from(&self) -> &Recipient {
        &self.from
    }

    pub fn is_demo(&self) -> bool {
        self.smtp.is_none()
    }
}

impl MailerStatus {
    /// Signs in to the SMTP server and offers the sender's address. It sends nothing.
    pub fn probe(guard: &Guard) -> Self {
        let Some(Mailer { from, smtp: Some(smtp), last_probe, .. }) = guard.mailer() else {
            return Self { configured: false, problem: None };
        };
        let mut last_probe = last_probe.lock();
        last_probe.take_if(|(at, _)| at.elapsed() > PROBE_LASTS);
        let (_, problem) = last_probe.get_or_insert_with(|| {
            let problem = smtp.probe(&from.address).err();
            (Instant::now(), problem)
        });
        Self { configured: true, problem: problem.clone() }
    }
}

/// Why the last attempt to reach the SMTP server failed, if it did.
pub fn last_problem(tx: &Tx) -> Result<Option<String>> {
    Ok(tx.meta(PROBLEM)?)
}

pub(super) fn set_problem(tx: &WriteTx, problem: Option<&str>) -> formgate_db::Result<()> {
    match problem {
        Some(problem) => tx.set_meta(PROBLEM, problem),
        None => tx.run("DELETE FROM meta WHERE name = ?1", &[&PROBLEM]),
    }
}
