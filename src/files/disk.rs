//! Files and pipes. They are C streams, so that `exit` writes out what a program never closed.

use super::stream::{Conversion, Mode, Stream};
use std::ffi::{CStr, OsStr, c_int};
use std::fs::OpenOptions;
use std::io;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::ffi::OsStrExt;

pub struct Disk {
    handle: *mut libc::FILE,
    is_pipe: bool,
}

fn check(status: c_int) -> io::Result<()> {
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

// SAFETY, throughout: the handle is open until `close` consumes it.
impl Disk {
    /// Writing makes a file that is missing, and writing alone empties one that exists.
    pub fn open(path: &CStr, Mode { reads, writes }: Mode) -> io::Result<Self> {
        let mut options = OpenOptions::new();
        options.read(reads).write(writes).create(writes).truncate(!reads);
        let file = options.open(OsStr::from_bytes(path.to_bytes()))?;
        let mode = match (reads, writes) {
            (true, true) => c"r+",
            (true, false) => c"r",
            _ => c"w",
        };
        let disk = Self::around(unsafe { libc::fdopen(file.as_raw_fd(), mode.as_ptr()) }, false)?;
        // The stream owns the descriptor now.
        let _ = file.into_raw_fd();
        Ok(disk)
    }

    /// Runs a shell command, to read its output or else to write its input.
    pub fn pipe(command: &CStr, mode: Mode) -> io::Result<Self> {
        let mode = if mode.reads { c"r" } else { c"w" };
        Self::around(unsafe { libc::popen(command.as_ptr(), mode.as_ptr()) }, true)
    }

    fn around(handle: *mut libc::FILE, is_pipe: bool) -> io::Result<Self> {
        if handle.is_null() {
            Err(io::Error::last_os_error())
        } else {
            Ok(Self { handle, is_pipe })
        }
    }

    pub fn stop_buffering(&mut self) -> io::Result<()> {
        check(unsafe { libc::setvbuf(self.handle, std::ptr::null_mut(), libc::_IONBF, 0) })
    }

    /// Fails if buffered bytes are lost. A command is waited for, and its status is ignored.
    pub fn close(mut self) -> io::Result<()> {
        if !self.is_pipe {
            return check(unsafe { libc::fclose(self.handle) });
        }
        let flushed = self.flush();
        unsafe { libc::pclose(self.handle) };
        flushed
    }
}

impl Stream for Disk {
    fn read(&mut self, to: &mut [u8], width: usize) -> usize {
        unsafe { libc::fread(to.as_mut_ptr().cast(), width, to.len() / width, self.handle) }
    }

    fn write(&mut self, from: &[u8]) -> usize {
        unsafe { libc::fwrite(from.as_ptr().cast(), 1, from.len(), self.handle) }
    }

    fn scan(&mut self, conversion: Conversion) -> Option<u64> {
        let scanned = conversion
            .run(|format, bits, length| unsafe { libc::fscanf(self.handle, format, bits, length) });
        scanned.map(|scanned| scanned.bits)
    }

    fn skip_newline(&mut self) {
        let next = unsafe { libc::fgetc(self.handle) };
        if next != b'\n'.into() {
            unsafe { libc::ungetc(next, self.handle) };
        }
    }

    /// This also forgets the end of the file, which may yet grow.
    fn take_error(&mut self) -> Option<io::Error> {
        let error = (unsafe { libc::ferror(self.handle) } != 0).then(io::Error::last_os_error);
        unsafe { libc::clearerr(self.handle) };
        error
    }

    fn seek(&mut self, position: usize) -> io::Result<()> {
        let position = position.try_into().map_err(io::Error::other)?;
        check(unsafe { libc::fseeko(self.handle, position, libc::SEEK_SET) })
    }

    fn seek_end(&mut self) -> io::Result<()> {
        check(unsafe { libc::fseeko(self.handle, 0, libc::SEEK_END) })
    }

    fn position(&mut self) -> io::Result<usize> {
        unsafe { libc::ftello(self.handle) }.try_into().map_err(|_| io::Error::last_os_error())
    }

    fn flush(&mut self) -> io::Result<()> {
        check(unsafe { libc::fflush(self.handle) })
    }
}
