//! Counting a graph's replays, so that its random kernels draw new numbers in each.

use super::{Grid, HostLoop, Launch, Schedule};
use crate::device::base::kernels::{CountReplay, ItemArgs, Kernel};
use crate::device::base::{DType, Ptr};
use crate::device::driver::{Context, Queue};
use crate::device::memory::pool;
use crate::error::Result;

impl Queue {
    /// Where kernels find the number of the replay that they are part of, from 1. Null when not
    /// recording.
    pub(in crate::device) fn replay_number(self) -> Result<Ptr> {
        let Some(recording) = self.recording()? else { return Ok(Ptr::NULL) };
        // The count is in host memory, which can be zeroed without the graph. Each replay copies it
        // to the device.
        let start = || -> Result<_> {
            let number = pool::allocate_for_graph(self, size_of::<u32>())?;
            let mailbox = self.gpu.map(Context::mailbox).transpose()?;
            let on_host = Ptr::of(recording.host.replays.as_ptr());
            let count = mailbox.as_ref().map_or(on_host, |mailbox| mailbox.address);
            let one = ItemArgs { count: 1 };
            let schedule = match self.gpu {
                Some(_) => Schedule::Gpu { grid: Grid::Each(one), blocks: 1 },
                None => Schedule::Host { driver: HostLoop::Each(one), items: 1, cost: 1 },
            };
            let functor = CountReplay { count, number };
            // SAFETY: both places are the recording's own.
            unsafe {
                count.as_mut::<u32>().write_volatile(0);
                self.run(&Launch::new(Kernel::new(&functor, DType::Int)?, schedule))?;
            }
            Ok((number, mailbox))
        };
        Ok(recording.replay_number.get_or_try_init(start)?.0)
    }
}
