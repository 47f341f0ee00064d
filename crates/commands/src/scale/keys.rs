//! A scale's items, which FormLM calls its keys.

use formgate_forms::scoring::Term;
use formgate_forms::{App, Error, Item, Result, quoted};
use formgate_gate::Effect;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{Of, report};
use crate::present::{self, Block};
use crate::{Command, Context, Edit, Outcome, Target, view};

#[derive(Deserialize, JsonSchema)]
struct Items {
    #[serde(flatten)]
    of: Of,
    /// Field ids or keys. A matrix stands for all its rows, and ID.2 for one
    #[serde(default)]
    fields: Vec<String>,
    /// The same as --fields
    #[serde(default)]
    field: Vec<String>,
}

impl Items {
    fn named(&self, app: &App) -> Result<Vec<Item>> {
        let names = split(&self.fields).chain(split(&self.field));
        match names.map(|name| items(app, "--fields", name)).collect::<Result<Vec<_>>>()?.concat() {
            items if items.is_empty() => Err(Error::Invalid("Give --fields, such as q1,q2".into())),
            items => Ok(items),
        }
    }

    /// The named items, which must all be on the scale.
    fn present(&self, app: &App) -> Result<Vec<Item>> {
        let (scale, named) = (self.of.find(app)?, self.named(app)?);
        match named.iter().find(|item| scale.items.iter().all(|term| term.item != **item)) {
            Some(item) => {
                Err(Error::NotFound(format!("{} is not on scale {}", item.name(app), scale.id)))
            }
            None => Ok(named),
        }
    }
}

fn split(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| list.split(',')).map(str::trim).filter(|name| !name.is_empty())
}

fn items(app: &App, flag: &str, name: &str) -> Result<Vec<Item>> {
    app.items(name).map_err(|error| Error::Invalid(format!("{flag}: {error}")))
}

fn reverse(terms: &mut [Term], items: &[Item], reversed: bool) {
    terms
        .iter_mut()
        .filter(|term| items.contains(&term.item))
        .for_each(|term| term.reversed = reversed);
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
}

impl Edit for Add {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.items.of.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        let (mut terms, named) = (self.items.of.find(app)?.items.clone(), self.items.named(app)?);
        for &item in &named {
            if terms.iter().all(|term| term.item != item) {
                terms.push(Term { item, reversed: false });
            }
        }
        for polarity in split(&self.polarities) {
            let invalid =
                |problem| Error::Invalid(format!("--polarities {}: {problem}", quoted(polarity)));
            let (name, reversed) =
                match polarity.split_once(':').map(|(name, way)| (name.trim(), way.trim())) {
                    Some((name, "positive")) => (name, false),
                    Some((name, "negative")) => (name, true),
                    _ => return Err(invalid("write ID:positive or ID:negative")),
                };
            let items = items(app, "--polarities", name)?;
            if !items.iter().all(|item| named.contains(item)) {
                return Err(invalid("it is not among the --fields"));
            }
            reverse(&mut terms, &items, reversed);
        }
        self.items.of.find_mut(app)?.items = terms;
        report(app, &self.items.of.scale, "Updated")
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
}

impl Edit for Set {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.items.of.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        let items = self.items.present(app)?;
        reverse(&mut self.items.of.find_mut(app)?.items, &items, self.neg_score);
        report(app, &self.items.of.scale, "Updated")
    }
}

/// Take fields off a scale. They stay on the form.
#[derive(Deserialize, JsonSchema)]
pub struct Remove(Items);

impl Command for Remove {
    const PATH: &str = "assess scale keys remove";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --scale total --fields q2";
}

impl Edit for Remove {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.0.of.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        let items = self.0.present(app)?;
        self.0.of.find_mut(app)?.items.retain(|term| !items.contains(&term.item));
        report(app, &self.0.of.scale, "Updated")
    }
}

/// List a scale's items.
#[derive(Deserialize, JsonSchema)]
pub struct List(pub Of);

impl Command for List {
    const PATH: &str = "assess scale keys list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --scale total";

    fn layout(result: &Value) -> Vec<Block> {
        present::table(result, &["id", "key", "negScore", "title"])
    }
}

impl List {
    pub fn run(&self, app: &App) -> Result<Outcome> {
        Ok(Outcome::new(view::scale(app, self.0.find(app)?)["keys"].take()))
    }
}
