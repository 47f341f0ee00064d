//! How Formgate makes a request, whether as the CLI or to a webhook.

use ureq::Agent;
use ureq::config::ConfigBuilder;
use ureq::typestate::AgentScope;

/// It follows no redirect, so a request goes only where it was addressed, and it leaves each status
/// to its caller.
pub fn agent_config() -> ConfigBuilder<AgentScope> {
    #[expect(deprecated, reason = "the other provider takes minutes longer to build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(concat!("formgate/", env!("CARGO_PKG_VERSION")))
}
