//! The installed libraries, one for each ABI, and which of them a file's symbols call for.

use crate::symbols::Symbols;
use crate::{Library, Result};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Aten,
    Torch7,
    Kaldi,
}

impl Profile {
    const ALL: [Self; 3] = [Self::Aten, Self::Torch7, Self::Kaldi];

    /// What `--library` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Aten => "rekindle",
            Self::Torch7 => "torch7",
            Self::Kaldi => "kaldi",
        }
    }

    /// Also takes the library's file name, with or without its `lib` and `.so`.
    pub fn parse(text: &str) -> Result<Self> {
        let stem = text.trim_start_matches("lib").split(".so").next().unwrap_or_default();
        let name = stem.trim_start_matches("rekindle-");
        let found = Self::ALL.into_iter().find(|profile| profile.name() == name);
        found.ok_or(format!("`{text}` is no library of Rekindle's: say rekindle, torch7 or kaldi"))
    }
}

/// The library's file name.
impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Aten => write!(f, "librekindle.so"),
            _ => write!(f, "librekindle-{}.so", self.name()),
        }
    }
}

/// Whose a symbol is, by its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    AtenCxx,
    Kaldi,
    TorchGpu,
    TorchCpu,
}

impl Owner {
    pub fn of(symbol: &str) -> Option<Self> {
        const KALDI: &[&str] =
            &["cudaF_", "cudaD_", "cudaFD_", "cudaDF_", "cudaI32_", "cuda_", "cublas_copy_kaldi"];
        const ATEN: &[&str] = &["_ZN2at", "_ZNK2at", "_ZTVN2at", "_ZTIN2at"];
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| symbol.starts_with(prefix));
        // TH's names go on in mixed case, which tells them from words such as THREAD_COUNT.
        let is_torch =
            symbol.trim_start_matches('_').starts_with("TH") && symbol.contains(char::is_lowercase);
        let is_for_gpu = symbol.contains("Cuda") || starts(&["THC"]) && !starts(&["THChar"]);
        match symbol {
            _ if starts(KALDI) => Some(Self::Kaldi),
            _ if starts(ATEN) => Some(Self::AtenCxx),
            _ if is_torch && is_for_gpu => Some(Self::TorchGpu),
            _ if is_torch => Some(Self::TorchCpu),
            _ => None,
        }
    }
}

pub struct Installed {
    pub profile: Profile,
    pub path: PathBuf,
    exports: BTreeSet<String>,
}

impl Installed {
    fn serves(&self, symbol: &str) -> bool {
        // Torch7 keeps its own libTH.
        self.exports.contains(symbol)
            || self.profile == Profile::Torch7 && Owner::of(symbol) == Some(Owner::TorchCpu)
    }
}

/// The library that suits a file best, and how well.
pub struct Verdict<'a> {
    pub library: &'a Installed,
    /// The symbols of Torch or Kaldi that the file imports, and Kaldi's kernels that it defines.
    pub needed: BTreeSet<&'a str>,
    pub missing: Vec<&'a str>,
}

pub struct Installation {
    directory: PathBuf,
    libraries: Vec<Installed>,
}

impl Installation {
    /// The libraries beside `librekindle.so`. They are read and not loaded, since they share names.
    pub fn beside(library: &Library) -> Result<Self> {
        let own = library.loaded_path()?;
        let directory = own.parent().unwrap_or(Path::new("/")).to_path_buf();
        let mut libraries = Vec::new();
        for profile in Profile::ALL {
            let path = match profile {
                Profile::Aten => own.clone(),
                // An install keeps this one out of the dynamic linker's sight.
                Profile::Torch7 if directory.join("rekindle").is_dir() => {
                    directory.join("rekindle").join(profile.to_string())
                }
                _ => directory.join(profile.to_string()),
            };
            if !path.exists() {
                continue;
            }
            let mut exports = Symbols::read(&path)?.defined;
            // An install with CPU_TH has that library's symbols too.
            let cpu = directory.join("libATen-cpu.so.1");
            if profile == Profile::Aten && cpu.exists() {
                exports.extend(Symbols::read(&cpu)?.defined);
            }
            libraries.push(Installed { profile, path, exports });
        }
        Ok(Self { directory, libraries })
    }

    pub fn library(&self, profile: Profile) -> Result<&Installed> {
        let found = self.libraries.iter().find(|library| library.profile == profile);
        found.ok_or_else(|| format!("{profile} is not installed in {}", self.directory.display()))
    }

    /// Whether a path leads to one of these libraries.
    pub fn holds(&self, path: &Path) -> bool {
        let real = path.canonicalize().ok();
        self.libraries.iter().any(|library| library.path.canonicalize().ok() == real)
    }

    /// Other projects define names that start with `cuda_` too, so such a name must be one we know.
    pub fn is_kaldi_kernel(&self, defined: &str) -> bool {
        let is_known = || self.libraries.iter().any(|library| library.exports.contains(defined));
        Owner::of(defined) == Some(Owner::Kaldi) && (!defined.starts_with("cuda_") || is_known())
    }

    /// Picks the library that lacks the fewest symbols. Among equals it is the one that the file is
    /// linked with, or else `preferred`.
    pub fn judge<'a>(&'a self, file: &'a Symbols, preferred: Profile) -> Result<Verdict<'a>> {
        let imports = file.imported.iter().filter(|symbol| Owner::of(symbol).is_some());
        let kernels = file.defined.iter().filter(|symbol| self.is_kaldi_kernel(symbol));
        let needed: BTreeSet<&str> = imports.chain(kernels).map(String::as_str).collect();
        let missing_from = |library: &Installed| -> Vec<&str> {
            needed.iter().copied().filter(|symbol| !library.serves(symbol)).collect()
        };
        let preferred = self.library(linked_with(file).unwrap_or(preferred))?;
        let lacking = missing_from(preferred);
        let library = if is_for_torch7(file) {
            self.library(Profile::Torch7)?
        } else {
            let helps =
                |other: &&Installed| lacking.iter().any(|&name| other.exports.contains(name));
            let candidates = [preferred].into_iter().chain(self.libraries.iter().filter(helps));
            candidates.min_by_key(|library| missing_from(library).len()).unwrap_or(preferred)
        };
        Ok(Verdict { library, missing: missing_from(library), needed })
    }
}

fn linked_with(file: &Symbols) -> Option<Profile> {
    let ours = file.libraries.iter().find(|name| name.starts_with("librekindle"))?;
    Profile::parse(ours).ok()
}

/// Torch7 and ATen share most names and count indices differently, so names alone cannot tell.
fn is_for_torch7(file: &Symbols) -> bool {
    let uses_gpu = file.imported.iter().any(|symbol| Owner::of(symbol) == Some(Owner::TorchGpu));
    let uses_lua = file.imported.iter().any(|symbol| symbol.starts_with("luaT_"));
    let links_torch7 =
        ["libTH.so.0", "libTHC.so.0"].iter().any(|&name| file.libraries.contains(name));
    uses_gpu && (uses_lua || links_torch7)
}
