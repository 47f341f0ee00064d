//! Rules about the source that the compiler cannot check.

use std::fs;
use std::path::{Path, PathBuf};

/// Without them, a migration that adds a column would change what a statement means.
#[test]
fn every_insert_and_select_names_its_columns() {
    let files = rust_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates"));
    assert!(files.iter().any(|file| file.ends_with("audit/store.rs")));
    for file in files {
        let source = fs::read_to_string(&file).unwrap();
        assert_eq!(statement_without_columns(&source), None, "{}", file.display());
    }
}

#[test]
fn a_statement_without_columns_is_noticed() {
    for sql in
        ["SELECT *\n FROM t", "SELECT t.* FROM t", "INSERT INTO t\n VALUES (1)", "RETURNING *"]
    {
        assert!(statement_without_columns(&format!("run(\"{sql}\")")).is_some(), "{sql}");
    }
    assert_eq!(statement_without_columns("INSERT INTO t (n) SELECT COUNT(*) FROM u"), None);
}

fn statement_without_columns(source: &str) -> Option<String> {
    let words = source.split(|c: char| c.is_whitespace() || c == '"').filter(|it| !it.is_empty());
    let words = Vec::from_iter(words.chain(["", ""]));
    let lacks_columns = |words: &&[&str]| match words {
        ["INSERT", "INTO", _, next] => !next.starts_with('('),
        [verb, first, ..] if verb.ends_with("SELECT") || *verb == "RETURNING" => {
            first.trim_end_matches(',').ends_with('*')
        }
        _ => false,
    };
    words.windows(4).find(lacks_columns).map(|words| words.join(" "))
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}
