//! Rendering blocks as plain text or Markdown.
//!
//! Results hold text by agents and strangers. Rendering escapes it, so it cannot forge a line,
//! steer a terminal or become markup.

use comfy_table::presets::NOTHING;
use comfy_table::{ContentArrangement, Table};
use formgate_base::escape::{is_unprintable, json_escaping, printable};

use super::layout::Block;

pub(crate) fn text(blocks: &[Block]) -> String {
    styled_text(blocks, None, str::to_owned)
}

/// Renders for a terminal, wrapping tables to `width` if there is one. `style` is put on headings
/// once they have been escaped.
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
        Block::Json(_) => format!("```json\n{}```\n", text(std::slice::from_ref(block))),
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
