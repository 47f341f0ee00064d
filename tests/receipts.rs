//! The links that show a respondent their own result again.

use crate::support::{Bench, Form, Reply, assert_has, assert_has_all};

/// Scores 4 for energy, 12 for focus and 8 for support.
fn check_in(form: &Form) -> Reply {
    let grids = [
        ("rest", ["Never", "Never", "Rarely", "Rarely"]),
        ("work", ["Always"; 4]),
        ("team", ["Sometimes"; 4]),
    ];
    let rows = grids
        .into_iter()
        .flat_map(|(id, it)| (1..).zip(it).map(move |(row, it)| (format!("{id}.o{row}"), it)));
    let rows = Vec::from_iter(rows);
    form.post(&Vec::from_iter(rows.iter().map(|(name, value)| (name.as_str(), *value))))
}

#[test]
fn a_report_lasts_for_as_long_as_its_response() {
    let mut bench = Bench::new();
    let form = bench.owner.example("work-check-in");
    let thanks = check_in(&form);
    let (link, today) =
        (thanks.link_to("/report/"), jiff::Timestamp::now().strftime("%F").to_string());
    bench.wait_hours(24 * 800);
    let bench = bench.restart();
    let Form { api, .. } = bench.owner.form("work-check-in");
    let report = api.get(&link);
    assert_eq!(report.header("cache-control"), "no-store");
    let parts =
        [&today, "All your scores", "Choose a time to stop", "on purpose", "Ask for feedback"];
    assert_has_all(&report.text(), &parts);
    assert_eq!(api.get(&link.replace("/report/1-", "/report/2-")).status, 404);

    let statuses = || [&link, thanks.header("content-location")].map(|it| api.get(it).status);
    for (command, expected) in [
        ("share set --form-type no", [200, 200]),
        ("response remove --id 1", [404, 404]),
        ("response restore --id 1", [200, 200]),
        ("share set --show-results=false", [404, 200]),
        ("share set --show-results", [200, 200]),
        ("app remove", [404, 404]),
        ("app restore", [200, 200]),
        ("response erase --id 1", [404, 404]),
    ] {
        bench.owner.ok(&format!("{command} --app work-check-in"));
        assert_eq!(statuses(), expected, "{command}");
    }
}

#[test]
fn on_a_shared_device_the_page_of_thanks_soon_ends_and_opens_no_report() {
    let bench = Bench::new();
    let form = bench.owner.example("work-check-in");
    bench.owner.ok("share set --app work-check-in --shared-device");
    let thanks = check_in(&form);
    let link = thanks.header("content-location");
    assert_has(&form.api.get(link).text(), "Choose a time to stop");
    assert_eq!(form.api.get(&link.replace("/done/", "/report/")).status, 404);
    bench.wait_minutes(6);
    assert_eq!([link, &thanks.link_to("/report/")].map(|it| form.api.get(it).status), [404, 200]);
    bench.agent.exec("share set --app work-check-in --shared-device=false").held("protections");
}
