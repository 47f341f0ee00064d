//! Damage, measured from what changed and never from which command changed it.

use std::collections::BTreeSet;
use std::time::Duration;

use formgate_base::Result;
use formgate_gate::{Damage, Impact};
use formgate_guard::clock::ago;
use formgate_model::change::{Change, FieldChange, OptionChange};
use formgate_model::{App, AppId, FieldKey, Intake, Kind, Rewording, Tally};
use jiff::Timestamp;

use super::labels::HeldLabels;
use super::protections;
use crate::edit::{NextVersion, Plan};
use crate::measures::{
    ANSWERED_FIELDS, APPS_REMOVED, CHANGES, FIELDS_REMOVED, FORMS_CLOSED, LIVE_EDITS, PROTECTIONS,
    RESPONSES, REWORDED,
};
use crate::state::Context;
use crate::stored::{self, StoredApp, any_app};

pub fn measure(cx: &Context<'_>, plan: &Plan) -> Result<Impact> {
    let mut impact = Impact::default();
    for version in &plan.versions {
        let NextVersion { after, changes, tally, .. } = version;
        let evidence = Evidence {
            before: version.earlier(),
            after,
            changes,
            tally,
            labels: HeldLabels::of(cx.tx, version)?,
            hidden: version.newly_conditional(),
            is_plain_undo: plan.is_plain_undo,
            now: cx.now,
        };
        evidence.add_removals(&mut impact);
        evidence.add_edits(&mut impact);
        let weakened = if tally.responses > 0 {
            evidence.add_rewordings(&mut impact);
            protections::weakened(cx, version, &evidence.hidden)?
        } else {
            protections::weakened_for_invitees(cx, version)?
        };
        impact.add(Damage::amount(PROTECTIONS.name, after.id.as_str(), weakened));
    }
    Ok(impact)
}

/// How many of an app's fields have answers, with those that were removed within `window`.
pub fn answered_fields(cx: &Context<'_>, id: &AppId, window: Duration) -> Result<u64> {
    let StoredApp { app, tally, .. } = any_app(cx, id)?;
    let lately_removed = stored::keys_removed_since(cx.tx, &app, ago(cx.now, window))?;
    let live = app.live_fields_by_key().map(|field| field.key);
    Ok(live.chain(lately_removed).filter(|&key| tally.field(key).answered > 0).count() as u64)
}

/// One app's changes, and what the store knows that bears on them.
struct Evidence<'a> {
    before: Option<&'a App>,
    after: &'a App,
    changes: &'a [Change],
    tally: &'a Tally,
    labels: HeldLabels,
    /// Fields that some respondents who would have seen them now may not.
    hidden: BTreeSet<FieldKey>,
    is_plain_undo: bool,
    now: Timestamp,
}

