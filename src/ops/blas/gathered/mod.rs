//! Float and Half products of gathered matrices, on Hopper's tensor cores. `kernels/ops/product` has the
//! method. Strided matrices and every pass of a convolution are all described this way.

mod index;
mod plan;
mod product;
mod tiling;

pub use index::{Digit, Index, Padding};
pub use plan::{Operands, Plan};
pub use product::{Factor, GatheredProduct, ResultLayout, has_tensor_cores};
