//! Which answered forms this token could change without an owner.

use formgate_guard::{Batch, RawCall};
use formgate_guard_cli::client::Client;
use formgate_guard_web::api::Offer;
use formgate_service::apps::protect::{WORST_CASE_WITH, WORST_CASE_WITHOUT};
use formgate_service::apps::{List, ListedApp};
use serde::Deserialize;
use serde_json::json;

use super::{Finding, Status};

const CHECK: &str = "protect";

pub(super) fn check(client: &Client) -> Finding {
    let Some(apps) = apps(client) else {
        let message =
            "This token cannot list apps. `policy review` shows an owner which are protected.";
        return Status::Unknown.of(CHECK, message);
    };
    let lacking = apps.iter().filter(|app| app.responses > 0 && !app.protected);
    let lacking = Vec::from_iter(lacking.map(|app| app.id.as_str())).join(", ");
    if lacking.is_empty() {
        return Status::Ok.of(CHECK, "No answered form that this token reaches lacks protection.");
    }
    let message = format!(
        "These answered forms are not protected: {lacking}. {WORST_CASE_WITHOUT} {WORST_CASE_WITH} \
         An owner turns it on with `formgate app protect --all`."
    );
    Status::Warning.of(CHECK, message)
}

fn apps(client: &Client) -> Option<Vec<ListedApp>> {
    let list = RawCall::to::<List>(json!({ "all": true }));
    // Asking for what the token may not have would be recorded as a blocked attempt.
    let offers = Vec::<Offer>::deserialize(client.commands().ok()?.data).ok()?;
    offers.iter().find(|offer| offer.command == list.command)?;
    let reply = client.calls(&Batch { calls: vec![list], ..Batch::default() }).ok()?;
    Vec::deserialize(reply.reply_data().results.first()?).ok()
}
