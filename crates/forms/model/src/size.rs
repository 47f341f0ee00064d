//! The size of an app: about the bytes that it takes to hold it, and to show it. All the work that is
//! done on one app grows with this, so one limit on it bounds them all.

use formgate_base::json_size;

use crate::{App, Choice, Field};

/// The bytes that a field and an option count for, beside their text.
const FIELD: u64 = 512;
const OPTION: u64 = 64;

impl App {
    /// In bytes. Removed fields and options count, since they are kept.
    pub fn size(&self) -> u64 {
        let fields: u64 = self.fields().iter().map(|field| field.size()).sum();
        fields + json_size(&(&self.settings, &self.scoring, &self.endings, &self.imports))
    }
}

impl Field {
    pub fn size(&self) -> u64 {
        let Self { title, name, help, placeholder, min_label, max_label, explanation, .. } = self;
        let texts = [title, name, help, placeholder, min_label, max_label, explanation];
        let texts: usize = texts.iter().map(|text| text.len()).sum();
        let of_kind = |is_row| self.options.iter().filter(move |choice| choice.is_row == is_row);
        let [rows, options] =
            [true, false].map(|is_row| of_kind(is_row).map(Choice::size).sum::<u64>());
        // A matrix has a control and a count for each pair of a row and an option.
        let cells = options * of_kind(true).count().max(1) as u64;
        FIELD + texts as u64 + json_size(&(&self.show_if, &self.right, &self.accept)) + rows + cells
    }
}

impl Choice {
    fn size(&self) -> u64 {
        OPTION + self.label.len() as u64
    }
}
