//! NVRTC. It is opened here rather than by cudarc, which takes the first one on the linker's path, because the
//! choice matters: a driver runs nothing from a later major version, and each major version drops old GPUs.

use crate::device::driver::{GpuInfo, cuda_major, libraries};
use crate::error::Result;
use libloading::Library;
use once_cell::sync::OnceCell;
use std::ffi::{CStr, CString, c_char, c_void};
use std::path::PathBuf;
use std::ptr::null_mut;

type Program = *mut c_void;
type Strings = *const *const c_char;

macro_rules! functions {
    ($($name:ident($($parameter:ty),*);)*) => {
        #[allow(non_snake_case)]
        struct Functions {
            $($name: unsafe extern "C" fn($($parameter),*) -> i32,)*
            _library: Library,
        }

        impl Functions {
            fn of(library: Library) -> Option<Self> {
                // SAFETY: these are the functions' types in `nvrtc.h`.
                Some(Self { $($name: *unsafe { library.get(stringify!($name)) }.ok()?,)* _library: library })
            }
        }
    };
}

functions! {
    nvrtcVersion(&mut i32, &mut i32);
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

/// How to get the NVRTC of a major version of CUDA.
fn fix(major: i32) -> String {
    let package = if major == 12 { "nvidia-cuda-nvrtc-cu12" } else { "nvidia-cuda-nvrtc" };
    format!(
        "Install the CUDA {major} toolkit, or `pip install {package}`, and set CUDA_HOME if it is in an unusual place. \
         REKINDLE_DEVICE=host runs on the CPU instead"
    )
}

pub struct Nvrtc {
    functions: Functions,
    pub version: (i32, i32),
    architectures: Vec<i32>,
}

impl Nvrtc {
    pub fn get() -> Result<&'static Self> {
        static LOADED: OnceCell<Nvrtc> = OnceCell::new();
        LOADED.get_or_try_init(Self::choose)
    }

    /// The first that suits the driver and knows every GPU, or else the first that suits the driver.
    fn choose() -> Result<Self> {
        let (newest, gpus) = (cuda_major(), GpuInfo::all().unwrap_or_default());
        let (mut partly_fit, mut too_new) = (None, None);
        for nvrtc in libraries::each("nvrtc", &[13, 12]).filter_map(Self::new) {
            if nvrtc.version.0 > newest {
                too_new.get_or_insert(nvrtc.version);
            } else if gpus.iter().all(|gpu| nvrtc.target(gpu.architecture).is_ok()) {
                return Ok(nvrtc);
            } else {
                partly_fit.get_or_insert(nvrtc);
            }
        }
        partly_fit.ok_or_else(|| match too_new {
            Some((major, minor)) => {
                failure!(
                    "NVRTC {major}.{minor} is too new for a driver of CUDA {newest}. {}",
                    fix(newest)
                )
            }
            None => failure!(
                "NVRTC, which compiles kernels for the GPU, was not found. {}",
                fix(newest)
            ),
        })
    }

    fn new(library: Library) -> Option<Self> {
        let (functions, mut version, mut count) = (Functions::of(library)?, (0, 0), 0);
        // SAFETY: the list is as long as NVRTC says.
        unsafe {
            check((functions.nvrtcVersion)(&mut version.0, &mut version.1)).ok()?;
            check((functions.nvrtcGetNumSupportedArchs)(&mut count)).ok()?;
            let mut architectures = vec![0; usize::try_from(count).ok()?];
            check((functions.nvrtcGetSupportedArchs)(architectures.as_mut_ptr())).ok()?;
            Some(Self { functions, version, architectures })
        }
    }

    pub fn file(&self) -> PathBuf {
        libraries::file_of(self.functions.nvrtcVersion as *const c_void)
    }

    /// A GPU newer than the compiler gets PTX, which the driver finishes.
    pub fn target(&self, architecture: i32) -> Result<String> {
        let (major, minor) = self.version;
        match self.architectures.iter().filter(|&&known| known <= architecture).max() {
            Some(&known) if known == architecture => Ok(format!("sm_{known}")),
            Some(known) => Ok(format!("compute_{known}")),
            None if major > 12 => {
                Err(failure!("NVRTC {major}.{minor} has dropped sm_{architecture}. {}", fix(12)))
            }
            None => Err(failure!(
                "sm_{architecture} is too old for CUDA 12; REKINDLE_DEVICE=host runs on the CPU"
            )),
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
        // SAFETY: the strings outlive the program, and each buffer has the size that NVRTC gives for it.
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
