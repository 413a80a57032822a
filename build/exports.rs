//! Turns each declaration into one body, a thin export for each of its symbols, and their prototypes.

use super::declarations::{self, Declaration, Family, Origin};
use super::util::{Type, element_type, out_dir, read_tree, write_output};
use std::collections::BTreeMap;
use std::fmt::Write;

/// One symbol of a declaration.
#[derive(Clone, Copy)]
struct Spelling {
    t: Type,
    u: Type,
    /// `THCudaFloatTensor_*` rather than `THCudaTensor_*`: the Haskell bindings' name, with `double` sums.
    bindings: bool,
}

/// A parameter or result in its three forms.
struct Form {
    /// As the export has it.
    exported: String,
    /// As the shared body receives it, whatever the element type.
    passed: String,
    /// The expression that checks it and gives what the declaration's body sees; `$` is the argument.
    converted: String,
}

pub fn generate() {
    let (mut code, mut headers) = (String::new(), BTreeMap::<String, String>::new());
    for (file, text) in read_tree("src/abi/exports") {
        let parsed = declarations::parse(&file, &text);
        let module = file.trim_end_matches(".api").replace('/', "_");
        writeln!(code, "mod {module} {{\nuse super::*;\n{}", parsed.imports).unwrap();
        for declaration in &parsed.declarations {
            for (number, family) in declaration.families.iter().enumerate() {
                let body = format!("{module}_line_{}_{number}", declaration.line);
                emit(
                    declaration,
                    family,
                    &body,
                    &mut code,
                    headers.entry(family.header.clone()).or_default(),
                );
            }
        }
        code += "}\n";
    }
    write_output("exports.rs", &code);
    let _ = std::fs::remove_dir_all(out_dir().join("prototypes"));
    for (header, prototypes) in headers {
        write_output(format!("prototypes/{header}.rs"), &prototypes);
    }
}

fn emit(
    declaration: &Declaration,
    family: &Family,
    body: &str,
    code: &mut String,
    prototypes: &mut String,
) {
    let pattern = format!("{}{}", family.prefix, declaration.name);
    let state = (family.origin == Origin::State)
        .then(|| ("state".to_string(), "*mut THCState".to_string()));
    let parameters: Vec<_> = state.iter().chain(&declaration.parameters).collect();
    let jump = declaration.body.strip_prefix("jump ");
    let all = spellings(&pattern, &declaration.types);
    for &spelling in &all {
        let (symbol, form) =
            (symbol(&pattern, spelling), |kind| form(kind, family.origin, spelling));
        let mut list: Vec<_> = parameters
            .iter()
            .map(|(name, kind)| format!("{name}: {}", form(kind).exported))
            .collect();
        let returns = declaration
            .returns
            .as_ref()
            .map_or(String::new(), |kind| format!(" -> {}", form(kind).exported));
        list.extend(declaration.variadic.then(|| "...".into()));
        let signature = format!("#[unsafe(no_mangle)] pub unsafe extern \"C-unwind\" fn {symbol}");
        writeln!(prototypes, "{}{signature}({}){returns} {{}}", declaration.docs, list.join(", "))
            .unwrap();

        if let Some(target) = jump {
            writeln!(code, "#[unsafe(naked)] {signature}() {{ std::arch::naked_asm!(\"jmp {{}}\", sym {target}) }}")
                .unwrap();
            continue;
        }
        let pass =
            |kind| if ["Scalar", "Ptr"].contains(&&*form(kind).passed) { ".into()" } else { "" };
        let passed: String =
            parameters.iter().map(|(name, kind)| format!(", {name}{}", pass(kind))).collect();
        let (t, u, back) =
            (spelling.t.name, spelling.u.name, declaration.returns.as_deref().map_or("", pass));
        let call = format!("{body}(c\"{symbol}\", DType::{t}, DType::{u}{passed}){back}");
        writeln!(code, "{signature}({}){returns} {{ {call} }}", list.join(", ")).unwrap();
    }
    if jump.is_none() {
        *code += &shared_body(declaration, family.origin, &parameters, body, all[0]);
    }
}

