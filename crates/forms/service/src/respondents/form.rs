//! A form as a respondent's page draws it, and the ticket that records which revision that was.

use std::ops::ControlFlow;
use std::sync::Arc;

use formgate_base::{Error, Result};
use formgate_db::Tx;
use formgate_guard::Signed;
use formgate_guard::approvals::{State, draft_by_id};
use formgate_guard::crypto::{digest, random};
use formgate_model::scoring::{Assessment, Scorer, TextAccess};
use formgate_model::{Access, Answers, App, AppId, Ending, Kind, Response, Tally, Version};

use super::refusal::{no_such_form, outdated};
use crate::cache::Cache;
use crate::drafts::as_drafted;
use crate::history::store::walk_back;
use crate::invitations::store::Invitee;
use crate::response_id::ResponseId;
use crate::responses::store::ResponseState;
use crate::sharing::{personal_path, previewed, share_path, split_link};
use crate::state::Forms;
use crate::stored::{self, StoredApp};
use crate::{invitations, responses};

/// It does not expire. Its value is `revision.visit`, and it is bound to the app.
const TICKET: Signed = Signed::new("ticket");

/// A page that was drawn up to this many revisions ago costs little more than a new one.
const RECENT_REVISIONS: u64 = 8;
/// The [size](App::size) from which a form's pages take long to draw.
const LARGE: u64 = 512 << 10;
/// The size up to which a response is checked in well under a millisecond.
const SMALL: u64 = 128 << 10;

#[derive(Clone)]
pub struct Form {
    pub app: Arc<App>,
    pub tally: Arc<Tally>,
    pub(super) revision: u64,
    /// That of the form as it stands.
    size: u64,
    pub(super) is_remembered: bool,
    /// See [`Self::visit`].
    visit: Option<String>,
    /// Whose personal link it was opened at.
    pub invitee: Option<Arc<Invitee>>,
}

/// The form behind a link as it stands, whether or not it takes responses. `token` is what follows `/s/`.
pub fn open_form(forms: &Forms, token: &str) -> Result<Form> {
    let (share_token, code) = split_link(token);
    let (stored, invitee) = forms.guard.store().for_respondents().read_briefly(|tx| {
        let stored =
            stored::find_shared(&forms.cache, tx, share_token)?.ok_or_else(no_such_form)?;
        let find = |code| invitations::store::find(tx, &stored.app, code)?.ok_or_else(no_such_form);
        let invitee = code.map(find).transpose()?;
        Ok::<_, Error>((stored, invitee))
    })?;
    let settings = &stored.app.settings;
    let is_plain =
        stored.size <= SMALL && settings.access == Access::Visitor && !settings.anonymous;
    forms.cache.remember(share_token, is_plain.then(|| (stored.app.clone(), stored.revision)));
    Ok(Form { invitee: invitee.map(Arc::new), ..stored.into() })
}

/// The form behind a link as it was last opened, if it is small and has no lock. Nothing that is done
/// with it blocks, and nothing may be told from it: it serves only to send a response, whose commit
/// checks that it is still the form. If not, that is [`Refusal::is_outdated`](super::Refusal::is_outdated).
pub fn remembered_form(forms: &Forms, share_token: &str) -> Option<Form> {
    let (app, revision) = forms.cache.remembered(share_token)?;
    // The commit has the counts.
    Some(Form {
        app,
        tally: Arc::default(),
        revision,
        size: SMALL,
        is_remembered: true,
        visit: None,
        invitee: None,
    })
}

/// What a preview shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Previewed {
    Live,
    Draft,
    /// A draft, without its edits that clash with the live form.
    PartOfADraft,
}

