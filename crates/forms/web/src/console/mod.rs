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
    let of_an_app = |path: &str| format!("/console/apps/{{app}}{path}");
    Router::new()
        .route(HOME, page(apps::home::show, apps::home::act))
        .route(TRASH, page(apps::trash::list, apps::trash::act))
        .route(REVERT, page(history::revert::show, history::revert::act))
        .route(&of_an_app(""), page(questions::list::show, questions::list::act))
        .route(&of_an_app("/questions/new"), page(questions::edit::show, questions::edit::save))
        .route(&of_an_app("/questions/{key}"), page(questions::edit::show, questions::edit::save))
        .route(&of_an_app("/scoring"), page(scoring::list::show, scoring::list::act))
        .route(&of_an_app("/scoring/new"), page(scoring::scale::show, scoring::scale::save))
        .route(&of_an_app("/scoring/{key}"), page(scoring::scale::show, scoring::scale::save))
        .route(&of_an_app("/rules/{id}"), page(scoring::rule::show, scoring::rule::save))
        .route(&of_an_app("/endings"), page(endings::list::show, endings::list::act))
        .route(&of_an_app("/endings/new"), page(endings::edit::show, endings::edit::save))
        .route(&of_an_app("/endings/{key}"), page(endings::edit::show, endings::edit::save))
        .route(&of_an_app("/images"), page(images::show, images::act))
        .route(&of_an_app("/images/new"), read_only(images::show).post(images::upload))
        .route(&of_an_app("/share"), page(sharing::show, sharing::save))
        .route(&of_an_app("/invite"), page(invitations::list::show, invitations::list::act))
        .route(
            &of_an_app("/invite/add"),
            read_only(invitations::add::show).post(invitations::add::post),
        )
        .route(
            &of_an_app("/invite/write"),
            page(invitations::write::show, invitations::write::send),
        )
        .route(
            &of_an_app("/invite/links"),
            download(invitations::list::download, |it| above(it, 1)),
        )
        .route(&of_an_app("/mail"), page(mail::show, mail::save))
        .route(&of_an_app("/draft"), page(drafts::back_to_the_editor, drafts::start))
        .route(&of_an_app("/results"), page(results::show, results::act))
        .route(&of_an_app("/responses"), page(responses::inbox::show, responses::inbox::act))
        .route(&of_an_app("/responses/{id}"), page(responses::single::show, responses::single::act))
        .route(
            &of_an_app("/responses/{id}/files/{file}"),
            download(responses::single::download, |it| above(it, 2)),
        )
        .route(
            &of_an_app("/export"),
            download(transfer::export::download, transfer::export::options_page),
        )
        .route(&of_an_app("/export/options"), read_only(transfer::export::options))
        .route(
            &of_an_app("/import"),
            read_only(transfer::import::show).post(transfer::import::post),
        )
        .route(&of_an_app("/history"), page(history::operations::list, history::operations::act))
        .route(
            &of_an_app("/history/{id}"),
            page(history::operations::show, history::operations::act),
        )
        .route(&of_an_app("/settings"), page(apps::settings::show, apps::settings::act))
        .route(
            &of_an_app("/definition"),
            download(apps::settings::definition, |it| above(it, 1) + "/settings"),
        )
}

/// The page's path without its last few parts.
fn above(visit: &Visit, parts: usize) -> String {
    visit.path().rsplitn(parts + 1, '/').last().unwrap_or(HOME).to_owned()
}
