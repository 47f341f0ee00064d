//! What is known about one request while it runs.

use std::rc::Rc;
use std::sync::Arc;

use formgate_base::AppId;
use formgate_gate::Policy;
use jiff::Timestamp;

use crate::actor::Actor;
use crate::chores::Chores;
use crate::command::{Modifiers, mask_private};
use crate::guard::Guard;
use crate::request::{RawCall, Request};

#[derive(Clone)]
pub struct RequestContext<'a> {
    pub guard: &'a Guard,
    /// The policy that was in force when the request began.
    pub policy: Arc<Policy>,
    pub actor: &'a Actor,
    pub now: Timestamp,
    /// The whole request as the audit log holds it, without its secrets.
    pub(crate) command: String,
    /// The command's path. Until the allowlist has been asked, this is only for the request's record.
    pub(crate) path: String,
    /// The app that the request names. Until the request is parsed, this is only for its record.
    pub(crate) app: Option<AppId>,
    pub modifiers: Modifiers,
    /// With `--brief`, the last call, whose result stands for the request's.
    pub brief_call: Option<RawCall>,
    /// It is a held request that is being planned again, to be shown or approved.
    pub is_replay: bool,
    /// The id of that request.
    pub held_as: Option<u64>,
    /// The [scope](crate::ActionPreview::scope) that such a request was held with.
    pub held_scope: Option<String>,
    pub chores: Rc<Chores>,
}

impl<'a> RequestContext<'a> {
    pub(crate) fn of(guard: &'a Guard, actor: &'a Actor, request: &Request) -> Self {
        let private = guard.description().private_flags;
        let cx = Self::new(guard, actor, request.for_audit(private));
        Self {
            path: mask_private(&request.claimed_path(&cx.policy), private),
            app: request.claimed_app(),
            ..cx
        }
    }

    pub(crate) fn new(guard: &'a Guard, actor: &'a Actor, command: String) -> Self {
        Self {
            guard,
            policy: guard.policy(),
            actor,
            now: guard.now(),
            command,
            path: String::new(),
            app: None,
            modifiers: Modifiers::default(),
            brief_call: None,
            is_replay: false,
            held_as: None,
            held_scope: None,
            chores: Rc::default(),
        }
    }
}
