//! The message of an invitation or a reminder, with a place for each thing that is its recipient's own.

use formgate_base::{Error, Result, flag, quoted, text};
use formgate_guard::mail::{Letter, one_line, plain_text};
use formgate_model::Settings;
use formgate_model::wording::{mail as say, pages};

use crate::mail::{LINK_STAND_IN, UNSUBSCRIBE_STAND_IN};

const NAME: &str = "{{name}}";
const LINK: &str = "{{link}}";
const UNSUBSCRIBE: &str = "{{unsubscribe}}";
const MAX_SUBJECT: usize = 200;
const MAX_MESSAGE: usize = 10_000;

/// It has Formgate's own closing lines, so that no later change to the form rewords it.
pub struct Template {
    pub subject: String,
    pub body: String,
}

impl Template {
    pub fn new(
        subject: &str,
        message: &str,
        settings: &Settings,
        is_reminder: bool,
    ) -> Result<Self> {
        let subject = one_line(subject);
        let mut body = plain_text(message).trim().to_owned();
        check("subject", &subject, MAX_SUBJECT, &[NAME])?;
        check("message", &body, MAX_MESSAGE, &[NAME, LINK])?;
        // Inside another address, it would hand each person's link to that site.
        let mut before_links = body
            .match_indices(LINK)
            .filter_map(|(at, _)| body[..at].rsplit(char::is_whitespace).next());
        if before_links.any(|word| word.contains(['/', '=', '.', '@'])) {
            return Err(Error::invalid(text![flag("message"), ": put a space before {LINK}"]));
        }
        if !body.contains(LINK) {
            body += &format!("\n\n{LINK}");
        }

        let mut closing = vec![say::OWN_LINK];
        if settings.anonymous {
            closing.push(if is_reminder { say::MAY_HAVE_ANSWERED } else { pages::ANONYMOUS });
        }
        closing.push(say::TO_UNSUBSCRIBE);
        let closing =
            Vec::from_iter(closing.into_iter().map(|phrase| settings.language.say(phrase)));
        body += &format!("\n\n{}\n{UNSUBSCRIBE}\n", closing.join("\n"));
        Ok(Self { subject, body })
    }

    pub fn has_names(&self) -> bool {
        self.subject.contains(NAME) || self.body.contains(NAME)
    }

    /// The name goes in last, so that nothing in it is replaced.
    pub fn fill(&self, name: &str, link: &str, unsubscribe_url: &str) -> Letter {
        let body =
            self.body.replace(UNSUBSCRIBE, unsubscribe_url).replace(LINK, link).replace(NAME, name);
        Letter::new(&self.subject.replace(NAME, name), &body)
    }

    pub fn with_stand_ins(&self) -> Letter {
        self.fill("[their name]", LINK_STAND_IN, UNSUBSCRIBE_STAND_IN)
    }
}

fn check(name: &str, text: &str, max_chars: usize, places: &[&str]) -> Result<()> {
    if text.is_empty() {
        return Err(Error::invalid(text![flag(name), " cannot be blank"]));
    }
    if text.chars().count() > max_chars {
        return Err(Error::invalid(text![flag(name), " takes at most {max_chars} characters"]));
    }
    let mut starts = text.match_indices("{{").map(|(at, _)| &text[at..]);
    if let Some(unknown) = starts.find(|rest| !places.iter().any(|place| rest.starts_with(place))) {
        let unknown = quoted(unknown.split_inclusive("}}").next().unwrap_or(unknown));
        return Err(Error::invalid(text![flag(name), ": nothing can fill in {unknown}"])
            .hint(format!("it takes {}", places.join(" and "))));
    }
    Ok(())
}
