//! Signatures in the Standard Webhooks format.

use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};
use formgate_base::{Error, Result};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::crypto::ServerKey;

/// It displays as the secret that a receiver is given.
pub struct WebhookKey(Vec<u8>);

impl WebhookKey {
    /// It is made from the server's key, and so is never stored.
    pub fn of(webhook: &str, server_key: &ServerKey) -> Self {
        Self(server_key.derive(&["webhook", webhook]))
    }

    pub fn sign(&self, content: &str) -> Result<String> {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).map_err(Error::internal)?;
        let signature = mac.chain_update(content).finalize().into_bytes();
        Ok(format!("v1,{}", BASE64_STANDARD.encode(signature)))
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
}
