//! The API's routes that carry a file. Each is judged as a command, whose flags are in the query.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use formgate_base::{Error, Result};
use formgate_guard::command::{Args, Command, Takes, as_text};
use formgate_guard::{Actor, Batch, RawCall, Reply, Request, audit, auth};
use formgate_guard_web::http::{Envelope, body, headers, streaming};
use formgate_guard_web::workload::{self, Lane};
use formgate_service::invitations::Add;
use formgate_service::responses::List;
use formgate_service::transfer::{self, Export, Import, OnProgress, Upload};
use formgate_service::{Forms, images};
use serde_json::{Value, json};

use super::streams;
use crate::host::{FormsServer, Shared};

type AppInPath = Result<Path<String>, PathRejection>;

pub async fn export(
    State(server): Shared,
    app: AppInPath,
    query: RawQuery,
    headers: HeaderMap,
) -> Result<Response, Envelope> {
    let request = Request::Batch(app_batch::<Export>(app, query)?);
    let (_, download) = admit(&server, &headers, request, transfer::begin_export).await?;
    let id = download.app.to_string();
    Ok(streams::send(server, download, &id))
}

pub async fn file(
    State(server): Shared,
    path: Result<Path<(String, String, String)>, PathRejection>,
    headers: HeaderMap,
) -> Result<Response, Envelope> {
    let Path((app, response, file)) = path.map_err(|error| Error::invalid(error.body_text()))?;
    let listing = Request::call(List::PATH, json!({ "app": app, "id": response }));
    let (_, sent) = admit(&server, &headers, listing, move |forms, actor, listing| {
        transfer::begin_file_download(forms, actor, listing, &file)
    })
    .await?;
    Ok(streams::send_file(server, sent))
}

pub async fn import(
    State(server): Shared,
    app: AppInPath,
    query: RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Envelope> {
    let request = Request::Batch(app_batch::<Import>(app, query)?);
    let (actor, file) = receive(&server, &request, transfer::begin_import, &headers, body).await?;
    let key = headers::idempotency_key(&headers);
    let run = move |server: &FormsServer, on_progress: OnProgress<'_>| {
        transfer::import(server.service(), &actor, &request, key.as_deref(), file, on_progress)
            .map_or_else(Envelope::from, upload_envelope)
    };
    if streaming::wants_progress(&headers) {
        return Ok(streaming::with_progress(move |client| {
            json!(run(&server, &|progress| client.send(progress)))
        }));
    }
    // An import lasts minutes, and has a slot in place of a turn.
    Ok(workload::spawn(move || run(&server, &|_| {})).await?.into_response())
}

