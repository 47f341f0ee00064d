//! A boundary between an agent and an API: an allowlist of exact commands, and limits on the
//! damage that allowed commands may add up to.
//!
//! The gate does no I/O and knows nothing of what it guards. Its user registers commands and
//! measures in a [`Catalog`], loads a [`Policy`], and asks twice:
//!
//! 1. [`Policy::check_line`] gives an [`Allowed`]. Demand one before parsing or reading.
//! 2. [`judge`] gives a [`Permit`] for a measured [`Impact`]. Demand one before committing.
//!
//! Nothing else can make either proof.
//!
//! ```
//! use std::convert::Infallible;
//! use std::time::Duration;
//!
//! use formgate_gate::{Caller, Catalog, Damage, Effect, Impact, Ledger, Policy, Verdict, judge};
//!
//! /// One zone, from which agents have just removed two records.
//! struct Zone;
//!
//! impl Ledger for Zone {
//!     type Error = Infallible;
//!
//!     fn spent(&mut self, _: &str, _: Option<&str>, _: Duration) -> Result<Vec<Damage>, Infallible> {
//!         Ok(vec![Damage::amount("records", "example.com", 2)])
//!     }
//! }
//!
//! let catalog = Catalog::new()
//!     .command("record remove", Effect::Remove)
//!     .command("zone clear", Effect::Bulk)
//!     .command("request approve", Effect::Owner)
//!     .measure("records");
//! let text = r#"
//!     [roles.agent]
//!     allow = ["record remove"]
//!     limits = [{ measure = "records", per = "app", max = 2, window = "24h" }]
//! "#;
//! let policy = Policy::parse(text, catalog)?;
//!
//! // What is not on the list does not run.
//! let agent = Caller::Role("agent");
//! assert!(policy.check_line(agent, "zone clear --zone example.com").is_err());
//! let (allowed, flags) = policy.check_line(agent, "record remove --name www")?;
//! assert_eq!((allowed.command(), flags), ("record remove", " --name www"));
//!
//! // A third removal is one too many.
//! let impact = Impact::from_iter([Damage::amount("records", "example.com", 1)]);
//! let Verdict::Hold(hold) = judge(&[allowed], &impact, None, &mut Zone)? else { panic!() };
//! assert_eq!(hold.to_string(), "records would be 3, over the limit of 2 an app in 24h");
//!
//! // It is judged again when an owner agrees.
//! let consent = policy.check(Caller::Owner, "request approve")?.consent();
//! assert!(matches!(judge(&[allowed], &impact, consent, &mut Zone)?, Verdict::Permit(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A service with typed calls or routes names each one by a path, and asks [`Policy::check`]. One
//! with command strings splits and masks them with [`mod@line`]. [`chain`] hashes and verifies an
//! audit log.
//!
//! The README has the policy file's keys, and what is left to the service, such as authenticating
//! callers and storing held requests. `examples/dns.rs` is a whole service.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod allowlist;
mod catalog;
pub mod chain;
mod impact;
mod limit;
pub mod line;
mod policy;
mod verdict;

pub use allowlist::{Allowed, Blocked, Caller, Rule};
pub use catalog::{Catalog, Effect};
pub use impact::{Damage, Impact};
pub use limit::{Limit, Per};
pub use policy::{Grant, OWNER, Policy, PolicyError, Role};
pub use verdict::{Consent, Hold, Ledger, Permit, Reason, Verdict, judge};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
