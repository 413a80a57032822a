//! Finding a Torch7 prefix, and running its Lua and its LuaRocks.

use crate::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What LuaJIT calls itself in directory names comes first.
const LUA_VERSIONS: [&str; 4] = ["5.1", "5.2", "5.3", "5.4"];

pub struct Prefix {
    pub root: PathBuf,
    lua_version: &'static str,
}

impl Prefix {
    /// The given prefix, or else the one that `th` belongs to.
    pub fn find(given: Option<&Path>) -> Result<Self> {
        const NO_TH: &str = "there is no Torch7 here: `th` is not on the PATH. If you have one, \
                             name its prefix, such as ~/torch/install";
        let directory = match given {
            Some(directory) => directory.to_owned(),
            None => {
                let th = which::which("th").ok().and_then(|th| th.canonicalize().ok());
                th.as_deref().and_then(|th| th.ancestors().nth(2)).ok_or(NO_TH)?.to_owned()
            }
        };
        // The usual installer's prefix is `install`, inside its checkout.
        Self::at(&directory).or_else(|| Self::at(&directory.join("install"))).ok_or_else(|| {
            format!(
                "there is no Torch7 in {}, which has no share/lua/5.1/torch. A prefix is usually \
                 ~/torch/install",
                directory.display()
            )
        })
    }

    fn at(directory: &Path) -> Option<Self> {
        let root = directory.canonicalize().ok()?;
        let has_torch = |version: &_| root.join(format!("share/lua/{version}/torch")).is_dir();
        let lua_version = LUA_VERSIONS.into_iter().find(has_torch)?;
        Some(Self { root, lua_version })
    }

    /// The path of a Lua module's directory, from the root.
    pub fn lua_module(&self, name: &str) -> PathBuf {
        format!("share/lua/{}/{name}", self.lua_version).into()
    }

    /// The path of a C module, from the root.
    pub fn c_module(&self, name: &str) -> PathBuf {
        format!("lib/lua/{}/{name}.so", self.lua_version).into()
    }

    /// The prefix's own program of one of these names, or else the one on the PATH.
    fn program(&self, names: &[&str]) -> Command {
        let mut own = names.iter().map(|name| self.root.join("bin").join(name));
        Command::new(own.find(|path| path.is_file()).unwrap_or_else(|| names[0].into()))
    }

    /// Runs a script with only the prefix's modules, and gives what it prints.
    pub fn run_lua(&self, script: &str) -> Result<String> {
        let under = |paths: [PathBuf; 2]| {
            paths.map(|path| self.root.join(path).into_os_string()).join(";".as_ref())
        };
        let mut lua = self.program(&["luajit", "lua"]);
        lua.env("LUA_PATH", under([self.lua_module("?.lua"), self.lua_module("?/init.lua")]))
            .env("LUA_CPATH", under([self.c_module("?"), "lib/?.so".into()]));
        output_of(lua.args(["-e", script]))
    }

    /// Fails if the prefix's Lua is another.
    pub fn luajit_version(&self) -> Result<String> {
        let version = if self.lua_version == LUA_VERSIONS[0] {
            self.run_lua("io.write(jit and jit.version or _VERSION)")?
        } else {
            format!("Lua {}", self.lua_version)
        };
        if version.starts_with("LuaJIT") {
            return Ok(version);
        }
        Err(format!(
            "the Torch7 in {} runs on {version}, and Rekindle's modules need LuaJIT. Build Torch7 \
             again with TORCH_LUA_VERSION=LUAJIT21",
            self.root.display()
        ))
    }

    /// The directories, from the root, in which LuaRocks 2 and 3 record the installed rocks.
    pub fn rock_trees(&self) -> impl Iterator<Item = PathBuf> {
        ["rocks".to_owned(), format!("rocks-{}", self.lua_version)]
            .map(|name| Path::new("lib/luarocks").join(name))
            .into_iter()
            .filter(|tree| self.root.join(tree).is_dir())
    }

    /// Has LuaRocks index its records again. Programs run without that, so a failure is a warning.
    pub fn refresh_rocks(&self) {
        for tree in self.rock_trees() {
            let mut admin = self.program(&["luarocks-admin"]);
            admin.arg("make_manifest").arg(self.root.join(tree)).arg("--local-tree");
            admin.arg(["--tree=".as_ref(), self.root.as_os_str()].join("".as_ref()));
            if let Err(reason) = output_of(&mut admin) {
                eprintln!("rekindle: LuaRocks' list of installed rocks is out of date: {reason}");
            }
        }
    }
}

fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("cannot run {name}: {error}"))?;
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{name} ended with {}\n{}", output.status, message.trim_end()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
