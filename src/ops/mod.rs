//! THC's operations: they check arguments, size results, and choose and launch kernels.

pub mod blas;
pub mod copy;
pub mod distances;
pub mod histogram;
pub mod index;
pub mod lapack;
pub mod masked;
pub mod multinomial;
pub mod planes;
pub mod pointwise;
pub mod random;
pub mod ranges;
pub mod reduce;
pub mod seeded;
pub mod shape;
pub mod sort;
pub mod tensors;
pub mod th;
pub mod vector;
