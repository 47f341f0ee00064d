//! Who may make a form anonymous and when, and what nobody may do to one.

use formgate_base::{Error, Result, command, flag, text};
use formgate_model::App;
use formgate_model::scoring::{Rescoring, TextAccess};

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
            Some(before) if was_anonymous => check_scoring_stays(before, after)?,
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

/// A new rule, key or band could be made to fit one person, and its count would show their answer.
fn check_scoring_stays(before: &StoredApp, after: &App) -> Result<()> {
    if before.tally.responses > 0 && Rescoring::new(&before.app, after, TextAccess::Full).is_some()
    {
        return refuse_if_anonymous(
            &before.app,
            "its scores and rules cannot change once it has results: a new one could single a person out",
        );
    }
    Ok(())
}
