//! Results: a chart for each scale and each question.

mod bars;
mod breakdown;
mod cards;
mod page;

pub use page::show;
