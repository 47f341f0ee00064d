//! Damage, measured from what changed and never from which command changed it.

use std::collections::BTreeSet;
use std::time::Duration;

use formgate_forms::change::{AppChange, Change, FieldChange, OptionChange, RuleChange};
use formgate_forms::{Access, App, FieldKey, Intake, OptionId, Tally};
use formgate_gate::{Catalog, Damage, Impact, Limit, Per};
use jiff::Timestamp;
use serde_json::Value;

pub const ANSWERED_FIELDS: &str = "answered_fields";
pub const FIELDS_REMOVED: &str = "fields_removed";
pub const RESPONSES: &str = "responses";
pub const PROTECTIONS: &str = "protections";
pub const APPS_REMOVED: &str = "apps_removed";
pub const FORMS_CLOSED: &str = "forms_closed";
pub const LIVE_EDITS: &str = "live_edits";
pub const CHANGES: &str = "changes";

/// Each measure, and what its unit is called in a sentence.
pub const MEASURES: [(&str, &str); 8] = [
    (ANSWERED_FIELDS, "answered fields"),
    (FIELDS_REMOVED, "removed fields"),
    (RESPONSES, "responses"),
    (PROTECTIONS, "weakened protections"),
    (APPS_REMOVED, "trashed apps"),
    (FORMS_CLOSED, "closed forms"),
    (LIVE_EDITS, "edits of answered forms"),
    (CHANGES, "changes"),
];

/// Registers the measures and their default limits.
pub(crate) fn register(catalog: Catalog) -> Catalog {
    const DAY: Duration = Duration::from_hours(24);
    let limits = [
        Limit::new(ANSWERED_FIELDS, Per::App(DAY), 3).with_share(0.25),
        Limit::new(ANSWERED_FIELDS, Per::Workspace(DAY), 20),
        Limit::new(FIELDS_REMOVED, Per::Request, 1),
        Limit::new(RESPONSES, Per::Request, 0),
        Limit::new(PROTECTIONS, Per::Request, 0),
        Limit::new(APPS_REMOVED, Per::Workspace(DAY), 10),
        Limit::new(FORMS_CLOSED, Per::Workspace(DAY), 3),
        Limit::new(LIVE_EDITS, Per::App(DAY), 100),
        Limit::new(CHANGES, Per::Workspace(DAY), 10_000),
    ];
    let catalog = MEASURES.iter().fold(catalog, |catalog, (name, _)| catalog.measure(name));
    limits.into_iter().fold(catalog.measure_with_share(ANSWERED_FIELDS), Catalog::default_limit)
}

/// An impact as results show it: each measure's total.
pub fn totals(impact: &Impact) -> Value {
    MEASURES.iter().map(|&(name, _)| (name, impact.total(name))).collect()
}

/// One app's changes, and what the store knows that bears on them.
pub struct Evidence<'a> {
    pub before: Option<&'a App>,
    pub after: &'a App,
    pub changes: &'a [Change],
    pub tally: &'a Tally,
    /// The widest that access has ever been.
    pub widest: Access,
    /// Labels that options had before they were renamed.
    pub former_labels: &'a [(FieldKey, OptionId, String)],
    /// The changes undo an ordinary operation, so they do not count as further edits.
    pub putting_back: bool,
    pub now: Timestamp,
}

