//! The shape in which results show a change.

use formgate_forms::change::Change;
use formgate_forms::{App, Kind, Tally};
use serde_json::{Value, json};

/// One change to `app`, which is any version from the change onwards.
pub fn change(change: &Change, app: &App, tally: &Tally) -> Value {
    let values = change.shown(app);
    json!({
        "app": app.id,
        "field": change.field().and_then(|key| app.field(key).ok()).map(|field| &field.id),
        "key": change.field(),
        "option": if let Change::Option(_, id, _) = change { Some(id) } else { None },
        "property": change.property(),
        "before": values.before,
        "after": values.after,
        "answers": change.answers(tally).max(answers_under_a_break(change, app, tally)),
        "text": change.describe(app),
    })
}

/// A page break holds no answers, but its condition bears on those of its page.
fn answers_under_a_break(change: &Change, app: &App, tally: &Tally) -> u64 {
    let field = change.field().and_then(|key| app.field(key).ok());
    let Some(start) = field.filter(|it| it.kind == Kind::Page && it.show_if.is_some()) else {
        return 0;
    };
    let page = app.pages().into_iter().filter(|page| page[0].key == start.key).flatten();
    page.map(|field| tally.field(field.key).answered).sum()
}
