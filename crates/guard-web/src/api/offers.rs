//! The commands that are open to a credential, as `GET /api/v1/commands` lists them.

use formgate_gate::{Effect, Grant};
use formgate_guard::command::{Args, CommandKind, Spec};
use formgate_guard::{Actor, Guarded};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A command that the caller may run.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Offer {
    pub command: String,
    #[schemars(with = "String")]
    pub effect: Effect,
    #[schemars(with = "String")]
    pub grant: Grant,
    /// The name of its MCP tool, if it has one.
    pub tool: Option<String>,
    /// Whether it can share a request with other calls.
    pub batchable: bool,
    pub description: String,
    pub example: String,
    /// The JSON Schema of its arguments.
    pub schema: Args,
}

pub fn offers(service: &impl Guarded, actor: &Actor) -> Vec<Offer> {
    let policy = service.guard().policy();
    let offer = |spec: &Spec| {
        let allowed = policy.check(actor.caller(), &spec.path).ok()?;
        Some(Offer {
            command: spec.path.clone(),
            effect: spec.effect,
            grant: allowed.grant(),
            tool: spec.tool(),
            batchable: spec.kind == CommandKind::Edit,
            description: spec.about.clone(),
            example: format!("{} {}", spec.path, spec.example).trim_end().to_owned(),
            schema: spec.schema.clone(),
        })
    };
    service.commands().specs().filter_map(offer).collect()
}
