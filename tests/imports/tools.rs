//! Files as other tools save them, and the fields that are made for them.

use serde_json::{Value, json};

use super::{create, stored};
use crate::support::{Api, Bench, column};

/// Imports a file with `--create-fields`, and then again into a copy of the app that this made.
/// Returns each field as `id:type`, and the answers.
fn import(owner: &Api, file: &str) -> (String, Value) {
    create(owner, "made", &json!([]));
    owner.import("made", "create-fields", file).data();
    create(owner, "copy", &owner.ok("app show --app made")["fields"]);
    owner.import("copy", "", file).data();
    assert_eq!(stored(owner, "copy", "answers"), stored(owner, "made", "answers"));
    let fields = owner.ok("form query --app made");
    let typed = std::iter::zip(column(&fields, "id"), column(&fields, "type"))
        .map(|(id, kind)| format!("{id}:{kind}"));
    (Vec::from_iter(typed).join(" "), stored(owner, "made", "answers"))
}

#[test]
fn a_google_forms_file_keeps_its_joined_ticks_its_grid_and_its_times() {
    let bench = Bench::new();
    let (fields, answers) = import(&bench.owner, "\
Timestamp,Email Address,Which pets do you have?,Rate us [Speed],Rate us [Price],Start date,Arrival,Postcode,Height,Again?,Comment,Comment
2026/03/14 2:05:09 PM GMT+1,a@example.com,\"Cat, Fish, tropical\",Good,Poor,2026-01-20,9:30:00 AM,01234,1.8,\"Yes, often\",\"One\nTwo\",x
2026/03/15 9:00:00 AM EST,b@example.com,Dog,Poor,,2026-01-21,14:00,20999,1.65,\"Yes, rarely\",,y
2026/03/16 9:00:00 AM EST,,\"Cat, Dog\",Good,Good,,,,,\"Yes, often\",,
2026/03/17 9:00:00 AM EST,,\"Dog, Fish, tropical\",,,,,,,No,,
");
    assert_eq!(
        fields,
        "email_address:email pets:checkbox rate_us:matrix start_date:date Arrival:time Postcode:input \
         Height:number again:radio Comment:textarea Comment_2:input"
    );
    assert_eq!(
        answers[0],
        json!({
            "email_address": "a@example.com", "pets": ["Cat", "Fish, tropical"], "rate_us": { "Speed": "Good", "Price": "Poor" },
            "start_date": "2026-01-20", "Arrival": "09:30", "Postcode": "01234", "Height": 1.8, "again": "Yes, often",
            "Comment": "One\nTwo", "Comment_2": "x",
        })
    );
    assert_eq!(stored(&bench.owner, "made", "submittedAt")[0], "2026-03-14T13:05:09.000Z");
}

#[test]
fn surveymonkeys_two_header_rows_make_its_fields_and_no_ip_address_is_kept() {
    let bench = Bench::new();
    let (fields, answers) = import(&bench.owner, "\
Respondent ID,Collector ID,Start Date,End Date,IP Address,Email Address,Tea or<br>coffee?,,Extras,,,Agree?,,Contact,
,,,,,,Response,Other (please specify),Milk,\"Sugar, brown\",Other (please specify),It is hot,It is cheap,Name,City
11,5,03/14/2026 01:00:00 PM,03/14/2026 01:05:00 PM,192.0.2.7,,Tea,,Milk,\"Sugar, brown\",,Yes,No,Ann,Oslo
12,5,03/02/2026 01:00:00 PM,03/02/2026 01:05:00 PM,192.0.2.8,,Other (please specify),Cocoa,,,Honey,No,No,Bo,Rome
13,5,03/02/2026 02:00:00 PM,03/02/2026 02:05:00 PM,192.0.2.9,,,,,,,,,,
");
    assert_eq!(
        fields,
        "tea_or_coffee:radio Extras:checkbox agree:matrix contact_name:input contact_city:input"
    );
    let other = "Other (please specify)";
    assert_eq!(
        answers,
        json!([
            { "tea_or_coffee": "Tea", "Extras": ["Milk", "Sugar, brown"], "agree": { "It is hot": "Yes", "It is cheap": "No" }, "contact_name": "Ann", "contact_city": "Oslo" },
            {
                "tea_or_coffee": other, "tea_or_coffee:other": "Cocoa", "Extras": [other], "Extras:other": "Honey",
                "agree": { "It is hot": "No", "It is cheap": "No" }, "contact_name": "Bo", "contact_city": "Rome",
            },
            {},
        ])
    );
    assert_eq!(stored(&bench.owner, "made", "submittedAt")[1], "2026-03-02T13:05:00.000Z");
    assert!(!bench.store.holds("192.0.2.7"));
}

#[test]
fn surveymonkeys_headings_that_are_joined_by_dashes_are_split_into_options() {
    let bench = Bench::new();
    let (fields, answers) = import(&bench.owner, "\
RespondentID,Pie? - Apple,Pie? - Other (please specify),Pie? - Other (please specify),Watch? - The parade,Cost - in euros
1,Apple,Other (please specify),Plum,,3
2,,,,The parade,4");
    assert_eq!(fields, "pie:checkbox watch:checkbox cost_euros:number");
    assert_eq!(
        answers,
        json!([
            { "pie": ["Apple", "Other (please specify)"], "pie:other": "Plum", "cost_euros": 3 },
            { "watch": ["The parade"], "cost_euros": 4 },
        ])
    );
}

#[test]
fn text_that_names_no_option_goes_beside_other_where_there_is_one() {
    let Bench { owner, .. } = &Bench::new();
    create(
        owner,
        "a",
        &json!([
            { "id": "one", "type": "radio", "options": ["Bus"], "other": true },
            { "id": "many", "type": "checkbox", "options": ["Cat", "Dog"], "other": true },
            { "id": "ok", "type": "consent" },
        ]),
    );
    owner
        .import("a", "", "one,many,ok\nKayak,\"Dog, a newt, cat, two frogs\",TRUE\nbus,Cat,no\n")
        .data();
    assert_eq!(
        stored(owner, "a", "answers"),
        json!([
            { "one": "Other", "one:other": "Kayak", "many": ["Dog", "Other"], "many:other": "a newt, cat, two frogs", "ok": "Yes" },
            { "one": "Bus", "many": ["Cat"] },
        ])
    );
}

#[test]
fn with_no_field_to_go_by_no_response_is_taken_for_a_header() {
    let bench = Bench::new();
    for (place, (file, expected)) in [
        ("Staff list\nName,City\nAnn,Rome\nBob,Oslo\n", Some(("Name City", 2))),
        ("Exported,today,\n\nName,City,Age\nAnn,Rome,3\nBob,Oslo,4\n", Some(("Name City Age", 2))),
        ("Feedback\nGood\nToo long; too dull\nFine\n", Some(("Feedback", 3))),
        ("Pets\nCat;Dog\nCat\nDog;Fish\nCat;Dog\n", Some(("Pets", 4))),
        ("Name,Age\nAnn,thirty\nP0,20\nP1,21\nP2,22\n", Some(("Name Age", 4))),
        ("Name;Where, when\nAnn;Rome, May\nBob;Oslo, June\n", Some(("Name where_when", 2))),
        ("Name,Note\nAnn,\"a\tb\nc\td\ne\tf\"\n", Some(("Name Note", 1))),
        ("Name,City\nAnn,Rome\nCy,Bern,vip\nBob,Oslo\n", None),
        ("Name,City,\nAnn,Rome,vip\nBob,Oslo,\nCy,Bern,\n", None),
    ]
    .into_iter()
    .enumerate()
    {
        let app = &format!("a{place}");
        create(&bench.owner, app, &json!([]));
        let reply = bench.owner.import(app, "create-fields", file);
        match expected {
            Some((ids, count)) => assert_eq!(
                (reply.data()["responses"].take(), bench.owner.fields(app).join(" ")),
                (json!(count), ids.into()),
                "{file}"
            ),
            None => reply.refused(400, "no heading in row 1"),
        }
    }
}
