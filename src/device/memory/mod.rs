//! Device, pinned and host memory: the caches, and the allocators that callers bring.

pub mod allocator;
mod arena;
mod blocks;
mod buffer;
pub mod callback;
pub mod heap;
pub mod pinned;
pub mod pool;
pub mod pressure;
mod segment;
mod users;

pub use allocator::{DeviceAllocator, MemoryPolicy, Requester};
pub use arena::Usage;
pub use buffer::Buffer;
pub use callback::GcHandler;
pub use heap::HostAllocator;
