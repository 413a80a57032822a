//! Errors are values until the ABI boundary hands them to the caller's handler.

use std::fmt;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error(Box<(Kind, String)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A bad argument, with its number if one argument is to blame, else 0.
    Argument(i32),
    OutOfMemory,
    /// A failed CUDA call, with its code.
    Cuda(i32),
    /// An iteration for eigenvalues or singular values gave up.
    NoConvergence,
    Other,
}

impl Error {
    #[cold]
    pub fn new(kind: Kind, message: String) -> Self {
        Self(Box::new((kind, message)))
    }

    pub fn kind(&self) -> Kind {
        self.0.0
    }

    pub fn message(&self) -> &str {
        &self.0.1
    }
}

/// Shows a dimension, an index or a device, given from 0, as the library's users count them.
#[derive(Clone, Copy)]
pub struct Position<N>(pub N);

/// Each library has its own copy, so code with no `Cx` at hand can make messages.
static FIRST_POSITION: AtomicI64 = AtomicI64::new(0);

/// For a library whose users do not count from 0. It calls this when it is loaded.
pub fn count_positions_from(first: i64) {
    FIRST_POSITION.store(first, Relaxed);
}

impl<N: TryInto<i128> + Copy> fmt::Display for Position<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let from_zero = self.0.try_into().map_err(|_| fmt::Error)?;
        write!(f, "{}", from_zero + i128::from(FIRST_POSITION.load(Relaxed)))
    }
}

/// An error in the arguments. The boundary adds the function's name.
#[macro_export]
macro_rules! invalid {
    ($($message:tt)+) => {
        $crate::error::Error::new($crate::error::Kind::Argument(0), format!($($message)+))
    };
}

/// Returns an [`invalid!`] error unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => return Err($crate::invalid!($($message)+)),
        }
    };
}

/// An error that is not the arguments' fault.
#[macro_export]
macro_rules! failure {
    ($($message:tt)+) => {
        $crate::error::Error::new($crate::error::Kind::Other, format!($($message)+))
    };
}
