//! What a page tells `device.js`, which keeps unsent answers in the respondent's browser.

use formgate_model::wording::pages as say;
use jiff::Timestamp;
use maud::{Markup, html};

use super::FormPage;
use crate::page::Page;
use crate::respondents::inputs::link_query;
use crate::respondents::journey::PageState;

pub(super) const SCRIPT: &str = include_str!("scripts/device.js");

/// Has a page delete the answers that the browser kept for a visit.
pub fn ending_visit(mut page: Page, visit: Option<&str>) -> Page {
    if visit.is_some() {
        page.body.0 += &ended(visit).0;
        page.scripts.push(SCRIPT);
    }
    page
}

/// Has a page note that a visit's answers are in, for someone who then goes back. A response that has a
/// link of its own needs none, since `send.js` sees that.
pub fn noting_sent(mut page: Page, visit: Option<&str>) -> Page {
    page.body.0 +=
        &html! { @if let Some(visit) = visit { template #sent data-visit=(visit) {} } }.0;
    page
}

/// Has a page note, beside the answers that the browser keeps for a visit, that they are saved at `link`.
pub fn saving_visit(mut page: Page, visit: &str, link: &str, at: Timestamp) -> Page {
    page.body.0 += &html! { template #saved data-visit=(visit) data-link=(link) data-at=(at.as_millisecond()) {} }.0;
    page.scripts.push(SCRIPT);
    page
}

fn ended(visit: Option<&str>) -> Markup {
    html! { @if let Some(visit) = visit { template #ended data-visit=(visit) {} } }
}

impl FormPage<'_> {
    /// Where the page posts. That address is also a link to the form, so it has the hidden values. It is
    /// not the link itself: a post would drop the first page from the browser's cache, and Back would then
    /// bring a new ticket.
    pub(super) fn action(&self) -> String {
        let query = self.link_query();
        format!("{}{query}{}_", self.path, if query.is_empty() { '?' } else { '&' })
    }

    fn link_query(&self) -> String {
        link_query(self.journey.app, |field| self.journey.posted.get(field.id.as_str()))
    }

    /// The notices that the script may show, and what it must know of the page.
    pub(super) fn device_notices(&self, state: &PageState<'_>) -> Markup {
        let journey = self.journey;
        let language = journey.app.settings.language;
        let refuses_a_second = journey.app.settings.once
            || self.is_personal
            || journey.app.fields().iter().any(|field| field.unique && field.is_live());
        let sent_before = if refuses_a_second { say::ANSWERED } else { say::SENT_BEFORE };
        html! {
            (ended(self.forgotten))
            template #device data-path=(self.path) data-lasting[self.keeps_on_device]
                data-link=(self.link_query()) data-action=(self.action())
                data-blank[journey.is_blank()] data-restored[state.is_restored]
                data-shuffled[journey.app.fields().iter().any(|field| field.shuffle && field.is_live())]
                data-saved-at=[self.saved_at.map(|at| at.as_millisecond())]
            {
                div.card.note #restored role="status" {
                    p { (language.say(say::ANSWERS_BACK)) }
                    div.buttons {
                        button.back type="button" value="restore" { (language.say(say::CARRY_ON)) }
                        button.back type="button" value="restart" { (language.say(say::START_AGAIN)) }
                    }
                }
                p.card.note #saved-before role="status" {
                    (language.say(say::SAVED_BEFORE)) " " a { (language.say(say::CARRY_ON)) }
                }
                p.card.note #sent-before role="status" { (language.say(sent_before)) }
            }
        }
    }
}
