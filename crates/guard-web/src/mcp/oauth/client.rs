//! Finding out who a client is. Its id is one that this server gave it, or the address of its metadata
//! document.

use std::time::Duration;

use formgate_base::{Error, Result, quoted};
use formgate_guard::auth::oauth::{Client, MAX_CLIENT_ID};
use ureq::Agent;
use ureq::unversioned::transport::DefaultConnector;
use url::Url;

use super::public_address::PublicResolver;
use crate::http::agent_config;
use crate::server::{Host, Server};

const MAX_DOCUMENT: u64 = 16 << 10;
const TIMEOUT: Duration = Duration::from_secs(5);

/// It blocks. It is only for a signed-in owner's request, so that a stranger cannot have the server
/// fetch anything.
pub fn find_client<H: Host>(server: &Server<H>, id: &str) -> Result<Client> {
    let Ok(address) = Url::parse(id) else { return Client::registered(server.guard(), id) };
    let is_allowed = server.options.oauth_client_origins.contains(&address.origin());
    // Parsing removes dot segments, so the address would not be the id.
    let is_plain = address.as_str() == id
        && id.len() <= MAX_CLIENT_ID
        && address.path() != "/"
        && address.fragment().is_none()
        && !address.authority().contains('@');
    if !is_plain || address.scheme() != "https" && !is_allowed {
        return Err(Error::invalid(format!(
            "The client's id, {}, is not the https address of a document",
            quoted(id)
        )));
    }
    let document = fetch(id, is_allowed).map_err(|cause| {
        Error::invalid(format!("The client's metadata document cannot be fetched: {cause}"))
            .hint("if this server cannot reach the internet, paste a token into the client instead")
    })?;
    Client::published(id, &address, &document)
}

fn fetch(address: &str, may_be_private: bool) -> Result<Vec<u8>, String> {
    // Through a proxy, the address that was checked would not be the one that is reached.
    let config = agent_config(address).proxy(None).timeout_global(Some(TIMEOUT)).build();
    let agent = if may_be_private {
        Agent::from(config)
    } else {
        Agent::with_parts(config, DefaultConnector::default(), PublicResolver)
    };
    let request = agent.get(address).header("accept", "application/json");
    let cause = |error| match error {
        ureq::Error::Timeout(_) => format!("it took over {} seconds", TIMEOUT.as_secs()),
        ureq::Error::BodyExceedsLimit(_) => format!("it is over {} KiB", MAX_DOCUMENT >> 10),
        other => other.to_string(),
    };
    let mut response = request.call().map_err(cause)?;
    if response.status() != 200 {
        return Err(format!("its server answered {}", response.status()));
    }
    response.body_mut().with_config().limit(MAX_DOCUMENT).read_to_vec().map_err(cause)
}
