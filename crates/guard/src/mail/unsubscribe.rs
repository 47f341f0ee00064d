//! People who want no more mail from this server.

use std::collections::HashSet;

use formgate_base::{Error, Result};
use formgate_db::Tx;

use super::address::Address;
use crate::guard::Guard;
use crate::signed::Signed;

/// The service draws the page under this, at `/{code}`.
pub const UNSUBSCRIBE_PATH: &str = "/unsubscribe";

/// Its value is the digest of an address, so the link holds no address and needs no row.
const CODE: Signed = Signed::new("unsubscribe");

/// Whether the person who was sent one unsubscribe link still gets mail.
pub struct Subscription<'a> {
    guard: &'a Guard,
    digest: &'a str,
}

/// Everyone who has unsubscribed.
pub struct Unsubscribed<'a> {
    guard: &'a Guard,
    digests: HashSet<String>,
}

pub fn unsubscribe_url(guard: &Guard, address: &Address) -> String {
    let code = CODE.sign(guard, &[], &digest(guard, address));
    guard.site().link(&format!("{UNSUBSCRIBE_PATH}/{code}"))
}

impl<'a> Subscription<'a> {
    /// `code` is the last part of the link's path.
    pub fn of(guard: &'a Guard, code: &'a str) -> Result<Self> {
        let digest = CODE.verify(guard, &[], code);
        let digest = digest.map_err(|_| Error::not_found("This link is not whole"))?;
        Ok(Self { guard, digest })
    }

    pub fn has_ended(&self) -> Result<bool> {
        self.guard.store().for_respondents().read_briefly(|tx| is_listed(tx, self.digest))
    }

    pub fn set_ended(&self, has_ended: bool) -> Result<()> {
        let sql = if has_ended {
            "INSERT INTO unsubscribed (digest) VALUES (?1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM unsubscribed WHERE digest = ?1"
        };
        Ok(self.guard.store().write_concurrently(|tx| tx.run(sql, &[&self.digest]))?)
    }
}

impl<'a> Unsubscribed<'a> {
    pub fn read(guard: &'a Guard, tx: &Tx) -> Result<Self> {
        let digests = tx.all::<String>("SELECT digest FROM unsubscribed", &[])?;
        Ok(Self { guard, digests: HashSet::from_iter(digests) })
    }

    pub fn has(&self, address: &Address) -> bool {
        !self.digests.is_empty() && self.digests.contains(&digest(self.guard, address))
    }
}

pub(super) fn is_unsubscribed(guard: &Guard, tx: &Tx, address: &Address) -> Result<bool> {
    is_listed(tx, &digest(guard, address))
}

fn is_listed(tx: &Tx, digest: &str) -> Result<bool> {
    let sql = "SELECT digest FROM unsubscribed WHERE digest = ?1";
    Ok(tx.optional::<String>(sql, &[&digest])?.is_some())
}

fn digest(guard: &Guard, address: &Address) -> String {
    let mut digest = guard.key().digest(&["address", &address.key()]);
    digest.truncate(24);
    digest
}
