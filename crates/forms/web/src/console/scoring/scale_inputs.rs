//! The names of the repeated inputs on a scale's page, for drawing them and for reading them back.

use formgate_model::Item;
use formgate_model::scoring::{Band, Scale};

const BLANK_BANDS: usize = 5;

/// One row of the table of bands.
pub struct BandRow<'a> {
    /// `None` for a row in which to type a new band.
    pub band: Option<&'a Band>,
    prefix: String,
}

impl<'a> BandRow<'a> {
    /// A row for each band, and then some blank ones.
    pub fn all(scale: Option<&'a Scale>) -> impl Iterator<Item = Self> {
        let bands = scale.into_iter().flat_map(|scale| &scale.bands);
        let existing =
            bands.map(|band| Self { band: Some(band), prefix: format!("band.{}", band.id) });
        existing.chain(
            (0..BLANK_BANDS).map(|index| Self { band: None, prefix: format!("new.{index}") }),
        )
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
