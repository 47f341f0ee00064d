//! A form as it was when someone answered it: what it asked them, and in which words.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Answers, App, Field, FieldKey, Kind, OptionId, Rewording};

pub struct Version {
    pub app: Arc<App>,
    /// For each field, by index, the break that started its page.
    page_breaks: Vec<Option<FieldKey>>,
    rewordings: BTreeMap<FieldKey, Rewording>,
}

/// Today's version of an app, and those earlier ones that some responses answered.
pub struct Versions {
    today: Version,
    earlier: BTreeMap<u64, Version>,
}

impl Version {
    /// The version `app`, with its words compared to those of `today`.
    pub fn new(app: Arc<App>, today: &App) -> Self {
        let mut page_breaks = vec![None; app.fields().len()];
        for page in app.pages().iter().filter(|page| page[0].kind == Kind::Page) {
            for field in page {
                page_breaks[field.key.index()] = Some(page[0].key);
            }
        }
        let rewording =
            |now: &Arc<Field>| Some((now.key, Rewording::between(app.field(now.key).ok()?, now)?));
        let rewordings = today.fields_touched_since(Some(&app)).filter_map(rewording).collect();
        Self { app, page_breaks, rewordings }
    }

    pub fn today(app: &Arc<App>) -> Self {
        Self::new(app.clone(), app)
    }

    pub fn field(&self, key: FieldKey) -> Option<&Field> {
        self.app.fields().get(key.index()).map(Arc::as_ref)
    }

    /// Whether someone who gave these answers was shown the field.
    pub fn asked(&self, key: FieldKey, answers: &Answers) -> bool {
        let is_shown = |key| {
            self.field(key).is_some_and(|field| {
                field.is_live()
                    && field.show_if.as_ref().is_none_or(|it| it.holds(&self.app, answers))
            })
        };
        // An imported response may have answered what the form would have hidden.
        answers.contains_key(&key)
            || is_shown(key) && self.page_breaks[key.index()].is_none_or(is_shown)
    }

    /// Whether the field had this option, or this row.
    pub fn offered(&self, key: FieldKey, option: OptionId) -> bool {
        self.field(key).and_then(|field| field.option(option)).is_some_and(|it| it.is_live())
    }

    /// The words of each field that are not today's.
    pub fn rewordings(&self) -> &BTreeMap<FieldKey, Rewording> {
        &self.rewordings
    }
}

impl Versions {
    /// `earlier` has each version after the number of its revision.
    pub fn new(today: &Arc<App>, earlier: impl IntoIterator<Item = (u64, App)>) -> Self {
        let version = |(revision, app)| (revision, Version::new(Arc::new(app), today));
        Self { today: Version::today(today), earlier: earlier.into_iter().map(version).collect() }
    }

    /// The version with this revision, which is today's unless it is among the earlier ones.
    pub fn at(&self, revision: u64) -> &Version {
        self.earlier.get(&revision).unwrap_or(&self.today)
    }

    /// Oldest first, ending with today's.
    pub fn iter(&self) -> impl Iterator<Item = &Version> {
        self.earlier.values().chain([&self.today])
    }
}
