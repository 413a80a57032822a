//! Eigenvalues and singular values.

use super::call::{Array, Call, Outcome, Stop};
use crate::device::vendor::solver::SingularVectors;
use crate::error::Kind;
use crate::ops::lapack::arguments::as_upper;
use crate::ops::lapack::matrix::{
    Below, copy_of, dense, greatest_magnitudes, keep_upper, transposed, uninitialised,
};
use crate::prelude::*;
use std::ffi::c_char;

/// Runs an iteration on a matrix. If it gives up, or the matrix is not finite, the values become
/// NaN, and `info` is how many there are.
fn iterate(cx: &Cx, a: &View, values: &[&View], iteration: impl FnOnce() -> Result) -> Outcome {
    if cx.get(&greatest_magnitudes(cx, a, &[0, 1])?)?.wide.is_finite() {
        match iteration() {
            Err(error) if error.kind() == Kind::NoConvergence => {}
            outcome => return Ok(outcome?),
        }
    }
    values.iter().try_for_each(|values| cx.fill(values, f64::NAN))?;
    Err(Stop::Info(values[0].count() as i32))
}

/// Packed room for a result, unless that is empty because it is not wanted.
fn room_for(cx: &Cx, result: &View) -> Result<Option<View>> {
    (result.count() > 0).then(|| uninitialised(cx, result.dtype, &result.size)).transpose()
}

pub fn syev(call: &mut Call, [jobz, uplo]: [c_char; 2], n: i32, a: Array, w: Foreign) -> Outcome {
    let with_vectors = call.option(jobz, b"NV")? == b'V';
    let uplo = call.option(uplo, b"UL")?;
    let n = call.size(n)?;
    let a = call.matrix(a, [n, n])?;
    let w = call.vector(w, n)?;
    call.workspace(3 * n - 1)?;
    if n == 0 {
        return Ok(());
    }
    let cx = call.cx;
    let matrix = copy_of(cx, &as_upper(&a, &[uplo])?)?;
    keep_upper(cx, &matrix, Below::Mirror)?;
    let vectors = if with_vectors { room_for(cx, &a)? } else { None };
    iterate(cx, &matrix, &[&w], || {
        cx.solver()?.symmetric_eigen(dense(&matrix), dense(&w), vectors.as_ref().map(dense))?;
        vectors.iter().try_for_each(|vectors| cx.copy(&a, vectors))
    })
}

pub fn geev(
    call: &mut Call,
    [jobvl, jobvr]: [c_char; 2],
    n: i32,
    a: Array,
    [wr, wi]: [Foreign; 2],
    [vl, vr]: [Array; 2],
) -> Outcome {
    let with_left = call.option(jobvl, b"NV")? == b'V';
    let with_right = call.option(jobvr, b"NV")? == b'V';
    let n = call.size(n)?;
    let a = call.matrix(a, [n, n])?;
    let [wr, wi] = [call.vector(wr, n)?, call.vector(wi, n)?];
    let vl = call.matrix(vl, [if with_left { n } else { 0 }; 2])?;
    let vr = call.matrix(vr, [if with_right { n } else { 0 }; 2])?;
    call.workspace(if with_left || with_right { 4 * n } else { 3 * n })?;
    if n == 0 {
        return Ok(());
    }
    let cx = call.cx;
    let matrix = copy_of(cx, &a)?;
    let values = uninitialised(cx, call.dtype, &[n, 2])?;
    let (left, right) = (room_for(cx, &vl)?, room_for(cx, &vr)?);
    iterate(cx, &matrix, &[&wr, &wi], || {
        let [to_left, to_right] = [&left, &right].map(|side| side.as_ref().map(dense));
        cx.host_solver()?.eigen_of_both_sides(dense(&matrix), dense(&values), to_left, to_right)?;
        cx.copy(&wr, &values.select(1, 0)?)?;
        cx.copy(&wi, &values.select(1, 1)?)?;
        left.iter().try_for_each(|left| cx.copy(&vl, left))?;
        right.iter().try_for_each(|right| cx.copy(&vr, right))
    })
}

/// Each job asks for all the vectors (A), or one for each value (S), or those in place of `a` (O),
/// or none (N).
pub fn gesvd(
    call: &mut Call,
    [jobu, jobvt]: [c_char; 2],
    [m, n]: [i32; 2],
    a: Array,
    s: Foreign,
    [u, vt]: [Array; 2],
) -> Outcome {
    let jobu = call.option(jobu, b"ASON")?;
    let jobvt = call.option(jobvt, if jobu == b'O' { b"ASN" } else { b"ASON" })?;
    let [m, n] = [call.size(m)?, call.size(n)?];
    let count = m.min(n);
    let left_size = [m, if jobu == b'A' { m } else { count }];
    let right_size = [n, if jobvt == b'A' { n } else { count }];
    let if_apart = |job: u8, size: [i64; 2]| if b"AS".contains(&job) { size } else { [0; 2] };
    let a = call.matrix(a, [m, n])?;
    let s = call.vector(s, count)?;
    let u = call.matrix(u, if_apart(jobu, left_size))?;
    let vt = call.matrix(vt, if_apart(jobvt, [right_size[1], n]))?;
    call.workspace(5 * count)?;
    if count == 0 {
        return Ok(());
    }
    let cx = call.cx;
    // A wide matrix is decomposed as its transpose, which swaps U and V.
    let tall = copy_of(cx, &if m < n { transposed(&a)? } else { a.clone() })?;
    iterate(cx, &tall, &[&s], || {
        if [jobu, jobvt] == *b"NN" {
            return cx.solver()?.svd(dense(&tall), dense(&s), None);
        }
        let left = uninitialised(cx, a.dtype, &left_size)?;
        let right = uninitialised(cx, a.dtype, &right_size)?;
        let [long, short] = if m < n { [&right, &left] } else { [&left, &right] };
        let vectors = SingularVectors { left: dense(long), right: dense(short) };
        cx.solver()?.svd(dense(&tall), dense(&s), Some(vectors))?;
        let u = if jobu == b'O' { a.narrow(1, 0, count)? } else { u };
        let vt = if jobvt == b'O' { a.narrow(0, 0, count)? } else { vt };
        let results = [(u, left), (vt, transposed(&right)?)];
        let mut wanted = results.iter().filter(|(to, _)| to.count() > 0);
        wanted.try_for_each(|(to, vectors)| cx.copy(to, vectors))
    })
}
