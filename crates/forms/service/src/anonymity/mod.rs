//! Anonymous forms. Their responses wait in a ballot box, and join the others five at a time. What such a
//! form cannot have is in the model, and what its summary withholds is in `responses/summary`.

pub mod ballot_box;
mod rules;

pub use rules::{check_plan, refuse_if_anonymous};
