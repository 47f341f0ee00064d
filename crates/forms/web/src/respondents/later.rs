//! "Save and finish later": a page's inputs are kept on the server, behind a secret link.

use std::collections::HashMap;

use formgate_base::{Error, Result};
use formgate_guard::clock::after;
use formgate_guard_web::http::Posted;
use formgate_model::App;
use formgate_service::respondents::Form;
use formgate_service::unfinished::LIFETIME;
use jiff::Timestamp;

use super::draw::{notices, saving_visit};
use super::inputs::{self, GO, PAGE, TICKET};
use super::request::FormRequest;
use crate::page::Page;

/// Returns the page with the link. `shown` is the form as the posted page drew it.
pub fn save(request: &FormRequest, current: &Form, shown: &Form, posted: &Posted) -> Result<Page> {
    let app = &current.app;
    let visit = shown.visit().filter(|_| app.settings.offers_saving());
    let visit = visit.ok_or_else(|| {
        Error::conflict("This form cannot be saved for later").hint("Finish it on this page")
    })?;
    request.check_rate()?;
    let kept = posted.pairs().filter(|(name, value)| {
        !value.is_empty() && ([TICKET, PAGE].contains(name) || inputs::is_answer(name))
    });
    let inputs = form_urlencoded::Serializer::new(String::new()).extend_pairs(kept).finish();
    let files = inputs::all_files(&shown.app, posted);
    let saved_at = current.save_for_later(request.forms(), visit, &inputs, &files)?;
    request.charge(inputs.len() as u64);
    let path = format!("{}/later/{visit}", current.path());
    let link = request.server.guard().site().link(&path);
    let page = notices::kept_for_later(&app.settings, &link, after(saved_at, LIFETIME));
    Ok(saving_visit(page, visit, &path, saved_at))
}

/// When the request's link was saved, and a post that restores its page.
pub fn find(request: &FormRequest, current: &Form) -> Result<Option<(Timestamp, Posted)>> {
    let saved = current.saved_for_later(request.forms(), &request.code)?;
    let saved = saved.filter(|_| current.app.settings.removed.is_none());
    Ok(saved
        .map(|it| (it.saved_at, Posted::parse(format!("{}&{GO}=restore", it.inputs).as_bytes()))))
}

/// Whether the questions have changed, or anything else that its sender must see first.
pub fn has_changed(then: &App, now: &App) -> bool {
    then.fields() != now.fields() || !now.takes_answers_to(then)
}

/// A post to the version `then`, as one that restores the version `now`. If that has changed, it is
/// of the first page, so that no answer is sent without being seen beside today's words.
pub fn brought_up_to_date(posted: &Posted, then: &App, now: &App) -> Posted {
    let has_changed = has_changed(then, now);
    let ids = then.live_fields().into_iter().filter_map(|old| {
        let new = now.field(old.key).ok().filter(|new| new.is_live())?;
        Some((old.id.as_str(), new.id.as_str()))
    });
    let ids = HashMap::<_, _>::from_iter(ids);
    let pairs = posted.pairs().filter_map(|(name, value)| {
        let id = inputs::field_id(name);
        Some(match name {
            GO => return None,
            PAGE if has_changed => (PAGE.to_owned(), "0".to_owned()),
            _ if name.starts_with('_') => (name.to_owned(), value.to_owned()),
            _ => (format!("{}{}", ids.get(id)?, &name[id.len()..]), value.to_owned()),
        })
    });
    pairs.chain([(GO.to_owned(), "restore".to_owned())]).collect()
}
