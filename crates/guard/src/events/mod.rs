//! Events, and the webhooks that are told of them. An event is put in the outbox by the commit
//! that causes it, and delivered later.

mod commands;
mod delivery;
mod retry;
mod signature;
mod store;

pub use commands::{Add, List, NewWebhook, Remove, Test, WebhookId, WebhookView};
pub use delivery::{DELIVERY_TIMEOUT, Message, deliver, webhooks_due};
use formgate_base::AppId;
use formgate_db::{Result, Tx, WriteTx};
use jiff::Timestamp;
pub use retry::{Failure, ReceiverRequest};
use serde_json::Value;
pub use store::count_waiting;
pub(crate) use store::{forget_app, tidy, webhooks};

use crate::guard::{Description, Event};

pub(crate) const APPROVAL_REQUESTED: Event =
    Event { name: "approval.requested", occasion: "A request waits for approval" };
pub(crate) const BLOCKED: Event =
    Event { name: "command.blocked", occasion: "A command is blocked" };

/// A service's events, and then the guard's.
pub fn all(description: &Description) -> impl Iterator<Item = Event> {
    description.events.iter().copied().chain([APPROVAL_REQUESTED, BLOCKED])
}

/// The webhooks that want to hear of one kind of event.
pub struct Subscribers {
    event: Event,
    webhooks: Vec<String>,
}

impl Subscribers {
    pub fn of(tx: &Tx, event: Event, app: Option<&AppId>) -> Result<Self> {
        let wants = |webhook: &store::Webhook| {
            webhook.gone_at.is_none()
                && webhook.events.iter().any(|name| name == event.name)
                && webhook.app.as_ref().is_none_or(|only| Some(only) == app)
        };
        let webhooks = webhooks(tx)?.into_iter().filter(wants).map(|it| it.id).collect();
        Ok(Self { event, webhooks })
    }

    pub fn is_empty(&self) -> bool {
        self.webhooks.is_empty()
    }

    /// `data` holds ids, and never what someone sent to an app: what has left cannot be erased.
    pub fn notify(&self, tx: &WriteTx, now: Timestamp, data: &Value) -> Result<()> {
        for webhook in &self.webhooks {
            store::enqueue(tx, webhook, self.event.name, data, now)?;
        }
        Ok(())
    }
}
