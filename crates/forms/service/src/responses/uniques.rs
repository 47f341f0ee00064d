//! The index behind `--unique`. It is filled as responses arrive, so turning the flag on takes no
//! time, however many there are.

use formgate_db::{Result, WriteTx};
use formgate_guard::crypto::ServerKey;
use formgate_model::{Answers, App, AppId, Field};

use super::store::{COLUMNS, NOT_STAGED, ResponseRow};

/// The most earlier responses that one transaction reads for a field.
const AT_ONCE: u64 = 2_000;

/// One app's index, inside a write that has locked the app.
pub struct Uniques<'a> {
    tx: &'a WriteTx<'a>,
    key: &'a ServerKey,
    app: &'a AppId,
    fields: Vec<UniqueField<'a>>,
}

struct UniqueField<'a> {
    field: &'a Field,
    /// Its name in the index. This changes with its type, as what counts as the same answer does.
    name: String,
}

impl<'a> Uniques<'a> {
    pub fn new(tx: &'a WriteTx<'a>, key: &'a ServerKey, app: &'a App) -> Self {
        let fields = app.fields().iter().filter(|field| field.unique && field.is_live());
        let fields = fields
            .map(|field| UniqueField { field, name: format!("{} {}", field.key, field.kind) });
        Self { tx, key, app: &app.id, fields: fields.collect() }
    }

    /// Indexes some of the responses up to number `last` that are missing, and returns whether
    /// that was all of them.
    pub fn catch_up(&self, last: u64) -> Result<bool> {
        for unique in &self.fields {
            let sql = "SELECT through FROM unique_marks WHERE app = ?1 AND field = ?2";
            let from = self.tx.optional(sql, &[self.app, &unique.name])?.unwrap_or(0);
            let to = last.min(from + AT_ONCE);
            if from < to {
                self.index(unique, from, to)?;
            }
            if to < last {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The fields in which a response in view has given the same answer already.
    pub fn taken(&self, answers: &Answers) -> Result<Vec<&'a Field>> {
        let mut taken = Vec::new();
        for unique in &self.fields {
            let Some(digest) = self.digest(unique, answers) else { continue };
            let sql = format!(
                "SELECT number FROM uniques JOIN responses USING (app, number)
                WHERE app = ?1 AND digest = ?2 AND removed = 0 AND {NOT_STAGED} LIMIT 1"
            );
            if self.tx.optional::<u64>(&sql, &[self.app, &digest])?.is_some() {
                taken.push(unique.field);
            }
        }
        Ok(taken)
    }

    /// Staged responses are indexed too, since the mark will be past them when they come into view.
    fn index(&self, unique: &UniqueField<'_>, after: u64, through: u64) -> Result<()> {
        let sql = format!(
            "SELECT {COLUMNS} FROM responses WHERE app = ?1 AND number > ?2 AND number <= ?3"
        );
        for ResponseRow(response) in self.tx.all(&sql, &[self.app, &after, &through])? {
            if let Some(digest) = self.digest(unique, &response.answers) {
                let sql = "INSERT INTO uniques (app, digest, number) VALUES (?1, ?2, ?3)";
                self.tx.run(sql, &[self.app, &digest, &response.number])?;
            }
        }
        self.tx.run(
            "INSERT INTO unique_marks (app, field, through) VALUES (?1, ?2, ?3)
            ON CONFLICT (app, field) DO UPDATE SET through = ?3",
            &[self.app, &unique.name, &through],
        )
    }

    fn digest(
        &self,
        UniqueField { field, name }: &UniqueField<'_>,
        answers: &Answers,
    ) -> Option<String> {
        let gist = field.gist(answers.get(&field.key)?);
        Some(self.key.digest(&["unique", self.app.as_str(), name, &gist]))
    }
}
