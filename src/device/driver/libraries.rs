//! Choosing one copy of each of NVIDIA's libraries, when it is first needed.
//!
//! A copy that the process has loaded already wins, because two copies with one soname mix their
//! parts. Otherwise the libraries come from one major version of CUDA, that of [`toolkit`], and one
//! that it lacks from any other that can run here.

use super::shared_object::SharedObject;
use super::toolkit::{Machine, Toolkit};
use super::{GpuInfo, search};
use crate::device::base::settings;
use crate::error::{Error, Result};
use once_cell::sync::OnceCell;
use std::fmt;
use std::path::{Path, PathBuf};

pub static NVRTC: Library = Library {
    title: "NVRTC",
    purpose: "compiles kernels for the GPU",
    cuda12: Release { soname: "libnvrtc.so.12", package: "nvidia-cuda-nvrtc-cu12" },
    cuda13: Release { soname: "libnvrtc.so.13", package: "nvidia-cuda-nvrtc" },
    version_function: VersionFunction::MajorMinor("nvrtcVersion"),
    needs: None,
    chosen: OnceCell::new(),
};

pub static CUBLAS: Library = Library {
    title: "cuBLAS",
    purpose: "multiplies matrices on the GPU",
    cuda12: Release { soname: "libcublas.so.12", package: "nvidia-cublas-cu12" },
    cuda13: Release { soname: "libcublas.so.13", package: "nvidia-cublas" },
    version_function: VersionFunction::Property("cublasGetProperty"),
    needs: None,
    chosen: OnceCell::new(),
};

pub static CUSOLVER: Library = Library {
    title: "cuSOLVER",
    purpose: "factors matrices on the GPU",
    cuda12: Release { soname: "libcusolver.so.11", package: "nvidia-cusolver-cu12" },
    cuda13: Release { soname: "libcusolver.so.12", package: "nvidia-cusolver" },
    version_function: VersionFunction::Property("cusolverGetProperty"),
    needs: Some(&CUBLAS),
    chosen: OnceCell::new(),
};

pub static CUDNN: Library = Library {
    title: "cuDNN",
    purpose: "makes convolutions faster",
    cuda12: Release { soname: "libcudnn.so.9", package: "nvidia-cudnn-cu12" },
    cuda13: Release { soname: "libcudnn.so.9", package: "nvidia-cudnn-cu13" },
    version_function: VersionFunction::Property("cudnnGetProperty"),
    needs: Some(&CUBLAS),
    chosen: OnceCell::new(),
};

pub static CUSPARSE: Library = Library {
    title: "cuSPARSE",
    purpose: "only programs that ask THC for its handles need",
    cuda12: Release { soname: "libcusparse.so.12", package: "nvidia-cusparse-cu12" },
    cuda13: Release { soname: "libcusparse.so.12", package: "nvidia-cusparse" },
    version_function: VersionFunction::Property("cusparseGetProperty"),
    needs: None,
    chosen: OnceCell::new(),
};

pub static RUNTIME: Library = Library {
    title: "The CUDA runtime",
    purpose: "only programs that ask THC for device properties need",
    cuda12: Release { soname: "libcudart.so.12", package: "nvidia-cuda-runtime-cu12" },
    cuda13: Release { soname: "libcudart.so.13", package: "nvidia-cuda-runtime" },
    version_function: VersionFunction::Packed("cudaRuntimeGetVersion"),
    needs: None,
    chosen: OnceCell::new(),
};

/// CUDA 11 shares a soname with CUDA 12, whose first cuSOLVER this is.
const FIRST_CUSOLVER_OF_CUDA_12: Version = [11, 4, 2];
const FIRST_CUSPARSE_OF_CUDA_13: Version = [12, 6, 0];
/// It dropped the GPUs that CUDA 13 did, in its builds for CUDA 12 too.
const FIRST_CUDNN_WITHOUT_OLD_GPUS: Version = [9, 11, 0];
/// `libcudnn.so.9` loads this by its soname, and may leave it behind when it is unloaded.
const CUDNN_CORE: &str = "libcudnn_graph.so.9";

/// Major, minor and patch.
pub type Version = [i32; 3];

pub struct Library {
    title: &'static str,
    /// Follows "which".
    purpose: &'static str,
    cuda12: Release,
    cuda13: Release,
    version_function: VersionFunction,
    /// It loads this one by its soname, so that is chosen first.
    needs: Option<&'static Library>,
    chosen: OnceCell<Loaded>,
}

/// A library's names in one major version of CUDA.
struct Release {
    soname: &'static str,
    /// pip's.
    package: &'static str,
}

