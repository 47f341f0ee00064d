//! Measuring a value before it is built into something larger.

use std::io;

use serde::Serialize;

/// How many bytes it takes as JSON. None of them is kept.
pub fn json_size(value: &impl Serialize) -> u64 {
    let mut counter = Counter(0);
    // What cannot be serialised fails again where that matters.
    serde_json::to_writer(&mut counter, value).ok();
    counter.0
}

struct Counter(u64);

impl io::Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
