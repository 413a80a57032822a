//! Moving elements: between types, layouts and places, and to and from temporaries.

use super::{Foreign, Shape, View};
use crate::device::base::vector;
use crate::device::kernels::{self as k, Scalar};
use crate::device::memory::pinned;
use crate::device::{Backend, Cx, DType, Place, Ptr};
use crate::error::{Position, Result};
use std::borrow::Cow;

impl View {
    #[inline]
    pub fn check_same_count(&self, other: &Self) -> Result {
        let (mine, theirs) = (self.count(), other.count());
        ensure!(
            mine == theirs,
            "sizes do not match: {} has {mine} elements and {} has {theirs}",
            self.shape(),
            other.shape()
        );
        Ok(())
    }

    pub fn check_same_size(&self, other: &Self) -> Result {
        ensure!(
            self.size == other.size,
            "sizes do not match: {} and {}",
            self.shape(),
            other.shape()
        );
        Ok(())
    }

    pub fn check_same_size_but(&self, other: &Self, dim: usize) -> Result {
        let agree = self.dims() == other.dims()
            && (0..self.dims()).all(|d| d == dim || self.size[d] == other.size[d]);
        ensure!(
            agree,
            "sizes do not match outside dimension {dim}: {} and {}",
            self.shape(),
            other.shape(),
            dim = Position(dim)
        );
        Ok(())
    }
}

impl Cx {
    /// Refuses views whose elements this call's kernels cannot reach.
    #[inline]
    pub fn check_holds(&self, views: &[&View]) -> Result {
        views.iter().filter_map(|view| view.place()).try_for_each(|place| self.check_reaches(place))
    }

    pub fn fill(&self, to: &View, value: impl Into<Scalar>) -> Result {
        self.map(
            to.dtype.bits_type(),
            &k::Fill { bits: value.into().to_bits(to.dtype) as i64 },
            &[to],
        )
    }

    /// Copies in row-major order between views of equal counts, in any types and places.
    /// When the host is one of the places, the copy has finished on return.
    pub fn copy(&self, to: &View, from: &View) -> Result {
        to.check_same_count(from)?;
        let (Some(target), Some(source)) = (to.place(), from.place()) else { return Ok(()) };
        if target != source {
            self.queue()?.check_not_recording()?;
        }
        if let (Place::Device(sender), Place::Device(receiver)) = (source, target)
            && sender != receiver
        {
            return self.copy_between_devices(to, receiver, from, sender);
        }
        if target == source || Backend::get()? == Backend::Host {
            return self.on(target, |cx| cx.convert(to, from));
        }
        // Types are converted on a device, where that is faster.
        let dtype = if source == Place::Host { from.dtype } else { to.dtype };
        let sent = self.on(source, |cx| {
            cx.packed_as(dtype, from).and_then(|sent| cx.queue()?.synchronize().map(|()| sent))
        })?;
        self.on(target, |at_target| {
            let direct = to.dtype == dtype && to.is_contiguous();
            let landing = if direct { to.clone() } else { at_target.scratch(dtype, &to.size)? };
            self.on(if target == Place::Host { source } else { target }, |cx| {
                // SAFETY: both views outlive the wait.
                unsafe { cx.transfer(&landing, &sent) }?;
                cx.queue()?.synchronize()
            })?;
            if direct { Ok(()) } else { at_target.convert(to, &landing) }
        })
    }

