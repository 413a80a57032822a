//! Operations on the elements under a mask. A mask must have as many elements as its tensor, but
//! may have another shape.

use super::pointwise::NE;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

const TILE: i64 = k::MASK_TILE as i64;
const PACK: i64 = k::MASK_PACK as i64;
const _: () = assert!(k::MAX_COORDINATES == crate::tensor::layout::MAX_DIMS);

/// A contiguous mask whose set bytes have been counted, tile by tile.
struct CountedMask {
    mask: View,
    totals: View,
    count: i64,
}

impl CountedMask {
    /// Waits for the count.
    fn new(cx: &Cx, mask: &View) -> Result<Self> {
        let mask = cx.packed(mask)?.into_owned();
        // Tiles start at an aligned address, up to PACK - 1 bytes before the mask.
        let tiles = if mask.dims() == 0 { 0 } else { div_ceil(mask.count() + PACK - 1, TILE) };
        let mut counted = Self { mask, totals: cx.scratch(DType::Long, &[tiles])?, count: 0 };
        if tiles > 0 {
            // A thread loads a whole pack at once, so a tile's length is given in packs.
            cx.team(
                DType::Byte,
                &k::CountMasked { mask: counted.for_kernel() },
                tiles,
                TILE / PACK,
            )?;
            let operands = [&counted.totals, &counted.totals, &View::positions(&[tiles], &[1])?];
            let scan = |total| {
                cx.scan(DType::Long, &k::ScanTileCounts { last: tiles - 1, total }, 0, &operands)
            };
            counted.count = cx.queue()?.receive(scan)? as i64;
        }
        Ok(counted)
    }

    fn for_kernel(&self) -> k::TiledMask {
        let begin = (self.mask.ptr().address() % k::MASK_PACK) as i64;
        let aligned = self.mask.ptr().start_of_pack();
        let end = begin + self.mask.count();
        k::TiledMask { aligned, begin, end, totals: self.totals.ptr() }
    }

    /// Runs a functor on every tile, unless no byte is set.
    fn visit(&self, cx: &Cx, dtype: DType, functor: &dyn Functor) -> Result {
        if self.count == 0 {
            Ok(())
        } else {
            cx.team(dtype.bits_type(), functor, self.totals.count(), TILE)
        }
    }
}

/// Copies the mask if it shares the result's storage. Resizing the result could then move it, and
/// change the alignment that its tiles were counted at.
fn detach_mask(cx: &Cx, mask: &View, result: &Tensor) -> Result<View> {
    let shared =
        mask.storage().zip(result.storage()).is_some_and(|(a, b)| a.as_raw() == b.as_raw());
    if shared { cx.duplicate(mask) } else { Ok(mask.clone()) }
}

pub fn fill(cx: &Cx, target: &View, mask: &View, value: Scalar) -> Result {
    let functor = k::FillMasked { bits: value.to_bits(target.dtype) as i64 };
    cx.map(target.dtype.bits_type(), &functor, &[target, mask])
}

/// Copies the first elements of `source`, in order, to the elements under the mask.
pub fn copy(cx: &Cx, target: &View, mask: &View, source: &View) -> Result {
    target.check_same_count(mask)?;
    let set = CountedMask::new(cx, mask)?;
    ensure!(
        set.count <= source.count(),
        "the mask sets {} elements, but the source has size {}",
        set.count,
        source.shape()
    );
    let source = cx.packed(source)?;
    cx.updating_packed(target, &[&set.mask, &source], |to| {
        let mask = set.for_kernel();
        let functor = k::MoveMasked { mask, to: to.ptr(), from: source.ptr(), expands: true };
        set.visit(cx, to.dtype, &functor)
    })
}

/// The elements under the mask, as a vector.
pub fn select(cx: &Cx, result: &Tensor, source: &View, mask: &View) -> Result {
    source.check_same_count(mask)?;
    let source = cx.packed(source)?;
    let set = CountedMask::new(cx, &detach_mask(cx, mask, result)?)?;
    cx.writing_packed(&result.resize(cx, &[set.count])?, &[&set.mask, &source], |to| {
        let mask = set.for_kernel();
        let functor = k::MoveMasked { mask, to: to.ptr(), from: source.ptr(), expands: false };
        set.visit(cx, to.dtype, &functor)
    })
}

/// One row of coordinates for each element that is not zero.
pub fn nonzero(cx: &Cx, result: &Tensor, x: &View) -> Result {
    let set = if x.bytes() == 1 {
        CountedMask::new(cx, x)?
    } else {
        let mask = cx.scratch(DType::Byte, &x.size)?;
        cx.map(x.dtype, &k::CompareValue { is: NE, v: 0.into() }, &[&mask, x])?;
        CountedMask::new(cx, &mask)?
    };
    let dims = x.dims() as i64;
    cx.writing_packed(&result.resize(cx, &[set.count, dims])?, &[&set.mask], |output| {
        let functor = k::MaskCoordinates {
            mask: set.for_kernel(),
            coordinates: output.ptr(),
            dims,
            index_base: cx.index_base(),
            size: std::array::from_fn(|d| k::Divider::new(x.size.get(d).copied().unwrap_or(1))),
        };
        set.visit(cx, DType::Long, &functor)
    })
}
