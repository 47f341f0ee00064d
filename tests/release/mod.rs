//! What a release offered must go on working: additions pass, and a removal or a change fails.
//!
//! Each test looks at the product from outside, writes down what it sees as a
//! [`Surface`](surface::Surface), and compares that with a file in `recorded/`. To record a new
//! release, set its version in `Cargo.toml`, and run:
//!
//! ```sh
//! RECORD_RELEASE=1 cargo test --workspace --test product release::
//! ```
//!
//! A file is rewritten only if all that it held is kept. To break a promise on purpose, edit its
//! line by hand, so that the break shows in review.

// The tests.
mod cli;
mod cli_replies;
mod commands;
mod comparison;
mod gate_api;
mod mcp;
mod policy;
mod replies;
mod results;
mod routes;
mod signed;

// What they share.
mod client;
mod recording;
mod rich_form;
mod scenario;
mod shapes;
mod surface;
