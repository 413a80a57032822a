//! The element types, and the sets of them that kernels and declarations name.

/// An element type under its names in TH, in the kernels and in the exports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub name: &'static str,
    pub cpp: &'static str,
    pub rust: &'static str,
}

impl Type {
    pub fn initial(self) -> &'static str {
        &self.name[..1]
    }
}

const fn named(name: &'static str, cpp: &'static str, rust: &'static str) -> Type {
    Type { name, cpp, rust }
}

pub const TYPES: [Type; 8] = [
    named("Byte", "u8", "u8"),
    named("Char", "i8", "i8"),
    named("Short", "i16", "i16"),
    named("Int", "i32", "i32"),
    named("Long", "i64", "i64"),
    named("Half", "half", "half"),
    named("Float", "float", "f32"),
    named("Double", "double", "f64"),
];

pub fn element_type(name: &str) -> Type {
    *TYPES
        .iter()
        .find(|t| t.name == name)
        .unwrap_or_else(|| panic!("no element type is called `{name}`"))
}

/// A set such as `floats` or `ints | Double`.
fn type_set(text: &str) -> Vec<Type> {
    let members = |word| match word {
        "all" => TYPES.to_vec(),
        "ints" => TYPES[..5].to_vec(),
        "floats" => TYPES[5..].to_vec(),
        "reals" => TYPES[6..].to_vec(),
        name => vec![element_type(name)],
    };
    text.split('|').map(str::trim).flat_map(members).collect()
}

/// Every (T, U) of `first set, second set`. With one set, U is T.
pub fn type_pairs(text: &str) -> Vec<(Type, Type)> {
    match text.split_once(',') {
        None => type_set(text).into_iter().map(|t| (t, t)).collect(),
        Some((first, second)) => type_set(first)
            .into_iter()
            .flat_map(|t| type_set(second).into_iter().map(move |u| (t, u)))
            .collect(),
    }
}
