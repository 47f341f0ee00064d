//! The store's own secret, which every process that serves the store shares.

use formgate_base::{Error, Result};
use formgate_db::WriteTx;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::{feed, password, random};

/// In each method the first of `parts` names the purpose, so that what is made for one purpose
/// never serves another.
pub struct ServerKey(Hmac<Sha256>);

impl ServerKey {
    pub(crate) fn load_or_create(tx: &WriteTx) -> Result<Self> {
        let key = tx.meta("server_key")?.unwrap_or_else(|| random(52));
        tx.set_meta("server_key", &key)?;
        Hmac::new_from_slice(key.as_bytes()).map(Self).map_err(Error::internal)
    }

    /// A keyed hash, for storing what could be guessed. What leaves the server and comes back is a
    /// [`Signed`](crate::Signed) value.
    pub fn digest(&self, parts: &[&str]) -> String {
        hex::encode(self.derive(parts))
    }

    /// Compares in constant time.
    pub(crate) fn is_digest_of(&self, parts: &[&str], digest: &str) -> bool {
        hex::decode(digest).is_ok_and(|bytes| self.mac(parts).verify_slice(&bytes).is_ok())
    }

    /// A secret that need not be stored, since it can be made again.
    pub(crate) fn derive(&self, parts: &[&str]) -> Vec<u8> {
        self.mac(parts).finalize().into_bytes().to_vec()
    }

    /// A slow hash whose salt comes from `parts`, so that the same password gives the same hash.
    pub fn hash_password(&self, parts: &[&str], password: &str) -> Result<String> {
        password::hash_with_salt(password, &self.derive(parts)[..16])
    }

    fn mac(&self, parts: &[&str]) -> Hmac<Sha256> {
        let mut mac = self.0.clone();
        feed(parts, |bytes| mac.update(bytes));
        mac
    }
}
