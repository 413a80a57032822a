//! Generates the exports and the Rust side of the kernels, and compiles the kernels' host instances.

mod build {
    pub mod declarations;
    pub mod exports;
    pub mod host;
    pub mod kernels;
    pub mod soname;
    pub mod util;
}

fn main() {
    for folder in ["kernels", "src/abi/exports", "src/abi/variadic.cpp", "src/device/callback.cpp"]
    {
        println!("cargo::rerun-if-changed={folder}");
    }
    let kernels = build::kernels::Kernels::read();
    build::util::write_output("kernels.rs", &kernels.rust());
    build::exports::generate();
    build::host::compile(&kernels);
    build::soname::set();
}
