//! The `rekindle` command. It is an ordinary caller of the installed library, through its C ABI.

#[macro_use]
mod output;
#[macro_use]
mod library;
mod cache;
mod check;
mod doctor;
mod profiles;
mod run;
mod symbols;
mod torch7;

use library::Library;
use profiles::{Installation, Profile};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use torch7::Parts;

type Result<T = ()> = std::result::Result<T, String>;

const USAGE: &str = "\
usage: rekindle doctor [TORCH7_PREFIX]
           Show the driver, the GPUs and NVIDIA's libraries, and run a self-test.
       rekindle check [--library rekindle|torch7|kaldi] FILE...
           Say which library a binary needs, and which of its symbols that library lacks.
       rekindle run [--library rekindle|kaldi] -- COMMAND...
           Run a command with the library that it needs preloaded.
       rekindle warm [--arch 90] [TEXT...]
           Compile every GPU kernel, or those with TEXT in their names, into the cache.
       rekindle cache [clear]
           Show or clear the kernel cache.
       rekindle torch7 install [--libraries-only] [PREFIX]
           Put cutorch, cunn and cudnn into the Torch7 of `th`, or of PREFIX.
       rekindle torch7 uninstall [PREFIX]
           Put back what that replaced.
       rekindle --version";

/// Whether the command found nothing to fix, or `None` for a usage error.
fn run(arguments: &[OsString]) -> Result<Option<bool>> {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_str().unwrap_or("-")).collect();
    let no_options = |words: &[&str]| words.iter().all(|word| !word.starts_with('-'));
    let path_at = |position: usize| arguments.get(position).map(Path::new);
    let is_path_or_nothing = |words: &[&str]| words.len() <= 1 && no_options(words);
    let installation = || Installation::beside(&Library::open()?);
    match words[..] {
        ["run", "--", _, ..] => match run::command(&installation()?, None, &arguments[2..])? {},
        ["run", "--library", name, "--", _, ..] => {
            match run::command(&installation()?, Some(Profile::parse(name)?), &arguments[4..])? {}
        }
        ["help"] | [.., "--help" | "-h"] => println!("{USAGE}"),
        ["--version"] => println!("rekindle {}", Library::open()?.version()?),
        ["doctor", ref rest @ ..] if is_path_or_nothing(rest) => {
            return doctor::examine(&Library::open()?, path_at(1)).map(Some);
        }
        ["check", "--library", name, _, ..] => {
            return check::files(&installation()?, Profile::parse(name)?, &arguments[3..])
                .map(Some);
        }
        ["check", first, ..] if first != "--library" => {
            return check::files(&installation()?, Profile::Aten, &arguments[1..]).map(Some);
        }
        ["warm", "--arch", name, ref texts @ ..] if no_options(texts) => {
            let number = name.trim_start_matches("sm_").parse().ok().filter(|&number| number > 0);
            cache::warm(
                &Library::open()?,
                number.ok_or(format!("`{name}` is no architecture; an H100's is 90"))?,
                texts,
            )?
        }
        ["warm", ref texts @ ..] if no_options(texts) => cache::warm(&Library::open()?, 0, texts)?,
        ["cache"] => println!("{}", cache::describe(&Library::open()?)?),
        ["cache", "clear"] => cache::clear(&Library::open()?)?,
        ["torch7", "install", ref rest @ ..] if is_path_or_nothing(rest) => {
            torch7::install(path_at(2), Parts::All)?
        }
        ["torch7", "install", "--libraries-only", ref rest @ ..] if is_path_or_nothing(rest) => {
            torch7::install(path_at(3), Parts::LibrariesOnly)?
        }
        ["torch7", "install", prefix, "--libraries-only"] if no_options(&[prefix]) => {
            torch7::install(path_at(2), Parts::LibrariesOnly)?
        }
        ["torch7", "uninstall", ref rest @ ..] if is_path_or_nothing(rest) => {
            torch7::uninstall(path_at(2))?
        }
        _ => return Ok(None),
    }
    Ok(Some(true))
}

fn main() -> ExitCode {
    // SAFETY: no other thread runs yet. A closed pipe should end the command quietly, as it does
    // any other.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    match run(&std::env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(Some(passed)) => return u8::from(!passed).into(),
        Ok(None) => eprintln!("{USAGE}"),
        Err(message) => eprintln!("rekindle: {message}"),
    }
    ExitCode::from(2)
}