impl Evidence<'_> {
    /// Answers, fields, apps and responses that leave view or change their meaning.
    fn add_removals(&self, impact: &mut Impact) {
        let app = self.after.id.as_str();
        let harmed =
            self.changes.iter().filter(|it| self.harms_answers(it)).filter_map(Change::field);
        let hidden = self.hidden.iter().copied().filter(|&key| self.tally.field(key).answered > 0);
        for key in BTreeSet::from_iter(harmed.chain(hidden)) {
            impact.add(Damage::subject(ANSWERED_FIELDS.name, app, &key.to_string()));
        }
        let fields = self.count(|it| matches!(it, Change::Field(..)) && it.removes());
        impact.add(Damage::amount(FIELDS_REMOVED.name, app, fields));
        let trashed = self.count(|it| matches!(it, Change::App(_)) && it.removes());
        impact.add(Damage::amount(APPS_REMOVED.name, app, trashed));
        impact.add(Damage::amount(RESPONSES.name, app, trashed * self.tally.responses));
        let imports =
            self.changes.iter().filter(|it| matches!(it, Change::Import(..)) && it.removes());
        let imported = imports.map(|it| it.answers(self.tally)).sum();
        impact.add(Damage::amount(RESPONSES.name, app, imported));
    }

    /// How much is edited, and what that does to a form that has responses.
    fn add_edits(&self, impact: &mut Impact) {
        let app = self.after.id.as_str();
        // A field counts once however many of its properties changed, and so does the app.
        let edits = self.changes.iter().filter(|it| !self.is_plain_undo && it.restores().is_none());
        let edits = BTreeSet::from_iter(edits.map(Change::subject)).len() as u64;
        impact.add(Damage::amount(CHANGES.name, app, edits));
        if self.tally.responses == 0 {
            return;
        }
        impact.add(Damage::amount(LIVE_EDITS.name, app, edits));
        if self.before.is_some_and(|before| self.shuts_out(before)) {
            impact.add(Damage::subject(FORMS_CLOSED.name, app, "form"));
        }
    }

    /// Answered fields whose title, chosen labels, end labels or consent text change.
    fn add_rewordings(&self, impact: &mut Impact) {
        let Some(before) = self.before else { return };
        let app = self.after.id.as_str();
        for field in self.after.fields_touched_since(self.before) {
            let counts = self.tally.field(field.key);
            let old = before.field(field.key).ok().filter(|_| counts.answered > 0);
            let Some(rewording) = old.and_then(|old| Rewording::between(old, field)) else {
                continue;
            };
            if rewording.is_of_the_question()
                || rewording.labels.keys().any(|id| counts.chosen(*id) > 0)
            {
                impact.add(Damage::subject(REWORDED.name, app, &field.key.to_string()));
            }
        }
    }

    fn count(&self, test: impl Fn(&Change) -> bool) -> u64 {
        self.changes.iter().filter(|change| test(change)).count() as u64
    }

    /// Whether stored answers leave the form or change their meaning.
    fn harms_answers(&self, change: &Change) -> bool {
        let harms = match change {
            Change::AppCreated(_) | Change::App(_) => false,
            Change::FieldAdded(_) | Change::OptionAdded(..) => false,
            Change::ImportAdded(_) | Change::Import(..) => false,
            Change::EndingAdded(_) | Change::Ending(..) => false,
            Change::ScaleAdded(_) | Change::Scale(..) | Change::RuleAdded(_) | Change::Rule(..) => {
                false
            }
            Change::Field(_, change) => match change {
                FieldChange::Removed(mark) => mark.before.is_none(),
                // These two differ only in their points, and a change of those is measured by itself.
                FieldChange::Kind(kind) => ![kind.before, kind.after]
                    .iter()
                    .all(|it| [Kind::Scale, Kind::Nps].contains(it)),
                FieldChange::Points(_) => true,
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
                | FieldChange::Shuffle(_)
                | FieldChange::Accept(_)
                | FieldChange::MaxSize(_)
                | FieldChange::OptionOrder(_) => false,
            },
            Change::Option(key, id, change) => match change {
                OptionChange::Removed(mark) => mark.before.is_none(),
                OptionChange::Score(_) => true,
                OptionChange::Seats(_) | OptionChange::Other(_) => false,
                OptionChange::Label(label) => self.labels.another_held(*key, *id, &label.after),
            },
        };
        harms && change.answers(self.tally) > 0
    }

    /// Whether people who could answer no longer can: now, at a nearer deadline, at a lower cap, with
    /// the link that they have, or because a required question has no answer left to give.
    fn shuts_out(&self, before: &App) -> bool {
        let audience = |app: &App| app.settings.access.width();
        let closes =
            |app: &App| app.settings.closes.as_ref().map_or(Timestamp::MAX, |it| it.moment.at);
        let cap = |app: &App| app.settings.cap.unwrap_or(u32::MAX);
        let is_open = |app: &App| app.intake(self.tally, self.now) == Intake::Open;
        let after = self.after;
        let required = |app: &'_ App, kind| {
            let fields = app.live_fields_by_key().filter(|it| it.required && it.kind == kind);
            BTreeSet::from_iter(fields.map(|field| field.id.clone()))
        };
        let has_less_room = after.settings.storage_bytes() < before.settings.storage_bytes();
        is_open(before)
            && (!is_open(after)
                || audience(after) < audience(before)
                || closes(after) < closes(before)
                || cap(after) < cap(before)
                || !required(after, Kind::Hidden).is_subset(&required(before, Kind::Hidden))
                || has_less_room && !required(after, Kind::File).is_empty()
                || !after.can_be_completed(self.tally) && before.can_be_completed(self.tally))
    }
}
