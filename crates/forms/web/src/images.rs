//! Serving the images that forms show, and taking an owner's upload of one.

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use formgate_base::Error;
use formgate_guard::command::Command;
use formgate_guard::{Batch, RawCall, Request, auth};
use formgate_guard_web::http::{Envelope, Posted, body, headers};
use formgate_guard_web::workload::Lane;
use formgate_model::ImagePath;
use formgate_service::images::{self, Add};
use serde_json::json;

use crate::host::{Routes, Shared};
use crate::page::Page;
use crate::transfer::upload_envelope;

pub fn routes() -> Routes {
    Router::new().route("/images/{name}", get(serve)).route("/api/v1/images", post(upload))
}

async fn serve(State(server): Shared, Path(name): Path<String>) -> Result<Response, Page> {
    let share = server.share(Lane::Respondents, ImagePath::FOLDER);
    let response = share.respond(move || {
        let missing = || Error::not_found("There is no image at this link");
        let path: ImagePath =
            format!("{}{name}", ImagePath::FOLDER).parse().map_err(|_| missing())?;
        let bytes = images::read(server.service(), &path)?.ok_or_else(missing)?;
        let headers = [
            (header::CONTENT_TYPE, path.media_type()),
            (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
            (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"),
        ];
        Ok((headers, bytes).into_response())
    });
    response.await.map_err(Page::failure)
}

/// It is judged as [`Add`], whose flags are in the query.
async fn upload(
    State(server): Shared,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Result<Envelope, Envelope> {
    let credential = headers::credential(&headers);
    let mut share = server.share(Lane::Commands, &credential);
    let bytes = body::read(&mut share, body).await?;
    let reply = share.run(move || {
        let query = Posted::parse(query.unwrap_or_default().as_bytes());
        let actor =
            auth::authenticate(server.guard(), credential.as_deref(), &Request::Other(Add::PATH))?;
        let path = images::stage(server.service(), &actor, &bytes)?;
        let batch = Batch {
            calls: vec![RawCall::to::<Add>(json!({ "name": query.get("name"), "path": path }))],
            dry_run: query.get("dryRun").is_some_and(|it| it != "false"),
            reason: query.get("reason").map(str::to_owned),
            ..Batch::default()
        };
        formgate_guard::run(server.service(), &actor, &Request::Batch(batch), None)
    });
    Ok(upload_envelope(reply.await?))
}
