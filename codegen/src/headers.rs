//! Making a profile's headers from its exports, with cbindgen.

use crate::files::workspace;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

const UMBRELLAS: [&str; 2] = ["TH", "THC"];

fn files_in(root: &Path) -> Vec<PathBuf> {
    let entries = |directory: &Path| {
        fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>()
    };
    let mut files: Vec<_> = entries(root).iter().flat_map(|directory| entries(directory)).collect();
    files.sort();
    files.iter().map(|file| file.strip_prefix(root).unwrap().into()).collect()
}

fn guard(header: &Path) -> String {
    format!("REKINDLE_{}", header.display()).replace(['/', '.'], "_").to_uppercase()
}

/// A header gets its types from a hand-written `*_types.h` beside it, or else from all of TH or
/// THC.
fn source_of_types(include: &Path, header: &Path) -> String {
    let own = format!("{}_types.h", header.file_stem().unwrap().display());
    match UMBRELLAS.into_iter().find(|name| header.starts_with(name)) {
        _ if include.join(header).with_file_name(&own).exists() => own,
        Some(umbrella) => format!("{umbrella}.h"),
        None => "../THC/THC.h".into(),
    }
}

fn expected_headers(
    prototypes: &Path,
    include: &Path,
    config: &cbindgen::Config,
) -> BTreeMap<PathBuf, String> {
    let mut headers = BTreeMap::new();
    for source in files_in(prototypes) {
        let (header, mut config, mut text) =
            (source.with_extension(""), config.clone(), Vec::new());
        config.include_guard = Some(guard(&header));
        config.includes = vec![source_of_types(include, &header)];
        cbindgen::Builder::new()
            .with_config(config)
            .with_src(prototypes.join(source))
            .generate()
            .unwrap()
            .write(&mut text);
        headers.insert(header, String::from_utf8(text).unwrap().replace(";\n\n", ";\n"));
    }
    for name in UMBRELLAS {
        let (header, warning) = (
            Path::new(name).join(name).with_extension("h"),
            config.autogen_warning.as_ref().unwrap(),
        );
        let topics = headers.keys().filter_map(|topic| topic.strip_prefix(name).ok());
        let includes: String =
            topics.map(|topic| format!("#include \"{}\"\n", topic.display())).collect();
        if includes.is_empty() {
            continue;
        }
        let guard = guard(&header);
        headers.insert(
            header,
            format!(
                "#ifndef {guard}\n#define {guard}\n\n{warning}\n\n#include \"{name}Types.h\"\n\n{includes}\n#endif\n"
            ),
        );
    }
    headers
}

/// Panics unless the generated headers under `include`, a path in the workspace, are those of the
/// profile that was built in `out_dir`. With `UPDATE_HEADERS` set, it rewrites them.
pub fn check_or_update(out_dir: &str, include: &str) {
    let config = cbindgen::Config::from_file(workspace().join("cbindgen.toml")).unwrap();
    let include = &workspace().join(include);
    let expected = expected_headers(&Path::new(out_dir).join("prototypes"), include, &config);
    let warning = config.autogen_warning.unwrap();
    let read = |header: &PathBuf| fs::read_to_string(include.join(header)).unwrap_or_default();
    let left_over = files_in(include)
        .into_iter()
        .filter(|header| read(header).contains(&warning) && !expected.contains_key(header));
    let stale: Vec<_> = expected
        .keys()
        .filter(|&header| read(header) != expected[header])
        .cloned()
        .chain(left_over)
        .collect();
    if env::var_os("UPDATE_HEADERS").is_none() {
        return assert!(stale.is_empty(), "run `make headers`: these are stale: {stale:?}");
    }
    for header in stale {
        let path = include.join(&header);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        expected
            .get(&header)
            .map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text))
            .unwrap();
    }
}
