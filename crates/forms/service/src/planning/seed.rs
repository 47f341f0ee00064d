//! What an edit depends on besides its arguments and the app.

use formgate_base::Result;
use formgate_guard::crypto::random;
use formgate_model::AppId;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::transfer::Additions;

/// An edit's non-deterministic inputs: the time and the random ids. It is stored with a held
/// request, so that approval reproduces the same change.
#[derive(Serialize, Deserialize)]
pub struct Seed {
    pub now: Timestamp,
    /// For a new app.
    pub app_id: AppId,
    pub share_token: String,
    /// The id of the staged import that the request commits.
    #[serde(rename = "staging")]
    pub import: Option<u64>,
    /// What that import adds. It is not stored: a held request reads it back from the staging.
    #[serde(skip)]
    pub additions: Option<Additions>,
}

impl Seed {
    pub fn draw(now: Timestamp) -> Result<Self> {
        let app_id = random(8).parse()?;
        Ok(Self { now, app_id, share_token: random(24), import: None, additions: None })
    }
}
