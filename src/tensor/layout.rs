//! Sizes and strides, in elements, and the arithmetic on them.

use crate::error::{Position, Result};
use smallvec::SmallVec;
use std::fmt;

pub const MAX_DIMS: usize = 64;

/// Views are moved about often, so room for more dimensions would slow every small call.
pub type Dims = SmallVec<[i64; 5]>;

/// As `Dims::from_slice`, without the call to `memcpy`, which a small operation would notice.
#[inline(always)]
pub fn dims_of(numbers: &[i64]) -> Dims {
    if numbers.len() > Dims::new().inline_size() {
        return Dims::from_slice(numbers);
    }
    Dims::from_buf_and_len(
        std::array::from_fn(|d| numbers.get(d).copied().unwrap_or(0)),
        numbers.len(),
    )
}

/// Prints sizes as TH does: `[2 x 3]`.
pub struct Shape<'a>(pub &'a [i64]);

impl fmt::Display for Shape<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", self.0.iter().map(i64::to_string).collect::<Vec<_>>().join(" x "))
    }
}

/// An empty tensor has no dimensions, and any other has only positive sizes, whose product fits.
#[derive(Clone, Default, PartialEq)]
pub struct Layout {
    pub size: Dims,
    pub stride: Dims,
    pub offset: i64,
}

/// The sizes before the first that is not positive, which ends a shape.
pub fn until_end(size: &[i64]) -> &[i64] {
    &size[..size.iter().position(|&extent| extent <= 0).unwrap_or(size.len())]
}

/// The number of elements, or an error for a shape that is past the limits.
#[inline]
pub fn checked_count(size: &[i64]) -> Result<i64> {
    ensure!(
        size.len() <= MAX_DIMS,
        "{} dimensions are more than the limit of {MAX_DIMS}",
        size.len()
    );
    let count = size
        .iter()
        .try_fold(i64::from(!size.is_empty()), |count, &extent| count.checked_mul(extent));
    count.ok_or_else(|| invalid!("a tensor of size {} has too many elements", Shape(size)))
}

/// A shape for `count` elements, with a size of -1 worked out.
pub fn infer_size(size: &[i64], count: i64) -> Result<Dims> {
    let unknown = size.iter().filter(|&&extent| extent == -1).count();
    ensure!(unknown <= 1, "only one size can be inferred, but {} has {unknown}", Shape(size));
    let known = checked_count(
        &size.iter().map(|&extent| if extent == -1 { 1 } else { extent }).collect::<Dims>(),
    )?;
    let fits = if unknown == 1 { known > 0 && count % known == 0 } else { known == count };
    ensure!(
        fits && size.iter().all(|&extent| extent >= -1),
        "the size {} does not suit {count} elements",
        Shape(size)
    );
    Ok(size.iter().map(|&extent| if extent == -1 { count / known } else { extent }).collect())
}

/// The shape that all the given ones expand to.
pub fn broadcast(shapes: &[&[i64]]) -> Result<Dims> {
    let mut common = Dims::from_elem(1, shapes.iter().map(|shape| shape.len()).max().unwrap_or(0));
    for shape in shapes {
        let fits =
            shape.iter().rev().zip(common.iter().rev()).all(|(&a, &b)| a == b || a == 1 || b == 1);
        ensure!(
            fits,
            "the sizes {} and {} cannot be expanded to one shape",
            Shape(&common),
            Shape(shape)
        );
        shape
            .iter()
            .rev()
            .zip(common.iter_mut().rev())
            .for_each(|(&extent, common)| *common = extent.max(*common));
    }
    Ok(common)
}

impl Layout {
    /// As TH reads its arguments: a size that is not positive ends the shape, and a missing or
    /// negative stride is packed.
    pub fn new(size: &[i64], stride: Option<&[i64]>, offset: i64) -> Result<Self> {
        ensure!(offset >= 0, "the storage offset {offset} is negative");
        let size = until_end(size);
        checked_count(size)?;
        let (mut strides, mut packed) = (Dims::from_slice(size), 1i64);
        for (d, slot) in strides.iter_mut().enumerate().rev() {
            *slot = stride.map(|stride| stride[d]).filter(|&given| given >= 0).unwrap_or(packed);
            packed = slot.saturating_mul(size[d]);
        }
        Ok(Self { size: size.into(), stride: strides, offset })
    }

    pub fn dims(&self) -> usize {
        self.size.len()
    }

    pub fn count(&self) -> i64 {
        if self.size.is_empty() { 0 } else { self.size.iter().product() }
    }

