//! Removing and restoring fields. Removal is a mark: the answers stay.

use formgate_forms::{App, AppId, Result, counted};
use formgate_gate::Effect;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::report;
use super::selector::Selector;
use crate::{Command, Context, Edit, Outcome, Target};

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
}

impl Edit for Remove {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.field.app)
    }

    fn apply(&self, app: &mut App, context: &Context<'_>) -> Result<Outcome> {
        let key = self.field.live(app)?;
        app.field_mut(key)?.removed = Some(context.by);
        let answers = context.tally.field(key).answered;
        let kept = format!("It keeps its {}.", counted(answers, "answer"));
        Ok(report(app, key, "Removed")?.say_if(answers > 0, kept))
    }
}

/// Bring a removed field back to its place, with its answers.
#[derive(Deserialize, JsonSchema)]
pub struct Restore {
    #[serde(flatten)]
    field: Selector,
}

impl Command for Restore {
    const PATH: &str = "assess form restore";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id test_1";
}

impl Edit for Restore {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.field.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        let key = self.field.removed(app)?;
        app.field_mut(key)?.removed = None;
        report(app, key, "Restored")
    }
}

/// FormLM has three names for emptying a form, and a policy decides on each by itself.
macro_rules! emptying {
    ($($(#[$help:meta])* $name:ident: $path:literal, drops_scales: $drops_scales:literal;)*) => {$(
        $(#[$help])*
        #[derive(Deserialize, JsonSchema)]
        pub struct $name {
            app: AppId,
        }

        impl Command for $name {
            const PATH: &str = $path;
            const EFFECT: Effect = Effect::Bulk;
            const EXAMPLE: &str = "--app abc123";
        }

        impl Edit for $name {
            fn target(&self) -> Target<'_> {
                Target::Live(&self.app)
            }

            fn apply(&self, app: &mut App, context: &Context<'_>) -> Result<Outcome> {
                app.scoring.remove_scales(|_| $drops_scales, context.by);
                Ok(empty(app, context))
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

fn empty(app: &mut App, context: &Context<'_>) -> Outcome {
    let (removed, was_published) = (app.live_fields().len(), app.settings.is_published());
    app.remove_all_fields(context.by);
    Outcome::new(json!({ "id": app.id, "removed": removed, "published": false }))
        .say(format!("Removed {}.", counted(removed, "field")))
        .say_if(was_published, "The form is now closed.")
}
