//! A description of what the product offers, and the comparison of two descriptions.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// Sections, such as commands, hold items, such as flags, and each item has facts. As text:
///
/// ```text
/// assess form move
///   args: requires app, requires pos, takes object
///   args.pos: at least 1, takes integer
/// ```
///
/// Most facts are promises, which a later version may add to and must not drop. There are two
/// exceptions:
///
/// - `requires`, `at least` and `at most` restrict the caller, so they may only be relaxed.
/// - `is` gives a JSON type of a result's member. A new one would surprise a caller too.
#[derive(Debug, Default, PartialEq)]
pub struct Surface {
    sections: BTreeMap<String, BTreeMap<String, Facts>>,
}

type Facts = BTreeSet<String>;

impl Surface {
    pub fn add(&mut self, section: &str, item: &str, fact: impl Into<String>) {
        let items = self.sections.entry(section.to_owned()).or_default();
        items.entry(item.to_owned()).or_default().insert(fact.into());
    }

    pub fn sections(&self) -> BTreeSet<&str> {
        self.sections.keys().map(String::as_str).collect()
    }

    /// Each way in which `current` would break a caller that was written for this surface.
    pub fn broken_by(&self, current: &Self) -> Vec<String> {
        let mut breaks = Vec::new();
        for (section, items) in &self.sections {
            let Some(current_items) = current.sections.get(section) else {
                breaks.push(format!("{section}: gone"));
                continue;
            };
            for (item, facts) in items {
                let changes = match current_items.get(item) {
                    Some(current_facts) => breaking_changes(facts, current_facts),
                    None => vec!["gone".to_owned()],
                };
                if !changes.is_empty() {
                    breaks.push(format!("{section}: {item}: {}", changes.join(", ")));
                }
            }
        }
        breaks
    }

    /// Reads the text that `Display` writes.
    pub fn parse(text: &str) -> Self {
        let mut surface = Self::default();
        let mut section = "";
        for line in text.lines().filter(|line| !line.is_empty()) {
            let Some(indented) = line.strip_prefix("  ") else {
                section = line;
                continue;
            };
            let (item, facts) = indented.split_once(": ").expect(line);
            for fact in facts.split(", ") {
                surface.add(section, item, fact);
            }
        }
        surface
    }
}

impl fmt::Display for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (section, items)) in self.sections.iter().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            writeln!(f, "{section}")?;
            for (item, facts) in items {
                let facts: Vec<_> = facts.iter().map(String::as_str).collect();
                writeln!(f, "  {item}: {}", facts.join(", "))?;
            }
        }
        Ok(())
    }
}

fn breaking_changes(released: &Facts, current: &Facts) -> Vec<String> {
    let mut changes = Vec::new();
    for lost in released.difference(current) {
        if !is_restriction(lost) {
            changes.push(format!("lost `{lost}`"));
        }
    }
    for gained in current.difference(released) {
        let is_stricter = is_restriction(gained) && !is_wider_bound(gained, released);
        if is_stricter || gained.starts_with("is ") {
            changes.push(format!("gained `{gained}`"));
        }
    }
    changes
}

fn is_restriction(fact: &str) -> bool {
    ["requires ", "at least ", "at most "].iter().any(|start| fact.starts_with(start))
}

/// Whether `fact` is a bound that admits every number that the released bound did.
fn is_wider_bound(fact: &str, released: &Facts) -> bool {
    let number = |fact: &str, start: &str| fact.strip_prefix(start)?.parse::<f64>().ok();
    let released_bound = |start| released.iter().find_map(|fact| number(fact, start));
    if let (Some(now), Some(before)) = (number(fact, "at least "), released_bound("at least ")) {
        return now <= before;
    }
    if let (Some(now), Some(before)) = (number(fact, "at most "), released_bound("at most ")) {
        return now >= before;
    }
    false
}
