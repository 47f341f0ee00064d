//! What a summary counts.

use serde_json::{Value, json};

use crate::support::{Bench, assert_has, column, members};

fn summary(bench: &Bench, flags: &str) -> Value {
    bench.owner.ok(&format!("response summary --app a {flags}"))
}

/// A number from each of 600 people: 3 from the oldest 100, who are all in the north, and 0 from the rest.
fn visits() -> Bench {
    let bench = Bench::new();
    let fields = ["--id visits --type number", "--id side --type radio --options North,South"];
    bench.owner.publish("a", fields);
    let row = |n| match n {
        ..100 => "2026-03-01T23:30:00Z,3,North\n",
        100..300 => "2026-03-02T10:00:00Z,0,North\n",
        _ => "2026-03-04T10:00:00Z,0,South\n",
    };
    let rows = String::from_iter((0..600).map(row));
    bench.owner.import("a", "", format!("_submitted_at,visits,side\n{rows}")).data();
    bench
}

#[test]
fn a_distribution_covers_every_response_filtered_or_not_and_follows_changes() {
    let bench = visits();
    let counts = |flags| members(&summary(&bench, flags)["fields"][0]["distribution"], "count");
    assert_eq!(counts("--detail"), json!([500, 100]));
    assert_eq!(counts("--detail --where \"side = North\""), json!([200, 100]));
    bench.owner.form("a").answer(json!({ "visits": 1 }));
    assert_eq!(counts("--detail"), json!([500, 1, 100]));
    bench.owner.ok("response remove --app a --id 1");
    assert_eq!(counts("--detail"), json!([500, 1, 99]));
}

#[test]
fn a_period_and_a_trend_count_by_the_day() {
    let bench = visits();
    assert_eq!(summary(&bench, "--since 2026-03-02")["responses"], 500);
    assert_eq!(summary(&bench, "--since 2026-03-02 --until 2026-03-02")["responses"], 200);
    let trend = |flags| members(&summary(&bench, flags)["trend"]["periods"], "responses");
    assert_eq!(trend("--detail"), json!([100, 200, 0, 300]));
    assert_eq!(trend("--detail --zone Europe/Berlin"), json!([300, 0, 300]));

    let path = "/console/apps/a/results?from=2026-03-03&to=2026-03-04&by=_before";
    let page = bench.browser().get(path).text();
    assert_has(&page, "Sent from 3 Mar 2026 to 4 Mar 2026300 answered");
    assert_has(&page, "Sent from 1 Mar 2026 to 2 Mar 2026300 answered");
}

#[test]
fn the_row_of_a_grid_that_makes_the_groups_is_not_split_by_them() {
    let bench = Bench::new();
    let grid = "--id grid --type matrix --rows Pay,Hours --options No,Yes";
    let form = bench.owner.publish("a", [grid]);
    for pay in ["No", "Yes", "Yes"] {
        form.answer(json!({ "grid": { "Pay": pay, "Hours": "No" } }));
    }
    let page = bench.browser().get("/console/apps/a/results?by=grid.1");
    assert_eq!(page.body.matches(", by group").count(), 1);
    assert_has(&page.text(), "No133%Yes267%");
}

#[test]
fn a_role_that_sees_only_counts_gets_no_trend_and_no_small_bin_or_period() {
    let bench = visits();
    bench.owner.form("a").answer(json!({ "visits": 17 }));
    let seen = bench.agent.ok("response summary --app a --detail");
    assert_eq!(seen["trend"], Value::Null);
    let bins = &seen["fields"][0]["distribution"];
    assert_eq!(members(bins, "count"), json!([500, 101]));
    assert!(!bins.to_string().contains("17"), "{bins}");
    assert_eq!(bench.agent.ok("response summary --app a --since 1h")["withheld"], true);
}

#[test]
fn only_keeps_the_fields_and_scales_that_it_names() {
    let bench = visits();
    bench.owner.add_scale("a", "total", "visits");
    let some = summary(&bench, "--only side --by side");
    assert_eq!(column(&some["fields"], "id"), ["side"]);
    assert_eq!(column(&some["groups"][0]["fields"], "id"), ["side"]);
    assert_eq!(column(&summary(&bench, "--only total")["scales"], "id"), ["total"]);
    bench.owner.exec("response summary --app a --only sdie").refused(400, "sdie");
}

/// With the third reversed, the items' variances are 5/3, 5/3 and 2, and the totals 3, 8, 9 and 12 have 14.
/// So alpha is 3/2 × (1 − 16/42).
#[test]
fn a_scale_has_its_sd_and_alpha_with_reversed_items_turned_round() {
    let bench = Bench::new();
    let form = bench
        .owner
        .publish("a", ["x", "y", "z"].map(|id| format!("--id {id} --type scale --min 1 --max 5")));
    bench.owner.add_scale("a", "total", "x,y,z --polarities z:negative");
    for [x, y, z] in [["1", "1", "5"], ["2", "3", "3"], ["3", "2", "2"], ["4", "4", "2"]] {
        form.answer(json!({ "x": x, "y": y, "z": z }));
    }
    form.answer(json!({ "x": "5" }));
    for flags in ["", "--where \"x answered\"", "--detail"] {
        let scale = &summary(&bench, flags)["scales"][0];
        assert_eq!(
            [&scale["sd"], &scale["alpha"]],
            [&json!(3.741657387), &json!(0.928571429)],
            "{flags}"
        );
    }
    let items = &summary(&bench, "--detail")["scales"][0]["items"];
    assert_eq!(members(items, "mean"), json!([2.5, 2.5, 3.0]));
    assert_eq!(items[2]["alphaWithout"], 0.888888889);
}

#[test]
fn each_bar_leads_to_as_many_responses_as_it_counts() {
    let bench = visits();
    let mut browser = bench.browser();
    let page = browser.get("/console/apps/a/results?to=2026-03-02");
    let links = page.body.split('"').filter(|it| it.starts_with("/console/apps/a/responses?"));
    let total = |link: &str| {
        let text = browser.get(&link.replace("&amp;", "&")).body;
        text.split_once("role=\"status\">").unwrap().1.split(' ').next().unwrap().to_owned()
    };
    let totals = Vec::from_iter(links.map(total));
    // All; the two days, in the chart and in its table; the two numbers; and the north.
    assert_eq!(totals, ["300", "100", "200", "100", "200", "200", "100", "300"]);
}

#[test]
fn an_anonymous_form_has_no_periods_and_no_trend() {
    let bench = Bench::new();
    let form = bench.owner.publish("a", ["--id age --type number"]);
    bench.owner.ok("share set --app a --anonymous");
    for age in 30..35 {
        form.submit(json!({ "age": age })).data();
    }
    let detail = summary(&bench, "--detail");
    assert_eq!(detail["responses"], 5);
    assert!(detail["trend"].is_null() && detail["fields"][0]["distribution"].is_null(), "{detail}");
    bench.owner.exec("response summary --app a --since 1d").refused(403, "anonymous");
}
