//! Lets several threads read one regular file at once. On a batch of mazes, reading is a third of the work.
//!
//! It needs reads that leave the file's cursor alone, which only Unix has. Elsewhere threads take turns.

use std::{
    fs::File,
    io::{self, Seek},
    sync::Arc,
};

pub(crate) struct SharedFile {
    /// Shares its cursor with the handle that it was made from.
    file: Arc<File>,
    length: u64,
}

/// A stretch of a file that the cursor has skipped.
#[cfg_attr(not(unix), expect(dead_code, reason = "no claim is made there"))]
pub(crate) struct Claim {
    file: Arc<File>,
    offset: u64,
}

impl SharedFile {
    #[cfg(unix)]
    pub(crate) fn behind(handle: &impl std::os::fd::AsFd) -> Option<Self> {
        let file = File::from(handle.as_fd().try_clone_to_owned().ok()?);
        let length = file.metadata().ok().filter(std::fs::Metadata::is_file)?.len();
        Some(Self { file: Arc::new(file), length })
    }

    #[cfg(not(unix))]
    pub(crate) fn behind<H>(_: &H) -> Option<Self> {
        None
    }

    /// Moves the cursor past the next `bytes`, if the file had that many when it was opened.
    pub(crate) fn claim(&self, bytes: usize) -> Option<Claim> {
        let mut file = &*self.file;
        let offset = file.stream_position().ok().filter(|offset| offset + bytes as u64 <= self.length)?;
        file.seek_relative(bytes as i64).ok()?;
        Some(Claim { file: self.file.clone(), offset })
    }
}

impl Claim {
    #[cfg(unix)]
    pub(crate) fn read(&self, buffer: &mut [u8]) -> io::Result<()> {
        std::os::unix::fs::FileExt::read_exact_at(&*self.file, buffer, self.offset)
    }

    #[cfg(not(unix))]
    pub(crate) fn read(&self, _: &mut [u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
