//! Writes the Rust for a declaration: one body, a thin export for each of its symbols, and their
//! prototypes for cbindgen.

use crate::declarations::{Declaration, Origin, Parameter};
use crate::kinds::{self, Element, Kind, Usage};
use crate::symbols::Symbol;

const EXPORTED: &str = "#[unsafe(no_mangle)] pub unsafe extern \"C-unwind\" fn";

/// A declaration under one of its `in` lines.
pub struct Function<'a> {
    pub declaration: &'a Declaration,
    pub origin: Origin,
    /// The name of the body that its symbols share, which tells the compiler's user the line.
    pub body_name: String,
    pub symbols: Vec<Symbol>,
}

impl Function<'_> {
    pub fn prototypes(&self) -> String {
        let docs = &self.declaration.docs;
        self.symbols.iter().map(|symbol| format!("{docs}{} {{}}\n", self.head(symbol))).collect()
    }

    pub fn code(&self) -> String {
        if let Some(target) = self.declaration.body.strip_prefix("jump ") {
            let jump = format!("std::arch::naked_asm!(\"jmp {{}}\", sym {target})");
            let export = |symbol: &Symbol| {
                format!("#[unsafe(naked)] {EXPORTED} {}() {{ {jump} }}\n", symbol.name)
            };
            return self.symbols.iter().map(export).collect();
        }
        self.symbols.iter().map(|symbol| self.export(symbol)).chain([self.body()]).collect()
    }

    fn parameters(&self) -> &[Parameter] {
        &self.declaration.signature.parameters
    }

    /// The state's entry, if there is one, and then one for each parameter.
    fn list(&self, state: &str, entry: impl Fn(&Parameter) -> String) -> Vec<String> {
        let takes_state = matches!(self.origin, Origin::State | Origin::HostLayer);
        let state = takes_state.then(|| state.to_string());
        state.into_iter().chain(self.parameters().iter().map(entry)).collect()
    }

    fn state_parameter(&self) -> &'static str {
        if self.origin.is_host() { "state: *mut THNNState" } else { "state: *mut THCState" }
    }

    fn head(&self, symbol: &Symbol) -> String {
        let signature = &self.declaration.signature;
        let typed = |p: &Parameter| format!("{}: {}", p.name, symbol.c_type(&p.kind));
        let mut list = self.list(self.state_parameter(), typed);
        list.extend(signature.variadic.then(|| "...".into()));
        let returns = signature.returns.as_ref().map(|kind| format!(" -> {}", symbol.c_type(kind)));
        format!("{EXPORTED} {}({}){}", symbol.name, list.join(", "), returns.unwrap_or_default())
    }

    fn export(&self, symbol: &Symbol) -> String {
        let arguments = self.list("state", |Parameter { name, kind }| match kind {
            Kind::Real(_) | Kind::Acc => format!("{name}.into()"),
            Kind::Foreign { .. } => format!("Foreign::new({name})"),
            _ => name.clone(),
        });
        let back = match self.declaration.signature.returns {
            Some(Kind::Real(_) | Kind::Acc | Kind::Foreign { .. }) => ".into()",
            _ => "",
        };
        let Symbol { name, t, u, .. } = symbol;
        let types = format!("DType::{}, DType::{}", t.name, u.name);
        let call = format!("{}(c\"{name}\", {types}, {})", self.body_name, arguments.join(", "));
        format!("{} {{ unsafe {{ {call}{back} }} }}\n", self.head(symbol))
    }

    /// The declaration's own expression stands outside every `unsafe` block here, so it must mark
    /// what it needs itself.
    fn body(&self) -> String {
        let Self { declaration, body_name, .. } = self;
        let typed = |p: &Parameter| format!("{}: {}", p.name, shared_type(&p.kind));
        let list = self.list(self.state_parameter(), typed).join(", ");
        let numbered = (1..).zip(self.parameters());
        let conversions: String = numbered.map(|(n, p)| self.conversion(n, p)).collect();
        let (returns, value) = result(declaration.signature.returns.as_ref(), &declaration.body);
        let cx = match self.origin {
            Origin::State => "Cx::of_state(&crate::PROFILE, symbol, state)",
            Origin::Host | Origin::HostLayer => "Cx::of_host(&crate::PROFILE, symbol)",
            Origin::Ambient => "Cx::ambient(&crate::PROFILE, symbol)",
        };
        let side = self.origin.side();
        let trace = self.trace();
        let flush = if self.may_reveal_results() { "cx.flush()?;" } else { "" };
        format!(
            "#[inline(never)]
unsafe fn {body_name}(symbol: &'static CStr, dtype: DType, dtype2: DType, {list}) -> {returns} {{
let class = Class::new(dtype, Side::{side:?});
let body = |cx: &Cx| -> Result<{returns}> {{
{trace}
{flush}{conversions}let returned: {returns} = {value};
Ok(returned) }};
unsafe {{ boundary::call({cx}, body) }} }}
"
        )
    }

    /// Whether the calls that are held back for fusion must be queued first. A function of tensors
    /// and numbers alone sees their elements only through `Cx::queue`, which does that itself. Any
    /// other may pass an address, a stream or a handle, or tell of memory.
    fn may_reveal_results(&self) -> bool {
        let signature = &self.declaration.signature;
        let kinds = || self.parameters().iter().map(|p| &p.kind).chain(&signature.returns);
        let is_object = |kind: &Kind| matches!(kind, Kind::Object { .. } | Kind::Tensors(_));
        let is_address = |kind: &Kind| match kind {
            Kind::Foreign { .. } | Kind::Object { usage: Usage::BorrowedStorage, .. } => true,
            // Arrays of sizes lead to no elements.
            Kind::Plain(rust) => !kinds::is_number(rust.trim_start_matches("*mut ")),
            _ => false,
        };
        !self.origin.is_host() && (!kinds().any(is_object) || kinds().any(is_address))
    }

    /// The statement that checks an argument and gives what the declaration's expression sees.
    fn conversion(&self, number: usize, Parameter { name, kind }: &Parameter) -> String {
        let label = format!("Label({number}, {:?})", name.trim_end_matches('_'));
        let class = |element, side: Option<_>| {
            format!(
                "Class::new({}, Side::{:?})",
                dtype(element),
                side.unwrap_or(self.origin.side())
            )
        };
        let value = match *kind {
            Kind::Object { usage, element, side, nullable, .. } => {
                let class = class(element, side);
                let read = match usage {
                    Usage::In | Usage::Out => format!("view({name}, {class}, {label})?"),
                    Usage::Tensor => format!("tensor({name}, {class})"),
                    Usage::Storage | Usage::BorrowedStorage => format!("storage({name}, {class})"),
                    Usage::Sizes => format!("sizes({name})"),
                };
                match nullable {
                    true => {
                        format!("unsafe {{ argument::{read} }}; let {name} = {name}.as_deref()")
                    }
                    false => format!("&*{label}.required(unsafe {{ argument::{read} }})?"),
                }
            }
            Kind::Tensors(element) => {
                let class = class(element, None);
                format!("unsafe {{ argument::TensorArray::new({name}, {class}, {label}) }}")
            }
            Kind::Text => format!("{label}.required(unsafe {{ argument::text({name}) }})?"),
            Kind::Flag => format!("{name} != 0"),
            Kind::Dim => format!("i64::from({name})"),
            Kind::Foreign { .. } => return format!("cx.keep_for_graph({name}.ptr());\n"),
            Kind::Real(_) | Kind::Acc | Kind::Plain(_) => {
                return String::new();
            }
        };
        format!("let {name} = {value};\n")
    }

    /// The statement that logs a call with its shapes and numbers, under `REKINDLE_TRACE`.
    fn trace(&self) -> String {
        let entry = |p: &'_ Parameter| Some((p.name.trim_end_matches('_').to_string(), shown(p)?));
        let (names, values): (Vec<_>, Vec<_>) = self.parameters().iter().filter_map(entry).unzip();
        let call = format!("watch::announce(cx, {:?}, &[{}])", names.join(" "), values.join(", "));
        format!("if watch::is_on() {{ unsafe {{ {call} }} }}")
    }
}

