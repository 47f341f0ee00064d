//! Reading a post that carries a file.

use std::fmt::Display;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use formgate_base::{Error, Result};
use formgate_guard_web::http::Posted;
use formgate_guard_web::http::body::MAX_REQUEST;
use formgate_service::transfer::Upload;
use futures_util::TryStreamExt;

/// The name of the input that holds the file.
pub const FILE_INPUT: &str = "file";

const MAX_TIME: Duration = Duration::from_hours(1);

/// Returns the other inputs, and `file` with its content, or why that was not taken.
pub async fn read(mut request: Request, file: Upload) -> Result<(Posted, Result<Upload>)> {
    // An upload has a size limit of its own.
    DefaultBodyLimit::disable().apply(&mut request);
    let parts = Multipart::from_request(request, &()).await.map_err(unreadable)?;
    tokio::time::timeout(MAX_TIME, read_parts(parts, file)).await.map_err(unreadable)?
}

async fn read_parts(mut parts: Multipart, mut file: Upload) -> Result<(Posted, Result<Upload>)> {
    let mut inputs = Vec::new();
    let mut room = MAX_REQUEST;
    while let Some(mut part) = parts.next_field().await.map_err(unreadable)? {
        let name = part.name().unwrap_or_default().to_owned();
        if name == FILE_INPUT {
            file = match crate::transfer::receive(part, file).await {
                Ok(file) => file,
                Err(error) => return Ok((Posted::from_iter(inputs), Err(error))),
            };
            continue;
        }
        let mut value = Vec::new();
        while let Some(chunk) = part.try_next().await.map_err(unreadable)? {
            let size = name.len() + chunk.len();
            room = room.checked_sub(size).ok_or_else(|| unreadable("its text is over 1 MiB"))?;
            value.extend(chunk);
        }
        inputs.push((name, String::from_utf8_lossy(&value).into_owned()));
    }
    Ok((Posted::from_iter(inputs), Ok(file)))
}

fn unreadable(cause: impl Display) -> Error {
    Error::invalid(format!("The upload could not be read: {cause}"))
}
