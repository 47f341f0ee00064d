//! Showing a list: its counts to any role, and its people only to one that may read answers.

use std::collections::BTreeMap;

use formgate_base::{Error, Result, flags, text};
use formgate_gate::Effect;
use formgate_guard::command::layout::{self, Block};
use formgate_guard::command::{Command, Outcome, Paging, Time};
use formgate_guard::mail::{Address, MailState};
use formgate_guard::{Query, members};
use formgate_model::scoring::TextAccess;
use formgate_model::{App, AppId, SMALLEST_GROUP};
use formgate_sheets::people::write_csv;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mailings::Kind;
use super::people;
use super::roster::{Person, Roster, Status};
use crate::responses::text_access;
use crate::sharing::personal_path;
use crate::state::{Context, Forms};
use crate::stored::live_app;

/// Count who is invited and has answered. A role that may list responses also sees who.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    app: AppId,
    /// List only these people
    status: Option<Status>,
    /// Or only these addresses
    emails: Option<Vec<String>>,
    #[serde(flatten)]
    paging: Paging,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ListView {
    /// Everyone on the list, mailed or not.
    pub invited: usize,
    pub answered: usize,
    /// The share of the list that has answered, from 0 to 1. It is null while the list is empty.
    pub response_rate: Option<f64>,
    pub unsubscribed: usize,
    /// How many `invite send` would mail.
    pub to_invite: usize,
    /// How many `invite remind` would mail.
    pub to_remind: usize,
    /// Newest first.
    pub mailings: Vec<MailingView>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub people: Option<Vec<InviteeView>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct MailingView {
    pub id: String,
    pub kind: Kind,
    pub at: Time,
    pub subject: String,
    /// How many of its mails are in each state.
    pub mails: BTreeMap<MailState, u64>,
    /// With stand-ins for what is each person's own. Only a role that sees the people gets it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct InviteeView {
    pub email: Address,
    pub name: String,
    pub status: Status,
    /// The id of their response. An anonymous form has none.
    pub response: Option<String>,
    /// Their values for hidden fields, by id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub columns: BTreeMap<String, String>,
}

impl Command for List {
    const PATH: &str = "assess invite list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = ListView;

    fn layout(list: &ListView) -> Vec<Block> {
        let mut counts = members!(list => invited, answered);
        counts.extend(
            list.response_rate
                .map(|rate| ("response rate".into(), format!("{:.0}%", 100.0 * rate))),
        );
        counts.extend(members!(list => unsubscribed, to_invite, to_remind));
        let mut blocks = layout::pairs(counts);
        blocks.extend(layout::table_if_any(
            &list.mailings,
            |it| members!(it => at, kind, subject, mails),
        ));
        let people = list.people.as_deref().unwrap_or_default();
        blocks.extend(layout::table_if_any(
            people,
            |it| members!(it => email, name, status, response),
        ));
        blocks
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<ListView>> {
        const MAILINGS_SHOWN: usize = 20;
        let app = live_app(cx, &self.app)?.app;
        let sees_people = text_access(cx) == TextAccess::Full;
        if !sees_people && (self.status.is_some() || self.emails.is_some()) {
            let problem = text![
                "This role sees counts and no addresses, so it cannot use ",
                flags(&["status", "emails"], "or")
            ];
            return Err(Error::forbidden(problem));
        }
        let named = self.emails.as_deref().map(people::keys).transpose()?;
        let roster = Roster::read(cx, &self.app)?;
        let count =
            |test: &dyn Fn(&Person) -> bool| roster.people.iter().filter(|it| test(it)).count();
        let (invited, answered) = (roster.people.len(), roster.count(Status::Answered));
        let mailings = roster.mailings.iter().rev().take(MAILINGS_SHOWN).map(|(mailing, mails)| {
            let letter = mailing.template.with_stand_ins();
            MailingView {
                id: mailing.id.to_string(),
                kind: mailing.kind,
                at: Time(mailing.at),
                subject: letter.subject,
                mails: mails.clone(),
                body: sees_people.then_some(letter.body),
            }
        });
        let is_wanted = |it: &&Person| {
            sees_people
                && self.status.is_none_or(|status| it.status() == status)
                && named
                    .as_ref()
                    .is_none_or(|keys| keys.contains(&it.invitee.recipient.address.key()))
        };
        let page = roster.people.iter().filter(is_wanted).skip(self.paging.offset() as usize);
        let page =
            page.take(self.paging.limit() as usize).map(|person| InviteeView::new(person, &app));
        let outcome = self.paging.outcome(page).map(|people| ListView {
            invited,
            answered,
            response_rate: (invited > 0).then(|| answered as f64 / invited as f64),
            unsubscribed: count(&|person| person.is_unsubscribed),
            to_invite: count(&|person| person.is_due(Kind::Invitation)),
            to_remind: count(&|person| person.is_due(Kind::Reminder)),
            mailings: mailings.collect(),
            people: sees_people.then_some(people),
        });
        Ok(outcome.say_if(
            app.settings.anonymous,
            format!("This form is anonymous, so who has answered advances {SMALLEST_GROUP} responses at a time."),
        ))
    }
}

impl InviteeView {
    fn new(person: &Person, app: &App) -> Self {
        let invitee = &person.invitee;
        let columns = invitee.prefilled.iter();
        let columns = columns
            .filter_map(|(key, value)| Some((app.field(*key).ok()?.heading(), value.clone())));
        Self {
            email: invitee.recipient.address.clone(),
            name: invitee.recipient.name.clone(),
            status: person.status(),
            response: invitee.response.map(|number| number.to_string()),
            columns: columns.collect(),
        }
    }
}

/// Write everyone's personal link as CSV, to hand out in some other way. Whoever has a link can answer
/// as that person.
#[derive(Deserialize, JsonSchema)]
pub struct Export {
    app: AppId,
}

impl Command for Export {
    const PATH: &str = "assess invite export";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--app abc123";
    type Output = String;
}

impl Query<Forms> for Export {
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<String>> {
        let app = live_app(cx, &self.app)?.app;
        let row = |person: Person| {
            let status = person.status().to_string();
            let invitee = person.invitee;
            // A link would only tempt someone to mail them.
            let link = if person.is_unsubscribed {
                String::new()
            } else {
                cx.guard.site().link(&personal_path(&app.share_token, &invitee.code))
            };
            let response = invitee.response.map(|number| number.to_string()).unwrap_or_default();
            [invitee.recipient.address.to_string(), invitee.recipient.name, link, status, response]
        };
        let rows = Roster::read(cx, &self.app)?.people.into_iter().map(row);
        let csv = write_csv(["email", "name", "link", "status", "response"], rows)?;
        Ok(Outcome::new(csv).say_each(cx.guard.site().warning()))
    }
}
