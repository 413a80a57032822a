//! Factorisations and solvers. Each works on column-major copies, so that any strides will do and
//! a singular matrix leaves the arguments as they were, and then copies those to its results.

pub mod arguments;
pub mod batched;
mod matrix;
pub mod qr;
pub mod raw;
pub mod spectral;
pub mod systems;
pub mod triangular;
