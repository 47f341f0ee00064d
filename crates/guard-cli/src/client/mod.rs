//! The HTTP client behind the CLI and the MCP bridge. It holds no rights of its own.

mod upload;

use std::io::Read;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use formgate_guard::{Batch, Site};
use formgate_guard_web::api::SignedIn;
use formgate_guard_web::http::{Envelope, agent_config};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ureq::http::{Response, Uri};
use ureq::{Agent, Body, RequestBuilder};

use crate::common::CommonFlags;
use crate::output::Printer;

pub const URL: &str = "FORMGATE_URL";
pub const TOKEN: &str = "FORMGATE_TOKEN";

const COMMANDS: &str = "/api/v1/commands";

/// The waits between tries. A write is sent again under the same key, so it runs once at most.
const RETRIES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];
/// A large import or range takes minutes, since the server slows it for the sake of respondents.
const REPLY_TIMEOUT: Duration = Duration::from_mins(30);

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    url: String,
    token: Option<String>,
}

impl Client {
    pub fn new(site: &Site, token: Option<&str>) -> Self {
        let config = agent_config(site.url())
            .timeout_connect(Some(Duration::from_secs(10)))
            .timeout_recv_response(Some(REPLY_TIMEOUT));
        Self {
            agent: config.build().into(),
            url: site.url().into(),
            token: token.map(str::to_owned),
        }
    }

    fn with_token(&self, token: Option<&str>) -> Self {
        Self { token: token.map(str::to_owned), ..self.clone() }
    }

    /// Whose token this is.
    pub fn me(&self) -> Result<Envelope> {
        self.get("/api/v1/mcp/auth/me")
    }

    /// The commands that this token may run.
    pub fn commands(&self) -> Result<Envelope> {
        self.get(COMMANDS)
    }

    pub fn calls(&self, batch: &Batch) -> Result<Envelope> {
        self.post(COMMANDS, batch)
    }

    pub fn get(&self, path: &str) -> Result<Envelope> {
        self.retrying(|| read(self.signed(self.agent.get(self.url.clone() + path)).call()?))
    }

    pub fn post(&self, path: &str, body: &impl Serialize) -> Result<Envelope> {
        let body = serde_json::to_vec(body)?;
        let key = new_key();
        self.retrying(|| {
            let request = self.signed(self.agent.post(self.url.clone() + path));
            let request = request.header("Idempotency-Key", &key).content_type("application/json");
            read(request.send(&body)?)
        })
    }

    /// Runs `body` with the token, or as `--owner` in a session that ends with it.
    pub fn acting_for(
        &self,
        flags: &CommonFlags,
        printer: Printer,
        body: impl FnOnce(&Self) -> Result<ExitCode>,
    ) -> Result<ExitCode> {
        let Some((email, password)) = flags.login(&self.url)? else { return body(self) };
        let login = json!({ "email": email, "password": password });
        let session = self.with_token(None).post("/api/v1/signin", &login)?;
        if session.code != 0 {
            return Ok(printer.say(&session));
        }
        let owner = self.with_token(Some(&SignedIn::deserialize(session.data)?.token));
        let result = body(&owner);
        // The session is known only to this process, and soon ends by itself.
        owner.post("/api/v1/signout", &json!({})).ok();
        result
    }

    /// A file and what came in its header `notice`, or the refusal that came in its place.
    pub fn download(
        &self,
        path: &str,
        query: &[(&str, String)],
        notice: &str,
    ) -> Result<Result<(impl Read + use<>, Option<String>), Envelope>> {
        let request =
            self.signed(self.agent.get(self.url.clone() + path)).query_pairs(query.iter().cloned());
        let response = request.call().map_err(|error| self.unreachable(&error))?;
        let notice = response.headers().get(notice).and_then(|it| it.to_str().ok());
        let notice = notice.map(str::to_owned);
        match response.status().as_u16() {
            200 => Ok(Ok((response.into_body().into_reader(), notice))),
            _ => read(response).map(Err).map_err(|error| self.unreachable(&error)),
        }
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        match &self.token {
            Some(token) => request.header("Authorization", format!("Bearer {token}")),
            None => request,
        }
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
        let advice = if error.to_string().contains("UnknownIssuer") {
            "Add its certificate's authority to the system's store, or name that in SSL_CERT_FILE"
        } else {
            "Is it running, and is that the right URL?"
        };
        anyhow!("No reply from Formgate at {} ({error}). {advice}", self.url)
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

/// An empty variable is one that is not set.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty())
}
