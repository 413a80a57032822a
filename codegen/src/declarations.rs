//! Parses `.api` files, whose format `docs/declarations.md` describes.

use crate::kinds::Kind;
use crate::types::{TYPES, Type, type_pairs};

/// Where a function gets its `Cx` from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A leading `THCState` parameter.
    State,
    /// Nothing: it works on host memory.
    Host,
    /// As `Host`, but THNN's functions take a leading state that nothing reads.
    HostLayer,
    /// Nothing: it works on the caller's current device.
    Ambient,
}

impl Origin {
    pub fn is_host(self) -> bool {
        matches!(self, Self::Host | Self::HostLayer)
    }
}

/// One `in HEADER as PREFIX with ORIGIN except TYPE` line.
#[derive(Clone)]
pub struct Family {
    pub header: String,
    pub prefix: String,
    pub origin: Origin,
    /// A type that this family lacks, whatever the `types` lines say.
    pub except: Option<Type>,
}

pub struct Parameter {
    pub name: String,
    pub kind: Kind,
}

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    pub returns: Option<Kind>,
}

pub struct Declaration {
    pub line: usize,
    pub docs: String,
    pub families: Vec<Family>,
    pub types: Vec<(Type, Type)>,
    pub signature: Signature,
    pub body: String,
}

/// A `static NAME: Type = value` line, which exports data, or an `extern NAME: Type` line, which
/// takes it from another library.
pub struct Data {
    pub name: String,
    pub rust_type: String,
    pub value: Option<String>,
}

#[derive(Default)]
pub struct ApiFile {
    /// Its path, without the extension.
    pub name: String,
    pub imports: String,
    pub data: Vec<Data>,
    pub declarations: Vec<Declaration>,
}

/// The file so far, and what its earlier lines have set for the next declaration.
#[derive(Default)]
struct Parser {
    file: ApiFile,
    docs: String,
    c_types: Vec<String>,
    families: Vec<Family>,
    types: Vec<(Type, Type)>,
    after_family: bool,
}

/// An error begins with the file and the line.
pub fn parse(path: &str, text: &str) -> Result<ApiFile, String> {
    let mut parser = Parser::default();
    parser.file.name = path.trim_end_matches(".api").into();
    for (line, statement) in statements(text) {
        parser.read(line, &statement).map_err(|problem| format!("{path}:{line}: {problem}"))?;
    }
    Ok(parser.file)
}

impl Parser {
    fn read(&mut self, line: usize, statement: &str) -> Result<(), String> {
        let (keyword, rest) = statement.split_once(' ').unwrap_or_default();
        match keyword {
            "use" => self.file.imports += &format!("{statement}\n"),
            "///" => self.docs += &format!("{statement}\n"),
            "ctypes" => self.c_types.extend(rest.split_whitespace().map(String::from)),
            "types" => self.types = type_pairs(rest),
            "static" | "extern" => {
                let data = data(rest).filter(|data| data.value.is_some() == (keyword == "static"));
                let expected = "expected `static NAME: Type = value` or `extern NAME: Type`";
                self.file.data.push(data.ok_or(expected)?);
            }
            "in" => {
                if !self.after_family {
                    self.families.clear();
                    self.types = type_pairs("all");
                }
                let expected = "expected `in HEADER [as PREFIX] with ORIGIN [except TYPE]`";
                self.families.push(family(rest).ok_or(expected)?);
            }
            _ if self.families.is_empty() => return Err("expected an `in` line first".into()),
            _ => {
                let (head, body) =
                    statement.split_once(" = ").ok_or("expected `signature = body`")?;
                self.file.declarations.push(Declaration {
                    line,
                    docs: std::mem::take(&mut self.docs),
                    families: self.families.clone(),
                    types: self.types.clone(),
                    signature: signature(head, &self.c_types)?,
                    body: body.into(),
                });
            }
        }
        self.after_family = keyword == "in";
        Ok(())
    }
}

