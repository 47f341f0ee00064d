//! The signed codes that show a respondent their response again. Nothing is stored for them.

use std::time::Duration;

use formgate_guard::{Guard, Signed};
use formgate_model::{App, Response};
use jiff::Timestamp;

use crate::sharing::{report_path, share_path};

/// Each is bound to the app, and its value is a [`ResponseId`].
const LASTING: Signed = Signed::new("receipt");
const BRIEF: Signed =
    Signed::new("brief receipt").expiring(Duration::from_mins(5), Duration::from_secs(1));

/// The time tells a response from one that got its number after an older backup was restored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ResponseId {
    pub number: u64,
    pub at: Timestamp,
}

impl ResponseId {
    pub fn of(response: &Response) -> Self {
        Self { number: response.number, at: response.at }
    }

    /// A code that holds for as long as the response does.
    pub fn lasting_code(self, guard: &Guard, app: &App) -> String {
        self.sign(LASTING, guard, app)
    }

    /// A code that may be left in the history of a browser that others use.
    pub fn brief_code(self, guard: &Guard, app: &App) -> String {
        self.sign(BRIEF, guard, app)
    }

    /// The link to its report, if the form shows results.
    pub fn report_url(self, guard: &Guard, app: &App) -> Option<String> {
        let path = || report_path(&app.share_token, &self.lasting_code(guard, app));
        app.settings.shows_results.then(|| guard.site().link(&path()))
    }

    /// The link to its page of thanks.
    pub fn thanks_url(self, guard: &Guard, app: &App) -> String {
        let code = self.lasting_code(guard, app);
        guard.site().link(&format!("{}/done/{code}", share_path(&app.share_token)))
    }

    /// The response that a code is for, and whether the code is a lasting one. `None` if it is not
    /// one of this form's, or has expired.
    pub fn from_code(guard: &Guard, app: &App, code: &str) -> Option<(Self, bool)> {
        let verify = |kind: Signed| kind.verify(guard, &[app.id.as_str()], code).ok();
        let lasting = verify(LASTING);
        let (number, at) = lasting.or_else(|| verify(BRIEF))?.split_once('-')?;
        let at = Timestamp::from_millisecond(at.parse().ok()?).ok()?;
        Some((Self { number: number.parse().ok()?, at }, lasting.is_some()))
    }

    fn sign(self, kind: Signed, guard: &Guard, app: &App) -> String {
        let value = format!("{}-{}", self.number, self.at.as_millisecond());
        kind.sign(guard, &[app.id.as_str()], &value)
    }
}
