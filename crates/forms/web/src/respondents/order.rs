//! The order in which one respondent sees what a form shuffles. It follows from their ticket, so it is the
//! same on every page of their visit.

use std::collections::{BTreeSet, HashSet};

use formgate_guard::crypto::digest;
use formgate_model::{App, Choice, Field, Kind, Names};

#[derive(Clone, Copy)]
pub struct Order<'a> {
    visit: &'a str,
}

impl<'a> Order<'a> {
    pub fn of(ticket: &'a str) -> Self {
        Self { visit: ticket.split('.').nth(1).unwrap_or(ticket) }
    }

    /// "Other" is last. The options of a matrix are a scale, and keep their order.
    pub fn options(self, field: &Field) -> Vec<&Choice> {
        let options = field.live_options();
        if field.kind.shape().has_rows() { options } else { self.choices(field, options) }
    }

    pub fn rows(self, field: &Field) -> Vec<&Choice> {
        self.choices(field, field.live_rows())
    }

    /// Questions move only between one text and the next. Those that depend on each other stay put.
    pub fn fields<'f>(self, app: &App, page: &[&'f Field]) -> Vec<&'f Field> {
        let mut fields = page.to_vec();
        if !page.first().is_some_and(|start| start.kind == Kind::Page && start.shuffle) {
            return fields;
        }
        let names = Names::new(app);
        let on_page = HashSet::<_>::from_iter(page.iter().map(|field| field.key));
        let mut fixed = HashSet::new();
        for field in page {
            let piped = field.piping_texts().into_iter().flat_map(|text| names.piped(text));
            let piped = BTreeSet::from_iter(piped.map(|(_, piped)| piped));
            let piped = piped.into_iter().flat_map(|it| it.items(app)).map(|item| item.field);
            let tested = field.show_if.iter().flat_map(|it| it.fields_tested(app));
            for key in tested.chain(piped).filter(|key| on_page.contains(key)) {
                fixed.extend([key, field.key]);
            }
        }
        for run in fields.split_mut(|field| !field.kind.is_question()) {
            let mut moving =
                Vec::from_iter(run.iter().copied().filter(|it| !fixed.contains(&it.key)));
            moving.sort_by_cached_key(|field| digest(&[self.visit, &field.key.to_string()]));
            let places = run.iter_mut().filter(|it| !fixed.contains(&it.key));
            std::iter::zip(places, moving).for_each(|(place, field)| *place = field);
        }
        fields
    }

    fn choices<'f>(self, field: &Field, mut choices: Vec<&'f Choice>) -> Vec<&'f Choice> {
        if field.shuffle {
            let key = field.key.to_string();
            choices.sort_by_cached_key(|it| {
                (it.other, digest(&[self.visit, &key, &it.id.to_string()]))
            });
        }
        choices
    }
}