#[derive(Clone, Copy)]
enum VersionFunction {
    /// Takes a `libraryPropertyType`, and where to put that part.
    Property(&'static str),
    MajorMinor(&'static str),
    /// Gives a number such as 12040.
    Packed(&'static str),
}

/// One copy of a library.
pub struct Loaded {
    pub object: SharedObject,
    pub version: Version,
    pub file: PathBuf,
    toolkit: Toolkit,
}

impl fmt::Display for Loaded {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor, patch] = self.version;
        write!(out, "{major}.{minor}.{patch}, {}", self.file.display())
    }
}

/// The major version of CUDA that libraries come from: of those that suit the machine, the one that
/// the process has loaded a part of, or else the one whose NVRTC is found first.
pub fn toolkit() -> Toolkit {
    static CHOSEN: OnceCell<Toolkit> = OnceCell::new();
    *CHOSEN.get_or_init(|| {
        let best = Machine::get().best_toolkits();
        let is_loaded = |&toolkit: &Toolkit| {
            let sonames = [&CUBLAS, &NVRTC, &RUNTIME].map(|part| part.release(toolkit).soname);
            sonames.into_iter().any(|soname| SharedObject::loaded(soname).is_some())
        };
        let of_first_nvrtc = || {
            let nvrtc = search::directories().find_map(|directory| {
                best.iter().find_map(|&toolkit| NVRTC.open(toolkit, Some(&directory)))
            })?;
            let toolkit = nvrtc.toolkit;
            // It stays loaded, which makes it the copy that wins.
            std::mem::forget(nvrtc);
            Some(toolkit)
        };
        best.iter().copied().find(is_loaded).or_else(of_first_nvrtc).unwrap_or(best[0])
    })
}

/// cuDNN, if convolutions on this GPU can use it.
pub fn cudnn_for(gpu: &GpuInfo) -> std::result::Result<&'static Loaded, &'static str> {
    // Convolutions ask often, and go on without it, so a failure is remembered too.
    static FOUND: OnceCell<Result<&Loaded>> = OnceCell::new();
    if !settings::CUDNN.get() {
        return Err("REKINDLE_CUDNN turns it off");
    }
    let cudnn = *FOUND.get_or_init(|| CUDNN.get()).as_ref().map_err(Error::message)?;
    match cudnn_has_dropped(cudnn, gpu.architecture) {
        true => Err("this version of cuDNN has dropped the GPU"),
        false => Ok(cudnn),
    }
}

/// Whether the process has the core of another cuDNN than this file's. A call would abort then.
fn is_beside_another_cudnn(file: &Path) -> bool {
    let directory = |file: &Path| Some(file.canonicalize().ok()?.parent()?.to_owned());
    SharedObject::loaded(CUDNN_CORE)
        .is_some_and(|core| directory(&core.file_of("cudnnCreate")) != directory(file))
}

fn cudnn_has_dropped(cudnn: &Loaded, architecture: i32) -> bool {
    cudnn.version >= FIRST_CUDNN_WITHOUT_OLD_GPUS
        && architecture < Toolkit::Cuda13.oldest_architecture()
}

impl Library {
    /// The chosen copy, which stays loaded for good. The error names the fix.
    pub fn get(&'static self) -> Result<&'static Loaded> {
        self.chosen.get_or_try_init(|| self.choose())
    }

    /// For the macros that call its functions.
    pub fn object(&self) -> &SharedObject {
        &self.chosen.get().expect("a library is chosen before it is called").object
    }

    fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }

    fn release(&self, toolkit: Toolkit) -> &Release {
        match toolkit {
            Toolkit::Cuda12 => &self.cuda12,
            Toolkit::Cuda13 => &self.cuda13,
        }
    }

    fn choose(&self) -> Result<Loaded> {
        let preferred = self.needs.map_or(Ok(toolkit()), |base| base.get().map(|it| it.toolkit))?;
        let (machine, mut first_objection) = (Machine::get(), None);
        let mut toolkits = Toolkit::NEWEST_FIRST;
        toolkits.sort_by_key(|&toolkit| toolkit != preferred);
        let already_loaded = toolkits.into_iter().filter_map(|toolkit| self.open(toolkit, None));
        let installed = toolkits.into_iter().flat_map(|toolkit| self.installed(toolkit));
        for copy in already_loaded.chain(installed) {
            let Some(objection) = self.objection(&copy, &machine) else { return Ok(copy) };
            first_objection.get_or_insert(format!("{} {copy}, {objection}", self.title));
        }
        let problem = first_objection
            .unwrap_or_else(|| format!("{}, which {}, was not found", self.title, self.purpose));
        Err(failure!("{problem}. {}", self.fix(preferred)))
    }