/// `code` is the last part of a preview's path. A draft's link shows the live form once the draft
/// is published.
pub fn open_preview(forms: &Forms, code: &str) -> Result<(Form, Previewed)> {
    let (id, request) = previewed(&forms.guard, code)?;
    let find = |tx: &Tx| stored::find(&forms.cache, tx, &id)?.ok_or_else(no_such_form);
    let (stored, shown) = match request {
        None => (forms.guard.store().read(find)?, Previewed::Live),
        Some(request) => draft_by_id(forms, request, |cx, draft| match draft {
            Ok(draft) => {
                let shown = if draft.clashes.is_empty() {
                    Previewed::Draft
                } else {
                    Previewed::PartOfADraft
                };
                Ok((as_drafted(find(cx.tx)?, draft), shown))
            }
            Err(State::Applied) => Ok((find(cx.tx)?, Previewed::Live)),
            Err(_) => Err(Error::not_found("This draft was closed without being published")),
        })?,
    };
    if stored.app.settings.removed.is_some() {
        return Err(no_such_form());
    }
    Ok((stored.into(), shown))
}

impl Form {
    /// That of the link at which it was opened.
    pub fn path(&self) -> String {
        match &self.invitee {
            Some(invitee) => personal_path(&self.app.share_token, &invitee.code),
            None => share_path(&self.app.share_token),
        }
    }

    /// Whether more than one person can answer at its link.
    pub fn has_common_link(&self) -> bool {
        self.invitee.is_none() && self.app.settings.access != Access::Invited
    }

    /// Whether its link takes a second response from one browser.
    pub fn takes_another(&self) -> bool {
        self.has_common_link() && !self.app.settings.once
    }

    /// The form at the same link, as it stands.
    pub(super) fn reopen(&self, forms: &Forms) -> Result<Self> {
        open_form(forms, self.path().trim_start_matches("/s/"))
    }

    /// The id and value of each hidden field that the invitee's list fills in. No post overrules these.
    pub fn prefilled(&self) -> impl Iterator<Item = (&str, &str)> {
        self.invitee.iter().flat_map(|invitee| &invitee.prefilled).filter_map(|(key, value)| {
            let field =
                self.app.field(*key).ok().filter(|it| it.is_live() && it.kind == Kind::Hidden)?;
            Some((field.id.as_str(), value.as_str()))
        })
    }

    /// `None` if it has been removed or erased.
    pub fn response(&self, forms: &Forms, number: u64) -> Result<Option<Response>> {
        let find =
            |tx: &Tx| responses::store::find(tx, &self.app.id, ResponseState::InView, number);
        Ok(forms.guard.store().for_respondents().read_briefly(find)?)
    }

    /// The same, for the response that a code names.
    pub fn response_with(&self, forms: &Forms, id: ResponseId) -> Result<Option<Response>> {
        let response = self.response(forms, id.number)?;
        Ok(response.filter(|it| it.at.as_millisecond() == id.at.as_millisecond()))
    }

