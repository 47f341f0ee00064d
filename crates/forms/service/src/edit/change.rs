//! A change to an app, as previews, approvals and history show it.

use formgate_base::counted;
use formgate_guard::command::layout::{self, Block};
use formgate_guard::{ChangeView, members};
use formgate_model::change::{Change, Delta};
use formgate_model::{App, AppId, Field, FieldId, FieldKey, Kind, OptionId, Tally};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FormChange {
    pub app: AppId,
    pub field: Option<FieldId>,
    pub key: Option<FieldKey>,
    pub option: Option<OptionId>,
    /// `None` when something was added.
    pub property: Option<String>,
    pub before: Value,
    pub after: Value,
    /// How many stored answers it touches.
    pub answers: u64,
    /// In a preview: how many of its field's answers, or its app's responses, the request's changes
    /// touch between them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers_in_all: Option<u64>,
    /// In a preview: where a field or its options end up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends_up: Option<String>,
    /// The change in a sentence.
    pub text: String,
    /// The same in an owner's words. Not every stored change has it.
    #[serde(default)]
    pub headline: Option<String>,
    /// `before` and `after` with titles in place of ids, where they have any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_words: Option<Delta<Value>>,
}

impl FormChange {
    /// `app` is any version from the change onwards.
    pub(crate) fn new(change: &Change, app: &App, tally: &Tally) -> Self {
        let field = change.field().and_then(|key| app.field(key).ok());
        let Delta { before, after } = change.shown(app);
        Self {
            app: app.id.clone(),
            field: field.map(|field| field.id.clone()),
            key: change.field(),
            option: if let Change::Option(_, id, _) = change { Some(*id) } else { None },
            property: change.property().map(str::to_owned),
            before,
            after,
            answers: Self::answers(change, app, tally),
            answers_in_all: None,
            ends_up: None,
            text: change.describe(app),
            headline: Some(change.headline(app)),
            in_words: change.shown_in_words(app),
        }
    }

    pub(crate) fn answers(change: &Change, app: &App, tally: &Tally) -> u64 {
        let field = change.field().and_then(|key| app.field(key).ok());
        let on_its_page = field.map_or(0, |field| answers_under_a_page_break(field, app, tally));
        change.answers(tally).max(on_its_page)
    }
}

impl ChangeView for FormChange {
    fn layout(changes: &[Self]) -> Vec<Block> {
        layout::table_if_any(changes, |it| members!(it => app, text as "change", answers))
    }

    fn brief(&self) -> String {
        match self.answers {
            0 => self.text.clone(),
            count if self.field.is_some() => {
                format!("{} ({})", self.text, counted(count, "answer"))
            }
            count => format!("{} ({})", self.text, counted(count, "response")),
        }
    }
}

/// A page break holds no answers, but its condition bears on those of its page.
fn answers_under_a_page_break(field: &Field, app: &App, tally: &Tally) -> u64 {
    if field.kind != Kind::Page || field.show_if.is_none() {
        return 0;
    }
    let page = app.pages().into_iter().filter(|page| page[0].key == field.key).flatten();
    page.map(|field| tally.field(field.key).answered).sum()
}
