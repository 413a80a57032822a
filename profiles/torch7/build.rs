use rekindle_codegen::files::{read_tree, write_output};
use rekindle_codegen::{Library, Respelling};
use std::path::Path;

fn main() {
    Library {
        // Rocks that were built against the original ask for this name.
        soname: "libTHC.so.0",
        shared: &[
            "blas",
            "fusion",
            "index",
            "lapack",
            "memory",
            "nn/*",
            "pointwise",
            "random",
            "reduce",
            "settings",
            "shape",
            "sort",
            "state",
            "storage",
            "tensor",
            "tools",
        ],
        // The real libTH and libTHNN have these.
        omitted_headers: &["TH/*", "THNN/*"],
        // Only the Haskell bindings spell Float so.
        omitted: &["THCudaFloat*", "THNN_CudaFloat*"],
        respellings: &[
            Respelling { symbols: &["*Char*"], from: "i8", to: "c_char" },
            Respelling { symbols: &["THCRandom_*"], from: "u64", to: "c_ulonglong" },
            Respelling { symbols: &["THC_sleep"], from: "i64", to: "c_longlong" },
            Respelling {
                symbols: &[
                    "*_sum",
                    "*_prod",
                    "*_mean",
                    "*_std",
                    "*_var",
                    "*_norm",
                    "*_renorm",
                    "*_min",
                    "*_max",
                    "*_median",
                    "*_cumsum",
                    "*_cumprod",
                ],
                from: " dim: i32",
                to: " dim: i64",
            },
        ],
    }
    .build();

    // Each Lua state closes the library when it ends, but the library's threads live on.
    println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");

    // The library hands its headers to LuaJIT's FFI.
    println!("cargo::rerun-if-changed=include");
    let headers = read_tree(Path::new("include"));
    let lines = headers
        .iter()
        .filter(|(_, text)| text.contains("Made by cbindgen"))
        .flat_map(|(_, text)| text.lines());
    let is_prototype = |line: &&str| line.starts_with(char::is_alphabetic) && line.ends_with(");");
    write_output("prototypes.h", &lines.filter(is_prototype).collect::<Vec<_>>().join("\n"));
}
