//! Rules, which flag a response for its answers or scores.

use formgate_base::{Error, Result, command, flags, text};
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::scoring::Rule;
use formgate_model::{App, AppId, Condition, ScaleId, ScaleKey};
use schemars::JsonSchema;
use serde::Deserialize;

use super::view::RuleView;
use crate::drafts;
use crate::edit::{Edit, EditContext};
use crate::flags::set;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

/// An app's rules, or those of one of its scales.
#[derive(Deserialize, JsonSchema)]
struct Within {
    app: AppId,
    /// The scale that the rule belongs with, if any
    scale: Option<ScaleId>,
}

impl Within {
    fn key(&self, app: &App) -> Result<Option<ScaleKey>> {
        self.scale.as_ref().map(|id| Ok(app.scoring.find(id)?.key)).transpose()
    }

    fn rules<'a>(&self, app: &'a App) -> Result<impl Iterator<Item = &'a Rule>> {
        let scale = self.key(app)?;
        Ok(app.scoring.live_rules().filter(move |rule| scale.is_none() || rule.scale == scale))
    }

    fn find<'a>(&self, app: &'a App, id: &ScaleId) -> Result<&'a Rule> {
        self.rules(app)?.find(|rule| rule.id == *id).ok_or_else(|| {
            Error::not_found(format!("There is no rule {id}"))
                .hint(text![command("scale rule list"), " lists them"])
        })
    }
}

/// Flag each response that meets a condition, and show its sender any message.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    #[serde(flatten)]
    within: Within,
    /// A condition, written as for --show-if
    when: String,
    /// Markdown. It is shown even when results are not
    #[serde(default)]
    message: String,
    /// A name for the rule
    id: Option<ScaleId>,
}

impl Command for Add {
    const PATH: &str = "assess scale rule add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str =
        "--app abc123 --when \"q9 > 0\" --message \"Please talk to someone today.\"";
    type Output = RuleView;
}

impl Edit for Add {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let when = Condition::parse(&self.when, app).map_err(|error| error.in_flag("when"))?;
        let scale = self.within.key(app)?;
        let rule =
            app.scoring.add_rule(self.id.clone(), scale, when, self.message.clone())?.clone();
        Ok(Outcome::new(RuleView::new(app, &rule)).say(format!("Added rule {}.", rule.id)))
    }
}

/// Change a rule. If the app has responses, an owner must approve.
#[derive(Deserialize, JsonSchema)]
pub struct Update {
    #[serde(flatten)]
    within: Within,
    /// The rule's id
    id: ScaleId,
    /// A condition, written as for --show-if
    when: Option<String>,
    /// Markdown. Empty for none
    message: Option<String>,
}

impl Command for Update {
    const PATH: &str = "assess scale rule update";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id r1 --when \"q9 > 0 or total >= 20\"";
    type Output = RuleView;
}

impl Edit for Update {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let mut rule = self.within.find(app, &self.id)?.clone();
        if self.when.is_none() && self.message.is_none() {
            return Err(Error::invalid(text!["Give ", flags(&["when", "message"], "or")]));
        }
        if let Some(text) = &self.when {
            rule.when = Condition::parse(text, app).map_err(|error| error.in_flag("when"))?;
        }
        set(&mut rule.message, &self.message);
        let view = RuleView::new(app, &rule);
        app.scoring.replace_rule(rule);
        Ok(Outcome::new(view).say(format!("Updated rule {}.", self.id)))
    }
}

/// Remove one rule. If the app has responses, an owner must approve.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    #[serde(flatten)]
    within: Within,
    /// The rule's id
    id: ScaleId,
}

impl Command for Remove {
    const PATH: &str = "assess scale rule remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app abc123 --id r1";
    type Output = RuleView;
}

impl Edit for Remove {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let rule = self.within.find(app, &self.id)?;
        let key = rule.key;
        let view = RuleView::new(app, rule);
        app.scoring.remove_rules(|rule| rule.key == key, cx.by);
        Ok(Outcome::new(view).say(format!("Removed rule {}.", self.id)))
    }
}

/// List the rules that flag responses.
#[derive(Deserialize, JsonSchema)]
pub struct List(Within);

impl Command for List {
    const PATH: &str = "assess scale rule list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = Vec<RuleView>;

    fn layout(rules: &Self::Output) -> Vec<Block> {
        layout::table(rules, |it| members!(it => id, scale, when, message))
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.0.app, |StoredApp { app, .. }| {
            Ok(Outcome::new(self.0.rules(&app)?.map(|rule| RuleView::new(&app, rule)).collect()))
        })
    }
}
