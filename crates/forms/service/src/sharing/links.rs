//! The paths at which a form opens.

use std::time::Duration;

use formgate_base::{Error, Result};
use formgate_guard::clock::DAY;
use formgate_guard::{Guard, Signed};
use formgate_model::AppId;

/// It holds for a week from the end of the day.
const PREVIEW: Signed = Signed::new("preview").expiring(Duration::from_hours(8 * 24), DAY);

/// Where respondents open a form.
pub fn share_path(share_token: &str) -> String {
    format!("/s/{share_token}")
}

/// Where a form can be tried, even a draft. Nothing that is sent there is stored.
pub fn preview_path(guard: &Guard, app: &AppId) -> String {
    format!("/preview/{}", PREVIEW.sign(guard, &[], app.as_str()))
}

/// `code` is the last part of a preview's path.
pub fn previewed_app(guard: &Guard, code: &str) -> Result<AppId> {
    let lapsed = |_| Error::not_found("This preview link has expired, or is not whole");
    PREVIEW.verify(guard, &[], code).map_err(lapsed)?.parse()
}
