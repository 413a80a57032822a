//! One call of a functor for each position that its operands share.

use super::{div_ceil, is_hazard, replaced};
use crate::device::kernels::{
    Cursor, Divider, Driver, FlatArgs, MAP_THREADS, MapArgs, SECTOR_BYTES, Signature, TileArgs,
    Types,
};
use crate::device::{Cx, Functor, Kernel, Queue, Variant};
use crate::error::Result;
use crate::tensor::View;
use crate::tensor::plan::{self, Step, Walk};

/// Below this length on either side, a tile would be mostly empty.
const LEAST_TILE_SIDE: i64 = 16;

impl Cx {
    /// The operands are in the order of the functor's signature, with its result first. They need equal counts but
    /// not equal shapes, and may overlap in any way.
    pub fn map(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        operands: &[&View],
    ) -> Result {
        self.map_kernel(Kernel::new(functor, types)?, operands)
    }

    pub fn map_kernel(&self, kernel: Kernel, operands: &[&View]) -> Result {
        let signature = kernel.signature(Driver::Map);
        assert_eq!(
            operands.len(),
            signature.operands as usize,
            "{} takes other operands",
            kernel.family.name
        );
        operands[1..].iter().try_for_each(|other| operands[0].check_same_count(other))?;
        let count = operands[0].count();
        if count == 0 {
            return Ok(());
        }
        self.check_operands(kernel, signature, operands)?;

        let among = |mask: u32| (0..operands.len()).filter(move |i| mask >> i & 1 != 0);
        let is_at_risk =
            |&r: &usize| among(signature.writes).any(|w| is_hazard(operands[w], operands[r]));
        if let Some(i) = among(signature.reads).find(is_at_risk) {
            return self.map_with_packed(kernel, operands, i);
        }

        let (queue, start) = (self.queue()?, plan::cursor(operands));
        if queue.gpu.is_some() && operands.iter().all(|view| view.is_contiguous()) {
            return launch_flat(queue, kernel, start, count);
        }
        let Some(mut walk) = Walk::through(operands) else {
            let scattered =
                |&i: &usize| !operands[i].is_contiguous() && operands[i].place().is_some();
            let i =
                (0..operands.len()).rfind(scattered).expect("only gaps in memory can fail to nest");
            return self.map_with_packed(kernel, operands, i);
        };
        if signature.writes != 0 {
            walk.0.retain(|step| step.stride.iter().any(|&stride| stride != 0));
        }
        let mut walk = walk.in_memory_order(0);
        let inner = walk.take_inner();
        walk.in_parts(start, &mut |start, outer| launch(queue, kernel, start, inner, outer))
    }

    /// Runs the map with a contiguous copy in place of one operand.
    fn map_with_packed(&self, kernel: Kernel, operands: &[&View], i: usize) -> Result {
        let Signature { reads, writes, .. } = kernel.signature(Driver::Map);
        let own = operands[i];
        let copy = if reads >> i & 1 != 0 {
            self.duplicate(own)
        } else {
            self.scratch(own.dtype, &own.size)
        }?;
        self.map_kernel(kernel, &replaced(operands, i, &copy))?;
        if writes >> i & 1 != 0 { self.copy(own, &copy) } else { Ok(()) }
    }
}

/// How many threads a row needs when each takes one aligned pack of the first operand.
fn pieces(signature: &Signature, length: i64, aligned: bool) -> i64 {
    let vector = i64::from(signature.vector);
    (length + if aligned { vector - 1 } else { 3 * vector - 2 }) >> vector.trailing_zeros()
}

fn blocks(threads: i64) -> i64 {
    div_ceil(threads, MAP_THREADS as i64)
}

/// Whether an offset is a whole number of pairs of the first operand's packs, whose size is a power of two.
fn is_aligned(signature: &Signature, bytes: i64) -> bool {
    bytes & (2 * i64::from(signature.vector) * i64::from(signature.bytes[0]) - 1) == 0
}

fn launch_flat(queue: Queue, kernel: Kernel, start: Cursor, count: i64) -> Result {
    let signature = kernel.signature(Driver::Map);
    let threads = pieces(signature, count, is_aligned(signature, start.at[0].0 as i64));
    queue.launch(kernel, Variant::MapFlat, blocks(threads), &FlatArgs { start, count })
}

fn launch(queue: Queue, kernel: Kernel, start: Cursor, inner: Step, outer: &Walk) -> Result {
    let signature = kernel.signature(Driver::Map);
    let args = |pieces| {
        let (pieces, threads) = (Divider::new(pieces), pieces * outer.count());
        MapArgs { start, inner: inner.axis(), outer: outer.axes(), pieces, threads }
    };
    if queue.gpu.is_none() {
        return queue.run_on_host(kernel, inner.size * outer.count(), 1, &args(1));
    }
    let is_packed = |step: &Step, i: usize| step.stride[i] == signature.bytes[i].into();
    let operands = 0..signature.operands as usize;
    if outer.0.is_empty() && operands.clone().all(|i| is_packed(&inner, i)) {
        return launch_flat(queue, kernel, start, inner.size);
    }

    let aligned = outer
        .0
        .iter()
        .map(|step| step.stride[0])
        .chain([start.at[0].0 as i64])
        .all(|at| is_aligned(signature, at));
    let scattered =
        |&i: &usize| signature.reads >> i & 1 != 0 && !is_packed(&inner, i) && inner.stride[i] != 0;
    let packed_elsewhere =
        |i| outer.0.iter().position(|step| is_packed(step, i) && step.size >= LEAST_TILE_SIDE);
    if let Some(d) = operands
        .clone()
        .filter(scattered)
        .find_map(packed_elsewhere)
        .filter(|_| inner.size >= LEAST_TILE_SIDE)
    {
        let mut outer = outer.clone();
        let y = outer.0.remove(d);
        let transposed =
            operands.clone().filter(scattered).filter(|&i| is_packed(&y, i)).map(|i| 1 << i).sum();
        let read_bytes: u8 =
            operands.filter(|i| signature.reads >> i & 1 != 0).map(|i| signature.bytes[i]).sum();
        let side = if read_bytes <= 8 { 64 } else { 32 };
        let per_sector = SECTOR_BYTES as i64 / i64::from(signature.bytes[0]);
        let margin =
            if !aligned && is_packed(&inner, 0) && 4 * per_sector <= side { per_sector } else { 0 };
        let (tiles_x, tiles_y) = (
            Divider::new(div_ceil(inner.size + margin, side - margin)),
            Divider::new(div_ceil(y.size, side)),
        );
        let args = TileArgs {
            start,
            x: inner.axis(),
            y: y.axis(),
            outer: outer.axes(),
            tiles_x,
            tiles_y,
            transposed,
            margin: margin as i32,
        };
        return queue.launch(
            kernel,
            Variant::MapTiles,
            tiles_x.divisor * tiles_y.divisor * outer.count(),
            &args,
        );
    }

    let vector = i64::from(signature.vector);
    let mostly_whole_packs = inner.size >= 8 * vector || aligned && inner.size % vector == 0;
    let (variant, args) = match is_packed(&inner, 0)
        && mostly_whole_packs
        && !operands.into_iter().any(|i| scattered(&i))
    {
        true => (Variant::MapRows, args(pieces(signature, inner.size, aligned))),
        false => (Variant::MapStrided, args(inner.size)),
    };
    queue.launch(kernel, variant, blocks(args.threads), &args)
}
