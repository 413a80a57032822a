//! The headers under `include/` are what cbindgen makes of the exports. `make headers` rewrites them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

const UMBRELLAS: [&str; 2] = ["TH", "THC"];

fn files_in(root: &Path) -> Vec<PathBuf> {
    let entries = |folder: &Path| {
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>()
    };
    let mut files: Vec<_> = entries(root).iter().flat_map(|folder| entries(folder)).collect();
    files.sort();
    files.iter().map(|file| file.strip_prefix(root).unwrap().into()).collect()
}

fn guard(header: &Path) -> String {
    format!("REKINDLE_{}", header.display()).replace(['/', '.'], "_").to_uppercase()
}

/// A header gets its types from a hand-written `*_types.h` beside it, or else from all of TH or THC.
fn source_of_types(header: &Path) -> String {
    let own = format!("{}_types.h", header.file_stem().unwrap().display());
    match UMBRELLAS.into_iter().find(|name| header.starts_with(name)) {
        _ if Path::new("include").join(header).with_file_name(&own).exists() => own,
        Some(umbrella) => format!("{umbrella}.h"),
        None => "../THC/THC.h".into(),
    }
}

fn expected_headers(config: &cbindgen::Config) -> BTreeMap<PathBuf, String> {
    let (prototypes, mut headers) =
        (Path::new(env!("OUT_DIR")).join("prototypes"), BTreeMap::new());
    for source in files_in(&prototypes) {
        let (header, mut config, mut text) =
            (source.with_extension(""), config.clone(), Vec::new());
        config.include_guard = Some(guard(&header));
        config.includes = vec![source_of_types(&header)];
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

#[test]
fn headers_are_current() {
    let (config, include) =
        (cbindgen::Config::from_file("cbindgen.toml").unwrap(), Path::new("include"));
    let (expected, warning) = (expected_headers(&config), config.autogen_warning.unwrap());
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
