//! A launch as a value: a kernel instance, a copy of its functor, and the arguments and grid that
//! its driver chose. Nothing here touches a GPU.

use crate::device::base::kernels::{
    Driver, Family, FlatArgs, HostInstance, ItemArgs, Kernel, MapArgs, MatrixArgs, ReduceArgs,
    ScanArgs, Signature, StridedArgs, TileArgs, Variant,
};
use smallvec::SmallVec;
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::from_ref;

/// Declares an enum that pairs each way of running a functor with the argument struct it takes.
macro_rules! with_arguments {
    ($(#[$doc:meta])* $name:ident -> $tag:ident { $($variant:ident($args:ty),)* }) => {
        $(#[$doc])*
        // It is built in place and passed by reference, where a box would cost an allocation.
        #[allow(clippy::large_enum_variant)]
        #[derive(Clone, Copy)]
        pub enum $name {
            $($variant($args),)*
        }

        impl $name {
            pub fn tag(&self) -> $tag {
                match self {
                    $(Self::$variant(_) => $tag::$variant,)*
                }
            }

            pub(super) fn arguments(&self) -> *const c_void {
                match self {
                    $(Self::$variant(args) => from_ref(args).cast(),)*
                }
            }
        }
    };
}

with_arguments! {
    /// A GPU driver's variant with its arguments.
    Grid -> Variant {
        MapFlat(FlatArgs),
        MapRows(MapArgs),
        MapMatrix(MatrixArgs),
        MapStrided(StridedArgs),
        MapTiles(TileArgs),
        ReduceAlong(ReduceArgs),
        ReduceAcross(ReduceArgs),
        ScanLines(ScanArgs),
        ScanChained(ScanArgs),
        Each(ItemArgs),
        TeamOf32(ItemArgs),
        TeamOf256(ItemArgs),
        TeamOf1024(ItemArgs),
        Whole(ItemArgs),
    }
}

with_arguments! {
    /// A host driver with its arguments.
    HostLoop -> Driver {
        Map(MapArgs),
        Reduce(ReduceArgs),
        Scan(ScanArgs),
        Each(ItemArgs),
        Team(ItemArgs),
    }
}

/// How a functor's work is spread over a back end.
#[derive(Clone, Copy)]
pub enum Schedule {
    Gpu {
        grid: Grid,
        blocks: i64,
    },
    Host {
        driver: HostLoop,
        items: i64,
        /// Element steps for each item, which decide whether threads are worth starting.
        cost: i64,
    },
}

/// A functor's bytes. Most fit without an allocation.
type Words = SmallVec<[MaybeUninit<u64>; 16]>;

/// A [`Kernel`] with its own copy of the functor.
#[derive(Clone)]
pub struct OwnedKernel {
    family: &'static Family,
    instance: usize,
    functor: Words,
}

impl OwnedKernel {
    #[inline]
    pub fn new(kernel: Kernel) -> Self {
        let bytes = kernel.functor_bytes();
        // C++ gives a struct without fields one byte, which a launch copies.
        let mut functor = Words::from_elem(MaybeUninit::uninit(), bytes.len().div_ceil(8).max(1));
        // SAFETY: the words cover that many bytes.
        unsafe { bytes.as_ptr().copy_to_nonoverlapping(functor.as_mut_ptr().cast(), bytes.len()) };
        Self { family: kernel.family, instance: kernel.instance, functor }
    }

    pub fn family(&self) -> &'static Family {
        self.family
    }

    /// Its place among the family's types.
    pub fn instance(&self) -> usize {
        self.instance
    }

    pub fn signature(&self) -> &'static Signature {
        &self.host().signature
    }

    pub(super) fn host(&self) -> &'static HostInstance {
        &self.family.host[self.instance]
    }

    pub(super) fn functor_words(&self) -> &[MaybeUninit<u64>] {
        &self.functor
    }

    pub(super) fn functor(&self) -> *const c_void {
        self.functor.as_ptr().cast()
    }
}

/// All that is needed to run a kernel, now or later. It holds addresses, but not their memory.
#[derive(Clone)]
pub struct Launch {
    kernel: OwnedKernel,
    schedule: Schedule,
}

impl Launch {
    /// Panics unless the schedule is one of the kernel's own driver.
    #[inline]
    pub fn new(kernel: Kernel, schedule: Schedule) -> Self {
        Self::of_owned(OwnedKernel::new(kernel), schedule)
    }

    #[inline]
    pub fn of_owned(kernel: OwnedKernel, schedule: Schedule) -> Self {
        let family = kernel.family;
        let suits = match &schedule {
            Schedule::Gpu { grid, .. } => family.driver.on_gpu().1.contains(&grid.tag()),
            Schedule::Host { driver, .. } => family.driver.on_host() == Some(driver.tag()),
        };
        assert!(suits, "{} has another driver", family.name);
        Self { kernel, schedule }
    }

    pub fn kernel(&self) -> &OwnedKernel {
        &self.kernel
    }

    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }
}
