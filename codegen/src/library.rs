//! A profile's library: which declarations it exports, and under what name.

use crate::declarations::{self, ApiFile, Data};
use crate::exports::Function;
use crate::files::{out_dir, read_tree, workspace, write_output};
use crate::symbols::symbols;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use wildmatch::WildMatch;

/// Where a profile keeps its own `.api` files, if it has any.
const OWN_DECLARATIONS: &str = "api";

/// What a profile's build script says. In every list, `*` stands for any text.
///
/// The library also exports the declarations in the profile's own `api/` directory, and a symbol
/// that is declared there replaces the shared one of that name.
#[derive(Default)]
pub struct Library {
    /// The name by which programs ask for the library when they start.
    pub soname: &'static str,
    /// Files under the workspace's `api/`, without their extension.
    pub shared: &'static [&'static str],
    /// Headers whose functions in those files are left out.
    pub omitted_headers: &'static [&'static str],
    /// Symbols that are left out, whichever file declares them.
    pub omitted: &'static [&'static str],
    pub respellings: &'static [Respelling],
}

/// Changes what headers say, where the original names another type that is passed in the same way.
pub struct Respelling {
    pub symbols: &'static [&'static str],
    /// Text in a prototype's Rust form, and what replaces it.
    pub from: &'static str,
    pub to: &'static str,
}

/// A library's Rust, and for each header the prototypes that cbindgen reads.
#[derive(Default)]
pub(crate) struct Generated {
    pub code: String,
    pub prototypes: BTreeMap<String, String>,
    pub symbols: BTreeSet<String>,
}

impl Library {
    /// Writes `exports.rs`, which the profile includes beside its `static PROFILE`.
    pub fn build(&self) {
        let shared = parse_tree(&workspace().join("api"));
        let own = Path::new(OWN_DECLARATIONS);
        let own = if own.exists() { parse_tree(own) } else { Vec::new() };
        let generated = self.generate(&shared, &own).unwrap_or_else(|problem| panic!("{problem}"));
        write_output("exports.rs", &generated.code);
        let _ = std::fs::remove_dir_all(out_dir().join("prototypes"));
        for (header, prototypes) in &generated.prototypes {
            let lines = prototypes.lines().map(|line| self.respell(line) + "\n");
            write_output(format!("prototypes/{header}.rs"), &lines.collect::<String>());
        }
        self.set_soname();
    }

    pub(crate) fn generate(
        &self,
        shared: &[ApiFile],
        own: &[ApiFile],
    ) -> Result<Generated, String> {
        let mut wanted = Patterns::new(self.shared);
        let mut omitted_headers = Patterns::new(self.omitted_headers);
        let mut omitted = Patterns::new(self.omitted);

        let mut replaced = Output::default();
        own.iter().try_for_each(|file| replaced.add(file, "own", &mut |_, _| true))?;
        let replaced = replaced.generated.symbols;

        let mut output = Output::default();
        let mut keep = |header: &str, symbol: &str| {
            !omitted_headers.matches(header) & !omitted.matches(symbol)
                && !replaced.contains(symbol)
        };
        for file in shared.iter().filter(|file| wanted.matches(&file.name)) {
            output.add(file, "api", &mut keep)?;
        }
        for file in own {
            output.add(file, "own", &mut |_, symbol| !omitted.matches(symbol))?;
        }
        [wanted, omitted_headers, omitted].iter().try_for_each(Patterns::check_all_matched)?;
        Ok(output.finish())
    }

    fn respell(&self, line: &str) -> String {
        let Some((symbol, _)) = line.split_once(" fn ").and_then(|(_, rest)| rest.split_once('('))
        else {
            return line.into();
        };
        let applies = |rule: &&Respelling| Patterns::new(rule.symbols).matches(symbol);
        let rules = self.respellings.iter().filter(applies);
        rules.fold(line.into(), |line: String, rule| line.replace(rule.from, rule.to))
    }

    fn set_soname(&self) {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,{}", self.soname);
        // Worker threads, thread destructors and CUDA's callbacks run our code after a `dlclose`.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
        // Cargo writes the library three directories above OUT_DIR, under a name without the
        // version or dashes. Links under the real names let programs build and run from there.
        let plain = format!("lib{}.so", std::env::var("CARGO_PKG_NAME").unwrap_or_default());
        let written = plain.replace('-', "_");
        if let Some(directory) = out_dir().ancestors().nth(3) {
            for name in [self.soname, &plain].into_iter().filter(|&name| name != written) {
                let _ = std::os::unix::fs::symlink(&written, directory.join(name));
            }
        }
    }
}

