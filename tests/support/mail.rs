//! Mail with no SMTP server: it is kept as a demo keeps it, and goes only when a test says so.

use std::time::Duration;

use formgate_guard::Guarded;
use formgate_guard::mail::{Mailer, Sender};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Api, Bench, Form, Reply};

#[derive(Debug, Deserialize)]
pub struct Mail {
    pub to: String,
    pub subject: String,
    pub body: String,
}

pub fn mailer() -> Mailer {
    Mailer::new("Acme <forms@example.com>".parse().unwrap(), None, 0)
}

impl Bench {
    pub fn with_mail() -> Self {
        Self::new().and_mail()
    }

    /// The server has started by now, and so runs no sender of its own.
    pub fn and_mail(self) -> Self {
        self.forms.guard().enable_mail(mailer());
        self
    }

    /// Deals with all that is due, and returns what that sent, by recipient and subject.
    pub fn deliver(&self) -> Vec<Mail> {
        let before = self.owner.mails("--state shown");
        let mut sender = Sender::default();
        while sender.step(&*self.forms).unwrap() < Duration::from_millis(100) {}
        let new = self.owner.mails("--state shown").into_iter().filter(|it| !before.contains(it));
        let mut mails: Vec<Mail> = serde_json::from_value(new.collect()).unwrap();
        mails.sort_by_key(|mail| (mail.to.clone(), mail.subject.clone()));
        mails
    }
}

impl Api {
    /// Every page of `mail list`.
    pub fn mails(&self, flags: &str) -> Vec<Value> {
        let pages =
            (1..).map(|page| self.ok(&format!("mail list --size 500 --page {page} {flags}")));
        let pages = pages.map(|page| page.as_array().unwrap().clone());
        pages.take_while(|page| !page.is_empty()).flatten().collect()
    }

    /// `invite add`, with a list as it would be pasted.
    pub fn add_invitees(&self, app: &str, emails: impl Into<Value>) -> Reply {
        self.call("invite add", json!({ "app": app, "emails": emails.into() }))
    }

    /// Opens a form only to `p1@example.com` and so on, and returns their links.
    pub fn invite(&self, app: &str, people: usize) -> Vec<Form> {
        self.ok(&format!("share set --app {app} --form-type invited"));
        let list = Vec::from_iter((1..=people).map(|n| format!("p{n}@example.com"))).join("\n");
        self.send("POST", &format!("/api/v1/apps/{app}/invitees"), &[], &list).data();
        self.links(app)
    }

    pub fn links(&self, app: &str) -> Vec<Form> {
        let csv = self.ok(&format!("invite export --app {app}"));
        let mut reader = csv::Reader::from_reader(csv.as_str().unwrap().as_bytes());
        reader.records().map(|row| self.at(&row.unwrap()[2])).collect()
    }
}

impl Mail {
    /// The first link that has `part` in it.
    #[track_caller]
    pub fn link(&self, part: &str) -> &str {
        self.body
            .split_whitespace()
            .find(|it| it.starts_with("http") && it.contains(part))
            .expect(&self.body)
    }
}

pub fn recipients(mails: &[Mail]) -> Vec<&str> {
    mails.iter().map(|mail| mail.to.as_str()).collect()
}

pub fn subjects(mails: &[Mail]) -> Vec<&str> {
    mails.iter().map(|mail| mail.subject.as_str()).collect()
}
