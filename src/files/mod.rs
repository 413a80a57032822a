//! TH's files: elements as text or as bytes, on a disk, in a pipe or in a Char storage. `.t7` files
//! are made of these, so the formats are the original's, byte for byte.

mod disk;
mod encoding;
mod file;
mod memory;
mod stream;
mod text;

pub use file::{File, Header};
