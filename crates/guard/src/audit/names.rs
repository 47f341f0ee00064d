//! Finding the actors and the apps that a filter of the log names, however it is capitalised.

use formgate_base::{AppId, Result};
use formgate_db::Tx;

use crate::seam::{Context, Guarded};

/// Each way in which the log may spell the id or the name that `typed` stands for. The databases
/// differ in which letters they can lower, so that is done here.
pub(super) fn actors(tx: &Tx, typed: &str) -> Result<Vec<String>> {
    let sql = "SELECT name FROM tokens UNION SELECT email FROM owners";
    let wanted = typed.trim().to_lowercase();
    let mut names: Vec<String> = tx.all(sql, &[])?;
    names.retain(|name| name.to_lowercase() == wanted);
    names.extend([typed.to_owned(), wanted]);
    Ok(names)
}

/// The app with exactly this id, or else those whose id or name it is, or else those whose name
/// holds it. Failing all three, it may be an id that only refused commands have named.
pub(super) fn apps<S: Guarded>(cx: &Context<'_, S>, typed: &str) -> Result<Vec<String>> {
    let wanted = typed.trim().to_lowercase();
    let all = cx.service.app_names(cx.tx)?;
    let closeness = |(id, name): &(AppId, String)| {
        let name = name.to_lowercase();
        let is_alike = id.as_str().to_lowercase() == wanted || name == wanted;
        [id.as_str() == typed, is_alike, name.contains(&wanted)].into_iter().position(|holds| holds)
    };
    let Some(closest) = all.iter().filter_map(closeness).min() else {
        return Ok(vec![typed.to_owned(), wanted]);
    };
    let found = all.iter().filter(|app| closeness(app) == Some(closest));
    Ok(found.map(|(id, _)| id.to_string()).collect())
}
