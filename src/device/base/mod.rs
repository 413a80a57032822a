//! The plain types that every other layer uses.

mod address;
mod dtype;
pub mod fork;
pub mod guest;
pub mod kernels;
mod scalar;
pub mod settings;
pub mod vector;

pub use address::{Place, Ptr};
pub use dtype::DType;
