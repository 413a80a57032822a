//! The eight element types.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum DType {
    Byte,
    Char,
    Short,
    Int,
    Long,
    Half,
    Float,
    Double,
}

impl DType {
    pub const fn bytes(self) -> usize {
        [1, 1, 2, 4, 8, 2, 4, 8][self as usize]
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Self::Half | Self::Float | Self::Double)
    }

    /// What sums of this type are kept in: `sum_t` in the kernels.
    pub const fn sum_type(self) -> Self {
        match self {
            Self::Half | Self::Float => Self::Float,
            Self::Double => Self::Double,
            _ => Self::Long,
        }
    }

    /// An integer type of the same width, for moving elements without looking at them.
    pub const fn bits_type(self) -> Self {
        match self.bytes() {
            1 => Self::Byte,
            2 => Self::Short,
            4 => Self::Int,
            _ => Self::Long,
        }
    }

    pub const fn name_in_kernels(self) -> &'static str {
        ["u8", "i8", "i16", "i32", "i64", "half", "float", "double"][self as usize]
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
