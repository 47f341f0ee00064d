//! The parts of an app, by the names that a draft's clashes and `approval cancel --part` use: a
//! field's id, `app.thanks`, `scale.total`, `rule.r1` or `ending.done`.

use std::collections::HashSet;

use formgate_model::App;
use formgate_model::change::{Change, Subject, diff};

/// The part that a change is to, as `app` names it. `None` if `app` is from before it was added.
pub fn name(change: &Change, app: &App) -> Option<String> {
    Some(match change.subject() {
        Subject::App => format!("app.{}", change.property()?),
        Subject::Field(key) => app.field(key).ok()?.id.to_string(),
        Subject::Scale(key) => format!("scale.{}", app.scoring.scale(key)?.id),
        Subject::Rule(key) => format!("rule.{}", app.scoring.rule(key)?.id),
        Subject::Ending(key) => format!("ending.{}", app.endings.get(key.index())?.id),
        Subject::Import(_) => "app.imports".into(),
    })
}

/// Each part that the changes are to. One that they rename is there under both names.
pub fn changed(changes: &[Change], before: &App, after: &App) -> Vec<String> {
    let names = changes.iter().flat_map(|change| [name(change, before), name(change, after)]);
    let mut names = Vec::from_iter(names.flatten());
    names.sort();
    names.dedup();
    names
}

/// The names that belong only to things that were added since `start`, and removed again.
pub fn added_and_removed(start: &App, app: &App) -> HashSet<String> {
    let changes = diff(Some(start), app);
    let names = |is_abandoned: bool| {
        let of_whole_parts = |change: &&Change| {
            is_abandoned == (change.adds_a_removed_thing() && change.option().is_none())
        };
        HashSet::from_iter(changes.iter().filter(of_whole_parts).filter_map(|it| name(it, app)))
    };
    &names(true) - &names(false)
}
