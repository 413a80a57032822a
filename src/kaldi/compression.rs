//! Float matrices stored as 8-bit or 16-bit integers.

use super::operand::*;
use crate::prelude::*;

/// One of the four integer types. Kernels take it as the element type of its width.
#[derive(Clone, Copy)]
pub struct Integer {
    stored: DType,
    min: i32,
    max: i32,
}

pub const INT8: Integer = Integer { stored: DType::Byte, min: i8::MIN as i32, max: i8::MAX as i32 };
pub const UINT8: Integer = Integer { stored: DType::Byte, min: 0, max: u8::MAX as i32 };
pub const INT16: Integer =
    Integer { stored: DType::Short, min: i16::MIN as i32, max: i16::MAX as i32 };
pub const UINT16: Integer = Integer { stored: DType::Short, min: 0, max: u16::MAX as i32 };

impl Integer {
    /// Without `clamps`, a value that is out of range keeps its low bits.
    pub fn compress(
        self,
        cx: &Cx,
        d: MatrixDim,
        to: Operand,
        from: Foreign,
        inverse_scale: f32,
        clamps: bool,
    ) -> Result {
        let (low, high) = if clamps { (self.min, self.max) } else { (i32::MIN, i32::MAX) };
        let functor = k::KaldiCompress { inverse_scale, low, high };
        self.map(cx, d, &functor, [to.of(self.stored), d.at(from)])
    }

    pub fn uncompress(
        self,
        cx: &Cx,
        d: MatrixDim,
        to: Foreign,
        from: Operand,
        scale: f32,
    ) -> Result {
        let functor = k::KaldiUncompress { scale, is_signed: self.min < 0 };
        self.map(cx, d, &functor, [d.at(to), from.of(self.stored)])
    }

    fn map(self, cx: &Cx, d: MatrixDim, functor: &dyn Functor, operands: [Operand; 2]) -> Result {
        let operands = operands.map(|operand| operand.in_call(DType::Float));
        d.map_with(cx, (DType::Float, self.stored), functor, operands)
    }
}
