//! The second decision: does the measured damage stay within the caller's limits?

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use crate::impact::total;
use crate::{Allowed, Damage, Grant, Impact, Limit, Per};

/// What earlier requests have spent.
///
/// Read it, and add [`Permit::spending`] to it, in the transaction that makes the change.
/// Otherwise requests that race can each spend the same allowance.
pub trait Ledger {
    /// Why the ledger could not be read. Nothing is permitted then.
    type Error;

    /// The spending on `measure` within the last `window`, in one app or in all.
    fn spent(
        &mut self,
        measure: &str,
        app: Option<&str>,
        window: Duration,
    ) -> Result<Vec<Damage>, Self::Error>;

    /// How many things `measure` could count in `app`, with those removed within `window`.
    ///
    /// Only a limit with `max_share` asks. Left out, it is 0, so that such a limit permits one.
    fn whole(&mut self, measure: &str, app: &str, window: Duration) -> Result<u64, Self::Error> {
        let _ = (measure, app, window);
        Ok(0)
    }
}

/// The outcome of [`judge`].
#[derive(Debug)]
#[must_use]
pub enum Verdict {
    /// Commit the change.
    Permit(Permit),
    /// Change nothing until an owner agrees.
    Hold(Hold),
}

/// Proof that a change was judged and may be committed.
#[derive(Debug)]
pub struct Permit {
    spending: Vec<Damage>,
}

/// Proof that an owner agrees. It comes from [`Allowed::consent`].
#[derive(Debug)]
pub struct Consent(pub(crate) ());

/// Why a request waits.
#[derive(Debug, Clone, PartialEq)]
pub struct Hold {
    reasons: Vec<Reason>,
}

/// One cause of a [`Hold`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// The role has this command under `ask`.
    Ask(String),
    /// A limit would be passed.
    #[non_exhaustive]
    Over {
        /// The limit.
        limit: Limit,
        /// Its ceiling here, once `max_share` is applied.
        ceiling: u64,
        /// The total with this request.
        total: u64,
    },
    /// No command was presented, so nothing shows that the caller may do this.
    NoCommand,
}

