//! The page that edits a scale.

use super::controls::Controls;
use crate::support::Bench;

#[test]
fn saving_a_scale_keeps_its_highest_band_open_until_its_box_is_unticked() {
    let bench = Bench::new();
    bench.agent.publish("a", ["--id q --type scale"]);
    bench.agent.add_scale("a", "s", "q");
    bench.agent.ok("scale data add --app a --scale s --bands Low||High");
    let mut browser = bench.browser();
    let mut open_after = |typed: &[(&str, &str)]| {
        let page = browser.get("/console/apps/a/scoring/S1");
        Controls::around(&page, "name").with(typed).save(&mut browser).flash();
        let bands = bench.agent.ok("scale data list --app a --scale s");
        Vec::from_iter(bands.as_array().unwrap().iter().map(|band| band["open"] == true))
    };
    assert_eq!(open_after(&[("name", "Total"), ("band.b2.max", "6")]), [false, true]);
    assert_eq!(open_after(&[("band.b2.open", "")]), [false, false]);
    assert_eq!(open_after(&[("band.b2.open", "on")]), [false, true]);
    let above = [("new.0.min", "7"), ("new.0.max", "9"), ("new.0.value", "Top")];
    assert_eq!(open_after(&above), [false; 3]);
}
