//! The names of the repeated inputs on a scale's page, for drawing them and for reading them back.

use formgate_model::Item;
use formgate_model::scoring::{Band, Scale};

const BLANK_BANDS: usize = 5;

/// One row of the table of bands.
pub struct BandRow<'a> {
    /// `None` for a row in which to type a new band.
    pub band: Option<&'a Band>,
    /// Only the highest band can be open.
    pub is_highest: bool,
    prefix: String,
}

impl<'a> BandRow<'a> {
    /// A row for each band, and then some blank ones.
    pub fn all(scale: Option<&'a Scale>) -> impl Iterator<Item = Self> {
        let bands = scale.map_or(&[][..], |scale| &scale.bands);
        let existing = bands.iter().map(|band| Self {
            band: Some(band),
            is_highest: bands.last() == Some(band),
            prefix: format!("band.{}", band.id),
        });
        let blank = |index| Self { band: None, is_highest: false, prefix: format!("new.{index}") };
        existing.chain((0..BLANK_BANDS).map(blank))
    }

    pub fn input_name(&self, part: &str) -> String {
        format!("{}.{part}", self.prefix)
    }
}

/// Unlike an item's own name, this survives renames and moves.
pub fn item_input_name(item: Item, part: &str) -> String {
    let row = item.row.map(|row| row.to_string()).unwrap_or_default();
    format!("{}.{row}.{part}", item.field)
}
