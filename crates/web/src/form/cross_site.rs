//! Posts from other sites' pages, which a form takes only after `share api --submit`.

use axum::extract::{Path, State};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use formgate_engine::{Engine, Error, Form, Result};

use crate::envelope::Envelope;
use crate::{Shared, headers};

/// No cookie opens a form, so there is nothing for a list of sites to protect.
pub const ANY_SITE: (HeaderName, &str) = (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");

pub fn check(engine: &Engine, form: &Form, headers: &HeaderMap) -> Result<()> {
    let text = |name| headers::text(headers, name);
    // Browsers send the first only over https or to localhost. Our own pages' origin is `null`.
    let is_foreign = match (text("sec-fetch-site"), text("origin")) {
        (Some(site), _) => !["same-origin", "none"].contains(&site.as_str()),
        (None, Some(origin)) => {
            let host = origin.split_once("://").map(|(_, host)| host);
            host.is_some() && host != text("host").as_deref() && origin != engine.site().url()
        }
        (None, None) => false,
    };
    if is_foreign && !form.app.settings.cross_site { Err(refusal()) } else { Ok(()) }
}

pub async fn preflight(
    State(service): Shared,
    Path(token): Path<String>,
) -> Result<Response, Envelope> {
    if !service.blocking(move |engine| engine.form(&token)).await?.app.settings.cross_site {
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

fn refusal() -> Error {
    Error::Forbidden(
        "This form takes no responses from other sites. Its owner can allow them with `share api --submit`".into(),
    )
}
