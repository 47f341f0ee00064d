//! Lists of people, as they are pasted and saved.

use serde_json::{Value, json};

use crate::support::{Api, Bench, OWNER, Reply, assert_has};

fn bench() -> Bench {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id q", "--id team --type hidden"]);
    bench
}

fn upload(api: &Api, query: &str, file: &[u8]) -> Reply {
    api.send_bytes("POST", &format!("/api/v1/apps/a/invitees?{query}"), &[], file)
}

/// Each person in a line. The list is then emptied.
fn take(owner: &Api) -> Vec<String> {
    let people = owner.ok("invite list --app a")["people"].take();
    owner.ok("invite remove --app a --all --rewrite-later");
    let line = |it: &Value| {
        let parts =
            [&it["email"], &it["name"], &it["columns"]["team"]].map(|it| it.as_str().unwrap_or(""));
        parts.join("|").trim_end_matches('|').to_owned()
    };
    people.as_array().unwrap().iter().map(line).collect()
}

#[test]
fn addresses_are_read_however_people_list_them() {
    let Bench { owner, .. } = &bench();
    for pasted in [
        json!("ada@example.com,bo@example.com"),
        json!("ada@example.com; bo@example.com;"),
        json!("ada@example.com bo@example.com"),
        json!("\u{feff}ada@example.com\r\n\r\n mailto:bo@example.com \r\nADA@example.com"),
        json!("Email\nada@example.com\nbo@example.com"),
        json!(["ada@example.com", "<bo@example.com>"]),
    ] {
        owner.add_invitees("a", pasted.clone()).data();
        assert_eq!(take(owner), ["ada@example.com", "bo@example.com"], "{pasted}");
    }
    for pasted in [
        "\"King, Ada\" <ada@example.com>; 李波 <bo@example.com>",
        "King, Ada <ada@example.com>\n李波 <bo@example.com>",
        "King, Ada\tada@example.com\nbo@example.com\t李波",
        "Name\tWork address\nKing, Ada\tada@example.com\n李波\tbo@example.com",
    ] {
        owner.add_invitees("a", pasted).data();
        assert_eq!(take(owner), ["ada@example.com|King, Ada", "bo@example.com|李波"], "{pasted}");
    }
}

#[test]
fn a_table_is_read_alike_from_text_a_csv_and_a_workbook() {
    let Bench { owner, .. } = &bench();
    let expected = ["zoe@example.com|Zoë King|Sales, EMEA", "bo@example.com|Bo"];
    let rows = [
        ["Staff, March", "", "", ""],
        ["First name", "Last name", "E-mail", "Team"],
        ["Zoë", "King", "zoe@example.com", "Sales, EMEA"],
        ["Bo", "", "bo@example.com", ""],
    ];
    let text = |separator| rows.map(|row| row.join(separator)).join("\r\n");
    owner.add_invitees("a", text("\t")).data();
    assert_eq!(take(owner), expected);

    let latin = Vec::from_iter(text(";").chars().map(|c| c as u8));
    upload(owner, "", &latin).refused(400, "encoding");
    upload(owner, "encoding=windows-1252", &latin).data();
    assert_eq!(take(owner), expected);

    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    upload(owner, "", &workbook.save_to_buffer().unwrap()).data();
    assert_eq!(take(owner), expected);
}

#[test]
fn a_wrong_list_adds_nobody_and_names_the_rows() {
    let Bench { owner, .. } = &bench();
    owner
        .add_invitees("a", "ada@example.com,bo-at-example.com")
        .refused(400, "\"bo-at-example.com\" is not an email address");
    owner
        .add_invitees("a", json!(["nonsense", "ada@example.com"]))
        .refused(400, "Row 1: \"nonsense\"");
    owner.add_invitees("a", " ").refused(400, "no addresses");
    upload(owner, "", b"Doe, Jim <jim@example.com>\n").refused(400, "\"Doe\" is not");
    upload(owner, "", b"email,name\n").refused(400, "no addresses");
    owner
        .add_invitees("a", "Own,Manager's\nada@example.com,bo@example.com")
        .refused(400, "unclear which column");
    upload(owner, "", b"email,name\nada@example.com,Ada\n\n,Bo\ncy@example,Cy\n")
        .refused(400, "Row 4: there is no address; Row 5: \"cy@example\"");
    assert_eq!(owner.ok("invite list --app a")["invited"], 0);
}

#[test]
fn a_list_takes_50_000_people_and_no_more() {
    let bench = bench().and_mail();
    let Bench { owner, agent, store, .. } = &bench;
    let list = |count| String::from_iter((0..count).map(|n| format!("p{n}@example.com\n")));
    upload(agent, "", list(50_001).as_bytes()).refused(413, "at most 50000");
    assert_eq!(upload(agent, "dryRun", list(3).as_bytes()).data()["dryRun"], true);
    assert_eq!(store.count_rows("invitees"), 0);
    assert_eq!(upload(agent, "", list(50_000).as_bytes()).data()["added"], 50_000);
    agent.exec("invite add --app a --emails one.more@example.com").refused(413, "would make 50001");

    let id = agent.exec("invite send --app a --subject s --message m").held("mails would be 50000");
    assert_eq!(owner.request(&id)["details"]["people"][49_999], "p49999@example.com");
}

#[test]
fn a_list_that_was_cut_short_is_never_seen_and_is_deleted() {
    let bench = bench();
    let Bench { owner, store, .. } = &bench;
    store.while_refusing(&[("DELETE", "unlisted")], || {
        assert_eq!(owner.add_invitees("a", "ada@example.com").status, 500)
    });
    assert_eq!(
        (store.count_rows("invitees"), &owner.ok("invite list --app a")["invited"]),
        (1, &json!(0))
    );
    bench.wait_minutes(11);
    formgate_guard::tidy(&*bench.forms).unwrap();
    assert_eq!(store.count_rows("invitees"), 0);
}

#[test]
fn the_cli_takes_a_file_and_exports_links_that_a_spreadsheet_keeps_as_text() {
    let bench = bench();
    let file = bench.store.file("people.csv", "email,name\nada@example.com,=1+1\n");
    assert_has(&bench.cli(&["invite", "add", "--app", "a", &file]).exits(0).out, "Added 1 person");
    let csv = bench.cli(&["invite", "export", "--app", "a", "--owner", OWNER]).exits(0).out;
    assert_has(
        &csv,
        &format!("email,name,link,status,response\r\nada@example.com,'=1+1,{}/s/", bench.owner.url),
    );
}
