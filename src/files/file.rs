//! An open file: its flags, and which of its failures are errors.

use super::disk::Disk;
use super::encoding::{self, Binary, Encoding};
use super::memory::Memory;
use super::stream::{Mode, Stream};
use crate::device::{Cx, DType, Ptr};
use crate::error::Result;
use crate::tensor::Storage;
use std::ffi::{CStr, CString};
use std::fmt::Display;

/// `THFile`, with which every kind of file starts, the caller's own too.
#[repr(C)]
pub struct Header {
    /// The `THFileVTable`.
    pub methods: Ptr,
    pub is_quiet: i32,
    pub is_readable: i32,
    pub is_writable: i32,
    pub is_binary: i32,
    pub is_auto_spacing: i32,
    pub has_error: i32,
}

enum Medium {
    Disk(Disk),
    Memory(Memory),
    Closed,
}

/// A file of one of the library's kinds.
#[repr(C)]
pub struct File {
    pub header: Header,
    medium: Medium,
    /// The path or command. A memory file has none.
    name: Option<CString>,
    binary: Binary,
}

const CLOSED: &str = "the file is closed";

impl File {
    /// If the file cannot be opened, a quiet one is `None`.
    pub fn on_disk(path: &[u8], mode: &[u8], is_quiet: bool) -> Result<Option<Self>> {
        Self::opened_by(Disk::open, path, Mode::parse(mode)?, is_quiet)
    }

    pub fn piped(command: &[u8], mode: &[u8], is_quiet: bool) -> Result<Option<Self>> {
        let mode = Mode::parse(mode)?;
        ensure!(mode.reads != mode.writes, "a pipe's mode may be \"r\" or \"w\", but not both");
        Self::opened_by(Disk::pipe, command, mode, is_quiet)
    }

    pub fn in_memory(cx: &Cx, storage: Option<&Storage>, mode: &[u8]) -> Result<Self> {
        let mode = Mode::parse(mode)?;
        Ok(Self::new(Medium::Memory(Memory::new(cx, storage)?), None, mode, false))
    }

    fn opened_by(
        open: fn(&CStr, Mode) -> std::io::Result<Disk>,
        name: &[u8],
        mode: Mode,
        is_quiet: bool,
    ) -> Result<Option<Self>> {
        let name = CString::new(name).expect("a C string");
        match open(&name, mode) {
            Ok(disk) => Ok(Some(Self::new(Medium::Disk(disk), Some(name), mode, is_quiet))),
            Err(_) if is_quiet => Ok(None),
            Err(error) => Err(failure!("cannot open {}: {error}", name.to_string_lossy())),
        }
    }

    fn new(medium: Medium, name: Option<CString>, mode: Mode, is_quiet: bool) -> Self {
        let header = Header {
            methods: Ptr::NULL,
            is_quiet: is_quiet.into(),
            is_readable: mode.reads.into(),
            is_writable: mode.writes.into(),
            is_binary: 0,
            is_auto_spacing: 1,
            has_error: 0,
        };
        Self { header, medium, name, binary: Binary::default() }
    }

    pub fn is_open(&self) -> bool {
        !matches!(self.medium, Medium::Closed)
    }

    pub fn name(&self) -> Result<&CStr> {
        self.name.as_deref().ok_or_else(|| invalid!("a memory file has no name"))
    }

    pub fn storage(&mut self, cx: &Cx) -> Result<&Storage> {
        match &mut self.medium {
            Medium::Memory(memory) => memory.storage(cx),
            Medium::Disk(_) => Err(invalid!("this needs a memory file")),
            Medium::Closed => Err(invalid!("{CLOSED}")),
        }
    }

    fn disk(&mut self) -> Result<&mut Disk> {
        match &mut self.medium {
            Medium::Disk(disk) => Ok(disk),
            Medium::Memory(_) => Err(invalid!("this needs a disk file or a pipe")),
            Medium::Closed => Err(invalid!("{CLOSED}")),
        }
    }

    fn stream(&mut self) -> Result<&mut dyn Stream> {
        match &mut self.medium {
            Medium::Disk(disk) => Ok(disk),
            Medium::Memory(memory) => Ok(memory),
            Medium::Closed => Err(invalid!("{CLOSED}")),
        }
    }

    fn reader(&mut self) -> Result<&mut dyn Stream> {
        ensure!(self.header.is_readable != 0, "the file was not opened for reading");
        self.stream()
    }

    fn writer(&mut self) -> Result<&mut dyn Stream> {
        ensure!(self.header.is_writable != 0, "the file was not opened for writing");
        self.stream()
    }

