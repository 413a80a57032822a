//! Compiling ahead. A program whose first layer is not in the disk cache will soon want the other
//! usual kernels of a network, so spare cores compile those while it goes on.

use super::compiler::{self, Entry};
use super::{background, cache};
use crate::device::base::DType;
use crate::error::Result;
use parking_lot::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Once, OnceLock};
use std::thread::{self};

/// In about the order that a training step meets them. `{T}` is the network's type, and `{I}` the
/// integer of its width.
const USUAL: [&str; 33] = [
    "BatchNormMoments_{T}_ReduceAlong",
    "BatchNormFinalize_{T}_Each",
    "BatchNormApply_{T}_MapRows",
    "Threshold_{T}_MapFlat",
    "SmallMaxPool_{T}_Each",
    "SmallBatchNorm_{T}_TeamOf1024",
    "SmallBatchNorm_{T}_TeamOf256",
    "Convert_{I}_MapFlat",
    "Convert_{I}_MapRows",
    "AddScaled_{T}_MapFlat",
    "AddScaled_{T}_MapRows",
    "LeakyRelu_{T}_MapFlat",
    "Tanh_{T}_MapFlat",
    "Fold_{T}_Each",
    "AveragePool_{T}_Each",
    "AddOuterProduct_{T}_MapRows",
    "SoftmaxBy32_{T}_Whole",
    "NllTotal_{T}_ReduceAlong",
    "Fill_{I}_MapFlat",
    "NllBackward_{T}_Each",
    "SoftmaxBackwardBy32_{T}_Whole",
    "AveragePoolBackward_{T}_Each",
    "ThresholdBackward_{T}_MapFlat",
    "SmallBatchNormBackward_{T}_TeamOf256",
    "SmallBatchNormBackward_{T}_TeamOf1024",
    "BatchNormGradientSums_{T}_ReduceAlong",
    "BatchNormBackwardFinalize_{T}_Each",
    "BatchNormBackwardApply_{T}_MapRows",
    "MaxPoolBackward_{T}_Each",
    "Sum_{T}_ReduceAlong",
    "Sum_{T}_ReduceAcross",
    "Accumulate_{T}_MapFlat",
    "MulValue_{T}_MapFlat",
];
/// These come first if the program has asked for one of them. `{P}` is the type's usual product.
const TENSOR_CORES: [&str; 3] =
    ["Narrow{P}Product_Float_Whole", "Wide{P}Product_Float_Whole", "AddProductParts_Float_Each"];
const MOST_THREADS: usize = 8;
/// The cores that are left to the program.
const SPARED_CORES: usize = 2;

struct Queued {
    entry: Entry,
    /// Held while the kernel is compiled, so that nobody does it twice.
    compiling: Mutex<()>,
}

static QUEUE: OnceLock<Vec<Queued>> = OnceLock::new();
static NEXT: AtomicUsize = AtomicUsize::new(0);

/// As [`compiler::image`], for a kernel that is about to run.
pub fn image(entry: Entry, architecture: i32) -> Result<Vec<u8>> {
    static STARTED: Once = Once::new();
    let is_layer = ["nn/", "ops/product/"].iter().any(|&path| entry.family.file.starts_with(path));
    if is_layer && !STARTED.is_completed() && !compiler::is_cached(entry, architecture)? {
        STARTED.call_once(|| start(entry, architecture));
    }
    let queued = QUEUE.get().into_iter().flatten().find(|q| q.entry.slot() == entry.slot());
    let _compiling = queued.map(|queued| queued.compiling.lock());
    compiler::image(entry, architecture)
}

fn usual(dtype: DType, with_tensor_cores: bool) -> Vec<Entry> {
    let first = if with_tensor_cores { &TENSOR_CORES[..] } else { &[] };
    let named: Vec<_> = Entry::all().iter().map(|&entry| (entry.name(), entry)).collect();
    let find = |pattern: &&str| {
        let name = pattern.replace("{T}", &dtype.to_string());
        let name = name.replace("{I}", &dtype.bits_type().to_string());
        let name = name.replace("{P}", if dtype == DType::Half { "Tf32" } else { "Split" });
        Some(named.iter().find(|(own, _)| own.as_bytes() == name.as_bytes())?.1)
    };
    first.iter().chain(&USUAL).filter_map(find).collect()
}

fn start(first: Entry, architecture: i32) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = cores.saturating_sub(SPARED_CORES).min(MOST_THREADS);
    let dtype = first.family.types[first.instance].0;
    if threads == 0 || cache::directory().is_none() {
        return;
    }
    let entries = usual(dtype, first.family.file.starts_with("ops/product/"));
    let queued = entries.into_iter().map(|entry| Queued { entry, compiling: Mutex::new(()) });
    let queue = QUEUE.get_or_init(|| queued.collect());
    let work = move |should_stop: &dyn Fn() -> bool| {
        while !should_stop()
            && let Some(queued) = queue.get(NEXT.fetch_add(1, Relaxed))
        {
            let _compiling = queued.compiling.lock();
            // If the program wants this kernel, it will meet the same error.
            let _ = compiler::image(queued.entry, architecture);
        }
    };
    for _ in 0..threads {
        background::spawn(work);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_kernel_exists() {
        for dtype in [DType::Half, DType::Float, DType::Double] {
            assert_eq!(usual(dtype, true).len(), TENSOR_CORES.len() + USUAL.len(), "{dtype}");
        }
    }
}
