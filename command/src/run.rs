//! `rekindle run`: starts a command with the library that it needs in `LD_PRELOAD`.

use crate::profiles::{Installation, Installed, Owner, Profile};
use crate::symbols::{Symbols, dependencies};
use crate::{Result, check};
use std::convert::Infallible;
use std::ffi::OsString;
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

const NAME_THE_LIBRARY: &str = "If it starts programs that do, name the library: \
                                `rekindle run --library kaldi -- COMMAND`";

/// Returns only if the command could not be started.
pub fn command(
    installation: &Installation,
    asked: Option<Profile>,
    words: &[OsString],
) -> Result<Infallible> {
    let (program, arguments) = words.split_first().expect("a program");
    let name = program.display();
    let path =
        which::which(program).map_err(|_| format!("{name} is not found, or not executable"))?;
    let library = match (needed_by(installation, &path, asked)?, asked) {
        (Some(needed), Some(asked)) if needed.profile != asked => {
            return Err(format!("{name} needs {}, not {asked}", needed.profile));
        }
        (Some(needed), _) => needed,
        (None, Some(asked)) => installation.library(asked)?,
        (None, None) => {
            return Err(format!("{name} uses no symbol of Torch or Kaldi. {NAME_THE_LIBRARY}"));
        }
    };
    let error = Command::new(&path)
        .arg0(program)
        .args(arguments)
        .env("LD_PRELOAD", preload_list(library)?)
        .exec();
    Err(format!("cannot run {name}: {error}"))
}

/// None for a script, or a program that uses neither Torch nor Kaldi.
fn needed_by<'a>(
    installation: &'a Installation,
    program: &Path,
    asked: Option<Profile>,
) -> Result<Option<&'a Installed>> {
    if !is_elf(program) {
        return Ok(None);
    }
    let mut symbols = Symbols::read(program)?;
    if symbols.defined.iter().any(|symbol| installation.is_kaldi_kernel(symbol)) {
        return Err(format!(
            "{} has Kaldi's kernels linked in, where preloading cannot replace them. Build Kaldi \
             with `configure --shared`, or link it with Rekindle",
            program.display()
        ));
    }
    let paths = dependencies(program)?.into_iter().filter_map(|library| library.path);
    for path in paths.filter(|path| !installation.holds(path)) {
        // A library without section headers still loads, and is unlikely to be Torch's or Kaldi's.
        symbols.extend(Symbols::read(&path).unwrap_or_default());
    }
    // What Rekindle does not replace may stay with the program's own libraries.
    symbols.imported.retain(|symbol| {
        Owner::of(symbol) == Some(Owner::TorchGpu) || !symbols.defined.contains(symbol)
    });

    // Kaldi's 16 changed kernels keep their names, so a file that fits both gets the later one.
    let preferred = asked.or(installation.library(Profile::Kaldi).ok().map(|_| Profile::Kaldi));
    let verdict = installation.judge(&symbols, preferred.unwrap_or(Profile::Aten))?;
    if !verdict.missing.is_empty() {
        return Err(check::describe(program, &verdict).trim_end().into());
    }
    (!verdict.needed.is_empty()).then(|| installation.library(verdict.library.profile)).transpose()
}

fn is_elf(path: &Path) -> bool {
    let mut magic = [0; 4];
    std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && magic == object::elf::ELFMAG
}

/// The library, and then whatever the user preloads.
fn preload_list(library: &Installed) -> Result<OsString> {
    if library.profile == Profile::Torch7 {
        return Err(format!("{} is installed into Torch7, and is not preloaded", library.profile));
    }
    let mut list = library.path.clone().into_os_string();
    if list.to_string_lossy().contains([' ', ':']) {
        let path = library.path.display();
        return Err(format!("LD_PRELOAD cannot hold {path}, which has a space or a colon"));
    }
    if let Some(others) = std::env::var_os("LD_PRELOAD") {
        list.extend([":".into(), others]);
    }
    Ok(list)
}
