//! Cutting an app's rows into chunks, each small enough for a write that nobody waits long for.

use formgate_db::{Result, Tx};
use formgate_model::AppId;

/// A chunk ends at whichever comes first.
pub const MAX_ROWS: u64 = 500;
pub const MAX_BYTES: u64 = 1 << 20;

/// A table whose rows each app numbers, and its one large column.
#[derive(Clone, Copy)]
pub struct Numbered {
    table: &'static str,
    column: &'static str,
}

pub const RESPONSES: Numbered = Numbered { table: "responses", column: "answers" };
pub const REVISIONS: Numbered = Numbered { table: "revisions", column: "changes" };

#[derive(Default)]
pub struct Chunk {
    /// Its last row's number. `None` if it has no rows.
    pub end: Option<u64>,
    pub rows: u64,
    /// Those of the large column.
    pub bytes: u64,
}

impl Numbered {
    /// The chunk that follows the number `after`.
    pub fn chunk(self, tx: &Tx, app: &AppId, after: u64, max_rows: u64) -> Result<Chunk> {
        let Self { table, column } = self;
        let sql = format!(
            "SELECT number, CAST(OCTET_LENGTH({column}) AS BIGINT) FROM {table}
            WHERE app = ?1 AND number > ?2 ORDER BY number LIMIT ?3"
        );
        let mut chunk = Chunk::default();
        for (number, size) in tx.all::<(u64, u64)>(&sql, &[app, &after, &max_rows])? {
            chunk = Chunk { end: Some(number), rows: chunk.rows + 1, bytes: chunk.bytes + size };
            if chunk.bytes >= MAX_BYTES {
                break;
            }
        }
        Ok(chunk)
    }
}
