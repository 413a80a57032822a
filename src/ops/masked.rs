//! Operations on the elements under a mask, which needs their count but not their shape.

use super::pointwise::NE;
use crate::prelude::*;

const TILE: i64 = k::MASK_TILE as i64;
const _: () = assert!(k::MOST_COORDINATES == crate::tensor::layout::MAX_DIMS);

/// A packed mask whose set bytes have been counted, tile by tile.
struct Counted {
    mask: View,
    totals: View,
    count: i64,
}

impl Counted {
    /// Waits for the count.
    fn new(cx: &Cx, mask: &View) -> Result<Self> {
        let mask = cx.packed(mask)?.into_owned();
        let tiles = if mask.dims() == 0 {
            0
        } else {
            (mask.count() + k::MASK_PACK as i64 + TILE - 2) / TILE
        };
        let mut counted = Self { mask, totals: cx.scratch(DType::Long, &[tiles])?, count: 0 };
        if tiles > 0 {
            // A tile is little work for its size: a thread takes a whole pack of it at once.
            cx.team(
                DType::Byte,
                &k::CountMasked { mask: counted.field() },
                tiles,
                TILE / k::MASK_PACK as i64,
            )?;
            let operands = [&counted.totals, &counted.totals, &View::positions(&[tiles], &[1])?];
            let rank = |total| {
                cx.scan(DType::Long, &k::RankTiles { last: tiles - 1, total }, 0, &operands)
            };
            counted.count = cx.queue()?.receive(rank)? as i64;
        }
        Ok(counted)
    }

    fn field(&self) -> k::TiledMask {
        let begin = (self.mask.ptr().address() % k::MASK_PACK) as i64;
        let (aligned, end) = (self.mask.ptr().start_of_pack(), begin + self.mask.count());
        k::TiledMask { aligned, begin, end, totals: self.totals.ptr() }
    }

    fn visit(&self, cx: &Cx, dtype: DType, functor: &dyn Functor) -> Result {
        if self.count == 0 {
            Ok(())
        } else {
            cx.team(dtype.bits_type(), functor, self.totals.count(), TILE)
        }
    }
}

/// The mask, or a copy of it if sizing `result` could move it and so change where its tiles fall.
fn steady(cx: &Cx, mask: &View, result: &Tensor) -> Result<View> {
    let shared =
        mask.storage().zip(result.storage()).is_some_and(|(a, b)| a.as_raw() == b.as_raw());
    if shared { cx.duplicate(mask) } else { Ok(mask.clone()) }
}

pub fn fill(cx: &Cx, target: &View, mask: &View, value: Scalar) -> Result {
    cx.map(
        target.dtype.bits_type(),
        &k::FillMasked { bits: value.to_bits(target.dtype) as i64 },
        &[target, mask],
    )
}

/// Gives the elements under the mask the first elements of `source`, in order.
pub fn copy(cx: &Cx, target: &View, mask: &View, source: &View) -> Result {
    target.check_same_count(mask)?;
    let set = Counted::new(cx, mask)?;
    ensure!(
        set.count <= source.count(),
        "the mask sets {} elements, but the source has size {}",
        set.count,
        source.shape()
    );
    let source = cx.packed(source)?;
    cx.updating_packed(target, &[&set.mask, &source], |to| {
        set.visit(
            cx,
            to.dtype,
            &k::MoveMasked { mask: set.field(), to: to.ptr(), from: source.ptr(), spreads: true },
        )
    })
}

pub fn select(cx: &Cx, result: &Tensor, source: &View, mask: &View) -> Result {
    source.check_same_count(mask)?;
    let source = cx.packed(source)?;
    let set = Counted::new(cx, &steady(cx, mask, result)?)?;
    cx.writing_packed(&result.resize(cx, &[set.count])?, &[&set.mask, &source], |to| {
        set.visit(
            cx,
            to.dtype,
            &k::MoveMasked { mask: set.field(), to: to.ptr(), from: source.ptr(), spreads: false },
        )
    })
}

/// One row of coordinates for each element that is not zero.
pub fn nonzero(cx: &Cx, result: &Tensor, x: &View) -> Result {
    let set = if x.bytes() == 1 {
        Counted::new(cx, x)?
    } else {
        let mask = cx.scratch(DType::Byte, &x.size)?;
        cx.map(x.dtype, &k::CompareValue { is: NE, v: 0.into() }, &[&mask, x])?;
        Counted::new(cx, &mask)?
    };
    let (dims, size) = (
        x.dims() as i64,
        std::array::from_fn(|d| k::Divider::new(x.size.get(d).copied().unwrap_or(1))),
    );
    cx.writing_packed(&result.resize(cx, &[set.count, dims])?, &[&set.mask], |output| {
        set.visit(
            cx,
            DType::Long,
            &k::LocateMasked { mask: set.field(), coordinates: output.ptr(), dims, size },
        )
    })
}
