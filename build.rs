//! Generates the Rust side of the kernels, and compiles their host instances.

use rekindle_codegen::{Kernels, files, host};

/// What Rust cannot express: variadic functions, and catching a callback's exception.
const CXX_FILES: [&str; 2] = ["src/abi/variadic.cpp", "src/device/memory/callback.cpp"];

fn main() {
    for path in ["kernels"].iter().chain(&CXX_FILES) {
        println!("cargo::rerun-if-changed={path}");
    }
    let kernels = Kernels::parse(files::read_tree("kernels"));
    files::write_output("kernels.rs", &kernels.rust());
    host::compile(&kernels, &CXX_FILES);
}
