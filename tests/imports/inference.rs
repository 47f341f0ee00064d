//! The type that a column is given, and what is said when that is in doubt.

use rust_xlsxwriter::Workbook;
use serde_json::json;

use super::{Made, create, stored};
use crate::support::{Bench, assert_has};

/// A file of one column, each of whose cells is quoted.
fn column(heading: &str, cells: &[&str]) -> String {
    cells.iter().fold(format!("{heading}\n"), |file, cell| format!("{file}\"{cell}\"\n"))
}

#[test]
fn whole_lists_in_different_orders_are_a_ranking() {
    let bench = Bench::new();
    let microsoft =
        ["Apple;Pear;Plum;", "Plum;Apple;Pear;", "Plum;Pear;Apple;", "Plum;Apple;Pear;"];
    let made = Made::from(&bench.owner, "", column("Fruit", &microsoft));
    assert_eq!(made.fields(), ["Fruit: ranking, Apple 4, Pear 4, Plum 4"]);
    let answers = made.answers();
    assert_eq!(
        [0, 1, 2, 3].map(|row| answers[row]["Fruit"]["Plum"].as_u64().unwrap()),
        [3, 1, 1, 1]
    );

    let typeform = [r"Fig\, dried,Plum,Pear", r"Plum,Fig\, dried,Pear", r"Pear,Plum,Fig\, dried"];
    let made = Made::from(&bench.owner, "", column("Fruit", &typeform));
    assert_eq!(made.answers()[1], json!({ "Fruit": { "Plum": 1, "Fig, dried": 2, "Pear": 3 } }));

    for partial in
        [["A;B;", "B;A;", "C;A;", "B;C;"], ["A;B;C;", "C;A;B;", "B;C;A;", "A;"], ["A;B;C;"; 4]]
    {
        let made = Made::from(&bench.owner, "", column("Q", &partial));
        assert_has(&made.fields()[0], "Q: checkbox");
        assert_has(&made.message, "--type \"HEADING=ranking\" keeps their order");
    }
}

#[test]
fn ticks_are_counted_and_what_is_rare_goes_beside_other() {
    let bench = Bench::new();
    let kit = "I bring my own kit. ".repeat(11);
    let long = format!("Saw;{kit};");
    let both = ["Cat, Dog", "Dog, Cat"];
    let cases: [(&[&str], &str, Option<&str>); _] = [
        (
            &["Saw;Drill;", "Drill;Saw;", "Drill;", "Saw;Drill;", "Drill;Saw;", &long],
            "Saw 5, Drill 5, Other 1",
            Some(kit.trim()),
        ),
        (
            &[
                "Saw (hand; power);Drill;",
                "Drill;Saw (hand; power);",
                "Drill;",
                "Saw (hand; power);",
            ],
            "Saw (hand; power) 3, Drill 3",
            None,
        ),
        (
            &[&both[..], &both, &["Cat", "Dog", "Cat", "Newt, Gecko", "Cat, hamster"]].concat(),
            "Cat 7, Dog 5, Other 2",
            Some("hamster"),
        ),
        (
            &[&both[..], &both, &["Cat", "Dog", "Cat", "Cat, Newt", "Dog, newt"]].concat(),
            "Cat 7, Dog 6, Other 2",
            Some("newt"),
        ),
        // A rare option in the middle of a list does not take the rest with it.
        (
            &[&both[..], &both, &["Cat", "Cat, Newt, Dog"]].concat(),
            "Cat 6, Dog 5, Other 1",
            Some("Newt"),
        ),
    ];
    for (cells, counts, typed) in cases {
        let made = Made::from(&bench.owner, "", column("Q", cells));
        assert_eq!(made.fields(), [format!("Q: checkbox, {counts}")]);
        assert_eq!(made.answers()[cells.len() - 1]["Q:other"].as_str(), typed);
        assert_eq!(
            made.message.contains("In column 1, rare values go beside “Other”"),
            typed.is_some()
        );
    }
}

