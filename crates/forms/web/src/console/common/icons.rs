//! The pictures on small buttons. Each button also has words for those who cannot see them.

use maud::{Markup, Render, html};

/// A path on a grid of 24 by 24.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const ADD: Self = Self("M12 5v14M5 12h14");
    pub const UP: Self = Self("M12 19V5M6 11l6-6 6 6");
    pub const DOWN: Self = Self("M12 5v14M6 13l6 6 6-6");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const REMOVE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const GRIP: Self = Self("M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1");
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.0) {} } }
    }
}
