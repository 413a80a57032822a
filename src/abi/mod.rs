//! The C surface: names, pointer conversion and the error boundary. `exports/` declares every symbol.

mod allocators;
mod argument;
mod boundary;
mod checks;
mod dlpack;
mod general;
mod generator;
mod handles;
mod types;
mod watch;

/// What callers call the first index and the first dimension.
const INDEX_BASE: i64 = 0;

// The wrapping around each declaration's body is the same for all, and does not suit every lint.
#[allow(non_snake_case, unused_variables, unused_imports, unsafe_op_in_unsafe_fn)]
#[allow(
    clippy::too_many_arguments,
    clippy::let_unit_value,
    clippy::unused_unit,
    clippy::useless_conversion
)]
mod exports {
    use super::argument::{self, Label};
    use super::types::*;
    use super::watch::{self, Shown};
    use super::{INDEX_BASE, boundary};
    use crate::prelude::*;
    use crate::tensor::{Class, RawStorage, RawTensor, Side};
    use std::ffi::{CStr, c_char, c_void};

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}
