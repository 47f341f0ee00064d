//! What an action adds to its proposal. It has no list of changes to show an owner.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::command::layout::{self, Block};
use crate::guard::Guard;
use crate::mail::Letter;
use crate::members;

#[derive(Default)]
pub struct ActionPreview {
    pub details: Option<ActionDetails>,
    /// Sentences about what it does that may not be meant.
    pub warnings: Vec<String>,
    /// Why a token's use of it waits for an owner whatever its limits. It ends "It waits because".
    pub waits_because: Option<&'static str>,
    /// No respondent can see what it does, so it does not wait merely because its app is protected.
    pub is_harmless: bool,
    /// Names what it acts on, where that can shrink while it waits. A held request keeps this, and is
    /// planned again with it as [`RequestContext::held_scope`](crate::RequestContext::held_scope). The
    /// plan must then act on nothing else, and the request is not stale for doing less damage.
    pub scope: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct ActionDetails {
    /// What it does, in a line that holds no address.
    pub headline: String,
    /// More about that, in whole sentences.
    pub notes: Vec<String>,
    pub mail: Option<LetterView>,
    /// Everyone whom it concerns. Only an owner is shown them, and they are not stored.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<String>,
}

/// A message as each recipient will get it, with a stand-in for whatever is their own.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct LetterView {
    pub from: String,
    pub subject: String,
    pub body: String,
}

impl LetterView {
    pub fn new(guard: &Guard, Letter { subject, body, .. }: Letter) -> Self {
        let from = guard.mailer().map(|mailer| mailer.from().to_string()).unwrap_or_default();
        Self { from, subject, body }
    }

    pub fn layout(&self) -> Vec<Block> {
        let mut blocks = layout::pairs(members!(self => from, subject));
        blocks.extend(self.body.lines().map(|line| Block::Text(format!("> {line}"))));
        blocks
    }
}

impl ActionDetails {
    pub(crate) fn layout(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Heading(self.headline.clone())];
        blocks.extend(self.notes.iter().cloned().map(Block::Text));
        blocks.extend(self.mail.iter().flat_map(LetterView::layout));
        blocks.extend(layout::table_if_any(&self.people, |it| vec![("who".into(), it.clone())]));
        blocks
    }

    pub(crate) fn without_people(&self) -> Self {
        let Self { headline, notes, mail, .. } = self;
        Self {
            headline: headline.clone(),
            notes: notes.clone(),
            mail: mail.clone(),
            people: Vec::new(),
        }
    }
}
