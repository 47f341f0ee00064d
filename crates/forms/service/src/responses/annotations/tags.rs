//! `response tag`.

use formgate_base::{Error, Result, flag, flags, given, text};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Action, ActionPreview, Actor, Permitted};
use formgate_model::{AppId, fold};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::store::{self, TagCount};
use super::{harmless, one_change, response_number};
use crate::flags::comma_separated;
use crate::state::{Context, Forms};

const MAX_TAGS: usize = 20;
const MAX_CHARS: usize = 50;

/// Tag a response, such as "shortlisted". The role must be able to list responses.
#[derive(Deserialize, JsonSchema)]
pub struct Tag {
    app: AppId,
    /// The response's id
    id: String,
    /// Tags to add. Repeat it, or separate them with commas
    #[serde(default)]
    add: Vec<String>,
    /// Tags to take off, likewise
    #[serde(default)]
    remove: Vec<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Tagged {
    pub id: String,
    /// All that it has now.
    pub tags: Vec<String>,
}

impl Command for Tag {
    const PATH: &str = "assess response tag";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id 17 --add shortlisted";
    type Output = Tagged;
}

impl Action<Forms> for Tag {
    /// The response's number, and the tags that it is to have.
    type Plan = (u64, Vec<String>);

    fn plan(&self, cx: &Context<'_>) -> Result<(Self::Plan, Impact)> {
        let number = response_number(cx, &self.app, &self.id)?;
        let [added, removed] = [split("add", &self.add)?, split("remove", &self.remove)?];
        if added.is_empty() && removed.is_empty() {
            return Err(Error::invalid(text!["Give a tag, in ", flags(&["add", "remove"], "or")]));
        }
        let mut tags =
            store::tags_of(cx.tx, &self.app, &[number])?.remove(&number).unwrap_or_default();
        tags.retain(|tag| !has(&removed, tag));
        for tag in added {
            if !has(&tags, &tag) {
                tags.push(tag);
            }
        }
        if tags.len() > MAX_TAGS {
            let problem = format!("A response has at most {MAX_TAGS} tags");
            return Err(Error::invalid(problem).hint("take one off first").on("add"));
        }
        Ok(((number, tags), one_change(&self.app)))
    }

    fn preview(&self, _: &Context<'_>, _: &Self::Plan) -> ActionPreview {
        harmless()
    }

    fn apply(&self, _: &Context<'_>, plan: Permitted<'_, Self::Plan>) -> Result<Outcome<Tagged>> {
        let ((number, mut tags), tx) = plan.open();
        store::save_tags(&tx, &self.app, number, &tags)?;
        tags.sort_by_cached_key(|tag| fold(tag));
        let has = if tags.is_empty() {
            "has no tags".into()
        } else {
            format!("is tagged {}", tags.join(", "))
        };
        Ok(Outcome::new(Tagged { id: number.to_string(), tags })
            .say(format!("Response {number} {has}.")))
    }
}

/// An app's most used tags, for an owner's menus.
pub fn tags_in_use(forms: &Forms, owner: &Actor, app: &AppId) -> Result<Vec<TagCount>> {
    owner.require_owner()?;
    Ok(forms.guard.store().read(|tx| store::tags_in_use(tx, app))?)
}

fn has(tags: &[String], tag: &str) -> bool {
    tags.iter().any(|it| fold(it) == fold(tag))
}

/// The tags in a flag's values, each on one line.
fn split(name: &str, values: &[String]) -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for typed in comma_separated(values) {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
        let tag = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        if tag.chars().count() > MAX_CHARS {
            let problem = text![flag(name), ": ", given(&tag), " is over {MAX_CHARS} characters"];
            return Err(Error::invalid(problem).hint("put longer text in a note"));
        }
        tags.extend((!tag.is_empty()).then_some(tag));
        if tags.len() > MAX_TAGS {
            return Err(Error::invalid(text![flag(name), " takes at most {MAX_TAGS} tags"]));
        }
    }
    Ok(tags)
}
