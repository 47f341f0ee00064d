//! The list of commands. One that is added here is refused to every token until a policy grants it.

use std::sync::LazyLock;

use formgate_base::Result;
use formgate_gate::{Policy, PolicyError};
use formgate_guard::command::CommandKind;
use formgate_guard::{Commands, Description};

use crate::edit::Edit;
use crate::planning::EditKind;
use crate::schema::SCHEMA;
use crate::state::Forms;
use crate::{apps, fields, history, measures, responses, scales, sharing, transfer};

pub const DEFAULT_POLICY: &str = include_str!("policy.toml");

pub static DESCRIPTION: Description = Description {
    schema: SCHEMA,
    measures: measures::ALL,
    default_limits: measures::default_limits,
    events: &[responses::CREATED],
};

/// The forms' commands, and the guard's own.
pub fn commands() -> &'static Commands<Forms> {
    static COMMANDS: LazyLock<Commands<Forms>> = LazyLock::new(|| {
        Commands::builtin(&DESCRIPTION)
            .query::<apps::List>()
            .query::<apps::Use>()
            .query::<apps::Show>()
            .query::<apps::Urls>()
            .pure_edit::<apps::Create>()
            .pure_edit::<apps::Update>()
            .pure_edit::<apps::Remove>()
            .pure_edit::<apps::Restore>()
            .pure_edit::<apps::Clear>()
            .action::<apps::Purge>()
            .query::<fields::List>()
            .query::<fields::Find>()
            .query::<fields::Types>()
            .query::<fields::Config>()
            .query::<fields::Try>()
            .pure_edit::<fields::Add>()
            .pure_edit::<fields::Update>()
            .pure_edit::<fields::SetProperty>()
            .pure_edit::<fields::Move>()
            .pure_edit::<fields::Remove>()
            .pure_edit::<fields::Restore>()
            .pure_edit::<fields::Clear>()
            .pure_edit::<fields::DeleteAll>()
            .pure_edit::<fields::Reset>()
            .query::<sharing::Show>()
            .query::<sharing::Url>()
            .pure_edit::<sharing::Set>()
            .pure_edit::<sharing::Api>()
            .query::<scales::List>()
            .query::<scales::Find>()
            .pure_edit::<scales::Add>()
            .pure_edit::<scales::Update>()
            .pure_edit::<scales::Set>()
            .pure_edit::<scales::Remove>()
            .pure_edit::<scales::Clear>()
            .query::<scales::items::List>()
            .pure_edit::<scales::items::Add>()
            .pure_edit::<scales::items::Set>()
            .pure_edit::<scales::items::Remove>()
            .query::<scales::bands::List>()
            .pure_edit::<scales::bands::Add>()
            .pure_edit::<scales::bands::Update>()
            .pure_edit::<scales::bands::Remove>()
            .pure_edit::<scales::bands::Clear>()
            .query::<scales::rules::List>()
            .pure_edit::<scales::rules::Add>()
            .pure_edit::<scales::rules::Remove>()
            .query::<responses::Summary>()
            .query::<responses::List>()
            .action::<responses::Remove>()
            .action::<responses::Restore>()
            .action::<responses::Erase>()
            .query::<transfer::Export>()
            .edit(CommandKind::Upload, EditKind::Import)
            .query::<history::List>()
            .query::<history::Show>()
            .edit(CommandKind::SoloEdit, EditKind::Undo)
            .edit(CommandKind::SoloEdit, EditKind::Revert)
            .spoken_as("form", "field")
    });
    &COMMANDS
}

/// Reads a policy file against these commands and measures.
pub fn load_policy(text: &str) -> Result<Policy, PolicyError> {
    commands().load_policy(text, &DESCRIPTION)
}

trait AddPureEdit {
    fn pure_edit<E: Edit>(self) -> Self;
}

impl AddPureEdit for Commands<Forms> {
    fn pure_edit<E: Edit>(self) -> Self {
        self.edit(CommandKind::Edit, |edit: E| EditKind::Pure(Box::new(edit)))
    }
}

#[cfg(test)]
mod tests;
