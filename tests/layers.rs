//! The engine's files import each other one way only, and in the order of their layers.
//!
//! An import is any path that a file names, followed through re-exports to the file that defines
//! the item. A method that another file adds to a type is not one.

use petgraph::graphmap::DiGraphMap;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// The lowest first.
const LAYERS: [&str; 17] = [
    "error",
    "device::base",
    "device::driver",
    "device::memory",
    "device::exec",
    "device::state",
    "device::profile",
    "device::call",
    "device::vendor",
    "device",
    "tensor",
    "ops",
    "nn",
    "sparse",
    "kaldi",
    "files",
    "abi",
];
const OPERATIONS: [&str; 4] = ["ops", "nn", "sparse", "kaldi"];
/// The parts of `device` that operations may name: plain types, queues, the disk cache, `Cx`, and
/// vendor-neutral calls.
const OPEN_TO_OPERATIONS: [&str; 8] = [
    "device::base",
    "device::driver::gpu_info",
    "device::driver::queue",
    "device::driver::stream",
    "device::exec::cache",
    "device::profile",
    "device::call",
    "device::vendor",
];

type Segments = Vec<String>;

/// What one file, or the inline `prelude`, declares and names, leaving out its tests.
#[derive(Default)]
struct Module {
    defined: BTreeSet<String>,
    imported: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Every path but those that are only re-exported.
    named: Vec<Segments>,
}

fn is_test(attributes: &[syn::Attribute]) -> bool {
    let is_cfg_test =
        |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes.iter().any(|attribute| attribute.meta.require_list().is_ok_and(is_cfg_test))
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree, is_used: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_used);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|item| self.import(path.clone(), item, is_used));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.named.extend(is_used.then(|| path.clone()));
        self.imported.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Use(import) => {
                let is_private = matches!(import.vis, syn::Visibility::Inherited);
                return self.import(Vec::new(), &import.tree, is_private);
            }
            Item::Mod(module) if is_test(&module.attrs) => return,
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.defined.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.named.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn read(root: &Path) -> Self {
        let mut all = Self::default();
        all.add(root, Vec::new(), parse(&root.join("lib.rs")));
        all
    }

    fn add(&mut self, directory: &Path, path: Segments, items: Vec<Item>) {
        let mut module = Module::default();
        for item in items {
            let child = match item {
                Item::Mod(child) if !is_test(&child.attrs) => child,
                other => {
                    module.visit_item(&other);
                    continue;
                }
            };
            let inner = directory.join(child.ident.to_string());
            let file = if inner.join("mod.rs").exists() {
                inner.join("mod.rs")
            } else {
                inner.with_extension("rs")
            };
            let child_path = [path.clone(), vec![child.ident.to_string()]].concat();
            match child.content {
                Some((_, items)) if child.ident == "prelude" => self.add(&inner, child_path, items),
                Some((_, items)) => items.iter().for_each(|item| module.visit_item(item)),
                None => self.add(&inner, child_path, parse(&file)),
            }
        }
        self.0.insert(path, module);
    }

    /// The module that defines what a path names, or is that thing. `None` if it is not ours.
    fn resolve(&self, from: &[String], path: &[String], depth: u32) -> Option<Segments> {
        let Some((first, rest)) = path.split_first() else { return Some(from.to_vec()) };
        // Globs may lead back to where they started.
        let depth = depth.checked_sub(1)?;
        let module = self.0.get(from)?;
        let child = [from, std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => self.resolve(&[], rest, depth),
            "super" => self.resolve(from.split_last()?.1, rest, depth),
            "self" => self.resolve(from, rest, depth),
            _ if self.0.contains_key(&child)
                && !(rest.is_empty() && module.imported.contains_key(first)) =>
            {
                self.resolve(&child, rest, depth)
            }
            _ if module.defined.contains(first) => Some(from.to_vec()),
            _ => match module.imported.get(first) {
                Some(target) if target[0] == *first && !self.0.contains_key(&child) => None,
                Some(target) => self.resolve(from, &[target, rest].concat(), depth),
                None => module.globs.iter().find_map(|glob| {
                    let is_ours = ["crate", "super"].contains(&glob[0].as_str())
                        || self.0.contains_key(&[from, &glob[..1]].concat());
                    is_ours.then(|| self.resolve(from, &[glob, path].concat(), depth))?
                }),
            },
        }
    }

    /// (importer, imported). Naming a directory's module, only to reach into it, is left out.
    fn imports(&self) -> BTreeSet<(String, String)> {
        const MOST_STEPS: u32 = 24;
        let mut all = BTreeSet::new();
        for (from, module) in &self.0 {
            for path in &module.named {
                let Some(to) = self.resolve(from, path, MOST_STEPS) else { continue };
                let names_a_module = to.last() == path.last();
                if to != *from && !(names_a_module && self.has_children(&to)) {
                    all.insert((from.join("::"), to.join("::")));
                }
            }
        }
        all
    }

    fn has_children(&self, module: &[String]) -> bool {
        self.0.keys().any(|other| other.len() > module.len() && other.starts_with(module))
    }
}

fn parse(file: &Path) -> Vec<Item> {
    syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap().items
}

fn is_within(module: &str, parent: &str) -> bool {
    module.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn imports(source: &str) -> BTreeSet<(String, String)> {
    Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(source)).imports()
}

#[test]
fn imports_are_followed_through_re_exports_and_globs() {
    let imports = imports("src");
    let has = |from: &str, to: &str| imports.contains(&(from.into(), to.into()));
    assert!(has("tensor::view", "device::base::address"));
    assert!(has("ops::pointwise", "tensor::handle"));
    assert!(!has("tensor", "tensor::view"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for source in ["src", "codegen/src"] {
        let imports = imports(source);
        let graph = DiGraphMap::<&str, ()>::from_edges(
            imports.iter().map(|(a, b)| (a.as_str(), b.as_str())),
        );
        let mut circles = petgraph::algo::tarjan_scc(&graph);
        circles.retain(|files| files.len() > 1);
        assert!(circles.is_empty(), "circles in {source}: {circles:#?}");
    }
}

#[test]
fn imports_point_down_the_layers() {
    let layer = |module: &str| {
        let found = LAYERS.iter().position(|layer| is_within(module, layer));
        found.unwrap_or_else(|| panic!("`{module}` is in no layer"))
    };
    let mut upward = imports("src");
    upward.retain(|(from, to)| layer(to) > layer(from));
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn operations_do_not_reach_into_the_runtime() {
    let mut reaching = imports("src");
    reaching.retain(|(from, to)| {
        OPERATIONS.iter().any(|layer| is_within(from, layer))
            && is_within(to, "device")
            && !OPEN_TO_OPERATIONS.iter().any(|open| is_within(to, open))
    });
    assert!(reaching.is_empty(), "{reaching:#?}");
}
