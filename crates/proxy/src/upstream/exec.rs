//! An exec API: each call is one command string, posted as `{"cmd": ...}`.

use std::time::Duration;

use formgate_gate::line::quote;
use formgate_guard::command::{Args, as_text};
use serde_json::{Value, json};

use super::http::{Headers, Http};
use super::reply::{NoReply, Reply, mask};
use super::settings::{Endpoint, Settings};

pub struct Client {
    http: Http,
    timeout: Duration,
    /// Masked in whatever the upstream sends.
    credentials: Vec<String>,
}

impl Client {
    pub fn new(endpoint: &Endpoint, settings: &Settings) -> Self {
        let http = Http::new(endpoint, settings.max_reply);
        Self { http, timeout: settings.timeout, credentials: settings.credentials() }
    }

    pub fn call(&self, words: &str, args: &Args) -> Result<Reply, NoReply> {
        let request = json!({ "cmd": line(words, args) });
        let response = self.http.post(&request, &Headers::new(), self.timeout)?;
        let status = response.status();
        match self.http.read_object(response.into_body(), self.timeout)? {
            Some(body) if body["code"] == 202 => {
                Err(NoReply("the upstream holds it for an approval of its own".into()))
            }
            Some(body) if body["code"] == 502 || body["code"] == 504 => {
                Err(NoReply(format!("a gateway in front of it answered {}", body["code"])))
            }
            Some(mut body) if status.is_success() || body.get("code").is_some() => {
                mask(&mut body, &self.credentials);
                Ok(Reply::of_exec(body))
            }
            _ if status.is_client_error() || status.is_redirection() => {
                let message = format!("The upstream answered HTTP {status}");
                Ok(Reply::of_exec(json!({ "code": 424, "message": message, "data": null })))
            }
            // It may come from something in between, after the command has run.
            _ => Err(NoReply(format!("it answered HTTP {status}, with no exec reply"))),
        }
    }
}

/// Writes a command afresh, from flags that have been checked.
fn line(words: &str, args: &Args) -> String {
    let mut line = words.to_owned();
    for (name, value) in args {
        line.extend([" --", name]);
        let text = match value {
            Value::Bool(_) => continue,
            Value::Array(items) => Vec::from_iter(items.iter().filter_map(as_text)).join(","),
            text => as_text(text).unwrap_or_default(),
        };
        line.extend([" ", &quote(&text)]);
    }
    line
}
