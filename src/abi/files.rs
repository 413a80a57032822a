//! `THFile`'s table of methods. Callers may make kinds of file with tables of their own, and may
//! call or replace the entries of ours.

use super::general::{new_text, pointee};
use super::{argument, boundary};
use crate::device::kernels::Scalar;
use crate::device::memory::callback;
use crate::device::{Cx, DType, Profile, Ptr};
use crate::error::Result;
use crate::files::{File, Header};
use crate::tensor::Storage;
use std::ffi::c_char;

pub type THFile = Header;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    IsOpened,
    /// Takes the address of elements, and their count.
    Read(DType),
    /// Takes a format, and where to put the address of the string.
    ReadString,
    Write(DType),
    /// Takes the address of bytes, and their count.
    WriteString,
    Synchronize,
    /// Takes a position.
    Seek,
    SeekEnd,
    Position,
    Close,
    Free,
}

/// What follows the file in a call. Every argument and result travels in an integer register, so
/// one type of function serves for all methods.
pub type Arguments = [usize; 2];
pub const NO_ARGUMENTS: Arguments = [0; 2];
type Entry = unsafe extern "C-unwind" fn(*mut THFile, usize, usize) -> usize;

macro_rules! table {
    ($($method:expr),* $(,)?) => {
        const ORDER: &[Method] = &[$($method),*];
        static OWN_TABLE: [Entry; ORDER.len()] = [$({
            unsafe extern "C-unwind" fn entry(file: *mut THFile, a: usize, b: usize) -> usize {
                let cx = Cx::of_host(&Profile::DEFAULT, c"THFile");
                unsafe { boundary::call(cx, |_| run_own(file, $method, [a, b])) }
            }
            entry
        }),*];
    };
}

// The fields of `THFileVTable`.
table![
    Method::IsOpened,
    Method::Read(DType::Byte),
    Method::Read(DType::Char),
    Method::Read(DType::Short),
    Method::Read(DType::Int),
    Method::Read(DType::Long),
    Method::Read(DType::Float),
    Method::Read(DType::Double),
    Method::Read(DType::Half),
    Method::ReadString,
    Method::Write(DType::Byte),
    Method::Write(DType::Char),
    Method::Write(DType::Short),
    Method::Write(DType::Int),
    Method::Write(DType::Long),
    Method::Write(DType::Float),
    Method::Write(DType::Double),
    Method::Write(DType::Half),
    Method::WriteString,
    Method::Synchronize,
    Method::Seek,
    Method::SeekEnd,
    Method::Position,
    Method::Close,
    Method::Free,
];

/// Hands a file to the caller, who frees it with its method.
pub fn publish(file: impl Into<Option<File>>) -> *mut THFile {
    let Some(mut file) = file.into() else { return std::ptr::null_mut() };
    // SAFETY: the table is static.
    file.header.methods = unsafe { Ptr::from_raw(&OWN_TABLE) };
    Box::into_raw(Box::new(file)).cast()
}

/// The file's entry for a method, unless it is our own.
unsafe fn callers_entry(file: *mut THFile, method: Method) -> Result<Option<Ptr>> {
    let table = unsafe { pointee(file) }?.methods;
    ensure!(!table.is_null(), "the file has no table of methods");
    let index = ORDER.iter().position(|&listed| listed == method).expect("a method of the table");
    let entry = unsafe { table.as_mut::<Ptr>().add(index).read() };
    ensure!(!entry.is_null(), "this kind of file lacks the method for this call");
    Ok((entry.address() != OWN_TABLE[index] as usize).then_some(entry))
}

/// The file as one that this library made, which is known by any of our methods in its table.
///
/// # Safety
/// The pointer is null, or a live file for the whole call.
pub unsafe fn own<'a>(file: *mut THFile) -> Result<&'a mut File> {
    unsafe { pointee(file) }?;
    let is_own = |&method: &Method| matches!(unsafe { callers_entry(file, method) }, Ok(None));
    ensure!(ORDER.iter().any(is_own), "this needs a disk file, a pipe or a memory file");
    unsafe { pointee(file.cast()) }
}