fn parse_tree(root: &Path) -> Vec<ApiFile> {
    println!("cargo::rerun-if-changed={}", root.display());
    let parse = |(path, text): &(String, String)| {
        declarations::parse(path, text)
            .unwrap_or_else(|problem| panic!("{}/{problem}", root.display()))
    };
    read_tree(root).iter().map(parse).collect()
}

/// A list of patterns that remembers which have matched, since one that never does is a mistake.
struct Patterns(Vec<(WildMatch, bool)>);

impl Patterns {
    fn new(patterns: &[&str]) -> Self {
        Self(patterns.iter().map(|pattern| (WildMatch::new(pattern), false)).collect())
    }

    fn matches(&mut self, name: &str) -> bool {
        let mut any = false;
        for (_, has_matched) in self.0.iter_mut().filter(|(pattern, _)| pattern.matches(name)) {
            *has_matched = true;
            any = true;
        }
        any
    }

    fn check_all_matched(&self) -> Result<(), String> {
        let unused = self.0.iter().find(|(_, has_matched)| !has_matched);
        unused.map_or(Ok(()), |(pattern, _)| Err(format!("`{pattern}` matches nothing")))
    }
}

#[derive(Default)]
struct Output {
    generated: Generated,
    /// Declarations of all data symbols.
    linked: String,
}

impl Output {
    /// Adds a module with those of a file's symbols that `keep(header, symbol)` accepts.
    fn add(
        &mut self,
        file: &ApiFile,
        source: &str,
        keep: &mut dyn FnMut(&str, &str) -> bool,
    ) -> Result<(), String> {
        let module = format!("{source}_{}", file.name.replace(['/', '-'], "_"));
        let mut code = format!("mod {module} {{\nuse super::*;\n{}", file.imports);
        for Data { name, rust_type, value } in file.data.iter().filter(|data| keep("", &data.name))
        {
            self.claim(name, file)?;
            self.linked += &format!("pub static {name}: {rust_type};\n");
            if let Some(value) = value {
                code += &format!("#[unsafe(no_mangle)] static {name}: {rust_type} = {value};\n");
            }
        }
        for declaration in &file.declarations {
            for (number, family) in declaration.families.iter().enumerate() {
                let mut symbols = symbols(declaration, family);
                symbols.retain(|symbol| keep(&family.header, &symbol.name));
                if symbols.is_empty() {
                    continue;
                }
                symbols.iter().try_for_each(|symbol| self.claim(&symbol.name, file))?;
                let body_name = format!("{module}_line_{}_{number}", declaration.line);
                let function = Function { declaration, origin: family.origin, body_name, symbols };
                code += &function.code();
                let header = self.generated.prototypes.entry(family.header.clone());
                *header.or_default() += &function.prototypes();
            }
        }
        self.generated.code += &(code + "}\n");
        Ok(())
    }

    fn claim(&mut self, symbol: &str, file: &ApiFile) -> Result<(), String> {
        match self.generated.symbols.insert(symbol.into()) {
            true => Ok(()),
            false => Err(format!("{}.api declares {symbol} a second time", file.name)),
        }
    }

    /// The wrapping around each expression is the same for all, and does not suit every lint.
    /// Data is used through `linked`, because the linker may copy it into a program, and only the
    /// dynamic symbol then has its address.
    fn finish(self) -> Generated {
        let Self { generated, linked } = self;
        let code = format!(
            "#[allow(non_snake_case, non_upper_case_globals, unused_variables, unused_imports)]
#[allow(clippy::too_many_arguments, clippy::let_unit_value, clippy::unused_unit)]
#[allow(clippy::useless_conversion)]
mod exports {{
use rekindle_engine::abi::prelude::*;
use rekindle_engine::{{abi, device, kaldi, nn, ops, sparse, tensor}};
#[allow(dead_code)]
pub mod linked {{ use super::*; unsafe extern \"C\" {{ {linked} }} }}
{}}}
",
            generated.code
        );
        Generated { code, ..generated }
    }
}
