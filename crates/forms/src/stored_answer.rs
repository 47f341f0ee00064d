//! Reading an [`Answer`] back from its JSON, in one pass. The derived reader would buffer it and
//! try each variant in turn, which is most of the time of an export.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Answer, Number, OptionId};

impl<'de> Deserialize<'de> for Answer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ByShape)
    }
}

struct ByShape;

/// The two answers that are stored as objects.
#[derive(Deserialize)]
#[serde(untagged)]
enum Object {
    Grid(BTreeMap<OptionId, OptionId>),
    WithOther { chosen: Vec<OptionId>, other: String },
}

impl<'de> Visitor<'de> for ByShape {
    type Value = Answer;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an answer")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Answer, E> {
        Ok(Answer::Text(text.to_owned()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Answer, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Answer, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Answer, E> {
        Number::try_from(number).map(Answer::Number).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, ids: A) -> Result<Answer, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(ids)).map(Answer::Options)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Answer, A::Error> {
        Ok(match Object::deserialize(MapAccessDeserializer::new(members))? {
            Object::Grid(cells) => Answer::Grid(cells),
            Object::WithOther { chosen, other } => Answer::WithOther { chosen, other },
        })
    }
}
