//! `rekindle torch7`: puts Rekindle into a Torch7 prefix, takes it out again, and checks it.

mod contents;
mod overlay;
mod prefix;

use crate::Result;
pub use contents::Parts;
use overlay::Overlay;
use prefix::Prefix;
use std::path::Path;

pub fn install(prefix: Option<&Path>, parts: Parts) -> Result {
    let prefix = Prefix::find(prefix)?;
    let overlay = Overlay::lock(&prefix.root)?;
    let root = prefix.root.display();
    match parts {
        Parts::All => drop(prefix.luajit_version()?),
        Parts::LibrariesOnly if !overlay.has_original(&prefix.c_module("libcutorch")) => {
            return Err(format!(
                "{root} has no built cutorch for the libraries to serve. Leave out \
                 --libraries-only, to get Rekindle's cutorch too"
            ));
        }
        Parts::LibrariesOnly => {}
    }
    let outcome = overlay.apply(&contents::entries(&prefix, parts)?);
    prefix.refresh_rocks();
    outcome?;
    let what = match parts {
        Parts::All => "cutorch, cunn and cudnn, with their library and headers,",
        Parts::LibrariesOnly => "libTHC and libTHCUNN",
    };
    println!("Installed Rekindle's {what} in {root}.");
    if overlay.originals().exists() {
        println!("What they replace is in {}.", overlay.originals().display());
    }
    println!("`rekindle doctor` checks the result, and `rekindle torch7 uninstall` undoes it.");
    Ok(())
}

pub fn uninstall(prefix: Option<&Path>) -> Result {
    let prefix = Prefix::find(prefix)?;
    let root = prefix.root.display();
    if !Overlay::lock(&prefix.root)?.remove()? {
        return Err(format!("Rekindle is not installed in {root}"));
    }
    prefix.refresh_rocks();
    println!("Removed Rekindle from {root}, and put back what it had replaced.");
    Ok(())
}

/// What `doctor` finds.
pub enum Health {
    Working(String),
    /// There is no Torch7, or Rekindle was never put into it.
    NotInstalled(String),
    Broken(String),
}

pub fn examine(prefix: Option<&Path>) -> Health {
    let prefix = match Prefix::find(prefix) {
        Ok(prefix) => prefix,
        Err(reason) => return Health::NotInstalled(reason),
    };
    let root = prefix.root.display();
    let install = format!("Run `rekindle torch7 install {root}`");
    if !overlay::is_present(&prefix.root) {
        return Health::NotInstalled(match prefix.luajit_version() {
            Ok(version) => format!("{root} has {version}, and no Rekindle. {install}"),
            Err(reason) => reason,
        });
    }
    match overlay::first_difference(&prefix.root) {
        Ok(None) => {}
        Ok(Some(path)) => {
            let path = path.display();
            return Health::Broken(format!("{path} is not as Rekindle installed it. {install}"));
        }
        Err(reason) => return Health::Broken(reason),
    }
    match prefix.run_lua(include_str!("self_test.lua")) {
        Ok(summary) => Health::Working(format!("{root}: {summary}")),
        Err(reason) => Health::Broken(format!("{root} fails its self-test: {reason}")),
    }
}
