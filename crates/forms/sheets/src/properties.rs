//! Tests of whole imports and exports, most of them properties that hold for any file.

use std::io::Write;

use formgate_model::{
    Answer, Answers, App, Error, Kind, Language, Party, Response, Result, Settings, Tally,
};
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::export::{self, Format};
use crate::import::{ImportFile, Options};

const PIECE: &str =
    r#"(Q|Q - a|Q\[é\]|Q:other|Other|q#X1|Timestamp|1,5|3/4/26|9:30|Yes|[,,,;\t\n\n"' 1é=])"#;

/// What people tick and type, and what products write.
const VALUE: &str = r#"(Tea|tea|Milk|Kefir|kefir|Other|Other \(x\)|No|Yes|N/A|Saw \(a; b\)|a\\, b|1|2|3|1\.0|3\.10|1,234|1/2/26|46095|9:30|a@b\.org|)"#;
const HEADING: &str = r"(Q|Q \[a\]|Q \[A\]|Q \[b\]|Q \[\]|Q \[Other\]|Q \[Rank 1\]|Q \[Rank 2\]|Q - 1|Q - 1\.0|Q - No|Q:other|Date)";

/// A column of a few different cells, so that they recur. Each may be a list.
fn column() -> impl Strategy<Value = Vec<String>> {
    let separator = prop::sample::select(&[", ", ",", ";", "; "][..]);
    let labels = prop::collection::vec(VALUE, 1..5);
    let lists = prop::collection::vec(prop::collection::vec(any::<Index>(), 1..4), 12);
    (labels, separator, 1..4_usize, lists).prop_map(|(labels, separator, longest, lists)| {
        let cell = |list: &Vec<Index>| {
            Vec::from_iter(list.iter().take(longest).map(|it| it.get(&labels).as_str()))
                .join(separator)
        };
        lists.iter().map(cell).collect()
    })
}

fn blank() -> App {
    App::new(
        "a".parse().unwrap(),
        String::new(),
        Settings { name: "A".into(), ..Settings::default() },
    )
}

fn import(bytes: &[u8], app: App) -> Result<(ImportFile, Vec<Answers>)> {
    let mut file = tempfile::tempfile().unwrap();
    let mut responses = Vec::new();
    file.write_all(bytes).unwrap();
    let options = Options { create_fields: true, ..Options::default() };
    let import = ImportFile::survey(file, app, &options, Party::Owner, &mut || {})?;
    import.each_response(|_, answers| {
        responses.push(answers);
        Ok::<_, Error>(())
    })?;
    Ok((import, responses))
}

#[test]
fn an_error_about_a_cell_names_the_argument_and_keeps_the_answer_out_of_the_audit_log() {
    for (kind, file, audited, property) in [
        (Kind::Number, "q\nzoe", "Row 2, column 1 (…): … is not a number of up to 15 digits", None),
        (
            Kind::Number,
            "q\n\"1,234\"",
            "Row 2, column 1 (…): … could be … or …. Say which with --decimal point or comma",
            Some("decimal"),
        ),
        (
            Kind::Date,
            "q\n01/02/2026",
            "Row 2, column 1 (…): … could be … or …. Say which with --date-order dmy, mdy or ymd",
            Some("dateOrder"),
        ),
        (
            Kind::Input,
            r#"{"answers":"zoe"}"#,
            "Line 1 is not a response as Formgate exports one: …",
            None,
        ),
    ] {
        let mut app = blank();
        app.add_field("q".parse().unwrap(), kind).unwrap();
        let error = import(file.as_bytes(), app).err().unwrap();
        assert_eq!((error.for_audit().as_str(), error.property.as_deref()), (audited, property));
    }
}

#[test]
fn the_other_that_an_import_adds_to_a_field_is_in_the_forms_language() {
    let typed = "q,q:other\nA,\n,a kayak";
    for (language, had, file, added) in [
        (Language::Fr, "B", typed, "Autre"),
        (Language::Fr, "B", "q\nA\nI go there by kayak", "Autre"),
        (Language::Zh, "B", typed, "其他"),
        (Language::Zh, "其他", typed, "Other"),
    ] {
        let mut app = blank();
        app.settings.language = language;
        let key = app.add_field("q".parse().unwrap(), Kind::Radio).unwrap();
        for label in ["A", had] {
            app.field_mut(key).unwrap().add_option(label);
        }
        let (made, responses) = import(file.as_bytes(), app).unwrap();
        let other = made.app.field(key).unwrap().other().unwrap();
        assert_eq!(other.label, added);
        assert_eq!(responses[1][&key].chosen(), [other.id]);
        assert_eq!(made.app.validate(None), Ok(()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 256, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_is_refused_or_gives_a_valid_form_and_a_response_for_each_row(
        header in prop::collection::vec(PIECE, 1..4),
        rows in prop::collection::vec(prop::collection::vec(PIECE, 0..4), 1..8),
    ) {
        let lines = Vec::from_iter([&header].into_iter().chain(&rows).map(|cells| cells.join(",")));
        if let Ok((import, responses)) = import(lines.join("\n").as_bytes(), blank()) {
            prop_assert_eq!(import.app.validate(None), Ok(()));
            prop_assert_eq!(responses.len() as u64, import.report().responses);
        }
    }

    #[test]
    fn a_form_that_was_inferred_from_a_file_takes_that_file(
        columns in prop::collection::vec((HEADING, column()), 1..5),
        rows in 1..=12_usize,
    ) {
        let mut file = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
        file.write_record(["Timestamp"].into_iter().chain(columns.iter().map(|it| it.0.as_str()))).unwrap();
        for row in 0..rows {
            file.write_record(["2026-03-14 09:00"].into_iter().chain(columns.iter().map(|it| it.1[row].as_str()))).unwrap();
        }
        let file = file.into_inner().unwrap();
        let imported = import(&file, blank());
        prop_assert_eq!(imported.as_ref().err(), None, "{}", String::from_utf8_lossy(&file));
        let (made, responses) = imported.unwrap();
        prop_assert_eq!(made.app.validate(None), Ok(()));
        prop_assert_eq!(responses.len(), rows);
    }

    #[test]
    fn any_text_comes_back_from_each_format(
        text in r#"([ a=+'"\t\r\n,;<&é😀\x01]|_x000D_){0,6}[a=😀][ "\n]?"#,
        format in prop::sample::select(&[Format::Csv, Format::Xlsx, Format::Jsonl][..]),
    ) {
        let mut app = blank();
        let mut file = Vec::new();
        let answers = Answers::from([(app.add_field("q".parse().unwrap(), Kind::Textarea).unwrap(), Answer::Text(text))]);
        let response = || Response { number: 1, at: Timestamp::UNIX_EPOCH, revision: 1, answers: answers.clone() };
        let options = export::Options { format, values: crate::Values::Labels, wording: export::Wording::Current, headings: export::Headings::Ids, is_codebook: false, scores: true, bom: true };
        let versions = &formgate_model::Versions::new(&app.clone().into(), []);
        options.write(export::Source { app: &app, tally: &Tally::default(), versions, tags: &Default::default() }, &|visit| visit(response()), &mut file).unwrap();
        prop_assert_eq!(import(&file, app).map(|(_, responses)| responses), Ok(vec![answers.clone()]));
    }
}
