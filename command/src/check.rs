//! `rekindle check`: which library a binary needs, and which of its symbols that library lacks.

use crate::Result;
use crate::profiles::{Installation, Owner, Profile, Verdict};
use crate::symbols::{Symbols, dependencies};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

/// Whether the library that was asked about serves every file.
pub fn files(installation: &Installation, asked: Profile, paths: &[OsString]) -> Result<bool> {
    let mut serves_all = true;
    for path in paths.iter().map(Path::new) {
        let symbols = with_kaldi_libraries(path)?;
        let verdict = installation.judge(&symbols, asked)?;
        print!("{}", describe(path, &verdict));
        let needed = verdict.library.profile;
        if needed != asked {
            println!(
                "  It needs {needed}, not {asked}. Check it with `--library {}`",
                needed.name()
            );
        }
        serves_all &= needed == asked && verdict.missing.is_empty();
    }
    Ok(serves_all)
}

/// Kaldi's programs name no kernel themselves: its shared libraries do.
fn with_kaldi_libraries(path: &Path) -> Result<Symbols> {
    let is_kaldi = |library: &str| library.starts_with("libkaldi-");
    let mut symbols = Symbols::read(path)?;
    if !symbols.libraries.iter().any(|library| is_kaldi(library)) {
        return Ok(symbols);
    }
    for library in dependencies(path)?.into_iter().filter(|library| is_kaldi(&library.name)) {
        let found = library.path.ok_or_else(|| {
            let (file, name) = (path.display(), library.name);
            format!("cannot tell what {file} needs: {name} is not found. Set LD_LIBRARY_PATH")
        })?;
        symbols.extend(Symbols::read(&found)?);
    }
    Ok(symbols)
}

/// The counts, and then the missing symbols under the reasons for which they may be missing.
pub fn describe(path: &Path, verdict: &Verdict) -> String {
    let mut text = format!(
        "{} needs {} symbols of Torch or Kaldi, and {} are missing from {}\n",
        path.display(),
        verdict.needed.len(),
        verdict.missing.len(),
        verdict.library.profile
    );
    let mut by_owner = BTreeMap::<Owner, Vec<&str>>::new();
    for &symbol in &verdict.missing {
        by_owner.entry(Owner::of(symbol).expect("Torch's or Kaldi's")).or_default().push(symbol);
    }
    for (owner, symbols) in by_owner {
        let reason = reason(owner, verdict.library.profile);
        text += &format!("  {reason}\n    {}\n", symbols.join("\n    "));
    }
    text
}

fn reason(owner: Owner, profile: Profile) -> &'static str {
    match (owner, profile) {
        (Owner::AtenCxx, _) => "ATen's C++ interface, which Rekindle does not have",
        (Owner::Kaldi, Profile::Aten) => {
            "Kaldi's kernels, of another revision than September 2016's"
        }
        (Owner::Kaldi, Profile::Kaldi) => "Kaldi's kernels, of another revision than 5.5's",
        (Owner::TorchGpu, Profile::Aten) => "THC or THCUNN, of another revision than March 2018's",
        (Owner::TorchGpu, Profile::Torch7) => {
            "THC or THCUNN, of another revision than Torch7's last"
        }
        (Owner::TorchCpu, Profile::Aten) => {
            "THS, or TH of another revision than March 2018's. Install beside a CPU build of \
             ATen: `make install CPU_TH=its-prefix`"
        }
        (Owner::Kaldi, _) => "Kaldi's kernels, which this library does not have",
        (Owner::TorchGpu | Owner::TorchCpu, _) => "Torch, which this library does not have",
    }
}
