//! The first half of the way through: size, allowlist, parsing and scope. It reads no app.

use formgate_commands::{Body, Call, Command, Modifiers, Target, app, parse_flags};
use formgate_forms::{AppId, PasswordDigest};
use formgate_gate::Allowed;
use secrecy::ExposeSecret;
use serde_json::Value;
use tokio::task::block_in_place;

use crate::job::Job;
use crate::{Batch, Error, MAX_CALLS, MAX_COMMAND, Request, Result};

const MAX_REASON: usize = 1_000;

/// A call, and the proof that its caller may make it.
pub struct Step<'p> {
    pub allowed: Allowed<'p>,
    pub call: Call,
    /// The digest of its `--password`.
    pub password: Option<PasswordDigest>,
}

/// One call, or several edits of one app.
pub struct Admitted<'p> {
    pub first: Step<'p>,
    pub rest: Vec<Step<'p>>,
}

impl<'p> Admitted<'p> {
    pub fn new(steps: Vec<Step<'p>>) -> Result<Self> {
        let mut steps = steps.into_iter();
        let first = steps.next().ok_or_else(|| Error::Invalid("`calls` is empty".into()))?;
        let admitted = Self { first, rest: steps.collect() };
        if admitted.count() > 1 {
            admitted.check_one_app()?;
        }
        Ok(admitted)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step<'p>> {
        std::iter::once(&self.first).chain(&self.rest)
    }

    pub fn count(&self) -> usize {
        1 + self.rest.len()
    }

    pub fn proofs(&self) -> Vec<Allowed<'p>> {
        self.steps().map(|step| step.allowed).collect()
    }

    fn check_one_app(&self) -> Result<()> {
        for (index, step) in self.steps().enumerate() {
            let (path, app) = (step.call.spec.path, step.app());
            let problem = match (step.target(), app) {
                (None | Some(Target::Every), _) => {
                    format!("`{path}` goes alone: several calls must be edits of one app")
                }
                (_, None) => "give the new app an `id`, so that later calls can name it".into(),
                (_, Some(other)) if app != self.first.app() => {
                    format!("several calls must be edits of one app, and {other} is a second one")
                }
                _ => continue,
            };
            return Err(Error::Invalid(problem).in_call(index, self.count()));
        }
        Ok(())
    }
}

impl Step<'_> {
    pub fn target(&self) -> Option<Target<'_>> {
        if let Body::Edit(edit) = &self.call.body { Some(edit.target()) } else { None }
    }

    pub fn app(&self) -> Option<&AppId> {
        if let Some(Target::New(id)) = self.target() { id } else { self.call.app.as_ref() }
    }
}

impl<'a> Job<'a> {
    /// Notes what it learns of the request in `self`, so that a refusal is recorded with it.
    pub fn admit(&mut self, request: &Request) -> Result<(Admitted<'a>, Modifiers)> {
        let (steps, modifiers) = match request {
            Request::Line(line) => self.admit_line(line)?,
            Request::Batch(batch) => self.admit_batch(batch)?,
            Request::Other(route) => return Err(Error::Invalid(format!("{route} is no command"))),
        };
        let mut admitted = Admitted::new(steps)?;
        self.app = admitted.first.app().cloned();
        if self.app.is_some() || matches!(admitted.first.target(), Some(Target::New(_))) {
            self.actor.check_scope(self.app.as_ref())?;
        }
        self.reason.clone_from(&modifiers.reason);
        if self.reason.as_ref().is_some_and(|reason| reason.chars().count() > MAX_REASON) {
            return Err(Error::Invalid(format!("--reason takes at most {MAX_REASON} characters")));
        }
        self.digest_password(&mut admitted)?;
        Ok((admitted, modifiers))
    }

    fn admit_line(&mut self, line: &str) -> Result<(Vec<Step<'a>>, Modifiers)> {
        check_size(line)?;
        let (allowed, flags) = self.policy.check_line(self.actor.caller(), line)?;
        allowed.command().clone_into(&mut self.path);
        let (call, modifiers) = parse_flags(&allowed, flags)?;
        Ok((vec![Step { allowed, call, password: None }], modifiers))
    }

    fn admit_batch(&mut self, batch: &Batch) -> Result<(Vec<Step<'a>>, Modifiers)> {
        self.base_revision = batch.base_revision;
        let count = batch.calls.len();
        if count > MAX_CALLS {
            return Err(Error::TooLarge(format!(
                "A request takes at most {MAX_CALLS} calls, not {count}"
            )));
        }
        // Every call passes the allowlist before any is parsed.
        let mut proofs = Vec::new();
        for (index, call) in batch.calls.iter().enumerate() {
            // A definition stands for many commands, so only the request's own limit bounds it.
            if !(call.command == app::Create::PATH
                && call.args.get("from").is_some_and(Value::is_object))
            {
                check_size(&call.line()).map_err(|error| error.in_call(index, count))?;
            }
            proofs.push(self.policy.check(self.actor.caller(), &call.command)?);
            let is_tool =
                formgate_commands::find(&call.command).is_some_and(|it| it.tool().is_some());
            if batch.tools_only && !is_tool {
                self.path.clone_from(&call.command);
                return Err(Error::Forbidden(format!("Command not allowed: {}", call.command)));
            }
        }
        self.path = proofs.first().map(|it| it.command().to_owned()).unwrap_or_default();
        let steps =
            proofs.into_iter().zip(&batch.calls).enumerate().map(|(index, (allowed, raw))| {
                let call = Call::new(&allowed, raw.args.clone());
                let call = call.map_err(|error| Error::from(error).in_call(index, count))?;
                Ok(Step { allowed, call, password: None })
            });
        let modifiers = Modifiers {
            dry_run: batch.dry_run,
            reason: batch.reason.clone(),
            ..Modifiers::default()
        };
        Ok((steps.collect::<Result<_>>()?, modifiers))
    }

    /// Hashing is slow, so it happens here, outside the transaction, and once at most.
    fn digest_password(&self, admitted: &mut Admitted<'_>) -> Result<()> {
        let steps = std::iter::once(&mut admitted.first).chain(&mut admitted.rest);
        for (index, step) in steps.filter(|step| step.call.password.is_some()).enumerate() {
            if index > 0 {
                return Err(Error::Invalid("A request sets at most one --password".into()));
            }
            if let (Some(password), Some(app)) = (step.call.password.take(), &self.app) {
                let _turn = self.engine.hashing.enter()?;
                let hash = || self.engine.key.form_password(app, password.expose_secret());
                step.password = Some(block_in_place(hash)?);
            }
        }
        Ok(())
    }
}

fn check_size(command: &str) -> Result<()> {
    match command.len() {
        size if size > MAX_COMMAND => Err(Error::TooLarge(format!(
            "A command takes at most {MAX_COMMAND} bytes (64 KiB), not {size}"
        ))),
        _ => Ok(()),
    }
}
