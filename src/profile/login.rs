//! `formgate login`.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use formgate_gate::OWNER;
use formgate_guard_cli::client::{Client, TOKEN, URL, parse_site, variable};
use formgate_guard_cli::output::note;
use formgate_guard_web::api::Me;
use formgate_guard_web::http::Envelope;
use serde::Deserialize;
use serde_json::json;

use super::Profiles;
use super::file::Profile;
use super::target::DEFAULT_URL;
use crate::flags::Common;

const NO_OWNERS: &str = "An owner's rights are never saved. Log in with a token, and add \
    --owner EMAIL to each command that needs them";

#[derive(clap::Args)]
pub struct Login {
    /// The server. By default FORMGATE_URL, else the profile's own, else http://127.0.0.1:8423
    #[arg(long)]
    url: Option<String>,
}

pub fn login(common: &Common, Login { url }: Login) -> Result<ExitCode> {
    ensure!(common.owner.is_none(), NO_OWNERS);
    let printer = common.printer();
    let saved = Profiles::load()?;
    let name = saved.chosen(common.profile()).unwrap_or("default");
    ensure!(
        name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c)),
        "{name:?} is not a name for a profile: use letters, digits, _, - or ."
    );
    let old = saved.profiles.get(name);
    let site = match (url.or_else(|| variable(URL)), old) {
        (None, Some(old)) => old.site()?,
        (url, _) => parse_site(url.as_deref().unwrap_or(DEFAULT_URL))?,
    };
    let url = site.url().to_owned();
    ensure!(
        common.profile().is_some() || old.is_none_or(|old| old.is_for(&site)),
        "The profile {name} is for another server: add --profile NAME to say which one to save {url} in"
    );

    let token = read_token(common, &url)?;
    let me = Client::new(&site, Some(&token)).me()?;
    if me.code != 0 {
        return Ok(printer.say(&me));
    }
    let Me { user_name: who, role, .. } = Me::deserialize(me.data)?;
    ensure!(role != OWNER, NO_OWNERS);

    // The file may have changed while the prompt waited.
    let mut saved = Profiles::load()?;
    saved.profiles.insert(name.to_owned(), Profile { url: url.clone(), token });
    let is_default = saved.default.get_or_insert_with(|| name.to_owned()) == name;
    saved.save()?;
    if variable(TOKEN).is_some() {
        note(&format!("warning: {TOKEN} is set, and outranks every profile"));
    }

    let usage = if is_default { "It is the default." } else { "Choose it with --profile." };
    let message =
        format!("Saved the profile {name}: {who}, with the role {role}, at {url}. {usage}");
    let data =
        json!({ "name": name, "url": url, "default": is_default, "userName": who, "role": role });
    Ok(printer.say(&Envelope::ok(data).saying(message)))
}

fn read_token(common: &Common, url: &str) -> Result<String> {
    let line = common.password(&format!("Token for {url}"))?;
    let token = Some(line.trim_start_matches('\u{feff}').trim());
    let token = token.filter(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_graphic()));
    token.map(str::to_owned).context("That is not a token, which is one word that starts with fg_")
}
