//! The host's draws from a `THGenerator`. They take its words one after another in TH's order, so
//! that a seeded program repeats the original's numbers. That is serial, so they are not kernels.

mod categories;
mod draws;
mod fills;
mod normal;
mod twister;

pub use draws::Draws;
pub use twister::Twister;
