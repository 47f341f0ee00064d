//! A form as it was when someone answered it: what it asked them, and in which words.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Answers, App, Ending, Field, FieldKey, OptionId, Rewording, Route};

pub struct Version {
    pub app: Arc<App>,
    /// See [`App::fields_in_flow`].
    order: Vec<FieldKey>,
    rewordings: BTreeMap<FieldKey, Rewording>,
}

/// What one respondent was asked. It is worked out when it is first needed.
pub struct Asked<'a> {
    pub version: &'a Version,
    pub answers: &'a Answers,
    route: OnceCell<Route<'a>>,
}

/// Today's version of an app, and those earlier ones that some responses answered.
pub struct Versions {
    today: Version,
    earlier: BTreeMap<u64, Version>,
}

impl Version {
    /// The version `app`, with its words compared to those of `today`.
    pub fn new(app: Arc<App>, today: &App) -> Self {
        let order = app.fields_in_flow().iter().map(|field| field.key).collect();
        let rewording =
            |now: &Arc<Field>| Some((now.key, Rewording::between(app.field(now.key).ok()?, now)?));
        let rewordings = today.fields_touched_since(Some(&app)).filter_map(rewording).collect();
        Self { app, order, rewordings }
    }

    pub fn today(app: &Arc<App>) -> Self {
        Self::new(app.clone(), app)
    }

    pub fn field(&self, key: FieldKey) -> Option<&Field> {
        self.app.fields().get(key.index()).map(Arc::as_ref)
    }

    /// The fields that someone who gave these answers was shown.
    pub fn asked<'a>(&'a self, answers: &'a Answers) -> Asked<'a> {
        Asked { version: self, answers, route: OnceCell::new() }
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

impl<'a> Asked<'a> {
    pub fn includes(&self, key: FieldKey) -> bool {
        // An imported response may have answered what the form would have hidden.
        self.answers.contains_key(&key) || self.route().shows(key)
    }

    /// The ending that the respondent was given, as it was then.
    pub fn ending(&self) -> Option<&'a Ending> {
        if self.version.app.endings.is_empty() { None } else { self.route().ending(self.answers) }
    }

    pub fn route(&self) -> &Route<'a> {
        self.route.get_or_init(|| {
            let mut route = Route::new(&self.version.app);
            for field in self.version.order.iter().filter_map(|key| self.version.field(*key)) {
                route.visit(field, self.answers);
            }
            route
        })
    }
}

impl Versions {
    /// `earlier` pairs each revision's number with the app as it was then.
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
