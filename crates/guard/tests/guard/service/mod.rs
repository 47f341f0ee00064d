//! Mailing lists behind the guard. Each list is an app: tokens are scoped to lists, and limits are
//! counted for each. The data is in the guard's store, so a change commits with its audit entry,
//! and a dry run can roll it back.

mod edits;
mod invite;
mod members;
mod queries;

use edits::{Add, Change, Clear, Edit, Plan, Remove};
use formgate_base::{AppId, Error, Result, counted};
use formgate_db::{Location, Schema};
use formgate_guard::command::CommandKind;
use formgate_guard::{
    Applied, Calls, Commands, Config, Context, Description, Event, Guard, Guarded, MIGRATIONS,
    Measure, Permitted, Proposal, RequestContext,
};
pub use queries::{Count, List};

pub const PROTECTED_LIST: &str = "board";

pub const REMOVED: Measure = Measure {
    name: "removed",
    unit: "removed members",
    in_words: |count, _| format!("remove {}", counted(count, "member")),
    has_whole: false,
    is_final: false,
    spent_by: &["lists member"],
};
pub const INVITED: Measure = Measure {
    name: "invited",
    unit: "invitations",
    in_words: |count, _| format!("send {}", counted(count, "invitation")),
    has_whole: false,
    is_final: false,
    spent_by: &["lists invitation"],
};
const SENT: Event = Event { name: "invitations.sent", occasion: "Invitations are sent" };

pub static DESCRIPTION: Description = Description {
    private_flags: &[],
    routine_refusals: &[],
    schema: Schema {
        migrations: &[
            MIGRATIONS[0],
            MIGRATIONS[1],
            MIGRATIONS[2],
            MIGRATIONS[3],
            MIGRATIONS[4],
            members::MIGRATION,
        ],
        tables: &[formgate_guard::TABLES, members::TABLES],
    },
    measures: &[REMOVED, INVITED],
    default_limits: Vec::new,
    events: &[SENT],
};

pub struct MailingLists {
    guard: Guard,
    commands: Commands<Self>,
}

pub fn commands() -> Commands<MailingLists> {
    Commands::builtin(&DESCRIPTION)
        .query::<Count>()
        .query::<List>()
        .edit::<Add>(CommandKind::Edit, Edit::Add)
        .edit::<Remove>(CommandKind::Edit, Edit::Remove)
        .edit::<Clear>(CommandKind::Edit, Edit::Clear)
        .action::<invite::Invite>()
}

impl MailingLists {
    pub fn open(location: &Location, config: Config) -> Result<Self> {
        Ok(Self { guard: Guard::open(location, &DESCRIPTION, config)?, commands: commands() })
    }

    /// Someone joins a list by themselves. That is not a command, so the guard does not see it.
    pub fn sign_up(&self, list: &AppId, address: &str) -> Result<()> {
        Ok(self.guard.store().write_concurrently(|tx| members::insert(tx, list, address))?)
    }
}

impl Guarded for MailingLists {
    type Edit = Edit;
    /// No edit here depends on the time or on chance.
    type Seed = ();
    type Plan = Plan;
    type Change = Change;
    type Attachment<'a> = ();

    fn guard(&self) -> &Guard {
        &self.guard
    }

    fn commands(&self) -> &Commands<Self> {
        &self.commands
    }

    fn prepare(&self, _: &RequestContext<'_>, _: &Calls<'_, Self>, _: &()) -> Result<()> {
        Ok(())
    }

    fn plan(
        cx: &Context<'_, Self>,
        calls: &Calls<'_, Self>,
        _: &(),
    ) -> Result<Proposal<Plan, Change>> {
        edits::plan(cx.tx, &Vec::from_iter(calls.edits().map(|call| call.edit)))
    }

    fn apply(_: &Context<'_, Self>, plan: Permitted<'_, Plan>) -> Result<Applied> {
        let (plan, tx) = plan.open();
        edits::apply(&tx, plan)
    }

    fn is_protected(_: &Context<'_, Self>, list: &AppId) -> Result<bool> {
        Ok(list.as_str() == PROTECTED_LIST)
    }

    /// A list exists while it has members.
    fn check_app(cx: &Context<'_, Self>, list: &AppId) -> Result<()> {
        if members::of(cx.tx, list)?.is_empty() {
            return Err(Error::not_found(format!("No list {list}")));
        }
        Ok(())
    }
}
