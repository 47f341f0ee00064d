//! The changes that a token may make to a protected app without an owner. It is an allowlist: a kind
//! of change that is not here waits, whenever that kind was added.

use formgate_model::change::{Change, FieldChange};
use formgate_model::{App, Field, Kind, Names, Piece};

use crate::edit::NextVersion;

pub struct Harmless {
    /// The manual prints this, and a test holds it to that.
    pub words: &'static str,
    covers: fn(&Change, &NextVersion) -> bool,
}

pub const HARMLESS: [Harmless; 2] = [
    Harmless {
        words: "Removing, from a form that has responses, an optional question that nobody has \
            answered and nothing refers to. That leaves out a consent, a text block, a page break, \
            a quiz question, a hidden field, which a link or a list may fill, and an email question, to \
            which a receipt may go. It also leaves out one that a condition, a scale, a rule or a text uses, or that the \
            words of its page need in order to be shown.",
        covers: removes_an_unused_question,
    },
    Harmless {
        words: "Changing a field's short name, which neither a respondent nor a result shows.",
        covers: |change, _| matches!(change, Change::Field(_, FieldChange::Name(_))),
    },
];

/// Whether each of a version's changes is on the list.
pub fn all(version: &NextVersion) -> bool {
    version.changes.iter().all(|change| HARMLESS.iter().any(|it| (it.covers)(change, version)))
}

fn removes_an_unused_question(change: &Change, version: &NextVersion) -> bool {
    let NextVersion { after, tally, .. } = version;
    let removed = change.field().filter(|_| change.removes() && change.option().is_none());
    let Some(field) = removed.and_then(|key| after.field(key).ok()) else { return false };
    tally.responses > 0
        && tally.field(field.key).answered == 0
        && field.kind.is_question()
        && ![Kind::Consent, Kind::Hidden, Kind::Email].contains(&field.kind)
        && !field.required
        && !field.is_quiz()
        && !is_referred_to(field, after)
        && !is_needed_by_its_page(field, after)
}

fn is_referred_to(field: &Field, app: &App) -> bool {
    let scored = app.scoring.live_scales().flat_map(|scale| &scale.items);
    let tested = app.live_conditions().flat_map(|it| it.fields_tested(app));
    let mut keys = tested.chain(scored.map(|it| it.item.field));
    // The field is gone from this version, so its name is one that no text can replace.
    let names_it = |piece| matches!(piece, Piece::Unknown(_, name) if name.split('.').next() == Some(field.id.as_str()));
    let names = Names::new(app);
    let mut pieces = app.templates_with("{{").into_iter().flat_map(|it| names.split(it.text));
    keys.any(|key| key == field.key) || pieces.any(names_it)
}

/// A page is skipped when none of its fields is shown, and then its heading and text are too.
fn is_needed_by_its_page(removed: &Field, app: &App) -> bool {
    let pages = app.pages();
    let Some([start, rest @ ..]) =
        pages.iter().rfind(|page| page[0].rank < removed.rank).map(Vec::as_slice)
    else {
        return false;
    };
    let has_words = start.kind == Kind::Page && !(start.title.is_empty() && start.help.is_empty());
    has_words && rest.iter().all(|field| field.show_if.is_some())
}
