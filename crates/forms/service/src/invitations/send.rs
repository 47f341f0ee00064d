//! Sending invitations and reminders, and stopping them.

use std::sync::Arc;

use formgate_base::{Error, Result, command, counted, flag, quoted, text};
use formgate_gate::{Damage, Effect, Impact};
use formgate_guard::clock::{DAY, ago};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::crypto::digest;
use formgate_guard::mail::NO_MAILER;
use formgate_guard::{Action, ActionDetails, ActionPreview, LetterView, Permitted};
use formgate_model::{Access, App, AppId, Intake, Kind as FieldKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mailings::{self, Kind, Mailing};
use super::people::{line, people_counted};
use super::roster::{Person, Roster, Status};
use super::scope::Scope;
use super::template::Template;
use crate::measures::MAILS;
use crate::state::{Context, Forms};
use crate::stored::{any_app, app_without_locking};

#[derive(Deserialize, JsonSchema)]
pub struct Message {
    app: AppId,
    /// One line
    subject: String,
    /// Plain text. It may hold {{name}}, and {{link}} if that is not to come last
    message: String,
}

/// Mail their own link to everyone on the list who has had none. An owner approves it first.
#[derive(Deserialize, JsonSchema)]
pub struct Send(Message);

/// Mail it again to those who have not answered. An owner approves it first.
#[derive(Deserialize, JsonSchema)]
pub struct Remind(Message);

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Queued {
    pub mails: usize,
}

pub struct Planned {
    app: Arc<App>,
    kind: Kind,
    template: Template,
    scope: Scope,
    /// Stands for the message as it will arrive, and the list as it stood.
    targets: String,
    people: Vec<Person>,
    warnings: Vec<String>,
}

impl Command for Send {
    const PATH: &str = "assess invite send";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str =
        "--app abc123 --subject \"How is work going?\" --message \"It takes two minutes.\"";
    type Output = Queued;
}

impl Command for Remind {
    const PATH: &str = "assess invite remind";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str =
        "--app abc123 --subject \"One day left\" --message \"We have not heard from you.\"";
    type Output = Queued;
}

/// The two commands differ only in whom they are for.
macro_rules! mails_people {
    ($command:ty, $kind:expr) => {
        impl Action<Forms> for $command {
            type Plan = Planned;

            fn plan(&self, cx: &Context<'_>) -> Result<(Planned, Impact)> {
                self.0.plan(cx, $kind)
            }

            fn targets(plan: &Planned) -> Option<&str> {
                Some(&plan.targets)
            }

            fn preview(&self, cx: &Context<'_>, plan: &Planned) -> ActionPreview {
                plan.preview(cx)
            }

            fn apply(
                &self,
                cx: &Context<'_>,
                plan: Permitted<'_, Planned>,
            ) -> Result<Outcome<Queued>> {
                self.0.apply(cx, plan)
            }
        }
    };
}

mails_people!(Send, Kind::Invitation);
mails_people!(Remind, Kind::Reminder);

impl Message {
    fn plan(&self, cx: &Context<'_>, kind: Kind) -> Result<(Planned, Impact)> {
        let app = app_without_locking(cx, &self.app)?;
        let Some(mailer) = cx.guard.mailer() else {
            return Err(Error::conflict(NO_MAILER)
                .hint(text!["An owner can hand out the links from ", command("invite export")]));
        };
        let template =
            Template::new(&self.subject, &self.message, &app.settings, kind == Kind::Reminder)?;
        let mut warnings = check_links_work(cx, &app)?;
        let roster = Roster::read(cx, &self.app)?;
        let is_recent_reminder =
            |it: &Mailing| it.kind == Kind::Reminder && it.at > ago(cx.now, DAY);
        if kind == Kind::Reminder && roster.mailings.iter().any(|(it, _)| is_recent_reminder(it)) {
            warnings.push("This list has had another reminder within the last day.".into());
        }
        let nobody = nobody_is_due(&roster, kind);
        let (scope, people) = Scope::pick(cx, roster, |person| person.is_due(kind))?;
        if people.is_empty() {
            return Err(nobody);
        }
        check_people(&app, &template, &people)?;

        let from = mailer.from().to_string();
        let targets = digest(&[&from, &template.subject, &template.body, &scope.last.to_string()]);
        let damage = Damage::amount(MAILS.name, app.id.as_str(), people.len() as u64);
        Ok((
            Planned { app, kind, template, scope, targets, people, warnings },
            Impact::from_iter([damage]),
        ))
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Planned>) -> Result<Outcome<Queued>> {
        let (Planned { kind, template, scope, people, .. }, tx) = plan.open();
        let mailing = Mailing {
            id: tx.operation(),
            kind,
            at: cx.now,
            template,
            unqueued: scope.people,
            is_stopped: false,
        };
        mailings::insert(&tx, &self.app, mailing)?;
        cx.chores.afterwards(|guard| Ok(mailings::queue_all(guard.store())?));
        let mails = people.len();
        Ok(Outcome::new(Queued { mails })
            .say(format!("Queued {}.", counted(mails, &kind.to_string()))))
    }
}

impl Planned {
    fn preview(&self, cx: &Context<'_>) -> ActionPreview {
        let Self { app, kind, template, scope, people, warnings, .. } = self;
        let what = if *kind == Kind::Invitation { "an invitation" } else { "a reminder" };
        ActionPreview {
            is_harmless: false,
            details: Some(ActionDetails {
                headline: format!("Send {what} to {}", people_counted(people.len())),
                notes: vec!["Mail cannot be taken back. Whoever answers or leaves before it goes is left out, and nobody is added.".into()],
                mail: Some(LetterView::new(cx.guard, template.with_stand_ins())),
                people: people.iter().map(|it| line(app, &it.invitee.recipient, &it.invitee.prefilled)).collect(),
            }),
            warnings: warnings.clone(),
            waits_because: None,
            scope: Some(scope.to_text()),
        }
    }
}

/// Refuses to mail links that would not open, and returns warnings.
fn check_links_work(cx: &Context<'_>, app: &App) -> Result<Vec<String>> {
    let settings = &app.settings;
    let open_it = text![command("share set"), " opens it, with ", flag("form-type"), " invited"];
    if settings.intake(0, cx.now) == Intake::Closed {
        return Err(Error::conflict(
            "The form is not open, so each link would say that it is closed",
        )
        .hint(open_it));
    }
    let about_access = match settings.access {
        Access::No | Access::Owner | Access::All => {
            return Err(Error::conflict("The form is only for signed-in accounts").hint(open_it));
        }
        Access::Invited => None,
        Access::Secret => {
            Some("The form has a password, which each person will need as well as their link.")
        }
        Access::Visitor => Some(
            "The form is open to anyone with its plain link, so people can also answer without being counted as invitees.",
        ),
    };
    let about_site = if cx.guard.mailer().is_some_and(|mailer| mailer.is_demo()) {
        Some("This is a demo, so its mail is shown in the console and sent to nobody.")
    } else {
        cx.guard.site().is_loopback().then_some("Its links open only on the server's own machine, since that was started without --public-url.")
    };
    let carrying = app.live_endings().into_iter().filter(|ending| ending.redirect.contains("{{"));
    let about_endings = carrying.map(|it| {
        format!("Those who answer may be sent to {}, with their values from the list.", it.redirect)
    });
    Ok(about_access.into_iter().chain(about_site).map(str::to_owned).chain(about_endings).collect())
}

/// Refuses a message that would reach someone with a gap in it, or with a link that cannot be answered.
fn check_people(app: &App, template: &Template, people: &[Person]) -> Result<()> {
    let count =
        |lacks: &dyn Fn(&Person) -> bool| people.iter().filter(|person| lacks(person)).count();
    let nameless = count(&|person| person.invitee.recipient.name.is_empty());
    if template.has_names() && nameless > 0 {
        let problem = format!(
            "The message has {{{{name}}}}, and the list has no name for {}",
            people_counted(nameless)
        );
        return Err(Error::conflict(problem)
            .on("message")
            .hint("write it without, or erase them from the list and add them with a name"));
    }
    for field in
        app.live_fields().into_iter().filter(|it| it.required && it.kind == FieldKind::Hidden)
    {
        let lacking =
            count(&|person| person.invitee.prefilled.get(&field.key).is_none_or(String::is_empty));
        if lacking > 0 {
            return Err(Error::conflict(format!(
                "The hidden field {} is required, and the list has no value in it for {}",
                quoted(field.id.as_str()),
                people_counted(lacking)
            ))
            .hint("make it optional, or list them again with that column"));
        }
    }
    Ok(())
}

fn nobody_is_due(roster: &Roster, kind: Kind) -> Error {
    match kind {
        _ if roster.people.is_empty() => {
            Error::conflict("The list is empty").hint(text![command("invite add"), " fills it"])
        }
        Kind::Invitation => Error::conflict(
            "There is nobody to invite: each has been invited, has answered or has left",
        )
        .hint(text![command("invite remind"), " writes to them again"]),
        Kind::Reminder if roster.count(Status::Listed) > 0 => Error::conflict(
            "There is nobody to remind: those who have not answered have had no invitation",
        )
        .hint(text![command("invite send"), " invites them"]),
        Kind::Reminder => Error::conflict(
            "There is nobody to remind: each has answered, has left, or has mail that is waiting or failed",
        ),
    }
}

/// Stop a form's invitations and reminders that have not gone yet.
#[derive(Deserialize, JsonSchema)]
pub struct Cancel {
    app: AppId,
}

impl Command for Cancel {
    const PATH: &str = "assess invite cancel";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--app abc123";
    type Output = Queued;
}

impl Action<Forms> for Cancel {
    type Plan = usize;

    fn plan(&self, cx: &Context<'_>) -> Result<(usize, Impact)> {
        let people = Roster::read(cx, &self.app)?.people;
        any_app(cx, &self.app)?;
        Ok((people.iter().filter(|person| person.has_mail_queued).count(), Impact::default()))
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, usize>) -> Result<Outcome<Queued>> {
        let (mails, tx) = plan.open();
        mailings::stop(&tx, &self.app)?;
        let app = self.app.clone();
        cx.chores.afterwards(move |guard| Ok(mailings::skip_stopped(guard, &app)?));
        Ok(Outcome::new(Queued { mails }).say(format!("Stopped {}.", counted(mails, "mail"))))
    }
}
