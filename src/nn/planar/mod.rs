//! Pooling, padding and resampling over one to three dimensions. Each plane of the input (one
//! channel of one sample) becomes a plane of another shape. Axes are listed outermost first.

pub mod grid_sampler;
mod max_pooling;
mod planes;
mod pooling;
pub mod resampling;
mod subsampling;
pub mod torch7_adaptive;
pub mod unpooling;
pub mod windows;
