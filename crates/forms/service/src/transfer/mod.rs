//! Responses in and out as files: `assess response import` and `export`.

mod attachment;
mod download;
mod export;
mod import;
mod kept;
mod progress;
mod sent_file;
pub(crate) mod staging;
mod upload;

pub(crate) use attachment::Transfer;
pub use download::Download;
pub use export::{Export, begin_export};
pub use import::{Import, begin_import, import};
pub(crate) use kept::KeptFiles;
pub use kept::{KeptFile, resend};
pub use progress::{OnProgress, Progress};
pub use sent_file::{SentFile, begin_file_download};
pub(crate) use staging::Additions;
pub use staging::count_staged;
pub use upload::{Upload, begin_list};
