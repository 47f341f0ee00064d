//! Checking a whole store against itself.

use formgate_forms::{Answer, Answers, App, AppId, Settings, Tally};
use jiff::Timestamp;
use serde::Serialize;

use crate::query::verify_audit;
use crate::store::{Fault, Stored, Tx};
use crate::{Error, Result};

/// What a store holds, and what is wrong with it.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub apps: u64,
    pub responses: u64,
    pub audit_entries: u64,
    pub problems: Vec<String>,
}

pub fn check(tx: &Tx) -> Result<Findings> {
    let mut findings = Findings { problems: tx.damage()?, ..Findings::default() };
    match verify_audit(tx, None) {
        Ok(head) => findings.audit_entries = head.seq(),
        Err(error) => findings.found("", error)?,
    }
    for id in tx.app_ids()? {
        findings.apps += 1;
        match check_app(tx, &id) {
            Ok(responses) => findings.responses += responses,
            Err(error) => findings.found(&format!("App {id}: "), error)?,
        }
    }
    Ok(findings)
}

impl Findings {
    /// A row that cannot be read is a finding. A database that cannot be reached is not.
    fn found(&mut self, place: &str, error: Error) -> Result<()> {
        if matches!(&error, Error::Fault(fault) if fault.is_unavailable()) {
            return Err(error);
        }
        self.problems.push(format!("{place}{error}"));
        Ok(())
    }
}

/// Returns how many responses the app has in view.
fn check_app(tx: &Tx, id: &AppId) -> Result<u64> {
    let wrong = |problem: String| Err(Error::Conflict(problem));
    let Stored { app, revision, .. } = tx.app(id)?.ok_or_else(|| Fault::new("it has gone"))?;
    app.validate(Some(&App::new(id.clone(), String::new(), Settings::default())))?;
    let revisions = tx.revisions_after(id, 0)?.len() as u64;
    if revisions != revision {
        return wrong(format!("it is at revision {revision}, but its history has {revisions}"));
    }
    let (mut counted, last) = (Tally::default(), tx.last_response_number(id)?);
    for removed in [false, true] {
        tx.each_response(id, removed, Timestamp::MIN, |response| {
            if response.number > last || !explains(&app, &response.answers) {
                return Err(Error::Conflict(format!(
                    "response {} does not fit the form",
                    response.number
                )));
            }
            if !removed {
                counted.add(&response.answers);
            }
            Ok(())
        })?;
    }
    let kept = tx.tally(id)?;
    if *kept != counted {
        return wrong(format!(
            "its counts of answers do not match its responses ({} counted, {} stored)",
            kept.responses, counted.responses
        ));
    }
    Ok(counted.responses)
}

fn explains(app: &App, answers: &Answers) -> bool {
    answers.iter().all(|(key, answer)| {
        let ids = match answer {
            Answer::Grid(cells) => cells.iter().flat_map(|(row, option)| [*row, *option]).collect(),
            _ => answer.chosen().to_vec(),
        };
        app.field(*key).is_ok_and(|field| ids.into_iter().all(|id| field.option(id).is_some()))
    })
}
