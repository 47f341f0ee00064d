//! What the guard is told of the proxy: its store, its events, and a setup's measures and secrets.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use formgate_base::flag_name;
use formgate_db::{Location, Schema};
use formgate_guard::command::PrivateFlag;
use formgate_guard::{Config, Description, Guard, Measure};

use crate::calls;
use crate::setup::Setup;

/// Format 1 is one step: the guard's first five migrations, and the proxy's own tables.
static FORMAT_1: LazyLock<String> =
    LazyLock::new(|| [&formgate_guard::MIGRATIONS[..5], &[calls::MIGRATION]].concat().join("\n"));
static MIGRATIONS: LazyLock<[&str; 1]> = LazyLock::new(|| [&FORMAT_1]);

/// For work on the store that needs no configuration.
pub fn bare_description() -> &'static Description {
    describe(Vec::new(), Vec::new())
}

/// It is never freed, since the guard takes it to be fixed. One is made at each start and reload.
pub fn of(setup: &Setup) -> &'static Description {
    let mut spenders = BTreeMap::<&str, Vec<&'static str>>::new();
    let mut secrets = BTreeSet::new();
    for (path, command) in &setup.commands {
        for measure in command.counts.keys() {
            spenders.entry(measure).or_default().push(path.clone().leak());
        }
        // The audit log writes a key as a flag, and also has the calls that misspell one.
        for key in &command.secrets {
            let name = flag_name(key);
            secrets.extend(["-", "_", ""].map(|gap| name.replace(['-', '_'], gap)));
            secrets.extend([key.clone(), name]);
        }
    }
    let measure = |(name, paths): (&str, Vec<_>)| Measure {
        name: name.to_owned().leak(),
        unit: name.replace('_', " ").leak(),
        in_words: |count, unit| format!("add {count} to the count of {unit}"),
        has_whole: false,
        is_final: false,
        spent_by: paths.leak(),
    };
    let private_flags = secrets.into_iter().map(|name| PrivateFlag::named(name.leak()));
    describe(spenders.into_iter().map(measure).collect(), private_flags.collect())
}

fn describe(measures: Vec<Measure>, private_flags: Vec<PrivateFlag>) -> &'static Description {
    Box::leak(Box::new(Description {
        schema: Schema {
            migrations: &*MIGRATIONS,
            tables: &[formgate_guard::TABLES, calls::TABLES],
        },
        measures: measures.leak(),
        default_limits: Vec::new,
        events: &[calls::UNKNOWN],
        private_flags: private_flags.leak(),
        routine_refusals: &[],
    }))
}

/// Opens the store, or creates it. It refuses one of Formgate's own.
pub fn open_store(
    location: &Location,
    description: &'static Description,
    config: Config,
) -> Result<Guard> {
    let tables = location.tables()?;
    ensure!(
        tables.is_empty() || tables.iter().any(|table| table == "calls"),
        "it is not a proxy's store: give the proxy a folder of its own, with --data"
    );
    Ok(Guard::open(location, description, config)?)
}
