//! What a caller is told of a call that was sent.

use formgate_base::{Text, abridge};
use formgate_guard::Answer;
use serde_json::Value;

use crate::calls::{Record, State};
use crate::upstream::Reply;

pub fn of_reply(reply: Reply) -> Answer {
    let message = if reply.is_error { failed(&reply.text()) } else { Text::default() };
    Answer { output: Some(reply.body.into()), message, has_failed: reply.is_error, note: None }
}

pub fn of_unknown(id: u64, cause: &str) -> Answer {
    let message = format!(
        "The outcome is unknown: the proxy tried to send the call, but {cause}. It may or may not have taken effect, \
         and the proxy will not send it again. Read the present state before you repeat it. An owner \
         sees this as call {id}."
    );
    Answer { output: None, message: message.into(), has_failed: true, note: None }
}

/// For a call that was sent earlier, whose reply was stored.
pub fn of_record(record: &Record, reply: Option<Value>) -> Answer {
    let cause = record.cause.as_deref().unwrap_or("its outcome was not stored");
    let output = reply.map(Into::into);
    match record.state {
        State::Succeeded => {
            Answer { output, message: Text::default(), has_failed: false, note: None }
        }
        State::Failed => Answer { output, message: failed(cause), has_failed: true, note: None },
        State::Started | State::Unknown => of_unknown(record.id, cause),
    }
}

fn failed(cause: &str) -> Text {
    let cause = abridge(cause.trim_end_matches('.'), 1_000);
    format!("It was sent, and the upstream replied with an error: {cause}.").into()
}
