//! The flags that several verbs share.

use std::ops::Deref;
use std::path::PathBuf;

use clap::Args;
use formgate_db::Location;
use formgate_guard_cli::CommonFlags;
use formgate_guard_cli::output::Printer;

use crate::hints::printer;

#[derive(Args)]
#[command(next_help_heading = "Options of every verb")]
pub struct Common {
    #[command(flatten)]
    pub shared: CommonFlags,
    /// Ask the server for a short result. With `mcp`, also list fewer tools
    #[arg(long, global = true)]
    pub brief: bool,
    /// Use this saved profile, in place of the default one
    #[arg(long, global = true, env = "FORMGATE_PROFILE", value_name = "NAME")]
    pub profile: Option<String>,
}

impl Deref for Common {
    type Target = CommonFlags;

    fn deref(&self) -> &CommonFlags {
        &self.shared
    }
}

impl Common {
    pub fn printer(&self) -> Printer {
        printer(self.json)
    }

    /// The profile that was asked for. An empty name asks for none.
    pub fn profile(&self) -> Option<&str> {
        self.profile.as_deref().filter(|name| !name.is_empty())
    }

    /// The flags that make a suggested command run as this one did.
    pub fn repeated(&self) -> String {
        let flags = [("profile", self.profile()), ("owner", self.owner.as_deref())];
        flags.iter().filter_map(|&(flag, value)| Some(format!(" --{flag} {}", value?))).collect()
    }
}

/// Where the store is.
#[derive(Args)]
pub struct StoreArgs {
    /// The data folder
    #[arg(
        long,
        global = true,
        env = "FORMGATE_DATA",
        value_name = "DIR",
        default_value = "./formgate-data"
    )]
    pub data: PathBuf,
    /// A PostgreSQL database, in place of the data folder: postgres://user:password@host/database
    #[arg(
        long,
        global = true,
        env = "FORMGATE_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    database_url: Option<String>,
}

impl StoreArgs {
    /// An empty one is one that was not given.
    pub fn database_url(&self) -> Option<String> {
        self.database_url.clone().filter(|url| !url.is_empty())
    }

    pub fn location(&self) -> Location {
        self.database_url().map_or_else(|| Location::Folder(self.data.clone()), Location::Postgres)
    }
}
