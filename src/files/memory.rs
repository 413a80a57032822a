//! Files in a Char storage, which the caller shares. A zero byte follows the file's last.

use super::stream::{Conversion, Stream};
use crate::device::base::vector;
use crate::device::{Cx, DType, Profile};
use crate::error::Result;
use crate::tensor::{Class, Side, Storage};
use std::io;

/// `sscanf` measures all of its text first, so it gets a copy of no more than this.
const LONGEST_NUMBER: usize = 2048;

pub struct Memory {
    storage: Storage,
    length: usize,
    position: usize,
    error: Option<io::Error>,
}

/// As C's `isspace`, which takes the vertical tab that Rust's leaves out.
fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl Memory {
    /// The file starts with what the storage holds, or else empty.
    pub fn new(cx: &Cx, given: Option<&Storage>) -> Result<Self> {
        let class = Class::new(DType::Char, Side::Host);
        let storage =
            given.map_or_else(|| Storage::new(cx, class, 1), |given| Ok(given.clone()))?;
        let length = (storage.size() as usize).saturating_sub(1);
        let mut memory = Self { storage, length, position: 0, error: None };
        if given.is_none() {
            memory.room()[0] = 0;
        }
        ensure!(memory.room().last() == Some(&0), "the storage must end with a zero byte");
        Ok(memory)
    }

    /// The storage, cut to the file's bytes and the zero.
    pub fn storage(&mut self, cx: &Cx) -> Result<&Storage> {
        self.follow_storage();
        if self.room().len() != self.length + 1 {
            self.storage.resize(cx, self.length as i64 + 1)?;
            let end = self.length;
            self.room()[end] = 0;
        }
        Ok(&self.storage)
    }

    /// The whole storage.
    fn room(&mut self) -> &mut [u8] {
        match self.storage.size() {
            ..=0 => &mut [],
            // SAFETY: a storage holds its size, and only a resize, which needs `self`, moves it.
            size => unsafe {
                std::slice::from_raw_parts_mut(self.storage.data().as_mut(), size as usize)
            },
        }
    }

    /// The caller may have shrunk the storage since the last call.
    fn follow_storage(&mut self) {
        self.length = self.length.min(self.room().len().saturating_sub(1));
        self.position = self.position.min(self.length);
    }

    fn unread(&mut self) -> &[u8] {
        self.follow_storage();
        let rest = self.position..self.length;
        &self.room()[rest]
    }

    fn try_write(&mut self, from: &[u8]) -> Result {
        self.follow_storage();
        let (start, end) = (self.position, self.position + from.len());
        let room = self.room().as_ptr_range();
        if room.contains(&from.as_ptr()) {
            // The file is given its own storage, which growing would move.
            let mut copy = vector::with_capacity(from.len())?;
            copy.extend_from_slice(from);
            return self.try_write(&copy);
        }
        let size = self.room().len();
        if end >= size {
            let cx = Cx::of_host(&Profile::DEFAULT, c"THMemoryFile");
            self.storage.resize(&cx, (end + 1).max(size + size / 2) as i64)?;
        }
        self.room()[start..end].copy_from_slice(from);
        self.position = end;
        if end > self.length {
            self.length = end;
            self.room()[end] = 0;
        }
        Ok(())
    }
}

impl Stream for Memory {
    fn read(&mut self, to: &mut [u8], width: usize) -> usize {
        let unread = self.unread();
        let count = unread.len().min(to.len()) / width;
        // SAFETY: both are that long. The caller may read the file into its own storage.
        unsafe { std::ptr::copy(unread.as_ptr(), to.as_mut_ptr(), count * width) };
        self.position += count * width;
        count
    }

    fn write(&mut self, from: &[u8]) -> usize {
        match self.try_write(from) {
            Ok(()) => from.len(),
            Err(error) => {
                self.error = Some(io::Error::other(error.message()));
                0
            }
        }
    }

    fn scan(&mut self, conversion: Conversion) -> Option<u64> {
        let unread = self.unread();
        let spaces = unread.iter().take_while(|byte| is_space(byte)).count();
        let word = unread[spaces..].iter().take(LONGEST_NUMBER).take_while(|byte| !is_space(byte));
        let text: Vec<u8> = word.copied().chain([0]).collect();
        // SAFETY: the text is a C string, and the format takes these arguments.
        let scanned = conversion.run(|format, bits, length| unsafe {
            libc::sscanf(text.as_ptr().cast(), format, bits, length)
        });
        let scanned = scanned.filter(|scanned| scanned.length < LONGEST_NUMBER)?;
        self.position += spaces + scanned.length;
        Some(scanned.bits)
    }

    fn skip_newline(&mut self) {
        if self.unread().starts_with(b"\n") {
            self.position += 1;
        }
    }

    fn take_error(&mut self) -> Option<io::Error> {
        self.error.take()
    }

    fn seek(&mut self, position: usize) -> io::Result<()> {
        self.follow_storage();
        if position > self.length {
            return Err(io::Error::other(format!("the file has {} bytes", self.length)));
        }
        self.position = position;
        Ok(())
    }

    fn seek_end(&mut self) -> io::Result<()> {
        self.position = self.length;
        Ok(())
    }

    fn position(&mut self) -> io::Result<usize> {
        self.follow_storage();
        Ok(self.position)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
