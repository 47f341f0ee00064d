//! Periods, distributions and reliability in a summary, and the page that shares it.

mod figures;
mod shared;
