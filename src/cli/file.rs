//! The JSON files that verbs read.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};
use formgate_guard_web::http::strict_json;
use serde_json::Value;

/// `-` is standard input.
pub fn text(file: &Path) -> io::Result<String> {
    let text =
        if file == "-" { io::read_to_string(io::stdin())? } else { fs::read_to_string(file)? };
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// What `app show` printed, with or without `--json`.
pub fn definition(file: &Path) -> Result<Value> {
    let read = || anyhow::Ok(strict_json::<Value>(text(file)?.as_bytes())?);
    let mut whole = read().with_context(|| format!("--from {}", file.display()))?;
    Ok(if whole["ok"] == true { whole["data"].take() } else { whole })
}