/// Calls a file's method. Ours are not called through the table, so that their errors stay values.
/// Nothing here is owned during a call of the caller's, which may therefore raise errors itself.
///
/// # Safety
/// The pointer is null or a live file, and the arguments are those that the method takes.
pub unsafe fn invoke(file: *mut THFile, method: Method, [a, b]: Arguments) -> Result<usize> {
    match unsafe { callers_entry(file, method) }? {
        Some(entry) => unsafe { callback::call(entry, &[file.expose_provenance(), a, b]) },
        None => unsafe { run_own(file, method, [a, b]) },
    }
}

/// The bytes of an array that a method is given.
fn array(dtype: DType, [first, count]: Arguments) -> Result<*mut [u8]> {
    let bytes = count.checked_mul(dtype.bytes()).filter(|&bytes| bytes <= isize::MAX as usize);
    let bytes = bytes.ok_or_else(|| invalid!("{count} elements are too many to address"))?;
    ensure!(first != 0 || count == 0, "the pointer to {count} elements is null");
    let first = match count {
        0 => std::ptr::dangling_mut(),
        _ => std::ptr::with_exposed_provenance_mut(first),
    };
    Ok(std::ptr::slice_from_raw_parts_mut(first, bytes))
}

unsafe fn run_own(raw: *mut THFile, method: Method, arguments: Arguments) -> Result<usize> {
    let file = unsafe { pointee(raw.cast::<File>()) }?;
    let done = |outcome: Result| outcome.map(|()| 0);
    match method {
        Method::IsOpened => Ok(file.is_open().into()),
        Method::Read(dtype) => file.read(dtype, unsafe { &mut *array(dtype, arguments)? }),
        Method::ReadString => unsafe { read_string(file, arguments) },
        Method::Write(dtype) => file.write(dtype, unsafe { &*array(dtype, arguments)? }),
        Method::WriteString => file.write_string(unsafe { &*array(DType::Char, arguments)? }),
        Method::Synchronize => done(file.synchronize()),
        Method::Seek => done(file.seek(arguments[0])),
        Method::SeekEnd => done(file.seek_end()),
        Method::Position => file.position(),
        Method::Close => done(file.close()),
        Method::Free => {
            let mut file = unsafe { Box::from_raw(raw.cast::<File>()) };
            if file.is_open() { done(file.close()) } else { Ok(0) }
        }
    }
}

unsafe fn read_string(file: &mut File, [format, result]: Arguments) -> Result<usize> {
    let format = unsafe { argument::text(std::ptr::with_exposed_provenance(format)) };
    let format = format.ok_or_else(|| invalid!("the format is null"))?;
    let result = unsafe { pointee::<*mut c_char>(std::ptr::with_exposed_provenance_mut(result)) }?;
    *result = std::ptr::null_mut();
    let Some(text) = file.read_string(format)? else { return Ok(0) };
    *result = new_text(&text)?;
    Ok(text.len())
}

/// The arguments that stand for all of a storage.
pub fn elements_of(storage: &Storage) -> Arguments {
    [storage.data().address(), storage.size() as usize]
}

/// The value is 0 if a quiet file has none to give.
///
/// # Safety
/// The pointer is null or a live file.
pub unsafe fn read_scalar(file: *mut THFile, dtype: DType) -> Result<Scalar> {
    let mut bits = 0u64;
    let address = (&raw mut bits).expose_provenance();
    let count = unsafe { invoke(file, Method::Read(dtype), [address, 1]) }?;
    Ok(Scalar::from_bits(if count == 1 { bits } else { 0 }, dtype))
}

/// # Safety
/// The pointer is null or a live file.
pub unsafe fn write_scalar(file: *mut THFile, dtype: DType, value: Scalar) -> Result {
    let mut bits = value.to_bits(dtype);
    let address = (&raw mut bits).expose_provenance();
    unsafe { invoke(file, Method::Write(dtype), [address, 1]) }.map(drop)
}
