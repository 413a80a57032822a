//! What the build scripts run: the engine's turns `kernels/` into Rust structs and host objects,
//! and each profile's turns `.api` declarations into exports.
//!
//! A mistake in those sources is a panic that names the file, which Cargo shows.

mod declarations;
mod exports;
pub mod files;
#[cfg(feature = "headers")]
pub mod headers;
pub mod host;
mod kernels;
mod kinds;
mod library;
#[cfg(test)]
mod library_tests;
mod structs;
mod symbols;
mod types;

pub use kernels::Kernels;
pub use library::{Library, Respelling};
