//! Putting options in order.

use serde_json::Value;

use super::{Bounds, Feature, Rules, Shape, choice, list};
use crate::wording::answers as say;
use crate::{Answer, Bound, Field, Message, fold};

pub(super) const RANKING: Rules = Rules {
    name: "ranking",
    label: "Ranking",
    about: "The --options in order, best first: all of them, or the best --max",
    shape: Shape::Ranking,
    is_free_text: false,
    bounds: Some(Bounds::Places),
    takes: &[Feature::Options, Feature::Shuffle],
    fixed_options: None,
    normalise: fold,
    read,
};

impl Field {
    /// How many options a ranking takes: at least, and at most.
    pub fn places_to_fill(&self) -> (usize, usize) {
        let options = self.live_options().len();
        let most = self.max.map_or(options, |max| options.min(max.count()));
        (self.min.map_or(most, Bound::count), most)
    }
}

fn read(field: &Field, given: &Value) -> Result<Answer, Message> {
    let (fewest, most) = field.places_to_fill();
    let mut ranked = Vec::new();
    for value in list(given) {
        let id = choice::option(field, value)?;
        if ranked.contains(&id) {
            return Err(say::RANKED_TWICE.into());
        }
        ranked.push(id);
    }
    match ranked.len() {
        count if count < fewest => Err(say::FEWEST_RANKED.with([fewest])),
        count if count > most => Err(say::MOST_RANKED.with([most])),
        _ => Ok(Answer::Ranking(ranked)),
    }
}
