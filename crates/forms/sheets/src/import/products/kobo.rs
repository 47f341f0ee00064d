//! KoboToolbox: `start`, `end` and the like, the questions, and then `_id`, `_submission_time` and more
//! of its own columns.
//!
//! Ticks are written twice: joined by spaces under `Question`, and as 1 or 0 under `Question/Option`.

use super::{have_no_parts, mark, mark_utc_time};
use crate::import::column::{Column, Role};
use crate::import::heading::Split;

const LEADING: [&str; 9] = [
    "start",
    "end",
    "today",
    "username",
    "deviceid",
    "phonenumber",
    "simserial",
    "subscriberid",
    "audit",
];
const TRAILING: [&str; 10] = [
    "uuid",
    "validationstatus",
    "notes",
    "status",
    "submittedby",
    "version",
    "tags",
    "index",
    "metainstanceid",
    "metarootuuid",
];

pub fn describe(columns: &mut [Column]) -> bool {
    let position = |name| columns.iter().position(|column| column.heading.text == name);
    let Some(submitted) = position("_submission_time") else { return false };
    let own =
        [position("_id"), position("_uuid")].into_iter().flatten().fold(submitted, usize::min);
    let (questions, own) = columns.split_at_mut(own);
    mark(own, Role::Id, &["id"]);
    mark_utc_time(own, "submissiontime");
    mark(own, Role::Bookkeeping, &TRAILING);
    // These names are in lower case, unlike a question such as "Phone number".
    let is_leading = |it: &&mut Column| LEADING.contains(&it.heading.text.as_str());
    for column in questions.iter_mut().take_while(is_leading) {
        column.role = Role::Bookkeeping;
    }

    have_no_parts(questions);
    let mut rest = questions;
    while let [whole, after @ ..] = rest {
        let question = &whole.heading.text;
        let mut boxes = 0;
        for Column { heading, profile, .. } in after.iter_mut() {
            let label = heading.text.strip_prefix(question).and_then(|it| it.strip_prefix('/'));
            let Some(label) = label.map(str::trim).filter(|it| profile.holds_ticks(it)) else {
                break;
            };
            heading.splits =
                vec![Split { question: question.clone(), part: Some(label.to_owned()) }];
            boxes += 1;
        }
        if boxes > 0 {
            whole.role = Role::Summary;
        }
        rest = &mut after[boxes..];
    }
    true
}
