//! Removing and restoring fields. Removal is a mark: the answers stay.

use formgate_base::{Result, counted};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_model::{App, AppId, FieldId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::selector::Selector;
use super::view::{FieldView, report};
use crate::edit::{Edit, EditContext};
use crate::flags::set;

/// Remove one field. Its answers are kept, and it can be restored. To remove several, call this
/// once for each.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    #[serde(flatten)]
    field: Selector,
}

impl Command for Remove {
    const PATH: &str = "assess form remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app abc123 --id test_1";
    type Output = FieldView;
}

impl Edit for Remove {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = self.field.to_edit(app, cx)?;
        app.field_mut(key)?.removed = Some(cx.by);
        let answers = cx.tally.field(key).answered;
        let kept = format!("It keeps its {}.", counted(answers, "answer"));
        Ok(report(app, key, "Removed")?.say_if(answers > 0, kept))
    }
}

/// Bring a removed field back to its place, with its answers.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Restore {
    #[serde(flatten)]
    field: Selector,
    /// An id for it, if a newer field has taken its own
    new_id: Option<FieldId>,
}

impl Command for Restore {
    const PATH: &str = "assess form restore";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id test_1";
    type Output = FieldView;
}

impl Edit for Restore {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = self.field.removed(app)?;
        let field = app.field_mut(key)?;
        field.removed = None;
        set(&mut field.id, &self.new_id);
        report(app, key, "Restored")
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Emptied {
    pub id: AppId,
    /// How many fields were removed.
    pub removed: usize,
    pub published: bool,
}

/// FormLM has three names for emptying a form, and a policy decides on each by itself.
macro_rules! emptying {
    ($($(#[$help:meta])* $name:ident: $path:literal, drops_scales: $drops_scales:literal;)*) => {$(
        $(#[$help])*
        #[derive(Deserialize, JsonSchema)]
        pub struct $name {
            pub app: AppId,
        }

        impl Command for $name {
            const PATH: &str = $path;
            const EFFECT: Effect = Effect::Bulk;
            const EXAMPLE: &str = "--app abc123";
            type Output = Emptied;
        }

        impl Edit for $name {
            fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
                app.scoring.remove_scales(|_| $drops_scales, cx.by);
                Ok(empty(app, cx))
            }
        }
    )*};
}

emptying! {
    /// Remove every field, and close the form. The responses are kept.
    Clear: "assess form clear", drops_scales: false;
    /// Remove every field, and close the form. The responses are kept.
    DeleteAll: "assess form delete-all", drops_scales: false;
    /// Return an app to an empty, unpublished form with no scales. The responses are kept.
    Reset: "assess form reset", drops_scales: true;
}

fn empty(app: &mut App, cx: &EditContext<'_>) -> Outcome<Emptied> {
    let removed = app.live_fields().len();
    let was_published = app.settings.is_published();
    app.remove_all_fields(cx.by);
    Outcome::new(Emptied { id: app.id.clone(), removed, published: false })
        .say(format!("Removed {}.", counted(removed, "field")))
        .say_if(was_published, "The form is now closed.")
}
