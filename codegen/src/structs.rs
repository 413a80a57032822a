//! A struct that Rust and C++ share: reading its fields from the C++, and checking that reading.
//!
//! The scanner knows little C++. What it misreads, such as a base class or an `alignas`, fails the
//! assertions of [`Struct::layout_check`], which both compilers see.

use std::fmt::Write;

pub struct Struct {
    pub name: String,
    fields: Vec<Field>,
}

struct Field {
    name: String,
    /// The element type, as Rust names it.
    rust: String,
    /// The lengths of an array, the outermost first.
    lengths: Vec<String>,
}

impl Struct {
    /// Reads the data members of the first braces in `code`.
    pub fn parse(name: &str, code: &str) -> Self {
        let mut depth = 0;
        let mut statement = String::new();
        let mut fields = Vec::new();
        for c in code.chars() {
            match (c, depth) {
                ('{', _) => depth += 1,
                ('}', 1) => break,
                ('}', _) => {
                    depth -= 1;
                    statement.clear();
                }
                (';', 1) => {
                    fields.extend(data_members(name, std::mem::take(&mut statement).trim()))
                }
                (_, 1) => statement.push(c),
                _ => {}
            }
        }
        Self { name: name.into(), fields }
    }

    /// Whether it holds an address, itself or through one of the shared structs.
    pub fn has_pointers<'a>(&self, shared: impl Iterator<Item = &'a Self> + Clone) -> bool {
        let holds_one = |rust: &str| {
            shared.clone().any(|inner| inner.name == rust && inner.has_pointers(shared.clone()))
        };
        self.fields.iter().any(|field| field.rust == "Ptr" || holds_one(&field.rust))
    }

    pub fn rust(&self, derives: &str) -> String {
        let field = |Field { name, rust, lengths }: &Field| {
            let array = |inner, length| format!("[{inner}; {length}]");
            format!("pub r#{name}: {}, ", lengths.iter().rev().fold(rust.clone(), array))
        };
        let fields: String = self.fields.iter().map(field).collect();
        format!("#[repr(C)] #[derive({derives})] pub struct {} {{ {fields}}}\n", self.name)
    }

    /// C++ that compiles only if each of the given instances of this struct has the size and the
    /// fields that Rust gives it. It spells the Rust struct back in C++, and compares the two.
    pub fn layout_check(&self, instances: &[String]) -> String {
        let name = &self.name;
        let mut mirror = String::new();
        let mut checks = String::from("sizeof(S) == sizeof(InRust)");
        for Field { name, rust, lengths } in &self.fields {
            let cpp = match rust.as_str() {
                "Ptr" => "void *",
                "f32" => "float",
                "f64" => "double",
                same => same,
            };
            let lengths: String = lengths.iter().map(|length| format!("[{length}]")).collect();
            write!(mirror, "{cpp} {name}{lengths}; ").unwrap();
            write!(checks, " && offsetof(S, {name}) == offsetof(InRust, {name})").unwrap();
            write!(checks, " && sizeof(S::{name}) == sizeof(InRust::{name})").unwrap();
        }
        let mut code = format!(
            "template <class S> struct LayoutOf{name} {{ struct InRust {{ {mirror}}}; \
             static constexpr bool AGREES = {checks}; }};\n"
        );
        for instance in instances {
            let message = format!("Rust and C++ lay {name} out differently");
            writeln!(code, "static_assert(LayoutOf{name}<{instance}>::AGREES, {message:?});")
                .unwrap();
        }
        code
    }
}

/// The fields of a statement such as `const T *input, *weight` or `i64 size[3]`; none for any
/// other.
fn data_members(owner: &str, statement: &str) -> Vec<Field> {
    const NOT_DATA: [&str; 5] = ["using", "static", "template", "struct", "enum"];
    let first_word = statement.split_whitespace().next();
    if statement.contains('(') || first_word.is_none_or(|word| NOT_DATA.contains(&word)) {
        return vec![];
    }
    assert!(
        !statement.contains('='),
        "{owner}: Rust fills every field, so `{statement}` cannot have a default"
    );
    let statement = statement.replace("const ", "");
    let end = statement.rfind('>').map(|at| at + 1).or(statement.find([' ', '*']));
    let end = end.unwrap_or_else(|| panic!("{owner}: cannot read `{statement}`"));
    let (cpp, declarators) = statement.split_at(end);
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
        let lengths = parts.map(|length| length.trim_end_matches(']').into()).collect();
        Field { name: name.into(), rust: rust.into(), lengths }
    };
    declarators.split(',').map(field).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use std::process::{Command, Stdio};

    /// Whether the system's C++ compiler accepts the layout check of `struct S BODY`.
    fn layout_agrees(body: &str) -> bool {
        let check = Struct::parse("Shared", body).layout_check(&["Shared".into()]);
        let prelude = "#include <stddef.h>\nusing i32 = int;\nstruct Base { int hidden; };";
        let mut compiler = Command::new("c++")
            .args(["-std=c++17", "-fsyntax-only", "-xc++", "-"])
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        write!(compiler.stdin.take().unwrap(), "{prelude}\nstruct Shared {body};\n{check}")
            .unwrap();
        compiler.wait().unwrap().success()
    }

    #[test]
    fn data_members_become_fields_and_the_rest_is_skipped() {
        let body = "{ const T *input, *weight; using X = int; static constexpr int N = 2;
            Value<A> scale; i64 size[2][N];
            RK_FN A operator()(A x) const { int local; return x; } float last; }";
        let fields = "pub r#input: Ptr, pub r#weight: Ptr, pub r#scale: Scalar, \
                      pub r#size: [[i64; N]; 2], pub r#last: f32, ";
        let expected = format!("#[repr(C)] #[derive(Clone)] pub struct F {{ {fields}}}\n");
        assert_eq!(Struct::parse("F", body).rust("Clone"), expected);
    }

    #[test]
    #[should_panic(expected = "make it a Value<A>")]
    fn a_field_of_the_element_type_is_refused() {
        Struct::parse("F", "{ A scale; }");
    }

    #[test]
    fn what_the_scanner_misses_fails_the_layout_check() {
        assert!(layout_agrees("{ bool flag; double wide[2]; const float *data; int count; }"));
        assert!(layout_agrees("{}"));
        assert!(!layout_agrees("{ int first; alignas(8) int dropped; }"));
        assert!(!layout_agrees(": Base { int own; }"));
        // The dropped field fits in the padding, so only an offset shows it.
        assert!(!layout_agrees("{ int dropped{1}; int second; double third; }"));
    }
}
