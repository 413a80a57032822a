//! The ways to do a convolution. Each gives an estimate of its time, and runs a job.

pub mod columns;
mod depthwise;
pub mod direct;
mod implicit;
mod list;
mod thin;
mod tiled;
pub mod vendor;

pub use list::{Candidate, Method, Plan};
