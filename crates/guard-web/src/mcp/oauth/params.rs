//! A request's parameters, read as RFC 6749 has them: none may come twice, and an empty one is not given.

use formgate_base::{Error, Result, quoted};

use crate::http::Posted;

pub struct Params<'a>(&'a Posted);

impl<'a> Params<'a> {
    pub fn new(posted: &'a Posted) -> Result<Self> {
        match posted.pairs().find(|(name, _)| posted.all(name).nth(1).is_some()) {
            Some((name, _)) => Err(Error::invalid(format!("{} is given twice", quoted(name)))),
            None => Ok(Self(posted)),
        }
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.0.get(name).filter(|value| !value.is_empty())
    }

    pub fn required(&self, name: &str) -> Result<&'a str> {
        self.get(name).ok_or_else(|| Error::invalid(format!("The request has no {name}")))
    }
}
