//! Cutting delimited text into records. The `csv` crate's own reader grows its buffers without
//! limit, by eight bytes for each separator, so its parser is given buffers here that cannot.

use std::io::BufRead;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use formgate_model::Result;

use super::limits::MAX_ROW_BYTES;
use super::unreadable;
use crate::layout::MAX_COLUMNS;

/// The most cells in a record. That is over [`MAX_COLUMNS`], since empty ones at its end are not columns.
const MAX_CELLS: usize = 4 * MAX_COLUMNS;

pub struct Records<R> {
    input: R,
    parser: Reader,
    /// The current record is the first `length` bytes here, with its cells end to end.
    bytes: Vec<u8>,
    length: usize,
    /// Where each of its `width` cells ends.
    ends: Vec<usize>,
    width: usize,
}

pub enum Found {
    Record,
    TooLong,
    TooWide,
    End,
}

impl<R: BufRead> Records<R> {
    pub fn new(input: R, separator: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator).build();
        Self {
            input,
            parser,
            bytes: vec![0; 4 << 10],
            length: 0,
            ends: vec![0; MAX_CELLS],
            width: 0,
        }
    }

    /// Reads the next record, or as much of it as the limits allow.
    pub fn advance(&mut self) -> Result<Found> {
        self.length = 0;
        self.width = 0;
        loop {
            let (result, read, written, ended) = self.parser.read_record(
                self.input.fill_buf().map_err(unreadable)?,
                &mut self.bytes[self.length..],
                &mut self.ends[self.width..],
            );
            self.input.consume(read);
            self.length += written;
            self.width += ended;
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull if self.length as u64 >= MAX_ROW_BYTES => {
                    return Ok(Found::TooLong);
                }
                ReadRecordResult::OutputFull => self.bytes.resize(2 * self.bytes.len(), 0),
                ReadRecordResult::OutputEndsFull => return Ok(Found::TooWide),
                ReadRecordResult::Record => return Ok(Found::Record),
                ReadRecordResult::End => return Ok(Found::End),
            }
        }
    }

    /// The record's cells, end to end.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let ends = &self.ends[..self.width];
        let starts = std::iter::once(&0).chain(ends);
        starts.zip(ends).map(|(&start, &end)| &self.bytes[start..end])
    }

    /// The number of the line that the parser has reached.
    pub fn line(&self) -> u64 {
        self.parser.line()
    }
}
