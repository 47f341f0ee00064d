//! The files that respondents send.

use std::io::{Cursor, Read};

use serde_json::{Value, json};

use crate::support::{Api, Bench, Form, Server, Store, assert_has, column};

const CV: &[u8] = b"<script>ten years of bicycles</script>";

fn application(owner: &Api) -> Form {
    let fields = [
        "--id name",
        "--id two --type page",
        "--id cv --type file --required --accept pdf,html --max-size 1",
        "--id photos --type file --max 2",
        "--id mail --type email",
    ];
    owner.publish("a", fields)
}

fn apply(form: &Form, bytes: &[u8]) -> String {
    form.answer(json!({ "cv": form.upload(("cv", "cv.html", bytes)) }))
}

/// The path of each file, from the newest response on.
fn paths(owner: &Api) -> Vec<String> {
    let responses = owner.ok("response list --app a");
    responses.as_array().unwrap().iter().flat_map(|it| column(&it["files"], "path")).collect()
}

fn tidy(bench: &Bench) -> u64 {
    formgate_guard::tidy(&*bench.forms).unwrap();
    bench.store.count_rows("files")
}

#[test]
fn a_file_survives_a_failed_validation_and_back_and_is_stored_once() {
    let bench = Bench::new();
    let form = application(&bench.owner);
    let second = form.press(&form.page(), "next", &[("name", "Al")]);
    let cv = [("cv", "C:\\fakepath\\my cv.pdf", CV)];
    let wrong = form.press_with_files(&second, "submit", &[("mail", "no")], &cv);
    assert_eq!(wrong.status, 400);
    let file = wrong.hidden("cv");
    let first = form.press(&wrong, "back", &[("cv", &file)]);
    let second = form.press(&first, "next", &[("name", "Al")]);
    assert_has(&second.text(), "my cv.pdf");

    assert_has(&form.press(&second, "submit", &[("cv", &file)]).text(), "Thank you");
    assert_has(&form.press_with_files(&second, "submit", &[], &cv).text(), "already in");
    let stored = bench.owner.ok("response list --app a");
    assert_eq!(column(&stored, "answers"), [r#"{"name":"Al","cv":["my cv.pdf"]}"#]);
    assert_eq!(bench.owner.get(&paths(&bench.owner)[0]).bytes, CV);
    assert_eq!(tidy(&bench), 1);
}

#[test]
fn a_file_that_is_not_taken_is_explained_and_costs_no_other_answer() {
    let bench = Bench::new();
    let form = application(&bench.owner);
    let page = form.press(&form.page(), "next", &[]);
    let too_large = vec![b'x'; (1 << 20) + 1];
    let photo = |name| ("photos", name, CV);
    for (files, cause) in [
        (vec![("cv", "cv.exe", CV)], "cv.exe&quot;: Use one of these types of file: PDF, HTML"),
        (vec![("cv", "cv.pdf", &too_large)], "at most 1 MB"),
        (vec![("cv", "cv.pdf", b"")], "is empty"),
        (vec![photo("1.png"), photo("2.png"), photo("3.png")], "at most 2 files"),
    ] {
        let reply = form.press_with_files(&page, "submit", &[("mail", "al@example.com")], &files);
        assert_eq!(reply.status, 400);
        assert_has(&reply.text(), cause);
        assert_has(&reply.body, "al@example.com");
    }
    assert_eq!((bench.owner.summary("a")["responses"].take(), tidy(&bench)), (json!(0), 2));
    apply(&form, &too_large[1..]);
}

#[test]
fn an_answer_can_name_only_a_file_that_was_uploaded_to_its_form_as_it_is() {
    let Bench { owner, .. } = &Bench::new();
    let form = application(owner);
    let text = |file: Value| file.as_str().unwrap().to_owned();
    let elsewhere = owner.publish("b", ["--id cv --type file"]).upload(("cv", "cv.pdf", CV));
    let photo = text(form.upload(("photos", "cv.exe", CV)));
    for (file, cause) in [
        ("cv.pdf".into(), "Upload the file first"),
        (text(elsewhere), "no longer here"),
        (photo.replace(".exe", ".pdf"), "no longer here"),
        (photo, "types of file"),
    ] {
        form.submit(json!({ "cv": file })).refused(400, cause);
    }
    form.post_files(&[("_go", "upload")], &[("name", "a.txt", CV)]).refused(400, "no file field");
    owner.ok("share set --app a --form-type no");
    assert_eq!(form.post_files(&[("_go", "upload")], &[("cv", "a.pdf", CV)]).status, 409);
}

#[test]
fn only_a_role_that_may_list_responses_downloads_a_file_and_it_cannot_run() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    let form = application(owner);
    let id = apply(&form, CV);
    let path = paths(owner).remove(0);
    for api in [owner, &bench.token("--name n --role analyst")] {
        let file = api.get(&path);
        assert_eq!(file.bytes, CV);
        assert!(file.header("content-disposition").starts_with("attachment;"));
        assert_eq!(file.header("content-type"), "application/octet-stream");
        assert_eq!(file.header("x-content-type-options"), "nosniff");
        assert_has(file.header("content-security-policy"), "sandbox");
    }
    let elsewhere = bench.token("--name n --role analyst --app b");
    assert_eq!([agent, &form.api, &elsewhere].map(|api| api.get(&path).status), [403, 401, 403]);
    assert!(!agent.summary("a").to_string().contains("cv.html"));

    apply(&form, b"another");
    assert_eq!(owner.get(&path.replace("/responses/1/", "/responses/2/")).status, 404);
    owner.ok(&format!("response remove --app a --id {id}"));
    assert_eq!(owner.get(&path).status, 404);
    owner.ok(&format!("response restore --app a --id {id}"));
    assert_eq!(owner.get(&path).bytes, CV);
}

#[test]
fn an_export_can_be_a_zip_with_the_files_for_a_role_that_may_list_responses() {
    let policy = "[roles.agent]\nallow = [\"assess response export\"]";
    let Bench { owner, agent, .. } = &Bench::with_policy(policy);
    let form = application(owner);
    let photos = [("photos", "../a.png", &b"one"[..]), ("photos", "A.png", b"other")];
    form.answer(json!({ "cv": form.upload(("cv", "cv.pdf", CV)), "photos": photos.map(|it| form.upload(it)) }));
    owner.ok(&format!("response remove --app a --id {}", apply(&form, b"removed")));

    let zip = owner.download("a", "format=csv&files=true");
    assert_has(zip.header("content-disposition"), ".zip");
    let mut zip = zip::ZipArchive::new(Cursor::new(zip.bytes)).unwrap();
    let entries = Vec::from_iter((0..zip.len()).map(|at| {
        let (mut entry, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into_owned(), bytes)
    }));
    let expected = [
        ("responses.csv", &owner.download("a", "format=csv").bytes[..]),
        ("files/1/cv/cv.pdf", CV),
        ("files/1/photos/a.png", b"one"),
        ("files/1/photos/2-A.png", b"other"),
    ];
    assert_eq!(entries, expected.map(|(name, bytes)| (name.to_owned(), bytes.to_vec())));
    agent.get("/api/v1/apps/a/export?files=true").refused(403, "may list responses");
}

#[test]
fn files_count_against_the_forms_limit_until_they_are_abandoned_or_erased() {
    let mut bench = Bench::new();
    let form = application(&bench.owner);
    bench.owner.ok("share set --app a --max-storage 1");
    let bytes = vec![b'x'; 400 << 10];
    let upload = |name| form.post_files(&[("_go", "upload")], &[("cv", name, &bytes)]);
    let id = apply(&form, &bytes);
    let abandoned = form.upload(("cv", "2.pdf", &bytes));
    upload("3.pdf").refused(400, "no room");

    bench.wait_hours(23);
    assert_eq!(tidy(&bench), 2);
    bench.wait_hours(2);
    form.submit(json!({ "cv": abandoned })).refused(400, "no longer here");
    assert_eq!((tidy(&bench), bench.store.count_rows("file_chunks")), (1, 2));
    upload("3.pdf").data();
    upload("4.pdf").refused(400, "no room");
    bench.owner.ok(&format!("response erase --app a --id {id}"));
    upload("4.pdf").data();
    bench.store.admin(&["check"], "").exits(0);
}

#[test]
fn erasing_a_response_or_purging_its_app_leaves_none_of_its_files_bytes() {
    let Bench { owner, store, .. } = &Bench::new();
    let form = application(owner);
    // Random letters keep PostgreSQL from compressing a file, and it spans several chunks.
    let file = |mark: &str| {
        let line = || format!("{mark}{:032x}\n", rand::random::<u128>());
        String::from_iter(std::iter::repeat_with(line).take(15_000))
    };
    let erased =
        form.answer(json!({ "cv": form.upload(("cv", "NAME.pdf", file("ERASED").as_bytes())) }));
    let kept = file("PURGED");
    apply(&form, kept.as_bytes());
    form.upload(("cv", "cv.pdf", file("UNSENT").as_bytes()));
    let held = || ["NAME.pdf", "ERASED", "PURGED", "UNSENT"].map(|mark| store.holds(mark));
    assert_eq!(held(), [true; 4]);
    owner.get(&paths(owner)[1]);

    owner.ok(&format!("response erase --app a --id {erased}"));
    assert_eq!(held(), [false, false, true, true]);
    assert_eq!(owner.get(&paths(owner)[0]).body, kept);
    owner.ok("app remove --app a");
    owner.ok("app purge --app a");
    assert_eq!(held(), [false; 4]);
}

#[test]
fn a_file_that_a_correction_shares_stays_until_both_are_erased() {
    let bench = Bench::new();
    let form = application(&bench.owner);
    let cv = form.upload(("cv", "cv.pdf", CV));
    let ids = ["Al", "Alan"].map(|name| form.answer(json!({ "name": name, "cv": cv })));
    bench.owner.ok(&format!("response erase --app a --id {}", ids[0]));
    assert_eq!((tidy(&bench), bench.owner.get(&paths(&bench.owner)[0]).bytes), (1, CV.into()));
    bench.owner.ok(&format!("response erase --app a --id {}", ids[1]));
    assert_eq!(bench.store.count_rows("file_chunks"), 0);
}

#[test]
fn a_backup_holds_files_images_and_unfinished_answers_and_a_check_misses_no_chunk() {
    let Bench { owner, store, .. } = &Bench::new();
    let form = application(owner);
    let bytes = Vec::from_iter((0..600_000).map(|at: u32| (at % 251) as u8));
    apply(&form, &bytes);
    let image = owner.add_image("logo").data()["path"].take();
    let later = form.press(&form.page(), "save", &[("name", "Half done")]).link_to("/later/");
    let copy = Bench::on(store.restored_copy(), formgate_service::DEFAULT_POLICY);
    assert!(copy.owner.get(&paths(&copy.owner)[0]).bytes == bytes);
    assert_has(&copy.owner.get(image.as_str().unwrap()).body, "logo");
    assert_has(&copy.owner.form("a").api.get(&later).body, "Half done");

    copy.store.admin(&["check"], "").exits(0);
    copy.store.tamper("DELETE FROM file_chunks WHERE start > 0");
    let check = copy.store.admin(&["check"], "").exits(1);
    assert_has(&(check.out + &check.err), "file");
}

#[test]
fn removing_a_file_field_is_measured_and_its_undo_brings_the_files_back() {
    let mut bench = Bench::new();
    apply(&application(&bench.owner), CV);
    assert_eq!(bench.agent.impact("form remove --app a --id cv", "answered_fields"), 1);
    bench.owner.ok("form remove --app a --id cv");
    bench.wait_hours(48);
    tidy(&bench);
    let owner = &bench.owner;
    owner.undo_last("a");
    assert_eq!(owner.get(&paths(owner)[0]).bytes, CV);
}

#[test]
fn an_import_makes_no_field_of_the_names_of_files() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id name", "--id cv --type file", "--id old --type file"]);
    for _ in 0..6 {
        let [cv, old] = ["cv", "old"].map(|id| form.upload((id, "Jane Doe.pdf", CV)));
        form.answer(json!({ "name": "J", "cv": cv, "old": old }));
    }
    owner.ok("form remove --app a --id old");
    owner.publish("b", ["--id name", "--id cv --type file"]);
    for format in ["csv", "jsonl"] {
        owner.import("b", "", owner.download("a", &format!("format={format}")).bytes).data();
    }
    let summary = owner.summary("b");
    assert_eq!(column(&summary["fields"], "answered"), ["12", "0"]);
}

#[test]
fn a_preview_checks_a_file_and_stores_none_of_it() {
    let Bench { owner, store, .. } = &Bench::new();
    application(owner);
    let preview = owner.preview("a");
    let page = preview.press(&preview.page(), "next", &[]);
    let send = |name| preview.press_with_files(&page, "submit", &[], &[("cv", name, CV)]).status;
    assert_eq!((send("cv.exe"), send("cv.pdf"), store.count_rows("files")), (400, 200, 0));
}

#[test]
fn a_file_of_100_mib_goes_in_and_out_in_under_64_mib_of_memory() {
    let store = Store::new();
    let server = Server::start(&store, &[]);
    let api = server.api(&store.token("analyst"));
    let form = api.publish("a", ["--id film --type file --max-size 100"]);
    let bytes = (0..=u8::MAX).collect::<Vec<_>>().repeat(400 << 10);
    form.answer(json!({ "film": form.upload(("film", "film.mp4", &bytes)) }));
    assert!(api.get(&paths(&api)[0]).bytes == bytes);
    assert!(server.peak_memory() < 64, "{} MiB", server.peak_memory());
}
