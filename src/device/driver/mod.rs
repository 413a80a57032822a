//! The CUDA driver, the loader of NVIDIA's libraries, and the queues that work goes to.

mod api;
mod backend;
pub mod capture;
mod context;
mod event;
pub mod fault;
mod function;
mod gpu_info;
pub mod held;
pub mod libraries;
pub mod peer;
pub mod properties;
mod queue;
pub mod recording;
pub mod runtime;
mod search;
pub mod shared_object;
mod stream;
pub mod texture;
pub mod toolkit;

pub(crate) use api::cuda;
pub use api::{
    INVALID_VALUE, OUT_OF_MEMORY, device_count, device_of, driver_version, explain, object, start,
};
pub(super) use api::{check, check_not_forked, fetch, relaxed_capture};
pub use backend::{Backend, DeviceGuard};
pub use context::{Context, ContextGuard, Mailbox};
pub use event::Event;
pub use function::Function;
pub use gpu_info::GpuInfo;
pub(crate) use libraries::{cublas, cudnn, cusolver, cusparse};
pub use queue::Queue;
pub(super) use stream::AT_THREAD_END;
pub use stream::Stream;