    /// The transfer runs on the sender's current stream, as THC promises. Events order it with the
    /// receiver's current stream, so that waiting for either stream waits for the whole copy.
    fn copy_between_devices(&self, to: &View, receiver: i32, from: &View, sender: i32) -> Result {
        if let Some(state) = self.state_if_any()? {
            // The first question turns peer access on. Without it, CUDA goes through the host.
            state.peers.access(sender, receiver)?;
        }
        self.on(Place::Device(sender), |at_source| {
            let sending = at_source.queue()?;
            sending.check_not_recording()?;
            let sent = at_source.packed_as(to.dtype, from)?;
            at_source.on(Place::Device(receiver), |at_target| {
                let receiving = at_target.queue()?;
                receiving.check_not_recording()?;
                let direct = to.is_contiguous();
                let landing =
                    if direct { to.clone() } else { at_target.scratch(to.dtype, &to.size)? };
                sending.wait_for(receiving)?;
                // SAFETY: each view is freed in the order of a stream that is behind the transfer.
                at_target
                    .on(Place::Device(sender), |cx| unsafe { cx.transfer(&landing, &sent) })?;
                receiving.wait_for(sending)?;
                if direct {
                    return Ok(());
                }
                at_target.convert(to, &landing)?;
                sending.wait_for(receiving)
            })
        })
    }

    /// Copies between the host and a device, on the current stream of `on_device`'s own device,
    /// without waiting. `on_device` is `to` or `from`.
    ///
    /// # Safety
    /// The host memory stays as it is until the stream has run the copy.
    pub unsafe fn copy_async(&self, to: &View, from: &View, on_device: &View) -> Result {
        to.check_same_count(from)?;
        for x in [to, from] {
            ensure!(
                x.is_contiguous(),
                "the tensors must be contiguous, but one of size {} has strides {}",
                x.shape(),
                Shape(&x.stride)
            );
        }
        let Some(place) = on_device.place() else { return Ok(()) };
        let on_host = if to.place() == Some(place) { from } else { to };
        self.on(place, |cx| {
            unsafe { cx.transfer(to, from) }?;
            pinned::note_work(on_host.ptr(), cx.queue()?)
        })
    }

    /// Queues a copy of the bytes of one contiguous view to another, which may be at another place.
    ///
    /// # Safety
    /// As for [`Self::copy_async`].
    unsafe fn transfer(&self, to: &View, from: &View) -> Result {
        assert!(
            to.is_contiguous()
                && from.is_contiguous()
                && to.count() * to.bytes() == from.count() * from.bytes()
        );
        // SAFETY: both views hold that many bytes.
        unsafe { self.queue()?.copy(to.ptr(), from.ptr(), (to.count() * to.bytes()) as usize) }
    }

    fn convert(&self, to: &View, from: &View) -> Result {
        match to.dtype == from.dtype {
            true if to.coincides_with(from) => Ok(()),
            true => self.map(to.dtype.bits_type(), &k::Convert {}, &[to, from]),
            false => self.map((to.dtype, from.dtype), &k::Convert {}, &[to, from]),
        }
    }

    /// A contiguous copy at this call's place.
    pub fn duplicate(&self, view: &View) -> Result<View> {
        self.duplicate_as(view.dtype, view)
    }

    fn duplicate_as(&self, dtype: DType, view: &View) -> Result<View> {
        let copy = self.scratch(dtype, &view.size)?;
        self.copy(&copy, view).map(|()| copy)
    }

