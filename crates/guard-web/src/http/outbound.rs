//! How Formgate makes a request, whether as the CLI or to a webhook.

use std::sync::LazyLock;

use rustls::pki_types::CertificateDer;
use ureq::config::ConfigBuilder;
use ureq::http::uri::Scheme;
use ureq::http::{Request, Response};
use ureq::middleware::MiddlewareNext;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use ureq::{Agent, Body, RequestExt, SendBody};

/// It follows no redirect, so a request goes only where it was addressed, and it leaves each status
/// to its caller. It trusts the system's certificate store, which it reads at the first https request.
pub fn agent_config() -> ConfigBuilder<AgentScope> {
    #[expect(deprecated, reason = "the other provider takes minutes longer to build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(concat!("formgate/", env!("CARGO_PKG_VERSION")))
        .middleware(trust_the_system)
}

/// Reads the system's certificate store, once. An agent reuses its https connections only if this is
/// its own `tls_config` too.
pub fn system_tls() -> TlsConfig {
    static TLS: LazyLock<TlsConfig> = LazyLock::new(|| {
        let found = rustls_native_certs::load_native_certs();
        for error in &found.errors {
            tracing::warn!(%error, "some of the system's certificates could not be read");
        }
        TlsConfig::builder().root_certs(roots(&found.certs)).build()
    });
    TLS.clone()
}

/// Set for each request and not for the agent, so that a process which sends no https reads no certificates.
fn trust_the_system(
    request: Request<SendBody<'_>>,
    next: MiddlewareNext<'_>,
) -> Result<Response<Body>, ureq::Error> {
    if request.uri().scheme() != Some(&Scheme::HTTPS) {
        return next.handle(request);
    }
    let config = request.middleware_config().ok_or(ureq::Error::Tls("the request has no agent"))?;
    next.handle(config.tls_config(system_tls()).build())
}

/// A machine with no store, such as a scratch container, gets the built-in public authorities.
fn roots(system: &[CertificateDer<'_>]) -> RootCerts {
    if system.is_empty() {
        return RootCerts::WebPki;
    }
    system.iter().map(|der| Certificate::from_der(der).to_owned()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_certificate_store_the_built_in_authorities_are_trusted() {
        assert!(matches!(roots(&[]), RootCerts::WebPki));
    }
}
