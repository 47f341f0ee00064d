//! What an anonymous form cannot have, since it would tell who sent a response.

use formgate_base::{Text, either, text};

use crate::change::{Change, diff};
use crate::{App, Error, Field, Kind, Result, quoted};

/// A smaller group could show what one person answered. An anonymous form's results also advance by
/// this many responses at a time.
pub const SMALLEST_GROUP: u64 = 5;

impl App {
    /// Whether it differs from `earlier` only in its settings.
    pub fn asks_the_same_as(&self, earlier: &Self) -> bool {
        diff(Some(earlier), self).iter().all(|change| matches!(change, Change::App(_)))
    }

    /// Whether answers to an `earlier` version can be stored. Their page must have made today's promise.
    /// If that is anonymity it must have had today's questions too, or its answers would stand out.
    pub fn takes_answers_to(&self, earlier: &Self) -> bool {
        let is_anonymous = self.settings.anonymous;
        is_anonymous == earlier.settings.anonymous
            && (!is_anonymous || self.asks_the_same_as(earlier))
    }

    pub(crate) fn check_anonymity(&self) -> Result<()> {
        if !self.settings.anonymous {
            return Ok(());
        }
        let refuse = |what: Text| {
            Err(Error::conflict(text!["An anonymous form cannot have ", what]).on("anonymous"))
        };
        for field in self.live_fields() {
            if let Some((what, why)) = giveaway(field) {
                let name = either(quoted(field.id.as_str()), quoted(field.caption()));
                return refuse(text!["{what}, as ", name, " is: {why}"]);
            }
        }
        let endings = self.live_endings();
        let depends_on_answers = endings.iter().any(|ending| ending.when.is_some());
        if let Some(ending) =
            endings.iter().find(|it| depends_on_answers && !it.redirect.is_empty())
        {
            return refuse(text![
                "an ending that redirects only some people, as ",
                either(quoted(ending.id.as_str()), format!("“{}”", ending.caption(self))),
                " does: the other site would learn what they answered"
            ]);
        }
        if self.settings.cap.is_some_and(|cap| u64::from(cap) % SMALLEST_GROUP != 0) {
            return refuse(text![
                "a limit on responses that is no multiple of {SMALLEST_GROUP}: the last ones would never be counted"
            ]);
        }
        Ok(())
    }

    /// Warns of each email and phone field. They are allowed, since an answer is shown apart from the
    /// rest of its response.
    pub(crate) fn contact_details_if_anonymous(&self) -> Vec<String> {
        if !self.settings.anonymous {
            return Vec::new();
        }
        let mut fields = self.live_fields();
        fields.retain(|it| [Kind::Email, Kind::Phone].contains(&it.kind));
        let warning = |field: &Field| {
            format!(
                "Warning: {} asks for contact details on an anonymous form. The store keeps them with the other answers.",
                quoted(field.id.as_str())
            )
        };
        fields.into_iter().map(warning).collect()
    }
}

/// What is wrong with a field, and why.
fn giveaway(field: &Field) -> Option<(&'static str, &'static str)> {
    if field.kind == Kind::Hidden {
        Some(("a hidden field", "its link could name the person"))
    } else if field.kind == Kind::File {
        Some(("a file question", "a file can name its author"))
    } else if field.unique {
        Some(("a unique question", "a refusal would show what someone else answered"))
    } else if field.live_options().iter().any(|option| option.seats.is_some()) {
        Some(("a question with seats", "the seats that are left would show each answer as it came"))
    } else {
        None
    }
}
