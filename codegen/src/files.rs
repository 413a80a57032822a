//! Reading the sources, and writing to `OUT_DIR`.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The files under a directory, in a fixed order, as (path inside it, text).
pub fn read_tree(root: impl AsRef<Path>) -> Vec<(String, String)> {
    let root = root.as_ref();
    let mut directories = vec![root.to_path_buf()];
    let mut files = Vec::new();
    while let Some(directory) = directories.pop() {
        for entry in fs::read_dir(&directory).expect("a source directory") {
            let path = entry.expect("a directory entry").path();
            if path.is_dir() {
                directories.push(path);
            } else if path.extension().is_some_and(|e| e == "cuh" || e == "h" || e == "api") {
                let name =
                    path.strip_prefix(root).expect("a path under the root").display().to_string();
                files.push((name, fs::read_to_string(&path).expect("a text file")));
            }
        }
    }
    files.sort();
    files
}

pub fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR").into()
}

pub fn write_output(name: impl AsRef<Path>, text: &str) {
    let path = out_dir().join(name);
    fs::create_dir_all(path.parent().expect("a file in a directory")).expect("a writable OUT_DIR");
    fs::write(path, text).expect("a writable OUT_DIR");
}

/// The top of the checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the workspace")
}
