//! The commands that set and show a form's notices and receipts.

use formgate_base::{Error, Result, counted, flag, flags, quoted, text};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::layout::{self, Block};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::crypto::digest;
use formgate_guard::mail::{Address, NO_MAILER, Recipient};
use formgate_guard::{Action, ActionDetails, ActionPreview, LetterView, Permitted, Query, members};
use formgate_model::scoring::TextAccess;
use formgate_model::{App, AppId, FieldId};
use formgate_sheets::people::People;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::receipts::{self, A_DAY_BY_DEFAULT, A_DAY_TO_ONE_PERSON, Particulars};
use super::{LINK_STAND_IN, UNSUBSCRIBE_STAND_IN};
use crate::anonymity::refuse_if_anonymous;
use crate::flags::needs;
use crate::responses::text_access;
use crate::state::{Context, Forms};
use crate::stored::mail_settings::{self, MailSettings, Receipts};
use crate::stored::{StoredApp, live_app};

const MAX_NOTIFIED: usize = 10;

/// Mail a notice of each response, or a receipt to its sender. A token's call waits for an owner.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Set {
    app: AppId,
    /// Addresses to tell. Empty for none
    notify: Option<Vec<String>>,
    /// Put the answers in notices
    notify_answers: Option<bool>,
    /// The email field that receipts go to. Empty for none
    receipt: Option<String>,
    /// Put the answers in receipts
    receipt_answers: Option<bool>,
    /// Receipts a day; 200 by default
    #[schemars(range(min = 1, max = 50_000))]
    receipt_limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MailSettingsView {
    /// Whether the server has anywhere to send mail.
    pub can_send: bool,
    /// How many addresses are told of each response.
    pub notified: usize,
    /// Those addresses, if the role may list responses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notify: Option<Vec<Address>>,
    pub notify_answers: bool,
    pub receipt: Option<FieldId>,
    /// What receipts call the form.
    pub receipt_title: Option<String>,
    pub receipt_answers: bool,
    pub receipt_limit: u32,
    /// The same in two sentences.
    pub in_words: Vec<String>,
}

pub struct Planned {
    stored: StoredApp,
    settings: MailSettings,
    /// Of all the settings, since a call that names one of them has an owner agree to the rest.
    digest: String,
}

impl Command for Set {
    const PATH: &str = "assess mail set";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --notify you@example.com --receipt email";
    type Output = MailSettingsView;
}

impl Action<Forms> for Set {
    type Plan = Planned;

    fn plan(&self, cx: &Context<'_>) -> Result<(Planned, Impact)> {
        let switches = self.notify_answers.or(self.receipt_answers);
        if self.notify.is_none()
            && self.receipt.is_none()
            && switches.is_none()
            && self.receipt_limit.is_none()
        {
            return Err(Error::invalid(text!["Give ", flags(&["notify", "receipt"], "or")]));
        }
        let stored = live_app(cx, &self.app)?;
        let notify = match &self.notify {
            Some(texts) => addresses(texts).map_err(|error| error.in_flag("notify"))?,
            None => stored.mail.notify.clone(),
        };
        if notify.is_empty() && self.notify_answers == Some(true) {
            return Err(needs("notify-answers", "notify"));
        }
        let has_answers = self.notify_answers.unwrap_or(stored.mail.notices_have_answers);
        let settings = MailSettings {
            notices_have_answers: has_answers && !notify.is_empty(),
            notify,
            receipts: self.receipts(&stored)?,
        };
        if settings.notices_have_answers {
            refuse_if_anonymous(&stored.app, "its notices hold no answers")?;
        }
        let digest = digest(&[&json!(settings).to_string()]);
        Ok((Planned { stored, settings, digest }, Impact::default()))
    }

    fn targets(plan: &Planned) -> Option<&str> {
        Some(&plan.digest)
    }

    fn preview(
        &self,
        cx: &Context<'_>,
        Planned { stored, settings, .. }: &Planned,
    ) -> ActionPreview {
        let app = &stored.app;
        let sample = |receipts| {
            let particulars = Particulars {
                link: LINK_STAND_IN,
                answers: "[each question, with their answer]\n\n",
                unsubscribe_url: UNSUBSCRIBE_STAND_IN,
            };
            LetterView::new(cx.guard, receipts::letter(app, receipts, &particulars))
        };
        ActionPreview {
            is_harmless: false,
            details: Some(ActionDetails {
                headline: "Change the mail that is sent of each response".into(),
                notes: in_words(app, settings),
                mail: settings.receipts.as_ref().map(sample),
                people: settings.notify.iter().map(Address::to_string).collect(),
            }),
            warnings: Vec::from_iter(no_mailer(cx, settings)),
            waits_because: Some("only an owner chooses who is mailed"),
            scope: None,
        }
    }

    fn apply(
        &self,
        cx: &Context<'_>,
        plan: Permitted<'_, Planned>,
    ) -> Result<Outcome<MailSettingsView>> {
        let (Planned { stored, settings, .. }, tx) = plan.open();
        mail_settings::save(&tx, &self.app, &settings)?;
        Ok(view(cx, &stored.app, settings))
    }
}

