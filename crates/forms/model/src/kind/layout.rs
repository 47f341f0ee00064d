//! Types that ask nothing.

use super::{Feature, Rules, Shape};
use crate::fold;
use crate::wording::answers::NO_SUCH_FIELD;

pub(super) const TEXT: Rules = Rules {
    name: "text",
    label: "Explanation",
    about: "An explanation: its --content is Markdown, without raw HTML",
    shape: Shape::Nothing,
    is_free_text: false,
    bounds: None,
    takes: &[],
    fixed_options: None,
    normalise: fold,
    read: |_, _| Err(NO_SUCH_FIELD.into()),
};

pub(super) const PAGE: Rules = Rules {
    name: "page",
    label: "Page break",
    about: "A page break. Its --title heads the new page, and its --show-if applies to all of it",
    takes: &[Feature::Shuffle],
    ..TEXT
};
