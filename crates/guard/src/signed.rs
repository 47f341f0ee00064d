//! Values that the server hands out and later takes back, without storing them: links, codes and
//! hidden inputs. Each is written `value.expiry.signature`, less the parts that it does not have.

use std::time::Duration;

use crate::clock::after;
use crate::guard::Guard;

/// One kind of signed value. A value that was signed for one purpose is no good for another.
#[derive(Clone, Copy)]
pub struct Signed {
    purpose: &'static str,
    lifetime: Option<Lifetime>,
}

#[derive(Clone, Copy)]
struct Lifetime {
    length: Duration,
    /// The expiry is written as a whole number of these, rounded down.
    unit: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unverified {
    /// This server did not sign it for this purpose, or it is not whole.
    Forged,
    Expired,
}

impl Signed {
    pub const fn new(purpose: &'static str) -> Self {
        Self { purpose, lifetime: None }
    }

    /// Makes it expire after `length`, rounded down to a whole `unit` of at least a second. All
    /// that are signed for the same value within one unit are equal.
    #[must_use]
    pub const fn expiring(self, length: Duration, unit: Duration) -> Self {
        Self { lifetime: Some(Lifetime { length, unit }), ..self }
    }

    /// `value` travels in the clear, and may be empty. `bound_to` does not travel: it is whatever
    /// must be the same when the value comes back, such as a session.
    pub fn sign(&self, guard: &Guard, bound_to: &[&str], value: &str) -> String {
        let expiry = self.lifetime.map(|Lifetime { length, unit }| {
            (after(guard.now(), length).as_second() / unit.as_secs() as i64).to_string()
        });
        let mut parts = visible_parts(value, expiry.as_deref());
        let signature = guard.key().digest(&[&[self.purpose], bound_to, &parts].concat());
        parts.push(&signature);
        parts.join(".")
    }

    /// Returns the value that was signed.
    pub fn verify<'t>(
        &self,
        guard: &Guard,
        bound_to: &[&str],
        signed: &'t str,
    ) -> Result<&'t str, Unverified> {
        let split_last = |text: &'t str| text.rsplit_once('.').unwrap_or(("", text));
        let (rest, signature) = split_last(signed);
        let (value, expiry) = match self.lifetime {
            Some(_) => (split_last(rest).0, Some(split_last(rest).1)),
            None => (rest, None),
        };
        let parts = [&[self.purpose], bound_to, &visible_parts(value, expiry)].concat();
        if !guard.key().is_digest_of(&parts, signature) {
            return Err(Unverified::Forged);
        }
        if let Some((expiry, Lifetime { unit, .. })) = expiry.zip(self.lifetime) {
            let now = guard.now().as_second() / unit.as_secs() as i64;
            if !expiry.parse().is_ok_and(|expiry: i64| now < expiry) {
                return Err(Unverified::Expired);
            }
        }
        Ok(value)
    }
}

fn visible_parts<'a>(value: &'a str, expiry: Option<&'a str>) -> Vec<&'a str> {
    (!value.is_empty()).then_some(value).into_iter().chain(expiry).collect()
}
