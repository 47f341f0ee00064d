//! Options, rows and questions in a random order.

use std::collections::BTreeSet;

use crate::support::{Bench, Reply, column};

/// These words, in the order in which the page first has each.
fn order(page: &Reply, words: &str) -> String {
    let (text, mut words) = (page.text(), Vec::from_iter(words.split(' ')));
    words.sort_by_key(|word| text.find(word).expect(word));
    words.join(" ")
}

#[test]
fn each_respondent_has_an_order_of_their_own_that_lasts_with_other_last() {
    let Bench { owner, .. } = &Bench::new();
    let fields = [
        "--id one --type page --shuffle",
        "--id pet --title Q1 --type radio --options Cat,Dog,Eel --other --shuffle --required",
        "--id grid --title Q2 --type matrix --rows R1,R2,R3 --options Low,Mid,Top --shuffle",
        "--id free --title Q3",
        "--id lead --type text --content Lead",
        "--id car --title Q4",
        "--id make --title Q5 --show-if \"car answered\"",
    ];
    let form = owner.publish("a", fields);
    let lists = ["Cat Dog Eel Other", "R1 R2 R3", "Q1 Q2 Q3 Lead Q4 Q5", "Low Mid Top"];
    let orders = |page: &Reply| lists.map(|words| order(page, words));
    // The chance that 150 pages miss one of the 18 orders is under 1 in 10^10.
    let seen = Vec::from_iter((0..150).map(|_| orders(&form.page())));
    let counts = [0, 1, 2, 3].map(|at| BTreeSet::from_iter(seen.iter().map(|it| &it[at])).len());
    assert_eq!(counts, [6, 6, 6, 1]);
    assert!(seen.iter().all(|it| it[0].ends_with("Other") && it[2].ends_with("Lead Q4 Q5")));

    let page = form.page();
    let link = form.press(&page, "save", &[("free", "x")]).link_to("/later/");
    assert_eq!(orders(&form.api.get(&link)), orders(&page));
    assert_eq!(orders(&form.press(&page, "back", &[])), orders(&page));
    form.press(&page, "submit", &[("pet", "o2")]);
    assert_eq!(column(&owner.ok("response list --app a"), "answers"), [r#"{"pet":"Dog"}"#]);
}
