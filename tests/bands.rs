//! A scale's highest band, when it is open.

use serde_json::{Value, json};

use crate::support::{Api, Bench, Form, assert_has, assert_has_all, column};

/// Its scale was split into Low, 0 to 5, and High, 5 to 10, and then got a second item.
fn grown(api: &Api) -> Form {
    let form =
        api.publish("a", ["x", "y"].map(|id| format!("--id {id} --type number --min 0 --max 10")));
    api.add_scale("a", "s", "x");
    api.ok("scale data add --app a --scale s --bands Low||High");
    api.ok("scale keys add --app a --scale s --fields y");
    api.ok("share set --app a --show-results");
    form
}

fn band_of(api: &Api, app: &str, score: u32) -> Value {
    let answers = json!({ "x": score / 2, "y": score - score / 2 });
    api.try_answers(app, answers)["scales"][0]["band"].take()
}

#[test]
fn top_scorers_keep_their_band_when_a_scale_that_was_split_evenly_grows() {
    let bench = Bench::new();
    let (agent, form) = (&bench.agent, grown(&bench.agent));
    assert_eq!(
        agent.ok("scale data list --app a --scale s"),
        json!([
            { "id": "b1", "min": 0, "max": 5, "value": "Low", "desc": "" },
            { "id": "b2", "min": 5, "max": 10, "value": "High", "desc": "", "open": true },
        ])
    );
    assert_eq!([4, 5, 11, 20].map(|it| band_of(agent, "a", it)), ["Low", "High", "High", "High"]);
    assert_has(&form.post(&[("x", "10"), ("y", "10")]).text(), "High");
    assert_eq!(column(&agent.summary("a")["scales"][0]["bands"], "count"), ["0", "1"]);
    assert_eq!(bench.owner.lines("a")[0]["scales"][0]["band"], "High");
}

#[test]
fn closing_a_band_is_counted_shown_and_can_be_undone_but_a_new_max_leaves_it_open() {
    let bench = Bench::new();
    let (agent, form) = (&bench.agent, grown(&bench.agent));
    [2, 4, 8].iter().for_each(|it| drop(form.answer(json!({ "x": it, "y": it }))));
    let counts = || column(&agent.summary("a")["scales"][0]["bands"], "count");
    let update = "scale data update --app a --scale s --id b2";
    assert_has(&agent.exec(&format!("{update} --max 12")).message(), "still takes scores above 12");
    assert_eq!(counts(), ["1", "2"]);

    let close = format!("{update} --open false");
    assert_eq!(agent.impact(&close, "rescored"), 1);
    let preview = agent.ok(&format!("{close} --dry-run")).to_string();
    assert_has_all(&preview, &["5 to 12 or more: High", "5 to 12: High"]);
    agent.ok(&close);
    assert_eq!(counts(), ["1", "1"]);
    agent.undo_last("a");
    assert_eq!(counts(), ["1", "2"]);
}

#[test]
fn only_the_highest_band_is_open_so_one_added_above_it_closes_it() {
    let Bench { agent, .. } = &Bench::new();
    grown(agent);
    let data = |command: &str| agent.exec(&format!("scale data {command} --app a --scale s"));
    data("update --id b1 --open").refused(400, "only the highest band can be open");
    assert!(!data("add --ranges -5--1:Below").message().contains("no longer"));
    assert_eq!(band_of(agent, "a", 20), "High");

    let added = data("add --min 15 --max 16 --value Top --open");
    assert_has(&added.message(), "Band b2 is no longer the highest, so it now ends at 10.");
    assert_eq!(json!([10, 12, 20].map(|it| band_of(agent, "a", it))), json!(["High", null, "Top"]));
}

#[test]
fn an_open_band_that_ends_below_every_score_gets_no_warning() {
    let Bench { agent, .. } = &Bench::new();
    grown(agent);
    let said = agent.exec("form update --app a --id y --min 20 --max 30").message();
    assert!(said.contains("0 to 5: Low") && !said.contains("High"), "{said}");
}

#[test]
fn a_definition_keeps_a_band_open() {
    let Bench { agent, .. } = &Bench::new();
    grown(agent);
    let definition = agent.ok("app show --app a");
    agent.create("b", definition);
    assert_eq!(band_of(agent, "b", 20), "High");
}

#[test]
fn an_open_bands_bar_leads_to_all_of_its_responses() {
    let bench = Bench::new();
    let form = grown(&bench.agent);
    [("1", "1"), ("9", "9")].iter().for_each(|(x, y)| drop(form.post(&[("x", x), ("y", y)])));
    let page = bench.browser().get("/console/apps/a/results").body;
    let links = page.split("href=\"").filter_map(|it| it.split('"').next()?.split_once('?'));
    let queries = links.flat_map(|(_, query)| form_urlencoded::parse(query.as_bytes()));
    let conditions = Vec::from_iter(queries.map(|(_, value)| value.into_owned()));
    assert!(conditions.contains(&"s >= 5".to_owned()), "{conditions:?}");
}
