//! Questions that put options in order.

use serde_json::json;

use crate::support::{Bench, assert_has, column};

const FRUIT: &str = "--id fruit --type ranking --options Apple,Pear,Plum";

#[test]
fn a_ranking_is_stored_in_order_summed_up_by_mean_rank_and_exported_and_imported_whole() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", [FRUIT, "--id why --show-if \"fruit = Plum\""]);
    form.answer(json!({ "fruit": ["Plum", "Apple", "Pear"], "why": "Sweet" }));
    form.post(&[("fruit.o1", "1"), ("fruit.o2", "3"), ("fruit.o3", "2"), ("why", "Not asked")]);
    form.answer(json!({}));
    let answers = |app| column(&owner.ok(&format!("response list --app {app}")), "answers");
    let stored = [
        "{}",
        r#"{"fruit":["Apple","Plum","Pear"]}"#,
        r#"{"fruit":["Plum","Apple","Pear"],"why":"Sweet"}"#,
    ];
    assert_eq!(answers("a"), stored);
    let ranks = || column(&owner.summary("a")["fields"][0]["options"], "meanRank");
    assert_eq!(ranks(), ["1.5", "3.0", "1.5"]);
    let export = owner.export("a");
    assert_eq!(export[0][3..6], ["fruit[Apple]", "fruit[Pear]", "fruit[Plum]"]);
    assert_eq!(export[1][3..6], ["2", "3", "1"]);

    for (app, format) in [("b", "csv"), ("c", "xlsx"), ("d", "jsonl")] {
        owner.publish(app, [FRUIT, "--id why"]);
        owner.import(app, "", owner.download("a", &format!("format={format}")).bytes).data();
        assert_eq!(answers(app), stored, "{format}");
    }
    owner.ok("response remove --app a --id 1");
    assert_eq!(ranks(), ["1.0", "3.0", "2.0"]);
}

#[test]
fn a_tie_a_repeat_and_a_ranking_of_the_wrong_length_are_refused() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", [FRUIT, &format!("{FRUIT} --max 2").replace("fruit", "top")]);
    let tie = form.press(
        &form.page(),
        "submit",
        &[("fruit.o1", "1"), ("fruit.o2", "1"), ("fruit.o3", "2")],
    );
    assert_has(&tie.text(), "a different place");
    form.submit(json!({ "fruit": ["Plum", "Plum", "Pear"] })).refused(400, "a different place");
    form.submit(json!({ "fruit": ["Plum"] })).refused(400, "at least 3");
    form.submit(json!({ "top": ["Plum", "Apple", "Pear"] })).refused(400, "at most 2");
    owner.import("a", "", "fruit[Apple],fruit[Pear],fruit[Plum]\n1,1,2\n").refused(400, "place");
    form.answer(json!({ "top": ["Plum", "Apple"] }));
    owner.import("a", "", "fruit[Apple],fruit[Pear],fruit[Plum]\n１,2.0,३\n").data();
    assert_eq!(owner.summary("a")["responses"], 2);
}