fn signature(text: &str, c_types: &[String]) -> Result<Signature, String> {
    let expected = "expected `name(...)`";
    let (name, rest) = text.split_once('(').ok_or(expected)?;
    let (list, result) = rest.split_once(')').ok_or(expected)?;
    let parameter = |text: &str| {
        let (name, kind) = text.split_once(": ").ok_or("expected `name: Kind`")?;
        Ok(Parameter { name: name.into(), kind: Kind::parse(kind, c_types)? })
    };
    let returns = match result.trim() {
        "" => None,
        arrow => {
            Some(Kind::parse(arrow.strip_prefix("-> ").ok_or("expected `-> Kind`")?, c_types)?)
        }
    };
    if returns.as_ref().is_some_and(|kind| !kind.can_be_returned()) {
        return Err("that kind cannot be a result".into());
    }
    let listed = list.split(',').map(str::trim).filter(|text| !["", "..."].contains(text));
    Ok(Signature {
        name: name.into(),
        parameters: listed.map(parameter).collect::<Result<_, String>>()?,
        variadic: list.ends_with("..."),
        returns,
    })
}

fn data(text: &str) -> Option<Data> {
    let (name, rest) = text.split_once(": ")?;
    let (rust_type, value) = rest.split_once(" = ").map_or((rest, None), |(t, v)| (t, Some(v)));
    Some(Data { name: name.into(), rust_type: rust_type.into(), value: value.map(String::from) })
}

fn family(text: &str) -> Option<Family> {
    let (text, except) = match text.split_once(" except ") {
        Some((text, name)) => (text, Some(*TYPES.iter().find(|known| known.name == name)?)),
        None => (text, None),
    };
    let (header, prefix, origin) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [header, "as", prefix, "with", origin] => (header, prefix, origin),
        [header, "with", origin] => (header, "", origin),
        _ => return None,
    };
    let origin = match origin {
        "state" => Origin::State,
        "host" => Origin::Host,
        "host_layer" => Origin::HostLayer,
        "ambient" => Origin::Ambient,
        _ => return None,
    };
    Some(Family { header: header.into(), prefix: prefix.into(), origin, except })
}

/// Lines with their numbers, without comments, and with indented lines joined to the one above.
fn statements(text: &str) -> Vec<(usize, String)> {
    let mut joined: Vec<(usize, String)> = Vec::new();
    for (number, line) in
        text.lines().enumerate().filter(|(_, l)| !l.trim().is_empty() && !l.trim().starts_with('#'))
    {
        match joined.last_mut() {
            Some((_, open)) if line.starts_with(' ') => *open += &format!(" {}", line.trim()),
            _ => joined.push((number + 1, line.into())),
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_lines_gather_and_reset_the_types() {
        let text = "in A.h as a_ with state\nin B.h with host\ntypes reals\n# skipped\n/// Kept.\n\
                    first(x: In,\n    y: i32) -> Flag\n    = x == y\n\
                    in C.h with ambient\nsecond(format: Text, ...) = jump there";
        let [first, second] = &parse("f.api", text).unwrap().declarations[..] else { panic!() };
        assert_eq!((first.line, first.families.len(), first.types.len()), (6, 2, 2));
        assert_eq!((first.docs.as_str(), first.body.as_str()), ("/// Kept.\n", "x == y"));
        assert_eq!(first.signature.parameters.len(), 2);
        assert_eq!(first.signature.returns, Some(Kind::Flag));
        assert_eq!((second.families.len(), second.types.len()), (1, 8));
        assert!(second.signature.variadic && second.docs.is_empty());
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let mistakes = [
            ("f(x: Inn) = 0", "`Inn` is no kind"),
            ("f(x) = 0", "expected `name: Kind`"),
            ("f(x: In)", "expected `signature = body`"),
            ("f() -> In = 0", "that kind cannot be a result"),
            ("in A.h with nothing", "expected `in HEADER"),
            ("in A.h with host except Quarter", "expected `in HEADER"),
            ("static A: i32", "expected `static NAME"),
        ];
        for (line, message) in mistakes {
            let problem = parse("f.api", &format!("in A.h with host\n\n{line}")).err().unwrap();
            assert!(problem.starts_with(&format!("f.api:3: {message}")), "{problem}");
        }
    }
}
