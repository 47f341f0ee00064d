//! A message as it will arrive.

use formgate_base::escape::is_unprintable;

/// Plain text, so that what an owner approves is all that there is.
pub struct Letter {
    /// The recipient's name. It may be empty.
    pub name: String,
    pub subject: String,
    pub body: String,
    /// The link that stops such mail. A letter that has one is not sent to someone who has used it.
    pub unsubscribe_url: Option<String>,
}

/// What becomes of a queued mail when its turn comes.
pub enum Composed {
    Letter(Letter),
    /// It is no longer to be sent, for this reason.
    Skipped(String),
}

impl Letter {
    pub fn new(subject: &str, body: &str) -> Self {
        let (subject, body) = (one_line(subject), plain_text(body));
        Self { name: String::new(), subject, body, unsubscribe_url: None }
    }
}

impl Composed {
    pub fn skipped(reason: impl Into<String>) -> Self {
        Self::Skipped(reason.into())
    }
}

/// Text for a header. It also breaks up `=?`, since a mail program would decode what follows that, and
/// show other words than an owner saw.
pub fn one_line(text: &str) -> String {
    Vec::from_iter(plain_text(text).split_whitespace()).join(" ").replace("=?", "= ?")
}

/// Text with one kind of line break, and nothing that hides or reorders it.
pub fn plain_text(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    text.chars().filter(|c| matches!(c, '\n' | '\t') || !is_unprintable(*c)).collect()
}
