//! Results laid out for people, as plain text or Markdown.
//!
//! Results hold text by agents and strangers. Rendering escapes it, so it cannot forge a line,
//! steer a terminal or become markup.

use comfy_table::presets::NOTHING;
use comfy_table::{ContentArrangement, Table};
use serde_json::Value;

use crate::escape::{is_unprintable, json_escaping, printable};

pub enum Block {
    Heading(String),
    Text(String),
    /// For saving as a file.
    Json(Value),
    Pairs(Vec<(String, String)>),
    Table {
        header: Vec<String>,
        rows: Vec<Vec<String>>,
    },
}

/// An object's members, with each list of objects as a table of its own.
pub fn details(value: &Value) -> Vec<Block> {
    let Some(object) = value.as_object() else {
        let keys = value[0].as_object().into_iter().flat_map(|first| first.keys());
        return table(value, &keys.map(String::as_str).collect::<Vec<_>>());
    };
    let (lists, plain): (Vec<_>, Vec<_>) =
        object.keys().map(String::as_str).partition(|key| value[key][0].is_object());
    pairs(value, &plain)
        .into_iter()
        .chain(lists.iter().flat_map(|key| details(&value[key])))
        .collect()
}

/// Some members of an object. Empty ones are left out.
pub fn pairs(object: &Value, keys: &[&str]) -> Vec<Block> {
    let pairs = keys.iter().map(|key| (words(key), cell(&object[key])));
    vec![Block::Pairs(pairs.filter(|(_, text)| !text.is_empty()).collect())]
}

/// A list of objects. Columns that none of them has are left out.
pub fn table(list: &Value, columns: &[&str]) -> Vec<Block> {
    let present = |key: &&&str| items(list).any(|item| item.get(key).is_some());
    let columns: Vec<_> = columns.iter().filter(present).collect();
    let rows: Vec<_> =
        items(list).map(|item| columns.iter().map(|key| cell(&item[key])).collect()).collect();
    let header = columns.iter().map(|key| words(key)).collect();
    or_none((!rows.is_empty()).then_some(Block::Table { header, rows }).into_iter().collect())
}

/// A list of changes, and the answers that each touches.
pub fn changes(list: &Value) -> Vec<Block> {
    let row = |it: &Value| ["app", "text", "answers"].map(|key| cell(&it[key])).into();
    let rows: Vec<_> = items(list).map(row).collect();
    let header = ["app", "change", "answers"].map(String::from).into();
    (!rows.is_empty()).then_some(Block::Table { header, rows }).into_iter().collect()
}

pub fn or_none(blocks: Vec<Block>) -> Vec<Block> {
    if blocks.is_empty() { vec![Block::Text("None.".into())] } else { blocks }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A value in a few words. An option is its label, and an actor is its name and id.
pub fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.into(),
        Value::String(text) => text.clone(),
        Value::Array(list) => list.iter().map(cell).collect::<Vec<_>>().join(", "),
        Value::Object(object) => match (object.get("label"), object.get("name")) {
            (Some(label), _) => cell(label),
            (_, Some(name)) => format!("{} ({})", cell(name), cell(&value["id"])),
            _ => Vec::from_iter(object.iter().map(|(key, it)| format!("{key}: {}", cell(it))))
                .join("; "),
        },
        Value::Number(number) => number.to_string(),
    }
}

fn words(key: &str) -> String {
    crate::Flag::name_for(key).replace('-', " ")
}

/// Renders for a terminal, wrapping tables to `width` if there is one.
pub fn text(blocks: &[Block], width: Option<u16>) -> String {
    styled_text(blocks, width, str::to_owned)
}

/// Like [`text`], with `style` put on headings once they have been escaped.
pub fn styled_text(blocks: &[Block], width: Option<u16>, style: impl Fn(&str) -> String) -> String {
    let grid = |rows: &mut dyn Iterator<Item = Vec<&String>>| {
        let mut table = Table::new();
        table.load_style(NOTHING).add_rows(rows.map(|row| row.into_iter().map(|it| printable(it))));
        if let Some(width) = width {
            table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width);
        }
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
        table.trim_fmt()
    };
    let mut out = String::new();
    let mut previous = None;
    for block in blocks {
        let (spaced, text) = match block {
            Block::Heading(text) => (true, style(&printable(text))),
            Block::Text(text) => (false, printable(text)),
            Block::Json(value) => (false, json_escaping(format!("{value:#}"), is_unprintable)),
            Block::Pairs(pairs) => {
                (false, grid(&mut pairs.iter().map(|(key, text)| vec![key, text])))
            }
            Block::Table { header, rows } => {
                let header: Vec<_> = header.iter().map(|name| name.to_uppercase()).collect();
                let mut rows = [&header].into_iter().chain(rows).map(|row| row.iter().collect());
                let grid = grid(&mut rows);
                let (first, rest) = grid.split_at(grid.find('\n').unwrap_or(grid.len()));
                (!matches!(previous, Some(&Block::Heading(_))), style(first) + rest)
            }
        };
        let gap = if spaced && previous.is_some() { "\n" } else { "" };
        out.extend([gap, &text, "\n"]);
        previous = Some(block);
    }
    out
}

pub fn markdown(blocks: &[Block]) -> String {
    let plain = |text: &str| {
        let special = |c| "\\`*_[]<>|#&!~".contains(c);
        printable(text)
            .chars()
            .flat_map(|c| special(c).then_some('\\').into_iter().chain([c]))
            .collect::<String>()
    };
    let line = |cells: &[String]| {
        format!("| {} |\n", cells.iter().map(|it| plain(it)).collect::<Vec<_>>().join(" | "))
    };
    let render = |block: &Block| match block {
        Block::Heading(text) => format!("### {}\n", plain(text)),
        Block::Text(text) => plain(text) + "\n",
        Block::Json(_) => format!("```json\n{}```\n", text(std::slice::from_ref(block), None)),
        Block::Pairs(pairs) => {
            pairs.iter().map(|(key, it)| format!("- {}: {}\n", plain(key), plain(it))).collect()
        }
        Block::Table { header, rows } => {
            let rule = "|---".repeat(header.len()) + "|\n";
            [line(header), rule].into_iter().chain(rows.iter().map(|row| line(row))).collect()
        }
    };
    blocks.iter().map(render).collect::<Vec<_>>().join("\n")
}
