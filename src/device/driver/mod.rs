//! The CUDA driver, the loader of NVIDIA's libraries, and the queues that work goes to.

mod api;
mod backend;
pub mod capture;
mod context;
mod event;
pub mod fault;
mod function;
mod gpu_info;
pub mod libraries;
pub mod peer;
pub mod properties;
mod queue;
pub mod recording;
mod stream;
pub mod texture;

pub use api::{INVALID_VALUE, OUT_OF_MEMORY, cuda_major, device_count, device_of, explain, start};
pub(super) use api::{check, check_not_forked, fetch, relaxed_capture};
pub use backend::Backend;
pub use context::{Context, ContextGuard, Mailbox};
pub use event::Event;
pub use function::Function;
pub use gpu_info::GpuInfo;
pub use queue::Queue;
pub use stream::Stream;
