//! The words that a question had when it was answered, where they are not today's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Answer, Answers, Field, FieldKey, Kind, OptionId, Version};

/// One field's earlier words. Each member is empty if it is the same today.
#[derive(Debug, Default, PartialEq)]
pub struct Rewording {
    pub title: Option<String>,
    /// The words at the low end and at the high end.
    pub end_labels: Option<[String; 2]>,
    pub consent_text: Option<String>,
    /// The labels of options and rows.
    pub labels: BTreeMap<OptionId, String>,
    /// It is a net promoter question today, but did not then run from 0 to 10.
    pub had_other_points: bool,
}

/// Counts of the answers that were given to other words than today's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RewordingTally {
    /// How many responses have such an answer.
    pub responses: u64,
    pub fields: BTreeMap<FieldKey, FieldRewordings>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FieldRewordings {
    pub answers: u64,
    /// Each of these three lists is oldest first.
    pub titles: Vec<String>,
    pub end_labels: Vec<[String; 2]>,
    pub consent_texts: Vec<String>,
    /// Counted as [`FieldTally::chosen`](crate::FieldTally::chosen) counts.
    pub labels: LabelCounts,
    /// The same, for each row of a matrix.
    pub rows: BTreeMap<OptionId, LabelCounts>,
    /// How often each option was chosen among [other points](Rewording::had_other_points).
    pub among_other_points: BTreeMap<OptionId, u64>,
}

/// How often each option was chosen under each of its earlier labels, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LabelCounts(BTreeMap<OptionId, Vec<(String, u64)>>);

impl Rewording {
    /// `None` if the field reads the same `now` as it did `then`.
    pub fn between(then: &Field, now: &Field) -> Option<Self> {
        let if_changed = |old: &String, new: &String| (old != new).then(|| old.clone());
        let ends = |field: &Field| [field.min_label.clone(), field.max_label.clone()];
        let is_consent = then.kind == Kind::Consent || now.kind == Kind::Consent;
        let labels = std::iter::zip(then.options(), now.options())
            .filter_map(|(old, new)| Some((old.id, if_changed(&old.label, &new.label)?)));
        let rewording = Self {
            title: if_changed(&then.title, &now.title),
            end_labels: Some(ends(then)).filter(|old| *old != ends(now)),
            consent_text: if_changed(&then.help, &now.help).filter(|_| is_consent),
            labels: labels.collect(),
            had_other_points: now.kind == Kind::Nps && !then.has_the_options_of(Kind::Nps),
        };
        (rewording != Self::default()).then_some(rewording)
    }

    /// Whether the question itself read differently, whichever option was chosen.
    pub fn is_of_the_question(&self) -> bool {
        self.title.is_some() || self.end_labels.is_some() || self.consent_text.is_some()
    }

    /// Whether this answer would read differently in today's words.
    fn bears_on(&self, answer: &Answer) -> bool {
        self.is_of_the_question()
            || self.had_other_points
            || answer.options_and_rows().any(|id| self.labels.contains_key(&id))
    }
}

impl RewordingTally {
    /// Counts one response to the version `shown`.
    pub fn add(&mut self, shown: &Version, answers: &Answers) {
        let mut is_reworded = false;
        for (key, rewording) in shown.rewordings() {
            if let Some(answer) = answers.get(key).filter(|answer| rewording.bears_on(answer)) {
                self.fields.entry(*key).or_default().add(rewording, answer);
                is_reworded = true;
            }
        }
        self.responses += u64::from(is_reworded);
    }
}

impl FieldRewordings {
    fn add(&mut self, rewording: &Rewording, answer: &Answer) {
        self.answers += 1;
        push_if_new(&mut self.titles, rewording.title.as_ref());
        push_if_new(&mut self.end_labels, rewording.end_labels.as_ref());
        push_if_new(&mut self.consent_texts, rewording.consent_text.as_ref());
        for id in answer.options_and_rows() {
            self.labels.add(id, rewording);
            if rewording.had_other_points {
                *self.among_other_points.entry(id).or_default() += 1;
            }
        }
        if let Answer::Grid(cells) = answer {
            for (row, option) in cells {
                self.rows.entry(*row).or_default().add(*option, rewording);
            }
        }
    }
}

impl LabelCounts {
    pub fn of(&self, option: OptionId) -> &[(String, u64)] {
        self.0.get(&option).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, option: OptionId, rewording: &Rewording) {
        let Some(label) = rewording.labels.get(&option) else { return };
        let counts = self.0.entry(option).or_default();
        match counts.iter_mut().find(|(counted, _)| counted == label) {
            Some((_, count)) => *count += 1,
            None => counts.push((label.clone(), 1)),
        }
    }
}

fn push_if_new<T: Clone + PartialEq>(list: &mut Vec<T>, item: Option<&T>) {
    if let Some(item) = item.filter(|item| !list.contains(item)) {
        list.push(item.clone());
    }
}
