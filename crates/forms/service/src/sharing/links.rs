//! The paths at which a form opens.

use std::time::Duration;

use formgate_base::{Error, Result};
use formgate_guard::clock::DAY;
use formgate_guard::mail::{self, Address};
use formgate_guard::{Guard, Signed};
use formgate_model::{AppId, Language};

/// It holds for a week from the end of the day.
const PREVIEW: Signed = Signed::new("preview").expiring(Duration::from_hours(8 * 24), DAY);

/// Where respondents open a form.
pub fn share_path(share_token: &str) -> String {
    format!("/s/{share_token}")
}

/// Where one invitee opens it. No share token has a `-`.
pub fn personal_path(share_token: &str, code: &str) -> String {
    format!("/s/{share_token}-{code}")
}

/// The share token in what follows `/s/`, and an invitee's code if it has one.
pub fn split_link(token: &str) -> (&str, Option<&str>) {
    token.split_once('-').map_or((token, None), |(share_token, code)| (share_token, Some(code)))
}

/// Where the respondent whom `code` is for sees their results.
pub fn report_path(share_token: &str, code: &str) -> String {
    format!("/s/{share_token}/report/{code}")
}

/// Where anyone can read a form's counts.
pub fn results_path(code: &str) -> String {
    format!("/r/{code}")
}

/// Where whoever has an address stops mail to it, on a page in the form's language.
pub fn unsubscribe_url(guard: &Guard, address: &Address, language: Language) -> String {
    let url = mail::unsubscribe_url(guard, address);
    if language == Language::default() { url } else { format!("{url}?{}", language.code()) }
}

/// Where a form can be tried, published or not. Nothing that is sent there is stored.
pub fn preview_path(guard: &Guard, app: &AppId) -> String {
    format!("/preview/{}", PREVIEW.sign(guard, &[], app.as_str()))
}

/// The same, for the newest version of the draft that `request` is a version of.
pub fn draft_preview_path(guard: &Guard, app: &AppId, request: u64) -> String {
    format!("/preview/{}", PREVIEW.sign(guard, &[], &format!("{app}.{request}")))
}

/// The app and, if it is of a draft, the request. `code` is the last part of a preview's path.
pub fn previewed(guard: &Guard, code: &str) -> Result<(AppId, Option<u64>)> {
    let lapsed = |_| Error::not_found("This preview link has expired, or is not whole");
    let value = PREVIEW.verify(guard, &[], code).map_err(lapsed)?;
    match value.split_once('.') {
        Some((app, request)) => Ok((app.parse()?, Some(request.parse().map_err(Error::internal)?))),
        None => Ok((value.parse()?, None)),
    }
}
