//! The list of commands. One that is added here is refused to every token until a policy grants it.

use std::sync::LazyLock;

use formgate_base::Result;
use formgate_gate::line::MASK;
use formgate_gate::{Policy, PolicyError};
use formgate_guard::command::{CommandKind, PrivateFlag};
use formgate_guard::{Commands, Description, Query};
use formgate_model::Condition;

use crate::edit::Edit;
use crate::planning::EditKind;
use crate::schema::SCHEMA;
use crate::state::Forms;
use crate::{
    apps, endings, fields, formlm, history, images, invitations, mail, measures, responses, scales,
    sharing, transfer, unfinished,
};

pub const DEFAULT_POLICY: &str = include_str!("policy.toml");

pub static DESCRIPTION: Description = Description {
    schema: SCHEMA,
    measures: measures::ALL,
    default_limits: measures::default_limits,
    events: &[responses::CREATED, history::unseen::CHANGED],
    private_flags: &[
        PrivateFlag::named("search"),
        PrivateFlag::named("text"),
        PrivateFlag { name: "where", mask: |text| Condition::outline(text, MASK) },
    ],
    routine_refusals: formlm::ROUTINE_REFUSALS,
};

/// The forms' commands, and the guard's own.
pub fn commands() -> &'static Commands<Forms> {
    static COMMANDS: LazyLock<Commands<Forms>> = LazyLock::new(|| {
        Commands::builtin(&DESCRIPTION)
            .query::<apps::List>()
            .form_query::<apps::Use>()
            .form_query::<apps::Show>()
            .form_query::<apps::Urls>()
            .edit(CommandKind::Edit, pure::<apps::Create>)
            .pure_edit::<apps::Update>()
            .pure_edit::<apps::Remove>()
            .pure_edit::<apps::Restore>()
            .edit(CommandKind::Edit, pure::<apps::Clear>)
            .action::<apps::Protect>()
            .action::<apps::Purge>()
            .form_query::<fields::List>()
            .form_query::<fields::Find>()
            .query::<fields::Types>()
            .query::<fields::Config>()
            .form_query::<fields::Try>()
            .pure_edit::<fields::Add>()
            .pure_edit::<fields::Update>()
            .pure_edit::<fields::SetProperty>()
            .pure_edit::<fields::Move>()
            .pure_edit::<fields::Remove>()
            .pure_edit::<fields::Restore>()
            .pure_edit::<fields::Clear>()
            .pure_edit::<fields::DeleteAll>()
            .pure_edit::<fields::Reset>()
            .form_query::<sharing::Show>()
            .form_query::<sharing::Url>()
            .pure_edit::<sharing::Set>()
            .pure_edit::<sharing::Api>()
            .action::<sharing::Results>()
            .form_query::<scales::List>()
            .form_query::<scales::Find>()
            .pure_edit::<scales::Add>()
            .pure_edit::<scales::Update>()
            .pure_edit::<scales::Set>()
            .pure_edit::<scales::Remove>()
            .pure_edit::<scales::Clear>()
            .form_query::<scales::items::List>()
            .pure_edit::<scales::items::Add>()
            .pure_edit::<scales::items::Set>()
            .pure_edit::<scales::items::Remove>()
            .form_query::<scales::bands::List>()
            .pure_edit::<scales::bands::Add>()
            .pure_edit::<scales::bands::Update>()
            .pure_edit::<scales::bands::Remove>()
            .pure_edit::<scales::bands::Clear>()
            .form_query::<scales::rules::List>()
            .pure_edit::<scales::rules::Add>()
            .pure_edit::<scales::rules::Update>()
            .pure_edit::<scales::rules::Remove>()
            .form_query::<endings::List>()
            .pure_edit::<endings::Add>()
            .pure_edit::<endings::Update>()
            .pure_edit::<endings::Remove>()
            .query::<images::List>()
            .action::<images::Add>()
            .action::<images::Remove>()
            .action::<mail::Set>()
            .query::<mail::Show>()
            .action::<invitations::Add>()
            .query::<invitations::List>()
            .query::<invitations::Export>()
            .action::<invitations::Remove>()
            .action::<invitations::Send>()
            .action::<invitations::Remind>()
            .action::<invitations::Cancel>()
            .query::<responses::Summary>()
            .query::<responses::List>()
            .action::<responses::Tag>()
            .action::<responses::Note>()
            .action::<responses::Remove>()
            .action::<responses::Restore>()
            .action::<responses::Erase>()
            .action::<unfinished::Erase>()
            .query::<transfer::Export>()
            .edit(CommandKind::Upload, EditKind::Import)
            .query::<history::List>()
            .query::<history::Show>()
            .edit(CommandKind::SoloEdit, EditKind::Undo)
            .drafts::<history::Undo>()
            .edit(CommandKind::SoloEdit, EditKind::Revert)
            .query::<history::unseen::Unseen>()
            .action::<history::unseen::MarkSeen>()
            .spoken_as("form", "field")
    });
    &COMMANDS
}

/// Reads a policy file against these commands and measures.
pub fn load_policy(text: &str) -> Result<Policy, PolicyError> {
    commands().load_policy(text, &DESCRIPTION)
}

/// The commands that take `--draft`.
trait AddDrafting {
    /// An edit of one app that exists.
    fn pure_edit<E: Edit>(self) -> Self;
    /// A query of what edits can change. It finds its app with [`drafts::read`](crate::drafts::read).
    fn form_query<Q: Query<Forms>>(self) -> Self;
}

impl AddDrafting for Commands<Forms> {
    fn pure_edit<E: Edit>(self) -> Self {
        self.edit(CommandKind::Edit, pure::<E>).drafts::<E>()
    }

    fn form_query<Q: Query<Forms>>(self) -> Self {
        self.query::<Q>().drafts::<Q>()
    }
}

fn pure<E: Edit>(edit: E) -> EditKind {
    EditKind::Pure(Box::new(edit))
}

#[cfg(test)]
mod tests;