#[test]
fn what_people_wrote_stays_text() {
    let bench = Bench::new();
    let complaint = "My manager shouts at me, and I may leave";
    let amounts = Vec::from_iter((0..400).map(|it| (it % 20 * 100).to_string()));
    let amounts = Vec::from_iter(amounts.iter().map(String::as_str).chain(["lots"]));
    let cases: [(&str, &[&str]); _] = [
        ("Q", &["none", "none", "kim@example.org", "lee@example.org"]),
        ("Q", &["kim@example.org", "kim@example.org", "kim@example.org", "none"]),
        ("Q", &["My back hurts", "Debt worries", "Debt worries", "I cannot sleep"]),
        ("Q", &[&["None"; 9][..], &["Parking, Lifts", "Lifts", complaint]].concat()),
        ("Q", &[complaint, complaint]),
        ("Q", &[&["None"; 9][..], &["Bob shouts"; 3]].concat()),
        ("Q", &["07700 900123", "07700 900123", "07700 900456", "07700 900456"]),
        ("Name", &["Ann", "Bo", "Ann", "Bo", "Ann", "Bo"]),
        ("Q", &amounts),
        ("Q", &["3.10", "3.1", "3.9", "3.10"]),
    ];
    for (heading, cells) in cases {
        let made = Made::from(&bench.owner, "", column(heading, cells));
        assert_eq!(made.fields(), [format!("{heading}: input")], "{cells:?}");
        assert_eq!(
            made.answers(),
            json!(Vec::from_iter(cells.iter().map(|it| json!({ heading: it }))))
        );
    }
}

#[test]
fn options_come_in_order_and_a_rare_step_of_a_scale_is_still_one() {
    let bench = Bench::new();
    let cases: [(&[&str], &str); _] = [
        (
            &["Agree", "Strongly disagree", "Neutral", "Agree"],
            "Strongly disagree 1, Neutral 1, Agree 2",
        ),
        (&["45-54", "18-24", "Under 18", "18-24", "Under 18"], "Under 18 2, 18-24 2, 45-54 1"),
        (
            &["Very keen", "Not at all keen", "Very keen", "Very keen"],
            "Not at all keen 1, Very keen 3",
        ),
        (
            &[
                "1,00,000 - 2,00,000",
                "Under 1,00,000",
                "1,00,000 - 2,00,000",
                "Under 1,00,000",
                "Under 1,00,000",
            ],
            "Under 1,00,000 3, 1,00,000 - 2,00,000 2",
        ),
    ];
    for (cells, counts) in cases {
        assert_eq!(
            Made::from(&bench.owner, "", column("Q", cells)).fields(),
            [format!("Q: radio, {counts}")]
        );
    }
}

#[test]
fn a_numbered_question_keeps_its_whole_title() {
    let bench = Bench::new();
    let question = "4 - Which rooms do you use?";
    let rows = "Yes,No,,a,1\nNo,Yes,Roof,b,2\nYes,Yes,,c,3\nN/A,N/A,,d,4\n";
    let file =
        format!("{question} [Hall],{question} [Gym],{question} [Other],5 - Why?,5 - Floor\n{rows}");
    let made = Made::from(&bench.owner, "", file);
    let rooms = format!("{question}: checkbox, Hall 2, Gym 2, Other 1");
    assert_eq!(made.fields(), [&rooms, "5 - Why?: input", "5 - Floor: number"]);
    assert_eq!(made.answers()[1]["4_rooms_use:other"], "Roof");
}

#[test]
fn a_field_that_the_form_has_gains_a_short_label_but_not_a_sentence() {
    let Bench { owner, .. } = &Bench::new();
    create(owner, "a", &json!([{ "id": "team", "type": "radio", "options": "Sales,Support" }]));
    let reply = owner.import("a", "create-fields", "team\nLegal\n");
    assert_has(
        &reply.message(),
        "In column 1, an option is added for a value that comes only once",
    );
    owner.import("a", "create-fields", "team\nkim@example.org\nI was let go in May\n").data();
    let made = Made { owner, app: "a".into(), message: String::new() };
    assert_eq!(made.fields(), ["team: radio, Sales 0, Support 0, Legal 1, Other 2"]);
    assert_eq!(made.answers()[2]["team:other"], "I was let go in May");
}

