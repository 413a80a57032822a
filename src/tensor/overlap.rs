//! Whether two views share memory.

use super::{Storage, View, layout};

impl View {
    /// False only when the two surely share no byte.
    pub fn may_overlap(&self, other: &Self) -> bool {
        if let (Some(own), Some(theirs)) = (self.storage(), other.storage())
            && own.is_apart_from(theirs)
        {
            return false;
        }
        let range = |view: &Self| {
            let (low, high) = view.place().and(view.span())?;
            let address =
                |offset: i64| view.ptr().address() as i64 + (offset - view.offset) * view.bytes();
            Some((address(low), address(high)))
        };
        let (Some(a), Some(b)) = (range(self), range(other)) else { return false };
        if a.1 <= b.0 || b.1 <= a.0 {
            return false;
        }
        // The bytes from one row to the next, and those that a row spans.
        let rows = |view: &Self, (low, high): (i64, i64)| {
            let (size, stride) = view.runs().into_iter().max_by_key(|run| run.1)?;
            Some((stride * view.bytes(), high - low - (size - 1) * stride * view.bytes()))
        };
        match (rows(self, a), rows(other, b)) {
            (Some((pitch, width)), Some((other_pitch, other_width))) if pitch == other_pitch => {
                layout::rows_may_touch(pitch, b.0 - a.0, [width, other_width])
            }
            _ => true,
        }
    }

    /// Whether both are one layout over one storage, as when a call works in place.
    #[inline]
    pub(super) fn is_same_view(&self, other: &Self) -> bool {
        let storage = |view: &Self| view.storage().map(Storage::as_raw);
        storage(self).is_some()
            && storage(self) == storage(other)
            && (self.offset, self.dtype) == (other.offset, other.dtype)
            && self.size.iter().eq(&other.size)
            && self.stride.iter().eq(&other.stride)
    }

    /// Whether both visit the same addresses in the same order.
    pub fn coincides_with(&self, other: &Self) -> bool {
        self.ptr() == other.ptr() && self.bytes() == other.bytes() && self.runs() == other.runs()
    }
}
