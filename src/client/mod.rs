//! The HTTP client behind the CLI and the MCP bridge. It holds no rights of its own.

mod upload;

use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use formgate_commands::view::Site;
use formgate_commands::{Command, NO_BULK_DELETE, find, response};
use formgate_engine::Batch;
use formgate_gate::Effect;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ureq::http::{Response, Uri};
use ureq::{Agent, Body, RequestBuilder};

use crate::profile::Target;

/// The waits between tries. A write is sent again under the same key, so it runs once at most.
const RETRIES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];

#[derive(Debug, Deserialize)]
pub struct Envelope {
    pub code: u16,
    pub message: String,
    pub data: Value,
}

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    url: String,
    token: Option<String>,
}

impl Envelope {
    pub fn ok(message: impl Into<String>, data: Value) -> Self {
        Self { code: 0, message: message.into(), data }
    }

    pub fn error(code: u16, message: String) -> Self {
        Self { code, message, data: Value::Null }
    }

    pub fn to_json(&self) -> Value {
        json!({ "ok": self.code == 0, "code": self.code, "message": self.message, "data": self.data })
    }

    /// Reduces the reply to one typed call to that call's result, and returns the rest.
    pub fn single_out(&mut self) -> Value {
        let result = self.data.get_mut("results").and_then(|results| results.get_mut(0)).cloned();
        match result.filter(|_| self.data["dryRun"] != true) {
            Some(result) => std::mem::replace(&mut self.data, result),
            None => self.data.clone(),
        }
    }

    /// What someone at a terminal can do about a refusal.
    pub fn hint(&self) -> Option<String> {
        match self.code {
            401 if self.message.starts_with("No token") => Some(
                "Run `formgate login`, set FORMGATE_TOKEN, or act as an owner with --owner EMAIL. \
                 A saved token is sent only to its profile's URL."
                    .into(),
            ),
            403 => {
                let command = self.message.strip_prefix("Command not allowed: ")?;
                Some(format!("{} This attempt is in the audit log.", instead_of(command)))
            }
            _ => None,
        }
    }
}

/// Whether someone who types this is looking for a way to remove everything.
pub fn sounds_bulk(words: &str) -> bool {
    ["clear", "delete", "reset", "all"].iter().any(|word| words.contains(word))
}

fn instead_of(command: &str) -> String {
    let no_bulk_delete = || {
        format!(
            "{NO_BULK_DELETE} `formgate field remove` removes one field; for what the token may not \
         do, ask an owner."
        )
    };
    match find(command).map(|spec| (spec.path, spec.effect)) {
        Some((_, Effect::Bulk)) => no_bulk_delete(),
        None if sounds_bulk(command) => no_bulk_delete(),
        None => "`formgate --help` lists the commands.".into(),
        Some((response::List::PATH | response::Export::PATH, _)) => {
            "The role `analyst` reads responses, and so does an owner, with --owner EMAIL.".into()
        }
        Some(_) => "An owner can run this, with --owner EMAIL.".into(),
    }
}

impl Client {
    /// What the environment leaves open comes from `profile`, or else from the default one.
    pub fn from_env(profile: Option<&str>) -> Result<Self> {
        Ok(Self::to(&Target::find(profile)?))
    }

    pub fn to(Target { site: (site, _), token }: &Target) -> Self {
        Self::new(site, token.as_ref().map(|(token, _)| token.as_str()))
    }

    pub fn new(site: &Site, token: Option<&str>) -> Self {
        let config = formgate_web::agent_config()
            .timeout_connect(Some(Duration::from_secs(10)))
            .timeout_recv_response(Some(Duration::from_mins(5)));
        // A proxy would take a loopback address for its own.
        let config = if site.is_loopback() { config.proxy(None) } else { config };
        Self {
            agent: config.build().into(),
            url: site.url().into(),
            token: token.map(str::to_owned),
        }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn with_token(&self, token: Option<&str>) -> Self {
        Self { token: token.map(str::to_owned), ..self.clone() }
    }

    /// Whose token this is.
    pub fn me(&self) -> Result<Envelope> {
        self.get("/api/v1/mcp/auth/me")
    }

    pub fn calls(&self, batch: &Batch) -> Result<Envelope> {
        self.post("/api/v1/commands", batch)
    }

    pub fn get(&self, path: &str) -> Result<Envelope> {
        self.retrying(|| read(self.signed(self.agent.get(self.url.clone() + path)).call()?))
    }

    pub fn post(&self, path: &str, body: &impl Serialize) -> Result<Envelope> {
        let (body, key) = (serde_json::to_vec(body)?, new_key());
        self.retrying(|| {
            let request = self.signed(self.agent.post(self.url.clone() + path));
            read(
                request
                    .header("Idempotency-Key", &key)
                    .content_type("application/json")
                    .send(&body)?,
            )
        })
    }

    /// A file, or the refusal that came in its place.
    pub fn download(
        &self,
        path: &str,
        query: &[(&str, String)],
    ) -> Result<Result<impl Read + use<>, Envelope>> {
        let request =
            self.signed(self.agent.get(self.url.clone() + path)).query_pairs(query.iter().cloned());
        let response = request.call().map_err(|error| self.unreachable(&error))?;
        match response.status().as_u16() {
            200 => Ok(Ok(response.into_body().into_reader())),
            _ => read(response).map(Err).map_err(|error| self.unreachable(&error)),
        }
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        self.token
            .iter()
            .fold(request, |it, token| it.header("Authorization", format!("Bearer {token}")))
    }

    fn retrying(&self, send: impl Fn() -> Result<Envelope, ureq::Error>) -> Result<Envelope> {
        let mut reply = send();
        for wait in RETRIES {
            if reply.as_ref().is_ok_and(|reply| reply.code < 500) {
                break;
            }
            std::thread::sleep(wait);
            reply = send();
        }
        reply.map_err(|error| self.unreachable(&error))
    }

    fn unreachable(&self, error: &ureq::Error) -> anyhow::Error {
        anyhow!(
            "No reply from Formgate at {} ({error}). Is it running, and is that the right URL?",
            self.url
        )
    }
}

fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// A reply that is not the envelope came from something in between, such as a proxy.
fn read(response: Response<Body>) -> Result<Envelope, ureq::Error> {
    let status = response.status().as_u16();
    let bytes = response.into_body().into_with_config().read_to_vec()?;
    serde_json::from_slice(&bytes).map_err(|_| ureq::Error::StatusCode(status))
}

pub fn parse_site(url: &str) -> Result<Site> {
    let uri =
        url.parse::<Uri>().ok().filter(|it| matches!(it.scheme_str(), Some("http" | "https")));
    let host = uri.as_ref().filter(|it| it.query().is_none()).and_then(Uri::host);
    let host = host
        .with_context(|| format!("{url:?} is not an address such as https://forms.example.com"))?;
    Ok(Site::new(url, host))
}
