//! Finding responses by the words in their answers, tags and notes.

use std::collections::HashMap;

use formgate_base::{Error, Result, flag, text};
use formgate_db::Tx;
use formgate_model::{Answer, App, Response, fold_for_search};

use super::annotations;

const MAX_BYTES: usize = 500;
const MAX_TERMS: usize = 16;

/// The words that are searched for, folded. Words in double quotes are one term.
#[derive(Clone)]
pub struct Terms(Vec<String>);

/// A set of terms, with a bit for each.
type Found = u16;

pub struct Search<'a> {
    terms: &'a Terms,
    /// By field, and then by option. A matrix's rows are questions, and hold none.
    in_options: Vec<Vec<Found>>,
    /// By the number of the response.
    in_annotations: HashMap<u64, Found>,
}

impl Terms {
    /// `None` if there are no words.
    pub fn new(text: &str) -> Result<Option<Self>> {
        let too_long = || {
            Error::invalid(text![
                flag("search"),
                " takes at most {MAX_TERMS} words, in {MAX_BYTES} bytes"
            ])
        };
        if text.len() > MAX_BYTES {
            return Err(too_long());
        }
        let mut terms = Vec::new();
        for (index, part) in fold_for_search(text).split('"').enumerate() {
            let is_quoted = index % 2 == 1;
            if is_quoted {
                terms.push(part.trim().to_owned());
            } else {
                terms.extend(part.split_whitespace().map(str::to_owned));
            }
        }
        terms.retain(|term| !term.is_empty());
        if terms.len() > MAX_TERMS {
            return Err(too_long());
        }
        Ok((!terms.is_empty()).then_some(Self(terms)))
    }

    fn found_in(&self, text: &str) -> Found {
        let text = fold_for_search(text);
        let found = self.0.iter().enumerate().filter(|(_, term)| text.contains(term.as_str()));
        found.map(|(index, _)| 1 << index).sum()
    }
}

impl<'a> Search<'a> {
    pub fn new(tx: &Tx, app: &App, terms: &'a Terms) -> formgate_db::Result<Self> {
        let mut in_annotations = HashMap::new();
        annotations::store::each_text(tx, &app.id, |number, text| {
            let found = terms.found_in(text);
            if found != 0 {
                *in_annotations.entry(number).or_default() |= found;
            }
        })?;
        let in_options = app.fields().iter().map(|field| {
            let options = field.options().iter();
            options.map(|it| if it.is_row { 0 } else { terms.found_in(&it.label) }).collect()
        });
        Ok(Self { terms, in_options: in_options.collect(), in_annotations })
    }

    /// Whether each term is somewhere in the response.
    pub fn finds(&self, response: &Response) -> bool {
        let mut found = self.in_annotations.get(&response.number).copied().unwrap_or(0);
        for (key, answer) in &response.answers {
            let in_options = self.in_options.get(key.index());
            for option in answer.options_and_rows() {
                found |= in_options.and_then(|it| it.get(option.index())).unwrap_or(&0);
            }
            match answer {
                Answer::Text(text) | Answer::WithOther { other: text, .. } => {
                    found |= self.terms.found_in(text);
                }
                Answer::Number(number) => found |= self.terms.found_in(&number.to_string()),
                Answer::Files(files) => {
                    files.iter().for_each(|file| found |= self.terms.found_in(&file.name));
                }
                Answer::Options(_) | Answer::Grid(_) | Answer::Ranking(_) => {}
            }
        }
        found.count_ones() as usize == self.terms.0.len()
    }
}
