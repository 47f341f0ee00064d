//! The question that is open in the editor, as the page's address and its inputs have it.

use formgate_base::{Error, Result, text};
use formgate_guard_web::console::Visit;
use formgate_model::{App, Field, FieldId, Kind};

use crate::console::conditions::Builder;

#[derive(Clone, Copy)]
pub struct Open<'a> {
    pub app: &'a App,
    /// `None` for a new question.
    pub field: Option<&'a Field>,
    /// The type that it is to have.
    pub kind: Kind,
    /// From 1. A new question goes after the one whose id the address gives, or else last.
    pub position: usize,
}

impl<'a> Open<'a> {
    pub fn read(visit: &Visit, app: &'a App) -> Result<Self> {
        let field = visit.params.get("key").map(|key| app.field(key.parse()?)).transpose()?;
        if let Some(field) = field.filter(|field| !field.is_live()) {
            return Err(Error::not_found(text![field.named(), " has been removed"])
                .hint("You can restore it at the foot of the form's questions"));
        }
        let kind = match visit.given("type").or(visit.filter("type")) {
            Some(name) => name.parse()?,
            None => field.map_or(Kind::Input, |field| field.kind),
        };
        let position = match (field, visit.filter("after").and_then(|id| app.find(id))) {
            (Some(field), _) => app.position(field),
            (None, Some(previous)) => app.position(previous) + 1,
            (None, None) => app.live_fields().len() + 1,
        };
        Ok(Self { app, field, kind, position })
    }

    /// Its condition can ask about the questions before it.
    pub fn condition(&self) -> Builder<'a> {
        let next = self.app.live_fields().get(self.position - 1).copied();
        Builder::on(self.app, "showIf", |other| {
            Some(other.key) != self.field.map(|it| it.key)
                && next.is_none_or(|it| other.comes_before(it))
        })
    }

    /// The type that the posted boxes were drawn for, if that is another.
    pub fn drawn_as_another(&self, visit: &Visit) -> Option<Kind> {
        visit.sent("drawn_as").parse().ok().filter(|drawn| *drawn != self.kind)
    }
}

/// An id for a new question. A removed question's is left free, so that it can be restored as it was.
pub fn new_id(app: &App, title: &str) -> Result<FieldId> {
    app.id_for(&title.trim().to_lowercase(), |id| app.has_used_id(id))
}

/// The HTML id of the link that opens a question.
pub fn row_id(id: impl std::fmt::Display) -> String {
    format!("q-{id}")
}
