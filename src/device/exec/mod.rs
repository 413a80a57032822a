//! Running kernels: compiling and launching them on a GPU, or spreading them over host threads.

pub mod cache;
pub mod compiler;
mod launch;
#[cfg(test)]
mod layout_tests;
pub mod nvrtc;
mod replay_number;
mod run;
pub mod threads;
pub mod tickets;

pub use launch::{Grid, HostLoop, Launch, Schedule};
#[cfg(test)]
pub use run::take_launched;
