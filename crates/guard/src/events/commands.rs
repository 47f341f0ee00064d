//! `assess webhook`: addresses that are told what happens.

use fluent_uri::Uri;
use formgate_base::{AppId, Error, Result, command, flag, quoted, text};
use formgate_db::Tx;
use formgate_gate::{Effect, Impact};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::signature::WebhookKey;
use super::store::{self, Webhook};
use crate::command::layout::{self, Block};
use crate::command::{Command, Outcome, Time};
use crate::crypto::random;
use crate::members;
use crate::seam::{Action, Context, Guarded, Permitted, Query};

/// Each webhook adds a write to every commit that causes an event.
const MAX_WEBHOOKS: usize = 20;
const MAX_URL: usize = 2_000;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct WebhookView {
    pub id: String,
    pub url: String,
    pub events: Vec<String>,
    pub app: Option<AppId>,
    pub created_at: Time,
    pub waiting: u64,
    pub delivered: u64,
    pub abandoned: u64,
    pub last_error: Option<String>,
    /// When its receiver answered 410, which turned it off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gone_at: Option<Time>,
    /// Until when its receiver has asked to be sent nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_until: Option<Time>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct NewWebhook {
    #[serde(flatten)]
    pub details: WebhookView,
    pub secret: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct WebhookId {
    pub id: String,
}

impl WebhookView {
    fn new(tx: &Tx, webhook: Webhook, now: Timestamp) -> Result<Self> {
        Ok(Self {
            waiting: store::count_waiting(tx, Some(&webhook.id))?,
            paused_until: webhook.paused_until.filter(|time| now < *time).map(Time),
            id: webhook.id,
            url: webhook.url,
            events: webhook.events,
            app: webhook.app,
            created_at: Time(webhook.created_at),
            delivered: webhook.delivered,
            abandoned: webhook.abandoned,
            last_error: webhook.last_error,
            gone_at: webhook.gone_at.map(Time),
        })
    }

    fn state(&self) -> String {
        match (self.gone_at, self.paused_until) {
            (Some(_), _) => "off".into(),
            (None, Some(time)) => format!("paused until {}", layout::cell(&time)),
            (None, None) => "on".into(),
        }
    }
}

/// Send events to an address, signed in the Standard Webhooks format. The secret is shown once.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    /// An http or https address
    url: String,
    /// Repeat it for several; all by default
    #[serde(default)]
    event: Vec<String>,
    /// Send only the events of this app
    app: Option<AppId>,
}

impl Command for Add {
    const PATH: &str = "assess webhook add";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--url https://example.com/hooks --event approval.requested";
    const SECRET: Option<&str> = Some("secret");
    type Output = NewWebhook;

    fn layout(new: &NewWebhook) -> Vec<Block> {
        layout::pairs([members!(new.details => id), members!(new => secret)].concat())
    }
}

impl<S: Guarded> Action<S> for Add {
    type Plan = Webhook;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Webhook, Impact)> {
        let mut events = Vec::from_iter(super::all(cx.guard.description()).map(|it| it.name));
        if let Some(unknown) = self.event.iter().find(|name| !events.contains(&name.as_str())) {
            let problem = format!("{} is not one of {}", quoted(unknown), events.join(", "));
            return Err(Error::invalid(problem).in_flag("event"));
        }
        events.retain(|name| self.event.is_empty() || self.event.iter().any(|it| it == name));
        if let Some(app) = &self.app {
            S::check_app(cx, app).map_err(|error| error.on("app"))?;
        }
        if store::webhooks(cx.tx)?.len() >= MAX_WEBHOOKS {
            let problem = format!("There are {MAX_WEBHOOKS} webhooks, which is the most");
            return Err(Error::conflict(problem).hint("remove one"));
        }
        let webhook = Webhook {
            id: format!("w_{}", random(8)),
            url: web_address(self.url.trim())?,
            events: events.into_iter().map(str::to_owned).collect(),
            app: self.app.clone(),
            created_at: cx.now,
            delivered: 0,
            abandoned: 0,
            last_error: None,
            gone_at: None,
            paused_until: None,
        };
        Ok((webhook, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Webhook>,
    ) -> Result<Outcome<NewWebhook>> {
        let (webhook, tx) = plan.open();
        store::insert_webhook(&tx, &webhook)?;
        let secret = WebhookKey::of(&webhook.id, cx.guard.key()).to_string();
        let message = format!("Added webhook {}. Its secret is shown only once.", webhook.id);
        Ok(Outcome::new(NewWebhook { details: WebhookView::new(&tx, webhook, cx.now)?, secret })
            .say(message))
    }
}

/// List webhooks, with what waits for each and how its last delivery went.
#[derive(Deserialize, JsonSchema)]
pub struct List {}

impl Command for List {
    const PATH: &str = "assess webhook list";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = Vec<WebhookView>;

    fn layout(webhooks: &Self::Output) -> Vec<Block> {
        layout::table(webhooks, |it| {
            let mut members =
                members!(it => id, url, events, app, waiting, delivered, abandoned, last_error);
            members.push(("state".into(), it.state()));
            members
        })
    }
}

impl<S: Guarded> Query<S> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let webhooks = store::webhooks(cx.tx)?.into_iter();
        let views =
            webhooks.map(|it| WebhookView::new(cx.tx, it, cx.now)).collect::<Result<Vec<_>>>()?;
        let is_any_off = views.iter().any(|it| it.gone_at.is_some());
        let advice = text![
            "A webhook whose receiver answered 410 is off. ",
            command("webhook test"),
            " turns it on again."
        ];
        Ok(Outcome::new(views).say_if(is_any_off, advice))
    }
}

