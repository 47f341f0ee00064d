//! A service's list of commands. One that is added to it is refused to every token until a policy
//! grants it.

use std::collections::BTreeMap;

use formgate_base::{AppId, Error, Result};
use formgate_gate::{Allowed, Effect, Impact};

use super::{ActionPreview, Context, GatedTx, Guarded, Permitted, RemoteCall, RemoteRead};
use crate::command::{
    Args, Command, CommandKind, Outcome, Output, RemoteCommand, Spec, deserialize,
};

/// A command that only reads.
pub trait Query<S: Guarded>: Command {
    /// Whether each use is recorded in the audit log, as it must be if it shows what people sent.
    /// The output is handed over only once the entry is stored.
    const AUDITED: bool;

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>>;

    /// The same, for a query that uses what its route attached.
    fn run_with(
        &self,
        cx: &Context<'_, S>,
        _: &S::Attachment<'_>,
    ) -> Result<Outcome<Self::Output>> {
        self.run(cx)
    }

    /// Runs before the query's snapshot is taken.
    fn before_reading(_service: &S) -> Result<()> {
        Ok(())
    }
}

/// A write that is not an edit. It is measured, judged and recorded in the same way.
pub trait Action<S: Guarded>: Command {
    /// Whether it erases, so that the database's files must be rewritten after it.
    const ERASES: bool = false;

    type Plan;

    /// Checks the call, and measures the damage that it would do. It writes nothing. A held
    /// request is stale if its damage is no longer the same when an owner approves it.
    fn plan(&self, cx: &Context<'_, S>) -> Result<(Self::Plan, Impact)>;

    /// Stands for the things that a plan acts on, where the same call with the same damage could
    /// act on others. A preview or an approval then holds only for those.
    fn targets(_plan: &Self::Plan) -> Option<&str> {
        None
    }

    /// What an owner is shown of a plan before it runs.
    fn preview(&self, _cx: &Context<'_, S>, _plan: &Self::Plan) -> ActionPreview {
        ActionPreview::default()
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Self::Plan>,
    ) -> Result<Outcome<Self::Output>>;
}

pub struct Commands<S: Guarded>(BTreeMap<String, (Spec, Parser<S>)>);

type Parser<S> = Box<dyn Fn(&Args) -> Result<Body<S>> + Send + Sync>;

/// What a parsed call does.
pub(crate) enum Body<S: Guarded> {
    Query(Box<dyn AnyQuery<S>>),
    Action(Box<dyn AnyAction<S>>),
    Edit(S::Edit),
    RemoteRead(RemoteRead),
    /// Approves the held request with this id.
    Approval(String),
}

impl<S: Guarded> Commands<S> {
    pub(crate) fn empty() -> Self {
        Self(BTreeMap::new())
    }

    #[must_use]
    pub fn query<C: Query<S>>(self) -> Self {
        self.add::<C>(CommandKind::Query, |query| Body::Query(Box::new(query)))
    }

    #[must_use]
    pub fn action<C: Action<S>>(self) -> Self {
        const { assert!(!matches!(C::EFFECT, Effect::Read), "an action cannot be a read") };
        let kind = if C::ERASES { CommandKind::Erasure } else { CommandKind::Action };
        self.add::<C>(kind, |action| Body::Action(Box::new(action)))
    }

    /// `kind` is one of the kinds of edit.
    #[must_use]
    pub fn edit<C: Command>(self, kind: CommandKind, into_edit: fn(C) -> S::Edit) -> Self {
        const { assert!(!matches!(C::EFFECT, Effect::Read), "an edit cannot be a read") };
        self.add::<C>(kind, move |command| Body::Edit(into_edit(command)))
    }

    /// `parse` gets a call's arguments as they were sent, and must check them.
    #[must_use]
    pub fn remote(
        mut self,
        command: RemoteCommand,
        parse: impl Fn(&Args) -> Result<RemoteCall<S>> + Send + Sync + 'static,
    ) -> Self {
        let parser = Box::new(move |args: &Args| {
            Ok(match parse(args)? {
                RemoteCall::Read(read) => Body::RemoteRead(read),
                RemoteCall::Write(edit) => Body::Edit(edit),
            })
        });
        self.0.insert(command.path.clone(), (Spec::of_remote(command), parser));
        self
    }

    pub(crate) fn approval<C: Command>(self, request_id: fn(C) -> String) -> Self {
        self.add::<C>(CommandKind::Action, move |command| Body::Approval(request_id(command)))
    }

