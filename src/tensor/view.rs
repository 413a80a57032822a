//! What operations work on: a layout over some memory. A view is a snapshot, so it stays right when
//! the tensor that it came from is resized as the result of the same call.

use super::layout::{self, Layout, Shape};
use super::{Class, Foreign, Side, Storage};
use crate::device::{Buffer, Cx, DType, Place, Ptr};
use crate::error::{Position, Result};
use std::rc::Rc;

#[derive(Clone)]
pub(super) enum Memory {
    Storage(Storage),
    Scratch(Rc<Buffer>),
    Foreign(Ptr, Place),
    /// No memory: each element's value is its offset from the first.
    Positions,
}

#[derive(Clone)]
pub struct View {
    memory: Memory,
    pub dtype: DType,
    layout: Layout,
}

impl std::ops::Deref for View {
    type Target = Layout;
    fn deref(&self) -> &Layout {
        &self.layout
    }
}

/// The number of a dimension, in any integer type.
pub trait Dim: TryInto<usize> + TryInto<i128> + Copy {}
impl<D: TryInto<usize> + TryInto<i128> + Copy> Dim for D {}

impl Cx {
    /// A contiguous, uninitialised temporary.
    pub fn scratch(&self, dtype: DType, size: &[i64]) -> Result<View> {
        let layout = Layout::of_all(size)?;
        let buffer = self.buffer(Class::new(dtype, Side::Device).bytes_for(layout.count())?)?;
        Ok(View { memory: Memory::Scratch(Rc::new(buffer)), dtype, layout })
    }

    /// A view of memory that the caller gave by address, on this call's device (or the host, for a
    /// host call). It is empty if any size is not positive.
    pub fn foreign(
        &self,
        data: Foreign,
        dtype: DType,
        size: &[i64],
        stride: &[i64],
    ) -> Result<View> {
        let layout = Layout::of_all(size)?.with_strides(stride)?;
        ensure!(
            layout.dims() == 0 || !data.is_null(),
            "the pointer to an operand of size {} is null",
            layout.shape()
        );
        Ok(View { memory: Memory::Foreign(data.ptr(), self.place()?), dtype, layout })
    }
}

impl Layout {
    fn of_all(size: &[i64]) -> Result<Self> {
        Self::new(if size.iter().all(|&extent| extent > 0) { size } else { &[] }, None, 0)
    }

    fn with_strides(mut self, stride: &[i64]) -> Result<Self> {
        self.stride = stride[..self.dims()].into();
        let fits = self.span().is_some_and(|(low, high)| low > i64::MIN / 8 && high < i64::MAX / 8);
        ensure!(
            fits,
            "the size {} with strides {} is too large to address",
            self.shape(),
            Shape(stride)
        );
        Ok(self)
    }
}

impl View {
    #[inline(always)]
    pub fn of_storage(storage: Storage, layout: Layout) -> Result<Self> {
        let inside = layout.dims() == 0
            || layout.span().is_some_and(|(low, high)| low >= 0 && high <= storage.size());
        ensure!(
            inside,
            "a tensor of size {} with strides {} and offset {} reaches outside its storage of {} elements",
            layout.shape(),
            Shape(&layout.stride),
            layout.offset,
            storage.size()
        );
        Ok(Self { dtype: storage.class.dtype, memory: Memory::Storage(storage), layout })
    }

    /// A whole storage as a vector.
    pub fn whole(storage: &Storage) -> Result<Self> {
        Self::of_storage(storage.clone(), Layout::new(&[storage.size()], None, 0)?)
    }

    pub fn empty(dtype: DType) -> Self {
        Self { memory: Memory::Positions, dtype, layout: Layout::default() }
    }

    /// The operand for a functor's `Position`: at each index, the sum of index times stride.
    pub fn positions(size: &[i64], stride: &[i64]) -> Result<Self> {
        Ok(Self { layout: Layout::of_all(size)?.with_strides(stride)?, ..Self::empty(DType::Byte) })
    }

    pub fn storage(&self) -> Option<&Storage> {
        if let Memory::Storage(storage) = &self.memory { Some(storage) } else { None }
    }

    /// Whether its memory is a storage's or a temporary, whose end we see.
    pub(super) fn has_known_lifetime(&self) -> bool {
        matches!(self.memory, Memory::Storage(_) | Memory::Scratch(_))
    }

    /// A reference that keeps its memory, if that is from our cache. A reference would not keep the
    /// caller's own memory, so such a storage flushes the held calls when it is freed instead.
    pub(super) fn memory_to_hold(&self) -> Option<Memory> {
        self.storage().is_none_or(Storage::is_in_our_cache).then(|| self.memory.clone())
    }

    /// The first element's address. Read it after the call's results are resized, which may move a
    /// shared storage.
    #[inline]
    pub fn ptr(&self) -> Ptr {
        let base = match &self.memory {
            Memory::Storage(storage) => storage.data(),
            Memory::Scratch(buffer) => buffer.ptr(),
            Memory::Foreign(ptr, _) => *ptr,
            Memory::Positions => Ptr::NULL,
        };
        // SAFETY: a view with elements lies within its memory.
        unsafe { base.byte_offset(self.offset.wrapping_mul(self.bytes())) }
    }

    /// The size of one element.
    pub fn bytes(&self) -> i64 {
        self.dtype.bytes() as i64
    }

