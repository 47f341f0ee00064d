//! Microsoft Forms: `ID`, `Start time`, `Completion time`, `Email` and `Name`, in the owner's
//! language, and perhaps `Last modified time`.
//!
//! Ticks and rankings are both written `a;b;`. Each row of a grid is headed by its label alone.

use super::{have_no_parts, mark, name_of};
use crate::import::column::{Column, Role};

const LAST_MODIFIED: [&str; 2] = ["lastmodifiedtime", "horadelaúltimamodificación"];

pub fn describe(columns: &mut [Column]) -> bool {
    let [id, start, end, rest @ ..] = columns else { return false };
    if name_of(id) != "id" || !start.profile.holds_instants() || !end.profile.holds_instants() {
        return false;
    }
    let is_anonymous = |email: &Column| email.profile.values.keys().eq(["anonymous"]);
    let has_people = rest.first().is_some_and(|it| is_anonymous(it) || it.profile.holds_emails());
    if !has_people && name_of(end) != "completiontime" {
        return false;
    }
    id.role = Role::Id;
    start.role = Role::Bookkeeping;
    end.role = Role::Time;
    if let [email, name, ..] = rest
        && has_people
    {
        email.role = if is_anonymous(email) { Role::Bookkeeping } else { Role::Contact };
        name.role = Role::Contact;
    }
    mark(rest, Role::Bookkeeping, &LAST_MODIFIED);
    have_no_parts(rest);
    true
}
