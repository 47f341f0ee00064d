//! Random names, digests, signatures and password hashes.

use std::borrow::Cow;
use std::fmt;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use base64::prelude::{BASE64_STANDARD, Engine};
use formgate_forms::{AppId, PasswordDigest};
use formgate_gate::line::MASK;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::store::{Fault, Result, WriteTx};

/// Every credential is this and then `CREDENTIAL_LENGTH` random characters, which is 200 bits.
const CREDENTIAL_PREFIX: &str = "fg_";
const CREDENTIAL_LENGTH: usize = 40;

/// Five bits a character, with none that are easily misread.
pub fn random(length: usize) -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let bytes = rand::random_iter::<u8>().take(length);
    bytes.map(|byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

pub fn credential() -> String {
    format!("{CREDENTIAL_PREFIX}{}", random(CREDENTIAL_LENGTH))
}

/// Masks anything shaped like a credential, wherever in a command it was pasted.
pub fn redact(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once(CREDENTIAL_PREFIX) else { return text.into() };
    let mut redacted = first.to_owned();
    for part in rest.split(CREDENTIAL_PREFIX) {
        match part.split_at_checked(CREDENTIAL_LENGTH) {
            Some((secret, after)) if secret.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
                redacted.extend([MASK, after]);
            }
            _ => redacted.extend([CREDENTIAL_PREFIX, part]),
        }
    }
    redacted.into()
}

/// A fast hash, for what is random or not secret.
pub fn digest(parts: &[&str]) -> String {
    let mut hash = Sha256::new();
    frame(parts, |bytes| hash.update(bytes));
    hex::encode(hash.finalize())
}

/// Puts each part's length before it, so that no text can move from one part to the next.
fn frame(parts: &[&str], mut update: impl FnMut(&[u8])) {
    for part in parts {
        update(&(part.len() as u64).to_be_bytes());
        update(part.as_bytes());
    }
}

pub fn hash_password(password: &str) -> Result<String> {
    Ok(Argon2::default().hash_password(password.as_bytes()).map_err(Fault::new)?.to_string())
}

pub fn password_matches(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
}

/// The store's own secret, shared by every process that serves it.
pub struct ServerKey(Hmac<Sha256>);

impl ServerKey {
    pub fn load_or_create(tx: &WriteTx) -> Result<Self> {
        let key = tx.meta("server_key")?.unwrap_or_else(|| random(52));
        tx.set_meta("server_key", &key)?;
        Hmac::new_from_slice(key.as_bytes()).map(Self).map_err(Fault::new)
    }

    /// The first part names the purpose, so that one kind of signature never serves as another.
    pub fn sign(&self, parts: &[&str]) -> String {
        hex::encode(self.mac(parts).finalize().into_bytes())
    }

    pub fn signed(&self, parts: &[&str], signature: &str) -> bool {
        hex::decode(signature).is_ok_and(|bytes| self.mac(parts).verify_slice(&bytes).is_ok())
    }

    fn mac(&self, parts: &[&str]) -> Hmac<Sha256> {
        let mut mac = self.0.clone();
        frame(parts, |bytes| mac.update(bytes));
        mac
    }

    pub fn webhook(&self, id: &str) -> WebhookKey {
        WebhookKey(self.mac(&["webhook", id]).finalize().into_bytes().to_vec())
    }

    /// The salt is fixed for each app, so setting the same password again is no change.
    pub fn form_password(&self, app: &AppId, password: &str) -> Result<PasswordDigest> {
        let salt = self.mac(&["form password", app.as_str()]).finalize().into_bytes();
        let hash = Argon2::default().hash_password_with_salt(password.as_bytes(), &salt[..16]);
        Ok(PasswordDigest(hash.map_err(Fault::new)?.to_string()))
    }
}

/// Signs in the Standard Webhooks format, and displays as the secret that a receiver is given.
pub struct WebhookKey(Vec<u8>);

impl WebhookKey {
    pub fn sign(&self, content: &str) -> Result<String> {
        let mac =
            Hmac::<Sha256>::new_from_slice(&self.0).map_err(Fault::new)?.chain_update(content);
        Ok(format!("v1,{}", BASE64_STANDARD.encode(mac.finalize().into_bytes())))
    }
}

impl fmt::Display for WebhookKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "whsec_{}", BASE64_STANDARD.encode(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_matches_the_standard_webhooks_test_vector() {
        let key = WebhookKey(BASE64_STANDARD.decode("MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw").unwrap());
        let signature = key.sign(r#"msg_p5jXN8AQM9LWM0D4loKWxJek.1614265330.{"test": 2432232314}"#);
        assert_eq!(signature.unwrap(), "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    #[test]
    fn credentials_are_masked_and_lookalikes_are_not() {
        let text = format!("--title {0}é, cfg_{0} fg_short fg_", credential());
        assert_eq!(redact(&text), format!("--title {MASK}é, cfg_{MASK} fg_short fg_"));
    }
}
