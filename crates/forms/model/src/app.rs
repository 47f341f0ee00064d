//! An app: one form and its settings.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::scoring::Scoring;
use crate::{
    AppId, Ending, Error, Field, FieldId, FieldKey, ImportRecord, Kind, Rank, Result, Settings,
};

/// One version of an app. Cloning it is cheap, because versions share their unchanged fields.
#[derive(Debug, Clone, PartialEq)]
pub struct App {
    pub id: AppId,
    /// The unguessable part of the form's link. It never changes.
    pub share_token: String,
    pub settings: Settings,
    pub scoring: Scoring,
    /// Every ending there has ever been, in key order. Removal only marks one.
    pub endings: Vec<Ending>,
    pub imports: Vec<ImportRecord>,
    /// Every field there has ever been, in key order. Removal only marks one.
    fields: Vec<Arc<Field>>,
}

/// Who removed something. A token restores only what a token removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Party {
    Token,
    Owner,
}

impl Party {
    pub fn may_restore(self, removed_by: Self) -> bool {
        self == Self::Owner || removed_by == Self::Token
    }
}

impl App {
    pub fn new(id: AppId, share_token: String, settings: Settings) -> Self {
        Self {
            id,
            share_token,
            settings,
            scoring: Scoring::default(),
            endings: Vec::new(),
            imports: Vec::new(),
            fields: Vec::new(),
        }
    }

    /// Gives a stored app its fields. `None` if their keys do not run from `X1` without a gap.
    pub fn with_fields(mut self, fields: Vec<Field>) -> Option<Self> {
        self.fields = fields.into_iter().map(Arc::new).collect();
        self.fields.iter().enumerate().all(|(at, field)| field.key.index() == at).then_some(self)
    }

    /// Every field, removed or not, in key order.
    pub fn fields(&self) -> &[Arc<Field>] {
        &self.fields
    }

    /// Every field, removed or not, in the form's order.
    pub fn ordered_fields(&self) -> Vec<&Field> {
        let mut fields: Vec<&Field> = self.fields.iter().map(Arc::as_ref).collect();
        fields.sort_by_key(|field| &field.rank);
        fields
    }

    /// The fields that respondents see, in order.
    pub fn live_fields(&self) -> Vec<&Field> {
        let mut fields = self.ordered_fields();
        fields.retain(|field| field.is_live());
        fields
    }

    /// The live fields in key order, for when the form's order is not worth a sort.
    pub fn live_fields_by_key(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().map(Arc::as_ref).filter(|field| field.is_live())
    }

    pub fn field(&self, key: FieldKey) -> Result<&Field> {
        self.fields.get(key.index()).map(Arc::as_ref).ok_or_else(|| no_such_key(&self.id, key))
    }

    pub fn field_mut(&mut self, key: FieldKey) -> Result<&mut Field> {
        self.fields
            .get_mut(key.index())
            .map(Arc::make_mut)
            .ok_or_else(|| no_such_key(&self.id, key))
    }

    /// The live field with this id.
    pub fn find(&self, id: &str) -> Option<&Field> {
        self.live_fields_by_key().find(|field| field.id.as_str() == id)
    }

    /// A field's position among the live fields, from 1.
    pub fn position(&self, field: &Field) -> usize {
        1 + self.live_fields_by_key().filter(|other| other.rank < field.rank).count()
    }

    /// Adds a field at the end.
    pub fn add_field(&mut self, id: FieldId, kind: Kind) -> Result<FieldKey> {
        if let Some(twin) = self.find(id.as_str()) {
            return Err(twin.id_is_taken());
        }
        let key = FieldKey::at(self.fields.len());
        let rank =
            Rank::between(self.fields.iter().map(|field| &field.rank).max(), None, key.index());
        self.fields.push(Arc::new(Field::new(key, id, kind, rank)));
        Ok(key)
    }

    /// Appends a field. Returns false if its key is not the next one, which leaves the app
    /// unusable.
    pub(crate) fn push_field(&mut self, field: Arc<Field>) -> bool {
        let is_next = field.key.index() == self.fields.len();
        self.fields.push(field);
        is_next
    }

    /// Moves a live field to `position`, from 1.
    pub fn move_field(&mut self, key: FieldKey, position: usize) -> Result<()> {
        let others = self.live_fields().into_iter().filter(|field| field.key != key);
        let rank = Rank::at(position, &Vec::from_iter(others.map(|it| &it.rank)), key.index())?;
        if self.position(self.field(key)?) != position {
            self.field_mut(key)?.rank = rank;
        }
        Ok(())
    }

    /// Marks every live field removed, and closes the form, which must never be shown empty.
    /// Scales stay, without their items. Rules and endings go.
    pub fn remove_all_fields(&mut self, by: Party) {
        for field in self.fields.iter_mut().filter(|field| field.is_live()) {
            Arc::make_mut(field).removed = Some(by);
        }
        self.scoring.detach_from_fields(by);
        for ending in &mut self.endings {
            ending.removed.get_or_insert(by);
        }
        self.settings.access = crate::Access::No;
    }

    /// The fields that are not shared with `earlier`: the only ones that can differ from it.
    pub fn fields_touched_since(
        &self,
        earlier: Option<&Self>,
    ) -> impl Iterator<Item = &Arc<Field>> {
        self.fields.iter().filter(move |field| {
            let old = earlier.and_then(|app| app.fields.get(field.key.index()));
            old.is_none_or(|old| !Arc::ptr_eq(old, field))
        })
    }
}

fn no_such_key(app: &AppId, key: FieldKey) -> Error {
    Error::not_found(format!("App {app} has no field with the key {key}"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::{app_with, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn moves_give_the_order_that_a_plain_list_would(
            moves in prop::collection::vec((0..6usize, 0..6usize), 0..60),
        ) {
            let mut app = app_with(6);
            let mut expected: Vec<_> = app.fields().iter().map(|field| field.key).collect();
            for (from, to) in moves {
                let key = expected.remove(from);
                expected.insert(to, key);
                let before = app.clone();
                app.move_field(key, to + 1).unwrap();
                prop_assert!(app.fields_touched_since(Some(&before)).all(|field| field.key == key));
            }
            let order: Vec<_> = app.live_fields().iter().map(|field| field.key).collect();
            prop_assert_eq!(order, expected);
        }
    }
}