/// Judges the damage that `commands` would do together.
pub fn judge<L: Ledger>(
    commands: &[Allowed<'_>],
    impact: &Impact,
    consent: Option<Consent>,
    ledger: &mut L,
) -> Result<Verdict, L::Error> {
    if commands.is_empty() {
        return Ok(Verdict::Hold(Hold { reasons: vec![Reason::NoCommand] }));
    }
    let mut roles: Vec<_> = commands.iter().filter_map(|command| command.limits).collect();
    if roles.is_empty() || consent.is_some() {
        return Ok(Verdict::Permit(Permit { spending: Vec::new() }));
    }
    roles.dedup();

    let asks = commands.iter().filter(|command| command.grant() == Grant::Ask);
    let asks: BTreeSet<_> = asks.map(Allowed::command).collect();
    let mut reasons: Vec<_> = asks.into_iter().map(|path| Reason::Ask(path.to_owned())).collect();
    for limit in roles.into_iter().flatten() {
        reasons.extend(excess(limit, impact, ledger)?);
    }
    Ok(if reasons.is_empty() {
        Verdict::Permit(Permit { spending: impact.damage().to_vec() })
    } else {
        Verdict::Hold(Hold { reasons })
    })
}

/// A limit holds only requests that add to its own measure.
fn excess<L: Ledger>(
    limit: &Limit,
    impact: &Impact,
    ledger: &mut L,
) -> Result<Option<Reason>, L::Error> {
    let measure = &limit.measure;
    let over = |total, ceiling| {
        (total > ceiling).then(|| Reason::Over { limit: limit.clone(), ceiling, total })
    };
    let apps: BTreeSet<_> = impact.of(measure).map(|damage| damage.app.as_str()).collect();
    match limit.per {
        _ if apps.is_empty() => Ok(None),
        Per::Request => Ok(over(impact.total(measure), limit.max)),
        Per::Workspace(window) => {
            let spent = ledger.spent(measure, None, window)?;
            Ok(over(total(spent.iter().chain(impact.of(measure))), limit.max))
        }
        Per::App(window) => {
            for app in apps {
                let spent = ledger.spent(measure, Some(app), window)?;
                let now = impact.of(measure).filter(|damage| damage.app == app);
                let ceiling = match limit.max_share {
                    Some(_) => limit.ceiling(ledger.whole(measure, app, window)?),
                    None => limit.max,
                };
                if let Some(reason) = over(total(spent.iter().chain(now)), ceiling) {
                    return Ok(Some(reason));
                }
            }
            Ok(None)
        }
    }
}

impl Permit {
    /// What to add to the [`Ledger`]. An owner's own or approved change spends nothing.
    pub fn spending(&self) -> &[Damage] {
        &self.spending
    }
}

impl Hold {
    /// Every cause; there is at least one.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons: Vec<_> = self.reasons.iter().map(Reason::to_string).collect();
        f.write_str(&reasons.join("; "))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ask(command) => write!(f, "the policy has `{command}` under `ask`"),
            Self::Over { limit: Limit { measure, per, .. }, ceiling, total } => {
                write!(f, "{measure} would be {total}, over the limit of {ceiling} {per}")
            }
            Self::NoCommand => f.write_str("no allowed command was presented"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Caller;
    use crate::policy::tests::load;

    struct Spent(Vec<Damage>, u64);

    impl Ledger for Spent {
        type Error = ();

        fn spent(&mut self, _: &str, app: Option<&str>, _: Duration) -> Result<Vec<Damage>, ()> {
            Ok(self.0.iter().filter(|it| app.is_none_or(|app| it.app == app)).cloned().collect())
        }

        fn whole(&mut self, _: &str, _: &str, _: Duration) -> Result<u64, ()> {
            Ok(self.1)
        }
    }

    const POLICY: &str = "[roles.agent]
        allow = ['dns record remove']
        ask = ['dns record clear']
        limits = [
          { measure = 'records', per = 'app', max = 3, max_share = 0.25, window = '24h' },
          { measure = 'records', per = 'workspace', max = 4, window = '7d' },
        ]";

    /// Removes one record, and returns why that was held.
    fn remove(ledger: &mut Spent, app: &str, record: &str) -> Option<String> {
        let policy = load(POLICY).unwrap();
        let allowed = policy.check(Caller::Role("agent"), "dns record remove").unwrap();
        let mut impact = Impact::default();
        impact.add(Damage::subject("records", app, record));
        match judge(&[allowed], &impact, None, ledger).unwrap() {
            Verdict::Permit(permit) => ledger.0.extend_from_slice(permit.spending()),
            Verdict::Hold(hold) => return Some(hold.to_string()),
        }
        None
    }

    #[test]
    fn the_lower_of_max_and_share_applies_and_is_at_least_one() {
        for (whole, permitted) in [(1, 1), (7, 1), (8, 2), (12, 3), (100, 3)] {
            let mut ledger = Spent(Vec::new(), whole);
            let passed = (0..9).filter(|n| remove(&mut ledger, "a", &n.to_string()).is_none());
            assert_eq!(passed.count(), permitted, "of {whole}");
        }
    }

    #[test]
    fn a_subject_counts_once_and_apps_share_the_workspace() {
        let mut ledger = Spent(Vec::new(), 100);
        for (app, record) in [("a", "1"), ("a", "2"), ("a", "3"), ("a", "1"), ("b", "1")] {
            assert_eq!(remove(&mut ledger, app, record), None);
        }
        let held = remove(&mut ledger, "b", "2").unwrap();
        assert_eq!(held, "records would be 5, over the limit of 4 overall in 7d");
    }

    #[test]
    fn only_an_owners_consent_releases_an_ask_and_it_spends_nothing() {
        let policy = load(POLICY).unwrap();
        let asked = policy.check(Caller::Role("agent"), "dns record clear").unwrap();
        let owner = policy.check(Caller::Owner, "dns zone purge").unwrap();
        let mut impact = Impact::default();
        impact.add(Damage::amount("zones", "a", 1));
        let decide = |commands: &[Allowed<'_>], consent| {
            judge(commands, &impact, consent, &mut Spent(Vec::new(), 0)).unwrap()
        };
        assert!(matches!(decide(&[asked], asked.consent()), Verdict::Hold(_)));
        assert!(matches!(decide(&[], owner.consent()), Verdict::Hold(_)));
        let Verdict::Permit(permit) = decide(&[asked], owner.consent()) else { panic!("held") };
        assert_eq!(permit.spending(), []);
    }
}
