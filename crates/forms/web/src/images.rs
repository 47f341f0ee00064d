//! Serving the images that forms show.

use axum::Router;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use formgate_base::Error;
use formgate_guard_web::workload::Lane;
use formgate_model::ImagePath;
use formgate_service::images;

use crate::host::{Routes, Shared};
use crate::page::Page;

pub fn routes() -> Routes {
    Router::new().route("/images/{name}", get(serve))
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
