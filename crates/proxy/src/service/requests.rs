//! What has become of a held call, for the agent that made it.

use formgate_base::{Error, Result, quoted};
use formgate_guard::approvals::{self, State as RequestState};
use formgate_guard::{Actor, Answer, Guard};

use super::answers;
use crate::calls::{self, State};

pub enum Standing {
    /// For an owner, or for the upstream's reply.
    Waiting {
        is_approved: bool,
    },
    Sent(Answer),
    /// It will never be sent.
    Closed {
        state: RequestState,
        note: Option<String>,
    },
}

/// An agent finds only its own requests, and here only those for `upstream`.
pub fn standing_of(guard: &Guard, actor: &Actor, upstream: &str, id: &str) -> Result<Standing> {
    let (request, call) = guard.store().read(|tx| {
        let request = approvals::find_own(tx, actor, id, guard.now())?;
        let request = request.filter(|it| it.app == upstream);
        let request =
            request.ok_or_else(|| Error::not_found(format!("No request {}", quoted(id))))?;
        let call = calls::of_request(tx, request.id)?;
        Ok::<_, Error>((request, call))
    })?;
    Ok(match (request.state, call) {
        (_, Some(call)) if call.state == State::Started => Standing::Waiting { is_approved: true },
        (_, Some(call)) => {
            let reply = guard.store().write(|tx| calls::collect(tx, call.id))?;
            Standing::Sent(answers::of_record(&call, reply))
        }
        (RequestState::Pending, None) => Standing::Waiting { is_approved: false },
        (RequestState::Applied, None) => {
            return Err(Error::not_found(format!(
                "Request {id} was sent, and its reply is no longer kept"
            )));
        }
        (state, None) => Standing::Closed { state, note: request.decision.and_then(|it| it.note) },
    })
}
