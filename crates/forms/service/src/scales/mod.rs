//! `assess scale`: how answers are scored.

mod assessment;
pub mod bands;
pub mod items;
mod ranges;
mod read;
pub mod rules;
mod selector;
mod view;
mod write;

pub use assessment::{AssessmentView, FlagView, MarkView, QuizView, ScoreView};
pub use read::{Find, List};
pub use view::{BandView, ItemView, RuleView, ScaleView};
pub use write::{Add, Clear, Remove, RemovedScale, RemovedScales, Set, Update};
