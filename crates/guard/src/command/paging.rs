//! The flags that page a list.

use formgate_base::{flag, text};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Outcome;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Paging<const DEFAULT: u32 = 50> {
    #[schemars(range(min = 1, max = 500), description = format!("How many to list; {DEFAULT} by default"))]
    size: Option<u32>,
    /// Which page, from 1
    #[schemars(range(min = 1))]
    page: Option<u32>,
}

impl<const DEFAULT: u32> Paging<DEFAULT> {
    /// How many items to fetch: one more than the page holds, which shows whether it is the last.
    pub fn limit(self) -> u64 {
        self.size() + 1
    }

    pub fn offset(self) -> u64 {
        self.size() * (self.number() - 1)
    }

    /// Makes the page from up to [`Self::limit`] items.
    pub fn outcome<T>(self, items: impl IntoIterator<Item = T>) -> Outcome<Vec<T>> {
        let mut items = Vec::from_iter(items);
        let has_more = items.len() as u64 > self.size();
        items.truncate(self.size() as usize);
        let next = self.number() + 1;
        Outcome { has_more, ..Outcome::new(items) }
            .say_if(has_more, text!["There are more: add ", flag("page"), " {next}."])
    }

    fn size(self) -> u64 {
        self.size.unwrap_or(DEFAULT).into()
    }

    fn number(self) -> u64 {
        self.page.unwrap_or(1).into()
    }
}
