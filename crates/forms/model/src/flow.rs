//! A form's pages, and the conditions on the way through them.

use std::collections::{BTreeSet, HashMap};

use crate::{App, Condition, Ending, Field, FieldKey, Kind};

impl App {
    /// The live fields in the order in which they are answered. Hidden ones come with the link, and so
    /// are first wherever they stand.
    pub(crate) fn fields_in_flow(&self) -> Vec<&Field> {
        let mut fields = self.live_fields();
        fields.sort_by_key(|field| field.kind != Kind::Hidden);
        fields
    }

    /// The live fields, page by page. A page break is the first field of its page, and a hidden field
    /// is on none.
    pub fn pages(&self) -> Vec<Vec<&Field>> {
        let mut fields = self.live_fields();
        fields.retain(|field| field.kind != Kind::Hidden);
        fields.chunk_by(|_, next| next.kind != Kind::Page).map(Vec::from).collect()
    }

    /// Each live field in order, with the conditions on it: its page's and its own.
    pub fn conditions(&self) -> Vec<(&Field, Vec<&Condition>)> {
        let mut all = Vec::new();
        let mut page_condition = None;
        for field in self.fields_in_flow() {
            let mut conditions = Vec::new();
            if field.kind == Kind::Page {
                page_condition = field.show_if.as_ref();
            } else {
                conditions.extend(page_condition);
            }
            conditions.extend(&field.show_if);
            all.push((field, conditions));
        }
        all
    }

    /// The conditions of the live fields, rules and endings.
    pub fn live_conditions(&self) -> impl Iterator<Item = &Condition> {
        let of_fields = self.live_fields_by_key().filter_map(|field| field.show_if.as_ref());
        let of_endings = self.live_endings().into_iter().filter_map(|it| it.when.as_ref());
        of_fields.chain(of_endings).chain(self.scoring.live_rules().map(|rule| &rule.when))
    }

    /// The conditions that must hold for someone to be asked what `condition` tests.
    pub fn conditions_behind(&self, condition: &Condition) -> Vec<&Condition> {
        let mut needed = BTreeSet::from_iter(condition.fields_tested(self));
        let mut behind = Vec::new();
        for (field, conditions) in self.conditions().into_iter().rev() {
            if needed.contains(&field.key) {
                needed.extend(conditions.iter().flat_map(|it| it.fields_tested(self)));
                behind.extend(conditions);
            }
        }
        behind
    }

    /// The fields whose answers can lead to a required field that fewer people can get past than in
    /// `earlier`.
    pub fn leading_to_fewer_places(&self, earlier: &Self) -> BTreeSet<FieldKey> {
        let before = earlier.conditions().into_iter();
        let before = HashMap::<_, _>::from_iter(
            before.filter_map(|(field, only_if)| Some((field.key, (field.places()?, only_if)))),
        );
        let has_fewer_places = |(field, only_if): &(&Field, Vec<&Condition>)| {
            field.places().is_some_and(|places| {
                before.get(&field.key).is_none_or(|old| places < old.0 || old.1 != *only_if)
            })
        };
        let ways_in = self.conditions().into_iter().filter(has_fewer_places).flat_map(|it| it.1);
        let conditions = ways_in.flat_map(|it| self.conditions_behind(it).into_iter().chain([it]));
        conditions.flat_map(|it| it.fields_tested(self)).collect()
    }

    /// The fields of `earlier` that some respondents may no longer be shown: those with a new or
    /// narrower condition, whether their own or a page's, those that depend on them, and those that
    /// an early ending now skips for more people.
    pub fn newly_conditional(&self, earlier: &Self) -> BTreeSet<FieldKey> {
        let mut found = self.newly_skipped(earlier);
        if self.fields().iter().all(|field| field.show_if.is_none()) {
            return found;
        }
        let before: HashMap<_, _> = earlier
            .conditions()
            .into_iter()
            .map(|(field, old_conditions)| (field.key, old_conditions))
            .collect();
        for (field, conditions) in self.conditions() {
            let Some(old_conditions) = before.get(&field.key) else { continue };
            let is_new = |condition: &&Condition| {
                !old_conditions.contains(condition)
                    || condition.is_narrower(earlier, self)
                    || condition.fields_tested(self).any(|key| found.contains(&key))
            };
            if conditions.iter().any(is_new) {
                found.insert(field.key);
            }
        }
        found
    }

    fn newly_skipped(&self, earlier: &Self) -> BTreeSet<FieldKey> {
        let mut found = BTreeSet::new();
        for ending in self.live_endings().into_iter().filter(|ending| ending.is_early()) {
            let old = earlier.ending(ending.key).filter(|old| old.is_early());
            let old = old.filter(|old| !ending.takes_more_than(old, earlier, self));
            let skipped_before = old.map(|old| earlier.skipped_by(old)).unwrap_or_default();
            found.extend(&self.skipped_by(ending) - &skipped_before);
        }
        found.retain(|key| earlier.field(*key).is_ok_and(Field::is_live));
        found
    }

    /// The fields on the pages after the one that settles an early ending.
    fn skipped_by(&self, ending: &Ending) -> BTreeSet<FieldKey> {
        let last = ending.last_tested(self);
        let pages = self.pages().into_iter().skip(1);
        let later = pages.filter(|page| last.is_none_or(|last| last.rank < page[0].rank));
        later.flatten().map(|field| field.key).collect()
    }
}