    pub fn shape(&self) -> Shape<'_> {
        Shape(&self.size)
    }

    /// Checks the number of a dimension.
    pub fn dim(&self, dim: impl TryInto<usize> + TryInto<i128> + Copy) -> Result<usize> {
        let valid = dim.try_into().ok().filter(|&d: &usize| d < self.dims());
        valid.ok_or_else(|| {
            invalid!(
                "dimension {dim} is out of range for a tensor of size {}",
                self.shape(),
                dim = Position(dim)
            )
        })
    }

    fn pairs(&self) -> impl DoubleEndedIterator<Item = (i64, i64)> {
        self.size.iter().copied().zip(self.stride.iter().copied())
    }

    pub fn is_contiguous(&self) -> bool {
        let mut packed = 1;
        self.pairs().rev().all(|(size, stride)| {
            let fits = size == 1 || stride == packed;
            packed *= size;
            fits
        })
    }

    /// The first element's offset and one past the last's, unless they overflow.
    pub fn span(&self) -> Option<(i64, i64)> {
        let start = (self.offset, self.offset.checked_add(i64::from(self.dims() > 0))?);
        self.pairs().try_fold(start, |(low, high), (size, stride)| {
            let reach = (size - 1).checked_mul(stride)?;
            Some((low.checked_add(reach.min(0))?, high.checked_add(reach.max(0))?))
        })
    }

    /// False only when every position surely has an element of its own.
    pub fn may_overlap_itself(&self) -> bool {
        if self.is_contiguous() {
            return false;
        }
        let mut dims: SmallVec<[_; 8]> = self.pairs().filter(|&(size, _)| size > 1).collect();
        dims.sort_by_key(|&(_, stride)| stride.abs());
        let mut reach = 0;
        dims.into_iter().any(|(size, stride)| {
            let overlaps = stride.abs() <= reach;
            reach += (size - 1) * stride.abs();
            overlaps
        })
    }

    /// The fewest (size, stride) pairs that visit the same elements in the same order, innermost
    /// first.
    pub fn runs(&self) -> SmallVec<[(i64, i64); 8]> {
        let mut runs = SmallVec::<[(i64, i64); 8]>::new();
        for (size, stride) in self.pairs().rev().filter(|&(size, _)| size > 1) {
            match runs.last_mut() {
                Some((length, step)) if length.checked_mul(*step) == Some(stride) => {
                    *length *= size
                }
                _ => runs.push((size, stride)),
            }
        }
        runs
    }

    /// The strides under which the same elements have another shape of the same count, if there are
    /// any.
    pub fn strides_as(&self, size: &[i64]) -> Option<Dims> {
        let (mut runs, mut strides) = (self.runs().into_iter(), Dims::from_slice(size));
        let (mut left, mut stride) =
            runs.next().unwrap_or((1, self.stride.last().copied().unwrap_or(1)));
        for (&extent, slot) in size.iter().zip(&mut strides).rev() {
            if left == 1 && extent > 1 {
                (left, stride) = runs.next()?;
            }
            if left % extent != 0 {
                return None;
            }
            (*slot, left, stride) = (stride, left / extent, stride.saturating_mul(extent));
        }
        Some(strides)
    }

    /// Repeats dimensions of size 1, and adds leading ones. A size of -1 keeps what is there.
    pub fn expanded(&self, size: &[i64]) -> Result<Self> {
        let refusal =
            || invalid!("a tensor of size {} cannot be expanded to {}", self.shape(), Shape(size));
        let added = size
            .len()
            .checked_sub(self.dims())
            .filter(|&added| added == 0 || self.dims() > 0)
            .ok_or_else(refusal)?;
        let mut result = Self { size: size.into(), stride: size.into(), offset: self.offset };
        for d in (0..size.len()).rev() {
            let (own, stride) = match d.checked_sub(added) {
                Some(own) => (self.size[own], self.stride[own]),
                None => (1, result.size[d + 1].saturating_mul(result.stride[d + 1])),
            };
            (result.size[d], result.stride[d]) = match size[d] {
                wanted if wanted == own || wanted == -1 && d >= added => (own, stride),
                wanted if own == 1 && wanted > 0 => (wanted, 0),
                _ => return Err(refusal()),
            };
        }
        checked_count(&result.size).map(|_| result)
    }
}

/// Whether two sets of rows with one pitch, whose starts lie `distance` apart, can share a byte.
/// Different columns of one matrix interleave without touching.
pub fn rows_may_touch(pitch: i64, distance: i64, [width, other_width]: [i64; 2]) -> bool {
    if pitch <= 0 {
        return true;
    }
    let gap = distance.rem_euclid(pitch);
    gap < width || gap + other_width > pitch
}
