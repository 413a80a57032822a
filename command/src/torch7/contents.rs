//! What goes into a Torch7 prefix. The command carries all of it but the library.

use super::overlay::{Content, Entry};
use super::prefix::Prefix;
use crate::{Result, library};
use include_dir::{Dir, include_dir};
use std::path::Path;

const LIBRARY: &str = "librekindle-torch7.so";

/// The version of every Torch7 rock.
const ROCK_VERSION: &str = "scm-1";

static MODULES: [(&str, Dir); 3] = [
    ("cutorch", include_dir!("$CARGO_MANIFEST_DIR/../lua/cutorch")),
    ("cunn", include_dir!("$CARGO_MANIFEST_DIR/../lua/cunn")),
    ("cudnn", include_dir!("$CARGO_MANIFEST_DIR/../lua/cudnn")),
];
static ROCKSPECS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../lua/rockspecs");
static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../profiles/torch7/include");

#[derive(Clone, Copy)]
pub enum Parts {
    All,
    /// For a prefix that keeps its own built `cutorch` and `cunn`.
    LibrariesOnly,
}

pub fn entries(prefix: &Prefix, parts: Parts) -> Result<Vec<Entry>> {
    let library = library::near_command("lib/rekindle", LIBRARY).ok_or(format!(
        "{LIBRARY} is neither beside this command nor in the lib/rekindle of its prefix"
    ))?;
    let link = |target: &str| Content::Link(Path::new(target).join(LIBRARY));
    let mut entries = vec![
        Entry::new(Path::new("lib").join(LIBRARY), Content::CopyOf(library)),
        Entry::new("lib/libTHC.so", link("")),
        Entry::new("lib/libTHC.so.0", link("")),
        Entry::new("lib/libTHCUNN.so", link("")),
        Entry::new(prefix.c_module("libTHCUNN"), link("../..")),
    ];
    if let Parts::LibrariesOnly = parts {
        return Ok(entries);
    }
    entries.push(Entry::new(prefix.c_module("librekindle-torch7"), link("../..")));
    for headers in HEADERS.dirs() {
        entries.push(Entry::new(Path::new("include").join(headers.path()), files_of(headers)));
    }
    for (name, modules) in &MODULES {
        entries.push(Entry::new(prefix.lua_module(name), files_of(modules)));
        entries.extend(prefix.rock_trees().map(|tree| Entry::new(tree.join(name), rock(name))));
    }
    Ok(entries)
}

fn files_of(directory: &'static Dir) -> Content {
    let (mut files, mut pending) = (Vec::new(), vec![directory]);
    while let Some(inner) = pending.pop() {
        pending.extend(inner.dirs());
        files.extend(inner.files().map(|file| {
            let path = file.path().strip_prefix(directory.path()).expect("a file inside");
            (path.to_owned(), file.contents())
        }));
    }
    Content::Directory(files)
}

/// LuaRocks' record of an installed rock. It lists no files, so LuaRocks never removes any of ours.
fn rock(name: &str) -> Content {
    let version = Path::new(ROCK_VERSION);
    let rockspec = format!("{name}-{ROCK_VERSION}.rockspec");
    let text = ROCKSPECS.get_file(&rockspec).expect("a rockspec for each module").contents();
    Content::Directory(vec![
        (version.join(rockspec), text),
        (version.join("rock_manifest"), b"rock_manifest = {}\n"),
    ])
}