    /// Marks a failure to read, write or seek, which is an error too unless the file is quiet.
    fn fail(&mut self, action: impl Display, reason: impl Display) -> Result {
        self.header.has_error = 1;
        if self.header.is_quiet != 0 {
            return Ok(());
        }
        let name = self.name.as_deref().map_or("a memory file".into(), CStr::to_string_lossy);
        Err(failure!("{action} {name}: {reason}"))
    }

    pub fn set_big_endian(&mut self, is_big_endian: bool) -> Result {
        self.disk()?;
        self.binary.is_big_endian = is_big_endian;
        Ok(())
    }

    /// 0 stands for the size in memory.
    pub fn set_long_size(&mut self, bytes: i32) -> Result {
        self.stream()?;
        ensure!([0, 4, 8].contains(&bytes), "the size of a Long is {bytes}; it may be 0, 4 or 8");
        self.binary.has_short_longs = bytes == 4;
        Ok(())
    }

    pub fn stop_buffering(&mut self) -> Result {
        self.disk()?.stop_buffering().map_err(|error| failure!("cannot stop buffering: {error}"))
    }

    fn encoding(&self) -> Encoding {
        match self.header.is_binary {
            0 => Encoding::Text { spaced: self.header.is_auto_spacing != 0 },
            _ => Encoding::Binary(self.binary),
        }
    }

    /// Returns how many elements were read.
    pub fn read(&mut self, dtype: DType, to: &mut [u8]) -> Result<usize> {
        let (encoding, wanted) = (self.encoding(), to.len() / dtype.bytes());
        let stream = self.reader()?;
        let count = encoding.read(stream, dtype, to);
        if count < wanted {
            let reason = match (stream.take_error(), encoding) {
                (Some(error), _) => error.to_string(),
                (None, Encoding::Text { .. }) if dtype.bytes() > 1 => {
                    format!("the file ends there, or goes on with text that is no {dtype}")
                }
                _ => "the file ends there".into(),
            };
            self.fail(format_args!("read error: got {count} of {wanted} elements from"), reason)?;
        }
        Ok(count)
    }

    /// Returns how many elements were written.
    pub fn write(&mut self, dtype: DType, from: &[u8]) -> Result<usize> {
        self.write_as(self.encoding(), dtype, from)
    }

    /// Writes bytes as they are, even in text.
    pub fn write_string(&mut self, text: &[u8]) -> Result<usize> {
        self.write_as(Encoding::Binary(Binary::default()), DType::Char, text)
    }

    fn write_as(&mut self, encoding: Encoding, dtype: DType, from: &[u8]) -> Result<usize> {
        let wanted = from.len() / dtype.bytes();
        let stream = self.writer()?;
        let count = encoding.write(stream, dtype, from);
        if count < wanted {
            let reason = stream.take_error().unwrap_or(std::io::ErrorKind::WriteZero.into());
            self.fail(format_args!("write error: put {count} of {wanted} elements in"), reason)?;
        }
        Ok(count)
    }

    /// `*a` reads the rest of the file, and `*l` a line. A quiet file gives `None` at its end.
    pub fn read_string(&mut self, format: &[u8]) -> Result<Option<Vec<u8>>> {
        let read = match format {
            [b'*', b'a', ..] => encoding::read_rest,
            [b'*', b'l', ..] => encoding::read_line,
            _ => {
                let format = format.escape_ascii();
                return Err(invalid!("the format is \"{format}\"; it may be \"*a\" or \"*l\""));
            }
        };
        let reason = match read(self.reader()?) {
            Ok(Some(text)) => return Ok(Some(text)),
            Ok(None) => "the file ends there".into(),
            Err(error) => error.to_string(),
        };
        self.fail("read error: got no string from", reason).map(|()| None)
    }

    pub fn synchronize(&mut self) -> Result {
        self.stream()?.flush().or_else(|error| self.fail("write error: cannot flush", error))
    }

    pub fn seek(&mut self, position: usize) -> Result {
        let outcome = self.stream()?.seek(position);
        outcome.or_else(|error| self.fail(format_args!("cannot seek to {position} in"), error))
    }

    pub fn seek_end(&mut self) -> Result {
        self.stream()?.seek_end().or_else(|error| self.fail("cannot seek to the end of", error))
    }

    pub fn position(&mut self) -> Result<usize> {
        let outcome = self.stream()?.position();
        outcome.or_else(|error| self.fail("cannot tell the position in", error).map(|()| 0))
    }

    /// The file is closed even if this fails.
    pub fn close(&mut self) -> Result {
        match std::mem::replace(&mut self.medium, Medium::Closed) {
            Medium::Disk(disk) => {
                disk.close().or_else(|error| self.fail("write error: cannot finish", error))
            }
            Medium::Memory(_) => Ok(()),
            Medium::Closed => Err(invalid!("{CLOSED}")),
        }
    }
}