    /// Each copy for a major version of CUDA, in the order of the search. The caller drops one
    /// before it asks for the next.
    pub fn installed(&self, toolkit: Toolkit) -> impl Iterator<Item = Loaded> {
        search::directories()
            .filter_map(move |directory| self.open(toolkit, Some(&directory)))
            .filter(move |copy| copy.toolkit == toolkit)
    }

    /// The loaded copy with this toolkit's soname, or else the one in the directory.
    fn open(&self, toolkit: Toolkit, directory: Option<&Path>) -> Option<Loaded> {
        let soname = self.release(toolkit).soname;
        let object = SharedObject::loaded(soname)
            .or_else(|| SharedObject::open(&directory?.join(soname)))?;
        let file = object.file_of(self.version_function.name());
        if self.is(&CUDNN) && is_beside_another_cudnn(&file) {
            return None;
        }
        let version = self.version_function.call(&object)?;
        let toolkit = if self.is(&CUDNN) {
            // SAFETY: that is the function's type.
            let built_for = unsafe {
                object.function::<unsafe extern "C" fn() -> usize>("cudnnGetCudartVersion")?()
            };
            Toolkit::of_version(built_for as i32)?
        } else if self.is(&CUSPARSE) {
            if version < FIRST_CUSPARSE_OF_CUDA_13 { Toolkit::Cuda12 } else { Toolkit::Cuda13 }
        } else {
            toolkit
        };
        Some(Loaded { object, version, file, toolkit })
    }

    /// Why a copy cannot run here, as the end of a sentence about it.
    fn objection(&self, copy: &Loaded, machine: &Machine) -> Option<String> {
        if self.is(&CUSOLVER) && copy.version < FIRST_CUSOLVER_OF_CUDA_12 {
            return Some("is older than CUDA 12".into());
        }
        machine.objection(copy.toolkit).or_else(|| {
            let newest = *machine.architectures.iter().max()?;
            (self.is(&CUDNN) && cudnn_has_dropped(copy, newest))
                .then(|| format!("has dropped sm_{newest}"))
        })
    }

    /// How to install this library for a major version of CUDA.
    pub fn fix(&self, toolkit: Toolkit) -> String {
        let (package, major) = (self.release(toolkit).package, toolkit.major());
        let has_old_gpu = Machine::get()
            .architectures
            .into_iter()
            .any(|architecture| architecture < Toolkit::Cuda13.oldest_architecture());
        let install = if !self.is(&CUDNN) {
            format!("Install the CUDA {major} toolkit, or `pip install {package}`")
        } else if has_old_gpu {
            let [major, minor, _] = FIRST_CUDNN_WITHOUT_OLD_GPUS;
            format!("Run `pip install '{package}<{major}.{minor}'`")
        } else {
            format!("Run `pip install {package}`")
        };
        format!("{install}, and set CUDA_HOME if it is in an unusual place")
    }
}

impl VersionFunction {
    fn name(self) -> &'static str {
        let (Self::Property(name) | Self::MajorMinor(name) | Self::Packed(name)) = self;
        name
    }

    fn call(self, object: &SharedObject) -> Option<Version> {
        type Get<First> = unsafe extern "C" fn(First, &mut i32) -> i32;
        let [mut major, mut minor, mut patch] = [0; 3];
        // SAFETY: each variant says what its function takes.
        unsafe {
            match self {
                Self::Property(name) => {
                    let get = object.function::<Get<i32>>(name)?;
                    for (part, number) in (0..).zip([&mut major, &mut minor, &mut patch]) {
                        get(part, number);
                    }
                }
                Self::MajorMinor(name) => {
                    object.function::<Get<*mut i32>>(name)?(&mut major, &mut minor);
                }
                Self::Packed(name) => {
                    let mut packed = 0;
                    object.function::<unsafe extern "C" fn(&mut i32) -> i32>(name)?(&mut packed);
                    (major, minor) = (packed / 1000, packed % 1000 / 10);
                }
            }
        }
        Some([major, minor, patch])
    }
}

/// Declares `name!(function(arguments))`, which calls the chosen copy of a library. It is unsafe,
/// and [`Library::get`] must have succeeded.
macro_rules! caller {
    ($dollar:tt $name:ident, $library:ident) => {
        macro_rules! $name {
                                    ($dollar($dollar call:tt)+) => {
                                        $crate::device::driver::shared_object::call_in!(
                                            || $crate::device::driver::libraries::$library.object(),
                                            $name,
                                            $dollar($dollar call)+
                                        )
                                    };
                                }
        pub(crate) use $name;
    };
}
caller!($ cublas, CUBLAS);
caller!($ cusolver, CUSOLVER);
caller!($ cudnn, CUDNN);
caller!($ cusparse, CUSPARSE);
