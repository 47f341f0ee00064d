//! Reading a post that brings files. Each is stored as it arrives, and stands in the post as its
//! reference, so all that follows sees an ordinary post.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::multipart::{Field as Part, MultipartError};
use axum::http::{HeaderMap, header};
use formgate_base::{Error, ErrorKind, Result, quoted};
use formgate_guard_web::http::body::Buffer;
use formgate_guard_web::http::{Envelope, Posted, headers};
use formgate_guard_web::workload::Share;
use formgate_model::{App, Field, FileRef, Kind};
use formgate_service::Forms;
use formgate_service::files::{CHUNK, IncomingFile, Rejection, UploadError};
use serde_json::json;
use tokio::time::{Instant, timeout_at};

use super::inputs::{self, GO};
use crate::transfer::parts::{Unparsed, parser, unreadable};

const MAX_FILES: usize = 200;
/// How much of the files that are not taken is read past, for the sake of the answers after them.
const MAX_SKIPPED: u64 = 2 << 30;
/// A post may take any time, as long as each so many bytes come within so long.
const PACE: (usize, Duration) = (64 << 10, Duration::from_mins(1));

/// Where a post's files go.
pub trait Receiver: Send + Sync + 'static {
    fn forms(&self) -> &Forms;

    /// Admits a file for the field `id`, going by the inputs before it. Returns it with the most files
    /// that the field takes.
    fn begin(
        &self,
        so_far: &Posted,
        id: &str,
        name: &str,
    ) -> Result<(IncomingFile, usize), UploadError>;

    /// Counts bytes that have been stored.
    fn charge(&self, _bytes: u64) {}
}

pub fn is_multipart(headers: &HeaderMap) -> bool {
    let content_type = headers::text(headers, header::CONTENT_TYPE.as_str());
    content_type.is_some_and(|it| it.to_ascii_lowercase().starts_with("multipart/form-data"))
}

/// Returns the post, URL-encoded.
pub async fn read(
    receiver: Arc<dyn Receiver>,
    share: &mut Share,
    headers: &HeaderMap,
    body: Body,
) -> Result<Bytes> {
    let unparsed = Unparsed::default();
    let mut parts = parser(headers, body, unparsed.clone()).await?;
    let mut reader = Reader {
        receiver,
        share,
        unparsed,
        deadline: Instant::now() + PACE.1,
        since_deadline: 0,
        skipped: 0,
        files: HashMap::new(),
        post: Buffer::default(),
    };
    while let Some(mut part) = reader.in_time(parts.next_field()).await? {
        let name = part.name().unwrap_or_default().to_owned();
        match part.file_name().map(str::to_owned) {
            None => reader.read_text(&name, &mut part).await?,
            // A browser sends this for a box in which no file was chosen.
            Some(file_name) if file_name.is_empty() => reader.skip(&mut part).await?,
            Some(file_name) => reader.read_file(&name, file_name, &mut part).await?,
        }
    }
    Ok(reader.post.finish(share))
}

/// The file field that a part is named after.
pub fn file_field<'a>(app: &'a App, id: &str) -> Result<&'a Field> {
    let field = app.find(id).filter(|field| field.kind == Kind::File);
    field.ok_or_else(|| Error::invalid(format!("The form has no file field {}", quoted(id))))
}

/// The reply to a post that only brought files: each field's, with what an answer calls them.
pub fn reply(app: &App, posted: &Posted) -> Envelope {
    let fields = Vec::from_iter(app.live_fields().into_iter().filter(|it| it.kind == Kind::File));
    let describe = |field: &Field, file: FileRef| json!({ "field": field.id, "name": file.name, "size": file.size, "reference": file.to_string() });
    let files = fields
        .iter()
        .flat_map(|it| inputs::files(it, posted).into_iter().map(|file| describe(it, file)));
    let files = Vec::from_iter(files);
    let problems =
        Vec::from_iter(fields.iter().filter_map(|it| inputs::rejection(app, it, posted)));
    match problems.first() {
        None => Envelope::ok(json!({ "files": files })),
        Some(first) => Envelope {
            data: json!({ "files": files, "problems": problems }),
            ..Error::invalid(format!("{}: {}", first.field, first.message)).into()
        },
    }
}

struct Reader<'s> {
    receiver: Arc<dyn Receiver>,
    share: &'s Share,
    unparsed: Unparsed,
    deadline: Instant,
    since_deadline: usize,
    skipped: u64,
    /// How many have come for each field.
    files: HashMap<String, usize>,
    post: Buffer,
}

