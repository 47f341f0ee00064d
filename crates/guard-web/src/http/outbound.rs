//! How Formgate makes a request, whether as the CLI or to a webhook.

use std::sync::LazyLock;

use formgate_guard::Site;
use rustls::pki_types::CertificateDer;
use ureq::Agent;
use ureq::config::ConfigBuilder;
use ureq::http::Uri;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::typestate::AgentScope;

/// For requests to `url`. It follows no redirect, so a request goes only where it was addressed, and
/// it leaves each status to its caller. For https it trusts the system's certificate store, which a
/// process that sends no https never reads.
pub fn agent_config(url: &str) -> ConfigBuilder<AgentScope> {
    #[expect(deprecated, reason = "the other provider takes minutes longer to build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let uri = url.parse::<Uri>().unwrap_or_default();
    let is_loopback = Site::new(url, uri.host().unwrap_or_default()).is_loopback();
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(concat!("formgate/", env!("CARGO_PKG_VERSION")));
    // An HTTP proxy would take a loopback address for its own.
    let config = if is_loopback { config.proxy(None) } else { config };
    let is_https = url.to_ascii_lowercase().starts_with("https:");
    if is_https { config.tls_config(system_tls()) } else { config }
}

/// Reads the system's certificate store, once.
fn system_tls() -> TlsConfig {
    static TLS: LazyLock<TlsConfig> = LazyLock::new(|| {
        let found = rustls_native_certs::load_native_certs();
        for error in &found.errors {
            tracing::warn!(%error, "some of the system's certificates could not be read");
        }
        TlsConfig::builder().root_certs(roots(&found.certs)).build()
    });
    TLS.clone()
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
