//! The settings, the server and the token. Each is checked only if the one before it works.

use anyhow::{Context, Result, ensure};
use formgate_gate::OWNER;
use formgate_guard::command::layout::cell;
use formgate_guard_cli::client::Client;
use formgate_guard_web::api::{Me, Offer};
use formgate_model::counted;
use serde::Deserialize;

use super::{Finding, Status};
use crate::profile::{Profiles, Target};

/// Returns a client that the server knows, if all goes well.
pub(super) fn check(profile: Option<&str>, findings: &mut Vec<Finding>) -> Option<Client> {
    let failed = |check| move |error| Status::Failed.of(check, format!("{error:#}"));
    findings.extend(exposed_profiles());
    let mut steps = || {
        let target = Target::find(profile).map_err(failed("profile"))?;
        let client = target.client();
        findings.push(server(&client, &target).map_err(failed("server"))?);
        findings.push(token(&client, &target).map_err(failed("token"))?);
        Ok(client)
    };
    steps().map_err(|failure| findings.push(failure)).ok()
}

fn server(client: &Client, Target { site: (site, source), .. }: &Target) -> Result<Finding> {
    let health = client.get("/healthz").with_context(|| format!("The URL is from {source}"))?;
    let url = format!("{}, from {source},", site.url());
    ensure!(health.code == 0, "{url} is not healthy: {}", health.message);
    if site.is_https() || site.is_loopback() {
        return Ok(Status::Ok.of("server", format!("{url} answers.")));
    }
    let warning = format!("{url} answers, but tokens and passwords travel unencrypted: use https.");
    Ok(Status::Warning.of("server", warning))
}

fn token(client: &Client, target: &Target) -> Result<Finding> {
    let (_, source) = target
        .token
        .as_ref()
        .context("There is no token for this URL: run `formgate login`, or set FORMGATE_TOKEN")?;
    let me = client.me()?;
    ensure!(me.code == 0, "The token from {source} is refused. {}", me.message);
    let commands = Vec::<Offer>::deserialize(client.commands()?.data)?.len();
    let Me { user_name: name, role, apps, .. } = Me::deserialize(me.data)?;
    let scope = if apps.is_empty() { String::new() } else { format!(" on {}", cell(&apps)) };
    let (status, rights) = match commands {
        _ if role == OWNER => (Status::Warning, "anything: give an agent a token instead".into()),
        0 => (Status::Warning, "nothing: the server's policy grants it no command".into()),
        _ => (Status::Ok, counted(commands, "command") + &scope),
    };
    Ok(status
        .of("token", format!("{name}, from {source}, has the role {role} and may run {rights}.")))
}

/// Saving makes the file private, but a copy or an editor may not have kept it so.
#[cfg(unix)]
fn exposed_profiles() -> Option<Finding> {
    let path = Profiles::path().ok()?;
    let mode = std::os::unix::fs::MetadataExt::mode(&path.metadata().ok()?);
    let message = format!("{} is open to other accounts: `chmod 600` it.", path.display());
    (mode & 0o077 != 0).then(|| Status::Warning.of("profile", message))
}

#[cfg(not(unix))]
fn exposed_profiles() -> Option<Finding> {
    None
}