impl Reader<'_> {
    async fn read_text(&mut self, name: &str, part: &mut Part<'_>) -> Result<()> {
        self.add(name, "")?;
        while let Some(bytes) = self.next_bytes(part).await? {
            self.post.push(
                self.share,
                String::from_iter(form_urlencoded::byte_serialize(&bytes)).as_bytes(),
            )?;
        }
        Ok(())
    }

    async fn read_file(&mut self, id: &str, name: String, part: &mut Part<'_>) -> Result<()> {
        *self.files.entry(id.to_owned()).or_default() += 1;
        if self.files.values().sum::<usize>() > MAX_FILES {
            return Err(Error::too_large(format!("A post takes at most {MAX_FILES} files")));
        }
        // A post that only uploads has no answers to lose, and so can fail as a whole.
        let only_uploads = Posted::parse(self.post.bytes()).get(GO) == Some("upload");
        let why = match self.store(id, name.clone(), part).await {
            Ok(file) => return self.add(id, &file.to_string()),
            Err(UploadError::Rejected(why)) => why,
            Err(UploadError::Other(error)) if only_uploads || error.kind == ErrorKind::Invalid => {
                return Err(error);
            }
            Err(UploadError::Other(error)) => {
                if error.is_fault() {
                    tracing::error!(%error, "a file was not stored");
                }
                Rejection::Failed
            }
        };
        let (name, value) = inputs::rejected(id, why, &name);
        self.add(&name, &value)?;
        self.skip(part).await
    }

    async fn store(
        &mut self,
        id: &str,
        name: String,
        part: &mut Part<'_>,
    ) -> Result<FileRef, UploadError> {
        let (so_far, field) = (Posted::parse(self.post.bytes()), id.to_owned());
        let (mut file, most) = self.run(move |it| it.begin(&so_far, &field, &name)).await??;
        if self.files[id] > most {
            return Err(UploadError::Rejected(Rejection::Count));
        }
        loop {
            let mut chunk = Buffer::default();
            while chunk.bytes().len() < CHUNK
                && let Some(bytes) = self.next_bytes(part).await?
            {
                chunk.push(self.share, &bytes)?;
            }
            if chunk.bytes().is_empty() {
                return self.run(|it| file.finish(it.forms())).await?;
            }
            let append = move |it: &dyn Receiver| {
                if let Err(error) = file.append(it.forms(), chunk.bytes()) {
                    file.abandon(it.forms())?;
                    return Err(error);
                }
                it.charge(chunk.bytes().len() as u64);
                Ok(file)
            };
            file = self.run(append).await??;
        }
    }

    async fn skip(&mut self, part: &mut Part<'_>) -> Result<()> {
        while let Some(bytes) = self.next_bytes(part).await? {
            self.skipped += bytes.len() as u64;
            if self.skipped > MAX_SKIPPED {
                return Err(Error::too_large("The file is far too large for this form"));
            }
        }
        Ok(())
    }

    fn add(&mut self, name: &str, value: &str) -> Result<()> {
        let pair =
            form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish();
        self.post.push(self.share, format!("&{pair}").as_bytes())
    }

    async fn next_bytes(&mut self, part: &mut Part<'_>) -> Result<Option<Bytes>> {
        let bytes = self.in_time(part.chunk()).await?;
        self.since_deadline += bytes.as_ref().map_or(0, Bytes::len);
        if self.since_deadline >= PACE.0 {
            (self.deadline, self.since_deadline) = (Instant::now() + PACE.1, 0);
        }
        Ok(bytes)
    }

    async fn in_time<T>(
        &self,
        parsing: impl Future<Output = Result<T, MultipartError>>,
    ) -> Result<T> {
        let too_slow =
            |_| Error::new(ErrorKind::TooSlow, "The request's body did not arrive in time");
        let parsed = timeout_at(self.deadline, parsing).await.map_err(too_slow)?;
        self.unparsed.clear();
        parsed.map_err(|error| unreadable(error.body_text()))
    }

    fn run<T, F>(&self, work: F) -> impl Future<Output = Result<T>> + use<'_, T, F>
    where
        T: Send + 'static,
        F: FnOnce(&dyn Receiver) -> T + Send + 'static,
    {
        let receiver = self.receiver.clone();
        self.share.run(move || Ok(work(&*receiver)))
    }
}
