//! One convolution over one to three dimensions, under all of THCUNN's names for it.
//!
//! `passes` checks a call against its `layer` and turns it into a `job`. The `planner` picks one of
//! the `methods` for it, by their estimates or by `tuning`, and remembers the choice.

mod job;
mod layer;
mod methods;
mod passes;
mod planner;
mod products;
mod shapes;
mod sized_columns;
mod tuning;
mod unfold;
mod window;

pub use layer::Layer;
pub use sized_columns::SizedColumns;
pub use unfold::{col2im, im2col};
pub use window::Window;
