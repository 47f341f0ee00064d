//! Where the server's mail goes.

use std::time::Duration;

use anyhow::{Context, Result};
use formgate_guard::mail::{Mailer, Smtp};

const DEMO_SENDER: &str = "Formgate demo <demo@example.com>";

#[derive(clap::Args)]
pub struct MailArgs {
    /// The SMTP server: smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required, or smtp://HOST:PORT for no encryption
    #[arg(
        long,
        env = "FORMGATE_SMTP_URL",
        hide_env_values = true,
        value_name = "URL",
        requires = "mail_from"
    )]
    smtp_url: Option<String>,
    /// Whom mail is from: forms@example.com, or "Acme <forms@example.com>"
    #[arg(long, env = "FORMGATE_MAIL_FROM", value_name = "ADDRESS", requires = "smtp_url")]
    mail_from: Option<String>,
    /// Mails a minute, from all nodes together; 0 is no limit
    #[arg(long, env = "FORMGATE_MAIL_RATE", value_name = "N", default_value_t = 1200)]
    mail_rate: u32,
    /// How long to wait for any one reply of the SMTP server
    #[arg(long, env = "FORMGATE_SMTP_TIMEOUT", value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=600))]
    smtp_timeout: u64,
}

impl MailArgs {
    /// `None` without an SMTP server, except in a demo, whose mail is only shown in the console.
    pub fn mailer(&self, is_demo: bool) -> Result<Option<Mailer>> {
        let timeout = Duration::from_secs(self.smtp_timeout);
        let smtp = self
            .smtp_url
            .as_ref()
            .map(|url| Smtp::new(url, timeout))
            .transpose()
            .context("--smtp-url")?;
        let from = self.mail_from.as_deref().or(is_demo.then_some(DEMO_SENDER));
        let from = from.map(str::parse).transpose().context("--mail-from")?;
        Ok(from.map(|from| Mailer::new(from, smtp, self.mail_rate)))
    }
}
