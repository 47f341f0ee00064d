//! Sending a file, and following what the server does with it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

use anyhow::Result;
use formgate_guard_web::http::Envelope;
use formgate_guard_web::http::streaming::JSON_LINES;
use serde::Deserialize;
use ureq::SendBody;

use super::{Client, new_key, read};

/// Takes a phase, how much of it is done, and of how much if that is known.
type OnProgress<'a> = &'a dyn Fn(&str, u64, Option<u64>);

#[derive(Deserialize)]
#[serde(untagged)]
enum Line {
    Progress { progress: Progress },
    Last(Envelope),
}

#[derive(Deserialize)]
struct Progress {
    phase: String,
    rows: u64,
    of: Option<u64>,
}

struct Counted<'a> {
    file: &'a File,
    sent: u64,
    size: u64,
    on_progress: OnProgress<'a>,
}

impl Client {
    pub fn upload(
        &self,
        path: &str,
        query: &[(&str, String)],
        file: &File,
        on_progress: OnProgress<'_>,
    ) -> Result<Envelope> {
        let key = new_key();
        let size = file.metadata()?.len();
        self.retrying(|| {
            let mut counted = Counted { file, sent: 0, size, on_progress };
            counted.file.rewind()?;
            let response = (self.signed(self.agent.post(self.url.clone() + path)))
                .query_pairs(query.iter().cloned())
                .header("Idempotency-Key", &key)
                .header("Accept", JSON_LINES)
                .header("Content-Length", size)
                // So that a refusal comes before the file is sent.
                .header("Expect", "100-continue")
                .send(SendBody::from_reader(&mut counted))?;
            if response.body().mime_type() != Some(JSON_LINES) {
                return read(response);
            }
            for line in BufReader::new(response.into_body().into_reader()).lines() {
                match serde_json::from_str(&line?).map_err(io::Error::from)? {
                    Line::Progress { progress } => {
                        on_progress(&progress.phase, progress.rows, progress.of)
                    }
                    Line::Last(reply) => return Ok(reply),
                }
            }
            Err(io::Error::from(io::ErrorKind::UnexpectedEof).into())
        })
    }
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.sent += count as u64;
        (self.on_progress)("sending", self.sent, Some(self.size));
        Ok(count)
    }
}
