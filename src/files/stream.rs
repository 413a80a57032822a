//! What a file needs of the place where its bytes are.

use crate::error::Result;
use std::ffi::{c_char, c_int};
use std::io;

/// What a file was opened for.
#[derive(Clone, Copy)]
pub struct Mode {
    pub reads: bool,
    pub writes: bool,
}

impl Mode {
    pub fn parse(text: &[u8]) -> Result<Self> {
        ensure!(
            matches!(text, b"r" | b"w" | b"rw"),
            "the mode is \"{}\"; it may be \"r\", \"w\" or \"rw\"",
            text.escape_ascii()
        );
        Ok(Self { reads: text != b"w", writes: text != b"r" })
    }
}

/// The types in which text is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    Long,
    Float,
    Double,
}

pub struct Scanned {
    pub bits: u64,
    /// The bytes that were read, with the white space before the number.
    pub length: usize,
}

impl Conversion {
    /// Calls a function of `scanf`'s family with a format and the two arguments that it takes.
    pub fn run(
        self,
        scanf: impl FnOnce(*const c_char, &mut u64, &mut c_int) -> c_int,
    ) -> Option<Scanned> {
        let format = match self {
            Self::Long => c"%lld%n",
            Self::Float => c"%g%n",
            Self::Double => c"%lg%n",
        };
        let (mut bits, mut length) = (0, 0);
        // SAFETY: the address is this thread's `errno`.
        unsafe { *libc::__errno_location() = 0 };
        let is_number = scanf(format.as_ptr(), &mut bits, &mut length) == 1;
        let overflows =
            self == Self::Long && io::Error::last_os_error().raw_os_error() == Some(libc::ERANGE);
        (is_number && !overflows).then_some(Scanned { bits, length: length as usize })
    }
}

/// As in C's streams, a read or write says how far it got, and [`Self::take_error`] says why.
pub trait Stream {
    /// Returns how many whole elements of `width` bytes were read.
    fn read(&mut self, to: &mut [u8], width: usize) -> usize;

    /// Returns how many bytes were written.
    fn write(&mut self, from: &[u8]) -> usize;

    /// Reads white space and then a number, and returns its bits.
    fn scan(&mut self, conversion: Conversion) -> Option<u64>;

    /// Reads the next byte only if it is a newline.
    fn skip_newline(&mut self);

    /// Why a read or write stopped short, unless it met the end or something that is no number.
    fn take_error(&mut self) -> Option<io::Error>;

    fn seek(&mut self, position: usize) -> io::Result<()>;

    fn seek_end(&mut self) -> io::Result<()>;

    fn position(&mut self) -> io::Result<usize>;

    fn flush(&mut self) -> io::Result<()>;
}
