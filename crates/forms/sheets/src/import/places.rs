//! Finding adjacent columns that together hold a ranking. That shows only across a row, and so not
//! in the columns' profiles.

use std::ops::Range;

use formgate_model::MAX_RANKED;

use super::heading::Heading;
use super::words::{fold, is_nth_place};

/// The runs of columns that share a question, and have held a ranking in every row so far.
pub struct Rankings(Vec<Run>);

struct Run {
    columns: Range<usize>,
    /// Whether each column is a place and holds an option, and not the other way about.
    holds_labels: bool,
}

impl Rankings {
    pub fn new(headings: &[Heading]) -> Self {
        let splits = headings.iter().map(|it| it.splits.iter().max_by_key(|it| it.question.len()));
        let splits = Vec::from_iter(splits);
        let mut runs = Vec::new();
        let mut start = 0;
        for run in splits.chunk_by(|a, b| a.zip(*b).is_some_and(|(a, b)| a.question == b.question))
        {
            if (2..=MAX_RANKED).contains(&run.len()) {
                let holds_labels =
                    run.iter().flatten().all(|it| it.part.as_deref().is_some_and(is_nth_place));
                runs.push(Run { columns: start..start + run.len(), holds_labels });
            }
            start += run.len();
        }
        Self(runs)
    }

    pub fn add_row(&mut self, cells: &[String]) {
        self.0.retain(|Run { columns, holds_labels }| {
            let filled = columns.clone().filter_map(|at| Some(cells.get(at)?.trim()));
            let filled = Vec::from_iter(filled.filter(|cell| !cell.is_empty()));
            if *holds_labels { are_distinct(&filled) } else { are_places(&filled) }
        });
    }

    /// How many columns hold the ranking that starts at this index, if one does.
    pub fn width_at(&self, start: usize) -> Option<usize> {
        let at = self.0.binary_search_by_key(&start, |run| run.columns.start).ok()?;
        Some(self.0[at].columns.len())
    }
}

fn are_distinct(cells: &[&str]) -> bool {
    let labels = Vec::from_iter(cells.iter().map(|cell| fold(cell)));
    labels.iter().enumerate().all(|(at, label)| !labels[..at].contains(label))
}

/// Whether they are the numbers from 1, each once.
fn are_places(cells: &[&str]) -> bool {
    (1..=cells.len()).all(|place| cells.iter().any(|cell| cell.parse() == Ok(place)))
}
