//! The kinds that a declaration's parameters and result may have. `docs/declarations.md` lists
//! them.

use crate::types::{TYPES, Type};

const PRIMITIVES: [&str; 17] = [
    "bool", "c_char", "c_void", "f32", "f64", "i8", "i16", "i32", "i64", "isize", "u8", "u16",
    "u32", "u64", "usize", "half", "THHalf",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A pointer to a tensor or a storage.
    Object {
        usage: Usage,
        element: Element,
        side: Option<Side>,
        is_const: bool,
        nullable: bool,
    },
    /// An array of tensors.
    Tensors(Element),
    /// A C string.
    Text,
    /// One element.
    Real(Element),
    /// A sum of elements.
    Acc,
    Flag,
    Dim,
    /// The address of memory that kernels use. In the type, `Real` is the element type and `{F}`
    /// its initial.
    Foreign {
        rust: String,
        element: Element,
    },
    /// A Rust FFI type that is passed on as it is.
    Plain(String),
}

/// What a function does with a tensor or storage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usage {
    /// It reads the elements.
    In,
    /// It writes the elements, and may read them. The shape stays.
    Out,
    /// It may resize the tensor, or looks only at its struct. As a result, a new reference.
    Tensor,
    Storage,
    /// A result whose reference stays its tensor's.
    BorrowedStorage,
    /// A `THLongStorage` of sizes or strides.
    Sizes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    /// The symbol's `{T}`.
    First,
    /// The symbol's `{U}`.
    Second,
    Named(Type),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Host,
    Device,
}

impl Kind {
    /// `c_types` are the names, beyond Rust's primitives, that the file has declared.
    pub fn parse(text: &str, c_types: &[String]) -> Result<Self, String> {
        let (name, element) = split_element(text.strip_suffix('?').unwrap_or(text))?;
        if let Some(object) = object(name, element, text.ends_with('?')) {
            return Ok(object);
        }
        let unknown = || format!("`{text}` is no kind; declare a C type with a `ctypes` line");
        let is_c_type =
            |name: &str| PRIMITIVES.contains(&name) || c_types.iter().any(|own| own == name);
        let pointer = name.strip_prefix("foreign ").unwrap_or(name);
        let pointee = pointer.rsplit(['*', ' ']).next().unwrap_or_default();
        match name {
            _ if text.ends_with('?') => {
                Err(format!("`{text}`: only tensors and storages take `?`"))
            }
            "Tensors" => Ok(Self::Tensors(element)),
            "Real" => Ok(Self::Real(element)),
            _ if pointer.starts_with('*') && (pointee == "Real" || pointer != name) => {
                let rust = pointer.replace("*Real", "*mut Real");
                let is_known = pointee == "Real" || is_c_type(pointee);
                is_known.then_some(Self::Foreign { rust, element }).ok_or_else(unknown)
            }
            _ if element != Element::First => Err(format!("`{name}` takes no element type")),
            "Text" => Ok(Self::Text),
            "Acc" => Ok(Self::Acc),
            "Flag" => Ok(Self::Flag),
            "Dim" => Ok(Self::Dim),
            _ if is_c_type(&name.replace("*mut ", "").replace("*const ", "")) => {
                Ok(Self::Plain(name.into()))
            }
            _ => Err(unknown()),
        }
    }

    pub fn can_be_returned(&self) -> bool {
        !matches!(
            self,
            Self::Object { usage: Usage::In | Usage::Out, .. }
                | Self::Object { nullable: true, .. }
                | Self::Tensors(_)
                | Self::Text
                | Self::Dim
        )
    }
}

/// Whether a plain type is one of Rust's numbers.
pub fn is_number(rust: &str) -> bool {
    PRIMITIVES.contains(&rust) && rust != "c_void"
}

/// Takes a trailing `<U>` or `<Long>` off a kind.
fn split_element(text: &str) -> Result<(&str, Element), String> {
    let Some((name, element)) = text.strip_suffix('>').and_then(|rest| rest.split_once('<')) else {
        return Ok((text, Element::First));
    };
    let named = TYPES.iter().find(|known| known.name == element);
    match (element, named) {
        ("T", _) => Ok((name, Element::First)),
        ("U", _) => Ok((name, Element::Second)),
        (_, Some(&known)) => Ok((name, Element::Named(known))),
        _ => Err(format!("no element type is called `{element}`")),
    }
}

fn object(text: &str, element: Element, nullable: bool) -> Option<Kind> {
    let name = text.strip_prefix("const ").unwrap_or(text);
    let is_const = name != text;
    let (side, name) = match (name.strip_prefix("Host"), name.strip_prefix("Cuda")) {
        (Some(name), _) => (Some(Side::Host), name),
        (_, Some(name)) => (Some(Side::Device), name),
        _ => (None, name),
    };
    let usage = match name {
        "In" => Usage::In,
        "Out" => Usage::Out,
        "Tensor" => Usage::Tensor,
        "Storage" => Usage::Storage,
        "BorrowedStorage" => Usage::BorrowedStorage,
        "Sizes" => Usage::Sizes,
        _ => return None,
    };
    Some(Kind::Object { usage, element, side, is_const, nullable })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Kind, String> {
        Kind::parse(text, &["THCStream".into()])
    }

    #[test]
    fn every_part_of_a_tensor_kind_is_read() {
        let expected = Kind::Object {
            usage: Usage::In,
            element: Element::Second,
            side: Some(Side::Host),
            is_const: true,
            nullable: true,
        };
        assert_eq!(parse("const HostIn<U>?"), Ok(expected));
        assert_ne!(parse("In"), parse("Out"));
    }

    #[test]
    fn only_pointers_to_elements_and_marked_ones_are_foreign() {
        let foreign = |rust: &str| Ok(Kind::Foreign { rust: rust.into(), element: Element::First });
        assert_eq!(parse("*const *Real"), foreign("*const *mut Real"));
        assert_eq!(parse("foreign *const i32"), foreign("*const i32"));
        assert_eq!(parse("*const i32"), Ok(Kind::Plain("*const i32".into())));
        assert_eq!(parse("*mut THCStream"), Ok(Kind::Plain("*mut THCStream".into())));
    }

    #[test]
    fn unknown_kinds_are_refused() {
        let wrong = [
            "Tenser",
            "*mut Stream",
            "foreign *mut int",
            "foreign i32",
            "In<Lng>",
            "i32?",
            "Dim<U>",
        ];
        for text in wrong {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
