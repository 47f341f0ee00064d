//! Results as charts, for the console and for a shared page. Every chart is also a table, which a screen
//! reader can read.

mod bars;
mod breakdown;
mod cards;
mod comparison;
mod plots;
mod reliability;

pub use cards::Cards;
pub use comparison::Group;
use formgate_model::Condition;
use jiff::civil::Date;

pub const STYLE: &str = include_str!("charts.css");

/// The responses that one mark on a chart stands for, among those of the whole chart.
#[derive(Clone)]
pub enum Part {
    Meeting(Condition),
    /// By its id.
    Ending(String),
    /// From one day to another.
    Days(Date, Date),
}

/// Gives the address of a list of some responses. A page that has no such list gives none.
pub type Linker<'a> = Box<dyn Fn(&Part) -> Option<String> + 'a>;
