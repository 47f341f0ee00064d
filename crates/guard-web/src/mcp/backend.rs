//! The way from a tool call to the guard: in this process, or across the HTTP API.

use formgate_guard::Batch;

use crate::http::Envelope;

/// It acts for one credential. Both methods block.
pub trait Backend: Send + Sync + 'static {
    /// Replies as `GET /api/v1/commands` does.
    fn commands(&self) -> Envelope;

    /// Replies as `POST /api/v1/commands` does.
    fn run(&self, batch: Batch) -> Envelope;
}