fn shared_body(
    declaration: &Declaration,
    origin: Origin,
    parameters: &[&(String, String)],
    body: &str,
    spelling: Spelling,
) -> String {
    let (mut list, mut conversions) = (String::new(), announcement(declaration, origin, spelling));
    for (name, kind) in parameters {
        write!(list, ", {name}: {}", form(kind, origin, spelling).passed).unwrap();
    }
    for (number, (name, kind)) in declaration.parameters.iter().enumerate() {
        let converted = form(kind, origin, spelling).converted.replace('$', name);
        let label = format!("Label({}, {:?})", number + 1, name.trim_end_matches('_'));
        if converted != *name {
            write!(conversions, "let {name} = {}; ", converted.replace('@', &label)).unwrap();
        }
    }
    let kind = declaration.returns.as_deref().unwrap_or("()");
    let (returns, value) = (form(kind, origin, spelling).passed, &declaration.body);
    let value = match kind {
        "Flag" => format!("i32::from({value})"),
        "Real" | "Acc" => format!("Scalar::from({value})"),
        "BorrowedStorage" => {
            format!("({value}).map_or(std::ptr::null_mut(), |storage| storage.as_raw())")
        }
        "Sizes" => format!("argument::new_sizes(cx, &{value})?"),
        _ if returns.ends_with("RawTensor") || returns.ends_with("RawStorage") => {
            format!("({value}).into_raw()")
        }
        _ => value.clone(),
    };
    let (cx, place) = match origin {
        Origin::State => ("Cx::of_state(symbol, state)", "Device"),
        Origin::Host => ("Cx::of_host(symbol)", "Host"),
        Origin::Ambient => ("Cx::ambient(symbol)", "Device"),
    };
    format!(
        "#[inline(never)] unsafe fn {body}(symbol: &'static CStr, dtype: DType, dtype2: DType{list}) -> {returns} {{ \
         let class = Class::new(dtype, Side::{place}); \
         boundary::call({cx}, |cx| {{ {conversions}let returned: {returns} = {value}; Ok(returned) }}) }}\n"
    )
}

/// The statement that logs a call with its shapes and numbers, under `REKINDLE_TRACE`.
fn announcement(declaration: &Declaration, origin: Origin, spelling: Spelling) -> String {
    let (mut names, mut shown) = (Vec::new(), String::new());
    for (name, kind) in &declaration.parameters {
        shown += &match form(kind, origin, spelling).passed.as_str() {
            "*mut RawTensor" | "*const RawTensor" => format!("Shown::Tensor({name}), "),
            _ if kind.contains("Sizes") => format!("Shown::Sizes({name}), "),
            "*mut RawStorage" | "*const RawStorage" => format!("Shown::Storage({name}), "),
            "MatrixDim" => format!("Shown::Matrix({name}), "),
            "Scalar" | "i32" | "i64" | "f32" | "f64" => format!("Shown::Number({name}.into()), "),
            "bool" | "isize" | "usize" | "u32" | "u64" => {
                format!("Shown::Number(({name} as i64).into()), ")
            }
            _ => continue,
        };
        names.push(name.trim_end_matches('_'));
    }
    format!("if watch::is_on() {{ watch::announce(cx, {:?}, &[{shown}]) }} ", names.join(" "))
}

fn spellings(pattern: &str, types: &[(Type, Type)]) -> Vec<Spelling> {
    let count = if pattern.contains('{') { types.len() } else { 1 };
    let both = |t: Type| t.name == "Float" && pattern.contains("Cuda{T}");
    let of_pair = |&(t, u): &(Type, Type)| {
        (0..=both(t) as u8).map(move |n| Spelling { t, u, bindings: n == 1 })
    };
    types[..count].iter().flat_map(of_pair).collect()
}

