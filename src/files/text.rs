//! Single numbers as text. The C library converts them, since its output is the format.

use super::stream::{Conversion, Stream};
use crate::device::DType;
use crate::device::kernels::Scalar;

/// Room for any number, a separator and the terminator.
pub type Digits = [u8; 32];

/// Returns how many bytes the number takes. Floating types get enough digits to be read back
/// exactly.
pub fn print(dtype: DType, bits: u64, digits: &mut Digits) -> usize {
    let value = Scalar::from_bits(bits, dtype);
    let (to, room) = (digits.as_mut_ptr().cast(), digits.len());
    // SAFETY: each format takes the argument that follows it.
    let length = unsafe {
        match dtype {
            DType::Double => libc::snprintf(to, room, c"%.17g".as_ptr(), value.wide),
            // TH's conversion from Half drops the sign of a NaN.
            DType::Half if value.wide.is_nan() => libc::snprintf(to, room, c"nan".as_ptr()),
            DType::Half | DType::Float => libc::snprintf(to, room, c"%.9g".as_ptr(), value.wide),
            _ => libc::snprintf(to, room, c"%lld".as_ptr(), value.integer),
        }
    };
    length as usize
}

/// The bits of the next number. An integer that its type cannot hold is no number.
pub fn scan(stream: &mut dyn Stream, dtype: DType) -> Option<u64> {
    match dtype {
        DType::Double => stream.scan(Conversion::Double),
        DType::Float => stream.scan(Conversion::Float),
        DType::Half => {
            let bits = stream.scan(Conversion::Float)?;
            Some(Scalar::from_bits(bits, DType::Float).to_bits(dtype))
        }
        _ => {
            let fits = |&bits: &u64| Scalar::from_bits(bits, dtype).integer == bits as i64;
            stream.scan(Conversion::Long).filter(fits)
        }
    }
}
