//! Reading a post that carries a file.

use std::time::Duration;

use axum::extract::Request;
use formgate_base::{Error, Result};
use formgate_guard::{Actor, auth};
use formgate_guard_web::console::{Arrival, Sent};
use formgate_guard_web::http::Posted;
use formgate_service::Forms;
use futures_util::{StreamExt, TryStreamExt};
use tokio::time::timeout;

use crate::host::FormsHost;
use crate::transfer::parts::{Unparsed, parser, unreadable};
use crate::transfer::{self, Append};

/// The name of the input that holds the file.
pub const FILE_INPUT: &str = "file";

/// The input that is added for the file's own name.
pub const FILE_NAME: &str = "_file_name";

const MAX_TIME: Duration = Duration::from_hours(1);

/// Reads a post to the console. `begin` admits its owner, and makes a place for the file: nothing of the body
/// is read before that. Returns the other inputs, of up to `max_text` bytes, and the file or why it was not taken.
pub async fn receive<F: Send + 'static>(
    arrival: &Arrival<FormsHost>,
    request: Request,
    max_text: usize,
    begin: impl FnOnce(&Forms, &Actor) -> Result<F> + Send + 'static,
    append: Append<F>,
) -> (Result<Sent>, Result<F>) {
    let server = arrival.server.clone();
    let session = arrival.session().unwrap_or_default().to_owned();
    let begun = arrival.share.run(move || {
        let owner = auth::console_owner(server.guard(), &session)?;
        owner.map(|owner| begin(server.service(), &owner)).transpose()
    });
    let received = match begun.await {
        Ok(Some(file)) => timeout(MAX_TIME, read(request, file, append, max_text))
            .await
            .map_err(unreadable)
            .flatten(),
        // The page will send its visitor to sign in.
        Ok(None) => Ok((Posted::default(), Err(Error::unauthenticated("Nobody is signed in")))),
        Err(error) => Err(error),
    };
    match received {
        Ok((posted, file)) => (Ok(Sent::Parsed(posted)), file),
        Err(error) => (Err(error.clone()), Err(error)),
    }
}

async fn read<F: Send + 'static>(
    request: Request,
    mut file: F,
    append: Append<F>,
    max_text: usize,
) -> Result<(Posted, Result<F>)> {
    let (head, body) = request.into_parts();
    let unparsed = Unparsed::default();
    let mut parts = parser(&head.headers, body, unparsed.clone()).await?;
    let mut inputs = Vec::new();
    let mut room = max_text;
    let mut spend = |bytes: usize| {
        let too_much = || unreadable(format!("its text is over {} MiB", max_text >> 20));
        room = room.checked_sub(bytes).ok_or_else(too_much)?;
        Ok::<_, Error>(())
    };
    while let Some(part) = parts.next_field().await.map_err(unreadable)? {
        let name = part.name().unwrap_or_default().to_owned();
        let file_name = part.file_name().unwrap_or_default().to_owned();
        // Even an input with no name and no value takes room.
        spend((name.len() + file_name.len()).max(1))?;
        unparsed.clear();
        let mut chunks = part.inspect(|_| unparsed.clear());
        if name == FILE_INPUT {
            inputs.push((FILE_NAME.to_owned(), file_name));
            file = match transfer::receive(chunks, file, append).await {
                Ok(file) => file,
                Err(error) => return Ok((Posted::from_iter(inputs), Err(error))),
            };
            continue;
        }
        let mut value = Vec::new();
        while let Some(chunk) = chunks.try_next().await.map_err(unreadable)? {
            spend(chunk.len())?;
            value.extend(chunk);
        }
        inputs.push((name, String::from_utf8_lossy(&value).into_owned()));
    }
    Ok((Posted::from_iter(inputs), Ok(file)))
}
