//! Nobody can hold respondents up. These check what is refused and what is stored: how long anything
//! takes is measured by `scripts/faults`.

mod budgets;
mod ranges;
mod remembered;
mod rewrite;
mod storage;
