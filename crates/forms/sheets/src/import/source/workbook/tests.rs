//! Workbooks that are built here, part by part. Calamine is a second opinion on what they hold.

use std::fs::File;
use std::io::{Cursor, Write};

use calamine::{Data, DataType, Reader, Xlsx};
use formgate_model::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Workbook;
use super::xml::Xml;

const SHEET: &str = "xl/worksheets/sheet1.xml";
const STRINGS: &str = "xl/sharedStrings.xml";
const STYLES: &str = "xl/styles.xml";
const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONSHIPS: &str = "xl/_rels/workbook.xml.rels";

fn relationships(targets: &[(&str, &str)]) -> String {
    let list = String::from_iter((1..).zip(targets).map(|(id, (kind, target))| {
        format!(r#"<Relationship Id="r{id}" Type="x/relationships/{kind}" Target="{target}"/>"#)
    }));
    format!("<Relationships>{list}</Relationships>")
}

fn sheet(rows: &str) -> (&'static str, String) {
    (SHEET, format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"))
}

/// A workbook of one sheet, with `parts` added to it or put in place of its own.
fn workbook(parts: &[(&str, String)]) -> Vec<u8> {
    let usual = [
        ("_rels/.rels", relationships(&[("officeDocument", WORKBOOK)])),
        (WORKBOOK, r#"<workbook><sheet name="A" r:id="r1"/></workbook>"#.into()),
        (RELATIONSHIPS, relationships(&[("worksheet", "worksheets/sheet1.xml")])),
        sheet("<row><c><v>1</v></c></row>"),
    ];
    let kept = usual.iter().filter(|(name, _)| parts.iter().all(|(given, _)| given != name));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in kept.chain(parts) {
        archive.start_file(*name, options).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn file(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file
}

/// Each row that is not empty, with its number.
fn read(bytes: &[u8]) -> Result<Vec<(u64, Vec<String>)>> {
    let file = file(bytes);
    let mut rows = Vec::new();
    Workbook::open(&file, None)?.each_row(&file, &mut |row| {
        if !row.cells.is_empty() {
            rows.push((row.number, row.cells));
        }
        Ok(true)
    })?;
    Ok(rows)
}

fn cells(bytes: &[u8]) -> Vec<String> {
    read(bytes).unwrap().into_iter().flat_map(|(_, cells)| cells).collect()
}

fn by_calamine(bytes: &[u8]) -> Vec<Data> {
    let range = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range("A").unwrap();
    range.used_cells().map(|(_, _, value)| value.clone()).collect()
}

#[track_caller]
fn assert_refused(bytes: &[u8], said: &str) {
    let error = read(bytes).unwrap_err().to_string();
    assert!(error.contains(said), "{error}");
}

/// Overwrites the unpacked size that the archive's directory gives for its last part.
fn declare_size(bytes: &mut [u8], size: u32) {
    let entry = bytes.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
}

#[test]
fn text_is_read_however_it_is_written() {
    let spellings = [
        ("<t> a &amp; b&#233; </t>", "a & bé"),
        (r#"<t xml:space="preserve"> a </t>"#, " a "),
        (r#"<r><rPr><b/></rPr><t>a</t></r><r><t xml:space="preserve"> b</t></r>"#, "a b"),
        ("<t>東京</t><rPh><t>トウキョウ</t></rPh>", "東京"),
        ("<t><![CDATA[<a>]]></t>", "<a>"),
        ("<t>a\r\nb_x000D__xD83D__xDE00__x005F_x0041_ _x12_</t>", "a\nb\r😀_x0041_ _x12_"),
        ("<x:t>a</x:t>", "a"),
    ];
    for (xml, text) in spellings {
        let bytes = workbook(&[
            (STRINGS, format!("\u{feff}<?xml version=\"1.0\"?><sst><si/><si>{xml}</si></sst>")),
            sheet(&format!(
                r#"<row><c t="s"><v>1</v></c><c t="inlineStr"><is>{xml}</is></c></row>"#
            )),
        ]);
        assert_eq!(cells(&bytes), [text, text]);
        assert_eq!(by_calamine(&bytes), [text, text]);
    }
}

#[test]
fn cells_have_their_types_and_their_places_whether_or_not_they_state_them() {
    let bytes = workbook(&[sheet(
        r#"<row><c><v>0.30000000000000004</v></c><c t="b"><v>1</v></c><c><v>n/a</v></c></row>
        <row r="4"><c r="B4" t="str"><f>A1&amp;"x"</f><v>a_x000A_b</v></c><c t="e"><v>#N/A</v></c></row>
        <row><c s="1"/><c t="s"><v/></c><c t="d"><v>2026-03-14</v></c><c t="n"><v>1E3</v></c></row>"#,
    )]);
    let rows = [
        (1, vec!["0.3", "TRUE", "n/a"]),
        (4, vec!["", "a\nb", "#N/A"]),
        (5, vec!["", "", "2026-03-14", "1000"]),
    ];
    let rows = rows.map(|(number, cells)| (number, cells.into_iter().map(String::from).collect()));
    assert_eq!(read(&bytes).unwrap(), rows);
}

#[test]
fn a_number_is_a_date_or_a_duration_in_the_formats_where_calamine_finds_one() {
    let codes = [
        "General",
        "0.00E+00",
        "#,##0 &quot;days&quot;",
        r"0\h",
        "0_m",
        "[Red]0;dd",
        "[$€-407]0",
        "@",
        "dd/mm/yyyy",
        "[$-409]h:mm AM/PM",
        "[$-F800]dddd",
        "YYYY",
        "aaa",
        "ggge",
        "[h]:mm",
        "[SS]",
    ];
    let custom = String::from_iter(
        (60..)
            .zip(codes)
            .map(|(id, code)| format!(r#"<numFmt numFmtId="{id}" formatCode="{code}"/>"#)),
    );
    let ids = 0..60 + codes.len();
    let styles = String::from_iter(ids.clone().map(|id| format!(r#"<xf numFmtId="{id}"/>"#)));
    let row = String::from_iter(ids.clone().map(|id| format!(r#"<c s="{id}"><v>61.5</v></c>"#)));
    let named = r#"<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>"#;
    let bytes = workbook(&[
        (
            STYLES,
            format!(
                "<styleSheet><numFmts>{custom}</numFmts>{named}<cellXfs>{styles}</cellXfs></styleSheet>"
            ),
        ),
        sheet(&format!("<row>{row}</row>")),
    ]);
    let text = |value: &Data| match value.get_datetime() {
        Some(moment) if moment.is_duration() => "1476:00:00",
        Some(_) => "1900-03-01 12:00:00",
        None => "61.5",
    };
    let expected = Vec::from_iter(by_calamine(&bytes).iter().map(text));
    assert_eq!(expected.len(), ids.len());
    assert_eq!(cells(&bytes), expected);
}

#[test]
fn dates_count_from_1900_or_from_1904() {
    for (in_1904, number, text) in [
        (0, "0.75", "18:00:00"),
        (0, "1", "1900-01-01"),
        (0, "59", "1900-02-28"),
        (0, "46095.395833333336", "2026-03-14 09:30:00"),
        (0, "46095.00000289352", "2026-03-14 00:00:00.250"),
        (0, "46095.9999999999", "2026-03-15"),
        (0, "3000000", "3000000"),
        (1, "44633", "2026-03-14"),
    ] {
        let bytes = workbook(&[
            (
                WORKBOOK,
                format!(
                    r#"<workbook><workbookPr date1904="{in_1904}"/><sheet name="A" r:id="r1"/></workbook>"#
                ),
            ),
            (STYLES, r#"<styleSheet><cellXfs><xf numFmtId="22"/></cellXfs></styleSheet>"#.into()),
            sheet(&format!(r#"<row><c s="0"><v>{number}</v></c></row>"#)),
        ]);
        assert_eq!(cells(&bytes), [text]);
    }
}

#[test]
fn the_sheet_is_the_first_that_is_in_view_and_has_cells_unless_one_is_named() {
    let listed = r#"<sheet name="Hidden" state="hidden" r:id="r1"/><sheet name="Chart" r:id="r2"/>
        <sheet name="Empty" r:id="r3"/><sheet name="Q&amp;A" r:id="r4"/><sheet name="Last" r:id="r5"/>"#;
    let full = ("worksheet", "/XL/worksheets/Sheet1.xml");
    let targets = [full, ("chartsheet", "chart.xml"), ("worksheet", "empty.xml"), full, full];
    let file = file(&workbook(&[
        (WORKBOOK, format!("<workbook>{listed}</workbook>")),
        (RELATIONSHIPS, relationships(&targets)),
        ("xl/chart.xml", "<chartsheet/>".into()),
        ("xl\\empty.xml", sheet("<row/>").1),
    ]));
    let names = |wanted| {
        Vec::from_iter(Workbook::open(&file, wanted).unwrap().sheets.into_iter().map(|it| it.name))
    };
    assert_eq!(names(None), ["Q&A", "Chart", "Empty", "Last"]);
    assert_eq!(names(Some(" hidden")), ["Hidden"]);
}

#[test]
fn more_strings_than_stay_in_memory_are_each_found() {
    let text = |number: usize| format!("{number}{}", "é".repeat(number % 200));
    let strings = String::from_iter((0..20_000).map(|it| format!("<si><t>{}</t></si>", text(it))));
    // Strings that are 8,192 apart share a place in the cache.
    let numbers = [0, 8_192, 0, 16_384, 8_192, 8_192, 199, 19_999];
    let row = String::from_iter(numbers.map(|it| format!(r#"<c t="s"><v>{it}</v></c>"#)));
    let bytes = workbook(&[
        (STRINGS, format!("<sst>{strings}</sst>")),
        sheet(&format!("<row>{row}</row>")),
    ]);
    assert_eq!(cells(&bytes), numbers.map(text));
}

#[test]
fn whatever_would_be_held_in_memory_is_refused_past_its_limit() {
    let huge = "a".repeat(5 << 20);
    let runs = format!("<r><t>{}</t></r>", "a".repeat(1 << 10)).repeat(1_025);
    let inline =
        |xml: &str| sheet(&format!(r#"<row r="2"><c t="inlineStr"><is>{xml}</is></c></row>"#));
    let cell = "Row 2, column 1: A cell is over 1 MiB";
    let piece = "has a tag or a text of over 4 MiB: save the sheet as CSV";
    for (part, said) in [
        (inline(&format!("<t>{huge}</t>")), cell),
        (inline(&runs), cell),
        (inline(&format!("<t>{}</t>", format!("{}&amp;", &huge[..1 << 10]).repeat(1_025))), cell),
        ((STRINGS, format!("<sst><si><t>{huge}</t></si></sst>")), "A cell is over 1 MiB"),
        ((STRINGS, r#"<sst uniqueCount="20000000"/>"#.into()), "over 10000000 different texts"),
        (sheet(&format!("<row><c><f>{huge}</f></c></row>")), piece),
        (sheet(&format!(r#"<row spans="{huge}"/>"#)), piece),
        ((STYLES, format!("<!--{huge}-->")), piece),
        ((RELATIONSHIPS, relationships(&[("worksheet", &huge)])), piece),
        ((WORKBOOK, format!("<definedName>{huge}</definedName>")), piece),
        ((RELATIONSHIPS, relationships(&[("worksheet", &huge[..513])])), "over 512 bytes"),
        ((WORKBOOK, "<sheet/>".repeat(4_097)), "over 4096 sheets"),
        ((STYLES, format!("<cellXfs>{}</cellXfs>", "<xf/>".repeat(200_001))), "over 200000 styles"),
        (sheet(&"<a>".repeat(65)), "nests too deeply"),
        (sheet(&format!("<{}/>", &huge[..257])), "too long a name"),
    ] {
        assert_refused(&workbook(&[part]), said);
    }
}

#[test]
fn a_row_that_repeats_one_long_string_is_refused() {
    let bytes = workbook(&[
        (STRINGS, format!("<sst><si><t>{}</t></si></sst>", "a".repeat(1 << 20))),
        sheet(&format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(5))),
    ]);
    assert_refused(&bytes, "Row 1 is over 4 MiB");
}

#[test]
fn a_part_that_is_too_large_is_refused_whatever_size_it_declares() {
    let mut bytes = workbook(&[(STRINGS, "<sst/>".into())]);
    declare_size(&mut bytes, 65 << 20);
    assert_refused(
        &bytes,
        "\"xl/sharedStrings.xml\" unpacks to over 64 MiB, the most in a file of this size: save",
    );

    let long = "<a/>".repeat(1 << 10);
    let mut xml = Xml::new(Box::new(long.as_bytes()), "a.xml", 4, 1 << 10).unwrap();
    assert!(xml.skip(0).unwrap_err().to_string().contains("unpacks to over"));
    assert_eq!(xml.bytes_read(), (1 << 10) + 1);
}

#[test]
fn an_archive_is_refused_if_it_has_or_declares_too_many_parts() {
    let names = Vec::from_iter((0..20_000).map(|number| format!("xl/media/image{number}.png")));
    let parts = Vec::from_iter(names.iter().map(|name| (name.as_str(), String::new())));
    assert_eq!(cells(&workbook(&parts[..10_000])), ["1"]);
    assert_refused(&workbook(&parts), "so many parts");

    for (size, count) in [(44_u64, 5_000_000_u64), (200 << 20, 4)] {
        let mut bytes = workbook(&[]);
        let end = bytes.split_off(bytes.len() - 22);
        let [at, size, count] = [bytes.len() as u64, size, count].map(u64::to_le_bytes);
        bytes.extend([b"PK\x06\x06", &size[..], &[0; 12], &count, &count, &[0; 16]].concat());
        bytes.extend([b"PK\x06\x07", &[0; 4][..], &at, &[1, 0, 0, 0], &end].concat());
        assert_refused(&bytes, "so many parts");
        bytes.resize(500 << 10, 0);
        assert_refused(&bytes, "so many parts");
    }
}

#[test]
fn a_damaged_workbook_is_refused_and_not_read_in_part() {
    let mut altered = workbook(&[]);
    let value = altered.windows(4).position(|it| it == b"<v>1").unwrap();
    altered[value + 3] = b'2';
    for bytes in [
        altered,
        workbook(&[(SHEET, "<worksheet><sheetData><row><c><v>1</v></c></row>".into())]),
        workbook(&[sheet(r#"<row><c t="s"><v>0</v></c></row>"#)]),
        workbook(&[sheet(r#"<row><c t="n"><v>one</v></c></row>"#)]),
        workbook(&[sheet(r#"<row><c r="AAAAAAAAAAAAAAAAAAAA1"/></row>"#)]),
        workbook(&[(RELATIONSHIPS, relationships(&[]))]),
    ] {
        assert_refused(&bytes, "not an XLSX workbook that can be read");
    }
}
