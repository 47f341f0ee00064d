//! Which responses a list, a summary or an export is of. The three read the same flags in the same
//! way, so their counts agree.

use std::collections::BTreeSet;

use formgate_base::{Error, Result, flag, text};
use formgate_db::{Fault, Tx};
use formgate_guard::command::When;
use formgate_model::scoring::{Scorer, TextAccess};
use formgate_model::{App, Condition, Response, ScaleId, Version, Versions};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Deserialize;

use super::access::only_for_listers;
use super::search::{Search, Terms};
use super::store::{self, Filter, ResponseState};
use super::{annotations, shown};
use crate::stored::StoredApp;

/// The flags that any role may use.
#[derive(Deserialize, JsonSchema)]
pub struct Scope {
    /// Only the responses that meet a condition, written as for --show-if
    #[serde(rename = "where")]
    condition: Option<String>,
    /// Only those sent from this time: 2026-03-01T09:00Z, a day in UTC, or how long ago, such as 7d
    since: Option<When>,
    /// Up to and including this time
    until: Option<When>,
}

/// Those, and the flags of a list or an export.
#[derive(Deserialize, JsonSchema)]
pub struct Filters {
    #[serde(flatten)]
    scope: Scope,
    /// Only those with all these words in their answers, tags or notes
    search: Option<String>,
    /// Only those with this tag
    tag: Option<String>,
    /// Only those that a rule flags
    #[serde(default)]
    flagged: bool,
    /// Only those whose sender got this ending
    ending: Option<ScaleId>,
}

/// The flags, read against an app.
#[derive(Clone)]
pub struct Criteria {
    /// The part that the store can test.
    pub scan: Filter,
    pub condition: Option<Condition>,
    terms: Option<Terms>,
    tag: Option<String>,
    only_flagged: bool,
    ending: Option<ScaleId>,
    /// The number of a response that is spared the tests, so that its place among the others is found.
    pub(super) spared: Option<u64>,
}

/// Tests the responses of one snapshot.
pub struct Matcher<'a> {
    criteria: &'a Criteria,
    scorer: Scorer<'a>,
    search: Option<Search<'a>>,
    tagged: Option<BTreeSet<u64>>,
    /// Those that the responses answered.
    pub versions: Versions,
}

impl Scope {
    pub fn read(&self, app: &App, access: TextAccess, now: Timestamp) -> Result<Criteria> {
        let (since, until) = period(self.since, self.until, now)?;
        let condition = self.condition.as_deref().map(|text| parse_condition(text, app, access));
        Ok(Criteria {
            scan: Filter { since, until, ..Filter::IN_VIEW },
            condition: condition.transpose()?,
            ..Criteria::ALL
        })
    }
}

impl Filters {
    pub fn read(
        &self,
        app: &App,
        state: ResponseState,
        access: TextAccess,
        now: Timestamp,
    ) -> Result<Criteria> {
        let terms = self.search.as_deref().map(Terms::new).transpose()?.flatten();
        let tag = self.tag.clone().filter(|tag| !tag.trim().is_empty());
        if access != TextAccess::Full && (terms.is_some() || tag.is_some()) {
            return Err(only_for_listers());
        }
        if let Some(id) =
            self.ending.as_ref().filter(|id| app.endings.iter().all(|it| it.id != **id))
        {
            return Err(Error::invalid(text![flag("ending"), ": there is no ending {id}"]));
        }
        // Whoever gets the responses whole learns nothing more from a test of their text.
        let scope = self.scope.read(app, TextAccess::Full, now)?;
        Ok(Criteria {
            scan: Filter { state, ..scope.scan },
            terms,
            tag,
            only_flagged: self.flagged,
            ending: self.ending.clone(),
            ..scope
        })
    }
}

impl Criteria {
    /// Every response in view.
    pub const ALL: Self = Self {
        scan: Filter::IN_VIEW,
        condition: None,
        terms: None,
        tag: None,
        only_flagged: false,
        ending: None,
        spared: None,
    };

    /// Whether it may leave out some of the responses that are in its state.
    pub fn narrows(&self) -> bool {
        self.has_a_period() || self.reads_responses()
    }

    pub fn has_a_period(&self) -> bool {
        (self.scan.since, self.scan.until) != (Timestamp::MIN, Timestamp::MAX)
    }

    /// Whether it has a test that the store cannot make.
    pub fn reads_responses(&self) -> bool {
        let Self { scan: _, condition, terms, tag, only_flagged, ending, spared: _ } = self;
        condition.is_some() || terms.is_some() || tag.is_some() || *only_flagged || ending.is_some()
    }

    pub fn matcher<'a>(
        &'a self,
        tx: &Tx,
        stored: &'a StoredApp,
        access: TextAccess,
    ) -> formgate_db::Result<Matcher<'a>> {
        let app = &*stored.app;
        let tagged = self.tag.as_deref().map(|tag| annotations::store::tagged(tx, &app.id, tag));
        Ok(Matcher {
            criteria: self,
            scorer: Scorer::new(app, access),
            search: self.terms.as_ref().map(|terms| Search::new(tx, app, terms)).transpose()?,
            tagged: tagged.transpose()?,
            versions: shown::versions(tx, stored, self.scan)?,
        })
    }

    /// Streams the responses that meet it, oldest first, each after the version that it answered.
    pub fn each(
        &self,
        tx: &Tx,
        stored: &StoredApp,
        access: TextAccess,
        mut visit: impl FnMut(&Version, &Response),
    ) -> formgate_db::Result<()> {
        let matcher = self.matcher(tx, stored, access)?;
        store::each(tx, &stored.app.id, self.scan, |response| {
            if matcher.matches(&response) {
                visit(matcher.versions.at(response.revision), &response);
            }
            Ok::<_, Fault>(())
        })
    }
}

impl Matcher<'_> {
    pub fn matches(&self, response: &Response) -> bool {
        let Criteria { scan, condition, only_flagged, ending, spared, .. } = self.criteria;
        let Response { number, at, revision, answers } = response;
        if *spared == Some(*number) {
            return true;
        }
        let shown = self.versions.at(*revision);
        let got = |id: &ScaleId| shown.asked(answers).ending().is_some_and(|it| it.id == *id);
        (scan.since..=scan.until).contains(at)
            && self.tagged.as_ref().is_none_or(|numbers| numbers.contains(number))
            && condition.as_ref().is_none_or(|it| self.scorer.meets(it, shown, answers))
            && self.search.as_ref().is_none_or(|search| search.finds(response))
            && (!only_flagged || !self.scorer.assess(shown, answers).flags.is_empty())
            && ending.as_ref().is_none_or(got)
    }
}

/// The first and the last moment that `--since` and `--until` take in.
pub(super) fn period(
    since: Option<When>,
    until: Option<When>,
    now: Timestamp,
) -> Result<(Timestamp, Timestamp)> {
    let since = since.map_or(Timestamp::MIN, |when| when.since(now));
    let until = until.map_or(Timestamp::MAX, |when| when.until(now));
    if since > until {
        return Err(Error::invalid(text![flag("since"), " is later than ", flag("until")]));
    }
    Ok((since, until))
}

fn parse_condition(text: &str, app: &App, access: TextAccess) -> Result<Condition> {
    let condition =
        Condition::parse(text, app).map_err(|error| error.made_private().in_flag("where"))?;
    // Guess by guess, a count would spell the text out.
    if access != TextAccess::Full && !condition.texts_tested(app).is_empty() {
        return Err(Error::forbidden(text![
            flag("where"),
            ": this role may not see what people wrote, so for text it can test only `answered`"
        ]));
    }
    Ok(condition)
}
