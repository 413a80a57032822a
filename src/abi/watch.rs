//! Seeing inside: `REKINDLE_TRACE`, `REKINDLE_SYNC` and NVTX ranges. While all are off, a call only
//! tests one flag.

use super::argument;
use super::types::MatrixDim;
use crate::device::base::settings::{self, warn};
use crate::device::kernels::Scalar;
use crate::device::{Cx, DType};
use crate::error::Result;
use crate::tensor::{Class, RawStorage, RawTensor, Shape, Side};
use std::env;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

struct Wanted {
    trace: bool,
    sync: bool,
    ranges: bool,
}

/// True until the first call has read the environment.
static MAY_BE_ON: AtomicBool = AtomicBool::new(true);

static WANTED: LazyLock<Wanted> = LazyLock::new(|| {
    let (trace, sync) = (settings::TRACE.get(), settings::SYNC.get());
    // A profiler that wants ranges names its library here.
    let ranges = env::var_os("NVTX_INJECTION64_PATH").is_some_and(|file| !file.is_empty());
    MAY_BE_ON.store(trace || sync || ranges, Relaxed);
    Wanted { trace, sync, ranges }
});

#[inline(always)]
pub fn is_on() -> bool {
    MAY_BE_ON.load(Relaxed)
}

/// Runs an export's body under whatever is watching.
#[cold]
#[inline(never)]
pub fn around(cx: &Cx, body: &mut dyn FnMut(&Cx) -> Result) -> Result {
    let Wanted { trace, sync, ranges } = *WANTED;
    if ranges {
        nvtx::range_push!("{}", cx.symbol.to_string_lossy());
    }
    let outcome = body(cx).and_then(|()| if sync { cx.finish_queued() } else { Ok(()) });
    if ranges {
        nvtx::range_pop!();
    }
    outcome.inspect_err(|error| _ = trace.then(|| warn(&format!("  failed: {}", error.message()))))
}

/// An argument that the trace shows, before it is checked.
#[derive(Clone, Copy)]
pub enum Shown {
    Tensor(*const RawTensor),
    Storage(*const RawStorage),
    Sizes(*const RawStorage),
    Matrix(MatrixDim),
    Number(Scalar),
}

impl Shown {
    /// `None` for null.
    unsafe fn text(self) -> Option<String> {
        // No element is looked at, so any class will do.
        const ANY: Class = Class::new(DType::Byte, Side::Host);
        Some(match self {
            Self::Tensor(raw) => match unsafe { argument::tensor(raw, ANY) }?.layout() {
                Ok(layout) if layout.is_contiguous() => layout.shape().to_string(),
                Ok(layout) => format!("{} strides {}", layout.shape(), Shape(&layout.stride)),
                Err(_) => "invalid".into(),
            },
            Self::Storage(raw) => {
                format!("{} elements", unsafe { argument::storage(raw, ANY) }?.size())
            }
            Self::Sizes(raw) => Shape(&unsafe { argument::sizes(raw) }?).to_string(),
            Self::Matrix(MatrixDim { rows, cols, stride }) => {
                format!("[{rows} x {cols}] stride {stride}")
            }
            Self::Number(Scalar { integer, wide, .. }) if integer as f64 == wide => {
                integer.to_string()
            }
            Self::Number(Scalar { wide, narrow, .. }) if f64::from(narrow) == wide => {
                format!("{narrow:?}")
            }
            Self::Number(Scalar { wide, .. }) => format!("{wide:?}"),
        })
    }
}

/// Logs a call before it runs, so that the last line names the one that crashed. `names` are
/// separated by spaces.
///
/// # Safety
/// Each pointer is null or a live object of its kind.
#[cold]
#[inline(never)]
pub unsafe fn announce(cx: &Cx, names: &str, arguments: &[Shown]) {
    if WANTED.trace {
        let show = |(name, shown): (&str, &Shown)| {
            format!("{name}={}", unsafe { shown.text() }.unwrap_or("null".into()))
        };
        let listed: Vec<_> = names.split(' ').zip(arguments).map(show).collect();
        warn(&format!("{}({})", cx.symbol.to_string_lossy(), listed.join(", ")));
    }
}
