//! The gate crate's released API, named as a user would name it. Nothing here runs: if an item
//! goes or changes, the tests no longer compile. For a new release, add its new items by hand.

// Each signature is spelt out in full on purpose.
#![allow(clippy::type_complexity)]

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use formgate_gate::chain::{Break, Head, NotAHead, Verifier};
use formgate_gate::line::{self, LineError, Token};
use formgate_gate::{
    Allowed, Blocked, Caller, Catalog, Consent, Damage, Effect, Grant, Hold, Impact, Ledger, Limit,
    OWNER, Per, Permit, Policy, PolicyError, Reason, Role, Rule, Verdict, judge,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each type has the traits, and `Debug`, `Send` and `Sync` too.
macro_rules! implements {
    ([$($type:ty),+]: $($traits:tt)*) => {
        const _: () = {
            const fn check<T>() where T: Debug + Send + Sync + $($traits)* {}
            $(check::<$type>();)+
        };
    };
}

implements!([Consent, Permit, Policy, Role, Verdict, Verifier]: Sized);
implements!([Allowed<'static>]: Copy);
implements!([Caller<'static>]: Copy + Eq);
implements!([Catalog]: Clone + Default);
implements!([Damage, Token<'static>]: Clone + Eq);
implements!([Impact]: Clone + Default + Eq + FromIterator<Damage>);
implements!([Effect]: Copy + Ord + Display + Serialize + DeserializeOwned);
implements!([Grant]: Copy + Eq + Serialize + DeserializeOwned);
implements!([Head]: Copy + Default + Eq + Display + FromStr<Err = NotAHead>);
implements!([Hold, Reason]: Clone + PartialEq + Display);
implements!([Limit]: Clone + PartialEq + Display + DeserializeOwned);
implements!([Per, Rule]: Copy + Eq + Display);
implements!([Blocked]: Clone + Eq + Error);
implements!([Break, LineError, NotAHead]: Copy + Eq + Error);
implements!([PolicyError]: Error);

// The catalog. A function that returns `impl Iterator` is checked by collecting what it returns.
const _: fn() -> Catalog = Catalog::new;
const _: fn(Catalog, &str, Effect) -> Catalog = Catalog::command;
const _: fn(Catalog, &str) -> Catalog = Catalog::measure;
const _: fn(Catalog, &str) -> Catalog = Catalog::measure_with_share;
const _: fn(Catalog, Limit) -> Catalog = Catalog::default_limit;
const _: fn(&Catalog) -> Vec<(&str, Effect)> = |catalog| catalog.commands().collect();
const _: fn(&Catalog, &str) -> Option<Effect> = Catalog::effect;
const _: fn(Effect, Grant) -> bool = Effect::admits;

// The policy.
const _: &str = OWNER;
const _: fn(&str, Catalog) -> Result<Policy, PolicyError> = Policy::parse;
const _: fn(&Policy) -> &Catalog = Policy::catalog;
const _: fn(&Policy) -> &str = Policy::hash;
const _: for<'p> fn(&'p Policy, &str) -> Option<&'p Role> = Policy::role;
const _: fn(&Policy) -> Vec<(&str, &Role)> = |policy| policy.roles().collect();
const _: for<'p> fn(&'p Policy, &str) -> Option<&'p str> = Policy::blocked_because;
const _: fn(&Policy) -> Vec<&str> = |policy| policy.unreviewed().collect();
const _: fn(&Policy) -> Vec<&str> = |policy| policy.blocked_but_granted().collect();
const _: fn(&Role, &str) -> Option<Grant> = Role::grant;
const _: fn(&Role) -> &[Limit] = Role::limits;
const _: fn(String) -> PolicyError = PolicyError::Syntax;
const _: fn(String, String) -> PolicyError = |role, problem| PolicyError::Role { role, problem };

// The allowlist.
const _: for<'p> fn(&'p Policy, Caller<'_>, &str) -> Result<Allowed<'p>, Blocked> = Policy::check;
const _: for<'p, 'l> fn(
    &'p Policy,
    Caller<'_>,
    &'l str,
) -> Result<(Allowed<'p>, &'l str), Blocked> = Policy::check_line;
const _: for<'p> fn(&Allowed<'p>) -> &'p str = |allowed| Allowed::command(allowed);
const _: fn(&Allowed<'static>) -> Effect = Allowed::effect;
const _: fn(&Allowed<'static>) -> Grant = Allowed::grant;
const _: fn(&Allowed<'static>) -> Option<Consent> = Allowed::consent;
const _: fn(Blocked) -> (String, Rule) = |blocked| (blocked.name, blocked.rule);
const _: [Rule; 3] = [Rule::UnknownCommand, Rule::UnknownRole, Rule::NotGranted];

// Damage and limits.
const _: fn(&str, &str, u64) -> Damage = Damage::amount;
const _: fn(&str, &str, &str) -> Damage = Damage::subject;
const _: fn(Damage) -> (String, String, Option<String>, u64) =
    |damage| (damage.measure, damage.app, damage.subject, damage.amount);
const _: fn(&mut Impact, Damage) = Impact::add;
const _: fn(&Impact) -> &[Damage] = Impact::damage;
const _: fn(&Impact, &str) -> u64 = Impact::total;
const _: Duration = Limit::LONGEST_WINDOW;
const _: fn(&str, Per, u64) -> Limit = Limit::new;
const _: fn(Limit, f64) -> Limit = Limit::with_share;
const _: fn(Limit) -> (String, Per, u64, Option<f64>) =
    |limit| (limit.measure, limit.per, limit.max, limit.max_share);
const _: Per = Per::Request;
const _: [fn(Duration) -> Per; 2] = [Per::App, Per::Workspace];

/// Implements only what the release required, so a new required method fails.
struct Store;

impl Ledger for Store {
    type Error = u8;

    fn spent(&mut self, _: &str, _: Option<&str>, _: Duration) -> Result<Vec<Damage>, u8> {
        Ok(Vec::new())
    }
}

// The verdict.
const _: fn(&mut Store, &str, &str, Duration) -> Result<u64, u8> = <Store as Ledger>::whole;
const _: fn(&[Allowed<'_>], &Impact, Option<Consent>, &mut Store) -> Result<Verdict, u8> =
    judge::<Store>;
const _: fn(&Permit) -> &[Damage] = Permit::spending;
const _: fn(&Hold) -> &[Reason] = Hold::reasons;
const _: fn(String) -> Reason = Reason::Ask;
const _: Reason = Reason::NoCommand;
const _: fn(Reason) -> Option<(Limit, u64, u64)> = |reason| match reason {
    Reason::Over { limit, ceiling, total, .. } => Some((limit, ceiling, total)),
    _ => None,
};

// The audit chain.
const _: fn(&Head, &[&str]) -> Head = Head::append;
const _: fn(&Head) -> u64 = Head::seq;
const _: fn(&Head) -> String = Head::hash;
const _: fn(Option<Head>) -> Verifier = Verifier::new;
const _: fn(&mut Verifier, u64, &[&str], &str) -> Result<(), Break> = Verifier::push;
const _: fn(Verifier) -> Result<Head, Break> = Verifier::finish;
const _: [fn(u64) -> Break; 3] = [Break::Missing, Break::Changed, Break::Rewritten];
const _: fn(u64, u64) -> Break = |last, saved| Break::Cut { last, saved };
const _: NotAHead = NotAHead;

// Command lines.
const _: &str = line::MASK;
const _: fn(&str) -> Vec<Result<Token<'_>, LineError>> = |text| line::tokens(text).collect();
const _: fn(&str) -> Cow<'_, str> = line::quote;
const _: for<'l> fn(&'l str, &dyn Fn(&str) -> bool) -> Cow<'l, str> =
    |text, is_secret| line::mask(text, is_secret);
const _: [LineError; 2] = [LineError::UnclosedQuote, LineError::MisplacedQuote];

// These enums are not `#[non_exhaustive]`, so a user may match them without a wildcard, and a new
// variant would break that user's build.
const _: fn(Effect) =
    |(Effect::Read | Effect::Write | Effect::Remove | Effect::Bulk | Effect::Owner)| ();
const _: fn(Grant) = |(Grant::Allow | Grant::Ask)| ();
const _: fn(Caller<'_>) -> Option<&str> = |caller| match caller {
    Caller::Owner => None,
    Caller::Role(name) => Some(name),
};
const _: fn(Verdict) -> Result<Permit, Hold> = |verdict| match verdict {
    Verdict::Permit(permit) => Ok(permit),
    Verdict::Hold(hold) => Err(hold),
};
const _: fn(Token<'_>) -> (Option<&str>, Option<Cow<'_, str>>) = |token| match token {
    Token::Flag { name, value } => (Some(name), value),
    Token::Value(value) => (None, Some(value)),
};
