//! The addresses of the pages that other pages link to.

/// The service draws this page.
pub const HOME: &str = "/console";
pub const SETUP: &str = "/console/setup";
pub const SIGN_IN: &str = "/console/signin";
pub const ACCOUNT: &str = "/console/account";
pub const APPROVALS: &str = "/console/approvals";
pub const AUDIT: &str = "/console/audit";
pub const BLOCKED_ATTEMPTS: &str = "/console/audit?verdict=blocked&tokens=1";
pub const TOKENS: &str = "/console/tokens";
pub const NEW_TOKEN: &str = "/console/tokens/new";
pub const WEBHOOKS: &str = "/console/webhooks";
pub const MAIL: &str = "/console/mail";
pub const REVIEW: &str = "/console/review";
pub const REWRITE: &str = "/console/rewrite";
