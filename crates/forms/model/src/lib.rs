//! Apps, their fields and answers, and the changes between two versions of an app.
//!
//! Everything here is a plain value: no I/O, no clock, and nothing about the gate.
//! This crate is internal to Formgate, and its API may change in any release.

// With no wildcard arms, the compiler names every place that a new variant needs a decision.
#![warn(clippy::wildcard_enum_match_arm)]

mod anonymity;
mod answer;
mod app;
pub mod change;
mod condition;
mod delta;
mod ending;
mod feature;
mod field;
mod file;
mod flow;
mod histogram;
mod ids;
mod image;
mod import;
mod intake;
mod item;
mod kind;
mod logic;
mod moment;
mod naming;
mod number;
mod options;
mod piping;
mod rank;
mod renaming;
mod retype;
mod rewording;
mod route;
mod schema;
pub mod scoring;
mod seats;
mod settings;
mod size;
mod spread;
mod stored_answer;
mod tally;
mod text;
mod timeline;
mod validate;
mod version;
mod warnings;
pub mod wording;

pub use anonymity::SMALLEST_GROUP;
pub use answer::{Answer, AnswerError, Answers, Reading, Response};
pub use app::{App, Party};
pub use condition::{Clause, Condition, FoldedTexts, Operand, Relation, Scores, Test, Verb};
pub use ending::{Ending, EndingTally, MAX_ENDINGS};
pub use feature::Feature;
pub use field::{Bound, Field};
pub use file::{FileRef, extensions};
pub use formgate_base::{AppId, Error, Result, counted, quoted};
pub use histogram::{Bin, Histogram};
pub use ids::{EndingKey, FieldId, FieldKey, OptionId, RuleKey, ScaleId, ScaleKey};
pub use image::{ImagePath, Logo};
pub use import::ImportRecord;
pub use intake::Intake;
pub use item::Item;
pub use kind::{Bounds, Kind, Shape};
pub use moment::{Moment, zone};
pub use naming::{id_stem, unused_id};
pub use number::{Number, could_be_grouped, doubt_with_decimal_commas};
pub use options::{Choice, NewOption};
pub use piping::{Names, Piece, Piped, Piping, Template};
pub use rank::Rank;
pub use rewording::{FieldRewordings, LabelCounts, Rewording, RewordingTally};
pub use route::Route;
pub use settings::{Access, Colour, Deadline, PasswordDigest, Settings};
pub use spread::{Series, Spread};
pub use tally::{FieldTally, Tally};
pub use text::{fold, fold_for_search, fold_loosely};
pub use timeline::{Period, Timeline, Unit};
pub use validate::{
    MAX_CELLS, MAX_FIELDS, MAX_LINE, MAX_OPTIONS, MAX_RANKED, MAX_TEXT, check_length,
    check_not_blank,
};
pub use version::{Asked, Version, Versions};
pub use wording::{Language, Message, Phrase};

#[cfg(test)]
mod testing;
