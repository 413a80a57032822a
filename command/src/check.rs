//! `rekindle check`: which symbols of Torch or Kaldi a binary needs that the installed library lacks.

use crate::{Library, Result};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::Path;

/// What to say of a missing symbol, or `None` if it is neither Torch's nor Kaldi's.
fn advice(symbol: &str) -> Option<&'static str> {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| symbol.starts_with(prefix));
    // TH's names go on in mixed case, which tells them from words such as THREAD_COUNT.
    let is_torch =
        symbol.trim_start_matches('_').starts_with("TH") && symbol.contains(char::is_lowercase);
    Some(
        if starts(&[
            "cudaF_",
            "cudaD_",
            "cudaFD_",
            "cudaDF_",
            "cudaI32_",
            "cuda_",
            "cublas_copy_kaldi",
        ]) {
            "Kaldi's kernels, of another revision than the one that Rekindle follows"
        } else if starts(&["_ZN2at", "_ZNK2at", "_ZTVN2at", "_ZTIN2at"]) {
            "ATen's C++ interface, which Rekindle does not have"
        } else if !is_torch {
            return None;
        } else if symbol.contains("Cuda")
            || symbol.starts_with("THC") && !symbol.starts_with("THChar")
        {
            "THC or THCUNN, of another revision than March 2018's"
        } else {
            "TH or THNN for the CPU. Install beside a CPU build of ATen: `make install CPU_TH=its-prefix`"
        },
    )
}

/// The symbols that a program, a shared library, an object file or an archive uses and does not define.
fn needs(bytes: &[u8]) -> object::Result<BTreeSet<&str>> {
    let members = match ArchiveFile::parse(bytes) {
        Ok(archive) => {
            archive.members().map(|member| member?.data(bytes)).collect::<object::Result<_>>()?
        }
        Err(_) => vec![bytes],
    };
    let (mut used, mut defined) = (BTreeSet::new(), BTreeSet::new());
    for member in members {
        let file = object::File::parse(member)?;
        for symbol in file.symbols().chain(file.dynamic_symbols()).filter(ObjectSymbol::is_global) {
            let name = symbol.name()?.split('@').next().unwrap_or_default();
            if !symbol.is_undefined() {
                defined.insert(name);
            } else if !symbol.is_weak() {
                used.insert(name);
            }
        }
    }
    Ok(&used - &defined)
}

/// Whether nothing is missing.
pub fn files(library: &Library, paths: &[OsString]) -> Result<bool> {
    // Under this name, an install beside a CPU build of TH has that library's symbols too.
    let with_cpu = Library::at(library.path.with_file_name("libATen.so.1"))
        .ok()
        .filter(|both| both.has("THCudaInit"));
    let (library, mut complete) = (with_cpu.as_ref().unwrap_or(library), true);
    for path in paths.iter().map(Path::new) {
        let name = path.display();
        let bytes = std::fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        let needed = needs(&bytes)
            .map_err(|error| format!("{name} is not an ELF file or an archive of them: {error}"))?;
        let (mut missing, mut present) = (BTreeMap::<_, Vec<_>>::new(), 0);
        for symbol in needed {
            match advice(symbol) {
                Some(advice) if !library.has(symbol) => {
                    missing.entry(advice).or_default().push(symbol)
                }
                Some(_) => present += 1,
                None => {}
            }
        }
        let lacking: usize = missing.values().map(Vec::len).sum();
        println!(
            "{name} needs {} symbols of Torch or Kaldi, and {lacking} are missing",
            present + lacking
        );
        for (advice, symbols) in missing {
            println!("  {advice}\n    {}", symbols.join("\n    "));
        }
        complete &= lacking == 0;
    }
    Ok(complete)
}
