//! Finding NVIDIA's libraries. cudarc asks the dynamic linker for them by name only, so one that is not on the
//! linker's path is loaded here first, by its full path, after which its name finds it.

use libloading::Library;
use std::env;
use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// Whether `lib{name}.so` can be had, in one of the given major versions, the latest first.
/// `is_present` is cudarc's probe for it.
pub fn load(name: &str, versions: &[u32], is_present: unsafe fn() -> bool) -> bool {
    let mut versions = versions.to_vec();
    if super::cuda_major() < 13 {
        versions.reverse();
    }
    // The library stays loaded for good.
    std::mem::forget(each(name, &versions).next());
    // SAFETY: the probe only loads the library.
    unsafe { is_present() }
}

/// Opens each copy in turn: those under `CUDA_HOME`, then the dynamic linker's, then those in the usual places.
pub fn each(name: &str, versions: &[u32]) -> impl Iterator<Item = Library> {
    let names: Vec<_> =
        versions.iter().map(|version| PathBuf::from(format!("lib{name}.so.{version}"))).collect();
    let named = roots(&["CUDA_HOME", "CUDA_PATH"]).flat_map(|root| library_directories(&root));
    let directories =
        named.chain([PathBuf::new()]).chain(std::iter::once_with(usual_directories).flatten());
    let files = directories.flat_map(move |directory| {
        names.iter().map(|name| directory.join(name)).collect::<Vec<_>>()
    });
    files.filter_map(move |file| open_with_companions(&file, name))
}

/// The file that a loaded function came from.
pub fn file_of(function: *const c_void) -> PathBuf {
    // SAFETY: `dladdr` takes any address, and gives a C string if it succeeds.
    unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        let name = if libc::dladdr(function, &mut found) == 0 {
            c""
        } else {
            CStr::from_ptr(found.dli_fname)
        };
        OsStr::from_bytes(name.to_bytes()).into()
    }
}

fn roots(variables: &[&str]) -> impl Iterator<Item = PathBuf> {
    variables.iter().filter_map(env::var_os).filter(|root| !root.is_empty()).map(PathBuf::from)
}

fn entries(directory: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        directory.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The library directories of a toolkit or a conda prefix, and of the pip packages under a Python prefix.
fn library_directories(root: &Path) -> Vec<PathBuf> {
    let pythons = entries(&root.join("lib")).into_iter().filter(|path| has_prefix(path, "python"));
    let packages =
        pythons.flat_map(|python| ["site-packages", "dist-packages"].map(|name| python.join(name)));
    let from_pip = packages
        .flat_map(|packages| entries(&packages.join("nvidia")))
        .map(|package| package.join("lib"));
    [root.join("lib64"), root.join("lib")].into_iter().chain(from_pip).collect()
}

fn usual_directories() -> Vec<PathBuf> {
    let on_path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
    let on_path = on_path.into_iter().filter(|bin| {
        bin.is_absolute() && ["python3", "nvcc"].iter().any(|p| bin.join(p).exists())
    });
    let prefixes = roots(&["CONDA_PREFIX", "VIRTUAL_ENV"])
        .chain(entries(Path::new("/usr/local")).into_iter().filter(|path| has_prefix(path, "cuda")))
        .chain(["/opt/cuda", "/usr/local"].map(PathBuf::from))
        .chain(on_path.filter_map(|bin| bin.parent().map(Path::to_path_buf)))
        .chain(roots(&["HOME"]).map(|home| home.join(".local")));
    prefixes.flat_map(|prefix| library_directories(&prefix)).collect()
}

fn has_prefix(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.as_bytes().starts_with(prefix.as_bytes()))
}

/// NVRTC loads its built-ins by name too, so those beside it are loaded with it.
fn open_with_companions(file: &Path, name: &str) -> Option<Library> {
    // SAFETY: NVIDIA's libraries do nothing on loading that concerns us.
    let open = |file: &Path| unsafe { Library::new(file) }.ok();
    let (library, beside) = (open(file)?, entries(file.parent()?));
    let companions =
        beside.iter().filter(|path| has_prefix(path, &format!("lib{name}-builtins.so.")));
    companions.for_each(|companion| std::mem::forget(open(companion)));
    Some(library)
}
