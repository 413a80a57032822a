//! Finds the functors and shared structs under `kernels/`, and writes their Rust side.

use crate::types::{Type, type_pairs};
use std::fmt::Write;

pub struct Kernels {
    files: Vec<(String, String)>,
    constants: Vec<(String, String)>,
    shared: Vec<Struct>,
    pub functors: Vec<Functor>,
}

pub struct Struct {
    pub name: String,
    /// Each as Rust writes it.
    fields: Vec<String>,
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
            found
                .shared
                .extend(uses_of("RK_SHARED", &code).map(|(name, rest)| Struct::parse(name, rest)));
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
        for (name, value) in &self.constants {
            writeln!(out, "pub const {name}: usize = {value};").unwrap();
        }
        for shared in &self.shared {
            out += &shared.rust("Clone, Copy, Default");
        }
        let (mut first, mut families) = (0, String::new());
        for (number, Functor { fields, file, driver, types }) in self.functors.iter().enumerate() {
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
            let driver = driver[..1].to_uppercase() + &driver[1..];
            writeln!(
                families,
                "Family {{ name: {name:?}, file: {file:?}, driver: Driver::{driver}, first: {first}, \
                 types: &[{types}], host: {host} }},"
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

/// Each use of a macro at the start of a line, as (its arguments, all that follows).
fn uses_of<'a>(name: &str, code: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let starts: Vec<_> =
        code.match_indices(&format!("\n{name}(")).map(|(at, opening)| at + opening.len()).collect();
    starts.into_iter().map(|at| code[at..].split_once(')').expect("a closing parenthesis"))
}

impl Struct {
    /// Reads the data members of the first braces in `code`.
    fn parse(name: &str, code: &str) -> Self {
        let (mut depth, mut statement, mut fields) = (0, String::new(), Vec::new());
        for c in code.chars() {
            match (c, depth) {
                ('{', _) => depth += 1,
                ('}', 1) => break,
                ('}', _) => (depth, statement) = (depth - 1, String::new()),
                (';', 1) => {
                    fields.extend(data_members(name, std::mem::take(&mut statement).trim()))
                }
                (_, 1) => statement.push(c),
                _ => {}
            }
        }
        Self { name: name.into(), fields }
    }

    fn rust(&self, derives: &str) -> String {
        format!(
            "#[repr(C)] #[derive({derives})] pub struct {} {{ {} }}\n",
            self.name,
            self.fields.join(" ")
        )
    }
}

/// The Rust fields for a statement such as `const T *input, *weight` or `i64 size[3]`; none for any other.
fn data_members(owner: &str, statement: &str) -> Vec<String> {
    let first_word = statement.split_whitespace().next().unwrap_or("using");
    if statement.contains('(')
        || ["using", "static", "template", "struct", "enum"].contains(&first_word)
    {
        return vec![];
    }
    assert!(
        !statement.contains('='),
        "{owner}: Rust fills every field, so `{statement}` cannot have a default"
    );
    let statement = statement.replace("const ", "");
    let end = statement.rfind('>').map(|at| at + 1).or(statement.find([' ', '*']));
    let (cpp, declarators) =
        statement.split_at(end.unwrap_or_else(|| panic!("{owner}: cannot read `{statement}`")));
    let field = |declarator: &str| {
        let mut parts = declarator.trim_matches([' ', '\n', '*']).split('[');
        let name = parts.next().unwrap_or_default();
        let rust = match cpp {
            _ if declarator.contains('*') => "Ptr",
            "float" => "f32",
            "double" => "f64",
            "int" => "i32",
            "T" | "U" | "A" => {
                panic!("{owner}: the field `{name}` has no fixed layout; make it a Value<{cpp}>")
            }
            _ if cpp.starts_with("Value<") => "Scalar",
            same => same,
        };
        let rust =
            parts.rev().fold(rust.to_string(), |inner, length| format!("[{inner}; {length}"));
        format!("pub r#{name}: {rust},")
    };
    declarators.split(',').map(field).collect()
}
