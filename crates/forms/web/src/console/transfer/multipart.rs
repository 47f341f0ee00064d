//! Reading a post that carries a file.

use std::fmt::Display;
use std::time::Duration;

use axum::extract::multipart::Field as Part;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use formgate_base::{Error, Result};
use formgate_guard::{Actor, auth};
use formgate_guard_web::console::{Arrival, Sent};
use formgate_guard_web::http::Posted;
use formgate_service::transfer::Upload;
use formgate_service::{Forms, images};
use futures_util::TryStreamExt;

use crate::host::FormsHost;

/// The name of the input that holds the file.
pub const FILE_INPUT: &str = "file";

/// The input that is added for the file's own name.
pub const FILE_NAME: &str = "_file_name";

const MAX_TIME: Duration = Duration::from_hours(1);

/// What a file's content is put in.
pub trait Sink: Sized + Send {
    fn fill(self, part: Part<'_>) -> impl Future<Output = Result<Self>> + Send;
}

impl Sink for Upload {
    async fn fill(self, part: Part<'_>) -> Result<Self> {
        crate::transfer::receive(part, self).await
    }
}

/// For an image.
impl Sink for Vec<u8> {
    async fn fill(mut self, mut part: Part<'_>) -> Result<Self> {
        while let Some(chunk) = part.try_next().await.map_err(unreadable)? {
            self.extend(chunk);
            images::check_size(self.len() as u64)?;
        }
        Ok(self)
    }
}

/// Reads a post to the console. `begin` admits its owner, and makes a place for the file: nothing of the body
/// is read before that. Returns the other inputs, of up to `max_text` bytes, and the file or why it was not taken.
pub async fn receive<S: Sink + 'static>(
    arrival: &Arrival<FormsHost>,
    request: Request,
    max_text: usize,
    begin: impl FnOnce(&Forms, &Actor) -> Result<S> + Send + 'static,
) -> (Result<Sent>, Result<S>) {
    let server = arrival.server.clone();
    let session = arrival.session().unwrap_or_default().to_owned();
    let begun = arrival.share.run(move || {
        let owner = auth::console_owner(server.guard(), &session)?;
        owner.map(|owner| begin(server.service(), &owner)).transpose()
    });
    let received = match begun.await {
        Ok(Some(file)) => read(request, file, max_text).await,
        // The page will send its visitor to sign in.
        Ok(None) => Ok((Posted::default(), Err(Error::unauthenticated("Nobody is signed in")))),
        Err(error) => Err(error),
    };
    match received {
        Ok((posted, file)) => (Ok(Sent::Parsed(posted)), file),
        Err(error) => (Err(error.clone()), Err(error)),
    }
}

async fn read<S: Sink>(
    mut request: Request,
    file: S,
    max_text: usize,
) -> Result<(Posted, Result<S>)> {
    // An upload has a size limit of its own.
    DefaultBodyLimit::disable().apply(&mut request);
    let parts = Multipart::from_request(request, &()).await.map_err(unreadable)?;
    tokio::time::timeout(MAX_TIME, read_parts(parts, file, max_text)).await.map_err(unreadable)?
}

async fn read_parts<S: Sink>(
    mut parts: Multipart,
    mut file: S,
    max_text: usize,
) -> Result<(Posted, Result<S>)> {
    let mut inputs = Vec::new();
    let mut room = max_text;
    let mut spend = |bytes: usize| {
        let too_much = || unreadable(format!("its text is over {} MiB", max_text >> 20));
        room = room.checked_sub(bytes).ok_or_else(too_much)?;
        Ok::<_, Error>(())
    };
    while let Some(mut part) = parts.next_field().await.map_err(unreadable)? {
        let name = part.name().unwrap_or_default().to_owned();
        let file_name = part.file_name().unwrap_or_default().to_owned();
        // Even an input with no name and no value takes room.
        spend((name.len() + file_name.len()).max(1))?;
        if name == FILE_INPUT {
            inputs.push((FILE_NAME.to_owned(), file_name));
            file = match file.fill(part).await {
                Ok(file) => file,
                Err(error) => return Ok((Posted::from_iter(inputs), Err(error))),
            };
            continue;
        }
        let mut value = Vec::new();
        while let Some(chunk) = part.try_next().await.map_err(unreadable)? {
            spend(chunk.len())?;
            value.extend(chunk);
        }
        inputs.push((name, String::from_utf8_lossy(&value).into_owned()));
    }
    Ok((Posted::from_iter(inputs), Ok(file)))
}

fn unreadable(cause: impl Display) -> Error {
    Error::invalid(format!("The upload could not be read: {cause}"))
}
