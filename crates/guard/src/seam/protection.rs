//! What a service tells the policy's review about protection.

use formgate_base::AppId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ProtectionReview {
    /// Whether every app is protected once it is in use.
    pub all: bool,
    /// The apps that are in use, and are not protected.
    pub unprotected: Vec<UnprotectedApp>,
    /// The most that a token can do to such an app without an owner, in a sentence.
    pub worst_case_without: String,
    /// The same, for a protected one.
    pub worst_case_with: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct UnprotectedApp {
    pub id: AppId,
    pub name: String,
}
