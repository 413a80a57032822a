//! Finds the functors and shared structs under `kernels/`, and writes their Rust side.

use crate::structs::Struct;
use crate::types::{Type, type_pairs};
use std::fmt::Write;

pub struct Kernels {
    files: Vec<(String, String)>,
    constants: Vec<(String, String)>,
    /// With the file of each.
    shared: Vec<(String, Struct)>,
    pub functors: Vec<Functor>,
}

pub struct Functor {
    pub fields: Struct,
    pub file: String,
    pub driver: String,
    pub types: Vec<(Type, Type)>,
}

impl Kernels {
    /// `files` are (path under `kernels/`, text).
    pub fn parse(files: Vec<(String, String)>) -> Self {
        let mut found = Self { files, constants: vec![], shared: vec![], functors: vec![] };
        for (file, text) in &found.files {
            let code: Vec<_> = text
                .lines()
                .filter(|l| !l.starts_with('#'))
                .flat_map(|l| l.split("//").next())
                .collect();
            let code = format!("\n{}", code.join("\n"));
            for (arguments, _) in uses_of("RK_CONSTANT", &code) {
                let (name, value) = arguments.split_once(',').expect("RK_CONSTANT(NAME, value)");
                found.constants.push((name.into(), value.trim().into()));
            }
            found.shared.extend(
                uses_of("RK_SHARED", &code)
                    .map(|(name, rest)| (file.clone(), Struct::parse(name, rest))),
            );
            for (arguments, rest) in uses_of("RK_KERNEL", &code) {
                let [driver, name, types] =
                    arguments.splitn(3, ',').map(str::trim).collect::<Vec<_>>()[..]
                else {
                    panic!("{file}: expected RK_KERNEL(driver, Name, types), found ({arguments})");
                };
                let (fields, types) = (Struct::parse(name, rest), type_pairs(types));
                found.functors.push(Functor {
                    fields,
                    file: file.clone(),
                    driver: driver.into(),
                    types,
                });
            }
        }
        found
    }

    /// The numbers of a file and of all that it includes.
    fn closure(&self, file: &str) -> Vec<usize> {
        let number = |name: &str| {
            self.files
                .iter()
                .position(|(n, _)| n == name)
                .unwrap_or_else(|| panic!("there is no kernels/{name}"))
        };
        let (mut found, mut next) = (vec![number(file)], 0);
        while let Some(&current) = found.get(next) {
            for included in
                self.files[current].1.lines().filter_map(|l| l.strip_prefix("#include \""))
            {
                let included = number(included.split('"').next().unwrap_or_default());
                if !found.contains(&included) {
                    found.push(included);
                }
            }
            next += 1;
        }
        found
    }

    /// The text of a file and of all that it includes.
    pub fn text_with_includes(&self, file: &str) -> String {
        self.closure(file).into_iter().map(|n| self.files[n].1.as_str()).collect()
    }

    /// C++ that checks the layout of the first file's functors on one back end, and of the shared
    /// structs in all the files and what they include.
    pub fn layout_checks(&self, files: &[&str], on_gpu: bool) -> String {
        let numbers: Vec<_> = files.iter().flat_map(|file| self.closure(file)).collect();
        let is_included = |file: &String| numbers.iter().any(|&n| self.files[n].0 == *file);
        let mut code = String::new();
        for (_, shared) in self.shared.iter().filter(|(file, _)| is_included(file)) {
            code += &shared.layout_check(std::slice::from_ref(&shared.name));
        }
        let is_elsewhere = |f: &Functor| if on_gpu { f.is_host_only() } else { f.driver == "gpu" };
        for functor in self.functors.iter().filter(|f| f.file == files[0] && !is_elsewhere(f)) {
            code += &functor.fields.layout_check(&functor.instances());
        }
        code
    }

