//! What this account can do to the store behind the gate's back. Each way in is tried, since
//! permission bits say nothing of root, access lists or sandboxes. No attempt changes anything.

use std::fs::File;
use std::path::Path;

use formgate_db::{DATABASE_FILE, Location};
use formgate_guard_cli::client::{Client, variable};
use formgate_guard_web::api;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::{Finding, Status};
use crate::flags::StoreArgs;

const CHECK: &str = "store";

/// What is escaped in a URL's settings. A mode such as `verify-full` is read as it stands.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

const ADVICE: &str = "An agent with a shell here can go around the gate: run the server as \
    another user, or on another host.";

/// Tries the folder that the server names, and each store that this account's settings name.
pub(super) fn store(client: Option<&Client>, args: &StoreArgs) -> Vec<Finding> {
    let reply = client.and_then(|client| client.get("/api/v1/store").ok());
    let told = reply.and_then(|it| api::Location::deserialize(it.data).ok()).unwrap_or_default();
    let real = |folder: &Path| folder.canonicalize().unwrap_or_else(|_| folder.into());
    let served = told.folder.as_deref().map(Path::new).map(real);
    let named = real(&args.data);

    let mut findings = Vec::new();
    findings.extend(served.as_ref().map(|it| folder("the server's data folder", it)));
    if served != Some(named.clone()) && may_hold_a_store(&named) {
        findings.push(folder("the data folder", &named));
    }
    findings.extend(databases(args).filter_map(|(source, url)| database(source, url)));
    if findings.is_empty() {
        findings.push(Status::Unknown.of(
            CHECK,
            if told.same_machine {
                "The server uses PostgreSQL, and nothing in the environment opens its database. \
                To try this account's own login, pass --database-url URL."
            } else {
                "The server names its data folder only to a valid token on its own loopback \
                address. If it runs on this machine, pass --data DIR."
            },
        ));
    }
    findings
}

pub(super) fn policy(file: &Path) -> Finding {
    let name = format!("the policy {}", file.display());
    match file.canonicalize() {
        Ok(file) if can_change(&file) => {
            Status::Warning.of("policy", format!("This account can change {name}. {ADVICE}"))
        }
        Ok(_) => Status::Ok.of("policy", format!("This account cannot change {name}.")),
        Err(error) => Status::Unknown.of("policy", format!("Cannot find {name}: {error}.")),
    }
}

/// A folder that this account cannot look into counts as holding one.
fn may_hold_a_store(folder: &Path) -> bool {
    folder.join(DATABASE_FILE).try_exists().unwrap_or(true)
}

fn folder(what: &str, folder: &Path) -> Finding {
    let name = format!("{what} {}", folder.display());
    let file = folder.join(DATABASE_FILE);
    let exists = may_hold_a_store(folder);
    let can = if exists && can_change(&file) {
        "change"
    } else if exists && File::open(&file).is_ok() {
        "read"
    } else {
        return Status::Ok.of(CHECK, format!("This account cannot reach {name}."));
    };
    Status::Warning.of(CHECK, format!("This account can {can} {name}. {ADVICE}"))
}

/// Whoever can write to any folder above a file can put another file in its place.
fn can_change(file: &Path) -> bool {
    let is_open = |folder| !is_sticky(folder) && tempfile::tempfile_in(folder).is_ok();
    File::options().write(true).open(file).is_ok() || file.ancestors().skip(1).any(is_open)
}

/// In such a folder, as in `/tmp`, nobody may move what is another's.
#[cfg(unix)]
fn is_sticky(folder: &Path) -> bool {
    folder.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o1000 != 0)
}

#[cfg(not(unix))]
fn is_sticky(_: &Path) -> bool {
    false
}

/// The PostgreSQL URLs that this account has been given, each after its source.
fn databases(args: &StoreArgs) -> impl Iterator<Item = (&'static str, String)> {
    let common = variable("DATABASE_URL").filter(|url| url.starts_with("postgres"));
    [
        ("--database-url or FORMGATE_DATABASE_URL", args.database_url()),
        ("DATABASE_URL", common),
        ("PGDATABASE and the other PG variables", libpq_url()),
    ]
    .into_iter()
    .filter_map(|(source, url)| Some((source, url?)))
}

/// Where `psql` would connect. As there, the database is by default named after the user.
fn libpq_url() -> Option<String> {
    let settings = [
        ("dbname", Some(variable("PGDATABASE").or_else(|| variable("PGUSER"))?)),
        ("host", variable("PGHOST").or_else(|| Some("localhost".into()))),
        ("port", variable("PGPORT")),
        ("user", variable("PGUSER")),
        ("password", variable("PGPASSWORD")),
        ("sslmode", variable("PGSSLMODE")),
        ("sslrootcert", variable("PGSSLROOTCERT")),
    ];
    let pair = |(key, value): (_, Option<String>)| {
        Some(format!("{key}={}", utf8_percent_encode(&value?, ESCAPED)))
    };
    Some(format!("postgres://?{}", Vec::from_iter(settings.into_iter().filter_map(pair)).join("&")))
}

/// A database that holds no store is some other program's.
fn database(source: &str, url: String) -> Option<Finding> {
    match Location::Postgres(url).holds_a_store() {
        Ok(false) => None,
        Ok(true) => Some(Status::Warning.of(
            CHECK,
            format!(
                "This account opens a Formgate database with {source}. An agent with a shell here \
             can go around the gate: keep those credentials out of its environment."
            ),
        )),
        Err(error) => {
            Some(Status::Unknown.of(CHECK, format!("No database opened with {source}: {error}.")))
        }
    }
}
