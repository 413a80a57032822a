//! `THStorage` and `THCStorage`: a counted reference to a struct that callers read, and may have
//! made.

use crate::device::memory::host_blocks::{self, Upload};
use crate::device::memory::{DeviceAllocator, HostAllocator, heap, pool, pressure, relocation};
use crate::device::{Cx, DType, Place, Ptr, driver};
use crate::error::Result;
use std::sync::atomic::{AtomicI32, Ordering};

pub const REFCOUNTED: u8 = 1;
pub const RESIZABLE: u8 = 2;
pub const OWNS_MEMORY: u8 = 4;
const IS_VIEW: u8 = 8;

/// A `THAllocator` or a `THCDeviceAllocator`, and the context that its functions get.
#[derive(Clone, Copy)]
pub struct AllocatorRef {
    allocator: Ptr,
    context: Ptr,
}

impl AllocatorRef {
    /// # Safety
    /// The allocator is null or outlives the storage that gets it, is of the kind that the
    /// storage's side has, and takes this context.
    pub unsafe fn new<A, C>(allocator: *const A, context: *const C) -> Self {
        unsafe { Self { allocator: Ptr::from_raw(allocator), context: Ptr::from_raw(context) } }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Host,
    Device,
}

/// What a C type such as `THCudaByteTensor` says, and its struct does not.
#[derive(Clone, Copy)]
pub struct Class {
    pub dtype: DType,
    pub side: Side,
}

impl Class {
    pub const fn new(dtype: DType, side: Side) -> Self {
        Self { dtype, side }
    }

    pub fn bytes_for(self, count: i64) -> Result<usize> {
        ensure!(count >= 0, "the size {count} is negative");
        let bytes = count.checked_mul(self.dtype.bytes() as i64);
        bytes
            .map(|bytes| bytes as usize)
            .ok_or_else(|| invalid!("{count} {} elements are too many to address", self.dtype))
    }
}

/// A host storage ends before `device`, so no reference to the whole struct is ever made.
#[repr(C)]
pub struct RawStorage {
    data: Ptr,
    size: i64,
    refcount: AtomicI32,
    flag: u8,
    allocator: Ptr,
    context: Ptr,
    view: *mut RawStorage,
    device: i32,
}

pub struct Storage {
    raw: *mut RawStorage,
    pub class: Class,
}

// SAFETY, throughout: `raw` is live while this reference is, and its allocator is of the kind that
// `class` says.
impl Storage {
    /// # Safety
    /// The pointer is a live storage of this class, and one of its references is given up to the
    /// result.
    pub unsafe fn from_raw(raw: *mut RawStorage, class: Class) -> Self {
        Self { raw, class }
    }

    pub fn as_raw(&self) -> *mut RawStorage {
        self.raw
    }

    pub fn into_raw(self) -> *mut RawStorage {
        std::mem::ManuallyDrop::new(self).raw
    }

    /// The allocator and its context for storages that name none.
    pub fn default_allocator(cx: &Cx, side: Side) -> Result<AllocatorRef> {
        if side == Side::Host {
            return Ok(unsafe {
                AllocatorRef::new((cx.profile.host_allocator)(), std::ptr::null::<()>())
            });
        }
        let allocator = cx.state()?.memory.allocator();
        Ok(unsafe { AllocatorRef::new(allocator, allocator.state.as_mut::<()>()) })
    }

    pub fn new(cx: &Cx, class: Class, size: i64) -> Result<Self> {
        unsafe { Self::allocated(cx, class, size, Self::default_allocator(cx, class.side)?) }
    }

    /// # Safety
    /// The allocator is of this side's kind, and outlives the storage.
    pub unsafe fn allocated(
        cx: &Cx,
        class: Class,
        size: i64,
        allocator: AllocatorRef,
    ) -> Result<Self> {
        let bytes = class.bytes_for(size)?;
        let storage = unsafe { Self::around(cx, class, Ptr::NULL, 0, allocator) }?;
        // The allocator is not asked to free what it never gave.
        storage.clear_flag(OWNS_MEMORY);
        storage.make_room(cx, bytes)?;
        unsafe { storage.take_data(storage.allocate(cx, bytes)?, size) };
        Ok(storage)
    }

