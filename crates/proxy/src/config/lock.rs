//! The lock file: each tool's definition, as it was when someone last looked at it.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::does_not_load;
use crate::upstream::Tools;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Lock {
    format: u32,
    pub upstreams: BTreeMap<String, Tools>,
}

impl Lock {
    /// A file that is not there pins nothing.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || match fs::read_to_string(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(Self { format: FORMAT, upstreams: BTreeMap::new() })
            }
            text => {
                let lock: Self = serde_json::from_str(text?.trim_start_matches('\u{feff}'))?;
                ensure!(lock.format == FORMAT, "it has format {}, from a newer proxy", lock.format);
                Ok(lock)
            }
        };
        read().with_context(|| does_not_load(path))
    }

    pub fn tools_of(&self, upstream: &str) -> Tools {
        self.upstreams.get(upstream).cloned().unwrap_or_default()
    }

    pub fn to_text(&self) -> String {
        format!("{:#}\n", json!(self))
    }
}
