//! Running kernels: compiling and launching them on a GPU, or spreading them over host threads.

mod ahead;
mod background;
pub mod cache;
pub mod compiler;
pub mod fused;
mod launch;
#[cfg(test)]
mod layout_tests;
pub mod nvrtc;
mod replay_number;
mod run;
pub mod threads;
pub mod tickets;

pub use launch::{Grid, HostLoop, Launch, OwnedKernel, Schedule};
#[cfg(test)]
pub use run::take_launched;
