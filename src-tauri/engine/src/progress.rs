//! How long work tells another thread how far it is, and learns that it should stop.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use crate::{Error, Result};

#[derive(Debug, Default)]
pub struct Progress {
    percent: AtomicU8,
    cancelled: AtomicBool,
}

impl Progress {
    /// Called now and then by the work, which passes the error on once it is cancelled.
    pub fn report(&self, done: usize, total: usize) -> Result<()> {
        self.percent.store((done as u64 * 100 / total.max(1) as u64).min(100) as u8, Relaxed);
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