    /// Scores answers that were given to the form `shown`, as the stored response is scored. It is empty
    /// if the form has no way to show a respondent any of that.
    pub fn assess(&self, shown: &Self, answers: &Answers) -> Assessment<'_> {
        let App { settings, scoring, endings, .. } = &*self.app;
        let may_pipe_scores = !endings.is_empty() || settings.thanks.contains("{{");
        if !settings.shows_results && scoring.live_rules().next().is_none() && !may_pipe_scores {
            return Assessment::default();
        }
        Scorer::new(&self.app, TextAccess::Full).assess(&Version::today(&shown.app), answers)
    }

    /// The ending that answers to the form `shown` lead to, as it is today. `None` for the usual thanks.
    pub fn ending(&self, shown: &Self, answers: &Answers) -> Option<Ending> {
        if shown.app.endings.is_empty() {
            return None;
        }
        let version = Version::today(&shown.app);
        let then = version.asked(answers).ending()?;
        // What was done with the response cannot change, and nor can what its sender is told of that.
        let today = self.app.ending(then.key).filter(|today| today.discard == then.discard);
        today.or(then.discard.then_some(then)).cloned()
    }

    /// For a page to carry, and to send back with its answers.
    pub fn ticket(&self, forms: &Forms) -> String {
        let drawn_at = forms.guard.now().as_millisecond() / 10;
        self.ticket_for(forms, &format!("{drawn_at:x}-{}", random(16)))
    }

    /// For a visit that began on an earlier revision, and goes on with this one.
    pub fn ticket_for(&self, forms: &Forms, visit: &str) -> String {
        TICKET.sign(&forms.guard, &[self.app.id.as_str()], &format!("{}.{visit}", self.revision))
    }

    /// A secret that names one person's way through the form, if it was drawn from a ticket. Sending
    /// the same answers twice in one visit stores one response.
    pub fn visit(&self) -> Option<&str> {
        self.visit.as_deref()
    }

    /// The form as a stored response answered it or, if history cannot tell, as it stands.
    pub fn as_answered(
        &self,
        forms: &Forms,
        response: &Response,
        may_rebuild: impl FnOnce() -> Result<()>,
    ) -> Result<Self> {
        if response.revision == self.revision {
            return Ok(self.clone());
        }
        let app = self.earlier_version(forms, response.revision, may_rebuild)?;
        let Some(app) = app else { return Ok(self.clone()) };
        Ok(Self { app, revision: response.revision, ..self.clone() })
    }

    /// The form as the page with this ticket drew it. `None` if the ticket is not for this form.
    /// `may_rebuild` is asked before much history is read for it.
    pub fn as_drawn(
        &self,
        forms: &Forms,
        ticket: &str,
        may_rebuild: impl FnOnce() -> Result<()>,
    ) -> Result<Option<Self>> {
        let value = TICKET.verify(&forms.guard, &[self.app.id.as_str()], ticket).ok();
        let parts = value.and_then(|value| value.split_once('.'));
        let Some((Ok(revision), visit)) = parts.map(|(number, visit)| (number.parse(), visit))
        else {
            return Ok(None);
        };
        let app = if revision == self.revision {
            Some(self.app.clone())
        } else if self.is_remembered {
            return Err(outdated());
        } else {
            self.earlier_version(forms, revision, may_rebuild)?
        };
        Ok(app.map(|app| Self { app, revision, ..self.on_visit(visit) }))
    }

    /// What is equal for repeats of a page's post with these answers. It starts with when the page was
    /// drawn, so that a commit adds to a few pages of the index of repeats, and not to one for each response.
    /// An anonymous form's holds no time.
    pub(super) fn repeat_digest(&self, answers: &str) -> Option<String> {
        let visit = self.visit()?;
        if self.app.settings.anonymous {
            return Some(digest(&[visit, answers]));
        }
        let (drawn_at, _) = visit.split_once('-').unwrap_or_default();
        Some([drawn_at, &digest(&[visit, answers])].concat())
    }

    /// What a visit's first response is stored under instead, so that any later one can find it.
    pub(super) fn visit_digest(&self) -> Option<String> {
        self.repeat_digest("")
    }

    /// The same form, for the visit that a ticket or a link to finish later names.
    pub fn on_visit(&self, visit: &str) -> Self {
        Self { visit: Some(visit.into()), ..self.clone() }
    }

    /// Whether this visit has sent a response that is in view.
    pub fn has_response(&self, forms: &Forms) -> Result<bool> {
        let Some(digest) = self.visit_digest() else { return Ok(false) };
        let app = &self.app.id;
        Ok(forms.guard.store().for_respondents().read_briefly(|tx| {
            match responses::store::find_repeats(tx, app, &[&digest])?.remove(&digest) {
                Some(number) => responses::store::find(tx, app, ResponseState::InView, number)
                    .map(|it| it.is_some()),
                None => Ok(false),
            }
        })?)
    }

    pub fn is_large(&self) -> bool {
        self.size > LARGE
    }

    /// Runs work that grows with the form. That of large forms is done one at a time, which bounds its
    /// memory and leaves the processor to the rest.
    pub fn in_turn<T>(&self, forms: &Forms, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _turn = self.is_large().then(|| forms.drawing.enter()).transpose()?;
        work()
    }

    fn earlier_version(
        &self,
        forms: &Forms,
        revision: u64,
        may_rebuild: impl FnOnce() -> Result<()>,
    ) -> Result<Option<Arc<App>>> {
        let Forms { guard, cache, .. } = forms;
        if let Some(kept) = cache.earlier_version(&self.app, revision) {
            return Ok(kept);
        }
        let rebuild = |tx: &Tx| app_at(cache, tx, &self.app.id, revision);
        let app = if self.revision.saturating_sub(revision) <= RECENT_REVISIONS {
            guard.store().for_respondents().read_briefly(rebuild)?
        } else {
            let _turn = forms.rebuilding.enter()?;
            if let Some(kept) = cache.earlier_version(&self.app, revision) {
                return Ok(kept);
            }
            may_rebuild()?;
            guard.store().read(rebuild)?
        };
        // After a restore, a page can name a revision that the form has yet to reach.
        if revision <= self.revision {
            cache.keep_earlier_version(&self.app, revision, app.clone());
        }
        Ok(app)
    }
}

