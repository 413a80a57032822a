//! `rekindle doctor`: what the library finds on this machine, and whether it computes.

use crate::torch7::{self, Health};
use crate::{Library, Result, cache};
use std::ffi::{c_char, c_void};
use std::path::Path;
use std::time::Instant;

type Handle = *mut c_void;

fn line(verdict: &str, topic: &str, text: &str) {
    println!("{verdict:<5}{topic:<11}{text}");
}

/// Prints the report. Returns whether nothing needs fixing.
pub fn examine(library: &Library, torch7_prefix: Option<&Path>) -> Result<bool> {
    line("ok", "Rekindle", &format!("{}, {}", library.version()?, library.path.display()));
    let mut problems = 0;
    let survey = library
        .text(call!(library, rekindle_survey(&raw mut problems => *mut i32) -> *mut c_char)?)?;
    print!("{}", survey.unwrap_or_default().to_string_lossy());
    match cache::describe(library) {
        Ok(text) => line("ok", "cache", &text),
        Err(text) => line("note", "cache", &text),
    }
    let (began, outcome) = (Instant::now(), self_test(library));
    match &outcome {
        Ok(()) => line(
            "ok",
            "self-test",
            &format!("passed on {} in {:.2?}", library.device_name()?, began.elapsed()),
        ),
        Err(error) => line("FIX", "self-test", error),
    }
    Ok(examine_torch7(torch7_prefix) && problems == 0 && outcome.is_ok())
}

/// A Torch7 without Rekindle, or none at all, is a problem only for a user who names a prefix.
fn examine_torch7(prefix: Option<&Path>) -> bool {
    let (verdict, text) = match torch7::examine(prefix) {
        Health::Working(text) => ("ok", text),
        Health::NotInstalled(text) if prefix.is_none() => ("note", text),
        Health::NotInstalled(text) | Health::Broken(text) => ("FIX", text),
    };
    line(verdict, "Torch7", &text);
    verdict != "FIX"
}

/// Runs a map, a reduction and a matrix product. What it allocates lasts until the command ends.
fn self_test(library: &Library) -> Result {
    const SIDE: i64 = 100;
    let state = call!(library, THCState_alloc() -> Handle)?;
    call!(library, THCudaInit(state => Handle))?;
    let matrix = || call!(library, THCudaTensor_newWithSize2d(state => Handle, SIDE => i64, SIDE => i64) -> Handle);
    let expect = |step: &str, tensor: Handle, each: i64| {
        let (sum, want) = (
            call!(library, THCudaTensor_sumall(state => Handle, tensor => Handle) -> f32)?,
            each * SIDE * SIDE,
        );
        if sum == want as f32 { Ok(()) } else { Err(format!("{step} sums to {sum}, not {want}")) }
    };
    let (x, y) = (matrix()?, matrix()?);
    call!(library, THCudaTensor_fill(state => Handle, x => Handle, 1.0 => f32))?;
    call!(library, THCudaTensor_add(state => Handle, x => Handle, x => Handle, 1.0 => f32))?;
    expect("a matrix of twos", x, 2)?;
    call!(library, THCudaTensor_addmm(
        state => Handle, y => Handle, 1.0 => f32, x => Handle, 1.0 => f32, x => Handle, x => Handle
    ))?;
    expect("its product", y, 2 + 4 * SIDE)
}
