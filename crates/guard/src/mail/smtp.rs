//! Handing a message to an SMTP server. `lettre`'s own transport does not say at which step it failed,
//! and that decides whether a message may be sent again. So the steps are taken here, on its connection.

use std::time::{Duration, SystemTime};

use formgate_base::{Error, Result, abridge};
use lettre::address::Envelope;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, Message};
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, Extension, MailBodyParameter, MailParameter};
use lettre::transport::smtp::{self, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use percent_encoding::percent_decode_str;
use url::Url;

use super::address::{Address, Recipient};
use super::letter::{Letter, one_line};

const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_PROBLEM: usize = 500;

/// An SMTP server, and how to sign in to it.
pub struct Smtp {
    host: String,
    port: u16,
    security: Security,
    credentials: Option<Credentials>,
    /// The longest wait for any one reply.
    timeout: Duration,
}

enum Security {
    Plain,
    StartTls(TlsParameters),
    Tls(TlsParameters),
}

pub(super) struct Connection {
    inner: SmtpConnection,
    /// False once it is unclear what the server would take the next command for.
    is_in_step: bool,
}

/// What became of a message. Each but the first has the cause.
#[derive(Debug)]
pub(super) enum Handover {
    Accepted,
    /// The server did not take it, and may later.
    Deferred(String),
    Refused(String),
    /// The server was given all of it, and did not say whether it took it.
    Unknown(String),
}

impl Smtp {
    /// An error never quotes the URL, which may hold a password.
    pub fn new(url: &str, timeout: Duration) -> Result<Self> {
        let wrong = |problem: &str| {
            Error::invalid(problem.to_owned()).hint(
                "write smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required, or \
                 smtp://HOST:PORT for no encryption. In a password, write # / and ? as %23 %2F and %3F",
            )
        };
        let url = Url::parse(url).map_err(|cause| wrong(&format!("It is not a URL ({cause})")))?;
        let host = url.host_str().ok_or_else(|| wrong("It names no host"))?;
        let host = host.trim_matches(['[', ']']).to_owned();
        if url.path().len() > 1 || url.fragment().is_some() {
            return Err(wrong("It has more than a host and a port"));
        }
        let tls = || TlsParameters::new(host.clone()).map_err(|it| Error::invalid(it.to_string()));
        let (security, usual_port) = match (url.scheme(), url.query()) {
            ("smtp", None) => (Security::Plain, SMTP_PORT),
            ("smtp", Some("tls=required")) => (Security::StartTls(tls()?), SUBMISSION_PORT),
            ("smtps", None | Some("tls=required")) => (Security::Tls(tls()?), SUBMISSIONS_PORT),
            ("smtp" | "smtps", Some(_)) => return Err(wrong("Its only option is ?tls=required")),
            _ => return Err(wrong("It starts with neither smtp:// nor smtps://")),
        };
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let credentials = match (url.username(), url.password()) {
            ("", None) => None,
            (_, None) => return Err(wrong("It has a user's name, and no password")),
            (user, Some(password)) => Some(Credentials::new(decoded(user), decoded(password))),
        };
        Ok(Self { port: url.port().unwrap_or(usual_port), host, security, credentials, timeout })
    }

    /// Connects and signs in, or says why it could not.
    pub(super) fn connect(&self, from: &Address) -> Result<Connection, String> {
        self.connect_within(self.timeout, from)
    }

    pub(super) fn probe(&self, from: &Address) -> Result<(), String> {
        let mut connection = self.connect_within(PROBE_TIMEOUT.min(self.timeout), from)?;
        let from = connection.spelling_of(from)?;
        let offer = Mail::new(Some(from.clone()), parameters(&[&from]));
        let offered = connection.inner.command(offer);
        offered
            .map_err(|it| format!("The server does not take mail from {from}: {}", cause(&it)))?;
        connection.quit();
        Ok(())
    }

    fn connect_within(&self, timeout: Duration, from: &Address) -> Result<Connection, String> {
        let Self { host, port, security, credentials, .. } = self;
        let failed = |step: &'static str| {
            move |error| format!("Could not {step} {host}:{port}: {}", cause(&error))
        };
        let hello = ClientId::Domain(idna::domain_to_ascii(from.parts().1).unwrap_or_default());
        let tls = if let Security::Tls(tls) = security { Some(tls) } else { None };
        let mut inner = SmtpConnection::connect((&**host, *port), Some(timeout), &hello, tls, None)
            .map_err(failed("connect to"))?;
        if let Security::StartTls(tls) = security {
            inner.starttls(tls, &hello).map_err(failed("start TLS with"))?;
        }
        if let Some(credentials) = credentials {
            let mechanisms = [Mechanism::Plain, Mechanism::Login];
            inner.auth(&mechanisms, credentials).map_err(failed("sign in to"))?;
        }
        Ok(Connection { inner, is_in_step: true })
    }
}

