//! An MCP client that knows only tools. It offers a server no capability, so there are no roots,
//! sampling or elicitation for one to ask for.

mod headers;
mod session;
mod stdio;
mod streamable;
mod supervisor;
mod transport;

pub use session::Session;
pub use supervisor::Supervisor;
