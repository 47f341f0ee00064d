//! `--brief`: short results on every surface, and MCP's short list of tools.

mod links;
mod results;
mod tools;