#[test]
fn a_date_or_a_number_that_could_be_two_stays_text_until_a_flag_says_which() {
    let bench = Bench::new();
    let file = "Day,Size\n01/02/2026,\"1,234\"\n";
    let made = Made::from(&bench.owner, "", file);
    assert_eq!(made.answers(), json!([{ "Day": "01/02/2026", "Size": "1,234" }]));
    assert_has(&made.message, "--date-order says which");
    assert_has(&made.message, "--decimal says which");
    let made = Made::from(&bench.owner, "date-order=dmy&decimal=point", file);
    assert_eq!(made.answers(), json!([{ "Day": "2026-02-01", "Size": 1234 }]));
}

#[test]
fn a_spreadsheets_numbers_are_dates_where_the_heading_or_the_place_says_so() {
    let bench = Bench::new();
    let made = Made::from(&bench.owner, "", "Wanneer,Start date,Arrival\n46095.375,46096,46097\n");
    assert_eq!(made.times(), json!(["2026-03-14T09:00:00.000Z"]));
    assert_eq!(made.answers(), json!([{ "start_date": "2026-03-15", "Arrival": 46097 }]));
    assert_has(&made.message, "In column 3, numbers could be a spreadsheet's dates");
    let prices = Made::from(&bench.owner, "", "Price,Item\n46095.37,Car\n");
    assert_eq!(prices.fields(), ["Price: number", "Item: input"]);
}

#[test]
fn a_row_with_no_time_is_pointed_out() {
    let bench = Bench::new();
    let file = "Response ID,Date submitted,Drink\n1,2019-05-13 10:00:00,Tea\n2,,Tea\n3,2019-05-14 11:00:00,Coffee\n";
    let made = Made::from(&bench.owner, "", file);
    assert_has(&made.message, "1 row has no time in column 2, so it has the time of the import.");
    assert_eq!(made.times()[2], "2019-05-14T11:00:00.000Z");
}

#[test]
fn totals_under_a_table_are_left_out_unless_they_could_be_an_answer() {
    let Bench { owner, .. } = &Bench::new();
    let table = "Timestamp,Team,Cups\n2026-03-14 09:00,Sales,2\n2026-03-14 10:00,Legal,3\n";
    for totals in ["Total,,5\n", ",Total (2),5\n", ",TOTAL:,5\nAverage,,2.5\n"] {
        let made = Made::from(owner, "", format!("{table}\n{totals}"));
        assert_eq!(made.answers().as_array().unwrap().len(), 2);
        assert_has(
            &made.message,
            "Row 5 and any below it are taken for totals, and left out: --last-row",
        );
    }
    for (query, file) in [
        ("", "Rating,Cups\nGood,2\nAverage,5\n"),
        ("", "Hearing loss,Age\nPartial,30\nTotal,45\n"),
        ("", "Brand,Litres\nTotal,2\nTotal,5\n"),
        ("last-row=3", "Brand,Litres\nShell,2\nTotal,5\nSum,7\n"),
    ] {
        assert_eq!(
            Made::from(owner, query, file).answers()[1].as_object().unwrap().len(),
            2,
            "{file}"
        );
    }
    let unlabelled = Made::from(owner, "", "Who,Cups\nA,1\nB,2\nC,3\n,6\n");
    assert_has(&unlabelled.message, "Imported 3 responses");
    create(owner, "a", &json!([]));
    let in_the_middle = format!("{table}Total,,5\n2026-03-15 09:00,Sales,1\n");
    owner
        .import("a", "create-fields", in_the_middle)
        .refused(400, "remove the row if it is no response");
}

