//! What this crate's tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::{App, Kind, NewOption, Party, Settings};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// An app of yes-or-no questions, `q0` and up.
pub fn app_with(fields: usize) -> App {
    let settings = Settings { name: "Survey".into(), ..Settings::default() };
    let mut app = App::new("a".parse().unwrap(), "token".into(), settings);
    for n in 0..fields {
        let key = app.add_field(format!("q{n}").parse().unwrap(), Kind::Radio).unwrap();
        app.field_mut(key).unwrap().set_options(&labels(&["Yes", "No"]), Party::Token).unwrap();
    }
    app
}

pub fn labels(labels: &[&str]) -> Vec<NewOption> {
    labels.iter().map(|label| NewOption::labelled(label)).collect()
}