    fn add<C: Command>(
        mut self,
        kind: CommandKind,
        into_body: impl Fn(C) -> Body<S> + Send + Sync + 'static,
    ) -> Self {
        let parser = Box::new(move |args: &Args| deserialize(args).map(&into_body));
        self.0.insert(C::PATH.into(), (Spec::of::<C>(kind), parser));
        self
    }

    pub(crate) fn adjust<C: Command>(mut self, adjust: impl FnOnce(&mut Spec)) -> Self {
        if let Some((spec, _)) = self.0.get_mut(C::PATH) {
            adjust(spec);
        }
        self
    }

    /// Gives an edit or a query that has been added the flag `--draft`.
    #[must_use]
    pub fn drafts<C: Command>(self) -> Self {
        self.adjust::<C>(Spec::add_draft_flag)
    }

    /// Has the CLI and MCP say `verb` where a command's path says `word`.
    #[must_use]
    pub fn spoken_as(mut self, word: &str, verb: &str) -> Self {
        let words = self.0.values_mut().filter_map(|(spec, _)| spec.verb.as_mut()).flatten();
        for spoken in words.filter(|spoken| *spoken == word) {
            verb.clone_into(spoken);
        }
        self
    }

    /// Every command, in order of path.
    pub fn specs(&self) -> impl Iterator<Item = &Spec> {
        self.0.values().map(|(spec, _)| spec)
    }

    /// The command with exactly this path.
    pub fn find(&self, path: &str) -> Option<&Spec> {
        self.0.get(path).map(|(spec, _)| spec)
    }

    /// The app whose remote commands start with the same word as `line`.
    pub(crate) fn remote_app_of(&self, line: &str) -> Option<&AppId> {
        let word = line.split_whitespace().next()?;
        self.specs().filter_map(|spec| spec.remote_app.as_ref()).find(|app| app.as_str() == word)
    }

    /// The command whose MCP tool has this name.
    pub fn find_tool(&self, name: &str) -> Option<&Spec> {
        self.specs().find(|spec| spec.tool().is_some_and(|tool| tool == name))
    }

    /// The command that `allowed` is for, and its parser. There is no other way to a parser.
    pub(crate) fn allowed(&self, allowed: &Allowed<'_>) -> Result<&(Spec, Parser<S>)> {
        let path = allowed.command();
        self.0.get(path).ok_or_else(|| Error::not_found(format!("No such command: {path}")))
    }
}

/// A [`Query`], with its type erased.
pub(crate) trait AnyQuery<S: Guarded> {
    fn is_audited(&self) -> bool;
    fn before_reading(&self, service: &S) -> Result<()>;
    fn run(&self, cx: &Context<'_, S>, attachment: &S::Attachment<'_>) -> Result<Outcome<Output>>;
}

impl<S: Guarded, Q: Query<S>> AnyQuery<S> for Q {
    fn is_audited(&self) -> bool {
        Q::AUDITED
    }

    fn before_reading(&self, service: &S) -> Result<()> {
        Q::before_reading(service)
    }

    fn run(&self, cx: &Context<'_, S>, attachment: &S::Attachment<'_>) -> Result<Outcome<Output>> {
        self.run_with(cx, attachment)?.into_json()
    }
}

/// An [`Action`], with its type erased.
pub(crate) trait AnyAction<S: Guarded> {
    fn plan(&self, cx: &Context<'_, S>) -> Result<PlannedAction<'_, S>>;
}

pub(crate) struct PlannedAction<'c, S> {
    pub apply: ActionPlan<'c, S>,
    pub impact: Impact,
    /// See [`Action::targets`]. It is empty if there are none.
    pub targets: String,
    pub preview: ActionPreview,
}

/// Applies one action's plan.
pub(crate) type ActionPlan<'c, S> =
    Box<dyn FnOnce(&Context<'_, S>, GatedTx<'_>) -> Result<Outcome<Output>> + 'c>;

impl<S: Guarded, A: Action<S>> AnyAction<S> for A {
    fn plan(&self, cx: &Context<'_, S>) -> Result<PlannedAction<'_, S>> {
        let (plan, impact) = Action::plan(self, cx)?;
        let targets = A::targets(&plan).unwrap_or_default().to_owned();
        let preview = self.preview(cx, &plan);
        let apply: ActionPlan<'_, S> =
            Box::new(move |cx, tx| self.apply(cx, Permitted::resume(plan, tx))?.into_json());
        Ok(PlannedAction { apply, impact, targets, preview })
    }
}
