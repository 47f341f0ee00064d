//! A file as people really save it gives the same result as a clean one, or a message.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use super::{create, stored};
use crate::support::Bench;

const CLEAN: &str = "name,price,day,food,team\n\
    Zoë,1250.5,2026-03-14,\"Fish, smoked;Olives\",Sales\n\
    Bo,0.75,2026-02-01,Olives,Support\n";

fn fields() -> Value {
    json!([
        { "id": "name", "title": "Your name" },
        { "id": "price", "type": "number", "title": "What did it cost?", "max": 10 },
        { "id": "day", "type": "date", "title": "Start date" },
        { "id": "food", "type": "checkbox", "title": "Food", "options": ["Fish, smoked", "Olives"] },
        { "id": "team", "type": "radio", "title": "Team", "options": "Sales:7,Support:8", "required": true },
    ])
}

fn workbook() -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    let (sheet, as_date) = (workbook.add_worksheet(), Format::new().set_num_format("dd/mm/yy"));
    sheet.write(0, 1, "Lunch survey").unwrap();
    sheet.write_row(2, 1, ["name", "price", "day", "food", "team"]).unwrap();
    for (row, name, price, (month, day), food, team) in [
        (3, "Zoë", 1250.5, (3, 14), "Fish, smoked, Olives", "Sales"),
        (5, "Bo", 0.1 + 0.65, (2, 1), "Olives", "Support"),
    ] {
        sheet.write(row, 1, name).unwrap().write(row, 2, price).unwrap();
        sheet
            .write_with_format(row, 3, ExcelDateTime::from_ymd(2026, month, day).unwrap(), &as_date)
            .unwrap();
        sheet.write_row(row, 4, [food, team]).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn each_way_of_saving_a_file_gives_the_same_responses() {
    let Bench { owner, .. } = &Bench::new();
    let (header, rows) = CLEAN.split_once('\n').unwrap();
    let changed = |pairs: &[(&str, &str)]| {
        pairs.iter().fold(CLEAN.to_owned(), |text, (old, new)| text.replace(old, new)).into_bytes()
    };
    let tabs = CLEAN.replace(',', "\t").replace("\t smoked", ", smoked");
    let files: [(&str, &str, Vec<u8>); _] = [
        ("clean", "", CLEAN.into()),
        ("bom", "", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n").trim_end()).into()),
        ("old-mac", "", changed(&[("\n", "\r")])),
        ("tabs", "", tabs.clone().into()),
        ("utf-16", "", format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("latin", "encoding=windows-1252", CLEAN.chars().map(|c| c as u8).collect()),
        ("german", "", "sep=;\nname;price;day;food;team\nZoë;1.250,50;14.03.2026;Fish, smoked, Olives;Sales\nBo;0,75;01.02.2026;Olives;Support\n".into()),
        ("american", "", changed(&[("1250.5", "\"1,250.50\""), ("2026-03-14", "3/14/26"), ("2026-02-01", "2/1/26")])),
        ("months", "", changed(&[("2026-03-14", "14-Mar-26"), ("2026-02-01", "\"Feb 1st, 2026\"")])),
        ("raw", "", changed(&[("2026-03-14", "46095"), ("1250.5", "1.2505E+03")])),
        ("case", "", changed(&[("name,price", "NAME, Price "), ("Sales", " SALES "), ("Bo,", "  Bo ,"), ("Olives,", "olives,")])),
        ("titles", "", format!("Your name *,what did it cost,Start date,Food,Team\n{rows}").into()),
        ("two-rows", "", format!("{header}\nYour name,What did it cost?,Start date,Food,Team\n{rows}").into()),
        ("title", "", format!("Lunch survey, March,,,\n\n,,,,\n{header}\n\n{rows},,,,\n{header}\n").into()),
        ("fenced", "", format!("```csv\n{CLEAN}```\n").into()),
        ("scores", "", changed(&[("Sales", "7"), ("Support", "8.0")])),
        ("codes", "values=codes", changed(&[("Sales", "1"), ("Support", "2"), ("Fish, smoked", "1"), ("Olives", "2")])),
        ("padded", "", changed(&[(",", ", "), (",  smoked", ", smoked")])),
("units", "", format!("{header}\n,euros,,,\n{rows}").into()),
("told", "header-row=2&first-row=4&separator=comma", format!("a,b,c,d,e,f\n{header}\nx,y,z\n{rows}").into()),
("skipped", "skip=note&skip=7", changed(&[("team\n", "team,Note,More\n"), ("Sales", "Sales,a,b")])),
        ("workbook", "", workbook()),
    ];
    for (app, query, file) in files {
        create(owner, app, &fields());
        let reply = owner.import(app, query, file);
        assert_eq!(reply.status, 200, "{app}: {}", reply.body);
        let expected = json!([
            { "name": "Zoë", "price": 1250.5, "day": "2026-03-14", "food": ["Fish, smoked", "Olives"], "team": "Sales" },
            { "name": "Bo", "price": 0.75, "day": "2026-02-01", "food": ["Olives"], "team": "Support" },
        ]);
        assert_eq!(stored(owner, app, "answers"), expected, "{app}");
    }
}

#[test]
fn what_is_in_doubt_or_wrong_names_its_row_its_column_and_its_flag_and_stores_nothing() {
    let Bench { owner, .. } = &Bench::new();
    create(owner, "a", &fields());
    let cases: [(&[u8], &[&str]); _] = [
        (
            b"name,day\r\n\"a\r\nb\",2026-01-01\r\n\r\nc,01/02/2026",
            &["Row 4, column 2 (\"day\")", "1 February 2026 or 2 January 2026", "--date-order"],
        ),
        (
            b"name,day\na,13/01/2026\nb,01/13/2026\nc,01/02/2026\n",
            &["Row 4, column 2", "--date-order"],
        ),
        (b"name,team\nBo,Sales\nZo\xeb,Sales\n", &["Row 3, column 1", "not UTF-8", "--encoding"]),
        (b"n\0a\0m\0e\0\n\0", &["Row 1, column 1", "--encoding"]),
        (b"name;price\na;1,234\n", &["Row 2, column 2", "1234 or 1.234", "--decimal"]),
        (b"Timestamp,name\n2026-01-01 09:00 IST,a\n", &["Row 2, column 1", "--zone"]),
        (
            b"name,team\na,Sales\nb,Legal\n",
            &["Row 3, column 2", "\"Legal\" is not among the options", "--create-fields"],
        ),
        (b"name,age\na,3\n", &["column 2 (\"age\")", "--create-fields", "--skip"]),
        (b"name,team\na,Sales\n\"b,Sales\nc,Sales\n", &["Row 3, column 1", "never closed"]),
        (b"name,team\na,Sales\nb,Sales,extra\n", &["Row 3, column 3", "no heading"]),
        (b"name;price\na;45.000\n", &["45000 or 45.000", "--decimal"]),
        (b"Timestamp,day\n3/14/2026 9:00,02.03.2026\n", &["Row 2, column 2", "--date-order"]),
        (
            b"name,price,day\na,n/a,unknown\nb,1,2026-01-01\nc,2,2026-01-01\nd,3,2026-01-01\n",
            &["Row 2, column 2"],
        ),
        (b"name,\na,Rome\n", &["Row 2, column 2", "no heading"]),
        (b"team\nSales\n7\n", &["Row 3", "not among the options"]),
        (b"team\n7\n9\n", &["Row 3", "not among the scores", "--create-fields"]),
        (b"name,price\na,cheap\n", &["Row 2, column 2", "not a number"]),
        (b"{\"answers\": {}}\n[1]\n", &["Line 2"]),
        (b"name,team\n", &["no responses"]),
        (b"\n\n", &["empty"]),
        (b"PK\x03\x04 and no more", &["not an XLSX"]),
        (b"\xd0\xcf\x11\xe0", &[".xls"]),
    ];
    for (file, said) in cases {
        let reply = owner.import("a", "", file);
        said.iter().for_each(|part| reply.refused(400, part));
    }
    owner
        .import("a", "", format!("name\n{}\n", "a".repeat(9 << 20)))
        .refused(400, "Row 2 is over 4 MiB");
    assert_eq!(owner.summary("a")["responses"], 0);

    let query = "date-order=mdy&decimal=comma&zone=Europe/Berlin";
    owner.import("a", query, "Timestamp;day;price\n07/08/2026 12:00;01/02/2026;1,234\n").data();
    let line = owner.lines("a").remove(0);
    assert_eq!(
        json!([line["id"], line["submittedAt"], line["answers"]]),
        json!(["1", "2026-07-08T10:00:00.000Z", { "price": 1.234, "day": "2026-01-02" }])
    );
}

#[test]
fn a_file_of_one_column_keeps_its_commas() {
    let bench = Bench::new();
    create(&bench.owner, "a", &fields());
    bench.owner.import("a", "", "price\n1,5\n2,25\n").data();
    assert_eq!(stored(&bench.owner, "a", "answers"), json!([{ "price": 1.5 }, { "price": 2.25 }]));
}
