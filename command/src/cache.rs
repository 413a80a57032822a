//! `rekindle cache` and `rekindle warm`.

use crate::{Library, Result};
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use std::ffi::{OsString, c_char};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

fn directory(library: &Library) -> Result<PathBuf> {
    const FIX: &str = "there is no usable directory for compiled kernels, so every run compiles its own. Set \
                       XDG_CACHE_HOME to a directory of yours, in which nobody else may write to `rekindle`";
    let directory = library.text(call!(library, rekindle_cache_folder() -> *mut c_char)?)?;
    Ok(OsString::from_vec(directory.ok_or(FIX)?.into_bytes()).into())
}

fn entries(directory: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = directory.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "kernel"))
}

pub fn describe(library: &Library) -> Result<String> {
    let directory = directory(library)?;
    let sizes: Vec<_> =
        entries(&directory).filter_map(|path| Some(path.metadata().ok()?.len())).collect();
    Ok(format!(
        "{} kernels, {}, in {}",
        sizes.len(),
        HumanBytes(sizes.iter().sum()),
        directory.display()
    ))
}

pub fn clear(library: &Library) -> Result {
    let before = describe(library)?;
    for path in entries(&directory(library)?) {
        // A running program may have removed it first.
        if let (Err(error), true) = (fs::remove_file(&path), path.exists()) {
            return Err(format!("cannot remove {}: {error}", path.display()));
        }
    }
    println!("removed {before}");
    Ok(())
}

/// The numbers and names of the kernels whose names contain any of `texts`; all of
/// them if `texts` is empty.
fn kernels(library: &Library, texts: &[&str]) -> Result<Vec<(usize, String)>> {
    let mut chosen = Vec::new();
    for number in 0.. {
        let name =
            library.text(call!(library, rekindle_kernel_name(number => usize) -> *mut c_char)?)?;
        let Some(name) = name.map(|name| name.to_string_lossy().into_owned()) else { break };
        if texts.is_empty()
            || texts.iter().any(|text| name.to_lowercase().contains(&text.to_lowercase()))
        {
            chosen.push((number, name));
        }
    }
    Ok(chosen)
}

pub fn warm(library: &Library, architecture: i32, texts: &[&str]) -> Result {
    directory(library)?;
    if architecture == 0 && library.device_name()? == "host CPU" {
        return Err(
            "no GPU is in use. To compile for one that is elsewhere, name it, as in `--arch 90`"
                .into(),
        );
    }
    let (kernels, next) = (kernels(library, texts)?, AtomicUsize::new(0));
    if kernels.is_empty() {
        return Err(format!(
            "no kernel's name contains `{}`; one is Sigmoid_Float_MapFlat",
            texts.join("` or `")
        ));
    }
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}, {eta} left  {wide_msg}")
        .expect("a valid template");
    let bar = ProgressBar::new(kernels.len() as u64).with_style(style);
    let work = || -> Result {
        while let Some((number, name)) = kernels.get(next.fetch_add(1, Relaxed)) {
            bar.set_message(name.clone());
            call!(library, rekindle_kernel_compile(*number => usize, architecture => i32))
                .map_err(|error| {
                    next.store(kernels.len(), Relaxed);
                    format!("{name}: {error}")
                })?;
            bar.inc(1);
        }
        Ok(())
    };
    let outcome = thread::scope(|scope| {
        let count = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().expect("a worker that does not panic"))
    });
    bar.finish_and_clear();
    outcome?;
    println!(
        "{} kernels are ready, after {:.1?}. The cache has {}",
        kernels.len(),
        bar.elapsed(),
        describe(library)?
    );
    Ok(())
}
