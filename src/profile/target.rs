//! Which server a client calls, and with which token.

use anyhow::{Context, Result};
use formgate_guard::Site;
use formgate_guard_cli::client::{Client, TOKEN, URL, parse_site, variable};
use formgate_guard_cli::output::note;

use super::Profiles;

pub const DEFAULT_URL: &str = "http://127.0.0.1:8423";

pub struct Target {
    pub site: (Site, Source),
    pub token: Option<(String, Source)>,
}

/// Where a setting came from.
#[derive(strum::Display)]
pub enum Source {
    #[strum(to_string = "{0}")]
    Variable(&'static str),
    #[strum(to_string = "the profile {0}")]
    Profile(String),
    #[strum(to_string = "the built-in default")]
    Default,
}

impl Target {
    /// Each variable outranks the profile, whose token goes to its own URL and to no other.
    pub fn find(named: Option<&str>) -> Result<Self> {
        let site = variable(URL).map(|url| parse_site(&url).context(URL)).transpose()?;
        let site = site.map(|site| (site, Source::Variable(URL)));
        let token = variable(TOKEN).map(|token| (token, Source::Variable(TOKEN)));
        // With both variables set, nothing that is wrong with the file can matter.
        let profile = match (&site, &token) {
            (Some(_), Some(_)) => None,
            _ => Profiles::load()?.take(named)?,
        };
        let site = match (site, &profile) {
            (Some(site), _) => site,
            (None, Some((name, it))) => {
                let source = Source::Profile(name.clone());
                (it.site().with_context(|| format!("the url of {source}"))?, source)
            }
            (None, None) => (parse_site(DEFAULT_URL)?, Source::Default),
        };
        let saved = profile.filter(|(_, it)| it.is_for(&site.0));
        let token =
            token.or(saved.map(|(name, it)| (it.token.trim().into(), Source::Profile(name))));
        if let Some(name) = named
            && !matches!(token, Some((_, Source::Profile(_))))
        {
            let by = if token.is_some() { TOKEN } else { URL };
            note(&format!("warning: {by} outranks the profile {name}"));
        }
        Ok(Self { site, token })
    }

    pub fn client(&self) -> Client {
        let (site, _) = &self.site;
        Client::new(site, self.token.as_ref().map(|(token, _)| token.as_str()))
    }
}