    /// The view itself if it is contiguous, else a contiguous copy.
    pub fn packed<'a>(&self, view: &'a View) -> Result<Cow<'a, View>> {
        self.packed_as(view.dtype, view)
    }

    pub fn packed_as<'a>(&self, dtype: DType, view: &'a View) -> Result<Cow<'a, View>> {
        self.check_holds(&[view])?;
        let ready = view.is_contiguous() && view.dtype == dtype;
        if ready { Ok(Cow::Borrowed(view)) } else { self.duplicate_as(dtype, view).map(Cow::Owned) }
    }

    /// The view itself, or a copy if writing any of `results` might change it.
    pub fn apart_from<'a>(&self, view: &'a View, results: &[&View]) -> Result<Cow<'a, View>> {
        let is_at_risk = results.iter().any(|result| result.may_overlap(view));
        if is_at_risk { self.duplicate(view).map(Cow::Owned) } else { Ok(Cow::Borrowed(view)) }
    }

    /// Has `write` fill a contiguous view that overlaps none of `inputs`: `output` itself, or a
    /// temporary that is then copied there.
    pub fn writing_packed(
        &self,
        output: &View,
        inputs: &[&View],
        write: impl FnOnce(&View) -> Result,
    ) -> Result {
        self.through_temporary(output, inputs, || self.scratch(output.dtype, &output.size), write)
    }

    /// As [`Self::writing_packed`], for work that also reads what `output` holds.
    pub fn updating_packed(
        &self,
        output: &View,
        inputs: &[&View],
        update: impl FnOnce(&View) -> Result,
    ) -> Result {
        self.through_temporary(output, inputs, || self.duplicate(output), update)
    }

    /// As [`Self::writing_packed`], for work that takes any strides.
    pub fn writing_apart(
        &self,
        output: &View,
        inputs: &[&View],
        write: impl FnOnce(&View) -> Result,
    ) -> Result {
        let overlaps = inputs.iter().any(|input| input.may_overlap(output));
        if overlaps { self.writing_packed(output, inputs, write) } else { write(output) }
    }

    fn through_temporary(
        &self,
        output: &View,
        inputs: &[&View],
        temporary: impl FnOnce() -> Result<View>,
        write: impl FnOnce(&View) -> Result,
    ) -> Result {
        self.check_holds(&[output])?;
        if output.is_contiguous() && !inputs.iter().any(|input| input.may_overlap(output)) {
            return write(output);
        }
        let temporary = temporary()?;
        write(&temporary)?;
        self.copy(output, &temporary)
    }

    /// A view's elements, converted to `E`, once all earlier work has finished.
    pub fn download<E: Element>(&self, view: &View) -> Result<Vec<E>> {
        let mut values = vector::filled(view.count() as usize, E::default())?;
        // SAFETY: the vector outlives the copy, which has finished on return.
        let host = unsafe { self.host_view(values.as_mut_ptr(), values.len()) }?;
        self.copy(&host, view).map(|()| values)
    }

    pub fn upload<E: Element>(&self, view: &View, values: &[E]) -> Result {
        // SAFETY: the slice outlives the copy, which only reads it and has finished on return.
        self.copy(view, &unsafe { self.host_view(values.as_ptr(), values.len()) }?)
    }

    /// # Safety
    /// The host array is that long, and outlives the view.
    unsafe fn host_view<E: Element>(&self, first: *const E, count: usize) -> Result<View> {
        let data = unsafe { Foreign::new(first) };
        Cx::of_host(self.profile, self.symbol).foreign(data, E::DTYPE, &[count as i64], &[1])
    }

    /// The first element.
    pub fn get(&self, view: &View) -> Result<Scalar> {
        let mut bits = 0u64;
        // SAFETY: the word holds any element.
        unsafe { self.move_element(view, Ptr::from_raw(&raw mut bits), view.ptr()) }?;
        Ok(Scalar::from_bits(bits, view.dtype))
    }

    pub fn set(&self, view: &View, value: Scalar) -> Result {
        let bits = value.to_bits(view.dtype);
        // SAFETY: the word holds any element.
        unsafe { self.move_element(view, view.ptr(), Ptr::from_raw(&raw const bits)) }
    }

    /// # Safety
    /// One end is the view's first element, and the other has room for one.
    unsafe fn move_element(&self, view: &View, to: Ptr, from: Ptr) -> Result {
        self.on(view.place().ok_or_else(|| invalid!("the tensor is empty"))?, |cx| {
            cx.queue()?.check_not_recording()?;
            // SAFETY: as the caller promises, and both ends outlive the wait.
            unsafe { cx.queue()?.copy(to, from, view.dtype.bytes()) }?;
            cx.queue()?.synchronize()
        })
    }
}

/// A Rust type that is one of the element types.
pub trait Element: Copy + Default {
    const DTYPE: DType;
}

macro_rules! elements {
    ($($number:ty => $dtype:ident),*) => {$(
        impl Element for $number {
            const DTYPE: DType = DType::$dtype;
        }
    )*};
}
elements!(u8 => Byte, i8 => Char, i16 => Short, i32 => Int, i64 => Long);
elements!(f32 => Float, f64 => Double);
