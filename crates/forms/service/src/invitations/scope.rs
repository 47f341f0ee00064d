//! The people whom a held request is for.

use formgate_base::{Error, Result};
use serde::{Deserialize, Serialize};

use super::roster::{Person, Roster};
use crate::number_set::NumberSet;
use crate::state::Context;

/// While the request waits, people can drop out of it, and nobody can join it.
#[derive(Serialize, Deserialize)]
pub struct Scope {
    /// The highest number on the list when the request was made. It tells that request from a later one,
    /// and stays the same as people answer.
    pub last: u64,
    pub people: NumberSet,
}

impl Scope {
    /// Those who are `wanted` now and, for a request that was held, were so then.
    pub fn pick(
        cx: &Context<'_>,
        roster: Roster,
        wanted: impl Fn(&Person) -> bool,
    ) -> Result<(Self, Vec<Person>)> {
        let held = cx.held_scope.as_deref().map(serde_json::from_str::<Self>);
        let held = held.transpose().map_err(Error::internal)?;
        let newest = roster.people.last().map_or(0, |person| person.invitee.number);
        let mut people = roster.people;
        people.retain(|it| {
            wanted(it) && held.as_ref().is_none_or(|held| held.people.contains(it.invitee.number))
        });
        let numbers = people.iter().map(|person| person.invitee.number).collect();
        Ok((Self { last: held.map_or(newest, |held| held.last), people: numbers }, people))
    }

    pub fn to_text(&self) -> String {
        serde_json::json!(self).to_string()
    }
}
