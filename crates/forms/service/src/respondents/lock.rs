//! Who a form lets in: its password or a sign-in, and the pass that either earns.

use formgate_base::{Error, Result};
use formgate_db::Tx;
use formgate_guard::auth::{Allowance, check_allowances, count_guess, is_session_open, open_visit};
use formgate_guard::crypto::password_matches;
use formgate_guard::{Actor, Guard, Signed};
use formgate_model::{Access, App, Intake, Tally};

use super::form::Form;
use super::refusal::Refusal;
use crate::invitations::store::Invitee;
use crate::state::Forms;

/// It is bound to the form's lock, and so holds until that changes. For a form that is only for
/// accounts, its value is the key of the owner's session, and it ends with that.
const PASS: Signed = Signed::new("pass");
/// From one address. A room full of people may share it, and some will mistype.
const MAX_WRONG_PASSWORDS: u64 = 30;

/// What opens a form that is not for everyone.
pub enum Key<'a> {
    Password(&'a str),
    Login { email: &'a str, password: &'a str },
    SignedIn(&'a Actor),
}

/// Trades a key for a pass.
pub fn unlock(forms: &Forms, form: &Form, key: &Key<'_>, address: &str) -> Result<String> {
    let guard = &forms.guard;
    let App { id, settings, .. } = &*form.app;
    let session = match (settings.access, key) {
        (Access::Visitor | Access::Invited, _) => String::new(),
        (Access::Secret, Key::Password(password)) => {
            let allowance =
                Allowance { of: &["form at", id.as_str(), address], max: MAX_WRONG_PASSWORDS };
            let hash = settings.password.as_ref().map_or("", |hash| &hash.0);
            let allowances = &[allowance];
            guard
                .store()
                .for_respondents()
                .read_briefly(|tx| check_allowances(guard, tx, allowances))?;
            let is_right = matches(forms, password, hash)?;
            count_guess(guard, allowances, is_right)?;
            if !is_right {
                return Err(Error::unauthenticated("That is not the form's password"));
            }
            String::new()
        }
        (Access::Owner | Access::All, Key::Login { email, password }) => {
            open_visit(guard, email, password, address)?
        }
        (Access::Owner | Access::All, Key::SignedIn(actor)) => {
            actor.session().ok_or_else(|| locked(settings.access))?.to_owned()
        }
        _ => return Err(locked(settings.access)),
    };
    Ok(PASS.sign(guard, &lock_of(&form.app), &session))
}

/// A password that has proved right is remembered, so that a room which types it together waits for one
/// slow hash and not for hundreds.
fn matches(forms: &Forms, password: &str, hash: &str) -> Result<bool> {
    let digest = forms.guard.key().digest(&["right password", hash, password]);
    if forms.cache.is_right_password(&digest) {
        return Ok(true);
    }
    let _turn = forms.hashing.enter()?;
    let is_right = forms.cache.is_right_password(&digest) || password_matches(password, hash);
    if is_right {
        forms.cache.keep_right_password(digest);
    }
    Ok(is_right)
}

/// Whether the form takes a response now, from someone with this pass or with none.
pub fn check_open_to(forms: &Forms, form: &Form, pass: Option<&str>) -> Result<(), Refusal> {
    let guard = &forms.guard;
    let invitee = form.invitee.as_deref();
    match check_pass(guard, &form.app, &form.tally, pass, invitee)? {
        Some(session) => {
            guard.store().for_respondents().read_briefly(|tx| check_session(guard, tx, session))
        }
        None => Ok(()),
    }
}

/// The same, inside the write that stores the response.
pub(super) fn check_open(
    guard: &Guard,
    tx: &Tx,
    app: &App,
    tally: &Tally,
    pass: Option<&str>,
    invitee: Option<&Invitee>,
) -> Result<(), Refusal> {
    check_pass(guard, app, tally, pass, invitee)?
        .map_or(Ok(()), |session| check_session(guard, tx, session))
}

/// Returns the session that must still be open, if the form is only for accounts.
fn check_pass<'p>(
    guard: &Guard,
    app: &App,
    tally: &Tally,
    pass: Option<&'p str>,
    invitee: Option<&Invitee>,
) -> Result<Option<&'p str>, Refusal> {
    let intake = app.intake(tally, guard.now());
    if intake != Intake::Open {
        return Err(Refusal::Closed(intake));
    }
    let access = app.settings.access;
    match (access, invitee) {
        (_, Some(invitee)) if invitee.has_answered => return Err(Refusal::AnsweredBefore),
        (Access::Invited, None) => return Err(Refusal::NotInvited),
        (Access::Invited, Some(_)) | (Access::Visitor, _) => return Ok(None),
        (Access::No | Access::Owner | Access::All | Access::Secret, _) => {}
    }
    let value = pass.and_then(|pass| PASS.verify(guard, &lock_of(app), pass).ok());
    let value = value.ok_or_else(|| locked(access))?;
    Ok((access != Access::Secret).then_some(value))
}

fn check_session(guard: &Guard, tx: &Tx, session: &str) -> Result<(), Refusal> {
    if is_session_open(tx, session, guard.now())? {
        Ok(())
    } else {
        Err(locked(Access::Owner).into())
    }
}

fn lock_of(app: &App) -> [&str; 2] {
    let password = app.settings.password.as_ref().filter(|_| app.settings.access == Access::Secret);
    [app.id.as_str(), password.map_or("account", |hash| &hash.0)]
}

fn locked(access: Access) -> Error {
    Error::unauthenticated(if access == Access::Secret {
        "This form needs its password"
    } else {
        "This form is only for signed-in accounts"
    })
}
