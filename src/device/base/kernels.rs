//! The list of kernels, and a Rust struct for every functor and shared struct under `kernels/`.

use super::{DType, Ptr};
use crate::error::Result;
use std::ffi::c_void;
use std::mem::MaybeUninit;

pub use generated::*;

// Rust only fills these structs; it is the kernels that read them.
#[allow(dead_code)]
mod generated {
    use super::{DType, Driver, Family, Functor, HostInstance, Ptr, Source};
    include!(concat!(env!("OUT_DIR"), "/kernels.rs"));
}

/// A file under `kernels/`.
pub struct Source {
    pub name: &'static str,
    pub text: &'static str,
    /// Its own place in [`SOURCES`], and those of all that it includes.
    pub closure: &'static [usize],
}

/// The fields of a kernel's functor, laid out as the kernel has them.
///
/// # Safety
/// The type has the layout of its family's C++ struct. Only generated code implements this.
pub unsafe trait Functor {
    fn family(&self) -> &'static Family;
}

/// One functor in all its element types.
pub struct Family {
    pub name: &'static str,
    pub file: &'static str,
    pub driver: Driver,
    /// The number of its first instance, below [`INSTANCES`].
    pub first: usize,
    pub types: &'static [(DType, DType)],
    pub host: &'static [HostInstance],
    /// Whether it is a map that touches no memory but its operands.
    pub is_fusible: bool,
    /// Whether it is never compiled for a GPU.
    pub is_host_only: bool,
}

impl Family {
    /// The ways in which a GPU runs it.
    pub fn variants(&self) -> &'static [Variant] {
        if self.is_host_only { &[] } else { self.driver.on_gpu().1 }
    }

    /// Such as `Sigmoid<half, half>`.
    pub fn cpp_type(&self, instance: usize) -> String {
        let (t, u) = self.types[instance];
        format!("{}<{}, {}>", self.name, t.name_in_kernels(), u.name_in_kernels())
    }
}

#[repr(C)]
pub struct HostInstance {
    pub run:
        unsafe extern "C" fn(args: *const c_void, functor: *const c_void, begin: i64, end: i64),
    pub signature: Signature,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Driver {
    Map,
    Reduce,
    Scan,
    Each,
    Team,
    Host,
    Gpu,
}

/// A GPU driver's ways of going through its operands, under their names in `kernels/drivers/gpu`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    MapFlat,
    MapRows,
    MapMatrix,
    MapStrided,
    MapTiles,
    ReduceAlong,
    ReduceAcross,
    ScanLines,
    ScanChained,
    Each,
    TeamOf32,
    TeamOf256,
    TeamOf1024,
    Whole,
}

impl Variant {
    /// Kaldi alone uses `MapMatrix`, and trains in Float, so other types are spared that instance.
    pub fn exists_for(self, dtype: DType) -> bool {
        self != Self::MapMatrix || dtype == DType::Float
    }
}

impl Driver {
    pub const MOST_VARIANTS: usize = 5;

    /// The host driver that runs such a functor, if one does.
    pub fn on_host(self) -> Option<Self> {
        match self {
            Self::Gpu => None,
            Self::Host => Some(Self::Each),
            both => Some(both),
        }
    }

    /// The GPU header and its variants.
    pub fn on_gpu(self) -> (&'static str, &'static [Variant]) {
        use Variant::*;
        match self {
            Self::Map => {
                ("drivers/gpu/map.cuh", &[MapFlat, MapRows, MapMatrix, MapStrided, MapTiles])
            }
            Self::Reduce => ("drivers/gpu/reduce.cuh", &[ReduceAlong, ReduceAcross]),
            Self::Scan => ("drivers/gpu/scan.cuh", &[ScanLines, ScanChained]),
            Self::Each => ("drivers/gpu/items.cuh", &[Each]),
            Self::Team => ("drivers/gpu/items.cuh", &[TeamOf32, TeamOf256, TeamOf1024]),
            Self::Gpu => ("drivers/gpu/items.cuh", &[Whole]),
            Self::Host => ("", &[]),
        }
    }
}

/// An instance's T and U. One type stands for both.
#[derive(Clone, Copy)]
pub struct Types(DType, DType);

impl From<DType> for Types {
    fn from(dtype: DType) -> Self {
        Self(dtype, dtype)
    }
}

impl From<(DType, DType)> for Types {
    fn from((t, u): (DType, DType)) -> Self {
        Self(t, u)
    }
}

/// A functor with its element types chosen.
#[derive(Clone, Copy)]
pub struct Kernel<'a> {
    functor: &'a dyn Functor,
    pub family: &'static Family,
    /// Its place among the family's types.
    pub instance: usize,
}

impl<'a> Kernel<'a> {
    pub fn new(functor: &'a dyn Functor, types: impl Into<Types>) -> Result<Self> {
        let (family, Types(t, u)) = (functor.family(), types.into());
        let instance = family.types.iter().position(|&pair| pair == (t, u));
        let instance = instance.ok_or_else(|| failure!("not supported for {t} tensors"))?;
        Ok(Self { functor, family, instance })
    }

    pub fn host(&self) -> &'static HostInstance {
        &self.family.host[self.instance]
    }

    /// The operands of a kernel that the given driver runs.
    pub fn signature(&self, driver: Driver) -> &'static Signature {
        assert_eq!(self.family.driver, driver, "{} has another driver", self.family.name);
        &self.host().signature
    }

    /// The functor's fields, padding and all.
    pub fn functor_bytes(&self) -> &'a [MaybeUninit<u8>] {
        let first = std::ptr::from_ref(self.functor).cast();
        // SAFETY: any bytes are valid as `MaybeUninit`, and they are borrowed for as long.
        unsafe { std::slice::from_raw_parts(first, size_of_val(self.functor)) }
    }
}

impl Divider {
    pub fn new(divisor: i64) -> Self {
        debug_assert!(divisor >= 0);
        if divisor == 0 || divisor >> 31 != 0 {
            return Self { divisor, magic: 0, shift: 0 };
        }
        // Granlund and Montgomery's round-up method, with the multiplier's top bit left implicit.
        let (d, shift) = (divisor as u64, (divisor as u64).next_power_of_two().trailing_zeros());
        Self { divisor, magic: ((((1 << shift) - d) << 32) / d + 1) as u32, shift }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `Divider::divide`, as `kernels/core/geometry.cuh` has it for numbers under 2^31.
    fn divide(divider: Divider, n: u32) -> u32 {
        (((u64::from(n) * u64::from(divider.magic)) >> 32) as u32 + n) >> divider.shift
    }

    #[test]
    fn multiplying_and_shifting_divides_exactly() {
        const LARGEST: u32 = i32::MAX as u32;
        let near_powers =
            (2..31).flat_map(|power| [(1 << power) - 1, 1 << power, (1 << power) + 1]);
        for divisor in (1..2000).chain(near_powers).chain([1_000_003, LARGEST]) {
            let divider = Divider::new(divisor.into());
            // An error shows first at the multiples of the divisor, the largest most of all.
            let last = LARGEST / divisor * divisor;
            for n in [0, 1, divisor - 1, divisor, last - 1, last, LARGEST] {
                assert_eq!(divide(divider, n), n / divisor, "{n} / {divisor}");
            }
        }
    }

    #[test]
    fn a_divisor_past_31_bits_is_kept_for_plain_division() {
        assert_eq!(Divider::new(1 << 40).divisor, 1 << 40);
    }
}
