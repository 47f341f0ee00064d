//! Reading responses together with the versions of the form that they answered.

use formgate_db::{Fault, Result, Tx};
use formgate_model::{Response, Version, Versions};

use super::store::{self, Filter};
use crate::history;
use crate::stored::StoredApp;

/// The versions that the responses answered.
pub fn versions(tx: &Tx, stored: &StoredApp, filter: Filter) -> Result<Versions> {
    history::versions::at(tx, stored, store::revisions(tx, &stored.app.id, filter)?)
}

/// Streams the responses, oldest first, each after the version that it answered.
pub fn each(
    tx: &Tx,
    stored: &StoredApp,
    filter: Filter,
    mut visit: impl FnMut(&Version, &Response),
) -> Result<()> {
    let versions = versions(tx, stored, filter)?;
    store::each(tx, &stored.app.id, filter, |response| {
        visit(versions.at(response.revision), &response);
        Ok::<_, Fault>(())
    })
}
