//! Reads what an ELF file or an archive uses and defines.

use crate::Result;
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};
use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

/// GCC defines this in an object that holds only bytecode, whose symbol table lists nothing else.
const LTO_MARK: &str = "__gnu_lto_slim";

#[derive(Default)]
pub struct Symbols {
    /// Used, and not defined by the same file.
    pub imported: BTreeSet<String>,
    pub defined: BTreeSet<String>,
    /// The names of the shared libraries that it asks for.
    pub libraries: BTreeSet<String>,
}

impl Symbols {
    /// Fails if the file's symbols cannot all be seen.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let bytes = std::fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        let not_elf = |error| format!("{name} is not an ELF file or an archive of them: {error}");
        let mut symbols = Self::default();
        for member in members(&bytes).map_err(not_elf)? {
            let file = object::File::parse(member).map_err(not_elf)?;
            symbols
                .add(&file)
                .map_err(|error| format!("cannot read the symbols of {name}: {error}"))?;
        }
        symbols.imported.retain(|symbol| !symbols.defined.contains(symbol));
        Ok(symbols)
    }

    fn add(&mut self, file: &object::File) -> std::result::Result<(), Box<dyn Error>> {
        if file.symbol_table().is_none() && file.dynamic_symbol_table().is_none() {
            return Err("it has no symbol table. Use a copy from before it was stripped".into());
        }
        for symbol in file.symbols().chain(file.dynamic_symbols()).filter(ObjectSymbol::is_global) {
            let name = symbol.name()?.split('@').next().unwrap_or_default();
            if name == LTO_MARK {
                return Err("it was compiled with -flto. Use what is linked from it".into());
            } else if !symbol.is_undefined() {
                self.defined.insert(name.into());
            } else if !symbol.is_weak() {
                self.imported.insert(name.into());
            }
        }
        for library in file.import_libraries()? {
            self.libraries.insert(String::from_utf8_lossy(library?.name()).into());
        }
        Ok(())
    }

    pub fn extend(&mut self, other: Self) {
        self.imported.extend(other.imported);
        self.defined.extend(other.defined);
        self.libraries.extend(other.libraries);
    }
}

/// An archive's objects, or else the file itself.
fn members(bytes: &[u8]) -> object::Result<Vec<&[u8]>> {
    match ArchiveFile::parse(bytes) {
        Ok(archive) => archive.members().map(|member| member?.data(bytes)).collect(),
        Err(_) => Ok(vec![bytes]),
    }
}

/// A shared library that the dynamic linker would load for a file.
pub struct Dependency {
    pub name: String,
    /// None if it is not found.
    pub path: Option<PathBuf>,
}

/// Direct and indirect ones alike. There are none for a file that is not dynamically linked.
pub fn dependencies(file: &Path) -> Result<Vec<Dependency>> {
    let listing = Command::new("ldd").env("LC_ALL", "C").arg("--").arg(file).output();
    let listing = listing.map_err(|error| format!("cannot run ldd: {error}"))?;
    // A line is `NAME => PATH (0x...)`, `NAME => not found`, or `PATH (0x...)`.
    let parse = |line: &str| {
        let entry = line.rsplit_once(" (0x").map_or(line, |(entry, _)| entry).trim();
        let (name, place) = entry.split_once(" => ").unwrap_or((entry, entry));
        Some(Dependency {
            name: Path::new(name).file_name()?.to_str()?.into(),
            path: place.contains('/').then(|| place.into()),
        })
    };
    Ok(String::from_utf8_lossy(&listing.stdout).lines().filter_map(parse).collect())
}
