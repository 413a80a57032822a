//! Checking the arguments of factorisations, and writing their results.

use super::matrix::{column_major_strides, first_pivot, transposed};
use crate::error::Error;
use crate::prelude::*;

/// The first letter of an option, in upper case.
pub fn option_letter(name: &str, text: &[u8], allowed: &str) -> Result<u8> {
    let letter = text.first().map(u8::to_ascii_uppercase);
    letter.filter(|letter| allowed.as_bytes().contains(letter)).ok_or_else(|| {
        let text = text.escape_ascii();
        invalid!("{name} is \"{text}\"; it must start with one of the letters {allowed}")
    })
}

/// The matrix or its transpose, whichever has the triangle that `uplo` names as its upper one.
pub fn as_upper(a: &View, uplo: &[u8]) -> Result<View> {
    if option_letter("uplo", uplo, "UL")? == b'U' { Ok(a.clone()) } else { transposed(a) }
}

/// In TH, a null input stands for what its result holds.
pub fn or_result(input: Option<&View>, result: &Tensor) -> Result<View> {
    input.map_or_else(|| result.view(), |input| Ok(input.clone()))
}

/// The same for right-hand sides, where a vector stands for one column too.
pub fn sides_or_result(b: Option<&View>, result: &Tensor) -> Result<View> {
    let b = or_result(b, result)?;
    if b.dims() == 1 { b.unsqueeze(1) } else { Ok(b) }
}

pub fn matrix_size(a: &View) -> Result<[i64; 2]> {
    a.size[..].try_into().map_err(|_| invalid!("a matrix is needed, but the size is {}", a.shape()))
}

/// The order of a square matrix.
pub fn order(a: &View) -> Result<i64> {
    let [rows, columns] = matrix_size(a)?;
    ensure!(rows == columns, "a square matrix is needed, but the size is {}", a.shape());
    Ok(rows)
}

pub fn check_right_hand_sides(a: &View, b: &View) -> Result {
    ensure!(
        matrix_size(a)?[0] == matrix_size(b)?[0],
        "sizes do not match: the matrix is {} and the right-hand sides are {}",
        a.shape(),
        b.shape()
    );
    Ok(())
}

/// Refuses a triangular factor with a zero on its diagonal.
pub fn check_nonsingular(cx: &Cx, triangle: &View) -> Result {
    let zero = first_pivot(cx, triangle, |pivot| pivot == 0.0)?;
    zero.map_or(Ok(()), |pivot| Err(singular("the matrix", pivot)))
}

pub fn singular(what: &str, pivot: i32) -> Error {
    failure!("{what} is singular: pivot ({pivot},{pivot}) of its triangular factor is zero")
}

/// Copies values to each result. A result becomes column-major, unless it has the right size
/// already and is either one of `inputs` or a part of something larger, which must keep its layout.
pub fn write_results(cx: &Cx, results: &[(&Tensor, &View)], inputs: &[&View]) -> Result {
    write_results_except(cx, results, inputs, None)
}

/// As [`write_results`], but in a call of TH's, one result is resized as by any other operation,
/// and so is row-major. Callers that read its data directly depend on that.
pub fn write_results_except(
    cx: &Cx,
    results: &[(&Tensor, &View)],
    inputs: &[&View],
    row_major_in_th: Option<&Tensor>,
) -> Result {
    let row_major = row_major_in_th.filter(|_| cx.is_host_call()).map(Tensor::as_raw);
    let resized = |&(result, values): &(&Tensor, &View)| {
        if row_major == Some(result.as_raw()) {
            return result.resize(cx, &values.size);
        }
        let current = result.view().unwrap_or_else(|_| View::empty(values.dtype));
        let has_gaps = current.span().is_some_and(|(low, high)| high - low > current.count());
        let is_input = inputs.iter().any(|input| input.coincides_with(&current));
        if current.size == values.size && !current.may_overlap_itself() && (has_gaps || is_input) {
            return Ok(current);
        }
        result.resize_strided(cx, &values.size, Some(&column_major_strides(&values.size)))
    };
    let views = results.iter().map(resized).collect::<Result<Vec<_>>>()?;
    views.iter().zip(results).try_for_each(|(view, (_, values))| cx.copy(view, values))
}