/// Stop sending to a webhook, and drop what waits for it.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    /// The webhook's id
    id: String,
}

impl Command for Remove {
    const PATH: &str = "assess webhook remove";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id w_4k7m2x9q";
    type Output = WebhookId;
}

impl<S: Guarded> Action<S> for Remove {
    type Plan = Webhook;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Webhook, Impact)> {
        Ok((find(cx.tx, &self.id)?, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Webhook>,
    ) -> Result<Outcome<WebhookId>> {
        let (Webhook { id, .. }, tx) = plan.open();
        store::delete_webhook(&tx, &id)?;
        cx.chores.afterwards(|guard| Ok(store::tidy(guard)?));
        let message = format!("Removed webhook {id}.");
        Ok(Outcome::new(WebhookId { id }).say(message))
    }
}

/// Send a webhook the event `webhook.test`, and turn it on if it is off or paused. `webhook list`
/// then says how it went.
#[derive(Deserialize, JsonSchema)]
pub struct Test {
    /// The webhook's id
    id: String,
}

impl Command for Test {
    const PATH: &str = "assess webhook test";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id w_4k7m2x9q";
    type Output = WebhookId;
}

impl<S: Guarded> Action<S> for Test {
    type Plan = Webhook;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Webhook, Impact)> {
        Ok((find(cx.tx, &self.id)?, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Webhook>,
    ) -> Result<Outcome<WebhookId>> {
        let (Webhook { id, gone_at, .. }, tx) = plan.open();
        store::resume_webhook(&tx, &id)?;
        store::enqueue(&tx, &id, "webhook.test", &json!({ "id": id }), cx.now)?;
        let message = format!("A test event is on its way to webhook {id}.");
        Ok(Outcome::new(WebhookId { id }).say(message).say_if(gone_at.is_some(), "It is on again."))
    }
}

fn find(tx: &Tx, id: &str) -> Result<Webhook> {
    store::webhooks(tx)?.into_iter().find(|webhook| webhook.id == id).ok_or_else(|| {
        Error::not_found(format!("No webhook {}", quoted(id)))
            .hint(text![command("webhook list"), " shows them"])
    })
}

fn web_address(url: &str) -> Result<String> {
    let is_web = |uri: &Uri<&str>| ["http", "https"].contains(&uri.scheme().as_str());
    let uri = Uri::parse(url).ok().filter(|uri| url.len() <= MAX_URL && is_web(uri));
    let authority = uri.and_then(|uri| uri.authority());
    match authority.filter(|it| !it.host().is_empty() && it.port_to_u16().is_ok()) {
        Some(authority) if authority.userinfo().is_none() => Ok(url.to_owned()),
        Some(_) => Err(Error::invalid(text![flag("url"), " takes no name or password"])
            .hint("the signature shows who sent an event")),
        None => Err(Error::invalid(text![
            flag("url"),
            " takes an address such as https://example.com/hooks, not ",
            quoted(url)
        ])),
    }
}
