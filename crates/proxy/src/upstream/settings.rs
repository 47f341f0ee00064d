//! Where an upstream is, and how long and how large its replies may be.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use formgate_base::AppId;
use secrecy::{ExposeSecret, SecretString};

#[derive(Clone)]
pub struct Settings {
    pub name: AppId,
    pub address: Address,
    /// How long a reply may take.
    pub timeout: Duration,
    /// How many bytes a reply may have.
    pub max_reply: usize,
}

#[derive(Clone)]
pub enum Address {
    /// An MCP server on standard input and output.
    Child(Child),
    /// An MCP server on Streamable HTTP.
    Mcp(Endpoint),
    Exec(Endpoint),
}

#[derive(Clone)]
pub struct Child {
    pub program: PathBuf,
    pub args: Vec<String>,
    /// Its whole environment.
    pub env: BTreeMap<String, String>,
    pub folder: PathBuf,
}

#[derive(Clone)]
pub struct Endpoint {
    pub url: String,
    /// The value of the `Authorization` header.
    pub authorization: Option<SecretString>,
}

impl Settings {
    /// Its token, and the values of those of a child's variables that are named as secrets are.
    pub fn credentials(&self) -> Vec<String> {
        const SHORTEST: usize = 8;
        let mut values = match &self.address {
            Address::Child(Child { env, .. }) => {
                let is_secret = |name: &str| {
                    let name = name.to_ascii_uppercase();
                    ["KEY", "PASS", "SECRET", "TOKEN"].iter().any(|part| name.contains(part))
                };
                Vec::from_iter(env.iter().filter(|it| is_secret(it.0)).map(|it| it.1.clone()))
            }
            Address::Mcp(endpoint) | Address::Exec(endpoint) => {
                let header = endpoint.authorization.as_ref().map(ExposeSecret::expose_secret);
                Vec::from_iter(header.and_then(|it| it.rsplit(' ').next()).map(str::to_owned))
            }
        };
        values.retain(|value| value.len() >= SHORTEST);
        values
    }
}
