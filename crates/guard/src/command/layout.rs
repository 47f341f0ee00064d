//! Laying out a command's output for people.

use formgate_base::flag_name;
use serde::Serialize;
use serde_json::{Value, json};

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

/// Picks members of a struct for [`pairs`] or [`table`], each under its own name or another:
/// `members!(token => id, expires_at, kind as "type")`.
#[macro_export]
macro_rules! members {
    ($owner:expr => $($member:ident $(as $name:literal)?),+ $(,)?) => {
        vec![$((
            [$($name,)? stringify!($member)][0].replace('_', " "),
            $crate::command::layout::cell(&$owner.$member),
        )),+]
    };
}

/// Names and values, one on each line. Empty values are left out.
pub fn pairs(mut members: Vec<(String, String)>) -> Vec<Block> {
    members.retain(|(_, value)| !value.is_empty());
    vec![Block::Pairs(members)]
}

/// A row for each item, or the word "None".
pub fn table<T>(items: &[T], members: impl Fn(&T) -> Vec<(String, String)>) -> Vec<Block> {
    or_none(table_if_any(items, members))
}

/// A row for each item, or nothing at all.
pub fn table_if_any<T>(items: &[T], members: impl Fn(&T) -> Vec<(String, String)>) -> Vec<Block> {
    let Some(first) = items.first() else { return Vec::new() };
    let header = members(first).into_iter().map(|(name, _)| name).collect();
    let row = |item| members(item).into_iter().map(|(_, value)| value).collect();
    vec![Block::Table { header, rows: items.iter().map(row).collect() }]
}

pub fn or_none(blocks: Vec<Block>) -> Vec<Block> {
    if blocks.is_empty() { vec![Block::Text("None.".into())] } else { blocks }
}

/// The member in which an output can have a table of its own: a list of rows, with the header first.
pub const TABLE: &str = "table";

/// The layout of any output: its members, with each list of objects as a table of its own.
pub fn details(output: &impl Serialize) -> Vec<Block> {
    json_details(&json!(output))
}

fn json_details(value: &Value) -> Vec<Block> {
    let named =
        |object: &Value, key: &String| (flag_name(key).replace('-', " "), cell(&object[key]));
    let Some(object) = value.as_object() else {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        if items.iter().any(has_table) {
            return items.iter().flat_map(json_details).collect();
        }
        let mut keys = Vec::new();
        for key in items.iter().filter_map(Value::as_object).flat_map(|item| item.keys()) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        return table(items, |item| keys.iter().map(|key| named(item, key)).collect());
    };
    let members = object.keys().filter(|key| *key != TABLE || !has_table(value));
    let (lists, plain): (Vec<_>, Vec<_>) =
        members.partition(|key| value[key][0].is_object() || has_table(&value[key]));
    let mut blocks = pairs(plain.into_iter().map(|key| named(value, key)).collect());
    blocks.extend(table_of(value));
    blocks.extend(lists.into_iter().flat_map(|key| json_details(&value[key])));
    blocks
}

fn has_table(object: &Value) -> bool {
    object[TABLE][0].is_array()
}

fn table_of(object: &Value) -> Option<Block> {
    let (header, rows) = object[TABLE].as_array()?.split_first()?;
    let width = header.as_array()?.len();
    let cells = |row: &Value| (0..width).map(|column| json_cell(&row[column])).collect();
    Some(Block::Table { header: cells(header), rows: rows.iter().map(cells).collect() })
}

/// A value in a few words. Something with a label is its label, and something with a name is its
/// name and id.
pub fn cell(value: &impl Serialize) -> String {
    json_cell(&json!(value))
}

fn json_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) => "no".into(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.clone(),
        Value::Array(list) if list.first().is_some_and(Value::is_array) => {
            let pair = |it: &Value| format!("{}: {}", json_cell(&it[0]), json_cell(&it[1]));
            Vec::from_iter(list.iter().map(pair)).join(", ")
        }
        Value::Array(list) => Vec::from_iter(list.iter().map(json_cell)).join(", "),
        Value::Object(object) => match (object.get("label"), object.get("name")) {
            (Some(label), _) => json_cell(label),
            (None, Some(name)) => format!("{} ({})", json_cell(name), json_cell(&value["id"])),
            (None, None) => {
                let members = object.iter().map(|(key, it)| format!("{key}: {}", json_cell(it)));
                Vec::from_iter(members).join("; ")
            }
        },
    }
}
