//! Who may make a form anonymous and when, and what nobody may do to one.

use formgate_base::{Error, Result, command, flag, text};
use formgate_model::App;

use super::ballot_box::BallotBox;
use crate::edit::{NextVersion, Plan};
use crate::state::Context;
use crate::stored::StoredApp;
use crate::{invitations, unfinished};

/// `what` ends "This form is anonymous, so". It binds an owner too.
pub fn refuse_if_anonymous(app: &App, what: &str) -> Result<()> {
    if app.settings.anonymous {
        return Err(Error::forbidden(format!("This form is anonymous, so {what}")));
    }
    Ok(())
}

/// It goes by what changes, so it covers an undo, a draft and a definition as well as `share set`.
pub fn check_plan(cx: &Context<'_>, plan: &Plan) -> Result<()> {
    for NextVersion { before, after, .. } in &plan.versions {
        let was_anonymous = before.as_ref().is_some_and(|it| it.app.settings.anonymous);
        let changes_anonymity = was_anonymous != after.settings.anonymous;
        if changes_anonymity && !cx.actor.is_owner() {
            return Err(Error::forbidden(text!["Only an owner can set ", flag("anonymous")]));
        }
        match before {
            Some(before) if changes_anonymity => check_can_change(cx, before)?,
            Some(before) if was_anonymous => check_questions_stay(cx, before, after)?,
            Some(_) | None => {}
        }
    }
    Ok(())
}

fn check_can_change(cx: &Context<'_>, stored: &StoredApp) -> Result<()> {
    let app = &stored.app;
    let refuse = |problem: &str| Error::conflict(problem.to_owned()).on("anonymous");
    if stored.last_number > 0 || BallotBox::find(cx.tx, &app.id)?.is_some() {
        return Err(refuse(if app.settings.anonymous {
            "People have answered this form under a promise of anonymity, so it stays anonymous"
        } else {
            "A form can be made anonymous only before its first response"
        }));
    }
    if app.settings.anonymous {
        if invitations::mailings::has_mailed(cx.tx, &app.id)? {
            return Err(refuse(
                "People have been invited to this form as an anonymous one, so it stays anonymous",
            ));
        }
        return Ok(());
    }
    if stored.mail.receipts.is_some() || stored.mail.notices_have_answers {
        return Err(refuse("An anonymous form sends no receipts, and no answers in its notices")
            .hint("turn those off first"));
    }
    if invitations::store::has_prefilled(cx.tx, &app.id)? {
        return Err(refuse(
            "An anonymous form's list has only addresses and names, and this one has more columns",
        )
        .hint("erase the list, and add the people again"));
    }
    if unfinished::count(cx.tx, &app.id, cx.now)? > 0 {
        return Err(refuse("An anonymous form keeps no unfinished answers, and this one has some")
            .hint(text![command("response erase-unfinished"), " erases them"]));
    }
    Ok(())
}

/// Those who answered before a change, or after it, could be a single person. So could those whom a new
/// rule fits.
fn check_questions_stay(cx: &Context<'_>, before: &StoredApp, after: &App) -> Result<()> {
    if after.asks_the_same_as(&before.app) || BallotBox::find(cx.tx, &after.id)?.is_none() {
        return Ok(());
    }
    let what = "its questions, scoring and endings are fixed once it has a response: a change could single a person out";
    refuse_if_anonymous(after, what).map_err(|error| {
        error.hint(text![
            command("app create"),
            " makes a new form from what ",
            command("app show"),
            " gives"
        ])
    })
}
