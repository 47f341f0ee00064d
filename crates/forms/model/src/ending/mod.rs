//! Endings: what follows a respondent's last page, chosen by their answers.

mod tally;
mod widening;

use formgate_base::{command, either, flag, flags, text};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
pub use tally::EndingTally;

use crate::scoring::check_ids;
use crate::validate::{MAX_TEXT, check_length};
use crate::{
    Answers, App, Condition, EndingKey, Error, Field, FieldKey, Kind, Names, Party, Piece, Piped,
    Rank, Result, ScaleId, quoted,
};

pub const MAX_ENDINGS: usize = 50;
const MAX_ADDRESS: usize = 2_000;
/// The characters to escape in a value that a redirect carries: all but the unreserved ones.
const ESCAPED: &percent_encoding::AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub key: EndingKey,
    pub id: ScaleId,
    pub rank: Rank,
    /// `None` for everyone whom no other ending takes.
    pub when: Option<Condition>,
    /// Markdown that replaces the form's thank-you message.
    pub message: String,
    /// A web address, or empty. It may hold `{{id}}` for a hidden field.
    pub redirect: String,
    /// See [`Self::is_early`].
    pub early: bool,
    /// Whether the response is not stored.
    pub discard: bool,
    pub removed: Option<Party>,
}

impl App {
    /// The live endings, by position.
    pub fn live_endings(&self) -> Vec<&Ending> {
        let mut endings = Vec::from_iter(self.endings.iter().filter(|it| it.removed.is_none()));
        endings.sort_by_key(|ending| &ending.rank);
        endings
    }

    /// The live endings in the order in which they are tried. Those that store nothing come first, so
    /// that no other ending stores someone who has refused.
    pub(crate) fn endings_in_turn(&self) -> Vec<&Ending> {
        let mut endings = self.live_endings();
        endings.sort_by_key(|ending| (ending.when.is_none(), !ending.discard));
        endings
    }

    /// `None` unless it is live.
    pub fn ending(&self, key: EndingKey) -> Option<&Ending> {
        self.endings.get(key.index()).filter(|ending| ending.removed.is_none())
    }

    /// The live ending with this id.
    pub fn find_ending(&self, id: &ScaleId) -> Result<&Ending> {
        self.live_endings().into_iter().find(|ending| ending.id == *id).ok_or_else(|| {
            Error::not_found(format!("There is no ending {id}"))
                .hint(text![command("ending list"), " lists them"])
        })
    }

    /// Adds a blank ending after the others.
    pub fn add_ending(&mut self, id: ScaleId) -> EndingKey {
        let key = EndingKey::at(self.endings.len());
        let rank = Rank::between(self.endings.iter().map(|it| &it.rank).max(), None, key.index());
        self.endings.push(Ending {
            key,
            id,
            rank,
            when: None,
            message: String::new(),
            redirect: String::new(),
            early: false,
            discard: false,
            removed: None,
        });
        key
    }

    /// Moves a live ending to `position`, from 1.
    pub fn move_ending(&mut self, key: EndingKey, position: usize) -> Result<()> {
        let others = self.live_endings().into_iter().filter(|ending| ending.key != key);
        let rank = Rank::at(position, &Vec::from_iter(others.map(|it| &it.rank)), key.index())?;
        if self.endings[key.index()].position(self) != position {
            self.endings[key.index()].rank = rank;
        }
        Ok(())
    }