impl Set {
    fn receipts(&self, StoredApp { app, mail, .. }: &StoredApp) -> Result<Option<Receipts>> {
        let before = mail.receipts.as_ref();
        let field = match (self.receipt.as_deref().map(str::trim), before) {
            (Some(""), _) | (None, None) if self.receipt_answers == Some(true) => {
                return Err(needs("receipt-answers", "receipt"));
            }
            (None, None) if self.receipt_limit.is_some() => {
                return Err(needs("receipt-limit", "receipt"));
            }
            (Some(""), _) | (None, None) => return Ok(None),
            (None, Some(before)) => before.field,
            (Some(id), _) => {
                refuse_if_anonymous(app, "it sends no receipts")?;
                let field = app.find(id).filter(|field| receipts::takes_receipts(field));
                let problem = || {
                    text![
                        flag("receipt"),
                        " takes the id of an email field, and ",
                        quoted(id),
                        " is none"
                    ]
                };
                field.ok_or_else(|| Error::invalid(problem()))?.key
            }
        };
        Ok(Some(Receipts {
            field,
            title: app.settings.name.clone(),
            have_answers: self
                .receipt_answers
                .or(before.map(|it| it.have_answers))
                .unwrap_or(false),
            limit: self.receipt_limit.or(before.map(|it| it.limit)).unwrap_or(A_DAY_BY_DEFAULT),
        }))
    }
}

/// Show a form's notices and receipts.
#[derive(Deserialize, JsonSchema)]
pub struct Show {
    app: AppId,
}

impl Command for Show {
    const PATH: &str = "assess mail show";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = MailSettingsView;

    fn layout(it: &MailSettingsView) -> Vec<Block> {
        layout::pairs(
            members!(it => notified, notify, notify_answers, receipt, receipt_answers, receipt_limit),
        )
    }
}

impl Query<Forms> for Show {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<MailSettingsView>> {
        let StoredApp { app, mail, .. } = live_app(cx, &self.app)?;
        let no_mailer = no_mailer(cx, &mail);
        Ok(view(cx, &app, mail).say_each(no_mailer))
    }
}

fn addresses(texts: &[String]) -> Result<Vec<Address>> {
    let mut addresses = Vec::<Address>::new();
    for entry in People::read_plain(texts)?.entries {
        let Recipient { address, .. } = entry.address.parse()?;
        if addresses.iter().all(|other| other.key() != address.key()) {
            addresses.push(address);
        }
        if addresses.len() > MAX_NOTIFIED {
            return Err(Error::invalid(format!("A form tells at most {MAX_NOTIFIED} addresses")));
        }
    }
    Ok(addresses)
}

fn view(cx: &Context<'_>, app: &App, settings: MailSettings) -> Outcome<MailSettingsView> {
    let words = in_words(app, &settings);
    let MailSettings { notify, notices_have_answers, receipts } = settings;
    let field = receipts.as_ref().and_then(|it| app.field(it.field).ok());
    Outcome::new(MailSettingsView {
        can_send: cx.guard.mailer().is_some(),
        notified: notify.len(),
        notify: (text_access(cx) == TextAccess::Full).then_some(notify),
        notify_answers: notices_have_answers,
        receipt: field.map(|field| field.id.clone()),
        receipt_answers: receipts.as_ref().is_some_and(|it| it.have_answers),
        receipt_limit: receipts.as_ref().map_or(A_DAY_BY_DEFAULT, |it| it.limit),
        receipt_title: receipts.map(|it| it.title),
        in_words: words.clone(),
    })
    .say_each(words)
}

fn in_words(app: &App, settings: &MailSettings) -> Vec<String> {
    let people = match settings.notify.len() {
        1 => "1 address".to_owned(),
        count => format!("{count} addresses"),
    };
    let notices = match settings {
        _ if settings.notify.is_empty() => "Nobody is told of responses.".into(),
        _ if app.settings.anonymous => {
            format!("A notice of every five responses is set for {people}.")
        }
        MailSettings { notices_have_answers: true, .. } => {
            format!("A notice of each response, with all its answers, is set for {people}.")
        }
        _ => format!("A notice of each response, with a link and no answers, is set for {people}."),
    };
    let field = settings.receipts.as_ref().and_then(|it| Some((it, app.field(it.field).ok()?)));
    let receipts = match field {
        None => "No receipts are sent.".into(),
        Some((_, field)) if !receipts::takes_receipts(field) => {
            format!(
                "No receipts are sent, since {} is no longer an email question.",
                quoted(&field.title)
            )
        }
        Some((Receipts { have_answers, limit, .. }, field)) => format!(
            "A receipt{} is set for the address in {}: at most {} a day, and {A_DAY_TO_ONE_PERSON} to one person.",
            if *have_answers { ", with whatever its sender typed," } else { "" },
            quoted(&field.title),
            counted(*limit, "receipt"),
        ),
    };
    vec![notices, receipts]
}

fn no_mailer(cx: &Context<'_>, settings: &MailSettings) -> Option<String> {
    let is_needed = *settings != MailSettings::default();
    (is_needed && cx.guard.mailer().is_none())
        .then(|| format!("{NO_MAILER}, so none of this is sent."))
}
