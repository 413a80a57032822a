//! Writing draws to a view of any type and layout, in row-major order.

use super::twister::Twister;
use crate::device::base::vector;
use crate::ops::reduce::{max_all, min_all};
use crate::prelude::*;
use crate::tensor::Element;

/// How many values are drawn before they are converted and stored. They stay in the cache.
pub(super) const CHUNK: i64 = 4096;

/// A generator, for the length of one call.
pub struct Draws<'a> {
    pub cx: &'a Cx,
    pub twister: &'a mut Twister,
}

/// The consecutive pieces of a contiguous view, as vectors.
fn chunks(packed: &View) -> Result<impl Iterator<Item = Result<View>>> {
    let count = packed.count();
    let flat = packed.reshape(&[count])?;
    let chunk = move |first| flat.narrow(0, first, CHUNK.min(count - first));
    Ok((0..count).step_by(CHUNK as usize).map(chunk))
}

impl Draws<'_> {
    /// Has `draw` fill each chunk's values.
    pub(super) fn fill_chunks<E: Element>(
        &mut self,
        out: &View,
        mut draw: impl FnMut(&mut Twister, &mut [E]) -> Result,
    ) -> Result {
        let mut values = vector::filled(out.count().min(CHUNK) as usize, E::default())?;
        self.cx.writing_packed(out, &[], |out| {
            chunks(out)?.try_for_each(|chunk| {
                let chunk = chunk?;
                let values = &mut values[..chunk.count() as usize];
                draw(self.twister, values)?;
                self.cx.upload(&chunk, values)
            })
        })
    }

    pub(super) fn fill<E: Element>(
        &mut self,
        out: &View,
        draw: impl Fn(&mut Twister) -> Result<E>,
    ) -> Result {
        self.fill_chunks(out, |twister, values| {
            values.iter_mut().try_for_each(|value| draw(twister).map(|drawn| *value = drawn))
        })
    }

    /// As [`Self::fill`], where each draw has its own element of `parameters`.
    pub(super) fn fill_from<E: Element>(
        &mut self,
        out: &View,
        parameters: &View,
        draw: impl Fn(&mut Twister, f64) -> Result<E>,
    ) -> Result {
        out.check_same_count(parameters)?;
        let cx = self.cx;
        let parameters = cx.apart_from(parameters, &[out])?;
        let parameters = cx.packed(&parameters)?;
        let mut pieces = chunks(&parameters)?;
        self.fill_chunks(out, |twister, values| {
            let piece = pieces.next().expect("the counts are equal")?;
            for (value, parameter) in values.iter_mut().zip(cx.download(&piece)?) {
                *value = draw(twister, parameter)?;
            }
            Ok(())
        })
    }

    /// Holds the least and greatest element against an interval, before anything is written.
    pub(super) fn check_range(&self, parameters: &View, check: fn(f64) -> Result) -> Result {
        if parameters.count() == 0 {
            return Ok(());
        }
        check(min_all(self.cx, parameters)?.wide)?;
        check(max_all(self.cx, parameters)?.wide)
    }
}
