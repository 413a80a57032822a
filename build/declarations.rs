//! Parses the `.api` files of `src/abi/exports`, whose format `docs/architecture.md` describes.

use super::util::{Type, type_pairs};

/// Where a function gets its `Cx` from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A leading `THCState` parameter.
    State,
    /// Nothing: it works on host memory.
    Host,
    /// Nothing: it works on the caller's current device.
    Ambient,
}

/// One `in HEADER as PREFIX with ORIGIN` line.
#[derive(Clone)]
pub struct Family {
    pub header: String,
    pub prefix: String,
    pub origin: Origin,
}

pub struct Declaration {
    pub line: usize,
    pub docs: String,
    pub families: Vec<Family>,
    pub types: Vec<(Type, Type)>,
    pub name: String,
    /// (name, kind)
    pub parameters: Vec<(String, String)>,
    pub variadic: bool,
    pub returns: Option<String>,
    pub body: String,
}

#[derive(Default)]
pub struct ApiFile {
    pub imports: String,
    pub declarations: Vec<Declaration>,
}

pub fn parse(file: &str, text: &str) -> ApiFile {
    let (mut parsed, mut docs) = (ApiFile::default(), String::new());
    let (mut families, mut types, mut after_family) = (Vec::new(), type_pairs("all"), false);
    for (line, statement) in statements(text) {
        let expected =
            |what: &str| -> ! { panic!("src/abi/exports/{file}:{line}: expected {what}") };
        let (keyword, rest) = statement.split_once(' ').unwrap_or_default();
        match keyword {
            "use" => parsed.imports += &statement,
            "///" => docs += &format!("{statement}\n"),
            "types" => types = type_pairs(rest),
            "in" => {
                if !after_family {
                    (families, types) = (Vec::new(), type_pairs("all"));
                }
                families.push(
                    family(rest).unwrap_or_else(|| {
                        expected("in HEADER [as PREFIX] with state|host|ambient")
                    }),
                );
            }
            _ => {
                let Some((signature, body)) = statement.split_once(" = ") else {
                    expected("`signature = body`")
                };
                let (head, returns) =
                    signature.split_once(") -> ").map_or((signature, None), |(h, r)| (h, Some(r)));
                let Some((name, list)) = head.trim_end_matches(')').split_once('(') else {
                    expected("`name(...)`")
                };
                let listed =
                    list.split(',').map(str::trim).filter(|p| !p.is_empty() && *p != "...");
                let parameter =
                    |p: &str| p.split_once(": ").map(|(name, kind)| (name.into(), kind.into()));
                parsed.declarations.push(Declaration {
                    line,
                    docs: std::mem::take(&mut docs),
                    families: families.clone(),
                    types: types.clone(),
                    name: name.into(),
                    parameters: listed
                        .map(|p| parameter(p).unwrap_or_else(|| expected("`name: Kind`")))
                        .collect(),
                    variadic: list.ends_with("..."),
                    returns: returns.map(|kind| kind.trim().into()),
                    body: body.into(),
                });
            }
        }
        after_family = keyword == "in";
    }
    parsed
}

fn family(text: &str) -> Option<Family> {
    let (header, prefix, origin) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [header, "as", prefix, "with", origin] => (header, prefix, origin),
        [header, "with", origin] => (header, "", origin),
        _ => return None,
    };
    let origins = [("state", Origin::State), ("host", Origin::Host), ("ambient", Origin::Ambient)];
    Some(Family {
        header: header.into(),
        prefix: prefix.into(),
        origin: origins.iter().find(|o| o.0 == origin)?.1,
    })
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
