//! A scale's items, which FormLM calls its keys.

use formgate_base::{Error, Result, Text, flag, quoted, text};
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::scoring::Term;
use formgate_model::{App, Item};
use schemars::JsonSchema;
use serde::Deserialize;

use super::selector::ScaleRef;
use super::view::{ItemView, ScaleView, report};
use crate::drafts;
use crate::edit::{Edit, EditContext};
use crate::flags::comma_separated;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

#[derive(Deserialize, JsonSchema)]
struct Items {
    #[serde(flatten)]
    scale: ScaleRef,
    /// Field ids or keys. A matrix stands for all its rows, and ID.2 for one
    #[serde(default)]
    fields: Vec<String>,
    /// The same as --fields
    #[serde(default)]
    field: Vec<String>,
}

impl Items {
    fn named(&self, app: &App) -> Result<Vec<Item>> {
        let mut named = Vec::new();
        for name in comma_separated(&self.fields).chain(comma_separated(&self.field)) {
            named.extend(app.items(name).map_err(|error| error.in_flag("fields"))?);
        }
        if named.is_empty() {
            return Err(Error::invalid(text!["Give ", flag("fields"), ", such as q1,q2"]));
        }
        Ok(named)
    }

    /// The named items, which must all be on the scale.
    fn on_the_scale(&self, app: &App) -> Result<Vec<Item>> {
        let scale = self.scale.find(app)?;
        let named = self.named(app)?;
        match named.iter().find(|item| scale.items.iter().all(|term| term.item != **item)) {
            Some(item) => {
                Err(Error::not_found(format!("{} is not on scale {}", item.name(app), scale.id)))
            }
            None => Ok(named),
        }
    }
}

fn reverse(terms: &mut [Term], items: &[Item], reversed: bool) {
    for term in terms.iter_mut().filter(|term| items.contains(&term.item)) {
        term.reversed = reversed;
    }
}

/// Put fields on a scale. Each scores its number, its chosen option's score, or its quiz points.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    #[serde(flatten)]
    items: Items,
    /// Which are reversed, as ID:negative. One then scores its lowest plus its highest, less the answer
    #[serde(default)]
    polarities: Vec<String>,
}

impl Command for Add {
    const PATH: &str = "assess scale keys add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --scale total --fields q1,q2 --polarities q2:negative";
    type Output = ScaleView;
}

impl Edit for Add {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let mut terms = self.items.scale.find(app)?.items.clone();
        let named = self.items.named(app)?;
        for &item in &named {
            if terms.iter().all(|term| term.item != item) {
                terms.push(Term { item, reversed: false });
            }
        }
        for polarity in comma_separated(&self.polarities) {
            let place = text![flag("polarities"), " ", quoted(polarity)];
            let invalid = |problem: Text| Error::invalid(text![place.clone(), ": ", problem]);
            let (name, reversed) =
                match polarity.split_once(':').map(|(name, way)| (name.trim(), way.trim())) {
                    Some((name, "positive")) => (name, false),
                    Some((name, "negative")) => (name, true),
                    // FormLM works a reversal out from this word, by a rule that is not public.
                    Some((name, "symptom")) => {
                        return Err(invalid(text![
                            "that does not say whether to reverse the item. Send {name}:negative \
                             to reverse it, or {name}:positive to score it as it is answered"
                        ]));
                    }
                    _ => return Err(invalid("write ID:positive or ID:negative".into())),
                };
            let items = app.items(name).map_err(|error| error.in_flag("polarities"))?;
            if !items.iter().all(|item| named.contains(item)) {
                return Err(invalid(text!["it is not among the ", flag("fields")]));
            }
            reverse(&mut terms, &items, reversed);
        }
        self.items.scale.find_mut(app)?.items = terms;
        report(app, &self.items.scale.id, "Updated")
    }
}

/// Reverse items of a scale, or turn them back.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Set {
    #[serde(flatten)]
    items: Items,
    /// Whether they are reversed
    neg_score: bool,
}

impl Command for Set {
    const PATH: &str = "assess scale keys set";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --scale total --fields q2 --negScore true";
    type Output = ScaleView;
}

impl Edit for Set {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let items = self.items.on_the_scale(app)?;
        reverse(&mut self.items.scale.find_mut(app)?.items, &items, self.neg_score);
        report(app, &self.items.scale.id, "Updated")
    }
}

/// Take fields off a scale. They stay on the form.
#[derive(Deserialize, JsonSchema)]
pub struct Remove(Items);

impl Command for Remove {
    const PATH: &str = "assess scale keys remove";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --scale total --fields q2";
    type Output = ScaleView;
}

impl Edit for Remove {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let items = self.0.on_the_scale(app)?;
        self.0.scale.find_mut(app)?.items.retain(|term| !items.contains(&term.item));
        report(app, &self.0.scale.id, "Updated")
    }
}

/// List a scale's items.
#[derive(Deserialize, JsonSchema)]
pub struct List(ScaleRef);

impl Command for List {
    const PATH: &str = "assess scale keys list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --scale total";
    type Output = Vec<ItemView>;

    fn layout(items: &Self::Output) -> Vec<Block> {
        layout::table(items, |it| members!(it => id, key, neg_score as "negScore", title))
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.0.app, |StoredApp { app, .. }| {
            Ok(Outcome::new(ScaleView::new(&app, self.0.find(&app)?).keys))
        })
    }
}
