//! A layer's input and output as stacks of planes, and how its kernels are launched over them.

use crate::nn::check_size;
use crate::prelude::*;
use crate::tensor::Shape;
use crate::tensor::layout::checked_count;

/// A `PlaneLoop` thread takes several planes only while at least this many threads remain.
const MIN_LOOP_THREADS: i64 = 1 << 18;
const MAX_LOOP_PLANES: i64 = 16;
/// What a `PlaneLoop` thread's index arithmetic costs, in element steps.
const LOOP_SETUP_COST: i64 = 16;

/// A team shares a box only if it has at least this many elements,
const MIN_TEAM_BOX: i64 = 48;
/// and either neighbouring boxes are this far apart, so that one thread each would not coalesce,
const UNCOALESCED_STRIDE: i64 = 7;
/// or one thread each would be fewer threads than this.
const MIN_THREADS: i64 = 4096;

/// One value for each of a plane's three axes. Missing leading ones are `unit`.
pub fn three_axes<T: Copy>(values: &[T], unit: T) -> [T; 3] {
    std::array::from_fn(|a| (a + values.len()).checked_sub(3).map_or(unit, |own| values[own]))
}

pub fn to_dims(numbers: &[i32]) -> Dims {
    numbers.iter().map(|&number| number.into()).collect()
}

/// The last `rank` sizes of an input whose batch dimension is optional.
pub fn plane_of(input: &View, rank: usize) -> Result<&[i64]> {
    let (single, batch) = (rank + 1, rank + 2);
    ensure!(
        input.dims() == single || input.dims() == batch,
        "the input must have {single} or {batch} dimensions, but its size is {}",
        input.shape()
    );
    Ok(&input.size[input.dims() - rank..])
}

/// Refuses a plane whose coordinates would not fit the kernels' 32 bits.
pub fn plane_shape(size: &[i64]) -> Result<k::PlaneShape> {
    let count = checked_count(size)?;
    ensure!(
        size.iter().all(|&extent| extent >> 31 == 0),
        "a plane of size {} has a side of 2^31 or more",
        Shape(size)
    );
    Ok(k::PlaneShape {
        size: three_axes(size, 1).map(k::Divider::new),
        count: k::Divider::new(count),
    })
}

/// Pooling indices have the size of their values, perhaps after a batch dimension of 1.
pub fn check_indices(indices: &View, size: &[i64]) -> Result {
    if indices.size.split_first() == Some((&1, size)) {
        Ok(())
    } else {
        check_size("indices", indices, size)
    }
}

impl k::PlaneShape {
    pub(super) fn extents(&self) -> [i64; 3] {
        self.size.map(|size| size.divisor)
    }
}

impl k::PlaneMap {
    /// The number of threads, if each writes one position of that many planes.
    pub(super) fn items(&self, planes_per_thread: usize) -> i64 {
        (self.planes as u64).div_ceil(planes_per_thread as u64) as i64 * self.target.count.divisor
    }

    /// The planes for each thread of a `PlaneLoop` kernel: a power of two.
    pub(super) fn loop_planes(&self) -> i32 {
        1 << (self.items(1) / MIN_LOOP_THREADS).clamp(1, MAX_LOOP_PLANES).ilog2()
    }

    /// Runs a kernel that was given [`Self::loop_planes`], and spends about `cost` on an output.
    pub(super) fn launch_loop(
        &self,
        cx: &Cx,
        dtype: DType,
        functor: &dyn Functor,
        cost: i64,
    ) -> Result {
        let planes = self.loop_planes();
        let cost = LOOP_SETUP_COST + cost * i64::from(planes);
        cx.each(dtype, functor, self.items(planes as usize), cost)
    }

    /// Whether an output's box of `volume` inputs is better read by a team than by one thread.
    pub(super) fn wants_teams(&self, planes_per_thread: usize, volume: i64) -> bool {
        let stride = self.source.extents()[2] / self.target.extents()[2];
        volume >= MIN_TEAM_BOX
            && (stride >= UNCOALESCED_STRIDE || self.items(planes_per_thread) < MIN_THREADS)
    }

    /// Has `launch` write `to` from `from`, through contiguous copies where they are needed.
    fn run(
        self,
        cx: &Cx,
        from: &View,
        to: impl FnOnce() -> Result<View>,
        others: &[&View],
        launch: impl FnOnce(Self, &View) -> Result,
    ) -> Result {
        let from = cx.packed(from)?;
        let read: smallvec::SmallVec<[&View; 4]> = others.iter().copied().chain([&*from]).collect();
        cx.writing_packed(&to()?, &read, |to| {
            launch(Self { from: from.ptr(), to: to.ptr(), ..self }, to)
        })
    }
}

/// The sizes of a layer's input and output, which differ only in the last dimensions.
pub struct Planes {
    input: Dims,
    pub output: Dims,
    /// For the forward pass, without its pointers.
    pub map: k::PlaneMap,
}

impl Planes {
    /// The input's last dimensions become `plane`.
    pub fn new(input: &[i64], plane: &[i64]) -> Result<Self> {
        let (stack, source) = input.split_at(input.len() - plane.len());
        let output: Dims = stack.iter().chain(plane).copied().collect();
        ensure!(
            input.iter().chain(plane).all(|&extent| extent > 0),
            "an input of size {} and an output of size {} must both have elements",
            Shape(input),
            Shape(&output)
        );
        checked_count(input).and(checked_count(&output))?;
        let map = k::PlaneMap {
            from: Ptr::NULL,
            to: Ptr::NULL,
            source: plane_shape(source)?,
            target: plane_shape(plane)?,
            planes: stack.iter().product(),
        };
        Ok(Self { input: input.into(), output, map })
    }

    /// Sizes the output, and has `launch` fill it. `others` are the kernel's other inputs.
    pub fn forward(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        others: &[&View],
        launch: impl FnOnce(k::PlaneMap, &View) -> Result,
    ) -> Result {
        self.map.run(cx, input, || output.resize(cx, &self.output), others, launch)
    }

    /// As [`Self::forward`], with the map reversed.
    pub fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        others: &[&View],
        launch: impl FnOnce(k::PlaneMap) -> Result,
    ) -> Result {
        check_size("gradOutput", grad_output, &self.output)?;
        let map = k::PlaneMap { source: self.map.target, target: self.map.source, ..self.map };
        let resized = || grad_input.resize(cx, &self.input);
        map.run(cx, grad_output, resized, others, |map, _| launch(map))
    }
}
