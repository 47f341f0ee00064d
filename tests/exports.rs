//! The formats of an export, and reading each back.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::support::{Api, Bench};

/// An app with every shape of answer, awkward text, and a removed field and option that were answered.
fn fill(owner: &Api) {
    let fields = [
        "--id note --type textarea",
        "--id gone",
        "--id n --type number",
        "--id day --type date",
        "--id at --type time",
        "--id mood --type radio --options Bad:0,Fine:1,Good:2,Old:3 --other",
        "--id pets --type checkbox --option \"Cat [big]\" --option \"=Dog, small\" --other",
        "--id grid --type matrix --rows Pay,Hours --options No:0,Yes:1",
        "--id stars --type scale --min -1 --max 1",
        "--id ok --type consent",
    ];
    let form = owner.publish("a", fields);
    owner.ok("scale add --app a --id total --name Total --format sum");
    owner.ok("scale keys add --app a --scale total --fields grid");
    owner.ok("scale data add --app a --scale total --ranges 0-1:Low,2-2:High");
    owner.ok("scale rule add --app a --when \"n < 0\" --message Help");
    form.answer(json!({
        "note": "=1+1\r\n \"é\" ", "gone": "was here", "n": -1.234, "day": "2026-03-01", "at": "09:30", "mood": "Old",
        "pets": ["Cat [big]", { "other": "-newt" }], "grid": { "Pay": "Yes", "Hours": "Yes" }, "stars": -1, "ok": true,
    }));
    form.answer(json!({ "note": "'@home", "day": "1899-12-31", "mood": { "other": "1" }, "pets": ["=Dog, small"], "grid": { "Hours": "No" } }));
    form.answer(json!({ "note": "007", "mood": "Fine" }));
    form.answer(json!({}));
    owner.ok("form remove --app a --id gone");
    owner.ok("form update --app a --id mood --options Good:2,Bad:0,Fine:1");
}

/// Without what a copy cannot share: keys and option ids.
fn comparable(value: &mut Value) {
    match value {
        Value::Object(object) => {
            object.retain(|name, it| {
                name != "key"
                    && !(name == "id" && it.as_str().is_some_and(|id| id.starts_with('o')))
            });
            object.values_mut().for_each(comparable);
        }
        Value::Array(items) => items.iter_mut().for_each(comparable),
        _ => {}
    }
}

#[test]
fn each_export_imported_into_a_copy_gives_the_same_summary_and_responses() {
    let Bench { owner, .. } = &Bench::new();
    fill(owner);
    let described = |app: &str| {
        let mut summary = owner.summary(app);
        comparable(&mut summary);
        // The copy does not have the score of the option that was removed.
        summary["fields"][5]["mean"] = Value::Null;
        let lines = owner.lines(app).into_iter().map(|it| {
            let answers = it["answers"]
                .as_object()
                .unwrap()
                .values()
                .map(|it| it.as_i64().map_or(it.clone(), |n| n.to_string().into()));
            json!([it["submittedAt"], Value::from_iter(answers), it["scales"], it["flags"]])
        });
        json!([
            summary["responses"],
            summary["flagged"],
            summary["fields"],
            summary["scales"],
            Value::from_iter(lines)
        ])
    };
    for (format, values) in ["csv", "xlsx", "jsonl"]
        .into_iter()
        .flat_map(|it| [(it, "labels"), (it, "scores"), (it, "codes")])
    {
        let copy = format!("{format}-{values}");
        owner.create(&copy, owner.ok("app show --app a"));
        owner
            .import(
                &copy,
                "",
                owner.download("a", &format!("format={format}&values={values}")).bytes,
            )
            .data();
        // All that a file of scores says of a removed option is its score.
        let removed = if values == "scores" { "3" } else { "Old" };
        assert_eq!(
            described(&copy).to_string(),
            described("a").to_string().replace("Old", removed),
            "{copy}"
        );
    }
    owner.import("a", "", owner.download("a", "").bytes).data();
    assert_eq!(owner.summary("a")["fields"][1]["answered"], 2);
}

