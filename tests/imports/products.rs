//! Invented files in the layouts of survey products. Google Forms and SurveyMonkey are in `tools`.

use serde_json::json;

use super::{Made, create, stored};
use crate::support::{Bench, assert_has};

/// Qualtrics' third row.
fn import_ids(ids: &str) -> String {
    Vec::from_iter(ids.split(' ').map(|id| format!("\"{{\"\"ImportId\"\":\"\"{id}\"\"}}\"")))
        .join(",")
}

#[test]
fn qualtrics_with_three_header_rows_is_titled_by_the_second() {
    let bench = Bench::new();
    let ids = import_ids(
        "startDate endDate ipAddress _recordId QID1 QID2 QID2_3_TEXT QID3_1 QID3_2 QID3_3 QID4_TEXT",
    );
    let made = Made::from(&bench.owner, "", format!("\
StartDate,EndDate,IPAddress,ResponseId,Q1,Q2,Q2_3_TEXT,Q3_1,Q3_2,Q3_3,Q4
Start Date,End Date,IP Address,Response ID,Which drink?,Extras - Selected Choice,Extras - Other - Text,Order - A,Order - B,Order - C,Why?
{ids}
2026-03-14 09:00:00,2026-03-14 09:02:00,192.0.2.7,R_1,Tea,\"Milk,Sugar, brown\",,1,2,3,Habit
2026-03-14 10:00:00,2026-03-14 10:02:00,192.0.2.8,R_2,Tea,\"Milk,Other\",Honey,3,1,2,Habit
2026-03-14 11:00:00,2026-03-14 11:02:00,192.0.2.9,R_3,Cocoa,,,2,1,3,Habit
"));
    assert_eq!(
        made.fields(),
        [
            "Which drink?: radio, Tea 2, Cocoa 1",
            "Extras: checkbox, Milk 2, Sugar, brown 1, Other 1",
            "Order: ranking, A 3, B 3, C 3",
            "Why?: input",
        ]
    );
    assert_eq!(made.answers()[1]["Extras:other"], "Honey");
    assert_eq!(made.answers()[1]["Order"], json!({ "B": 1, "C": 2, "A": 3 }));
    assert_eq!(made.times()[0], "2026-03-14T09:02:00.000Z");
    assert!(!bench.store.holds("192.0.2.7"));
}

#[test]
fn qualtrics_with_no_dates_matches_fields_by_code_or_question() {
    let bench = Bench::new();
    let file = format!(
        "Q1,Q2\nWhich drink?,How many cups?\n{}\nTea,2\nTea,3\nCoffee,1\n",
        import_ids("QID1 QID2_TEXT")
    );
    let made = Made::from(&bench.owner, "", &file);
    assert_eq!(made.fields(), ["Which drink?: radio, Tea 2, Coffee 1", "How many cups?: number"]);

    let fields =
        json!([{ "id": "Q1" }, { "id": "cups", "type": "number", "title": "How many cups?" }]);
    create(&bench.owner, "a", &fields);
    bench.owner.import("a", "", &file).data();
    assert_eq!(stored(&bench.owner, "a", "answers")[2], json!({ "Q1": "Coffee", "cups": 1 }));
}

#[test]
fn qualtrics_in_its_legacy_format_keeps_its_questions_and_drops_its_own_columns() {
    let bench = Bench::new();
    let made = Made::from(&bench.owner, "", "\
V1,V2,V3,V4,V5,V6,V7,V8,V9,V10,Q1_1,Q1_2,LocationLatitude
ResponseID,ResponseSet,Name,ExternalDataReference,EmailAddress,IPAddress,Status,StartDate,EndDate,Finished,Pets-Cat,Pets-Dog,LocationLatitude
R_1,Default Response Set,Anonymous,,,,0,2016-06-21 15:47:04,2016-06-21 15:48:04,1,1,,42.4
");
    assert_eq!(made.fields(), ["Pets: checkbox, Cat 1, Dog 0"]);
    assert_eq!(made.times(), json!(["2016-06-21T15:48:04.000Z"]));
}

#[test]
fn microsoft_forms_in_spanish_is_timed_by_its_end_and_has_its_ticks_counted() {
    let bench = Bench::new();
    let made = Made::from(
        &bench.owner,
        "",
        "\
ID,Hora de inicio,Hora de finalización,Correo electrónico,Nombre,Días,Puntos - uno,Puntos - dos
1,2026-03-14 09:00:00,2026-03-14 09:02:00,anonymous,,Lunes;Martes;,1,0
2,2026-03-14 10:00:00,2026-03-14 10:02:00,anonymous,,Lunes;,1,1
3,2026-03-14 11:00:00,2026-03-14 11:02:00,anonymous,,Martes;,0,1
",
    );
    assert_eq!(
        made.fields(),
        ["Días: checkbox, Lunes 2, Martes 2", "Puntos - uno: number", "Puntos - dos: number"]
    );
    assert_eq!(made.times()[0], "2026-03-14T09:02:00.000Z");
}

#[test]
fn typeforms_options_that_have_no_question_become_one_checkbox_with_a_warning() {
    let bench = Bench::new();
    let file = "\
#,Which drink?,Other,Cat,Dog,Other,Start Date (UTC),Submit Date (UTC),Network ID
k1,Tea,,Cat,Dog,,2026-03-14 09:00:00,2026-03-14 09:02:00,n1
k2,,Cocoa,Cat,,Newt,2026-03-15 10:00:00,2026-03-15 10:02:00,n2
";
    let made = Made::from(&bench.owner, "zone=Asia/Tokyo", file);
    assert_eq!(
        made.fields(),
        ["Which drink?: radio, Tea 1, Other 1", "Cat / Dog: checkbox, Cat 2, Dog 1, Other 1"]
    );
    assert_eq!(made.times(), json!(["2026-03-14T09:02:00.000Z", "2026-03-15T10:02:00.000Z"]));
    assert_has(&made.message, "In column 4, the file has options and no question");
    bench.owner.import(&made.app, "", file).data();
    assert_eq!(made.answers()[3], made.answers()[1]);
}

#[test]
fn limesurveys_boxes_grid_of_yes_and_no_and_ranking_each_become_one_field() {
    let bench = Bench::new();
    let made = Made::from(&bench.owner, "", "\
Response ID,Date submitted,Last page,Start language,Seed,IP address,Pets [Cat],Pets [No],Is it [hot],Is it [cheap],Best [Rank 1],Best [Rank 2]
1,2026-03-14 09:00:00,1,en,11,192.0.2.7,Yes,No,Yes,No,Tea,Milk
2,2026-03-14 10:00:00,1,en,12,192.0.2.8,No,Yes,No,No,Milk,Tea
3,,0,en,13,192.0.2.9,N/A,N/A,,,Milk,
");
    let fields = made.fields();
    assert_eq!(
        [&fields[0], &fields[2]],
        ["Pets: checkbox, Cat 1, No 1", "Best: ranking, Tea 2, Milk 3"]
    );
    let second = json!({ "Pets": ["No"], "it": { "hot": "No", "cheap": "No" }, "Best": { "Milk": 1, "Tea": 2 } });
    assert_eq!((fields.len(), &made.answers()[1]), (3, &second));
    assert_has(&made.message, "1 row has no time");

    let untimed = "id,submitdate,lastpage,startlanguage,Q1\n1,1980-01-01 00:00:00,1,es,x\n";
    assert_has(&Made::from(&bench.owner, "", untimed).message, "No column says when");
}

#[test]
fn kobotoolboxs_ticks_that_are_written_twice_are_counted_once() {
    let bench = Bench::new();
    let made = Made::from(&bench.owner, "", "\
start;end;Water;Water/Deep well;Water/River;Age - boys;Age - girls;_id;_uuid;_submission_time;_status;_index
2026-03-13T09:00:00.000+06:00;2026-03-13T09:05:00.000+06:00;Deep well River;1;1;1;0;7;u1;2026-03-14T09:00:00;submitted_via_web;1
2026-03-13T10:00:00.000+06:00;2026-03-13T10:05:00.000+06:00;River;0;1;0;1;8;u2;2026-03-14T10:00:00;submitted_via_web;2
");
    assert_eq!(
        made.fields(),
        ["Water: checkbox, Deep well 1, River 2", "Age - boys: number", "Age - girls: number"]
    );
    assert_eq!(made.times()[1], "2026-03-14T10:00:00.000Z");
}

#[test]
fn a_first_column_of_times_says_when_under_any_heading() {
    let bench = Bench::new();
    let file = "Отметка времени,Напиток\n2026/03/14 1:29:21 PM GMT+5,Чай\n2026/03/15 2:10:00 PM GMT+5,Чай\n";
    let made = Made::from(&bench.owner, "", file);
    assert_eq!(made.times(), json!(["2026-03-14T08:29:21.000Z", "2026-03-15T09:10:00.000Z"]));
    assert_eq!(made.fields(), ["Напиток: radio, Чай 2"]);
    assert_has(&made.message, "In column 1, times are taken for when each was sent");
}
