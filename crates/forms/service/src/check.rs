//! Checking a whole store against itself.

use std::ops::ControlFlow;

use formgate_base::{Error, ErrorKind, Result};
use formgate_db::Tx;
use formgate_guard::audit;
use formgate_model::{Answer, Answers, App, AppId, Settings, Tally};
use serde::Serialize;

use crate::cache::Cache;
use crate::history::store::walk_back;
use crate::responses::store::{self, Filter, ResponseState};
use crate::stored::StoredApp;
use crate::{files, stored};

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
    let mut findings = Findings { problems: tx.corruption()?, ..Findings::default() };
    match audit::verify(tx, None) {
        Ok(head) => findings.audit_entries = head.seq(),
        Err(error) => findings.add(error)?,
    }
    for id in stored::ids(tx)? {
        findings.apps += 1;
        match check_app(tx, &id) {
            Ok(responses) => findings.responses += responses,
            Err(error) => findings.add(error.within(format!("App {id}")))?,
        }
    }
    Ok(findings)
}

impl Findings {
    /// A row that cannot be read is a finding. A database that cannot be reached is not.
    fn add(&mut self, error: Error) -> Result<()> {
        if let ErrorKind::Unavailable(_) = error.kind {
            return Err(error);
        }
        self.problems.push(error.to_string());
        Ok(())
    }
}

/// Returns how many responses the app has in view.
fn check_app(tx: &Tx, id: &AppId) -> Result<u64> {
    let wrong = |problem: String| Err(Error::conflict(problem));
    // A cache of its own, so that each row is really read.
    let stored = stored::find(&Cache::default(), tx, id)?;
    let StoredApp { app, revision, tally: kept, last_number: last, .. } =
        stored.ok_or_else(|| Error::internal("its counts of answers are missing"))?;
    app.validate(Some(&App::new(id.clone(), String::new(), Settings::default())))?;
    let mut revisions = 0;
    walk_back(tx, id, 0, |_| {
        revisions += 1;
        ControlFlow::Continue(())
    })?;
    if revisions != revision {
        return wrong(format!("it is at revision {revision}, but its history has {revisions}"));
    }

    let mut counted = Tally::default();
    let mut sent_files = Vec::new();
    for state in [ResponseState::InView, ResponseState::Removed] {
        store::each(tx, id, Filter { state, ..Filter::IN_VIEW }, |response| {
            if response.number > last || !fits(&app, &response.answers) {
                return Err(Error::conflict(format!(
                    "response {} does not fit the form",
                    response.number
                )));
            }
            for file in response.answers.values().flat_map(Answer::files) {
                sent_files.push((response.number, file.clone()));
            }
            if state == ResponseState::InView {
                counted.add(&response.answers);
            }
            Ok(())
        })?;
    }

    for (number, file) in &sent_files {
        if files::store::stored_size(tx, file)? != file.size {
            return wrong(format!("a file of response {number} is not whole"));
        }
    }
    if *kept != counted {
        return wrong(format!(
            "its counts of answers do not match its responses ({} counted, {} stored)",
            kept.responses, counted.responses
        ));
    }
    Ok(counted.responses)
}

/// Whether the app has every field and option that the answers refer to.
fn fits(app: &App, answers: &Answers) -> bool {
    answers.iter().all(|(key, answer)| {
        let mut ids = answer.options_and_rows();
        app.field(*key).is_ok_and(|field| ids.all(|id| field.option(id).is_some()))
    })
}
