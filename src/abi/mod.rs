//! What exports are made of: pointer conversion, the error boundary, and the parts of the C surface
//! that are more than a call of an operation. The symbols themselves are declared under `api/`.

pub mod allocators;
pub mod argument;
pub mod blas;
pub mod boundary;
pub mod checks;
pub mod dlpack;
pub mod files;
pub mod general;
pub mod generator;
pub mod handles;
pub mod kaldi;
mod late_faults;
pub mod log_add;
pub mod maps;
pub mod texture;
pub mod types;
pub mod watch;

/// What the generated code, and so the body of every declaration, has in scope.
pub mod prelude {
    pub use super::argument::{self, Label};
    pub use super::boundary;
    pub use super::types::*;
    pub use super::watch::{self, Shown};
    pub use crate::prelude::*;
    pub use crate::tensor::{Class, RawStorage, RawTensor, Side};
    pub use crate::{ensure, failure, invalid};
    pub use std::ffi::{CStr, c_char, c_void};
}
