//! NVRTC lays out every shared struct as Rust does. The build checks the same of the host compiler.

use super::nvrtc::Nvrtc;
use crate::device::base::kernels::{LAYOUT_CHECKS, SOURCES};
use rayon::prelude::*;

/// NVRTC has no `stddef.h`.
const OFFSETOF: &str = "#define offsetof(S, field) __INTADDR__(&((S *)0)->field)";

#[test]
#[ignore = "needs NVRTC; `make test` runs it"]
fn shared_structs_have_one_layout() {
    let nvrtc = Nvrtc::get().unwrap();
    let headers: Vec<_> = SOURCES.iter().map(|source| (source.name, source.text)).collect();
    let options = ["-arch=compute_90", "-std=c++17", "-default-device"].map(String::from);
    let compile = |file: &str, checks: &str| {
        nvrtc.compile(&format!("{OFFSETOF}\n#include \"{file}\"\n{checks}"), &headers, &options)
    };
    LAYOUT_CHECKS.par_iter().for_each(|(file, checks)| {
        if let Err(error) = compile(file, checks) {
            panic!("{file}: {}", error.message());
        }
    });

    let (file, checks) = LAYOUT_CHECKS.iter().find(|(file, _)| *file == "core/types.cuh").unwrap();
    let misread = compile(file, &checks.replace("float narrow", "double narrow"));
    assert!(misread.unwrap_err().message().contains("lay Scalar out differently"));
}
