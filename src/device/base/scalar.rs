//! Single values of the element types.

use super::kernels::Scalar;
use super::{DType, guest};
use half::f16;

impl DType {
    /// The least and greatest finite values.
    pub fn finite_range(self) -> (Scalar, Scalar) {
        let greatest = match self {
            Self::Byte => return (0.into(), u8::MAX.into()),
            Self::Half => f16::MAX.to_f64(),
            Self::Float => f32::MAX.into(),
            Self::Double => f64::MAX,
            _ => {
                let greatest = i64::MAX >> (64 - 8 * self.bytes());
                return ((!greatest).into(), greatest.into());
            }
        };
        ((-greatest).into(), greatest.into())
    }
}

impl Scalar {
    /// The value as an element of `dtype`, in the low bytes.
    pub fn to_bits(self, dtype: DType) -> u64 {
        match dtype {
            DType::Half => f16::from_f32(self.narrow).to_bits().into(),
            DType::Float => self.narrow.to_bits().into(),
            DType::Double => self.wide.to_bits(),
            _ => self.integer as u64,
        }
    }

    pub fn from_bits(bits: u64, dtype: DType) -> Self {
        match dtype {
            DType::Byte => (bits as u8).into(),
            DType::Char => (bits as i8).into(),
            DType::Short => (bits as i16).into(),
            DType::Int => (bits as i32).into(),
            DType::Long => (bits as i64).into(),
            DType::Half => f16::from_bits(bits as u16).to_f32().into(),
            DType::Float => f32::from_bits(bits as u32).into(),
            DType::Double => f64::from_bits(bits).into(),
        }
    }
}

/// Integers wrap, as they do in the kernels.
impl std::ops::Mul for Scalar {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let wide = self.wide * other.wide;
        Self { integer: self.integer.wrapping_mul(other.integer), wide, narrow: wide as f32 }
    }
}

impl std::ops::Neg for Scalar {
    type Output = Self;
    fn neg(self) -> Self {
        Self { integer: self.integer.wrapping_neg(), wide: -self.wide, narrow: -self.narrow }
    }
}

/// It looks only at the bits, since comparing a NaN may trap.
#[inline]
fn fits_an_integer(value: f64) -> bool {
    value.abs().to_bits() < (i64::MAX as f64).to_bits()
}

/// An export converts its arguments while the caller's floating-point traps are still on.
#[cold]
#[inline(never)]
fn without_traps(convert: impl FnOnce() -> Scalar) -> Scalar {
    guest::sheltered(|| std::hint::black_box(convert)())
}

macro_rules! scalar_conversions {
    ($($number:ty => $field:ident),*) => {$(
        impl From<$number> for Scalar {
            fn from(value: $number) -> Self {
                let convert = || Self { integer: value as i64, wide: value as f64, narrow: value as f32 };
                if fits_an_integer(value as f64) { convert() } else { without_traps(convert) }
            }
        }
        impl From<Scalar> for $number {
            fn from(value: Scalar) -> Self {
                value.$field as Self
            }
        }
    )*};
}
scalar_conversions!(u8 => integer, i8 => integer, i16 => integer, i32 => integer, i64 => integer);
scalar_conversions!(f32 => narrow, f64 => wide);