impl From<StoredApp> for Form {
    fn from(StoredApp { app, tally, revision, size, .. }: StoredApp) -> Self {
        Self { app, tally, revision, size, is_remembered: false, visit: None, invitee: None }
    }
}

/// Rebuilds an earlier version of an app, if its history allows.
fn app_at(cache: &Cache, tx: &Tx, id: &AppId, revision: u64) -> Result<Option<Arc<App>>> {
    let stored = stored::find(cache, tx, id)?.ok_or_else(no_such_form)?;
    let mut app = App::clone(&stored.app);
    let mut is_whole = true;
    walk_back(tx, id, revision, |later| {
        is_whole = app.undo(&later.changes).is_empty();
        if is_whole { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    // A restored backup can be older than a page.
    Ok((is_whole && revision <= stored.revision).then(|| Arc::new(app)))
}

#[cfg(test)]
mod tests {
    use formgate_db::Location;
    use formgate_guard::auth::{Admin, authenticate};
    use formgate_guard::{Config, Request, Site};
    use serde_json::json;

    use super::*;

    #[test]
    fn a_ticket_for_a_revision_to_come_does_not_spoil_that_revision_for_later_pages() {
        let folder = tempfile::tempdir().unwrap();
        let config = Config {
            site: Site::new("http://localhost", "localhost"),
            policy: crate::load_policy(crate::DEFAULT_POLICY).unwrap(),
            command_rate: 0,
            clock: Arc::new(jiff::Timestamp::now),
        };
        let forms = &Forms::open(&Location::Folder(folder.path().into()), config).unwrap();
        let admin = Admin::new(&forms.guard, None).unwrap();
        let token = admin.create_token(json!({ "name": "a", "role": "agent" })).unwrap().token;
        let agent = authenticate(&forms.guard, Some(&token), &Request::Other("")).unwrap();
        let edit = |line: &str| {
            formgate_guard::run(forms, &agent, &Request::Line(line.into()), None).unwrap();
            let find = |tx: &Tx| stored::existing_app(&forms.cache, tx, &"a".parse().unwrap());
            Form::from(forms.guard.store().read(find).unwrap())
        };
        let name_as_drawn = |form: &Form, ticket: &str| {
            let drawn = form.as_drawn(forms, ticket, || Ok(())).unwrap();
            drawn.map(|it| it.app.settings.name.clone())
        };

        let first = edit("assess app create --id a --name First");
        let too_new = Form { revision: 2, ..first.clone() }.ticket(forms);
        assert_eq!(name_as_drawn(&first, &too_new), None);

        let ticket = edit("assess app update --app a --name Second").ticket(forms);
        let third = edit("assess app update --app a --name Third");
        assert_eq!(name_as_drawn(&third, &ticket).as_deref(), Some("Second"));
    }
}
