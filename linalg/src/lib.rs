//! Matrix products and factorisations on the CPU, by faer, with LAPACK's conventions.
//!
//! Nothing public here is generic, so faer's generic code is compiled once, in this crate.
//!
//! Products work in place, in the operands' own precision. A factorisation copies its operands,
//! works in double precision, and copies the results back. Operands whose sizes do not fit
//! together cause a panic, and a lack of memory is an [`Error`].
//!
//! A `threads` above 1 spreads the work over the rayon pool that the call is made in. The caller
//! must have entered a pool of its own, or rayon would start its global one.

mod eigen;
mod lu;
mod matrix;
mod memory;
mod pivoted_cholesky;
mod product;
mod qr;
mod svd;
mod symmetric;
mod triangular;

pub use eigen::{Eigenvectors, eigen, is_eigensystem};
pub use lu::{factor_lu, solve_lu};
pub use matrix::{Layout, Matrix, Precision};
pub use pivoted_cholesky::factor_pivoted_cholesky;
pub use product::multiply;
pub use qr::{factor_qr, form_q, multiply_by_q};
pub use svd::{SingularVectors, svd};
pub use symmetric::{factor_cholesky, symmetric_eigen};
pub use triangular::{Triangle, solve_triangular};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    /// There is no memory for a workspace.
    OutOfMemory,
    /// The iteration for eigenvalues or singular values gave up.
    NoConvergence,
}

pub type Result<T = ()> = std::result::Result<T, Error>;
