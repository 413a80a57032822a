//! One interface to two back ends: CUDA, and the host's own threads and memory.
//!
//! The layers, lowest first, each of which imports only from those before it: [`base`],
//! [`driver`], [`memory`], [`exec`], [`state`], then [`Profile`] and [`Cx`], and [`vendor`].

pub mod base;
mod call;
pub mod driver;
pub mod exec;
pub mod memory;
mod profile;
pub mod state;
pub mod vendor;

pub use base::kernels::{self, Functor, Kernel, Variant};
pub use base::settings::{self, FloatMath};
pub use base::{DType, Place, Ptr};
pub use call::Cx;
pub use driver::{Backend, GpuInfo, Queue, Stream};
pub use memory::Buffer;
pub use profile::Profile;
pub use state::State;
