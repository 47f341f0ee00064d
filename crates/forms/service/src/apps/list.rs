//! The list of apps.

use std::ops::ControlFlow;

use formgate_base::{Error, Result, flag, flags, json_size, text};
use formgate_db::{Fault, MAX_PAGE};
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, Paging, Time, brief, layout};
use formgate_guard::{Query, members};
use formgate_model::{AppId, Intake};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::responses;
use crate::sharing::{AppState, share_path};
use crate::state::{Context, Forms};
use crate::stored::{self, AppRow};

/// List apps, newest first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct List {
    /// Only apps whose name contains this
    name: Option<String>,
    /// List the trash instead
    #[serde(default)]
    trashed: bool,
    /// List every app, not one page
    #[serde(default)]
    all: bool,
    /// Include each app's link
    #[serde(default)]
    with_urls: bool,
    #[serde(flatten)]
    paging: Paging<20>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ListedApp {
    pub id: AppId,
    pub name: String,
    pub description: String,
    pub state: AppState,
    /// How many live fields it has.
    pub fields: u64,
    pub responses: u64,
    /// When the response that was stored last was sent. After an import, another may be later.
    pub last_response_at: Option<Time>,
    /// Whether a token's edits go to a draft.
    #[serde(default)]
    pub protected: bool,
    #[serde(flatten)]
    pub links: Option<AppLinks>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AppLinks {
    pub share_url_absolute: String,
    pub share_url: String,
    pub share_token: String,
}

impl Command for List {
    const PATH: &str = "assess app list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--name survey";
    type Output = Vec<ListedApp>;

    fn layout(apps: &Self::Output) -> Vec<Block> {
        layout::table(apps, |it| {
            let mut row = members!(it => id, name, state, responses, last_response_at);
            if apps.iter().any(|app| app.protected) {
                row.extend(members!(it => protected));
            }
            if let Some(links) = &it.links {
                row.extend(members!(links => share_url_absolute));
            }
            row
        })
    }

    fn brief(apps: &Self::Output) -> Value {
        brief::without(apps, &["description", "shareUrl", "shareToken"])
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        if self.all && self.paging != Paging::default() {
            let paging = flags(&["size", "page"], "and");
            return Err(Error::invalid(text!["Give ", flag("all"), ", or ", paging, ", not both"]));
        }
        let name = self.name.as_deref().unwrap_or_default().to_lowercase();
        let is_wanted = |row: &AppRow| {
            cx.actor.reaches(&row.id) && row.settings.name.to_lowercase().contains(&name)
        };
        let (skipped, wanted) =
            if self.all { (0, u64::MAX) } else { (self.paging.offset(), self.paging.limit()) };
        let is_filtered = !name.is_empty() || !cx.actor.scope().is_empty();
        let to_read = if is_filtered { u64::MAX } else { wanted.saturating_add(skipped) };
        let mut matches = 0;
        let mut rows = Vec::new();
        let mut bytes = 0;
        stored::list(cx.tx, self.trashed, to_read, &responses::store::last_sent_at(), |row| {
            if is_wanted(&row.0) {
                matches += 1;
                if matches > skipped {
                    bytes += json_size(&row.0.settings);
                    rows.push(row);
                }
            }
            if (rows.len() as u64) < wanted && bytes <= MAX_PAGE {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        if bytes > MAX_PAGE {
            return Err(Fault::page_too_large().into());
        }
        let apps = rows.into_iter().map(|row| self.view(cx, row)).collect::<Result<Vec<_>>>()?;
        let outcome = if self.all { Outcome::new(apps) } else { self.paging.outcome(apps) };
        Ok(outcome.say_each(cx.guard.site().warning().filter(|_| self.with_urls)))
    }
}

impl List {
    fn view(
        &self,
        cx: &Context<'_>,
        (row, last_response_at): (AppRow, Option<Timestamp>),
    ) -> Result<ListedApp> {
        let mut intake = row.settings.intake(row.responses, cx.now);
        // Only a form that has responses can have run out of seats, so only that is loaded whole.
        if intake == Intake::Open && row.responses > 0 {
            let (app, tally) = row.load(&cx.service.cache, cx.tx)?;
            intake = app.intake(&tally, cx.now);
        }
        let AppRow { id, share_token, settings, live_fields, responses, is_protected, .. } = row;

        let links = self.with_urls.then(|| {
            let share_url = share_path(&share_token);
            AppLinks {
                share_url_absolute: cx.guard.site().link(&share_url),
                share_url,
                share_token,
            }
        });
        Ok(ListedApp {
            state: AppState::new(&settings, intake),
            // An anonymous form knows only the day, which would pass for a time.
            last_response_at: last_response_at.filter(|_| !settings.anonymous).map(Time),
            id,
            name: settings.name,
            description: settings.description,
            fields: live_fields,
            responses,
            protected: is_protected,
            links,
        })
    }
}