    /// Where its elements are, if it has any in memory.
    pub fn place(&self) -> Option<Place> {
        match &self.memory {
            _ if self.dims() == 0 => None,
            Memory::Storage(storage) => Some(storage.place()),
            Memory::Scratch(buffer) => Some(buffer.place()),
            Memory::Foreign(_, place) => Some(*place),
            Memory::Positions => None,
        }
    }

    fn edited(&self, edit: impl FnOnce(&mut Layout)) -> Self {
        let mut view = self.clone();
        edit(&mut view.layout);
        view
    }

    /// The same bytes as another type of the same width.
    pub fn reinterpreted(&self, dtype: DType) -> Self {
        assert_eq!(dtype.bytes(), self.dtype.bytes());
        Self { dtype, ..self.clone() }
    }

    /// Any layout that starts at this view's first element and stays within its span.
    pub fn restrided(&self, size: &[i64], stride: &[i64]) -> Result<Self> {
        let layout =
            Layout { offset: self.offset, ..Layout::of_all(size)? }.with_strides(stride)?;
        let spans = layout.span().zip(self.span());
        let inside = spans.is_some_and(|(new, old)| new.0 >= old.0 && new.1 <= old.1);
        ensure!(
            inside,
            "a view of size {} does not fit in one of size {}",
            layout.shape(),
            self.shape()
        );
        Ok(self.edited(|own| *own = layout))
    }

    pub fn narrow(&self, dim: impl Dim, first: i64, length: i64) -> Result<Self> {
        let d = self.dim(dim)?;
        let inside = first >= 0 && length > 0 && length <= self.size[d] - first;
        ensure!(
            inside,
            "{length} from index {first} is out of range for dimension {dim} of size {}",
            self.shape(),
            dim = Position(dim),
            first = Position(first)
        );
        Ok(self
            .edited(|own| (own.offset, own.size[d]) = (own.offset + first * own.stride[d], length)))
    }

    /// One slice, without its dimension. A vector's is a vector of one.
    pub fn select(&self, dim: impl Dim, index: i64) -> Result<Self> {
        self.narrow(dim, index, 1)?.squeeze(dim)
    }

    pub fn transpose(&self, first: impl Dim, second: impl Dim) -> Result<Self> {
        let (a, b) = (self.dim(first)?, self.dim(second)?);
        Ok(self.edited(|own| {
            own.size.swap(a, b);
            own.stride.swap(a, b);
        }))
    }

    /// Windows of `length`, `step` apart, along a new last dimension.
    pub fn unfold(&self, dim: impl Dim, length: i64, step: i64) -> Result<Self> {
        let d = self.dim(dim)?;
        ensure!(
            0 < length && length <= self.size[d],
            "a window of {length} does not fit dimension {dim} of size {}",
            self.shape(),
            dim = Position(dim)
        );
        ensure!(step > 0, "the step {step} is not positive");
        let view = self.edited(|own| {
            own.size.push(length);
            own.stride.push(own.stride[d]);
            (own.size[d], own.stride[d]) =
                ((own.size[d] - length) / step + 1, own.stride[d].saturating_mul(step));
        });
        layout::checked_count(&view.size).map(|_| view)
    }

    /// Drops a dimension if its size is 1 and it is not the only one.
    pub fn squeeze(&self, dim: impl Dim) -> Result<Self> {
        let d = self.dim(dim)?;
        Ok(self.edited(|own| {
            if own.size[d] == 1 && own.dims() > 1 {
                own.size.remove(d);
                own.stride.remove(d);
            }
        }))
    }

    pub fn squeeze_all(&self) -> Self {
        self.edited(|own| {
            (own.size, own.stride) = own
                .size
                .iter()
                .zip(&own.stride)
                .filter(|(size, _)| **size != 1)
                .map(|(a, b)| (*a, *b))
                .unzip();
            if own.dims() == 0 && self.dims() > 0 {
                (own.size, own.stride) = ([1][..].into(), [1][..].into());
            }
        })
    }

    pub fn unsqueeze(&self, dim: impl Dim) -> Result<Self> {
        let d = dim.try_into().ok().filter(|&d| d <= self.dims() && self.dims() > 0);
        let d = d.ok_or_else(|| {
            invalid!(
                "dimension {dim} cannot be added to a tensor of size {}",
                self.shape(),
                dim = Position(dim)
            )
        })?;
        let view = self.edited(|own| {
            own.stride
                .insert(d, own.size.get(d).map_or(1, |size| size.saturating_mul(own.stride[d])));
            own.size.insert(d, 1);
        });
        layout::checked_count(&view.size).map(|_| view)
    }

    pub fn expand(&self, size: &[i64]) -> Result<Self> {
        self.expanded(size).map(|layout| self.edited(|own| *own = layout))
    }

    /// The same elements in another shape, one size of which may be -1. A contiguous view takes any
    /// shape.
    pub fn reshape(&self, size: &[i64]) -> Result<Self> {
        let size = layout::infer_size(size, self.count())?;
        if self.count() == 0 {
            return Ok(self.clone());
        }
        let stride = self.strides_as(&size).ok_or_else(|| {
            let (from, strides) = (self.shape(), Shape(&self.stride));
            invalid!(
                "a tensor of size {from} with strides {strides} cannot be viewed as {}; make it contiguous",
                Shape(&size)
            )
        })?;
        Ok(self.edited(|own| (own.size, own.stride) = (size, stride)))
    }
}
