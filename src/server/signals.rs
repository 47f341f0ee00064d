//! Stopping the server, and reloading its policy.

use std::io;
use std::sync::Arc;

use formgate_guard::Guarded;
use formgate_service::Forms;

use crate::policy::PolicyFile;

/// Reloads the policy on each SIGHUP, and finishes on SIGINT or SIGTERM.
#[cfg(unix)]
pub fn watch(forms: Arc<Forms>, file: PolicyFile) -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut hangup = signal(SignalKind::hangup())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let reload = move || match file.load() {
        Ok(policy) => {
            let hash = policy.hash().to_owned();
            forms.guard().set_policy(policy);
            tracing::info!(policy = hash, "reloaded the policy");
        }
        Err(error) => tracing::error!(cause = ?format!("{error:#}"), "kept the last good policy"),
    };
    Ok(async move {
        loop {
            tokio::select! {
                _ = hangup.recv() => reload(),
                _ = interrupt.recv() => break,
                _ = terminate.recv() => break,
            }
        }
    })
}

#[cfg(not(unix))]
pub fn watch(_: Arc<Forms>, _: PolicyFile) -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
