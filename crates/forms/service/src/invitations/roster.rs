//! Everyone on a list, with how far each has got.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use formgate_base::Result;
use formgate_guard::mail::{self, MailState, Unsubscribed};
use formgate_model::AppId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mailings::{self, Kind, Mailing};
use super::store::{self, Invitee};
use crate::state::Context;

pub struct Roster {
    pub people: Vec<Person>,
    /// Oldest first, each with how many of its mails are in each state.
    pub mailings: Vec<(Mailing, BTreeMap<MailState, u64>)>,
}

pub struct Person {
    pub invitee: Invitee,
    pub is_unsubscribed: bool,
    /// What became of the last invitation to them.
    pub invitation: Option<MailState>,
    pub has_mail_queued: bool,
}

// These are no doc comments, since those would become part of a command's schema.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    // They have been sent no invitation.
    Listed,
    Queued,
    Invited,
    Failed,
    // Their invitation may have been sent.
    Unknown,
    Unsubscribed,
    Answered,
}

impl Roster {
    /// It locks nothing, so respondents do not wait for it.
    pub fn read(cx: &Context<'_>, app: &AppId) -> Result<Self> {
        let mut mailings = BTreeMap::from_iter(
            mailings::all(cx.tx, app)?.into_iter().map(|it| (it.id, (it, BTreeMap::new()))),
        );
        let unqueued =
            mailings.values().flat_map(|(it, _)| it.unqueued.iter().map(|person| (it.id, person)));
        let unqueued = Vec::from_iter(unqueued);

        // For each person: their last invitation, after its mailing, and whether any mail is queued.
        let mut mails = HashMap::<u64, (Option<(u64, MailState)>, bool)>::new();
        let mut note = |id: u64, person: u64, state: MailState| {
            let Some((mailing, counts)) = mailings.get_mut(&id) else { return };
            let state = if mailing.is_stopped && state == MailState::Queued {
                MailState::Skipped
            } else {
                state
            };
            *counts.entry(state).or_default() += 1;
            let (invitation, has_queued) = mails.entry(person).or_default();
            *has_queued |= state == MailState::Queued;
            if mailing.kind == Kind::Invitation {
                *invitation = (*invitation).max(Some((id, state)));
            }
        };
        for (id, person) in unqueued {
            note(id, person, MailState::Queued);
        }
        mail::each_personal(cx.tx, app, note)?;

        let unsubscribed = Unsubscribed::read(cx.guard, cx.tx)?;
        let person = |invitee: Invitee| {
            let (invitation, has_mail_queued) = mails.remove(&invitee.number).unwrap_or_default();
            Person {
                is_unsubscribed: unsubscribed.has(&invitee.recipient.address),
                invitation: invitation.map(|(_, state)| state),
                has_mail_queued,
                invitee,
            }
        };
        Ok(Self {
            people: store::between(cx.tx, app, 1..=u64::MAX)?.into_iter().map(person).collect(),
            mailings: mailings.into_values().collect(),
        })
    }

    pub fn count(&self, status: Status) -> usize {
        self.people.iter().filter(|person| person.status() == status).count()
    }
}

impl Person {
    pub fn status(&self) -> Status {
        match self.invitation {
            _ if self.invitee.has_answered => Status::Answered,
            _ if self.is_unsubscribed => Status::Unsubscribed,
            None | Some(MailState::Skipped) => Status::Listed,
            Some(MailState::Queued) => Status::Queued,
            Some(MailState::Sent | MailState::Shown) => Status::Invited,
            Some(MailState::Failed) => Status::Failed,
            Some(MailState::Unknown) => Status::Unknown,
        }
    }

    /// An invitation goes to whoever has certainly had none, and a reminder to whoever may have had one.
    pub fn is_due(&self, kind: Kind) -> bool {
        let statuses = match kind {
            Kind::Invitation => [Status::Listed, Status::Failed],
            Kind::Reminder => [Status::Invited, Status::Unknown],
        };
        statuses.contains(&self.status()) && !self.has_mail_queued
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
