//! Storages and tensors as callers see them, views as operations see them, and the drivers that run
//! kernels on views.

mod copy;
pub mod drivers;
mod foreign;
mod fusion;
mod handle;
mod host_data;
pub mod layout;
mod overlap;
pub mod plan;
mod schedule;
mod sharing;
mod storage;
#[cfg(test)]
mod tests;
mod view;

pub use copy::Element;
pub use foreign::Foreign;
pub use handle::{RawTensor, Tensor};
pub use layout::{Dims, Layout, Shape};
pub use sharing::ResizeLock;
pub use storage::{AllocatorRef, Class, OWNS_MEMORY, RESIZABLE, RawStorage, Side, Storage};
pub use view::View;
