//! A ceiling on one measure of damage.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::{Span, SpanRelativeTo};
use serde::Deserialize;

const WINDOWS: RangeInclusive<Duration> = Duration::from_secs(1)..=Limit::LONGEST_WINDOW;

/// How much of one measure a role may cause before an owner must agree.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(try_from = "Written")]
#[non_exhaustive]
pub struct Limit {
    /// The measure's name in the [`Catalog`](crate::Catalog).
    pub measure: String,
    /// What the amounts are added up over.
    pub per: Per,
    /// The highest total that needs no approval.
    pub max: u64,
    /// Lowers `max` to this share of the app's whole, rounded down and at least one.
    pub max_share: Option<f64>,
}

/// What a limit adds up. Windows slide, and are shared by all callers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Per {
    /// One request.
    Request,
    /// One app within a window. An app is whatever unit the service is divided into.
    App(Duration),
    /// All apps within a window.
    Workspace(Duration),
}

impl Limit {
    /// The longest window, and so how long a [`Ledger`](crate::Ledger) must remember.
    pub const LONGEST_WINDOW: Duration = Duration::from_hours(366 * 24);

    /// A limit of `max`.
    pub fn new(measure: &str, per: Per, max: u64) -> Self {
        Self { measure: measure.to_owned(), per, max, max_share: None }
    }

    /// Sets [`max_share`](Self::max_share).
    #[must_use]
    pub fn with_share(self, share: f64) -> Self {
        Self { max_share: Some(share), ..self }
    }

    /// Refuses a limit that would hold less than it seems to, from a file or from code.
    pub(crate) fn check(&self) -> Result<(), String> {
        match (self.per, self.max_share) {
            (Per::App(window) | Per::Workspace(window), _) if !WINDOWS.contains(&window) => {
                Err(format!("a window is from one second to 366 days, not {window:?}"))
            }
            (Per::Request | Per::Workspace(_), Some(_)) => {
                Err("`max_share` needs per = \"app\"".into())
            }
            (_, Some(share)) if !(share > 0.0 && share <= 1.0) => {
                Err(format!("`max_share` is above 0 and at most 1, such as 0.25, not {share}"))
            }
            _ => Ok(()),
        }
    }

    /// The ceiling for an app whose whole is `whole`.
    pub(crate) fn ceiling(&self, whole: u64) -> u64 {
        // 0.29 × 100 is a hair under 29 in binary.
        const NUDGE: f64 = 1e-9;
        let of_whole = |share: f64| ((whole as f64 * share + NUDGE) as u64).max(1);
        self.max_share.map_or(self.max, |share| self.max.min(of_whole(share)))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: at most {}", self.measure, self.max)?;
        if let Some(share) = self.max_share {
            write!(f, " (or {}% if that is fewer)", (share * 1e4).round() / 100.0)?;
        }
        write!(f, " {}", self.per)
    }
}

impl fmt::Display for Per {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scope, seconds) = match self {
            Self::Request => return f.write_str("a request"),
            Self::App(window) => ("an app", window.as_secs()),
            Self::Workspace(window) => ("overall", window.as_secs()),
        };
        match seconds {
            s if s > 86_400 && s % 86_400 == 0 => write!(f, "{scope} in {}d", s / 86_400),
            s if s % 3600 == 0 => write!(f, "{scope} in {}h", s / 3600),
            s if s % 60 == 0 => write!(f, "{scope} in {}m", s / 60),
            s => write!(f, "{scope} in {s}s"),
        }
    }
}

/// A limit as a policy file spells it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    measure: String,
    per: String,
    max: u64,
    max_share: Option<f64>,
    window: Option<String>,
}

impl TryFrom<Written> for Limit {
    type Error = String;

    fn try_from(Written { measure, per, max, max_share, window }: Written) -> Result<Self, String> {
        let per = match (per.as_str(), window.as_deref().map(parse_window).transpose()?) {
            ("request", None) => Per::Request,
            ("app", Some(window)) => Per::App(window),
            ("workspace", Some(window)) => Per::Workspace(window),
            ("request", Some(_)) => return Err("a limit per request takes no `window`".into()),
            ("app" | "workspace", None) => {
                return Err(format!("a limit per {per} needs a `window`, such as \"24h\""));
            }
            _ => {
                return Err(format!("`per` is \"request\", \"app\" or \"workspace\", not {per:?}"));
            }
        };
        let limit = Self { measure, per, max, max_share };
        limit.check().map(|()| limit)
    }
}

fn parse_window(text: &str) -> Result<Duration, String> {
    text.parse::<Span>()
        .and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()))
        .and_then(Duration::try_from)
        .ok()
        .filter(|window| WINDOWS.contains(window))
        .ok_or_else(|| {
            format!("`window` is from \"1s\" to \"366d\", such as \"24h\", not {text:?}")
        })
}
