//! Arrays of elements and strings, as a file holds them. An array is given as its bytes in memory,
//! which are little-endian.

use super::stream::Stream;
use super::text;
use crate::device::DType;
use std::io;

/// How many elements are converted, or bytes of a string read, at a time.
const CHUNK: usize = 4096;

#[derive(Clone, Copy)]
pub enum Encoding {
    /// With `spaced`, a space goes between the numbers of an array and a newline after it. Byte and
    /// Char are not numbers: they stay raw, with only the newline.
    Text {
        spaced: bool,
    },
    Binary(Binary),
}

#[derive(Clone, Copy, Default)]
pub struct Binary {
    pub is_big_endian: bool,
    /// Whether a Long keeps only its low four bytes.
    pub has_short_longs: bool,
}

impl Encoding {
    /// Returns how many elements were read.
    pub fn read(self, stream: &mut dyn Stream, dtype: DType, to: &mut [u8]) -> usize {
        let spaced = match self {
            Self::Binary(binary) => return binary.read(stream, dtype, to),
            Self::Text { spaced } => spaced,
        };
        let count = match dtype.bytes() {
            1 => stream.read(to, 1),
            width => {
                let scan = |element: &mut [u8]| {
                    element.copy_from_slice(&text::scan(stream, dtype)?.to_le_bytes()[..width]);
                    Some(())
                };
                to.chunks_mut(width).map_while(scan).count()
            }
        };
        if spaced && !to.is_empty() {
            stream.skip_newline();
        }
        count
    }

    /// Returns how many elements were written, with what follows them.
    pub fn write(self, stream: &mut dyn Stream, dtype: DType, from: &[u8]) -> usize {
        let spaced = match self {
            Self::Binary(binary) => return binary.write(stream, dtype, from),
            Self::Text { spaced } => spaced,
        };
        let width = dtype.bytes();
        if width == 1 {
            let count = stream.write(from);
            let lacks_newline = spaced && count > 0 && stream.write(b"\n") == 0;
            return count - usize::from(lacks_newline);
        }
        let count = from.len() / width;
        let print = |&(index, element): &(usize, &[u8])| {
            let mut bits = [0; 8];
            bits[..width].copy_from_slice(element);
            let mut digits = text::Digits::default();
            let length = text::print(dtype, u64::from_le_bytes(bits), &mut digits);
            digits[length] = if index + 1 < count { b' ' } else { b'\n' };
            let printed = &digits[..length + usize::from(spaced)];
            stream.write(printed) == printed.len()
        };
        from.chunks(width).enumerate().take_while(print).count()
    }
}

impl Binary {
    /// The bytes that an element takes in the file.
    fn width(self, dtype: DType) -> usize {
        if dtype == DType::Long && self.has_short_longs { 4 } else { dtype.bytes() }
    }

    fn read(self, stream: &mut dyn Stream, dtype: DType, to: &mut [u8]) -> usize {
        let width = self.width(dtype);
        let wanted = to.len() / dtype.bytes();
        let count = stream.read(&mut to[..wanted * width], width);
        if self.is_big_endian {
            to[..count * width].chunks_mut(width).for_each(<[u8]>::reverse);
        }
        if width < dtype.bytes() {
            // Backwards, so that no element is overwritten before it is widened.
            for i in (0..count).rev() {
                let narrow = i32::from_le_bytes(std::array::from_fn(|byte| to[4 * i + byte]));
                to[8 * i..][..8].copy_from_slice(&i64::from(narrow).to_le_bytes());
            }
        }
        count
    }

    fn write(self, stream: &mut dyn Stream, dtype: DType, from: &[u8]) -> usize {
        let width = self.width(dtype);
        if width == dtype.bytes() && !self.is_big_endian {
            return stream.write(from) / width;
        }
        let (mut converted, mut count) = (Vec::new(), 0);
        for chunk in from.chunks(CHUNK * dtype.bytes()) {
            converted.clear();
            converted.extend(chunk.chunks(dtype.bytes()).flat_map(|element| &element[..width]));
            if self.is_big_endian {
                converted.chunks_mut(width).for_each(<[u8]>::reverse);
            }
            let written = stream.write(&converted);
            count += written / width;
            if written < converted.len() {
                break;
            }
        }
        count
    }
}

/// The rest of the file, or `None` at its end.
pub fn read_rest(stream: &mut dyn Stream) -> io::Result<Option<Vec<u8>>> {
    let (mut rest, mut chunk) = (Vec::new(), [0; CHUNK]);
    loop {
        let count = stream.read(&mut chunk, 1);
        rest.try_reserve(count)?;
        rest.extend_from_slice(&chunk[..count]);
        if count < CHUNK {
            return at_end(stream, rest);
        }
    }
}

/// The next line without its newline, or `None` at the end of the file.
pub fn read_line(stream: &mut dyn Stream) -> io::Result<Option<Vec<u8>>> {
    let (mut line, mut byte) = (Vec::new(), [0]);
    while stream.read(&mut byte, 1) == 1 {
        if byte == *b"\n" {
            return Ok(Some(line));
        }
        line.try_reserve(1)?;
        line.extend(byte);
    }
    at_end(stream, line)
}

fn at_end(stream: &mut dyn Stream, text: Vec<u8>) -> io::Result<Option<Vec<u8>>> {
    stream.take_error().map_or(Ok((!text.is_empty()).then_some(text)), Err)
}
