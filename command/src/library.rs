//! Finding the library that was installed with this command, and calling it.

use crate::Result;
use std::cell::Cell;
use std::ffi::{CStr, CString, OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

const SONAME: &str = "librekindle.so.0";

thread_local! {
    static LAST_ERROR: Cell<Option<String>> = const { Cell::new(None) };
}

/// `call!(library, name(argument => Type, ...) -> Type)` gives the function's result, or the error
/// that it reported.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $type:ty),*) $(-> $result:ty)?) => {
        $library.function::<unsafe extern "C" fn($($type),*) $(-> $result)?>(stringify!($name)).and_then(|function| {
            // SAFETY: each use gives the types that the function has in `include/`.
            let result = unsafe { function($($argument),*) };
            crate::library::take_error().map(|()| result)
        })
    };
}

/// The error that this thread's last call reported, if any.
pub fn take_error() -> Result {
    LAST_ERROR.take().map_or(Ok(()), Err)
}

extern "C" fn record_error(message: *const c_char, _: usize) {
    // SAFETY: a handler is given a C string.
    LAST_ERROR.set(Some(unsafe { CStr::from_ptr(message) }.to_string_lossy().into()));
}

/// Finds a file where `make install` puts it, in `directory` of the prefix, or where Cargo does.
pub fn near_command(directory: &str, name: &str) -> Option<PathBuf> {
    let command = std::env::current_exe().ok()?;
    let near = |up, directory| Some(command.ancestors().nth(up)?.join(directory).join(name));
    [near(2, directory), near(1, "")].into_iter().flatten().find(|path| path.exists())
}

pub struct Library {
    /// Never closed, since the library has threads.
    loaded: &'static libloading::Library,
    pub path: PathBuf,
}

impl Library {
    /// Looks near the command, and then on the dynamic linker's path.
    pub fn open() -> Result<Self> {
        let library = Self::at(near_command("lib", SONAME).unwrap_or(SONAME.into()))?;
        call!(library, THSetDefaultErrorHandler(record_error => extern "C" fn(*const c_char, usize), 0 => usize))?;
        Ok(library)
    }

    fn at(path: PathBuf) -> Result<Self> {
        // SAFETY: the library is Rekindle.
        let loaded = unsafe { libloading::Library::new(&path) }.map_err(|error| {
            let reason = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
            format!("{reason}. Keep this command in the `bin` beside the library's `lib`, or set LD_LIBRARY_PATH")
        })?;
        Ok(Self { loaded: Box::leak(Box::new(loaded)), path })
    }

    pub fn function<F: Copy>(&self, name: &str) -> Result<F> {
        // SAFETY: this only reads an address; calling it is unsafe.
        let found = unsafe { self.loaded.get::<F>(name) };
        found
            .map(|function| *function)
            .map_err(|_| format!("{} has no {name}", self.path.display()))
    }

    /// The absolute path at which the dynamic linker found it.
    pub fn loaded_path(&self) -> Result<PathBuf> {
        let function = self.function::<*const c_void>("rekindle_version")?;
        // SAFETY: the address lies in a loaded library, so `dladdr` gives that library's name.
        let name = unsafe {
            let mut info = std::mem::zeroed();
            libc::dladdr(function, &mut info);
            CStr::from_ptr(info.dli_fname)
        };
        std::path::absolute(OsStr::from_bytes(name.to_bytes())).map_err(|error| error.to_string())
    }

    /// Copies and frees a string that the library allocated.
    pub fn text(&self, text: *mut c_char) -> Result<Option<CString>> {
        // SAFETY: it is a C string or null.
        let copy = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.into());
        call!(self, THFree(text => *mut c_char)).map(|()| copy)
    }

    pub fn version(&self) -> Result<String> {
        call!(self, rekindle_version() -> *const c_char).map(copy_static_string)
    }

    pub fn device_name(&self) -> Result<String> {
        call!(self, rekindle_device_name() -> *const c_char).map(copy_static_string)
    }
}

/// Copies a string that the library owns and never frees.
fn copy_static_string(text: *const c_char) -> String {
    // SAFETY: the call that gave it succeeded.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into()
}
