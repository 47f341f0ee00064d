//! The forms' own routes, for the API's description.

use formgate_guard::command::Command;
use formgate_guard_web::api::openapi::OpenApi;
use formgate_service::transfer::{Export, Import};
use formgate_service::{commands, images, invitations};
use serde_json::json;

use crate::respondents::{Accepted, JsonBody};

pub fn describe(api: &mut OpenApi) {
    let (answers, accepted) = (api.request::<JsonBody>(), api.reply::<Accepted>());
    api.operation("respond", "POST /s/{shareToken}", "Send a response to a form")
        .needs_no_token()
        .takes_json(answers)
        .takes_idempotency_key()
        .gives(accepted);
    let route = "GET /api/v1/apps/{id}/responses/{response}/files/{file}";
    api.operation("downloadFile", route, "Download a file that a respondent sent").gives_a_file();

    let spec = |path| commands().find(path);
    if let Some(export) = spec(Export::PATH) {
        api.operation("export", "GET /api/v1/apps/{id}/export", export.summary())
            .takes_flags_of(export, &["app"])
            .gives_a_file();
    }
    if let Some(import) = spec(Import::PATH) {
        let report = api.output(import);
        api.operation("import", "POST /api/v1/apps/{id}/import", import.summary())
            .takes_a_file()
            .takes_flags_of(import, &["app"])
            .takes_idempotency_key()
            .gives(report)
            .may_wait();
    }
    if let Some(add) = spec(invitations::Add::PATH) {
        let (added, text) = (api.output(add), json!({ "type": "string" }));
        api.operation("addInvitees", "POST /api/v1/apps/{id}/invitees", add.summary())
            .takes_a_file()
            .takes_flags_of(add, &["app", "emails"])
            .parameter("query", "encoding", &text)
            .parameter("query", "sheet", &text)
            .takes_idempotency_key()
            .gives(added)
            .may_wait();
    }
    if let Some(add) = spec(images::Add::PATH) {
        let image = api.output(add);
        api.operation("addImage", "POST /api/v1/images", add.summary())
            .takes_a_file()
            .takes_flags_of(add, &["path"])
            .gives(image);
    }
}
