//! Errors are values until the ABI boundary hands them to the caller's handler.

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
