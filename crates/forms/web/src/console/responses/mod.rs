//! The inbox: responses in a table and singly, their tags and notes, and an owner's removal of them.

mod annotations;
mod answers;
mod columns;
pub mod inbox;
mod removal;
pub mod single;
mod table;
mod unsent;
mod view;
