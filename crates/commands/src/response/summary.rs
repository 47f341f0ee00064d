//! A summary laid out for people.

use serde_json::Value;

use crate::present::{self, Block, cell, items};

pub fn layout(result: &Value) -> Vec<Block> {
    let group = |it: &Value| {
        let heading =
            Block::Heading(format!("Where {} is {}", cell(&result["by"]), cell(&it["label"])));
        std::iter::once(heading).chain(counts(it))
    };
    counts(result).into_iter().chain(items(&result["groups"]).flat_map(group)).collect()
}

fn counts(group: &Value) -> Vec<Block> {
    if group["withheld"] == true {
        return vec![Block::Text("Withheld: fewer than five responses.".into())];
    }
    let has_rules = group["rules"][0].is_object();
    let mut blocks =
        present::pairs(group, if has_rules { &["responses", "flagged"] } else { &["responses"] });
    let scales = items(&group["scales"]).chain(group["quiz"].is_object().then_some(&group["quiz"]));
    blocks.extend(scales.flat_map(|scale| section(scale, "name", "scored", "bands")));
    for field in items(&group["fields"]) {
        blocks.extend(section(
            field,
            "title",
            "answered",
            if field["rows"].is_array() { "" } else { "options" },
        ));
        blocks.extend(
            items(&field["rows"]).flat_map(|row| section(row, "label", "answered", "options")),
        );
        for (key, label) in [("earlierTitles", "Earlier wording"), ("recent", "Recent answer")] {
            blocks
                .extend(items(&field[key]).map(|it| Block::Text(format!("{label}: {}", cell(it)))));
        }
    }
    blocks
}

/// A heading with a count, and a table of that count's shares. The arguments name members.
fn section(thing: &Value, title: &str, base: &str, parts: &str) -> Vec<Block> {
    let mark = |it: &Value| if it["removed"] == true { " (removed)" } else { "" };
    let total = thing[base].as_f64().unwrap_or_default();
    let figures = [("mean", 2), ("nps", 0), ("right", 0)]
        .into_iter()
        .filter_map(|(name, places)| Some(format!(", {name} {:.places$}", thing[name].as_f64()?)));
    let heading = format!(
        "{}{}: {} ({total} {base}{})",
        cell(&thing["id"]),
        mark(thing),
        cell(&thing[title]),
        String::from_iter(figures)
    );
    let row = |part: &Value| {
        let count = part["count"].as_f64().unwrap_or_default();
        vec![
            cell(&part["label"]) + mark(part),
            count.to_string(),
            format!("{:.0}%", 100.0 * count / total.max(1.0)),
        ]
    };
    let (header, rows) = (
        [parts.trim_end_matches('s'), "count", "share"],
        Vec::from_iter(items(&thing[parts]).map(row)),
    );
    let table =
        (!rows.is_empty()).then(|| Block::Table { header: header.map(String::from).into(), rows });
    std::iter::once(Block::Heading(heading)).chain(table).collect()
}