    /// # Safety
    /// As for [`Self::allocated`], and `data` holds `size` elements that the allocator may free.
    pub unsafe fn around(
        cx: &Cx,
        class: Class,
        data: Ptr,
        size: i64,
        AllocatorRef { allocator, context }: AllocatorRef,
    ) -> Result<Self> {
        class.bytes_for(size)?;
        ensure!(!allocator.is_null(), "the allocator is null");
        ensure!(size == 0 || !data.is_null(), "the data of a storage of {size} elements is null");
        let device = if class.side == Side::Host {
            0
        } else {
            let queue = cx.peek_queue()?;
            (queue.gpu.is_some() && !data.is_null())
                .then(|| driver::device_of(data))
                .flatten()
                .unwrap_or(queue.ordinal())
        };
        let raw = heap::allocate(size_of::<RawStorage>() as isize)?.as_mut::<RawStorage>();
        let (flag, view) = (REFCOUNTED | RESIZABLE | OWNS_MEMORY, std::ptr::null_mut());
        unsafe {
            raw.write(RawStorage {
                data,
                size,
                refcount: 1.into(),
                flag,
                allocator,
                context,
                view,
                device,
            })
        };
        Ok(Self { raw, class })
    }

    #[inline]
    pub fn data(&self) -> Ptr {
        let data = unsafe { (*self.raw).data };
        pool::note_use(data);
        data
    }

    pub fn size(&self) -> i64 {
        unsafe { (*self.raw).size }
    }

    pub fn is_apart_from(&self, other: &Self) -> bool {
        let start = |storage: &Self| unsafe { (*storage.raw).data }.address();
        let end = |storage: &Self| {
            start(storage).saturating_add(
                (storage.size() as usize).saturating_mul(storage.class.dtype.bytes()),
            )
        };
        end(self) <= start(other) || end(other) <= start(self)
    }

    /// Whether its memory is from our caching allocator, and is for us alone to free.
    pub fn is_in_our_cache(&self) -> bool {
        self.has(REFCOUNTED)
            && self.has(OWNS_MEMORY)
            && matches!(self.allocator(), Allocator::Device(device) if device.is_caching())
    }

    /// -1 on the host.
    pub fn device(&self) -> i32 {
        if self.class.side == Side::Host { -1 } else { unsafe { (*self.raw).device } }
    }

    pub fn place(&self) -> Place {
        if self.class.side == Side::Host { Place::Host } else { Place::Device(self.device()) }
    }

    pub fn has(&self, flag: u8) -> bool {
        unsafe { (*self.raw).flag & flag != 0 }
    }

    pub fn set_flag(&self, flag: u8) {
        unsafe { (*self.raw).flag |= flag }
    }

    pub fn clear_flag(&self, flag: u8) {
        unsafe { (*self.raw).flag &= !flag }
    }

    /// Exchanges all that two host storages hold, but not their reference counts.
    pub fn swap(&self, other: &Self) {
        macro_rules! swap {
            ($($field:ident),*) => {$(
                unsafe { std::ptr::swap(&raw mut (*self.raw).$field, &raw mut (*other.raw).$field) };
            )*};
        }
        swap!(data, size, flag, allocator, context, view);
    }

    /// Keeps the elements that fit. On failure the storage is as it was.
    pub fn resize(&self, cx: &Cx, size: i64) -> Result {
        let (bytes, old_bytes, old) =
            (self.class.bytes_for(size)?, self.class.bytes_for(self.size())?, unsafe {
                (*self.raw).data
            });
        if !self.has(RESIZABLE) {
            return Err(failure!(
                "a storage of {} elements that is not resizable cannot take {size}",
                self.size()
            ));
        }
        self.make_room(cx, bytes)?;
        // A storage with data stays on its device, and one without joins the current one.
        let place = if old.is_null() && self.class.side == Side::Device {
            cx.place()?
        } else {
            self.place()
        };
        let (owned, context) = (self.has(OWNS_MEMORY), unsafe { (*self.raw).context });
        cx.on(place, |cx| unsafe {
            // Held calls have the old address.
            let queue = if old.is_null() { cx.peek_queue() } else { cx.queue() }?;
            let (data, moved) = match self.allocator() {
                Allocator::Host(host) if owned && host.realloc.is_some() => {
                    (host.reallocate(context, old, bytes)?, true)
                }
                Allocator::Device(device)
                    if owned
                        && !device.realloc.is_null()
                        && !host_blocks::has_upload(self.raw.addr()) =>
                {
                    (device.reallocate(cx.requester()?, context, old, old_bytes, bytes)?, true)
                }
                _ => (self.allocate(cx, bytes)?, false),
            };
            if !moved && bytes.min(old_bytes) > 0 {
                relocation::move_elements(queue, data, old, bytes.min(old_bytes))
                    .inspect_err(|_| drop(self.release(data)))?;
            }
            self.take_data(data, size);
            if let Place::Device(ordinal) = place {
                (*self.raw).device = ordinal;
            }
            self.let_go(old, owned && !moved && !old.is_null())
        })
    }