fn symbol(pattern: &str, Spelling { t, u, bindings }: Spelling) -> String {
    let blas = if t.name == "Float" { "S" } else { &t.name[..1] };
    let cuda =
        if t.name == "Float" && !bindings { "Cuda".into() } else { format!("Cuda{}", t.name) };
    let mut symbol =
        pattern.replace("Cuda{T}", &cuda).replace("{T}", t.name).replace("{U}", u.name);
    for (key, letter) in [("F", &t.name[..1]), ("G", &u.name[..1]), ("S", blas)] {
        symbol = symbol.replace(&format!("{{{key}}}"), letter);
        symbol = symbol.replace(&format!("{{{}}}", key.to_lowercase()), &letter.to_lowercase());
    }
    symbol
}

/// What a kind means. In `converted`, `@` is the label by which errors name the argument.
fn form(kind: &str, origin: Origin, spelling: Spelling) -> Form {
    let new = |exported: &str, passed: &str, converted: &str| Form {
        exported: exported.into(),
        passed: passed.into(),
        converted: converted.into(),
    };
    let (optional, kind) = kind.strip_suffix('?').map_or((false, kind), |kind| (true, kind));
    let (pointer, kind) =
        kind.strip_prefix("const ").map_or(("*mut", kind), |kind| ("*const", kind));
    let (kind, (t, dtype)) = match kind.strip_suffix('>').and_then(|kind| kind.split_once('<')) {
        Some((kind, "U")) => (kind, (spelling.u, "dtype2".to_string())),
        Some((kind, name)) if name != "T" => (kind, (element_type(name), format!("DType::{name}"))),
        bare => (bare.map_or(kind, |(kind, _)| kind), (spelling.t, "dtype".to_string())),
    };
    let (on_host, kind) = match (kind.strip_prefix("Host"), kind.strip_prefix("Cuda")) {
        (Some(kind), _) => (true, kind),
        (_, Some(kind)) => (false, kind),
        _ => (origin == Origin::Host, kind),
    };
    let real = if on_host && t.name == "Half" { "THHalf" } else { t.rust };
    let family = if on_host {
        format!("TH{}", t.name)
    } else {
        format!("THCuda{}", t.name.replace("Float", ""))
    };
    let class = format!("Class::new({dtype}, Side::{})", if on_host { "Host" } else { "Device" });
    // `reader` returns an `Option`, which is `None` for null.
    let nullable = |exported: String, passed: &str, reader: String| {
        let converted = if optional {
            format!("{reader}; let $ = $.as_deref()")
        } else {
            format!("&*@.required({reader})?")
        };
        new(&format!("{pointer} {exported}"), &format!("{pointer} {passed}"), &converted)
    };
    match kind {
        "Tensor" => {
            nullable(family + "Tensor", "RawTensor", format!("argument::tensor($, {class})"))
        }
        "In" => nullable(family + "Tensor", "RawTensor", format!("argument::view($, {class}, @)?")),
        "Storage" | "BorrowedStorage" => {
            nullable(family + "Storage", "RawStorage", format!("argument::storage($, {class})"))
        }
        "Sizes" => nullable("THLongStorage".into(), "RawStorage", "argument::sizes($)".into()),
        "Text" => new("*const c_char", "*const c_char", "@.required(argument::text($))?"),
        "Tensors" => new(
            &format!("*mut *mut {family}Tensor"),
            "*mut *mut RawTensor",
            &format!("argument::TensorArray::new($, {class}, @)"),
        ),
        "Real" => new(real, "Scalar", "$"),
        "Acc" => {
            let float = if spelling.bindings || t.name == "Double" { "f64" } else { "f32" };
            new(
                if ["Half", "Float", "Double"].contains(&t.name) { float } else { "i64" },
                "Scalar",
                "$",
            )
        }
        "Flag" => new("i32", "i32", "$ != 0"),
        "Dim" => new("i32", "i32", "i64::from($) - INDEX_BASE"),
        _ if kind.starts_with('*') && kind.ends_with("Real") || kind.contains("{F}") => {
            // `*Real` and `*const Real`, or pointers to those, or to a struct that has a name for each type.
            let exported = kind
                .replace("*Real", "*mut Real")
                .replace("Real", real)
                .replace("{F}", &t.name[..1]);
            new(&exported, "Ptr", "$")
        }
        _ => new(kind, kind, "$"),
    }
}