    pub fn rust(&self) -> String {
        let mut out = String::from("pub static SOURCES: &[Source] = &[\n");
        for (name, _) in &self.files {
            let text =
                format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/kernels/{name}\"))");
            writeln!(
                out,
                "Source {{ name: {name:?}, text: {text}, closure: &{:?} }},",
                self.closure(name)
            )
            .unwrap();
        }
        out += "];\n";
        out += "#[cfg(test)] pub static LAYOUT_CHECKS: &[(&str, &str)] = &[\n";
        for (name, _) in self
            .files
            .iter()
            .filter(|(name, _)| name.ends_with(".cuh") && !name.starts_with("host/"))
        {
            writeln!(out, "({name:?}, {:?}),", self.layout_checks(&[name], true)).unwrap();
        }
        out += "];\n";
        for (name, value) in &self.constants {
            writeln!(out, "pub const {name}: usize = {value};").unwrap();
        }
        for (_, shared) in &self.shared {
            out += &shared.rust("Clone, Copy, Default");
        }
        let (mut first, mut families) = (0, String::new());
        for (number, functor) in self.functors.iter().enumerate() {
            let Functor { fields, file, driver, types } = functor;
            let is_host_only = functor.is_host_only();
            let (name, count) = (&fields.name, types.len());
            out += &fields.rust("Clone, Copy");
            writeln!(
                out,
                "unsafe impl Functor for {name} {{ fn family(&self) -> &'static Family {{ &FAMILIES[{number}] }} }}"
            )
            .unwrap();
            let host = if driver == "gpu" {
                "&[]".into()
            } else {
                writeln!(out, "unsafe extern \"C\" {{ safe static rekindle_host_{name}: [HostInstance; {count}]; }}")
                    .unwrap();
                format!("&rekindle_host_{name}")
            };
            let types: String = types
                .iter()
                .map(|(t, u)| format!("(DType::{}, DType::{}),", t.name, u.name))
                .collect();
            let is_fusible = driver == "map"
                && !is_host_only
                && !fields.has_pointers(self.shared.iter().map(|(_, shared)| shared));
            let driver = driver[..1].to_uppercase() + &driver[1..];
            writeln!(
                families,
                "Family {{ name: {name:?}, file: {file:?}, driver: Driver::{driver}, first: {first}, \
                 types: &[{types}], host: {host}, is_fusible: {is_fusible}, \
                 is_host_only: {is_host_only} }},"
            )
            .unwrap();
            first += count;
        }
        let count = self.functors.len();
        out + &format!(
            "pub const INSTANCES: usize = {first};\npub static FAMILIES: [Family; {count}] = [\n{families}];\n"
        )
    }
}

impl Functor {
    /// Whether no GPU ever runs it, as with those that only TH's own functions use.
    fn is_host_only(&self) -> bool {
        self.driver == "host" || self.file.starts_with("host/")
    }

    /// Its C++ types, such as `Sigmoid<half, half>`.
    pub fn instances(&self) -> Vec<String> {
        self.types
            .iter()
            .map(|(t, u)| format!("{}<{}, {}>", self.fields.name, t.cpp, u.cpp))
            .collect()
    }
}

/// Each use of a macro at the start of a line, as (its arguments, all that follows).
fn uses_of<'a>(name: &str, code: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let starts: Vec<_> =
        code.match_indices(&format!("\n{name}(")).map(|(at, opening)| at + opening.len()).collect();
    starts.into_iter().map(|at| code[at..].split_once(')').expect("a closing parenthesis"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Kernels {
        let common = "#define RK_SHARED(Name) struct Name\nRK_CONSTANT(WIDTH, 4);\n\
                      RK_SHARED(Window) { i64 size[WIDTH]; };";
        let layer = "#include \"common.cuh\"\n// RK_KERNEL(map, InAComment, all)\n\
                     RK_KERNEL(map, Convert, ints | Half, reals) { Window window; };\n\
                     RK_KERNEL(gpu, Tiled, Float) { float *out; };";
        let files = [("common.cuh", common), ("layer.cuh", layer)];
        Kernels::parse(files.map(|(name, text)| (name.into(), text.into())).into())
    }

    #[test]
    fn functors_are_found_with_their_types() {
        let [convert, tiled] = &sample().functors[..] else { panic!("two functors") };
        assert_eq!(convert.instances().len(), 12);
        assert_eq!(convert.instances()[11], "Convert<half, double>");
        assert_eq!(tiled.instances(), ["Tiled<float, float>"]);
    }

    #[test]
    fn instances_are_numbered_through_all_families() {
        let rust = sample().rust();
        assert!(rust.contains("pub const WIDTH: usize = 4;"));
        assert!(rust.contains("driver: Driver::Gpu, first: 12,"));
        assert!(rust.contains("pub const INSTANCES: usize = 13;"));
        assert!(!rust.contains("rekindle_host_Tiled"));
    }

    #[test]
    fn a_map_that_holds_an_address_is_not_fusible() {
        let is_fusible = |fields: &str| {
            let text = format!(
                "RK_SHARED(Inner) {{ int *p; }};\nRK_KERNEL(map, F, Float) {{ {fields} }};"
            );
            Kernels::parse(vec![("f.cuh".into(), text)]).rust().contains("is_fusible: true")
        };
        assert!(is_fusible("Value<A> scale;"));
        assert!(!is_fusible("const T *table;") && !is_fusible("Inner inner[2];"));
    }

    #[test]
    fn layouts_are_checked_on_each_back_end_that_has_them() {
        let [host, gpu] =
            [false, true].map(|on_gpu| sample().layout_checks(&["layer.cuh"], on_gpu));
        for checks in [&host, &gpu] {
            assert!(checks.contains("LayoutOfWindow<Window>"));
            assert!(checks.contains("LayoutOfConvert<Convert<u8, float>>"));
        }
        assert!(gpu.contains("LayoutOfTiled") && !host.contains("LayoutOfTiled"));
    }
}
