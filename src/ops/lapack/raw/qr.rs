//! QR factors, and least squares.

use super::call::{Array, Call, Outcome, stop_at};
use crate::ops::lapack::matrix::{copy_of, dense, diagonal, greatest_magnitudes, transposed};
use crate::ops::lapack::qr::Householder;
use crate::prelude::*;
use std::ffi::c_char;

pub fn geqrf(call: &mut Call, [m, n]: [i32; 2], a: Array, tau: Foreign) -> Outcome {
    let [m, n] = [call.size(m)?, call.size(n)?];
    let a = call.matrix(a, [m, n])?;
    let tau = call.vector(tau, m.min(n))?;
    call.workspace(n)?;
    if a.count() > 0 {
        let qr = Householder::of(call.cx, &a)?;
        call.cx.copy(&a, &qr.packed)?;
        call.cx.copy(&tau, &qr.tau)?;
    }
    Ok(())
}

pub fn orgqr(call: &mut Call, [m, n, k]: [i32; 3], a: Array, tau: Foreign) -> Outcome {
    let m = call.size(m)?;
    let n = call.size_up_to(n, m)?;
    let k = call.size_up_to(k, n)?;
    let a = call.matrix(a, [m, n])?;
    let tau = call.vector(tau, k)?;
    call.workspace(n)?;
    let cx = call.cx;
    if k > 0 {
        call.update(&a, |q| cx.solver()?.form_q(dense(q), dense(&tau)))?;
    } else if n > 0 {
        cx.fill(&a, 0)?;
        cx.fill(&diagonal(&a)?, 1)?;
    }
    Ok(())
}

pub fn ormqr(
    call: &mut Call,
    [side, trans]: [c_char; 2],
    [m, n, k]: [i32; 3],
    a: Array,
    tau: Foreign,
    c: Array,
) -> Outcome {
    let from_left = call.option(side, b"LR")? == b'L';
    let transposed = call.option(trans, b"NT")? == b'T';
    let [m, n] = [call.size(m)?, call.size(n)?];
    let order = if from_left { m } else { n };
    let k = call.size_up_to(k, order)?;
    let a = call.matrix(a, [order, k])?;
    let tau = call.vector(tau, k)?;
    let c = call.matrix(c, [m, n])?;
    call.workspace(if from_left { n } else { m })?;
    if k > 0 && c.count() > 0 {
        let qr = Householder::from_packed(call.cx, &a, &tau)?;
        call.cx.copy(&c, &qr.product(call.cx, from_left, transposed, &c)?)?;
    }
    Ok(())
}

/// A wide matrix gets LQ factors, which are the QR factors of its transpose.
pub fn gels(call: &mut Call, trans: c_char, [m, n, nrhs]: [i32; 3], a: Array, b: Array) -> Outcome {
    let is_transposed = call.option(trans, b"NT")? == b'T';
    let [m, n, nrhs] = [call.size(m)?, call.size(n)?, call.size(nrhs)?];
    let a = call.matrix(a, [m, n])?;
    let b = call.matrix(b, [m.max(n), nrhs])?;
    call.workspace(m.min(n) + m.min(n).max(nrhs))?;
    let cx = call.cx;
    if a.count() == 0 || nrhs == 0 || cx.get(&greatest_magnitudes(cx, &a, &[0, 1])?)?.wide == 0.0 {
        return Ok(cx.fill(&b, 0)?);
    }
    let tall = if m < n { transposed(&a)? } else { a };
    let qr = Householder::of(cx, &tall)?;
    cx.copy(&tall, &qr.packed)?;
    let x = copy_of(cx, &b)?;
    stop_at(qr.solve_in_place(cx, is_transposed != (m < n), &x)?)?;
    Ok(cx.copy(&b, &x)?)
}
