//! Opening one particular copy of a shared library, and calling its functions.
//!
//! cudarc gives us the types of NVIDIA's functions, but not their addresses: it opens the first
//! `libcublas.so` on the linker's path, whatever its version and whichever copy the process has
//! loaded already. So calls go through [`call_in`], which takes the address from our own choice.

use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL};
use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// A reference to a loaded library. Dropping the last one unloads it.
pub struct SharedObject(Library);

impl SharedObject {
    /// Loads a file. One without a directory is looked for on the dynamic linker's path.
    pub fn open(file: &Path) -> Option<Self> {
        Self::open_with(file, 0)
    }

    /// The library with this soname, if the process has loaded one.
    pub fn loaded(soname: &str) -> Option<Self> {
        Self::open_with(Path::new(soname), libc::RTLD_NOLOAD)
    }

    /// The program, and the libraries whose symbols are global.
    pub fn program() -> Self {
        Self(Library::this())
    }

    fn open_with(file: &Path, flags: i32) -> Option<Self> {
        // SAFETY: NVIDIA's libraries do nothing on loading that concerns us.
        unsafe { Library::open(Some(file), RTLD_LAZY | RTLD_LOCAL | flags) }.ok().map(Self)
    }

    pub fn address(&self, name: &str) -> Option<*mut c_void> {
        // SAFETY: any symbol has an address.
        unsafe { self.0.get::<*mut c_void>(name) }.ok().map(|symbol| *symbol)
    }

    /// # Safety
    /// `F` is the function's pointer type, and the result is not used once the library is unloaded.
    pub unsafe fn function<F: Copy>(&self, name: &str) -> Option<F> {
        unsafe { self.0.get::<F>(name) }.ok().map(|symbol| *symbol)
    }

    /// The file that defines one of this library's symbols.
    pub fn file_of(&self, name: &str) -> PathBuf {
        let address = self.address(name).unwrap_or_default();
        // SAFETY: `dladdr` takes any address, and gives a C string if it succeeds.
        unsafe {
            let mut found: libc::Dl_info = std::mem::zeroed();
            if libc::dladdr(address, &mut found) == 0 {
                return PathBuf::new();
            }
            OsStr::from_bytes(CStr::from_ptr(found.dli_fname).to_bytes()).into()
        }
    }
}

/// The type of one of cudarc's wrappers, and that of the C function behind it.
pub trait Wrapper {
    type Function: Copy;
}

macro_rules! wrappers_of_each_arity {
    ($($first:ident $($rest:ident)*)?) => {
        impl<Return, $($first, $($rest),*)?> Wrapper for unsafe fn($($first, $($rest),*)?) -> Return {
            type Function = unsafe extern "C" fn($($first, $($rest),*)?) -> Return;
        }
        $(wrappers_of_each_arity!($($rest)*);)?
    };
}
wrappers_of_each_arity!(A B C D E F G H I J K L M N O P Q R S T U V W X Y Z);

/// The address of the function that one call site calls, found on its first call.
pub struct CallSite(AtomicPtr<c_void>);

impl CallSite {
    pub const fn unresolved() -> Self {
        Self(AtomicPtr::new(std::ptr::null_mut()))
    }

    /// Panics if the library lacks the function: its version was checked when it was chosen.
    #[inline]
    pub fn resolve<W: Wrapper>(
        &self,
        _wrapper: W,
        name: &str,
        library: fn() -> &'static SharedObject,
    ) -> W::Function {
        let mut address = self.0.load(Relaxed);
        if address.is_null() {
            address = self.look_up(name, library());
        }
        // SAFETY: function pointers have the size of an address. Calling the result is unsafe.
        unsafe { std::mem::transmute_copy(&address) }
    }

    #[cold]
    fn look_up(&self, name: &str, library: &SharedObject) -> *mut c_void {
        let address = library.address(name);
        let address = address.unwrap_or_else(|| panic!("NVIDIA's library has no {name}"));
        self.0.store(address, Relaxed);
        address
    }
}

/// Calls a function that `cudarc::$module::sys` declares, in the library that `$library()` gives.
macro_rules! call_in {
    ($library:expr, $module:ident, $name:ident($($argument:expr),* $(,)?)) => {{
        #[allow(unused_imports, reason = "a call without arguments does not recurse")]
        use $crate::device::driver::shared_object::{CallSite, call_in};
        static SITE: CallSite = CallSite::unresolved();
        let wrapper: unsafe fn($(call_in!(@type $argument)),*) -> _ = cudarc::$module::sys::$name;
        SITE.resolve(wrapper, stringify!($name), $library)($($argument),*)
    }};
    (@type $argument:expr) => { _ };
}
pub(crate) use call_in;
