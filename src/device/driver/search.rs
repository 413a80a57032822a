//! The directories in which NVIDIA's libraries are looked for. `docs/install.md` lists them.

use super::shared_object::SharedObject;
use std::env;
use std::ffi::{CStr, OsStr};
use std::iter::once_with;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// In order. The empty path stands for the dynamic linker's own search.
pub fn directories() -> impl Iterator<Item = PathBuf> {
    let named = variables(&["CUDA_HOME", "CUDA_PATH"]).flat_map(|root| library_directories(&root));
    named
        .chain(once_with(own_python_packages).flatten())
        .chain([PathBuf::new()])
        .chain(once_with(usual_prefixes).flatten().flat_map(|root| library_directories(&root)))
}

/// Where the driver is looked for when the dynamic linker finds a stub of it first.
pub fn driver_directories() -> Vec<PathBuf> {
    let system = ["/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/lib64"];
    let on_path = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let on_path = env::split_paths(&on_path).filter(|directory| directory.is_absolute());
    on_path.chain(system.map(PathBuf::from)).collect()
}

/// In a Python process, the interpreter's own pip packages. A framework that is imported later
/// gets the copy that we have loaded, so that should be the one that was installed with it.
fn own_python_packages() -> Vec<PathBuf> {
    if SharedObject::program().address("Py_IsInitialized").is_none() {
        return Vec::new();
    }
    // The path as it was executed, since a virtual environment's `python` is a link out of it.
    // SAFETY: Linux gives every process this entry, a C string that lasts as long as the process.
    let program = unsafe { CStr::from_ptr(libc::getauxval(libc::AT_EXECFN) as *const _) };
    let prefix = Path::new(OsStr::from_bytes(program.to_bytes())).ancestors().nth(2);
    prefix.map(pip_directories).unwrap_or_default()
}

fn usual_prefixes() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let has_tool = |bin: &PathBuf| ["python3", "nvcc"].iter().any(|tool| bin.join(tool).exists());
    let on_path = env::split_paths(&path).filter(|bin| bin.is_absolute() && has_tool(bin));
    variables(&["CONDA_PREFIX", "VIRTUAL_ENV"])
        .chain(entries(Path::new("/usr/local"), "cuda"))
        .chain(["/opt/cuda", "/usr/local"].map(PathBuf::from))
        .chain(on_path.filter_map(|bin| bin.parent().map(Path::to_path_buf)))
        .chain(variables(&["HOME"]).map(|home| home.join(".local")))
        .collect()
}

/// Those of a toolkit or a conda environment, and of the pip packages under a Python prefix.
fn library_directories(prefix: &Path) -> Vec<PathBuf> {
    [prefix.join("lib64"), prefix.join("lib")].into_iter().chain(pip_directories(prefix)).collect()
}

fn pip_directories(prefix: &Path) -> Vec<PathBuf> {
    entries(&prefix.join("lib"), "python")
        .into_iter()
        .flat_map(|python| ["site-packages", "dist-packages"].map(|name| python.join(name)))
        .flat_map(|packages| entries(&packages.join("nvidia"), ""))
        .map(|package| package.join("lib"))
        .collect()
}

fn variables(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    names.iter().filter_map(env::var_os).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The entries of a directory whose names start with this text, sorted.
fn entries(directory: &Path, start: &str) -> Vec<PathBuf> {
    let all = directory.read_dir().into_iter().flatten().flatten();
    let matching = all.filter(|entry| entry.file_name().as_bytes().starts_with(start.as_bytes()));
    let mut paths: Vec<_> = matching.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