    pub(crate) fn check_endings(&self, earlier: Option<&Self>) -> Result<()> {
        let endings = self.live_endings();
        check_ids("ending", endings.iter().map(|ending| &ending.id), MAX_ENDINGS)?;
        let names = Names::new(self);
        for ending in endings {
            let name = || {
                either(
                    format!("Ending {}", ending.id),
                    format!("The ending “{}”", ending.caption(self)),
                )
            };
            let in_ending = |error: Error| error.within(name());
            ending.check().map_err(in_ending)?;
            let is_edited = earlier.and_then(|app| app.ending(ending.key)) != Some(ending);
            let missing = ending.when.as_ref().and_then(|when| when.missing_reference(self));
            let uncarried = ending.carried(&names).err();
            if let Some(name) = uncarried.filter(|_| is_edited) {
                let problem = text![
                    flag("redirect"),
                    " can carry only a hidden field, which ",
                    quoted(name),
                    " is not"
                ];
                return Err(in_ending(Error::invalid(problem)));
            }
            if let Some(missing) =
                missing.or(uncarried.map(|name| text!["the hidden field {name}"]))
            {
                let problem =
                    text![name(), " depends on ", missing, ", which this would take away"];
                let place = either(text!["with ", command("ending update")], "under Endings");
                return Err(Error::conflict(problem).hint(text!["Change it first, ", place]));
            }
        }
        Ok(())
    }
}

impl Ending {
    /// Whether it comes at the end of the page that settles its condition, and skips the rest.
    pub fn is_early(&self) -> bool {
        self.when.is_some() && (self.early || self.discard)
    }

    /// A heading that says whom it is for: "If …", or "Everyone else".
    pub fn caption(&self, app: &App) -> String {
        self.when
            .as_ref()
            .map_or("Everyone else".into(), |when| format!("If {}", when.in_words(app)))
    }

    /// Its position among the live endings, from 1.
    pub fn position(&self, app: &App) -> usize {
        1 + app.live_endings().iter().filter(|other| other.rank < self.rank).count()
    }

    /// Where it sends someone who gave these answers.
    pub fn address(&self, app: &App, answers: &Answers) -> Option<String> {
        let address = Names::new(app).replace(&self.redirect, |_, piped| {
            utf8_percent_encode(&piped.text(app, answers, &|_| None), ESCAPED).to_string()
        });
        (!address.is_empty()).then_some(address)
    }

    /// The last field that it waits for. `None` if the link settles it.
    pub(crate) fn last_tested<'a>(&self, app: &'a App) -> Option<&'a Field> {
        let fields = self.when.as_ref()?.fields_tested(app).filter_map(|key| app.field(key).ok());
        fields.filter(|field| field.kind != Kind::Hidden).max_by_key(|field| &field.rank)
    }

    /// The hidden fields in its redirect, or else the first name there that is not one.
    fn carried(&self, names: &Names<'_>) -> Result<Vec<FieldKey>, &str> {
        let is_hidden = |key| names.app().field(key).is_ok_and(|field| field.kind == Kind::Hidden);
        let keys = names.split(&self.redirect).into_iter().filter_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Value(_, Piped::Answer(item)) if is_hidden(item.field) => Some(Ok(item.field)),
            Piece::Value(name, _) | Piece::Unknown(_, name) => Some(Err(name)),
        });
        keys.collect()
    }

    fn check(&self) -> Result<()> {
        check_length(flag("message"), &self.message, MAX_TEXT)?;
        check_length(flag("redirect"), &self.redirect, MAX_ADDRESS)?;
        if self.early && self.when.is_none() {
            return Err(Error::invalid(text![
                flag("early"),
                " needs ",
                either(flag("when"), "a condition")
            ]));
        }
        if self.message.trim().is_empty() && self.redirect.is_empty() {
            return Err(Error::invalid(text!["it needs ", flags(&["message", "redirect"], "or")]));
        }
        // The site is checked as it is written, so a respondent's value can never be part of it.
        let site = self
            .redirect
            .split_once("://")
            .and_then(|(_, rest)| rest.split(['/', '?', '#']).next());
        let is_fixed_site = site.is_some_and(|site| !site.contains(['{', '\\']));
        let is_address = is_fixed_site
            && !self.redirect.contains(char::is_control)
            && Kind::Url.accepts(&self.redirect);
        if !self.redirect.is_empty() && !is_address {
            return Err(Error::invalid(text![flag("redirect"), " is not a whole web address"])
                .hint("write it as https://example.com/done?id={{pid}}, without spaces"));
        }
        Ok(())
    }
}
