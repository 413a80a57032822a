//! DLPack: sharing a tensor's memory with another library, in the format's versioned form and in
//! its older one.

use crate::device::memory::{DeviceAllocator, HostAllocator};
use crate::device::{Cx, DType, Place, Ptr};
use crate::error::Result;
use crate::tensor::layout::MAX_DIMS;
use crate::tensor::{
    AllocatorRef, Class, Dims, Layout, OWNS_MEMORY, RESIZABLE, ResizeLock, Shape, Side, Storage,
    Tensor, View,
};
use std::sync::LazyLock;

const CPU: i32 = 1;
const CUDA: i32 = 2;
const CUDA_HOST: i32 = 3;
const CUDA_MANAGED: i32 = 13;
const READ_ONLY: u64 = 1;

/// `DLDataType`
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
struct Element {
    code: u8,
    bits: u8,
    lanes: u16,
}

impl Element {
    const BOOL: Self = Self { code: 6, bits: 8, lanes: 1 };

    fn of(dtype: DType) -> Self {
        let code = if dtype.is_float() { 2 } else { u8::from(dtype == DType::Byte) };
        Self { code, bits: 8 * dtype.bytes() as u8, lanes: 1 }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct DLTensor {
    data: Ptr,
    device_type: i32,
    device_id: i32,
    dims: i32,
    element: Element,
    size: *const i64,
    stride: *const i64,
    byte_offset: u64,
}

type Deleter<M> = Option<unsafe extern "C-unwind" fn(*mut M)>;

#[repr(C)]
pub struct DLManagedTensor {
    tensor: DLTensor,
    context: Ptr,
    deleter: Deleter<Self>,
}

#[repr(C)]
pub struct DLManagedTensorVersioned {
    version: [u32; 2],
    context: Ptr,
    deleter: Deleter<Self>,
    flags: u64,
    tensor: DLTensor,
}

/// What the two forms have in common.
pub trait Managed: Sized {
    fn new(tensor: DLTensor, context: Ptr, deleter: Deleter<Self>) -> Self;
    fn tensor(&self) -> Result<DLTensor>;
    fn owner(&self) -> (Ptr, Deleter<Self>);
}

impl Managed for DLManagedTensor {
    fn new(tensor: DLTensor, context: Ptr, deleter: Deleter<Self>) -> Self {
        Self { tensor, context, deleter }
    }

    fn tensor(&self) -> Result<DLTensor> {
        Ok(self.tensor)
    }

    fn owner(&self) -> (Ptr, Deleter<Self>) {
        (self.context, self.deleter)
    }
}

impl Managed for DLManagedTensorVersioned {
    fn new(tensor: DLTensor, context: Ptr, deleter: Deleter<Self>) -> Self {
        Self { version: [1, 0], context, deleter, flags: 0, tensor }
    }

    fn tensor(&self) -> Result<DLTensor> {
        ensure!(self.version[0] == 1, "the tensor is of DLPack version {}, not 1", self.version[0]);
        ensure!(
            self.flags & READ_ONLY == 0,
            "the tensor is read-only, which a TH tensor cannot be; pass a copy"
        );
        Ok(self.tensor)
    }

    fn owner(&self) -> (Ptr, Deleter<Self>) {
        (self.context, self.deleter)
    }
}

/// What an exported tensor points into.
struct Lent {
    size: Vec<i64>,
    stride: Vec<i64>,
    _storage: Option<ResizeLock>,
}

pub fn export<M: Managed>(cx: &Cx, view: &View) -> Result<*mut M> {
    unsafe extern "C-unwind" fn delete<M: Managed>(managed: *mut M) {
        // SAFETY: both boxes were made below, and a consumer calls the deleter once.
        unsafe { drop(Box::from_raw(Box::from_raw(managed).owner().0.as_mut::<Lent>())) }
    }
    let (device_type, device_id) = match view.place().map_or_else(|| cx.place(), Ok)? {
        Place::Device(ordinal) if cx.queue()?.gpu.is_some() => (CUDA, ordinal),
        _ => (CPU, 0),
    };
    // No dimensions mean one element in DLPack, and none in TH.
    let (data, size, stride) = match view.dims() {
        0 => (Ptr::NULL, vec![0], vec![1]),
        _ => (view.ptr(), view.size.to_vec(), view.stride.to_vec()),
    };
    let (dims, element) = (size.len() as i32, Element::of(view.dtype));
    let lent = Box::new(Lent {
        size,
        stride,
        _storage: view.storage().filter(|_| view.dims() > 0).map(ResizeLock::new),
    });
    let (size, stride) = (lent.size.as_ptr(), lent.stride.as_ptr());
    let tensor =
        DLTensor { data, device_type, device_id, dims, element, size, stride, byte_offset: 0 };
    // SAFETY: only the deleter uses the context.
    let context = unsafe { Ptr::from_raw(Box::into_raw(lent)) };
    Ok(Box::into_raw(Box::new(M::new(tensor, context, Some(delete::<M>)))))
}

/// The new tensor owns `managed`. On failure the caller still does.
///
/// # Safety
/// The pointer is null or a live DLPack tensor.
pub unsafe fn import<M: Managed + 'static>(
    cx: &Cx,
    class: Class,
    managed: *mut M,
) -> Result<Tensor> {
    let source =
        unsafe { managed.as_ref() }.ok_or_else(|| invalid!("the DLPack tensor is null"))?;
    let (tensor, dtype) = (source.tensor()?, class.dtype);
    let Element { code, bits, lanes } = tensor.element;
    ensure!(
        tensor.element == Element::of(dtype)
            || tensor.element == Element::BOOL && dtype == DType::Byte,
        "the elements (DLPack code {code}, {bits} bits, {lanes} lanes) are not {dtype}"
    );
    let (kinds, memory) = if cx.queue()?.gpu.is_some() {
        ([CUDA, CUDA_MANAGED], "GPU")
    } else {
        ([CPU, CUDA_HOST], "host")
    };
    ensure!(
        kinds.contains(&tensor.device_type),
        "the tensor is on DLPack device type {}, but this function takes {memory} memory",
        tensor.device_type
    );
    let data = unsafe { tensor.data.byte_offset(tensor.byte_offset as i64) };
    ensure!(
        data.address() % dtype.bytes() == 0,
        "the address {:#x} is not aligned for {dtype}",
        data.address()
    );
    let layout = unsafe { layout_of(&tensor) }?;
    let (_, end) = layout
        .span()
        .ok_or_else(|| invalid!("the size {} is too large to address", layout.shape()))?;
    let deleter = source.owner().1;
    let debt: Box<Debt> =
        Box::new(Box::new(move || deleter.map_or((), |delete| unsafe { delete(managed) })));
    let count = if layout.dims() == 0 { 0 } else { end };
    let storage = unsafe {
        let allocator = match class.side {
            Side::Host => AllocatorRef::new(&HOST, &*debt),
            Side::Device => AllocatorRef::new(&*DEVICE, &*debt),
        };
        Storage::around(cx, class, data, count, allocator)
    }?;
    storage.clear_flag(RESIZABLE | OWNS_MEMORY);
    let imported = Tensor::new(cx, class, Some(&storage), &layout)?;
    // Nothing can fail any more, so the storage takes the debt over.
    storage.set_flag(OWNS_MEMORY);
    std::mem::forget(debt);
    Ok(imported)
}

unsafe fn layout_of(tensor: &DLTensor) -> Result<Layout> {
    ensure!(
        tensor.dims <= MAX_DIMS as i32,
        "the tensor has {} dimensions; the limit is {MAX_DIMS}",
        tensor.dims
    );
    let size = unsafe { super::argument::numbers(tensor.size, tensor.dims) }?;
    ensure!(size.iter().all(|&extent| extent >= 0), "the tensor has the size {}", Shape(&size));
    if size.is_empty() || size.contains(&0) {
        return Layout::new(&[size.is_empty().into()], None, 0);
    }
    let stride: Option<Dims> =
        unsafe { super::argument::optional_numbers(tensor.stride, tensor.dims) }?;
    let stride = stride.as_deref();
    let is_reversed =
        size.iter().zip(stride.unwrap_or_default()).any(|(&extent, &step)| extent > 1 && step < 0);
    ensure!(
        !is_reversed,
        "the strides {} are negative, which TH's cannot be",
        Shape(stride.unwrap_or_default())
    );
    Layout::new(&size, stride, 0)
}

/// The allocator context of an imported storage, which calls the producer's deleter.
type Debt = Box<dyn FnOnce()>;

unsafe extern "C-unwind" fn free_on_host(debt: Ptr, _data: Ptr) {
    // SAFETY: `import` gave up this box, and a storage is freed once.
    unsafe { Box::from_raw(debt.as_mut::<Debt>())() }
}

unsafe extern "C-unwind" fn free_on_device(debt: Ptr, data: Ptr) -> i32 {
    unsafe { free_on_host(debt, data) };
    0
}

static HOST: HostAllocator =
    HostAllocator { malloc: None, realloc: None, free: Some(free_on_host) };

static DEVICE: LazyLock<DeviceAllocator> = LazyLock::new(|| DeviceAllocator {
    malloc: Ptr::NULL,
    realloc: Ptr::NULL,
    free: unsafe { Ptr::from_raw(free_on_device as *const ()) },
    empty_cache: Ptr::NULL,
    cache_info: Ptr::NULL,
    state: Ptr::NULL,
});
