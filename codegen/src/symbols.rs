//! The symbols that a declaration stands for, and the C types that its kinds have in each.

use crate::declarations::{Declaration, Family, Origin};
use crate::kinds::{Element, Kind, Side, Usage};
use crate::types::Type;

pub struct Symbol {
    pub name: String,
    pub t: Type,
    pub u: Type,
    origin: Origin,
    /// `THCudaFloatTensor_*` rather than `THCudaTensor_*`: the Haskell bindings' name, which has
    /// `double` sums.
    is_bindings_name: bool,
}

impl Origin {
    /// Where the tensors are whose kind does not say.
    pub fn side(self) -> Side {
        if self.is_host() { Side::Host } else { Side::Device }
    }
}

/// A name without a type in it is one symbol, of the first of the declaration's types.
pub fn symbols(declaration: &Declaration, family: &Family) -> Vec<Symbol> {
    let pattern = format!("{}{}", family.prefix, declaration.signature.name);
    let count = if pattern.contains('{') { declaration.types.len() } else { 1 };
    let mut symbols = Vec::new();
    for &(t, u) in declaration.types.iter().filter(|(t, _)| Some(*t) != family.except).take(count) {
        let mut add = |pattern: &str, is_bindings_name| {
            let name = spell(pattern, t, u);
            symbols.push(Symbol { name, t, u, origin: family.origin, is_bindings_name });
        };
        let has_two_names = t.name == "Float" && pattern.contains("Cuda{T}");
        if has_two_names {
            add(&pattern.replace("Cuda{T}", "Cuda"), false);
        }
        add(&pattern, has_two_names);
    }
    symbols
}

fn spell(pattern: &str, t: Type, u: Type) -> String {
    let blas = if t.name == "Float" { "S" } else { t.initial() };
    let mut name = pattern.replace("{T}", t.name).replace("{U}", u.name);
    for (key, letter) in [("{F}", t.initial()), ("{G}", u.initial()), ("{S}", blas)] {
        name = name.replace(key, letter).replace(&key.to_lowercase(), &letter.to_lowercase());
    }
    name
}

impl Symbol {
    /// A kind as this symbol's prototype has it, in Rust's spelling.
    pub fn c_type(&self, kind: &Kind) -> String {
        match kind {
            &Kind::Object { usage, element, side, is_const, .. } => {
                let pointer = if is_const { "*const" } else { "*mut" };
                let prefix = self.class_prefix(element, side);
                match usage {
                    Usage::In | Usage::Out | Usage::Tensor => format!("{pointer} {prefix}Tensor"),
                    Usage::Storage | Usage::BorrowedStorage => format!("{pointer} {prefix}Storage"),
                    Usage::Sizes => format!("{pointer} THLongStorage"),
                }
            }
            Kind::Tensors(element) => {
                format!("*mut *mut {}Tensor", self.class_prefix(*element, None))
            }
            Kind::Text => "*const c_char".into(),
            Kind::Real(element) => self.real(*element).into(),
            Kind::Acc => self.sum_type().into(),
            Kind::Flag | Kind::Dim => "i32".into(),
            Kind::Foreign { rust, element } => rust
                .replace("Real", self.real(*element))
                .replace("{F}", self.element_type(*element).initial()),
            Kind::Plain(rust) => rust.clone(),
        }
    }

    fn element_type(&self, element: Element) -> Type {
        match element {
            Element::First => self.t,
            Element::Second => self.u,
            Element::Named(named) => named,
        }
    }

    /// Such as `THCudaByte`.
    fn class_prefix(&self, element: Element, side: Option<Side>) -> String {
        match (side.unwrap_or(self.origin.side()), self.element_type(element).name) {
            (Side::Host, name) => format!("TH{name}"),
            (Side::Device, "Float") => "THCuda".into(),
            (Side::Device, name) => format!("THCuda{name}"),
        }
    }

    fn real(&self, element: Element) -> &'static str {
        match self.element_type(element) {
            Type { name: "Half", .. } if self.origin.is_host() => "THHalf",
            other => other.rust,
        }
    }

    fn sum_type(&self) -> &'static str {
        match self.t.name {
            "Double" => "f64",
            "Float" if self.is_bindings_name || self.origin.is_host() => "f64",
            "Float" | "Half" => "f32",
            _ => "i64",
        }
    }
}
