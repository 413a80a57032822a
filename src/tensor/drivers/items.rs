//! The drivers whose functors do their own addressing, through pointers among their fields.
//! Get those pointers from views that `Cx::packed` and `Cx::writing_packed` have checked.

use super::div_ceil;
use crate::device::kernels::{Driver, ITEM_THREADS, ItemArgs, Types};
use crate::device::{Cx, Functor, Kernel, Variant};
use crate::error::Result;

impl Cx {
    /// One thread for each of `count` items, each of which costs about `cost` element steps.
    pub fn each(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        count: i64,
        cost: i64,
    ) -> Result {
        let (kernel, queue) = (Kernel::new(functor, types)?, self.queue()?);
        assert!(
            matches!(kernel.family.driver, Driver::Each | Driver::Host),
            "{} has another driver",
            kernel.family.name
        );
        match queue.gpu {
            Some(_) => queue.launch(
                kernel,
                Variant::Each,
                div_ceil(count, ITEM_THREADS as i64),
                &ItemArgs { count },
            ),
            None => queue.run_on_host(kernel, count, cost, &ItemArgs { count }),
        }
    }

    /// A team of threads for each of `count` items of about `length` elements.
    pub fn team(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        count: i64,
        length: i64,
    ) -> Result {
        let (kernel, queue) = (Kernel::new(functor, types)?, self.queue()?);
        assert_eq!(kernel.family.driver, Driver::Team, "{} has another driver", kernel.family.name);
        let Some(gpu) = queue.gpu else {
            return queue.run_on_host(kernel, count, length, &ItemArgs { count });
        };
        // Few items get larger teams, to fill the card.
        let wanted = (length / 32).max((length / 2).min(gpu.multiprocessors * 1024 / count.max(1)));
        let (variant, blocks) = match wanted {
            ..=64 => (Variant::TeamOf32, div_ceil(count, ITEM_THREADS as i64 / 32)),
            65..=512 => (Variant::TeamOf256, count),
            _ => (Variant::TeamOf1024, count),
        };
        queue.launch(kernel, variant, blocks, &ItemArgs { count })
    }

    /// `count` blocks of a kernel that exists on the GPU only.
    pub fn blocks(&self, types: impl Into<Types>, functor: &dyn Functor, count: i64) -> Result {
        self.queue()?.launch(
            Kernel::new(functor, types)?,
            Variant::Whole,
            count,
            &ItemArgs { count },
        )
    }
}
