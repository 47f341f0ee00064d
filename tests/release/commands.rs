//! The commands, and the flags that each takes.

use super::recording::assert_kept;
use super::shapes::add_schema;
use super::surface::Surface;
use crate::support::{Api, Bench};

#[test]
fn every_released_command_takes_the_flags_that_it_took() {
    let bench = Bench::new();
    let mut surface = Surface::default();
    for command in bench.owner.get("/api/v1/commands").data().as_array().unwrap() {
        let path = command["command"].as_str().unwrap();
        surface.add(path, "effect", command["effect"].as_str().unwrap());
        if let Some(tool) = command["tool"].as_str() {
            surface.add(path, "tool", tool);
        }
        if command["batchable"] == true {
            surface.add(path, "batchable", "true");
        }
        add_schema(&mut surface, path, "args", &command["schema"]);
        for name in flag_names(&bench.owner, path) {
            surface.add(path, "flags", name);
        }
    }
    assert_kept("commands.txt", &surface);
}

/// How a command string spells the flags. The schema has only their keys, but the refusal of an
/// unknown flag lists their names.
fn flag_names(owner: &Api, path: &str) -> Vec<String> {
    const UNKNOWN: &str = "--no-such-flag";
    let refusal = owner.raw(&format!("{path} {UNKNOWN}")).message();
    refusal
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
        .filter(|word| word.starts_with("--") && *word != UNKNOWN)
        .map(str::to_owned)
        .collect()
}
