//! Changing a field's type, without reading its old answers as something else.

use crate::{App, Feature, Field, FieldKey, Kind, NewOption, Party, Result, Tally};

impl App {
    /// Changes a field's type, and returns its key.
    ///
    /// Unless the field [keeps its answers](Field::keeps_answers_as), it is removed with them, and a
    /// new one takes its id and its place.
    pub fn retype_field(
        &mut self,
        key: FieldKey,
        kind: Kind,
        tally: &Tally,
        by: Party,
    ) -> Result<FieldKey> {
        let old = self.field(key)?.clone();
        if old.keeps_answers_as(kind, tally) {
            self.field_mut(key)?.set_kind(kind);
            return Ok(key);
        }
        let position = self.position(&old);
        self.field_mut(key)?.removed = Some(by);
        let new = self.add_field(old.id.clone(), kind)?;
        self.move_field(new, position)?;
        self.field_mut(new)?.take_wording_from(&old)?;
        Ok(new)
    }
}

impl Field {
    /// Whether its answers would mean the same under another type. That type must store answers of
    /// the same shape and, if it has options of its own, those must be what people chose among.
    pub fn keeps_answers_as(&self, kind: Kind, tally: &Tally) -> bool {
        let counts = tally.field(self.key);
        let has_same_choices = || {
            self.has_the_options_of(kind)
                && self.options.iter().all(|it| it.is_live() || counts.chosen(it.id) == 0)
        };
        let replaces_options = self.kind != kind && kind.fixed_options().is_some();
        self.kind.shape() == kind.shape()
            && (!replaces_options || counts.answered == 0 || has_same_choices())
    }

    /// Whether its options are exactly the [fixed ones](Kind::fixed_options) of a type.
    pub(crate) fn has_the_options_of(&self, kind: Kind) -> bool {
        let options = self.live_options().into_iter().map(NewOption::like);
        options.eq(kind.fixed_options().unwrap_or_default())
    }

    /// Changes between types that store the same answers, dropping what the new one cannot use.
    fn set_kind(&mut self, kind: Kind) {
        if kind.bounds() != self.kind.bounds() {
            self.min = None;
            self.max = None;
        }
        if !kind.takes(Feature::Placeholder) {
            self.placeholder.clear();
        }
        if !kind.takes(Feature::EndLabels) {
            self.min_label.clear();
            self.max_label.clear();
        }
        if !kind.takes(Feature::RightAnswer) {
            self.right.clear();
            self.points = None;
            self.explanation.clear();
        }
        self.shuffle &= kind.takes(Feature::Shuffle);
        self.kind = kind;
        self.drop_unusable_option_features();
    }

    fn drop_unusable_option_features(&mut self) {
        for option in self.options.iter_mut().filter(|option| option.is_live()) {
            option.score = option.score.filter(|_| self.kind != Kind::Ranking);
            option.other &= self.kind.takes(Feature::Other);
            option.seats = option.seats.filter(|_| self.kind.takes(Feature::Seats));
        }
    }

    /// Copies what this field's type can use from the field that it replaces.
    fn take_wording_from(&mut self, old: &Self) -> Result<()> {
        if !old.title.is_empty() {
            self.title.clone_from(&old.title);
        }
        self.name.clone_from(&old.name);
        self.help.clone_from(&old.help);
        self.show_if.clone_from(&old.show_if);
        self.shuffle = old.shuffle && self.kind.has_options() && self.kind.takes(Feature::Shuffle);
        self.required = old.required && self.kind.is_question();
        self.unique = old.unique && self.kind.takes(Feature::Unique);
        if self.kind.takes(Feature::EndLabels) {
            self.min_label.clone_from(&old.min_label);
            self.max_label.clone_from(&old.max_label);
        }
        if self.kind.takes(Feature::Options) {
            let options: Vec<_> = old.live_options().into_iter().map(NewOption::like).collect();
            self.set_options(&options, Party::Token)?;
            self.drop_unusable_option_features();
            self.share_seats_with(old);
        }
        Ok(())
    }
}
