//! `--type` and `--time-column`.

use serde_json::json;

use super::{Made, create, stored};
use crate::support::{Bench, OWNER, assert_has, column};

const FILE: &str = "\
Response ID,Timestamp,Visit,Drink,Pets,a=b,Rate [Speed],Rate [Price]
r1,2026-03-14 09:00,2026-01-01 12:00,Tea,Cat;Newt,1,Slow,Cheap
r2,2026-03-14 10:00,2026-01-02 12:00,Coffee,Dog,2,Fast,Dear
";

#[test]
fn a_type_is_given_by_heading_number_or_question() {
    let bench = Bench::new();
    let query = "type=response id=hidden&type=4=select&type=Pets=checkbox&type=a=b=scale&type=Rate=matrix&skip=Visit";
    let made = Made::from(&bench.owner, &query.replace(' ', "+"), FILE);
    assert_eq!(
        made.fields()[..4],
        [
            "Response ID: hidden",
            "Drink: select, Tea 1, Coffee 1",
            "Pets: checkbox, Cat 1, Newt 1, Dog 1",
            "a=b: scale, 1 1, 2 1"
        ]
    );
    let second = &made.answers()[1];
    assert_eq!(
        json!([second["response_id"], second["Rate"]]),
        json!(["r2", { "Speed": "Fast", "Price": "Dear" }])
    );
}

#[test]
fn another_column_can_say_when_and_the_usual_one_is_then_a_question() {
    let bench = Bench::new();
    let made = Made::from(&bench.owner, "time-column=visit", FILE);
    assert_eq!(made.times()[0], "2026-01-01T12:00:00.000Z");
    assert_eq!(made.answers()[0]["Timestamp"], "2026-03-14 09:00");
}

#[test]
fn a_type_that_cannot_be_is_refused_and_nothing_is_stored() {
    let Bench { owner, .. } = &Bench::new();
    create(owner, "a", &json!([{ "id": "pets" }]));
    for (query, said) in [
        ("type=Drink", "write HEADING=TYPE"),
        ("type=Drink=file", "use input, textarea"),
        ("type=Food=radio", "--type \"Food\" names no column"),
        ("type=Drink=number", "Row 2, column 4 (\"Drink\"): \"Tea\" is not a number"),
        ("type=Drink=matrix", "a column for each row"),
        ("type=Pets=checkbox", "is for field pets, whose type is input"),
        ("time-column=Drink", "\"Tea\" is not a date and time"),
        ("time-column=3&skip=3", "cannot be left out and also hold the time"),
        ("time-column=Rate", "names several columns"),
        ("time-column=3&type=3=input", "cannot have a type and also hold the time"),
    ] {
        owner.import("a", &format!("create-fields&{query}"), FILE).refused(400, said);
    }
    assert_eq!((owner.fields("a").len(), stored(owner, "a", "id")), (1, json!([])));
}

#[test]
fn the_cli_makes_only_the_fields_that_it_is_given_types_for_and_shows_their_options() {
    let bench = Bench::new();
    create(&bench.owner, "a", &json!([{ "id": "name" }]));
    let file =
        bench.store.file("a.csv", "name,When,Drink\nAnn,2026-03-14,Tea\nBo,2026-03-15,Coffee\n");
    let flags = ["--type", "Drink=radio", "--time-column", "When", "--owner", OWNER];
    let run =
        bench.cli(&[&["response", "import", "--app", "a", &file], &flags[..]].concat()).exits(0);
    assert_has(&run.out, "Tea | Coffee");
    assert_eq!(column(&bench.owner.ok("form query --app a"), "type"), ["input", "radio"]);
    assert_eq!(stored(&bench.owner, "a", "submittedAt")[1], "2026-03-15T00:00:00.000Z");
}
