//! Files that are within the upload limit, but would take far more memory than their size.

use serde_json::json;

use super::{create, stored};
use crate::support::Bench;

fn joined(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(separator)
}

#[test]
fn a_file_past_a_limit_is_refused_with_the_cause_and_changes_nothing() {
    let Bench { owner, .. } = &Bench::new();
    create(owner, "a", &json!([{ "id": "q", "type": "textarea" }]));
    let long = "a".repeat(600 << 10);
    let line = |answers: String| format!("{{\"answers\":{{{answers}}}}}\n");
    let many_choices = joined(600, "\n", |row| joined(400, ",", |_| format!("v{}", row % 60)));
    for (file, said) in [
        (format!("q,r\nx,{long}{long}\n"), "Row 2, column 2: A cell is over 1 MiB"),
        (format!("q\n{long},{long}\n"), "Row 2, column 1: A cell is over 1 MiB"),
        (format!("q,r\n{}\n", ",".repeat(1 << 20)), "Row 2: a file holds at most 16384 columns"),
        (format!("q,{long},{long},{long},{long}\nx\n"), "The headings in row 1 are over 2 MiB"),
        // SurveyMonkey's question is repeated in the heading of each of its parts.
        (format!("Respondent ID,{long}\n,a,b,c,d,e\n1\n"), "The headings in row 1 are over 2 MiB"),
        (joined(16_000, ",", |it| format!("{it}{}", " - part".repeat(8))), "too many dashes"),
        (joined(400, ",", |it| format!("c{it}")) + "\n" + &many_choices, "at most 12000 options"),
        (line(format!("\"q\":\"{long}{long}\"")), "A cell is over 1 MiB"),
        (line(format!("\"q\":[{}0]", "0,".repeat(40_000))), "Line 1: a file holds at most 16384"),
        (line(format!("\"{long}\":[1,1,1,1,1,1,1,1]")), "Line 1: the names"),
        (joined(8, "", |it| line(format!("\"{long}{it}\":1"))), "Line 7: the names"),
    ] {
        owner.import("a", "create-fields", file).refused(400, said);
    }
    assert_eq!((owner.fields("a").len(), owner.export("a").len()), (1, 1));
}

#[test]
fn a_list_that_would_take_minutes_to_split_is_refused() {
    let Bench { owner, .. } = &Bench::new();
    let options = ["a".to_owned(), "a,".repeat(400) + "b"];
    create(owner, "a", &json!([{ "id": "q", "type": "checkbox", "options": options }]));
    let file = format!("q\n{}a\n", "a,".repeat(1_000));
    owner.import("a", "separator=tab", file).refused(400, "has too many separators");
}

#[test]
fn the_longest_cell_is_imported_whatever_marks_it_holds() {
    let Bench { owner, .. } = &Bench::new();
    create(owner, "a", &json!([{ "id": "q", "type": "textarea" }]));
    let text = "\",[{".repeat(1 << 18);
    owner.import("a", "", format!("q\n\"{}\"\n", text.replace('"', "\"\""))).data();
    owner.import("a", "", json!({ "answers": { "q": text } }).to_string()).data();
    assert!(stored(owner, "a", "answers") == json!([{ "q": text }, { "q": text }]));
}

#[test]
fn an_option_that_is_first_ticked_after_thousands_of_lists_is_still_made() {
    let Bench { owner, .. } = &Bench::new();
    create(owner, "a", &json!([]));
    let list = |row: usize| {
        let ticked = (0..12).filter(|bit| (row + 1) >> bit & 1 == 1);
        Vec::from_iter(ticked.map(|bit| format!("One of a dozen longish labels {bit}"))).join(";")
    };
    let file = format!("q\n{}\n{}", joined(4_000, "\n", list), (list(0) + ";Late\n").repeat(3));
    let report = owner.import("a", "create-fields&separator=tab", file).data();
    assert_eq!(report["columns"][0]["type"], "checkbox");
    assert_eq!(stored(owner, "a", "answers")[4_000], json!({ "q": [list(0), "Late"] }));
}
