//! What a file or a paste turns out to hold. Reading it can take seconds, so hosts do it aside.

use super::host::FileRequest;
use super::scanning::Bytes;
use crate::format::{self, AnyRecord, IMPORT_LIMIT, ReadError};
use crate::scan::{self, ScanError};
use crate::store::{Backup, BackupError};

pub enum Opened {
    Puzzles(Reading),
    /// A picture's file, or what shows without decoding that it cannot be read.
    Picture(Result<Bytes, ScanError>),
    Backup(Result<Backup, BackupError>),
}

/// The puzzles in some text. Of its faults, which may be millions, only the first is kept.
#[derive(Default)]
pub struct Reading {
    pub(super) records: Vec<AnyRecord>,
    pub(super) skipped: usize,
    pub(super) first_fault: Option<ReadError>,
}

impl FileRequest {
    /// A backup is restored however it was opened, but only a backup will do for restoring.
    pub fn read(&self, bytes: Vec<u8>) -> Opened {
        if matches!(self, FileRequest::Restore) || Backup::is_one(&bytes) {
            Opened::Backup(Backup::read(&bytes))
        } else if scan::is_picture(&bytes) {
            Opened::Picture(scan::check(&bytes).map(|()| bytes.into()))
        } else {
            Opened::Puzzles(Reading::of(&bytes))
        }
    }
}

impl Reading {
    pub(super) fn of(bytes: &[u8]) -> Reading {
        let mut reading = Reading::default();
        if bytes.len() as u64 > IMPORT_LIMIT {
            return Reading::refusing(bytes);
        }
        for item in format::read_any(bytes) {
            match item {
                Ok(record) => reading.records.push(record),
                Err(fault) => {
                    reading.skipped += 1;
                    reading.first_fault.get_or_insert(fault);
                }
            }
        }
        if reading.records.is_empty() && reading.skipped == 0 {
            Reading::refusing(b"")
        } else {
            reading
        }
    }

    /// For input that is too large or empty.
    fn refusing(bytes: &[u8]) -> Reading {
        Reading { first_fault: format::read_all(bytes).errors.pop(), ..Reading::default() }
    }
}
