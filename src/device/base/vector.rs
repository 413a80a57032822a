//! Vectors whose length the caller's tensors decide. `vec![]` would abort when memory is short.

use crate::error::{Error, Kind, Result};

pub fn with_capacity<T>(count: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(count).map_err(|_| {
        let bytes = count.saturating_mul(size_of::<T>());
        Error::new(Kind::OutOfMemory, format!("out of host memory: {bytes} bytes were asked for"))
    })?;
    Ok(vector)
}

pub fn filled<T: Clone>(count: usize, value: T) -> Result<Vec<T>> {
    let mut vector = with_capacity(count)?;
    vector.resize(count, value);
    Ok(vector)
}