/// A list of people as a file. It is judged as [`Add`], with the file's text for `--emails`.
pub async fn invitees(
    State(server): Shared,
    app: AppInPath,
    query: RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Result<Envelope, Envelope> {
    let mut batch = app_batch::<Add>(app, query)?;
    let mut option = |name| batch.calls[0].args.shift_remove(name).and_then(|it| as_text(&it));
    let (encoding, sheet) = (option("encoding"), option("sheet"));
    let with_text = move |text: String| {
        let mut batch = batch.clone();
        batch.calls[0].args.insert("emails".into(), text.into());
        Request::Batch(batch)
    };
    let to_admit = with_text(String::new());
    let (actor, file) = receive(&server, &to_admit, transfer::begin_list, &headers, body).await?;
    let key = headers::idempotency_key(&headers);
    let run = move || {
        let request = with_text(file.people_as_text(encoding, sheet)?);
        formgate_guard::run(server.service(), &actor, &request, key.as_deref())
    };
    Ok(upload_envelope(workload::spawn(run).await??))
}

/// It is judged as [`images::Add`], with the place of its bytes for `--path`.
pub async fn image(
    State(server): Shared,
    query: RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Result<Envelope, Envelope> {
    let credential = headers::credential(&headers);
    let mut share = server.share(Lane::Commands, &credential);
    let bytes = body::read(&mut share, body).await?;
    let reply = share.run(move || {
        let route = Request::Other(images::Add::PATH);
        let actor = auth::authenticate(server.guard(), credential.as_deref(), &route)?;
        let mut batch = batch::<images::Add>(query)?;
        let path = images::stage(server.service(), &actor, &bytes)?;
        batch.calls[0].args.insert("path".into(), json!(path));
        formgate_guard::run(server.service(), &actor, &Request::Batch(batch), None)
    });
    Ok(upload_envelope(reply.await?))
}

/// Authenticates a request, and has `begin` judge it, in one of its sender's turns.
async fn admit<T: Send + 'static>(
    server: &Arc<FormsServer>,
    headers: &HeaderMap,
    request: Request,
    begin: impl FnOnce(&Forms, &Actor, &Request) -> Result<T> + Send + 'static,
) -> Result<(Actor, T)> {
    let credential = headers::credential(headers);
    let share = server.share(Lane::Commands, &credential);
    let server = server.clone();
    let admitted = share.run(move || {
        let actor = auth::authenticate(server.guard(), credential.as_deref(), &request)?;
        let begun = begin(server.service(), &actor, &request)?;
        Ok((actor, begun))
    });
    admitted.await
}

/// `begin` admits the request, and returns a place for its file. Nothing of that is read before.
async fn receive(
    server: &Arc<FormsServer>,
    request: &Request,
    begin: fn(&Forms, &Actor, &Request) -> Result<Upload>,
    headers: &HeaderMap,
    body: Body,
) -> Result<(Actor, Upload)> {
    let mut chunks = body.into_data_stream();
    let size =
        headers::text(headers, header::CONTENT_LENGTH.as_str()).and_then(|text| text.parse().ok());
    let refusal = match admit(server, headers, request.clone(), begin).await {
        Err(error) => Err(error),
        Ok((actor, file)) => {
            let received = async {
                file.check_room(size.unwrap_or(0))?;
                streams::receive(&mut chunks, file, Upload::append).await
            };
            let error = match received.await {
                Ok(file) => return Ok((actor, file)),
                Err(error) => error,
            };
            let share = server.share(Lane::Commands, headers::credential(headers));
            let (server, request) = (server.clone(), request.clone());
            share.run(move || Err(audit::refuse(server.guard(), &actor, &request, error))).await
        }
    };
    // A client that waits to be asked for its file must not be asked now.
    if !headers.contains_key(header::EXPECT) {
        body::drain(chunks).await;
    }
    refusal
}

/// The data has the result's own members, beside the changes and the operation.
fn upload_envelope(mut reply: Reply) -> Envelope {
    let result = reply.results.pop().map(Value::from);
    let mut envelope = Envelope::from(reply);
    if let (Some(Value::Object(mut result)), Value::Object(rest)) = (result, &mut envelope.data) {
        rest.shift_remove("results");
        result.append(rest);
        envelope.data = result.into();
    }
    envelope
}

/// A call to `C`, for the app that the path names.
fn app_batch<C: Command>(app: AppInPath, query: RawQuery) -> Result<Batch> {
    let Path(app) = app.map_err(|error| Error::invalid(error.body_text()))?;
    let mut batch = batch::<C>(query)?;
    batch.calls[0].args.insert("app".into(), app.into());
    Ok(batch)
}

/// A call to `C`. A flag goes by its name or its key: `create-fields` or `createFields`.
fn batch<C: Command>(RawQuery(query): RawQuery) -> Result<Batch> {
    let spec = formgate_service::commands().find(C::PATH);
    let spec = spec.ok_or_else(|| Error::internal("the route's command is not registered"))?;
    let mut batch = Batch::default();
    let mut args = Args::new();
    for (name, value) in form_urlencoded::parse(query.unwrap_or_default().as_bytes()) {
        // A switch that stands alone is on.
        let switch = if value.is_empty() { "true" } else { &value };
        let flag = spec.flag_or_key(&name);
        let key = flag.map_or(&*name, |flag| &flag.key);
        match (key, flag.map(|flag| &flag.takes)) {
            ("dryRun" | "dry-run", _) if spec.writes() => {
                batch.dry_run =
                    switch.parse().map_err(|_| Error::invalid("dryRun takes true or false"))?;
            }
            ("brief", _) if spec.writes() => {
                batch.brief =
                    switch.parse().map_err(|_| Error::invalid("brief takes true or false"))?;
            }
            ("reason", _) if spec.writes() => batch.reason = Some(value.to_string()),
            (_, Some(Takes::Switch)) => {
                args.insert(key.into(), switch.into());
            }
            (_, Some(Takes::Texts)) => {
                if let Value::Array(values) = args.entry(key).or_insert(json!([])) {
                    values.push(value.into());
                }
            }
            _ => {
                args.insert(key.into(), value.into());
            }
        }
    }
    batch.calls.push(RawCall::to::<C>(args.into()));
    Ok(batch)
}
