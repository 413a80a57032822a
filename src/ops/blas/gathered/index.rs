//! How a row or a column of a gathered matrix is found in a tensor.

use crate::prelude::*;

/// A location's mask has this many bits for kernel positions.
const MASK_BITS: i64 = 30;
/// Kernels add two offsets, or a count and a tile, in 32 bits.
const LARGEST: i128 = 1 << 30;

/// Position `p` under kernel position `t` reads coordinate `start + p * step + t * dilation`, which
/// is padding unless it is in `0..limit`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Padding {
    pub kernel_size: i64,
    pub start: i64,
    pub step: i64,
    pub dilation: i64,
    pub limit: i64,
}

/// One digit of an index.
#[derive(Clone, Copy, Debug)]
pub struct Digit {
    pub size: i64,
    pub stride: i64,
    /// A kernel size of 0 means that nothing is padding.
    pub padding: Padding,
}

impl Digit {
    pub fn new(size: i64, stride: i64) -> Self {
        Self { size, stride, padding: Padding::default() }
    }
}

/// A sample or a channel, and up to three spatial digits.
#[derive(Clone, Copy, Debug)]
pub struct Index {
    pub origin: i64,
    pub outer: Digit,
    pub digits: [Digit; 3],
    /// Whether the digits are kernel positions, not output positions.
    pub is_kernel: bool,
}

impl Index {
    /// Evenly spaced lines.
    pub fn even(count: i64, stride: i64) -> Self {
        Self::new(Digit::new(count, stride), [Digit::new(1, 0); 3])
    }

    pub fn new(outer: Digit, digits: [Digit; 3]) -> Self {
        Self { origin: 0, outer, digits, is_kernel: false }
    }

    pub fn count(&self) -> i64 {
        self.all_digits().fold(1, |count, digit| count.saturating_mul(digit.size))
    }

    /// From the innermost, without those that are always 0.
    fn all_digits(&self) -> impl Iterator<Item = &Digit> {
        self.digits.iter().rev().chain([&self.outer]).filter(|digit| digit.size > 1)
    }

    /// The distance from one line to the next, if that is always the same.
    pub(super) fn even_stride(&self) -> Option<i64> {
        let stride = self.all_digits().next().map_or(1, |digit| digit.stride);
        let mut expected = stride;
        for digit in self.all_digits() {
            if digit.stride != expected {
                return None;
            }
            expected = expected.saturating_mul(digit.size);
        }
        Some(stride)
    }

    /// How many cache lines a warp touches, on average, when it takes 32 neighbouring lines.
    pub(super) fn cache_lines(&self) -> f64 {
        const WARP: i64 = 32;
        const CACHE_LINE: i64 = 32;
        // The warp's lanes fall into runs, each of which spans so many elements.
        let (mut lanes, mut runs, mut span) = (1, 1, 1i64);
        for digit in self.all_digits() {
            let size = digit.size.min((WARP + lanes - 1) / lanes);
            if digit.stride.saturating_abs() < span + CACHE_LINE {
                span += (size - 1) * digit.stride.abs();
            } else {
                runs *= size;
            }
            lanes *= size;
        }
        let per_run = 1.0 + (span - 1) as f64 / CACHE_LINE as f64;
        runs as f64 * per_run * WARP as f64 / lanes as f64
    }

    /// Whether lines 2i and 2i + 1 are neighbours, at an even offset.
    pub(super) fn has_aligned_pairs(&self) -> bool {
        let mut digits = self.all_digits();
        let is_paired = match self.even_stride() {
            Some(stride) => stride == 1 && self.count() % 2 == 0,
            None => {
                digits.next().is_some_and(|digit| digit.stride == 1 && digit.size % 2 == 0)
                    && digits.all(|digit| digit.stride % 2 == 0)
            }
        };
        is_paired && self.origin % 2 == 0
    }

    /// The index as kernels read it, unless it is too large for their 32 bits.
    pub(super) fn map(&self) -> Option<k::IndexMap> {
        let reach = |size: i64, step: i64| i128::from(size - 1) * i128::from(step).abs();
        let offsets: i128 = self.all_digits().map(|digit| reach(digit.size, digit.stride)).sum();
        let coordinates = self.digits.map(|Digit { size, padding: p, .. }| {
            let steps = reach(size, p.step) + reach(p.kernel_size.max(1), p.dilation);
            (steps + i128::from(p.start).abs()).max(p.limit.into())
        });
        let bits: i64 = self.digits.iter().map(|digit| digit.padding.kernel_size).sum();
        let extents = [offsets + i128::from(self.origin).abs(), self.count().into()];
        if bits > MASK_BITS || extents.iter().chain(&coordinates).any(|&extent| extent >= LARGEST) {
            return None;
        }
        // A step that is not covered above is only ever multiplied by 0.
        let axis = self.digits.map(|Digit { size, stride, padding }| k::IndexAxis {
            size: k::Divider::new(size),
            stride: stride as i32,
            kernel_size: padding.kernel_size as i32,
            start: padding.start as i32,
            step: padding.step as i32,
            dilation: padding.dilation as i32,
            limit: padding.limit as i32,
        });
        Some(k::IndexMap {
            axis,
            count: self.count() as i32,
            outer_stride: self.outer.stride as i32,
            origin: self.origin as i32,
            is_kernel: self.is_kernel,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn planes(samples: i64, sample_stride: i64, height: i64, width: i64) -> Index {
        let digits = [Digit::new(1, 0), Digit::new(height, width), Digit::new(width, 1)];
        Index::new(Digit::new(samples, sample_stride), digits)
    }

    #[test]
    fn one_sample_is_evenly_spaced_and_several_are_not() {
        assert_eq!(planes(1, 999, 7, 7).even_stride(), Some(1));
        assert_eq!(planes(2, 49, 7, 7).even_stride(), Some(1));
        assert_eq!(planes(2, 98, 7, 7).even_stride(), None);
    }

    #[test]
    fn pairs_never_span_two_samples_or_start_at_an_odd_offset() {
        assert!(planes(3, 392, 14, 14).has_aligned_pairs());
        assert!(!planes(2, 98, 7, 7).has_aligned_pairs());
        assert!(!planes(2, 393, 14, 14).has_aligned_pairs());
        assert!(!Index { origin: 1, ..planes(3, 392, 14, 14) }.has_aligned_pairs());
        assert!(!Index::even(8, 2).has_aligned_pairs());
    }

    #[test]
    fn a_warp_touches_fewer_cache_lines_along_a_row_than_over_a_kernel() {
        assert!(Index::even(100, 1).cache_lines() < Index::even(100, 2).cache_lines());
        let kernel = [Digit::new(1, 0), Digit::new(7, 224), Digit::new(7, 1)];
        let kernel = Index::new(Digit::new(3, 224 * 224), kernel);
        assert!(Index::even(100, 2).cache_lines() < kernel.cache_lines());
        assert_eq!(Index::even(100, 100).cache_lines(), 32.0);
    }

    #[test]
    fn offsets_beyond_32_bits_are_refused() {
        assert!(Index::even(1 << 10, 1 << 19).map().is_some());
        assert!(Index::even(1 << 10, 1 << 21).map().is_none());
        assert!(Index::even(1 << 31, 0).map().is_none());
    }
}
