//! The proxy as a guarded service. An app is an upstream, and an edit is a write to one.

mod answers;
mod change;
mod description;
mod measuring;
mod repeats;
mod requests;
mod review;
mod write;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
pub use change::ProxiedCall;
pub use description::{bare_description, open_store};
use formgate_base::{AppId, Error, Result};
use formgate_db::{Location, Tx, WriteTx};
use formgate_gate::{Effect, Policy};
use formgate_guard::clock::ago;
use formgate_guard::command::{Args, RemoteCommand};
use formgate_guard::review::PolicyCheck;
use formgate_guard::{
    Answer, Applied, Calls, Commands, Config, Context, Description, Guard, Guarded, Permitted,
    Proposal, RemoteCall, RemoteRead, RequestContext,
};
use jiff::Timestamp;
use measuring::Measured;
pub use requests::{Standing, standing_of};
pub use review::amend as amend_review;

use crate::calls;
use crate::command::{Call, Command, Takes};
use crate::config::does_not_load;
use crate::setup::Setup;

/// No write takes this long, so one that has no outcome by then never will.
const LONGEST_WRITE: Duration = Duration::from_mins(15);

pub struct Proxy {
    guard: Guard,
    commands: Commands<Self>,
    pub setup: Setup,
}

/// A setup, and what the guard needs to know of it.
pub struct Declared {
    pub setup: Setup,
    pub description: &'static Description,
    commands: Commands<Proxy>,
}

impl Declared {
    pub fn new(setup: Setup) -> anyhow::Result<(Self, Policy)> {
        let description = description::of(&setup);
        let commands = setup.commands.values().fold(own_commands(description), add_remote);
        let policy = commands.load_policy(&setup.policy, description);
        let policy = policy.with_context(|| does_not_load(&setup.path))?;
        Ok((Self { setup, description, commands }, policy))
    }
}

impl Proxy {
    /// Only one process may have the store open like this, since it takes any write that has no outcome
    /// to have been cut short.
    pub fn open(location: &Location, declared: Declared, config: Config) -> anyhow::Result<Self> {
        let Declared { setup, description, commands } = declared;
        let guard = open_store(location, description, config)?;
        calls::abandon_started(&guard, guard.now())?;
        Ok(Self { guard, commands, setup })
    }
}

/// The commands that are there whatever the configuration.
pub fn own_commands(description: &Description) -> Commands<Proxy> {
    Commands::builtin(description)
        .with_outcomes()
        .query::<calls::List>()
        .query::<calls::Show>()
        .query::<calls::ShowRead>()
        .action::<calls::Checked>()
}

fn add_remote(commands: Commands<Proxy>, command: &Arc<Command>) -> Commands<Proxy> {
    let (about, schema, flags) = match &command.takes {
        Takes::Tool(it) => (it.tool.description.clone(), it.tool.input_schema.clone(), Vec::new()),
        Takes::Exec(flags) => (None, flags.schema(), flags.for_parser()),
    };
    let (path, app, effect) = (command.path(), command.upstream.name().clone(), command.effect);
    let declared =
        RemoteCommand { path, app, effect, about: about.unwrap_or_default(), schema, flags };
    let command = command.clone();
    commands.remote(declared, move |args: &Args| {
        let call = command.parse(args)?;
        Ok(match effect {
            Effect::Read => RemoteCall::Read(RemoteRead {
                is_audited: command.is_audited,
                send: Box::new(move || read(&call)),
            }),
            _ => RemoteCall::Write(call),
        })
    })
}

fn read(call: &Call) -> Result<Answer> {
    call.read()?.map(answers::of_reply).map_err(|cause| call.command.upstream.gave_no_reply(&cause))
}

fn only_call<'c>(calls: &'c Calls<'_, Proxy>) -> Result<&'c Call> {
    calls.edits().next().map(|it| it.edit).ok_or_else(|| Error::internal("there is no call"))
}