    /// Makes the storage the owner of new memory. The caller frees the old.
    unsafe fn take_data(&self, data: Ptr, size: i64) {
        let before = self.owned_device_bytes();
        unsafe { ((*self.raw).data, (*self.raw).size) = (data, size) }
        self.set_flag(OWNS_MEMORY);
        pressure::count(self.owned_device_bytes() - before);
    }

    fn owned_device_bytes(&self) -> isize {
        let counts = self.class.side == Side::Device && self.has(OWNS_MEMORY);
        if counts { self.class.bytes_for(self.size()).unwrap_or(0) as isize } else { 0 }
    }

    fn make_room(&self, cx: &Cx, bytes: usize) -> Result {
        if self.class.side == Side::Host {
            return Ok(());
        }
        cx.make_room(bytes as isize - self.owned_device_bytes())
    }

    fn allocator(&self) -> Allocator<'_> {
        match self.class.side {
            Side::Host => Allocator::Host(unsafe { &*(*self.raw).allocator.as_mut() }),
            Side::Device => Allocator::Device(unsafe { &*(*self.raw).allocator.as_mut() }),
        }
    }

    fn allocate(&self, cx: &Cx, bytes: usize) -> Result<Ptr> {
        let context = unsafe { (*self.raw).context };
        match self.allocator() {
            Allocator::Host(host) => host.allocate(context, bytes),
            Allocator::Device(device) => device.allocate(cx.requester()?, context, bytes),
        }
    }

    /// Ends the storage's use of this data. Memory that Rekindle added to it is always freed, and
    /// the data itself, or the host block that it was copied from, only if `frees` is set.
    fn let_go(&self, data: Ptr, frees: bool) -> Result {
        let is_device = self.class.side == Side::Device;
        let upload = is_device.then(|| host_blocks::take(self.raw.addr())).flatten();
        match upload.filter(|upload| upload.on_device.ptr() == data) {
            _ if !frees => Ok(()),
            Some(Upload { block, is_from_malloc: true, .. }) => unsafe {
                heap::MALLOC.release(Ptr::NULL, block)
            },
            Some(Upload { block, .. }) => self.release(block),
            None => self.release(data),
        }
    }

    fn release(&self, data: Ptr) -> Result {
        let context = unsafe { (*self.raw).context };
        match self.allocator() {
            Allocator::Host(host) => unsafe { host.release(context, data) },
            Allocator::Device(device) => device.release(context, data),
        }
    }
}

enum Allocator<'a> {
    Host(&'a HostAllocator),
    Device(&'a DeviceAllocator),
}

impl Clone for Storage {
    fn clone(&self) -> Self {
        if self.has(REFCOUNTED) {
            unsafe { (*self.raw).refcount.fetch_add(1, Ordering::Relaxed) };
        }
        Self { raw: self.raw, class: self.class }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if !self.has(REFCOUNTED)
            || unsafe { (*self.raw).refcount.fetch_sub(1, Ordering::AcqRel) } != 1
        {
            return;
        }
        if self.class.side == Side::Device && !self.is_in_our_cache() {
            // Held calls may use memory that the caller is about to take back. A failure to queue
            // them is a dead context, which the next call reports.
            let _ = driver::held::flush();
        }
        if self.has(OWNS_MEMORY) {
            pressure::count(-self.owned_device_bytes());
        }
        // An exception is rethrown at the boundary, and a dead context is reported by the next call
        // that needs it.
        let _ = self.let_go(unsafe { (*self.raw).data }, self.has(OWNS_MEMORY));
        unsafe {
            if self.has(IS_VIEW) && !(*self.raw).view.is_null() {
                drop(Self::from_raw((*self.raw).view, self.class));
            }
            libc::free(self.raw.cast());
        }
    }
}
