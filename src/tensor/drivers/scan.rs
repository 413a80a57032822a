//! Running totals along one dimension.

use super::{div_ceil, is_hazard, log2_ceil, replaced};
use crate::device::kernels::{Divider, Driver, SCAN_THREADS, SCAN_TILE_PACKS, ScanArgs, Types};
use crate::device::{Cx, Functor, Kernel, Variant};
use crate::error::Result;
use crate::tensor::View;
use crate::tensor::plan::{self, Step, Walk};

const THREADS: i64 = SCAN_THREADS as i64;

impl Cx {
    /// The operands have one size, and the functor's result, if it has one, comes first.
    pub fn scan(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        dim: usize,
        operands: &[&View],
    ) -> Result {
        self.scan_kernel(Kernel::new(functor, types)?, dim, operands)
    }

    fn scan_kernel(&self, kernel: Kernel, dim: usize, operands: &[&View]) -> Result {
        let signature = kernel.signature(Driver::Scan);
        assert_eq!(
            operands.len(),
            signature.operands as usize,
            "{} takes other operands",
            kernel.family.name
        );
        operands[1..].iter().try_for_each(|other| operands[0].check_same_size(other))?;
        self.check_operands(kernel, signature, operands)?;
        if let Some(i) = (1..operands.len())
            .find(|&i| signature.writes != 0 && is_hazard(operands[0], operands[i]))
        {
            return self.scan_kernel(
                kernel,
                dim,
                &replaced(operands, i, &self.duplicate(operands[i])?),
            );
        }
        let (queue, run) = (self.queue()?, Step::of(operands, operands[0].dim(dim)?));
        let lines =
            Walk::over(operands, (0..operands[0].dims()).filter(|&d| d != dim)).in_memory_order(0);
        lines.in_parts(plan::cursor(operands), &mut |start, lines| {
            let mut args = ScanArgs {
                start,
                run: run.axis(),
                lines: lines.axes(),
                line_count: lines.count(),
                ..Default::default()
            };
            let Some(gpu) = queue.gpu else {
                return queue.run_on_host(kernel, args.line_count, run.size, &args);
            };

            let (vector, threads_per_line) =
                (i64::from(signature.vector), gpu.multiprocessors * 1024 / args.line_count);
            let tile = THREADS * SCAN_TILE_PACKS as i64 * vector;
            if threads_per_line > 64 && run.size >= tile {
                args.tiles = Divider::new(div_ceil(run.size + 2 * vector - 1, tile));
                let blocks = args.tiles.divisor * args.line_count;
                let chain = self.zeroed_buffer(
                    blocks as usize * 8 * signature.state_bytes.div_ceil(4) as usize,
                )?;
                return queue.launch(
                    kernel,
                    Variant::ScanChained,
                    blocks,
                    &ScanArgs { chain: chain.ptr, ..args },
                );
            }
            // When neighbouring lines lie closer than a line's own elements, neighbouring threads should take those.
            let interleaved =
                lines.0.first().is_some_and(|step| step.stride[0].abs() < run.stride[0].abs());
            let lanes = if interleaved { threads_per_line / 2 } else { 32 };
            args.lanes_log2 = log2_ceil(lanes.min(32).min(div_ceil(run.size, 4 * vector)));
            queue.launch(
                kernel,
                Variant::ScanLines,
                div_ceil(args.line_count << args.lanes_log2, THREADS),
                &args,
            )
        })
    }
}
