//! NVRTC, which turns CUDA C++ into a cubin or PTX.

use crate::device::driver::GpuInfo;
use crate::device::driver::libraries::NVRTC;
use crate::device::driver::shared_object::SharedObject;
use crate::device::driver::toolkit::Toolkit;
use crate::error::Result;
use once_cell::sync::OnceCell;
use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::null_mut;

type Program = *mut c_void;
type Strings = *const *const c_char;

macro_rules! functions {
    ($($name:ident($($parameter:ty),*);)*) => {
        #[allow(non_snake_case)]
        struct Functions {
            $($name: unsafe extern "C" fn($($parameter),*) -> i32,)*
        }

        impl Functions {
            fn of(library: &'static SharedObject) -> Option<Self> {
                // SAFETY: these are the functions' types in `nvrtc.h`.
                Some(Self { $($name: unsafe { library.function(stringify!($name)) }?,)* })
            }
        }
    };
}

functions! {
    nvrtcGetNumSupportedArchs(&mut i32);
    nvrtcGetSupportedArchs(*mut i32);
    nvrtcCreateProgram(&mut Program, *const c_char, *const c_char, i32, Strings, Strings);
    nvrtcCompileProgram(Program, i32, Strings);
    nvrtcDestroyProgram(&mut Program);
    nvrtcGetCUBINSize(Program, &mut usize);
    nvrtcGetCUBIN(Program, *mut u8);
    nvrtcGetPTXSize(Program, &mut usize);
    nvrtcGetPTX(Program, *mut u8);
    nvrtcGetProgramLogSize(Program, &mut usize);
    nvrtcGetProgramLog(Program, *mut u8);
}

fn check(code: i32) -> Result {
    if code == 0 { Ok(()) } else { Err(failure!("NVRTC failed with error {code}")) }
}

const USE_THE_HOST: &str = "REKINDLE_DEVICE=host runs on the CPU instead";

pub struct Nvrtc {
    functions: Functions,
    pub version: (i32, i32),
    /// Those that it knows, the oldest first.
    pub architectures: Vec<i32>,
}

impl GpuInfo {
    /// Whether kernels are compiled for this GPU itself, rather than as PTX for an older one.
    pub fn is_known_to_nvrtc(&self) -> bool {
        Nvrtc::get().is_ok_and(|nvrtc| nvrtc.architectures.contains(&self.architecture))
    }
}

impl Nvrtc {
    pub fn get() -> Result<&'static Self> {
        static LOADED: OnceCell<Nvrtc> = OnceCell::new();
        LOADED.get_or_try_init(Self::load)
    }

    fn load() -> Result<Self> {
        let library =
            NVRTC.get().map_err(|error| failure!("{}. {USE_THE_HOST}", error.message()))?;
        let functions = Functions::of(&library.object)
            .ok_or_else(|| failure!("NVRTC {library}, lacks a function of CUDA 12's"))?;
        // NVRTC loads its built-ins by their soname, so those beside it are loaded first.
        let [major, minor, _] = library.version;
        let builtins = library.file.with_file_name(format!("libnvrtc-builtins.so.{major}.{minor}"));
        std::mem::forget(SharedObject::open(&builtins));

        let mut count = 0;
        // SAFETY: the list is as long as NVRTC says.
        unsafe {
            check((functions.nvrtcGetNumSupportedArchs)(&mut count))?;
            let mut architectures = vec![0; count.max(0) as usize];
            check((functions.nvrtcGetSupportedArchs)(architectures.as_mut_ptr()))?;
            Ok(Self { functions, version: (major, minor), architectures })
        }
    }

    /// A GPU newer than the compiler gets PTX, which the driver finishes.
    pub fn target(&self, architecture: i32) -> Result<String> {
        let (major, minor) = self.version;
        match self.architectures.iter().filter(|&&known| known <= architecture).max() {
            // The suffix adds Hopper's own tensor-core instructions.
            Some(90) if architecture == 90 => Ok("sm_90a".into()),
            Some(&known) if known == architecture => Ok(format!("sm_{known}")),
            Some(known) => Ok(format!("compute_{known}")),
            None if major > 12 => {
                let fix = NVRTC.fix(Toolkit::Cuda12);
                Err(failure!("NVRTC {major}.{minor} has dropped sm_{architecture}. {fix}"))
            }
            None => Err(failure!("sm_{architecture} is too old for CUDA 12. {USE_THE_HOST}")),
        }
    }

    /// A cubin if the options name an `sm_` target, else PTX. `headers` are (name, text).
    pub fn compile(
        &self,
        source: &str,
        headers: &[(&str, &str)],
        options: &[String],
    ) -> Result<Vec<u8>> {
        let (f, c_string) =
            (&self.functions, |text: &str| CString::new(text).expect("text without a NUL"));
        let pointers =
            |strings: &[CString]| strings.iter().map(|string| string.as_ptr()).collect::<Vec<_>>();
        let (names, texts): (Vec<_>, Vec<_>) =
            headers.iter().map(|h| (c_string(h.0), c_string(h.1))).unzip();
        let (source, flags) =
            (c_string(source), options.iter().map(|option| c_string(option)).collect::<Vec<_>>());
        let (names, texts, count, mut program) =
            (pointers(&names), pointers(&texts), names.len() as i32, null_mut());
        // SAFETY: the strings outlive the program, and each buffer has the size that NVRTC gives
        // for it.
        unsafe {
            let (source, title) = (source.as_ptr(), c"kernel".as_ptr());
            check((f.nvrtcCreateProgram)(
                &mut program,
                source,
                title,
                count,
                texts.as_ptr(),
                names.as_ptr(),
            ))?;
            let read = |size: unsafe extern "C" fn(_, &mut usize) -> _,
                        get: unsafe extern "C" fn(_, _) -> _| {
                let mut length = 0;
                check(size(program, &mut length))?;
                let mut bytes = vec![0u8; length];
                check(get(program, bytes.as_mut_ptr())).map(|()| bytes)
            };
            let image = match (f.nvrtcCompileProgram)(
                program,
                flags.len() as i32,
                pointers(&flags).as_ptr(),
            ) {
                0 if options.iter().any(|o| o.starts_with("-arch=sm_")) => {
                    read(f.nvrtcGetCUBINSize, f.nvrtcGetCUBIN)
                }
                0 => read(f.nvrtcGetPTXSize, f.nvrtcGetPTX),
                code => read(f.nvrtcGetProgramLogSize, f.nvrtcGetProgramLog).and_then(|log| {
                    let log =
                        CStr::from_bytes_until_nul(&log).unwrap_or_default().to_string_lossy();
                    Err(failure!("NVRTC failed with error {code}: {log}"))
                }),
            };
            (f.nvrtcDestroyProgram)(&mut program);
            image
        }
    }
}
