//! The files in `recorded/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::surface::Surface;

/// Several tests share a file, so one must not read it while another records it.
static FILES: Mutex<()> = Mutex::new(());

pub fn is_recording() -> bool {
    std::env::var_os("RECORD_RELEASE").is_some()
}

pub fn path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/recorded").join(file)
}

/// The surface that `file` records.
pub fn released(file: &str) -> Surface {
    let _lock = FILES.lock();
    Surface::parse(&fs::read_to_string(path(file)).expect(file))
}

/// Fails unless `current` keeps all that `file` records. When recording, it then replaces the file.
#[track_caller]
pub fn assert_kept(file: &str, current: &Surface) {
    let released = released(file);
    let breaks = released.broken_by(current);
    assert!(breaks.is_empty(), "This breaks tests/release/recorded/{file}:\n{}", breaks.join("\n"));
    if is_recording() {
        let _lock = FILES.lock();
        fs::write(path(file), current.to_string()).unwrap();
    } else {
        assert!(!released.sections().is_empty(), "{file} records nothing");
    }
}
