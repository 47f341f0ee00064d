//! Moving any number of responses into view, out of it, or out of the store. What a move does is
//! worked out on a snapshot, so its write has only to store the marks and the new counts.

use std::rc::Rc;

use formgate_base::{Error, Result};
use formgate_db::{FromRow, Row, Tx};
use formgate_guard::GatedTx;
use formgate_model::{Answers, Tally};

use super::marks::{self, Marks, Place};
use super::write::replace_tally;
use crate::state::Context;
use crate::stored::{StoredApp, existing_app};

/// Selects the rows that [`Movable`] reads. `?1` is the app.
pub(super) const MOVABLE: &str =
    "SELECT number, removed, undone, answers FROM responses WHERE app = ?1";

pub(super) struct Movable {
    pub number: u64,
    pub place: Place,
    /// They are parsed only if they must be counted.
    answers: String,
}

#[derive(Default)]
pub struct Move {
    marks: Marks,
    leaving: Tally,
    returning: Tally,
}

/// What `survey` finds on a snapshot in which the app has no marks. Responses that arrive after that
/// are left as they are. See [`Chores::prepared`](formgate_guard::Chores::prepared).
pub(super) fn prepared<T: 'static>(
    cx: &Context<'_>,
    stored: &StoredApp,
    survey: impl FnOnce(&Tx, &StoredApp) -> Result<T> + 'static,
) -> Result<Rc<T>> {
    let app = stored.app.id.clone();
    let cache = cx.service.cache.clone();
    let name = format!("move {app} {} {}", stored.epoch, stored.revision);
    cx.chores.prepared(name, move |guard| {
        marks::tidy(guard.store(), &app)?;
        guard.store().read(|tx| survey(tx, &existing_app(&cache, tx, &app)?))
    })
}

impl Move {
    /// Takes the responses of undone imports out of view, and brings back those of redone ones, but
    /// for any that an owner has removed. Each import comes with whether it is undone.
    pub fn of_imports(
        cx: &Context<'_>,
        stored: &StoredApp,
        imports: Vec<(u64, bool)>,
    ) -> Result<Rc<Self>> {
        prepared(cx, stored, move |tx, stored| {
            let mut moved = Self::default();
            for (import, is_undone) in imports {
                let (from, to) = if is_undone {
                    (Place::InView, Place::Undone)
                } else {
                    (Place::Undone, Place::InView)
                };
                let sql = format!("{MOVABLE} AND import = ?2");
                tx.each(&sql, &[&stored.app.id, &import], |response: Movable| {
                    if response.place == from { moved.add(&response, to) } else { Ok(()) }
                })?;
            }
            Ok(moved)
        })
    }

    pub(super) fn add(&mut self, response: &Movable, to: Place) -> Result<()> {
        let counts = match (response.place, to) {
            (from, to) if from == to => return Ok(()),
            (Place::InView, _) => Some(&mut self.leaving),
            (_, Place::InView) => Some(&mut self.returning),
            _ => None,
        };
        if let Some(counts) = counts {
            counts
                .add(&serde_json::from_str::<Answers>(&response.answers).map_err(Error::internal)?);
        }
        self.marks.set(response.number, to);
        Ok(())
    }

    /// The counts of an app after the move.
    pub fn counts_after(&self, before: &Tally) -> Tally {
        let mut tally = before.clone();
        tally.merge(&self.returning);
        tally.take_away(&self.leaving);
        tally
    }

    pub fn store(&self, cx: &Context<'_>, tx: &GatedTx<'_>, stored: &StoredApp) -> Result<()> {
        let app = stored.app.id.clone();
        self.marks.store(tx, &app)?;
        replace_tally(&cx.service.cache, tx, stored, self.counts_after(&stored.tally))?;
        cx.chores.afterwards(move |guard| Ok(marks::tidy(guard.store(), &app)?));
        Ok(())
    }
}

impl FromRow for Movable {
    fn from_row(row: &mut Row<'_>) -> formgate_db::Result<Self> {
        Ok(Self {
            number: row.take()?,
            place: Place::of_row(row.take()?, row.take()?),
            answers: row.take()?,
        })
    }
}
