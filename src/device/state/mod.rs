//! The objects behind `THCState`: streams, generators, graphs and each thread's choices.

mod current_stream;
pub mod generator;
pub mod graph;
mod numbered;
mod peers;
mod per_thread;
mod reserved;
mod settings;
pub mod stream;
mod thc_state;

pub use reserved::Vendor;
pub use settings::Settings;
pub use stream::SharedStream;
pub use thc_state::State;
