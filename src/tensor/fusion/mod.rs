//! Fusion: holding a thread's map calls back, and running neighbouring ones as one kernel.
//! `docs/fusion.md` has the contract.
//!
//! A held call becomes a chain of one step. The wave joins it to the chains that it depends on, as
//! long as every dependence is between equal elements. Any other dependence, or any other work,
//! sends the wave off.

mod chain;
mod region;
mod send;
#[cfg(test)]
mod tests;
mod thread;
mod wave;

pub use chain::Chain;
pub use thread::hold;
