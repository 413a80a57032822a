//! Queueing a wave's chains: as fused kernels where those are ready, and else call by call.

use super::chain::{Call, Chain};
use crate::device::Queue;
use crate::device::exec::Launch;
use crate::device::exec::fused::{self, Body, Compile, FusedLaunch};
use crate::device::kernels::{Cursor, Divider, FusedOperand, FusedShape, Signature};
use crate::error::Result;
use crate::tensor::plan::{Step, Walk};
use crate::tensor::schedule::map::Rows;

// SAFETY, throughout: a chain visits the elements of its checked operands, whose memory it holds,
// and the chains of a wave do not conflict.

/// The queue's device must be the current one.
pub fn send(queue: Queue, when: Compile, chains: &[Chain]) -> Result {
    if queue.gpu.is_none() {
        let run = |chain| unsafe { queue.run_interleaved(launches(queue, chain).collect()) };
        return chains.iter().try_for_each(run);
    }
    let mut rest = chains;
    while !rest.is_empty() {
        let is_one_call = matches!(rest, [chain] if chain.steps.len() == 1);
        let mut launch = FusedLaunch::default();
        let taken = rest.iter().take_while(|chain| !is_one_call && add(&mut launch, chain)).count();
        let batch;
        (batch, rest) = rest.split_at(taken.max(1));
        if taken == 0 || !unsafe { launch.try_run(queue, when) }? {
            let mut separate = batch.iter().flat_map(|chain| launches(queue, chain));
            separate.try_for_each(|launch| unsafe { queue.run(&launch) })?;
        }
    }
    Ok(())
}

/// Adds a chain to a fused launch, if that has room.
fn add(launch: &mut FusedLaunch, chain: &Chain) -> bool {
    let step = |call: &Call| fused::Step {
        family: call.kernel.family(),
        instance: call.kernel.instance(),
        operands: call.operands,
    };
    let body = Body {
        operands: chain.operands.iter().map(|operand| operand.usage).collect(),
        steps: chain.steps.iter().map(step).collect(),
    };
    // Threads are laid out as they are for a map of the first operand alone.
    let mut first = Signature { vector: body.vector(), ..Signature::default() };
    first.bytes[0] = body.operands[0].bytes;
    let pieces = with_rows(chain, &first, &[0], |rows| rows.packs_per_row());
    let shape = FusedShape {
        pieces: Divider::new(pieces),
        columns: chain.extent.columns,
        threads: pieces * chain.extent.rows,
    };
    let has_room = launch.has_room(&body, chain.words(), shape.threads);
    if has_room {
        let operands = chain.operands.iter().map(|operand| FusedOperand {
            start: operand.region.start,
            row_stride: operand.region.row_stride,
            column_stride: operand.region.column_stride,
        });
        launch.push(body, shape, operands, chain.steps.iter().map(|call| &call.kernel));
    }
    has_room
}

/// A chain's steps as ordinary maps.
fn launches(queue: Queue, chain: &Chain) -> impl Iterator<Item = Launch> {
    chain.steps.iter().map(move |Call { kernel, operands }| {
        let signature = kernel.signature();
        let numbers = &operands[..signature.operands as usize];
        let schedule = with_rows(chain, signature, numbers, |rows| rows.schedule(queue.gpu_info()));
        Launch::of_owned(kernel.clone(), schedule)
    })
}

/// Describes some of a chain's operands as the map driver takes them.
fn with_rows<R>(
    chain: &Chain,
    signature: &Signature,
    numbers: &[u8],
    work: impl FnOnce(Rows) -> R,
) -> R {
    let mut start = Cursor::default();
    let mut inner = Step { size: chain.extent.columns, ..Step::UNIT };
    let mut rows = Step { size: chain.extent.rows, ..Step::UNIT };
    for (i, &number) in numbers.iter().enumerate() {
        let region = chain.operands[usize::from(number)].region;
        start.at[i] = region.start;
        inner.stride[i] = region.column_stride;
        rows.stride[i] = region.row_stride;
    }
    let outer = Walk((rows.size > 1).then_some(rows).into_iter().collect());
    work(Rows { signature, start, inner, outer: &outer })
}
