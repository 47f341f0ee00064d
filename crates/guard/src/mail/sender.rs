//! Sending what is queued. A mail is recorded as `unknown` before it is handed over, and as what it
//! became afterwards. So whenever a node dies, nothing is sent twice and nothing goes missing unseen.

use std::time::Duration;

use formgate_base::{Error, ErrorKind, Result};
use formgate_db::Tx;

use super::letter::{Composed, Letter};
use super::mailer::{self, Mailer};
use super::outbox::{self, Mail, MailState, Record};
use super::smtp::{Connection, Handover, Smtp};
use super::turn::Turn;
use super::unsubscribe::is_unsubscribed;
use super::{commands, digest, notices};
use crate::clock::after;
use crate::guard::Guard;
use crate::seam::Guarded;

/// The outbox is polled, since other nodes write to it too.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// The wait after each temporary refusal: about three days in all.
const WAITS: [Duration; 11] = [
    Duration::from_secs(5),
    Duration::from_secs(30),
    Duration::from_mins(2),
    Duration::from_mins(10),
    Duration::from_mins(30),
    Duration::from_hours(1),
    Duration::from_hours(2),
    Duration::from_hours(4),
    Duration::from_hours(12),
    Duration::from_hours(24),
    Duration::from_hours(24),
];
/// How long mail waits for a server that cannot be reached.
const PATIENCE: Duration = Duration::from_hours(3 * 24);
const MAX_RECONNECT_WAIT: Duration = Duration::from_mins(1);
/// Leaves the store to others, between two mails that are skipped.
const PAUSE: Duration = Duration::from_millis(2);

/// What is stored while a mail is handed over. It stays if the node dies meanwhile.
const UNDER_WAY: &str = "It is being sent, or Formgate stopped before it had an answer";

/// One node's side of the sending.
#[derive(Default)]
pub struct Sender {
    connection: Option<Connection>,
    reconnect_wait: Duration,
}

enum Next {
    Nothing,
    Wait(Duration),
    Due(Box<Mail>, Composed, Turn),
}

impl Sender {
    /// Deals with at most one mail, and returns how long to wait before the next call. No transaction
    /// is open while it talks to the SMTP server.
    pub fn step(&mut self, service: &impl Guarded) -> Result<Duration> {
        let guard = service.guard();
        let Some(mailer) = guard.mailer() else { return Ok(POLL_INTERVAL) };
        match guard.store().read(|tx| next(service, mailer, tx))? {
            Next::Nothing => {
                if let Some(connection) = self.connection.take() {
                    connection.quit();
                }
                Ok(POLL_INTERVAL)
            }
            Next::Wait(wait) => Ok(wait),
            Next::Due(mail, Composed::Skipped(reason), _) => {
                let (state, problem) = (MailState::Skipped, Some(reason));
                let record = Record { mail: *mail, state, subject: None, body: None, problem };
                guard.store().write_concurrently(|tx| outbox::claim(tx, &record, guard.now()))?;
                Ok(PAUSE)
            }
            Next::Due(mail, Composed::Letter(letter), turn) => match &mailer.smtp {
                // Connecting takes time, so the letter is then written again.
                Some(smtp) if self.connection.is_none() => self.connect(guard, mailer, smtp),
                Some(_) | None => self.send(guard, mailer, *mail, &letter, &turn),
            },
        }
    }

    /// A server that cannot be reached is no fault of any one mail, so they all stay queued.
    fn connect(&mut self, guard: &Guard, mailer: &Mailer, smtp: &Smtp) -> Result<Duration> {
        let problem = match smtp.connect(&mailer.from().address) {
            Ok(connection) => {
                *self = Self { connection: Some(connection), ..Self::default() };
                None
            }
            Err(problem) => {
                tracing::warn!(problem, "mail is waiting");
                self.reconnect_wait =
                    (2 * self.reconnect_wait).clamp(Duration::from_secs(1), MAX_RECONNECT_WAIT);
                Some(problem)
            }
        };
        guard.store().write_concurrently(|tx| {
            if let Some(problem) = &problem {
                outbox::give_up(tx, problem, guard.now(), PATIENCE)?;
            }
            mailer::set_problem(tx, problem.as_deref())
        })?;
        Ok(self.reconnect_wait)
    }

    fn send(
        &mut self,
        guard: &Guard,
        mailer: &Mailer,
        mail: Mail,
        letter: &Letter,
        turn: &Turn,
    ) -> Result<Duration> {
        let subject = Some(letter.subject.clone());
        let record = if mailer.is_demo() {
            let body = Some(letter.body.clone());
            Record { mail, state: MailState::Shown, subject, body, problem: None }
        } else {
            let problem = Some(UNDER_WAY.into());
            Record { mail, state: MailState::Unknown, subject, body: None, problem }
        };
        let Mail { id, to, attempts, .. } = &record.mail;
        let is_ours = guard.store().write_concurrently(|tx| {
            let now = guard.now();
            Ok::<_, Error>(
                turn.take(tx, id, now, mailer.interval)? && outbox::claim(tx, &record, now)?,
            )
        })?;
        let Some(connection) = self.connection.as_mut().filter(|_| is_ours) else {
            return Ok(Duration::ZERO);
        };

        let handover = connection.send(id, mailer.from(), to, letter);
        self.connection.take_if(|connection| !connection.is_usable());
        let now = guard.now();
        let (state, problem, at) = match (&handover, WAITS.get(*attempts as usize)) {
            (Handover::Accepted, _) => (MailState::Sent, None, now),
            (Handover::Deferred(cause), Some(wait)) => {
                (MailState::Queued, Some(cause), after(now, *wait))
            }
            (Handover::Deferred(cause) | Handover::Refused(cause), _) => {
                (MailState::Failed, Some(cause), now)
            }
            (Handover::Unknown(cause), _) => (MailState::Unknown, Some(cause), now),
        };
        let ending = (state, problem.map(String::as_str));
        guard.store().write_concurrently(|tx| outbox::settle(tx, id, ending, at))?;
        Ok(Duration::ZERO)
    }
}

fn next(service: &impl Guarded, mailer: &Mailer, tx: &Tx) -> Result<Next> {
    let guard = service.guard();
    let Some(mail) = outbox::next_due(tx, guard.now())? else { return Ok(Next::Nothing) };
    let turn = Turn::read(tx)?;
    let wait = turn.wait(guard.now(), mailer.interval);
    if !wait.is_zero() {
        return Ok(Next::Wait(wait));
    }
    let composed = match compose(service, tx, &mail) {
        Ok(Composed::Letter(Letter { unsubscribe_url: Some(_), .. }))
            if is_unsubscribed(guard, tx, &mail.to)? =>
        {
            Composed::skipped("They have unsubscribed")
        }
        Ok(composed) => composed,
        // One mail that can never be written must not hold up all the rest.
        Err(error) if !matches!(error.kind, ErrorKind::Unavailable(_)) => {
            tracing::error!(%error, "a mail could not be written");
            Composed::skipped("It could not be written: the server's log says why")
        }
        Err(outage) => return Err(outage),
    };
    Ok(Next::Due(mail.into(), composed, turn))
}

fn compose(service: &impl Guarded, tx: &Tx, mail: &Mail) -> Result<Composed> {
    match mail.kind.as_str() {
        notices::KIND => notices::compose(service, tx, mail),
        digest::KIND => digest::compose(service, tx, mail),
        commands::TEST => Ok(commands::test_letter(service.guard())),
        _ => service.compose_mail(tx, mail),
    }
}