#[test]
fn json_lines_hold_each_answer_exactly_with_its_scores() {
    let bench = Bench::new();
    fill(&bench.owner);
    let mut first = bench.owner.lines("a").remove(0);
    first["submittedAt"].take();
    assert_eq!(
        first,
        json!({
            "id": "1", "submittedAt": null, "revision": 16,
            "answers": {
                "note": "=1+1\r\n \"é\" ", "gone#X2": "was here", "n": -1.234, "day": "2026-03-01", "at": "09:30", "mood": "Old",
                "pets": ["Cat [big]", "Other"], "pets:other": "-newt", "grid": { "Pay": "Yes", "Hours": "Yes" }, "stars": -1, "ok": "Yes",
            },
            "scales": [{ "id": "total", "score": 2, "band": "High" }], "quiz": null, "flags": ["r1"],
        })
    );
}

#[test]
fn a_workbook_has_typed_cells_no_formula_and_a_codebook() {
    let bench = Bench::new();
    fill(&bench.owner);
    bench.owner.form("a").answer(json!({ "note": "😀".repeat(20_000) }));
    let file = bench.owner.download("a", "format=xlsx&values=codes");
    assert_eq!(file.header("content-disposition"), "attachment; filename=\"a.xlsx\"");
    let mut workbook = Xlsx::new(Cursor::new(file.bytes)).unwrap();
    assert!(workbook.worksheet_formula("Responses").unwrap().is_empty());
    let sheet = workbook.worksheet_range("Responses").unwrap();
    let cell = |row: usize, heading: &str| {
        sheet[(row, sheet.headers().unwrap().iter().position(|it| it == heading).expect(heading))]
            .clone()
    };
    let moment = |heading| {
        if let Data::DateTime(it) = cell(1, heading) {
            it.to_ymd_hms_milli()
        } else {
            panic!("{heading}")
        }
    };
    assert_eq!((moment("day"), moment("at").3, moment("at").4), ((2026, 3, 1, 0, 0, 0, 0), 9, 30));
    assert!(moment("_submitted_at").0 >= 2026);
    assert_eq!(
        [cell(1, "n"), cell(3, "mood"), cell(1, "_score[total]")],
        [-1.234, 3.0, 2.0].map(Data::Float)
    );
    assert_eq!(
        [cell(3, "note"), cell(2, "day")],
        ["007", "1899-12-31"].map(|it| Data::String(it.into()))
    );
    let long = cell(5, "note").to_string();
    assert!(long.encode_utf16().count() <= 32_767 && long.contains("cut short"));
    let codebook = workbook.worksheet_range("Codebook").unwrap();
    let rows = Vec::from_iter(
        codebook.rows().map(|row| Vec::from_iter(row.iter().map(Data::to_string)).join("|")),
    );
    for row in [
        "mood|mood|radio||||",
        "mood|||3|Fine|1|",
        "mood|||Old|Old|3|yes",
        "gone#X2|gone|input||||yes",
    ] {
        assert!(rows.iter().any(|it| it == row), "{row} is not in {rows:#?}");
    }
    bench.owner.exec("response export --app a --format xlsx").refused(400, "not text");
}

#[test]
fn since_and_scores_narrow_an_export() {
    let mut bench = Bench::new();
    let form = bench.agent.example("phq-9");
    let answers = |label: &str| (1..=9).map(|n| (format!("q{n}"), label)).collect();
    form.answer(answers("Not at all"));
    bench.wait_hours(48);
    form.answer(answers("Several days"));
    let file = bench.owner.download("phq-9", "since=1d&values=scores&bom=false").body;
    let [header, row] = Vec::from_iter(file.lines())[..] else { panic!("{file}") };
    assert!(header.ends_with(",_score[total],_band[total],_flags,_values"), "{header}");
    assert!(
        row.starts_with("2,") && row.contains(",1,1,1,1,1,1,1,1,1,") && row.contains(",9,Mild,"),
        "{row}"
    );
    assert!(!bench.owner.download("phq-9", "scores=false").body.contains("_score"));
}

#[test]
fn no_formula_appears_where_a_csv_is_split_at_semicolons() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id note", "--id pets --type checkbox --option \"a;=2\""]);
    let answers = json!({ "note": "x;=1+1;y", "pets": ["a;=2"] });
    form.answer(answers.clone());
    let file = owner.download("a", "format=csv").body;
    assert!(file.contains("x;'=1+1;y") && !file.contains(";="), "{file}");
    owner.import("a", "", file).data();
    assert_eq!(owner.lines("a")[1]["answers"], answers);
}
