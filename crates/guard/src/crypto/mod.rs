//! Random ids, credentials, digests and password hashes.

mod key;
mod password;
mod turnstile;

use std::borrow::Cow;

use formgate_gate::line::MASK;
pub use key::ServerKey;
pub(crate) use password::hash_password;
pub use password::password_matches;
use sha2::{Digest, Sha256};
pub use turnstile::Turnstile;

/// Every credential is this and then `CREDENTIAL_LENGTH` random characters, which is 200 bits.
const CREDENTIAL_PREFIX: &str = "fg_";
const CREDENTIAL_LENGTH: usize = 40;

/// Random text with five bits a character, none of which is easily misread.
pub fn random(length: usize) -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let bytes = rand::random_iter::<u8>().take(length);
    bytes.map(|byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

pub(crate) fn new_credential() -> String {
    format!("{CREDENTIAL_PREFIX}{}", random(CREDENTIAL_LENGTH))
}

/// Masks anything shaped like a credential, wherever in a command it was pasted.
pub(crate) fn redact(text: &str) -> Cow<'_, str> {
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
    feed(parts, |bytes| hash.update(bytes));
    hex::encode(hash.finalize())
}

/// Feeds a hash each part after its length, so that no text can move from one part to the next.
fn feed(parts: &[&str], mut update: impl FnMut(&[u8])) {
    for part in parts {
        update(&(part.len() as u64).to_be_bytes());
        update(part.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_masked_and_lookalikes_are_not() {
        let text = format!("--title {0}é, cfg_{0} fg_short fg_", new_credential());
        assert_eq!(redact(&text), format!("--title {MASK}é, cfg_{MASK} fg_short fg_"));
    }
}
