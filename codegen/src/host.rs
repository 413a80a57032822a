//! Compiles the host instance of every functor, and the C++ that Rust cannot express.

use crate::files::{out_dir, write_output};
use crate::kernels::{Functor, Kernels};
use rayon::prelude::*;
use std::path::PathBuf;
use std::{env, fs, process};
use xxhash_rust::xxh3::xxh3_128;

/// Names a directory of compiled kernel files that checkouts and profiles may share.
const CACHE_VARIABLE: &str = "REKINDLE_OBJECT_CACHE";

/// Integers wrap, and a product is rounded before it is added, whatever the processor. Without
/// SSE4, which every x86-64 of the last fifteen years has, most integer loops do not vectorise.
const FLAGS: [&str; 8] = [
    "-msse4.2",
    "-fwrapv",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-fno-trapping-math",
    "-fno-strict-aliasing",
    "-fno-exceptions",
    "-Ikernels",
];

pub fn compile(kernels: &Kernels, cxx_files: &[&str]) {
    println!("cargo::rerun-if-env-changed={CACHE_VARIABLE}");
    let cache =
        env::var_os(CACHE_VARIABLE).map_or_else(|| out_dir().join("objects"), PathBuf::from);
    fs::create_dir_all(&cache).expect("a writable directory for object files");

    // At -O1 the kernels compile in under half the time, and give the same bits.
    let is_dev = env::var("OPT_LEVEL").is_ok_and(|level| level == "0");
    let mut build = cc::Build::new();
    build
        .cpp(true)
        .std("c++17")
        .opt_level(if is_dev { 1 } else { 3 })
        .debug(false)
        .force_frame_pointer(false)
        .flag("-fvisibility=hidden");
    let compiler = build.clone().warnings(false).get_compiler();
    let functors: Vec<_> = kernels.functors.iter().filter(|f| f.driver != "gpu").collect();
    let files: Vec<_> = functors.chunk_by(|a, b| a.file == b.file).collect();
    let compile_file = |functors: &&[&Functor]| {
        let (source, includes) = translation_unit(kernels, functors);
        let inputs: String = includes.iter().map(|file| kernels.text_with_includes(file)).collect();
        let key = xxh3_128(
            format!("{:?}{:?}{FLAGS:?}{source}{inputs}", compiler.path(), compiler.args())
                .as_bytes(),
        );
        let object = cache.join(format!("{key:032x}.o"));
        if !object.exists() {
            let (name, fresh) = (
                format!("host/{}.cpp", functors[0].file),
                object.with_extension(process::id().to_string()),
            );
            write_output(&name, &source);
            let run = compiler
                .to_command()
                .args(FLAGS)
                .arg("-c")
                .arg(out_dir().join(name))
                .arg("-o")
                .arg(&fresh)
                .output();
            let run = run.expect("a C++17 compiler (set CXX to name one)");
            assert!(
                run.status.success(),
                "kernels/{}:\n{}",
                functors[0].file,
                String::from_utf8_lossy(&run.stderr)
            );
            fs::rename(fresh, &object).expect("a writable directory for object files");
        }
        object
    };
    let objects: Vec<_> = files.par_iter().with_max_len(1).map(compile_file).collect();
    build.objects(objects).files(cxx_files).compile("rekindle_host");
    // It has what `__builtin_cpu_supports` reads.
    println!("cargo::rustc-link-lib=gcc");
}

/// The source that instantiates one file's functors, and the kernel files that it includes.
fn translation_unit(kernels: &Kernels, functors: &[&Functor]) -> (String, Vec<String>) {
    let mut includes = ["drivers/host/elementary.h", &functors[0].file, "drivers/host/instance.h"]
        .map(String::from)
        .to_vec();
    let mut tables = String::new();
    for functor in functors {
        let (driver, header) = match functor.driver.as_str() {
            "map" => ("HostMap", "map"),
            "reduce" => ("HostReduce", "reduce"),
            "scan" => ("HostScan", "scan"),
            "each" | "host" => ("HostEach", "items"),
            "team" => ("HostTeam", "items"),
            other => panic!("kernels/{}: there is no driver called `{other}`", functor.file),
        };
        let (name, header) = (&functor.fields.name, format!("drivers/host/{header}.h"));
        if !includes.contains(&header) {
            includes.push(header);
        }
        tables += &format!("extern \"C\" constexpr HostInstance rekindle_host_{name}[] = {{\n");
        for instance in functor.instances() {
            tables += &format!("  host_instance<{driver}, {instance}>(),\n");
        }
        tables += "};\n";
    }
    tables +=
        &kernels.layout_checks(&Vec::from_iter(includes[1..].iter().map(String::as_str)), false);
    // Each file's helpers stay private to it, so two files may use one name.
    let unit: String = functors[0].file.replace(|c: char| !c.is_alphanumeric(), "_");
    let directives: String = includes.iter().map(|file| format!("#include \"{file}\"\n")).collect();
    let standard =
        "#include <algorithm>\n#include <math.h>\n#include <stddef.h>\n#include <string.h>\n";
    (format!("{standard}namespace {unit} {{\n{directives}{tables}}}\n"), includes)
}
