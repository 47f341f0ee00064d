//! Posts from other sites' pages, which a form takes only after `share api --submit`.

use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use formgate_base::{Error, Result, command, text};
use formgate_guard_web::http::{Envelope, headers};
use formgate_service::respondents::Form;

use super::request::FormRequest;

/// No cookie opens a form, so there is nothing for a list of sites to protect.
pub const ANY_SITE: (HeaderName, &str) = (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");

pub fn check(request: &FormRequest, form: &Form) -> Result<()> {
    if is_from_another_site(request) && !form.app.settings.cross_site {
        Err(refusal())
    } else {
        Ok(())
    }
}

pub async fn preflight(request: FormRequest) -> Result<Response, Envelope> {
    let form = request.share().run(move || request.open_form()).await?;
    if !form.app.settings.cross_site {
        return Err(refusal().into());
    }
    let headers = [
        ANY_SITE,
        (header::ACCESS_CONTROL_ALLOW_METHODS, "POST"),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, "content-type, idempotency-key"),
        (header::ACCESS_CONTROL_MAX_AGE, "600"),
    ];
    Ok((StatusCode::NO_CONTENT, headers).into_response())
}

fn is_from_another_site(request: &FormRequest) -> bool {
    let header = |name| headers::text(&request.headers, name);
    // Browsers send this only over https or to localhost.
    if let Some(site) = header("sec-fetch-site") {
        return !["same-origin", "none"].contains(&site.as_str());
    }
    let Some(origin) = header("origin") else { return false };
    // Our own pages' origin is `null`.
    let Some((_, host)) = origin.split_once("://") else { return false };
    Some(host) != header("host").as_deref() && origin != request.server.guard().site().url()
}

fn refusal() -> Error {
    Error::forbidden("This form takes no responses from other sites")
        .hint(text!["Its owner can allow them with ", command("share api --submit")])
}
