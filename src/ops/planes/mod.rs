//! TH's convolutions of planes, which have two dimensions or three. Each output plane is a sum of
//! input planes under kernels, and the functions differ only in which go with which.

mod products;
mod slide;

pub use products::{Product, Raw, add_raw, multiply};
pub use slide::{Link, Mode, Samples, Slide};
