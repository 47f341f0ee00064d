//! "Save and finish later", without a script.

use serde_json::json;

use crate::support::{Api, Bench, Form, assert_has, column};

/// A form, and the link to answers that were saved on its second page.
fn half_done(owner: &Api) -> (Form, String) {
    let fields = [
        "--id name",
        "--id cv --type file",
        "--id two --type page",
        "--id mail --type email --required",
    ];
    let form = owner.publish("a", fields);
    let cv = [("cv", "cv.txt", &b"BICYCLES"[..])];
    let second = form.press_with_files(&form.page(), "next", &[("name", "ZELDA")], &cv);
    let link = form.press(&second, "save", &[("mail", "not yet")]).link_to("/later/");
    (form, link)
}

#[test]
fn saved_answers_are_in_no_result_until_they_are_finished_and_then_their_link_ends() {
    let mut bench = Bench::new();
    let (form, link) = half_done(&bench.owner);
    bench.wait_hours(29 * 24);
    formgate_guard::tidy(&*bench.forms).unwrap();
    let Bench { owner, store, .. } = &bench;
    assert_eq!((owner.summary("a")["responses"].take(), owner.export("a").len()), (json!(0), 1));

    let page = form.api.get(&link);
    assert_eq!((page.status, page.header("cache-control")), (200, "no-store"));
    assert_has(&page.body, "value=\"not yet\"");
    assert_eq!(form.press(&page, "save", &[("mail", "z@")]).link_to("/later/"), link);
    assert_has(&form.api.get(&link).body, "value=\"z@\"");
    for _ in 0..2 {
        assert_has(&form.press(&page, "submit", &[("mail", "z@example.com")]).text(), "Thank you");
    }
    let stored = json!({ "name": "ZELDA", "cv": ["cv.txt"], "mail": "z@example.com" });
    assert_eq!(column(&owner.ok("response list --app a"), "answers"), [stored.to_string()]);
    assert_eq!((form.api.get(&link).status, store.count_rows("unfinished")), (404, 0));
}

#[test]
fn saved_answers_expire_and_either_side_can_delete_them() {
    for end in ["expiry", "respondent", "owner"] {
        let mut bench = Bench::new();
        let (form, link) = half_done(&bench.owner);
        match end {
            "expiry" => bench.wait_hours(30 * 24 + 1),
            "respondent" => drop(form.press(&form.api.get(&link), "restart", &[])),
            _ => {
                assert_eq!(bench.agent.exec("response erase-unfinished --app a").status, 403);
                assert_eq!(bench.owner.ok("response erase-unfinished --app a")["responses"], 1);
                assert_eq!(["ZELDA", "BICYCLES"].map(|it| bench.store.holds(it)), [false; 2]);
            }
        }
        assert_eq!(form.api.get(&link).status, 404, "{end}");
        formgate_guard::tidy(&*bench.forms).unwrap();
        assert_eq!(
            ["unfinished", "file_chunks"].map(|it| bench.store.count_rows(it)),
            [0; 2],
            "{end}"
        );
    }
}

#[test]
fn someone_who_comes_back_to_a_changed_form_is_told_and_sees_it_from_the_start() {
    let Bench { owner, .. } = &Bench::new();
    let (form, link) = half_done(owner);
    owner.ok("form set-property --app a --id name --property id --value full_name");
    owner.ok("form add --app a --id age --required");
    let first = form.api.get(&link);
    assert_has(&first.text(), "has changed since you began");
    assert_has(&first.body, "value=\"ZELDA\"");
    let second = form.press(&first, "next", &[]);
    assert_has(&second.body, "value=\"not yet\"");
    assert_eq!(form.press(&second, "submit", &[("mail", "z@example.com")]).status, 400);
}

#[test]
fn a_saved_link_opens_no_locked_or_closed_form_and_an_owner_can_turn_saving_off() {
    let Bench { owner, .. } = &Bench::new();
    let (form, link) = half_done(owner);
    owner.ok("form update --app a --id mail --title Confidential");
    owner.ok("share set --app a --form-type secret --password sesame");
    let lock = form.api.get(&link);
    assert!(!lock.body.contains("Confidential"));
    assert_has(&form.press(&lock, "", &[("_password", "sesame")]).body, "value=\"ZELDA\"");
    owner.ok("share set --app a --form-type no");
    let closed = form.api.get(&link);
    assert!(!closed.body.contains("Confidential") && closed.text().contains("ZELDA"));

    owner.ok("share set --app a --form-type visitor --one-sitting");
    assert!(!form.page().text().contains("finish later"));
    assert_eq!(form.press(&form.page(), "save", &[("name", "Al")]).status, 409);
}

#[test]
fn what_an_invitee_saved_in_any_browser_ends_with_their_response_or_their_erasure() {
    let Bench { owner, store, .. } = &Bench::new();
    owner.publish("a", ["--id name", "--id cv --type file"]);
    let links = owner.invite("a", 3);
    let saved = Vec::from_iter(links.iter().zip(["ADA", "BO", "CY"]).map(|(form, name)| {
        let cv = format!("CV OF {name}");
        let cv = [("cv", "cv.txt", cv.as_bytes())];
        let name = format!("I AM {name}");
        form.press_with_files(&form.page(), "save", &[("name", &name)], &cv).link_to("/later/")
    }));
    links[0].answer(json!({ "name": "From another browser" }));
    assert_eq!(owner.get(&saved[0]).status, 404);
    owner.ok("invite remove --app a --emails p2@example.com");
    let traces =
        |name| [format!("CV OF {name}"), format!("I+AM+{name}")].map(|it| store.holds(&it));
    assert_eq!(["ADA", "BO", "CY"].map(traces), [[false; 2], [false; 2], [true; 2]]);
}

#[test]
fn saved_answers_can_be_deleted_once_their_form_no_longer_takes_them() {
    for access in ["no", "invited"] {
        let Bench { owner, store, .. } = &Bench::new();
        let (form, link) = half_done(owner);
        owner.ok(&format!("share set --app a --form-type {access}"));
        let page = form.api.get(&link);
        assert_has(&page.text(), "Delete these answers");
        assert!(!form.press(&page, "restart", &[]).body.contains("ZELDA"));
        assert_eq!((form.api.get(&link).status, store.count_rows("unfinished")), (404, 0));
    }
}
