//! Addresses with no headings: on lines, or as a mail program lists them.

use formgate_model::Result;

use super::{Entry, People};

pub fn read<'t>(lines: impl Iterator<Item = &'t str>) -> Result<People> {
    let mut people = People::default();
    for (row, line) in (1..).zip(lines) {
        let entry = |address: &str, name: &str| Entry {
            row,
            address: address.into(),
            name: name.into(),
            cells: Vec::new(),
        };
        match cells(line, &['\t'])[..] {
            // Two columns of a spreadsheet. After a comma, a word could as well be a mistyped address.
            // Beside an address that has a name already, it could be the rest of that name.
            [address, name] | [name, address]
                if address.matches('@').count() == 1
                    && !address.contains(" <")
                    && !name.contains('@') =>
            {
                people.push(entry(address, name))?;
            }
            ref columns => {
                for address in columns.iter().flat_map(|column| addresses(column)) {
                    people.push(entry(address, ""))?;
                }
            }
        }
    }
    Ok(people)
}

/// Spaces part addresses only where they cannot be within a name.
fn addresses(text: &str) -> Vec<&str> {
    let is_one = text.matches('@').count() == 1 && text.ends_with('>');
    let parts = if is_one { vec![text] } else { cells(text, &[',', ';']) };
    let mut addresses = Vec::new();
    for part in parts {
        if !part.contains('<') && part.matches('@').count() > 1 {
            addresses.extend(part.split_whitespace());
        } else {
            addresses.push(part);
        }
    }
    addresses
}

/// The parts between separators that are not within quotation marks. Empty ones are left out.
fn cells<'t>(text: &'t str, separators: &[char]) -> Vec<&'t str> {
    let mut is_quoted = false;
    let parts = text.split(|c| {
        is_quoted ^= c == '"';
        !is_quoted && separators.contains(&c)
    });
    let unquoted = |part: &'t str| {
        let part = part.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let inside = part.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        inside.filter(|it| !it.replace("\"\"", "").contains('"')).unwrap_or(part).trim()
    };
    parts.map(unquoted).filter(|part| !part.is_empty()).collect()
}
