//! Which list the inbox shows, and in what order. A response's own page has the same in its address, for its
//! links to the next response and back to the list.

use formgate_base::Result;
use formgate_guard_web::console::{PAGE_SIZE, Visit};
use formgate_model::App;
use formgate_service::responses::BY_NUMBER;
use serde_json::Value;

use crate::console::filters::Filters;

#[derive(Clone)]
pub struct View<'a> {
    pub filters: Filters<'a>,
    pub removed: bool,
    /// As `--sort` takes it.
    pub sort: String,
    pub ascending: bool,
}

impl<'a> View<'a> {
    pub fn read(visit: &Visit, app: &'a App) -> Result<Self> {
        Ok(Self {
            filters: Filters::read(visit, app)?,
            removed: visit.filter("removed").is_some(),
            sort: visit.filter("sort").unwrap_or(BY_NUMBER).to_owned(),
            ascending: visit.filter("ascending").is_some(),
        })
    }

    /// The arguments of `response list`.
    pub fn args(&self, visit: &Visit) -> Value {
        let mut args = self.filters.args(visit);
        args["removed"] = self.removed.into();
        args["sort"] = Some(self.sort.as_str()).filter(|it| *it != BY_NUMBER).into();
        args["ascending"] = self.ascending.into();
        args
    }

    /// The parameters that it adds to those of its filters.
    pub fn own_query(&self) -> Vec<(&str, &str)> {
        let all = [
            (self.removed, ("removed", "1")),
            (self.sort != BY_NUMBER, ("sort", self.sort.as_str())),
            (self.ascending, ("ascending", "1")),
        ];
        all.into_iter().filter_map(|(is_set, pair)| is_set.then_some(pair)).collect()
    }

    pub fn list_link(&self) -> String {
        self.filters.link("/responses", &self.own_query())
    }

    /// The page of the list that has the response at `index`, with the focus on the one with this number.
    pub fn link_to_row(&self, index: usize, number: u64) -> String {
        let page = (index / PAGE_SIZE + 1).to_string();
        let mut query = self.own_query();
        query.extend((index >= PAGE_SIZE).then_some(("page", page.as_str())));
        format!("{}#{}", self.filters.link("/responses", &query), row_id(number))
    }

    pub fn response_link(&self, number: impl std::fmt::Display) -> String {
        self.filters.link(&format!("/responses/{number}"), &self.own_query())
    }
}

/// The HTML id of the link to a response.
pub fn row_id(number: impl std::fmt::Display) -> String {
    format!("r-{number}")
}