#[test]
fn a_first_sheet_of_notes_is_passed_over() {
    let bench = Bench::new();
    let workbook = |first: &[&str]| {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write_column(0, 0, first.iter().copied()).unwrap();
        let table = workbook.add_worksheet().set_name("Data").unwrap();
        table.write_row_matrix(0, 0, [["Team", "Town"], ["Sales", "Oslo"]]).unwrap();
        workbook.save_to_buffer().unwrap()
    };
    let made = Made::from(&bench.owner, "", workbook(&["About this file", "Exported in March"]));
    assert_eq!(made.answers(), json!([{ "Team": "Sales", "Town": "Oslo" }]));
    assert_has(&made.message, "Only the sheet \"Data\" is read");

    let made = Made::from(&bench.owner, "", workbook(&["Drink", "Tea", "Tea"]));
    assert_eq!(made.fields(), ["Drink: radio, Tea 2"]);

    create(&bench.owner, "a", &json!([{ "id": "note" }]));
    bench.owner.import("a", "", workbook(&["note", "Fine"])).data();
    assert_eq!(stored(&bench.owner, "a", "answers"), json!([{ "note": "Fine" }]));
}

#[test]
fn an_exports_removed_grid_is_made_again_whatever_its_labels() {
    let bench = Bench::new();
    let file = "_id,_submitted_at,q,grid#X2[Pay],grid#X2[Hours]\n1,,x,Meagre,Ample\n";
    let made = Made::from(&bench.owner, "", file);
    assert_eq!(bench.owner.fields(&made.app), ["q"]);
    assert_eq!(made.answers()[0]["grid#X2"], json!({ "Pay": "Meagre", "Hours": "Ample" }));
}

#[test]
fn a_file_of_one_column_keeps_every_row_whatever_its_answers_hold() {
    let Bench { owner, .. } = &Bench::new();
    for file in [
        "Fruit\nApple;Pear;Plum;\nPlum;Apple;Pear;\nPlum;Pear;Apple;\n",
        "Anything else?\nnone\nBob shouts;Rude\nno;thanks\n",
        "Remarks\nToo long, too dull\nNice, thanks\nOdd, but fine\n",
    ] {
        assert_has(&Made::from(owner, "", file).message, "Imported 3 responses. Made 1 field.");
    }
}

#[test]
fn what_one_person_typed_in_two_boxes_makes_no_grid() {
    let bench = Bench::new();
    let file = format!("Say - Best,Say - Worst\n{}Bob,Bob\n", "Tea,Milk\nMilk,Tea\n".repeat(3));
    let made = Made::from(&bench.owner, "", file);
    assert!(made.fields().iter().all(|field| !field.contains("Bob")), "{:?}", made.fields());
}

#[test]
fn a_second_import_finds_the_same_fields_where_titles_repeat_or_are_cut() {
    let bench = Bench::new();
    let long = "Very long. ".repeat(200);
    let file = format!("Q [Tea],Q [Beer],{long},Q [Tea],Q [Wine],Q [Beer]\n1,1,a,,,\n,,b,1,1,1\n");
    let made = Made::from(&bench.owner, "", &file);
    bench.owner.import(&made.app, "", &file).data();
    let fields = made.fields();
    assert_eq!(
        [&fields[0], &fields[2]],
        ["Q: checkbox, Tea 2, Beer 2", "Q: checkbox, Tea 2, Wine 2, Beer 2"]
    );
}

#[test]
fn remarks_stay_text_even_beside_a_column_for_other() {
    let bench = Bench::new();
    let remarks = String::from_iter((0..20).map(|it| format!("My remark number {it},\n")));
    for rows in [&remarks, "Tea,\nkim@example.org,Cocoa\n"] {
        let made = Made::from(&bench.owner, "", format!("Q,Q [Other]\n{rows}"));
        assert_eq!(made.fields(), ["Q: input", "Q [Other]: input"]);
    }
}

#[test]
fn under_a_column_too_varied_to_add_up_only_a_plain_total_is_left_out() {
    let bench = Bench::new();
    create(&bench.owner, "a", &json!([]));
    let table = String::from_iter((0..5_001).map(|it| format!("Oslo,{it}\n")));
    for (last, said) in [("Grand Rapids,7", "5002 responses"), ("Grand total:,7", "5001 responses")]
    {
        let file = format!("Town,Size\n{table}{last}\n");
        assert_has(&bench.owner.import("a", "create-fields&dryRun", file).message(), said);
    }
}
