//! Answers as people type them.

use serde_json::json;

use crate::support::{Bench, assert_has};

#[test]
fn digits_of_any_script_and_invisible_marks_give_the_plain_answer() {
    let bench = Bench::new();
    let fields = ["number", "date", "time", "email", "phone", "url", "nps"];
    let form = bench.agent.publish("a", fields.map(|kind| format!("--id {kind} --type {kind}")));
    form.answer(json!({
        "number": "\u{200e}१,००,०००\u{200f}",
        "date": "\u{2066}٢٠٢٦/٠٣/٠١\u{2069}",
        "time": "\u{61c}১৪:৩০",
        "email": "\u{202a}zoe@example.com\u{202c} ",
        "phone": "\u{202d}+९१ ९८७६५ ४३२१०\u{202c}",
        "url": "\u{200f}example.com\u{200f}",
        "nps": "९",
    }));
    let plain = json!({
        "number": 100_000, "date": "2026-03-01", "time": "14:30", "email": "zoe@example.com",
        "phone": "+91 98765 43210", "url": "https://example.com", "nps": "9",
    });
    assert_eq!(bench.owner.ok("response list --app a")[0]["answers"], plain);

    bench.agent.ok("form update --app a --id number --required");
    form.submit(json!({ "number": "\u{200f}" })).refused(400, "required");
}

#[test]
fn a_quiz_and_a_condition_take_what_only_a_keyboard_made_different() {
    let bench = Bench::new();
    let fields = [
        r#"--id time --answer "six o'clock""#,
        "--id city --answer İzmir --answer Diyarbakır",
        r#"--id why --show-if "city = İzmir""#,
    ];
    bench.agent.publish("a", fields);
    let tried = |time: &str, city: &str| {
        let trial = bench.agent.try_answers("a", json!({ "time": time, "city": city }));
        (trial["quiz"]["score"].clone(), trial["shown"].as_array().unwrap().len())
    };
    assert_eq!(tried("Six o’clock", "İZMİR"), (json!(2), 3));
    assert_eq!(tried("six oclock", "DİYARBAKIR"), (json!(1), 2));
}

#[test]
fn a_label_that_another_options_id_would_hide_gets_a_warning() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    let add = |flags| bench.agent.exec(&format!("form add --app a --type radio {flags}")).message();
    assert_has(&add("--id gas --options O2,N2,CO2"), r#"o2 is the id of "N2""#);
    assert!(!add("--id fine --options N2,O2,O9").contains("Warning"));

    form.answer(json!({ "gas": "o2", "fine": "o2" }));
    let stored = json!({ "gas": "N2", "fine": "O2" });
    assert_eq!(bench.owner.ok("response list --app a")[0]["answers"], stored);
}

#[test]
fn a_page_in_a_language_with_a_decimal_comma_asks_what_a_point_before_three_digits_means() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id pay --type number"]);
    owner.ok("app update --app a --language de");
    for (typed, meanings) in [
        ("45.000", "45000 oder 45 "),
        ("1,500", "1500 oder 1,5 "),
        ("-1.234", "-1234 oder -1,2340 "),
    ] {
        let text = form.post(&[("pay", typed)]).text().replace(['\u{2068}', '\u{2069}'], "");
        assert!(text.contains(meanings), "{text}");
    }
    for typed in ["1,2340", "0.125", "1.234,5"] {
        form.post(&[("pay", typed)]);
    }
    let stored = owner.export("a").into_iter().skip(1).map(|mut row| row.remove(3));
    assert_eq!(Vec::from_iter(stored), ["1.234", "0.125", "1234.5"]);
}