impl Evidence<'_> {
    pub fn measure(&self, impact: &mut Impact) {
        let app = self.after.id.as_str();
        let has_responses = self.tally.responses > 0;
        let count = |test: &dyn Fn(&Change) -> bool| {
            self.changes.iter().filter(|it| test(it)).count() as u64
        };
        let removes = |change: &Change| change.mark().is_some_and(|mark| mark.before.is_none());

        let harmed = self.changes.iter().filter(|change| self.harms_answers(change));
        let hidden =
            self.before.map(|before| self.after.newly_conditional(before)).unwrap_or_default();
        let answered = hidden.iter().copied().filter(|&key| self.tally.field(key).answered > 0);
        for key in harmed.filter_map(Change::field).chain(answered).collect::<BTreeSet<_>>() {
            impact.add(Damage::subject(ANSWERED_FIELDS, app, &key.to_string()));
        }
        let fields_removed = count(&|it| matches!(it, Change::Field(..)) && removes(it));
        impact.add(Damage::amount(FIELDS_REMOVED, app, fields_removed));

        let trashed = count(&|it| matches!(it, Change::App(_)) && removes(it));
        impact.add(Damage::amount(APPS_REMOVED, app, trashed));
        impact.add(Damage::amount(RESPONSES, app, trashed * self.tally.responses));
        let withdrawn =
            self.changes.iter().filter(|it| matches!(it, Change::Import(..)) && removes(it));
        impact.add(Damage::amount(
            RESPONSES,
            app,
            withdrawn.map(|it| it.answers(self.tally)).sum(),
        ));

        // A field counts once however many of its properties changed, and so does the app.
        let edits = self.changes.iter().filter(|it| !self.putting_back && it.restores().is_none());
        let edits = edits.map(Change::subject).collect::<BTreeSet<_>>().len() as u64;
        impact.add(Damage::amount(CHANGES, app, edits));

        if has_responses {
            impact.add(Damage::amount(LIVE_EDITS, app, edits));
            impact.add(Damage::amount(
                PROTECTIONS,
                app,
                count(&|it| self.weakens(it)) + self.muffled_rules(&hidden),
            ));
            if self.before.is_some_and(|before| self.shuts_out(before)) {
                impact.add(Damage::subject(FORMS_CLOSED, app, "form"));
            }
        }
    }

    /// Whether stored answers leave the form or change their meaning. There is no wildcard arm:
    /// a new kind of change does not compile until it is classified.
    fn harms_answers(&self, change: &Change) -> bool {
        let harms = match change {
            Change::AppCreated(_) | Change::App(_) => false,
            Change::FieldAdded(_) | Change::OptionAdded(..) => false,
            Change::ImportAdded(_) | Change::Import(..) => false,
            Change::ScaleAdded(_) | Change::Scale(..) | Change::RuleAdded(_) | Change::Rule(..) => {
                false
            }
            Change::Field(_, change) => match change {
                FieldChange::Removed(mark) => mark.before.is_none(),
                FieldChange::Kind(_) | FieldChange::Points(_) => true,
                FieldChange::Right(right) => !right.before.is_empty(),
                // A move or a page break can do the same, so conditions are compared as a whole.
                FieldChange::ShowIf(_) => false,
                FieldChange::Id(_)
                | FieldChange::Rank(_)
                | FieldChange::Title(_)
                | FieldChange::Name(_)
                | FieldChange::Help(_)
                | FieldChange::Placeholder(_)
                | FieldChange::Required(_)
                | FieldChange::Min(_)
                | FieldChange::Max(_)
                | FieldChange::MinLabel(_)
                | FieldChange::MaxLabel(_)
                | FieldChange::Unique(_)
                | FieldChange::Explanation(_)
                | FieldChange::OptionOrder(_) => false,
            },
            Change::Option(key, id, change) => match change {
                OptionChange::Removed(mark) => mark.before.is_none(),
                OptionChange::Score(_) => true,
                OptionChange::Seats(_) | OptionChange::Other(_) => false,
                OptionChange::Label(label) => self.another_option_held(*key, *id, &label.after),
            },
        };
        harms && change.answers(self.tally) > 0
    }

    /// Case, spacing, punctuation and encoding are ignored, or "yes." could take the place of "Yes".
    fn another_option_held(&self, key: FieldKey, id: OptionId, label: &str) -> bool {
        let fold = |text: &str| {
            formgate_forms::fold(text)
                .replace(|c: char| c.is_whitespace() || c.is_ascii_punctuation(), "")
        };
        let field = self.before.and_then(|app| app.field(key).ok());
        let current = field.into_iter().flat_map(|it| it.options()).map(|it| (it.id, &it.label));
        let former = self.former_labels.iter().filter(|(field, ..)| *field == key);
        let label = fold(label);
        (current.chain(former.map(|(_, id, label)| (*id, label))))
            .any(|(other, held)| other != id && fold(held) == label)
    }

    fn weakens(&self, change: &Change) -> bool {
        let change = match change {
            Change::App(change) => change,
            Change::Rule(_, RuleChange::Removed(mark)) => return mark.before.is_none(),
            _ => return false,
        };
        match change {
            AppChange::Password(password) => password.before.is_some(),
            AppChange::Access(access) => access.after.width() > self.widest.width(),
            AppChange::Name(_)
            | AppChange::Description(_)
            | AppChange::Theme(_)
            | AppChange::Once(_)
            | AppChange::Language(_)
            | AppChange::Opens(_)
            | AppChange::Closes(_)
            | AppChange::Cap(_)
            | AppChange::Thanks(_)
            | AppChange::ClosedMessage(_)
            | AppChange::ShowsResults(_)
            | AppChange::CrossSite(_)
            | AppChange::Removed(_) => false,
        }
    }

    /// Rules that stay, but may miss answers that they caught: a question that one tests may now
    /// be `hidden`, or an option no longer meets it.
    fn muffled_rules(&self, hidden: &BTreeSet<FieldKey>) -> u64 {
        let Some(before) = self.before else { return 0 };
        let kept = self
            .after
            .scoring
            .live_rules()
            .filter(|rule| before.scoring.rule(rule.key) == Some(rule));
        let muffled = kept.filter(|rule| {
            rule.when.is_narrower(before, self.after)
                || rule.when.tests().iter().any(|(item, _)| hidden.contains(&item.field))
        });
        muffled.count() as u64
    }

    /// Whether people who could answer no longer can: now, at a nearer deadline, or at a lower cap.
    fn shuts_out(&self, before: &App) -> bool {
        let reach = |app: &App| {
            let settings = &app.settings;
            let closes = settings.closes.as_ref().map_or(Timestamp::MAX, |it| it.moment.at);
            (
                app.intake(self.tally, self.now),
                settings.access.width(),
                closes,
                settings.cap.unwrap_or(u32::MAX),
            )
        };
        let ((was, audience, closes, cap), after) = (reach(before), reach(self.after));
        was == Intake::Open
            && (after.0 != Intake::Open || after.1 < audience || after.2 < closes || after.3 < cap)
    }
}
