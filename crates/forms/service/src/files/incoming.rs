//! A file on its way in. Each chunk is a short write of its own, so no more of it is in memory.

use std::time::Duration;

use formgate_base::{Error, ErrorKind};
use formgate_db::WriteTx;
use formgate_guard::clock::{DAY, after};
use formgate_guard::crypto::random;
use formgate_model::wording::answers as say;
use formgate_model::{AppId, Field, FileRef, Message};
use sha2::{Digest, Sha256};

use super::store::{self, OVERHEAD};
use crate::state::Forms;
use crate::stored;

/// How much to give [`IncomingFile::append`] at a time.
pub const CHUNK: usize = 256 << 10;
/// How long a file waits for its next chunk, and then for a response to take it.
const UNTIL_THE_NEXT_CHUNK: Duration = Duration::from_mins(10);
const UNTIL_IT_IS_SENT: Duration = DAY;

/// Why a field does not take a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    Kind,
    Size,
    Empty,
    Count,
    /// The form's files have reached its limit.
    Room,
    /// It could not be stored just then.
    Failed,
}

#[derive(Debug)]
pub enum UploadError {
    Rejected(Rejection),
    Other(Error),
}

/// What is left of one that is dropped unfinished soon expires.
pub struct IncomingFile {
    /// `None` in a preview, which checks a file and keeps none of it.
    keeper: Option<Keeper>,
    file: FileRef,
    max_size: u64,
    hash: Sha256,
}

/// The form that stores a file.
pub(crate) struct Keeper {
    pub app: AppId,
    pub max_storage: u64,
    /// Stands for the respondent, so that the same file from them again is stored once.
    pub sender: String,
}

impl IncomingFile {
    pub fn for_preview(field: &Field, name: &str) -> Result<Self, Rejection> {
        let file = FileRef { id: random(32), size: 0, name: FileRef::clean_name(name) };
        if !field.accepts_name(&file.name) {
            return Err(Rejection::Kind);
        }
        Ok(Self { keeper: None, file, max_size: field.max_file_bytes(), hash: Sha256::new() })
    }

    pub(crate) fn kept_by(self, keeper: Keeper) -> Self {
        Self { keeper: Some(keeper), ..self }
    }

    /// After an error it can only be [abandoned](Self::abandon).
    pub fn append(&mut self, forms: &Forms, bytes: &[u8]) -> Result<(), UploadError> {
        if self.file.size + bytes.len() as u64 > self.max_size {
            return Err(UploadError::Rejected(Rejection::Size));
        }
        if let Some(keeper) = &self.keeper {
            let store = forms.guard.store();
            store.check_room(bytes.len() as u64)?;
            store.for_respondents().write(|tx| self.store_chunk(forms, tx, keeper, bytes))?;
        }
        self.file.size += bytes.len() as u64;
        self.hash.update(bytes);
        Ok(())
    }

    /// Makes it a file that a response may take.
    pub fn finish(self, forms: &Forms) -> Result<FileRef, UploadError> {
        let Self { keeper, file, hash, .. } = self;
        if file.size == 0 {
            return Err(UploadError::Rejected(Rejection::Empty));
        }
        let Some(Keeper { app, sender, .. }) = &keeper else { return Ok(file) };
        let digest =
            forms.guard.key().digest(&["file", sender, &file.name, &hex::encode(hash.finalize())]);
        let now = forms.guard.now();
        let expires_at = after(now, UNTIL_IT_IS_SENT);
        forms.guard.store().for_respondents().write(|tx| {
            stored::lock(tx, app);
            let sql = "SELECT id FROM files WHERE app = ?1 AND digest = ?2
                AND (expires_at IS NULL OR expires_at > ?3) LIMIT 1";
            // A page that is sent again brings its files again, and must give the same answers.
            if let Some(id) = tx.optional::<String>(sql, &[app, &digest, &now])? {
                store::set_expiry(tx, app, [file.id.as_str()], Some(now))?;
                let sql = "UPDATE files SET expires_at = ?2 WHERE id = ?1 AND expires_at < ?2";
                tx.run(sql, &[&id, &expires_at])?;
                return Ok(FileRef { id, ..file.clone() });
            }
            let sql =
                "UPDATE files SET digest = ?2, expires_at = ?3 WHERE id = ?1 AND expires_at > ?4";
            match tx.run_counted(sql, &[&file.id, &digest, &expires_at, &now])? {
                0 => Err(cut_short().into()),
                _ => Ok(file.clone()),
            }
        })
    }

    /// Deletes what has arrived, so that it takes up no room that the next file needs.
    pub fn abandon(self, forms: &Forms) -> Result<(), Error> {
        let Some(Keeper { app, .. }) = self.keeper.filter(|_| self.file.size > 0) else {
            return Ok(());
        };
        let store = forms.guard.store().for_respondents();
        while store.write(|tx| super::sweep::delete_some_of(tx, &app, &self.file.id))? {}
        Ok(())
    }

    fn store_chunk(
        &self,
        forms: &Forms,
        tx: &WriteTx,
        keeper: &Keeper,
        bytes: &[u8],
    ) -> Result<(), UploadError> {
        let Keeper { app, max_storage, .. } = keeper;
        let FileRef { id, size: start, name } = &self.file;
        let now = forms.guard.now();
        let (size, expires_at) = (start + bytes.len() as u64, after(now, UNTIL_THE_NEXT_CHUNK));
        stored::lock_unless_purged(tx, app)?.ok_or_else(cut_short)?;
        let charge = bytes.len() as u64 + if *start == 0 { OVERHEAD } else { 0 };
        if store::storage_used(tx, app)? + charge > *max_storage {
            return Err(UploadError::Rejected(Rejection::Room));
        }
        if *start == 0 {
            tx.run(
                "INSERT INTO file_totals (app, bytes) VALUES (?1, 0) ON CONFLICT DO NOTHING",
                &[app],
            )?;
            tx.run(
                "INSERT INTO files (id, app, name, size, begun_at, expires_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                &[id, app, name, &size, &now, &expires_at],
            )?;
        } else {
            let sql =
                "UPDATE files SET size = ?2, expires_at = ?3 WHERE id = ?1 AND expires_at > ?4";
            if tx.run_counted(sql, &[id, &size, &expires_at, &now])? == 0 {
                return Err(cut_short().into());
            }
        }
        let sql = "INSERT INTO file_chunks (file, start, app, bytes) VALUES (?1, ?2, ?3, ?4)";
        tx.run(sql, &[id, start, app, &bytes])?;
        Ok(store::add_to_total(tx, app, charge as i64)?)
    }
}

impl Rejection {
    pub const ALL: [Self; 6] =
        [Self::Kind, Self::Size, Self::Empty, Self::Count, Self::Room, Self::Failed];

    pub fn message(self, field: &Field) -> Message {
        match self {
            Self::Kind => field.kinds_message(),
            Self::Size => field.size_message(),
            Self::Empty => say::FILE_EMPTY.into(),
            Self::Count => say::MOST_FILES.with([field.max_files()]),
            Self::Room => say::NO_ROOM.into(),
            Self::Failed => say::FILE_FAILED.into(),
        }
    }
}

impl<E: Into<Error>> From<E> for UploadError {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

fn cut_short() -> Error {
    Error::new(ErrorKind::TooSlow, "The file expired before all of it had arrived")
        .hint("add it again")
}
