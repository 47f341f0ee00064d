//! An answer keeps its meaning.

mod harm;
mod rescoring;
mod retyping;
mod wording;

use serde_json::Value;

use crate::support::Api;

/// One part of each response to app `a`, oldest first. `pointer` is such as `/scales/0/score`.
fn each_response(owner: &Api, pointer: &str) -> Value {
    let list = owner.ok("response list --app a --size 500");
    let parts = list.as_array().unwrap().iter().rev().map(|it| it.pointer(pointer).cloned());
    parts.collect()
}

/// The CSV export of app `a` without its first three columns, with `|` between cells.
fn exported(owner: &Api, query: &str) -> Vec<String> {
    let file = owner.download("a", &format!("bom=false&{query}")).body;
    file.lines().map(|line| Vec::from_iter(line.split(',').skip(3)).join("|")).collect()
}
