//! The routes that carry a file. Each is judged as a command, whose flags are in the query.

use axum::body::{Body, BodyDataStream};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use formgate_commands::response::{Export, Import};
use formgate_commands::view::merged;
use formgate_commands::{Args, Command, Takes, find};
use formgate_engine::{Actor, Batch, Error, Incoming, RawCall, Reply, Request, Result, Tell};
use serde_json::Value;

use crate::envelope::Envelope;
use crate::{Service, Shared, body, download, headers, upload};

type AppInPath = Result<Path<String>, PathRejection>;

pub async fn export(
    State(service): Shared,
    app: AppInPath,
    query: RawQuery,
    headers: HeaderMap,
) -> Result<Response, Envelope> {
    let (request, credential) = (request::<Export>(app, query)?, headers::credential(&headers));
    let begin = service.blocking(move |engine| {
        engine.begin_export(&engine.authenticate(credential.as_deref(), &request)?, &request)
    });
    Ok(download::stream(service.engine.clone(), begin.await?))
}

pub async fn import(
    State(service): Shared,
    app: AppInPath,
    query: RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Envelope> {
    let (request, mut chunks) = (request::<Import>(app, query)?, body.into_data_stream());
    let (actor, file) = match take_in(&service, &request, &headers, &mut chunks).await {
        Ok(taken) => taken,
        Err(refusal) => {
            // A client that waits to be asked for its file must not be asked now.
            if !headers.contains_key(header::EXPECT) {
                body::drain(chunks).await;
            }
            return Err(refusal.into());
        }
    };
    let (engine, key) = (service.engine.clone(), headers::idempotency_key(&headers));
    let run = move |tell: Tell<'_>| {
        engine
            .import(&actor, &request, key.as_deref(), file, tell)
            .map_or_else(Envelope::from, imported)
    };
    Ok(match upload::wants_progress(&headers) {
        true => upload::with_progress(move |tell| run(tell).into_json()),
        false => service.blocking(move |_| Ok(run(&|_| {}))).await?.into_response(),
    })
}

async fn take_in(
    service: &Service,
    request: &Request,
    headers: &HeaderMap,
    chunks: &mut BodyDataStream,
) -> Result<(Actor, Incoming)> {
    let (asked, credential) = (request.clone(), headers::credential(headers));
    let begin = service.blocking(move |engine| {
        let actor = engine.authenticate(credential.as_deref(), &asked)?;
        engine.begin_import(&actor, &asked).map(|file| (actor, file))
    });
    let (actor, mut file) = begin.await?;
    let size =
        headers::text(headers, header::CONTENT_LENGTH.as_str()).and_then(|it| it.parse().ok());
    let received = async {
        Incoming::check_size(size.unwrap_or(0))?;
        upload::receive(chunks, &mut file).await
    };
    let Err(error) = received.await else { return Ok((actor, file)) };
    let request = request.clone();
    service.blocking(move |engine| Err(engine.refuse(&actor, &request, error))).await
}

/// The one result, beside the changes and the operation.
fn imported(reply: Reply) -> Envelope {
    let mut envelope = Envelope::from(reply);
    if let Some(mut results) =
        envelope.data.as_object_mut().and_then(|it| it.shift_remove("results"))
    {
        envelope.data = merged(results[0].take(), envelope.data);
    }
    envelope
}

/// A flag goes by its name or its key: `create-fields` or `createFields`.
fn request<C: Command>(app: AppInPath, RawQuery(query): RawQuery) -> Result<Request> {
    let Path(app) = app.map_err(|error| Error::Invalid(error.body_text()))?;
    let (spec, mut batch, mut args) = (find(C::PATH), Batch::default(), Args::new());
    let writes = spec.is_some_and(|it| it.writes());
    for (name, value) in form_urlencoded::parse(query.unwrap_or_default().as_bytes()) {
        let flag = spec.and_then(|spec| spec.flag_or_key(&name));
        let (key, switch) =
            (flag.map_or(&*name, |it| &it.key), if value.is_empty() { "true" } else { &value });
        match (key, flag.map(|it| &it.takes)) {
            ("dryRun" | "dry-run", _) if writes => {
                batch.dry_run = switch
                    .parse()
                    .map_err(|_| Error::Invalid("dryRun takes true or false".into()))?;
            }
            ("reason", _) if writes => batch.reason = Some(value.to_string()),
            (_, Some(Takes::Switch)) => _ = args.insert(key.into(), switch.into()),
            (_, Some(Takes::Texts)) => {
                args.entry(key)
                    .or_insert(Value::Array(Vec::new()))
                    .as_array_mut()
                    .into_iter()
                    .for_each(|list| list.push((*value).into()));
            }
            _ => _ = args.insert(key.into(), value.into()),
        }
    }
    args.insert("app".into(), app.into());
    batch.calls.push(RawCall { command: C::PATH.into(), args });
    Ok(Request::Batch(batch))
}
