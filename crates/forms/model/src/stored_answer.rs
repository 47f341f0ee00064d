//! Reading an [`Answer`] back from the JSON that it is stored as.
//!
//! Most of that has no tag, so its type tells the variants apart. The reader is written by hand,
//! because a derived one would buffer the JSON and try each variant in turn, which would be most of
//! the time of an export.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Answer, FileRef, Number, OptionId};

impl<'de> Deserialize<'de> for Answer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ByShape)
    }
}

/// Chooses the variant by the JSON's type.
struct ByShape;

/// The answers that are stored as objects.
#[derive(Deserialize)]
#[serde(untagged)]
enum Object {
    Grid(BTreeMap<OptionId, OptionId>),
    WithOther { chosen: Vec<OptionId>, other: String },
    Ranking { rank: Vec<OptionId> },
    Files { files: Vec<FileRef> },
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
            Object::Ranking { rank } => Answer::Ranking(rank),
            Object::Files { files } => Answer::Files(files),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, Shape};

    /// Answers of a shape, each with its stored JSON.
    fn examples(shape: Shape) -> Vec<(Answer, &'static str)> {
        let [first, second] = [0, 1].map(OptionId::at);
        match shape {
            Shape::Text | Shape::Date | Shape::Time => vec![(Answer::Text("7".into()), r#""7""#)],
            Shape::Number => vec![
                (Answer::Number((-7).into()), "-7"),
                (Answer::Number(Number::rounded(0.5)), "0.5"),
            ],
            Shape::OneOption | Shape::ManyOptions => vec![
                (Answer::Options(vec![first]), r#"["o1"]"#),
                (
                    Answer::WithOther { chosen: vec![first], other: "x".into() },
                    r#"{"chosen":["o1"],"other":"x"}"#,
                ),
            ],
            Shape::Grid => vec![(Answer::Grid([(second, first)].into()), r#"{"o2":"o1"}"#)],
            Shape::Ranking => {
                vec![(Answer::Ranking(vec![second, first]), r#"{"rank":["o2","o1"]}"#)]
            }
            Shape::Files => vec![(
                Answer::Files(vec!["f1/7/a.pdf".parse().unwrap()]),
                r#"{"files":[{"id":"f1","size":7,"name":"a.pdf"}]}"#,
            )],
            Shape::Nothing => Vec::new(),
        }
    }

    #[test]
    fn every_types_answers_are_stored_in_their_released_form_and_read_back() {
        for kind in Kind::ALL {
            let examples = examples(kind.shape());
            assert_eq!(examples.is_empty(), !kind.is_question(), "{kind}");
            for (answer, stored) in examples {
                assert_eq!(serde_json::to_string(&answer).unwrap(), stored);
                assert_eq!(serde_json::from_str::<Answer>(stored).unwrap(), answer);
            }
        }
    }
}
