//! The console's pages for forms, in a folder for each feature. They are built with the guard's
//! console kit, which also has the security pages.

mod apps;
mod common;
mod conditions;
mod drafts;
mod endings;
mod filters;
mod history;
mod host;
mod images;
mod invitations;
mod mail;
mod questions;
mod responses;
mod results;
mod scoring;
mod sharing;
mod transfer;

use axum::Router;
use common::links::{REVERT, TRASH};
use formgate_guard_web::console::{HOME, Visit, download, page, read_only};

use crate::host::Routes;

pub fn routes() -> Routes {
    let of_an_app = [
        ("", page(questions::list::show, questions::list::act)),
        ("/questions/new", page(questions::edit::show, questions::edit::save)),
        ("/questions/{key}", page(questions::edit::show, questions::edit::save)),
        ("/scoring", page(scoring::list::show, scoring::list::act)),
        ("/scoring/new", page(scoring::scale::show, scoring::scale::save)),
        ("/scoring/{key}", page(scoring::scale::show, scoring::scale::save)),
        ("/rules/{id}", page(scoring::rule::show, scoring::rule::save)),
        ("/endings", page(endings::list::show, endings::list::act)),
        ("/endings/new", page(endings::edit::show, endings::edit::save)),
        ("/endings/{key}", page(endings::edit::show, endings::edit::save)),
        ("/images", page(images::show, images::act)),
        ("/images/new", read_only(images::show).post(images::upload)),
        ("/share", page(sharing::show, sharing::save)),
        ("/invite", page(invitations::list::show, invitations::list::act)),
        ("/invite/add", read_only(invitations::add::show).post(invitations::add::post)),
        ("/invite/write", page(invitations::write::show, invitations::write::send)),
        ("/invite/links", download(invitations::list::download, |it| above(it, 1))),
        ("/mail", page(mail::show, mail::save)),
        ("/draft", page(drafts::back_to_the_editor, drafts::start)),
        ("/results", page(results::show, results::act)),
        ("/responses", page(responses::inbox::show, responses::inbox::act)),
        ("/responses/{id}", page(responses::single::show, responses::single::act)),
        ("/responses/{id}/files/{file}", download(responses::single::download, |it| above(it, 2))),
        ("/export", download(transfer::export::download, transfer::export::options_page)),
        ("/export/options", read_only(transfer::export::options)),
        ("/import", read_only(transfer::import::show).post(transfer::import::post)),
        ("/history", page(history::operations::list, history::operations::act)),
        ("/history/{id}", page(history::operations::show, history::operations::act)),
        ("/settings", page(apps::settings::show, apps::settings::act)),
        ("/definition", download(apps::settings::definition, |it| above(it, 1) + "/settings")),
    ];
    let mut router = Router::new()
        .route(HOME, page(apps::home::show, apps::home::act))
        .route(TRASH, page(apps::trash::list, apps::trash::act))
        .route(REVERT, page(history::revert::show, history::revert::act));
    for (path, route) in of_an_app {
        router = router.route(&format!("/console/apps/{{app}}{path}"), route);
    }
    router
}

/// The page's path without its last few parts.
fn above(visit: &Visit, parts: usize) -> String {
    visit.path().rsplitn(parts + 1, '/').last().unwrap_or(HOME).to_owned()
}
