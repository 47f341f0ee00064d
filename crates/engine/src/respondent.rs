//! What a respondent is given: a form, a ticket for the revision drawn, and a pass past its lock.

use std::sync::Arc;

use formgate_forms::{Access, App, Party, Tally};

use crate::store::{Stored, Tx};
use crate::{Actor, Engine, Error, Result, secret};

/// A room full of people may share an address, and some will mistype.
const WRONG_PASSWORDS: u64 = 30;

/// A form as one page draws it.
pub struct Form {
    pub app: Arc<App>,
    /// The counts of its responses, if it can fill up.
    pub tally: Arc<Tally>,
    pub(crate) revision: u64,
    /// Names the page, so that sending it twice stores one response.
    pub(crate) nonce: Option<String>,
}

/// What opens a form that is not for everyone.
pub enum Key<'a> {
    Password(&'a str),
    Login { email: &'a str, password: &'a str },
    SignedIn(&'a Actor),
}

impl Form {
    pub(crate) fn of(tx: &Tx, stored: Option<Stored>) -> Result<Self> {
        let stored = stored.ok_or_else(no_form)?;
        let tally = stored.app.is_capped().then(|| tx.tally(&stored.app.id)).transpose()?;
        Ok(Self::new(stored, tally.unwrap_or_default()))
    }

    fn new(Stored { app, revision, .. }: Stored, tally: Arc<Tally>) -> Self {
        Self { app, tally, revision, nonce: None }
    }
}

impl Engine {
    /// The form behind a link as it stands, whether or not it is open.
    pub fn form(&self, share_token: &str) -> Result<Form> {
        match self.store.cached_app_shared_as(share_token)? {
            Some((stored, _)) if !stored.app.is_capped() => Ok(Form::new(stored, Arc::default())),
            Some((stored, Some(tally))) => Ok(Form::new(stored, tally)),
            _ => self.store.read(|tx| Form::of(tx, tx.app_shared_as(share_token)?)),
        }
    }

    /// A signed note of the revision that a page is drawn from. It does not expire.
    pub fn ticket(&self, form: &Form) -> String {
        let claim = format!("{}.{}", form.revision, secret::random(16));
        format!("{claim}.{}", self.key.sign(&["ticket", form.app.id.as_str(), &claim]))
    }

    /// The form as the page with this ticket drew it. `None` if the ticket is not for this form.
    pub fn form_as_drawn(&self, head: &Form, ticket: &str) -> Result<Option<Form>> {
        let claim = ticket.rsplit_once('.').filter(|(claim, signature)| {
            self.key.signed(&["ticket", head.app.id.as_str(), claim], signature)
        });
        let claim = claim.and_then(|(claim, _)| claim.split_once('.'));
        let Some((Ok(revision), nonce)) = claim.map(|(number, nonce)| (number.parse(), nonce))
        else {
            return Ok(None);
        };
        let app = match revision == head.revision {
            true => Some(head.app.clone()),
            false => self.store.read(|tx| {
                let stored = tx.app(&head.app.id)?.ok_or_else(no_form)?;
                let mut app = App::clone(&stored.app);
                let later = tx.revisions_after(&app.id, revision)?;
                let whole = later.iter().all(|it| app.undo(&it.changes).is_empty());
                // A restored backup can be older than a page.
                Ok::<_, Error>((whole && revision <= stored.revision).then(|| Arc::new(app)))
            })?,
        };
        Ok(app.map(|app| Form {
            app,
            tally: head.tally.clone(),
            revision,
            nonce: Some(nonce.to_owned()),
        }))
    }

    /// Trades a key for a pass, which holds until the form's lock changes.
    pub fn unlock(&self, form: &Form, key: &Key<'_>, address: &str) -> Result<String> {
        let App { id, settings, .. } = &*form.app;
        let opens = match (settings.access, key) {
            (Access::Visitor, _) => true,
            (Access::Secret, Key::Password(password)) => {
                let allowance =
                    (self.key.sign(&["form at", id.as_str(), address]), WRONG_PASSWORDS);
                let digest = settings.password.as_ref().map_or("", |digest| &digest.0);
                if !self.guess(&[allowance], || Ok(secret::password_matches(password, digest)))? {
                    return Err(Error::Unauthenticated("That is not the form's password".into()));
                }
                true
            }
            (Access::Owner | Access::All, Key::Login { email, password }) => {
                self.check_owner(email, password, address).map(|_| true)?
            }
            (Access::Owner | Access::All, Key::SignedIn(actor)) => actor.party == Party::Owner,
            _ => false,
        };
        opens.then(|| self.key.sign(&lock(&form.app))).ok_or_else(|| locked(settings.access))
    }

    /// Whether someone with this pass, or with none, may see and answer the form.
    pub(crate) fn lets_in(&self, app: &App, pass: Option<&str>) -> bool {
        app.settings.access == Access::Visitor
            || pass.is_some_and(|pass| self.key.signed(&lock(app), pass))
    }
}

fn lock(app: &App) -> [&str; 3] {
    let password = app.settings.password.as_ref().filter(|_| app.settings.access == Access::Secret);
    ["pass", app.id.as_str(), password.map_or("account", |digest| &digest.0)]
}

pub fn locked(access: Access) -> Error {
    Error::Unauthenticated(match access {
        Access::Secret => "This form needs its password".into(),
        _ => "This form is only for signed-in accounts".into(),
    })
}

pub fn no_form() -> Error {
    Error::NotFound("There is no form at this link".into())
}
