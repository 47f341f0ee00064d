//! The server that a URL names, and the schema on it that holds the store.
//!
//! Settings are made with statements once a link is open, and never with the startup parameter
//! `options`, which a pooler such as PgBouncer refuses or drops.

use std::fmt::Display;
use std::sync::OnceLock;
use std::time::Duration;

use tokio_postgres::Config;
use tokio_postgres::types::Type;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::link::{Link, RESPONSE_TIMEOUT};
use super::tls;
use crate::{Fault, Result};

/// Tables go in a schema of their own, unless the URL's `options` set a `search_path`.
pub const SCHEMA: &str = "formgate";

/// The schemas that hold a store: Formgate's own, and the one that a link starts in.
const STORES: &str = "SELECT schemaname::text FROM pg_tables
    WHERE schemaname IN ('formgate', current_schema())
    AND tablename IN ('migrations', 'audit_quotas', 'grants_used')
    GROUP BY schemaname HAVING COUNT(*) = 3";

pub struct Server {
    config: Config,
    tls: MakeRustlsConnect,
    /// The names and values in the URL's `options`.
    settings: Vec<(String, String)>,
    /// The URL's `search_path`, or else the schema that the first link finds.
    search_path: OnceLock<String>,
}

impl Server {
    pub fn new(url: &str) -> Result<Self> {
        let in_url = |cause: &dyn Display| Fault::new(format!("--database-url: {cause}"));
        let (mut config, tls, options) = tls::parse_url(url).map_err(|cause| in_url(&cause))?;
        let mut settings = parse_options(&options).map_err(|it| in_url(&it))?;
        let paths = settings.extract_if(.., |(name, _)| name.eq_ignore_ascii_case("search_path"));
        let search_path = paths.last().map(|(_, path)| OnceLock::from(path)).unwrap_or_default();

        if config.get_connect_timeout().is_none() {
            config.connect_timeout(RESPONSE_TIMEOUT);
        }
        if config.get_application_name().is_none() {
            config.application_name("formgate");
        }
        // A host that vanishes in the middle of a statement is noticed within half a minute.
        config
            .keepalives_idle(Duration::from_secs(10))
            .keepalives_interval(RESPONSE_TIMEOUT)
            .keepalives_retries(3);
        config.tcp_user_timeout(Duration::from_secs(25));
        Ok(Self { config, tls, settings, search_path })
    }

    pub fn connect(&self) -> Result<Link> {
        let link = Link::open(&self.config, &self.tls)?;
        // Compiling a plan takes longer than it saves on any of these statements.
        set(&link, "jit", "off")?;
        // Otherwise the kernel gathers the pages that a long job changes, and commits wait while it
        // flushes them all at once.
        set(&link, "backend_flush_after", "256kB")?;
        for (name, value) in &self.settings {
            set(&link, name, value)?;
        }
        let search_path = match self.search_path.get() {
            Some(path) => path,
            None => find_schema(&link).map(|schema| self.search_path.get_or_init(|| schema))?,
        };
        set(&link, "search_path", search_path)?;
        Ok(link)
    }

    /// What each link's `search_path` was set to.
    pub fn search_path(&self) -> &str {
        self.search_path.get().map_or(SCHEMA, String::as_str)
    }
}

/// A pooler that dropped `options` had earlier releases make their store in the default schema. To
/// start an empty one beside it would offer the server to a new first owner.
fn find_schema(link: &Link) -> Result<String> {
    let rows = link.wait(RESPONSE_TIMEOUT, link.client.query_typed(STORES, &[]))?;
    let schemas = rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<String>, _>>()?;
    let Some(other) = schemas.iter().find(|schema| *schema != SCHEMA) else {
        return Ok(SCHEMA.into());
    };
    if schemas.len() > 1 {
        tracing::warn!(
            schema = other,
            "a second store is not in use: a search_path in the URL opens it"
        );
        return Ok(SCHEMA.into());
    }
    tracing::info!(schema = other, "the store is not in the schema {SCHEMA}");
    Ok(format!("\"{}\"", other.replace('"', "\"\"")))
}

fn set(link: &Link, name: &str, value: &str) -> Result<()> {
    let params = [(&name as _, Type::TEXT), (&value as _, Type::TEXT)];
    let set = link.client.query_typed("SELECT set_config($1, $2, false)", &params);
    link.wait(RESPONSE_TIMEOUT, set).map(drop)
}

/// Reads `-c name=value`, `-cname=value` and `--name=value`. A backslash escapes a space, as in libpq.
fn parse_options(options: &str) -> Result<Vec<(String, String)>, &'static str> {
    let mut words = vec![String::new()];
    let mut characters = options.chars();
    while let Some(character) = characters.next() {
        match (character, words.last_mut()) {
            ('\\', Some(word)) => word.extend(characters.next()),
            (_, Some(word)) if !character.is_whitespace() => word.push(character),
            _ => words.push(String::new()),
        }
    }
    let setting = |word: &String| {
        let word = word.strip_prefix("--").or(word.strip_prefix("-c")).unwrap_or(word);
        let (name, value) = word.split_once('=').ok_or("options takes only `-c name=value`")?;
        Ok((name.replace('-', "_"), value.to_owned()))
    };
    words.iter().filter(|word| !word.is_empty() && *word != "-c").map(setting).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_read_as_the_server_reads_them() {
        let settings = parse_options(r" -c a=1  -cb=x\ y\\ --search-path=p,q").unwrap();
        let expected = [("a", "1"), ("b", r"x y\"), ("search_path", "p,q")];
        assert_eq!(settings, expected.map(|(name, value)| (name.to_owned(), value.to_owned())));
        assert!(parse_options("-d 5").is_err());
    }
}