impl Connection {
    /// `id` is the same on each attempt.
    pub fn send(&mut self, id: &str, from: &Recipient, to: &Address, letter: &Letter) -> Handover {
        let handover = self.hand_over(id, from, to, letter).err().unwrap_or(Handover::Accepted);
        if self.is_in_step && !matches!(handover, Handover::Accepted) {
            self.is_in_step = self.inner.command(Rset).is_ok();
        }
        handover
    }

    pub fn is_usable(&self) -> bool {
        self.is_in_step
    }

    pub fn quit(mut self) {
        self.inner.abort();
    }

    fn hand_over(
        &mut self,
        id: &str,
        from: &Recipient,
        to: &Address,
        letter: &Letter,
    ) -> Result<(), Handover> {
        let sender = self.spelling_of(&from.address).map_err(Handover::Refused)?;
        let recipient = self.spelling_of(to).map_err(Handover::Refused)?;
        let mailbox = |name: &str, address: &lettre::Address| {
            Mailbox::new(Some(one_line(name)).filter(|it| !it.is_empty()), address.clone())
        };
        let message =
            format(id, mailbox(&from.name, &sender), mailbox(&letter.name, &recipient), letter)
                .map_err(|error| Handover::Refused(error.to_string()))?;

        // A refusal of the sender is for an operator to put right, and no fault of this message.
        let offer = Mail::new(Some(sender.clone()), parameters(&[&sender, &recipient]));
        self.inner.command(offer).map_err(|it| match self.failure(&it, Handover::Deferred) {
            Handover::Refused(cause) => Handover::Deferred(cause),
            other => other,
        })?;
        let recipient = Rcpt::new(recipient, Vec::new());
        self.inner.command(recipient).map_err(|it| self.failure(&it, Handover::Deferred))?;
        self.inner.command(Data).map_err(|it| self.failure(&it, Handover::Deferred))?;
        self.inner.message(&message).map_err(|it| self.failure(&it, Handover::Unknown))?;
        Ok(())
    }

    /// `unanswered` is what it means at this step if the server gave no reply.
    fn failure(&mut self, error: &smtp::Error, unanswered: fn(String) -> Handover) -> Handover {
        if error.is_permanent() {
            Handover::Refused(cause(error))
        } else if error.is_transient() {
            Handover::Deferred(cause(error))
        } else {
            self.is_in_step = false;
            unanswered(cause(error))
        }
    }

    /// A server that takes only ASCII can still be given a domain in another script, as Punycode.
    fn spelling_of(&self, address: &Address) -> Result<lettre::Address, String> {
        let (user, domain) = address.parts();
        let spelt = if self.inner.server_info().supports_feature(Extension::SmtpUtfEight) {
            lettre::Address::new(user, domain)
        } else if user.is_ascii() {
            lettre::Address::new(user, idna::domain_to_ascii(domain).unwrap_or_default())
        } else {
            return Err("The server lacks SMTPUTF8, which an address in this script needs".into());
        };
        spelt.map_err(|error| error.to_string())
    }
}

/// Everything but the addresses is encoded as ASCII.
fn format(
    id: &str,
    from: Mailbox,
    to: Mailbox,
    letter: &Letter,
) -> Result<Vec<u8>, lettre::error::Error> {
    let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
    let domain = idna::domain_to_ascii(from.email.domain()).unwrap_or_default();
    let mut message = Message::builder()
        .envelope(Envelope::new(Some(from.email.clone()), vec![to.email.clone()])?)
        .from(from)
        .to(to)
        .subject(one_line(&letter.subject))
        .date(SystemTime::now())
        .message_id(Some(format!("<{id}@{domain}>")))
        .raw_header(header("Auto-Submitted", "auto-generated".into()))
        .raw_header(header("MIME-Version", "1.0".into()))
        .header(ContentType::TEXT_PLAIN);
    if let Some(url) = &letter.unsubscribe_url {
        message = message
            .raw_header(header("List-Unsubscribe", format!("<{url}>")))
            .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
    }
    Ok(message.body(letter.body.clone())?.formatted())
}

fn parameters(addresses: &[&lettre::Address]) -> Vec<MailParameter> {
    if addresses.iter().all(|it| it.user().is_ascii() && it.domain().is_ascii()) {
        return Vec::new();
    }
    vec![MailParameter::SmtpUtfEight, MailParameter::Body(MailBodyParameter::EightBitMime)]
}

/// The server's own words, with their code, or what happened instead.
fn cause(error: &smtp::Error) -> String {
    let source = std::error::Error::source(error);
    let kind = source.and_then(|it| it.downcast_ref::<std::io::Error>()).map(|it| it.kind());
    // A read that runs out of time is `WouldBlock` on Unix.
    if error.is_timeout() || kind == Some(std::io::ErrorKind::WouldBlock) {
        return "the server did not answer in time".into();
    }
    let words = source.map_or(error.to_string(), ToString::to_string);
    let code = error.status().map(|code| format!("{code} ")).unwrap_or_default();
    abridge(&one_line(&(code + &words)), MAX_PROBLEM)
}
