//! What a respondent is told of their response, and the signed code that shows it to them again.

use std::time::Duration;

use formgate_base::Result;
use formgate_db::Tx;
use formgate_guard::Signed;
use formgate_model::{Answers, Response};
use jiff::Timestamp;

use super::form::Form;
use crate::responses::store::{self, ResponseState};
use crate::sharing::report_path;
use crate::state::Forms;

/// Each is bound to the app, and its value is a [`ResponseId`].
const LASTING: Signed = Signed::new("receipt");
const BRIEF: Signed =
    Signed::new("brief receipt").expiring(Duration::from_mins(5), Duration::from_secs(1));

#[derive(Debug)]
pub struct Receipt {
    pub fate: Fate,
    pub answers: Answers,
}

/// What became of valid answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// They are on disk.
    Stored(ResponseId),
    /// They are on disk, beside other answers from the same visit.
    Further(ResponseId),
    /// They were sent before, and are not stored again.
    Repeated(ResponseId),
    /// The same, but an owner has removed that response.
    Removed(u64),
    /// Their ending stores nothing.
    Discarded {
        /// Whether the same visit has sent other answers, which stay.
        follows_a_response: bool,
    },
}

/// The time tells a response from one that got its number after an older backup was restored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ResponseId {
    pub number: u64,
    pub at: Timestamp,
}

impl Fate {
    /// The response, if it counts.
    pub fn in_view(self) -> Option<ResponseId> {
        match self {
            Self::Stored(id) | Self::Further(id) | Self::Repeated(id) => Some(id),
            Self::Removed(_) | Self::Discarded { .. } => None,
        }
    }
}

impl ResponseId {
    /// A code that holds for as long as the response does.
    pub fn lasting_code(self, forms: &Forms, form: &Form) -> String {
        self.sign(LASTING, forms, form)
    }

    /// The link to its report, if the form shows results.
    pub fn report_url(self, forms: &Forms, form: &Form) -> Option<String> {
        let path = || report_path(&form.app.share_token, &self.lasting_code(forms, form));
        form.app.settings.shows_results.then(|| forms.guard.site().link(&path()))
    }

    /// A code that may be left in the history of a browser that others use.
    pub fn brief_code(self, forms: &Forms, form: &Form) -> String {
        self.sign(BRIEF, forms, form)
    }

    fn sign(self, kind: Signed, forms: &Forms, form: &Form) -> String {
        let value = format!("{}-{}", self.number, self.at.as_millisecond());
        kind.sign(&forms.guard, &[form.app.id.as_str()], &value)
    }

    /// The response that a code is for, and whether the code is a lasting one. `None` if it is not
    /// one of this form's, or has expired.
    pub fn from_code(forms: &Forms, form: &Form, code: &str) -> Option<(Self, bool)> {
        let verify = |kind: Signed| kind.verify(&forms.guard, &[form.app.id.as_str()], code).ok();
        let lasting = verify(LASTING);
        let (number, at) = lasting.or_else(|| verify(BRIEF))?.split_once('-')?;
        let at = Timestamp::from_millisecond(at.parse().ok()?).ok()?;
        Some((Self { number: number.parse().ok()?, at }, lasting.is_some()))
    }

    /// `None` if it has been removed or erased.
    pub fn find(self, forms: &Forms, form: &Form) -> Result<Option<Response>> {
        let find = |tx: &Tx| store::find(tx, &form.app.id, ResponseState::InView, self.number);
        let response = forms.guard.store().for_respondents().read_briefly(find)?;
        Ok(response.filter(|it| it.at.as_millisecond() == self.at.as_millisecond()))
    }
}