impl Guarded for Proxy {
    type Edit = Call;
    /// `None` for the proxy's own commands, and for a repeat that has a reply to collect.
    type Seed = Option<Measured>;
    type Plan = (Call, Measured);
    type Change = ProxiedCall;
    type Attachment<'a> = ();

    fn guard(&self) -> &Guard {
        &self.guard
    }

    fn commands(&self) -> &Commands<Self> {
        &self.commands
    }

    fn prepare(
        &self,
        cx: &RequestContext<'_>,
        calls: &Calls<'_, Self>,
        _: &(),
    ) -> Result<Self::Seed> {
        let Some(call) = calls.edits().next().map(|it| it.edit) else { return Ok(None) };
        let turn = call.command.upstream.take_turn()?;
        // A stored reply is given without connecting, since the approved call may have brought the upstream down.
        if repeats::has_reply(cx, call)? {
            return Ok(None);
        }
        Measured::take(&self.guard, call, turn).map(Some)
    }

    fn prepare_again(
        &self,
        cx: &RequestContext<'_>,
        calls: &Calls<'_, Self>,
        held_with: Self::Seed,
    ) -> Result<Self::Seed> {
        let Some(earlier) = held_with else { return Ok(None) };
        let call = only_call(calls)?.clone();
        let again =
            cx.chores.prepared("the read".into(), move |guard| earlier.take_again(guard, &call));
        Ok(Some(Measured::clone(&*again?)))
    }

    fn reconcile(
        cx: &Context<'_, Self>,
        tx: &WriteTx,
        calls: &Calls<'_, Self>,
        seed: &Self::Seed,
    ) -> Result<Option<Answer>> {
        let Some(call) = calls.edits().next().map(|it| it.edit) else { return Ok(None) };
        match seed {
            Some(measured) => repeats::supersede(cx, tx, call, measured).map(|()| None),
            None => repeats::collect(cx, tx, call).map(Some),
        }
    }

    fn plan(
        cx: &Context<'_, Self>,
        calls: &Calls<'_, Self>,
        seed: &Self::Seed,
    ) -> Result<Proposal<Self::Plan, ProxiedCall>> {
        let measured = seed.as_ref().ok_or_else(|| Error::internal("a write was not measured"))?;
        write::plan(cx, cx.tx, only_call(calls)?, measured)
    }

    fn apply(cx: &Context<'_, Self>, plan: Permitted<'_, Self::Plan>) -> Result<Applied> {
        write::apply(cx, plan)
    }

    fn on_hold(
        cx: &Context<'_, Self>,
        tx: &WriteTx,
        seed: &Self::Seed,
        request: u64,
        _: Timestamp,
    ) -> Result<()> {
        seed.as_ref().map_or(Ok(()), |measured| measured.keep_read(tx, request, cx.now))
    }

    fn amend_review(&self, policy: &Policy, check: &mut PolicyCheck) {
        review::amend(&self.setup, self.guard.folder(), policy, check);
    }

    fn check_app(cx: &Context<'_, Self>, app: &AppId) -> Result<()> {
        let upstream = cx.service.setup.upstreams.get(app.as_str());
        upstream.map(drop).ok_or_else(|| Error::not_found(format!("No upstream {app}")))
    }

    fn app_names(&self, _: &Tx) -> Result<Vec<(AppId, String)>> {
        let names = self.setup.upstreams.values().map(|it| it.name());
        Ok(names.map(|name| (name.clone(), name.to_string())).collect())
    }

    fn tidy(&self) -> Result<()> {
        let now = self.guard.now();
        calls::abandon_started(&self.guard, ago(now, LONGEST_WRITE))?;
        self.guard.store().write(|tx| calls::tidy(tx, now))?;
        // The guard has just taken the secrets out of the requests that are closed.
        if !self.guard.description().private_flags.is_empty() {
            self.guard.store().drop_old_copies()?;
        }
        Ok(())
    }
}
