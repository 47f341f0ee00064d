//! Reading one app.

use formgate_base::Result;
use formgate_gate::Effect;
use formgate_guard::approvals::callers_draft;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Args, Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::AppId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::definition;
use super::view::AppView;
use crate::drafts;
use crate::sharing::{self, SharingView, draft_preview_path, preview_path};
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

/// Show one app's details.
#[derive(Deserialize, JsonSchema)]
pub struct Use {
    app: AppId,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct AppDetails {
    #[serde(flatten)]
    pub app: AppView,
    /// Whether a token's edits go to a draft.
    #[serde(default)]
    pub protected: bool,
}

impl Command for Use {
    const PATH: &str = "assess app use";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = AppDetails;
}

impl Query<Forms> for Use {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<AppDetails>> {
        drafts::read_even_if_trashed(cx, &self.app, |stored| {
            let app = AppView::new(&stored.app, &stored.tally, cx.now);
            Ok(Outcome::new(AppDetails { app, protected: stored.is_protected }))
        })
    }
}

/// Print an app's whole definition as JSON, from which `app create` builds it again.
#[derive(Deserialize, JsonSchema)]
pub struct Show {
    app: AppId,
}

impl Command for Show {
    const PATH: &str = "assess app show";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    /// A document to be saved whole, each part of which is the arguments of a command.
    type Output = Args;

    fn layout(definition: &Args) -> Vec<Block> {
        vec![Block::Json(definition.clone().into())]
    }

    /// It has nothing to spare.
    fn brief(definition: &Self::Output) -> Value {
        definition.clone().into()
    }
}

impl Query<Forms> for Show {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Args>> {
        drafts::read(cx, &self.app, |StoredApp { app, .. }| {
            Ok(Outcome::new(definition::of(&app)).say_if(
                app.settings.password.is_some(),
                "The form has a password, which a definition leaves out: give a copy its own.",
            ))
        })
    }
}

/// Show an app's links. Its previewUrl stores nothing, and opens even an unpublished form for a week.
#[derive(Deserialize, JsonSchema)]
pub struct Urls {
    app: AppId,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AppUrls {
    #[serde(flatten)]
    pub sharing: SharingView,
    pub preview_url: String,
}

impl Command for Urls {
    const PATH: &str = "assess app urls";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = AppUrls;

    fn layout(urls: &AppUrls) -> Vec<Block> {
        let mut members = members!(urls.sharing => state, share_url_absolute);
        members.extend(members!(urls => preview_url));
        members.extend(members!(urls.sharing => data_url, api_url));
        layout::pairs(members)
    }

    fn brief(urls: &Self::Output) -> Value {
        let mut short = urls.sharing.brief();
        short["previewUrl"] = urls.preview_url.as_str().into();
        short
    }
}

impl Query<Forms> for Urls {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<AppUrls>> {
        let draft = if cx.modifiers.draft { callers_draft(cx, &self.app)? } else { None };
        let preview_url = cx.guard.site().link(&match draft {
            Some(draft) => draft_preview_path(cx.guard, &self.app, draft.first),
            None => preview_path(cx.guard, &self.app),
        });
        Ok(sharing::show(cx, &self.app)?.map(|sharing| AppUrls { sharing, preview_url }))
    }
}