fn dtype(element: Element) -> String {
    match element {
        Element::First => "dtype".into(),
        Element::Second => "dtype2".into(),
        Element::Named(named) => format!("DType::{}", named.name),
    }
}

/// A kind as the shared body receives it, whatever the element type.
fn shared_type(kind: &Kind) -> String {
    match kind {
        Kind::Object { usage, is_const, .. } => {
            let pointer = if *is_const { "*const" } else { "*mut" };
            let is_tensor = matches!(usage, Usage::In | Usage::Out | Usage::Tensor);
            format!("{pointer} {}", if is_tensor { "RawTensor" } else { "RawStorage" })
        }
        Kind::Tensors(_) => "*mut *mut RawTensor".into(),
        Kind::Text => "*const c_char".into(),
        Kind::Real(_) | Kind::Acc => "Scalar".into(),
        Kind::Flag | Kind::Dim => "i32".into(),
        Kind::Foreign { .. } => "Foreign".into(),
        Kind::Plain(rust) => rust.clone(),
    }
}

/// The shared body's result type, and the declaration's expression converted to it.
fn result(kind: Option<&Kind>, value: &str) -> (String, String) {
    let Some(kind) = kind else { return ("()".into(), value.into()) };
    let converted = match kind {
        Kind::Foreign { .. } => return ("Ptr".into(), value.into()),
        Kind::Flag => format!("i32::from({value})"),
        Kind::Real(_) | Kind::Acc => format!("Scalar::from({value})"),
        Kind::Object { usage: Usage::BorrowedStorage, .. } => {
            format!("({value}).map_or(std::ptr::null_mut(), |storage| storage.as_raw())")
        }
        Kind::Object { usage: Usage::Sizes, .. } => format!("argument::new_sizes(cx, &{value})?"),
        Kind::Object { .. } => format!("({value}).into_raw()"),
        _ => value.into(),
    };
    (shared_type(kind), converted)
}

/// How the trace shows an argument, if it does.
fn shown(Parameter { name, kind }: &Parameter) -> Option<String> {
    Some(match kind {
        Kind::Object { usage: Usage::Sizes, .. } => format!("Shown::Sizes({name})"),
        Kind::Object { usage: Usage::Storage, .. } => format!("Shown::Storage({name})"),
        Kind::Object { .. } => format!("Shown::Tensor({name})"),
        _ => match shared_type(kind).as_str() {
            "MatrixDim" => format!("Shown::Matrix({name})"),
            "Scalar" | "i32" | "i64" | "f32" | "f64" => format!("Shown::Number({name}.into())"),
            "bool" | "isize" | "usize" | "u32" | "u64" => {
                format!("Shown::Number(({name} as i64).into())")
            }
            _ => return None,
        },
    })
}
