//! `assess ending`: what follows a respondent's last page.

mod view;

use formgate_base::Result;
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::{App, AppId, Condition, EndingKey, ScaleId};
use schemars::JsonSchema;
use serde::Deserialize;
pub use view::{EndingView, ReachedEnding};

use crate::drafts;
use crate::edit::{Edit, EditContext};
use crate::flags::{nothing_to_change, set, unless_empty};
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

#[derive(Default, PartialEq, Deserialize, JsonSchema)]
struct Properties {
    /// A condition, written as for --show-if. Empty for everyone else
    when: Option<String>,
    /// Markdown to show in place of the thanks
    message: Option<String>,
    /// A web address to send people to. It may hold {{ID}} of a hidden field
    redirect: Option<String>,
    /// Skip the pages after the one that settles --when
    early: Option<bool>,
    /// Store nothing. Such an ending is always early, and is tried first
    discard: Option<bool>,
    /// Its place among the endings, from 1
    #[schemars(range(min = 1))]
    pos: Option<usize>,
}

impl Properties {
    fn apply(&self, app: &mut App, key: EndingKey, verb: &str) -> Result<Outcome<EndingView>> {
        let parse = |text: &String| unless_empty("when", text, |it| Condition::parse(it, app));
        let when = self.when.as_ref().map(parse).transpose()?;
        let ending = &mut app.endings[key.index()];
        set(&mut ending.when, &when);
        set(&mut ending.message, &self.message);
        set(&mut ending.redirect, &self.redirect.as_deref().map(|text| text.trim().to_owned()));
        set(&mut ending.early, &self.early);
        set(&mut ending.discard, &self.discard);
        if let Some(position) = self.pos {
            app.move_ending(key, position)?;
        }
        let view = EndingView::new(app, &app.endings[key.index()]);
        let message = format!("{verb} ending {}.", view.id);
        Ok(Outcome::new(view).say(message))
    }
}

/// Add an ending. A respondent gets the first whose condition their answers meet. If the app has
/// responses, an owner must approve a redirect, or an ending that stores nothing.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    pub app: AppId,
    /// A name for the ending
    id: Option<ScaleId>,
    #[serde(flatten)]
    properties: Properties,
}

impl Command for Add {
    const PATH: &str = "assess ending add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id refused --when \"consent = No\" --discard --message \"Nothing was stored.\"";
    type Output = EndingView;
}

impl Edit for Add {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let unused = || ScaleId::unused("e", app.endings.iter().map(|ending| &ending.id));
        let key = app.add_ending(self.id.clone().map_or_else(unused, Ok)?);
        self.properties.apply(app, key, "Added")
    }
}

/// Change an ending.
#[derive(Deserialize, JsonSchema)]
pub struct Update {
    pub app: AppId,
    /// The ending's id
    id: ScaleId,
    #[serde(flatten)]
    properties: Properties,
}

impl Command for Update {
    const PATH: &str = "assess ending update";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str =
        "--app abc123 --id done --redirect \"https://example.com/done?id={{pid}}\"";
    type Output = EndingView;
}

impl Edit for Update {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = app.find_ending(&self.id)?.key;
        if self.properties == Properties::default() {
            return Err(nothing_to_change("message"));
        }
        self.properties.apply(app, key, "Updated")
    }
}

/// Remove one ending.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    pub app: AppId,
    /// The ending's id
    id: ScaleId,
}

impl Command for Remove {
    const PATH: &str = "assess ending remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app abc123 --id done";
    type Output = EndingView;
}

impl Edit for Remove {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let ending = app.find_ending(&self.id)?;
        let (key, view) = (ending.key, EndingView::new(app, ending));
        app.endings[key.index()].removed = Some(cx.by);
        Ok(Outcome::new(view).say(format!("Removed ending {}.", self.id)))
    }
}

/// List a form's endings.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    app: AppId,
}

impl Command for List {
    const PATH: &str = "assess ending list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = Vec<EndingView>;

    fn layout(endings: &Self::Output) -> Vec<Block> {
        layout::table(endings, |it| members!(it => id, when, early, discard, redirect, message))
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.app, |StoredApp { app, .. }| {
            Ok(Outcome::new(
                app.live_endings().iter().map(|it| EndingView::new(&app, it)).collect(),
            ))
        })
    }
}
