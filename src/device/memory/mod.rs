//! Device, pinned and host memory: the caches, and the allocators that callers bring.

pub mod allocator;
mod arena;
mod blocks;
mod buffer;
pub mod callback;
mod graph_blocks;
pub mod heap;
pub mod host_blocks;
pub mod mapped;
pub mod pinned;
pub mod pool;
pub mod pressure;
pub mod relocation;
mod segment;
mod users;

pub use allocator::{DeviceAllocator, MemoryPolicy, Requester};
pub use arena::Contents;
pub use arena::Usage;
pub use buffer::Buffer;
pub use callback::GcHandler;
pub use heap::HostAllocator;
