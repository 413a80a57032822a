//! Fortran's conventions: numbered arguments, `info`, and queries for the size of a workspace.

use crate::error::Error;
use crate::ops::lapack::matrix::copy_of;
use crate::prelude::*;
use std::ffi::c_char;

/// The length of a workspace that asks what it should be.
const QUERY: i32 = -1;

/// Why a routine ends early.
pub enum Stop {
    /// The value of `info`: minus the number of a bad argument, or what a failure means in LAPACK.
    Info(i32),
    /// What LAPACK has no way to report, such as a null pointer or a lack of memory.
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub type Outcome<T = ()> = std::result::Result<T, Stop>;

/// Ends the routine with a bad pivot's number, if there is one.
pub fn stop_at(pivot: Option<i32>) -> Outcome {
    pivot.map_or(Ok(()), |pivot| Err(Stop::Info(pivot)))
}

/// Two arguments: a matrix's address, and its leading dimension.
#[derive(Clone, Copy)]
pub struct Array(pub Foreign, pub i32);

/// Two arguments: a workspace's address, and its length. The routines allocate their own, so only
/// its first element is written.
#[derive(Clone, Copy)]
pub struct Workspace(pub Foreign, pub i32);

/// Checks a routine's arguments, which must be given to it in order, and turns arrays into views.
pub struct Call<'a> {
    pub(super) cx: &'a Cx,
    pub(super) dtype: DType,
    workspace: Option<Workspace>,
    /// The number of the last argument that was checked.
    checked: i32,
}

impl<'a> Call<'a> {
    pub fn new(cx: &'a Cx, dtype: DType) -> Self {
        Self { cx, dtype, workspace: None, checked: 0 }
    }

    pub fn with(self, workspace: Workspace) -> Self {
        Self { workspace: Some(workspace), ..self }
    }

    pub fn run(mut self, info: Foreign, routine: impl FnOnce(&mut Self) -> Outcome) -> Result {
        let info = self.cx.foreign(info, DType::Int, &[1], &[1])?;
        match routine(&mut self) {
            Ok(()) => self.cx.fill(&info, 0),
            Err(Stop::Info(value)) => self.cx.fill(&info, value),
            Err(Stop::Error(error)) => Err(error),
        }
    }

    fn is_query(&self) -> bool {
        matches!(self.workspace, Some(Workspace(_, QUERY)))
    }

    fn next(&mut self, is_valid: bool) -> Outcome {
        self.checked += 1;
        if is_valid { Ok(()) } else { Err(Stop::Info(-self.checked)) }
    }

    /// One of the letters, in either case. Returns it in upper case.
    pub(super) fn option(&mut self, letter: c_char, allowed: &[u8]) -> Outcome<u8> {
        let letter = (letter as u8).to_ascii_uppercase();
        self.next(allowed.contains(&letter)).map(|()| letter)
    }

    pub(super) fn size(&mut self, size: i32) -> Outcome<i64> {
        self.size_up_to(size, i64::MAX)
    }

    pub(super) fn size_up_to(&mut self, size: i32, most: i64) -> Outcome<i64> {
        self.next((0..=most).contains(&size.into())).map(|()| size.into())
    }

    /// A query looks at no array, so each may be null then.
    fn array(
        &mut self,
        first: Foreign,
        dtype: DType,
        size: &[i64],
        stride: &[i64],
    ) -> Result<View> {
        self.checked += 1;
        if self.is_query() {
            Ok(View::empty(dtype))
        } else {
            self.cx.foreign(first, dtype, size, stride)
        }
    }

    pub(super) fn vector(&mut self, first: Foreign, length: i64) -> Result<View> {
        self.array(first, self.dtype, &[length], &[1])
    }

    pub(super) fn integers(&mut self, first: Foreign, length: i64) -> Result<View> {
        self.array(first, DType::Int, &[length], &[1])
    }

    pub(super) fn matrix(&mut self, Array(first, leading): Array, size: [i64; 2]) -> Outcome<View> {
        let view = self.array(first, self.dtype, &size, &[1, leading.into()]);
        self.next(i64::from(leading) >= size[0].max(1))?;
        Ok(view?)
    }

    /// The row swaps of LU factors. LAPACK would follow one that is out of range.
    pub(super) fn pivots(&mut self, first: Foreign, order: i64) -> Outcome<Vec<i32>> {
        let view = self.integers(first, order)?;
        let pivots: Vec<i32> = self.cx.download(&view)?;
        let in_range = pivots.iter().all(|&row| (1..=order).contains(&row.into()));
        if in_range { Ok(pivots) } else { Err(Stop::Info(-self.checked)) }
    }

    /// The last arguments. The length must be LAPACK's least, which is also the answer to a query.
    pub(super) fn workspace(&mut self, least: i64) -> Outcome {
        let Workspace(first, length) = self.workspace.expect("the declaration gives a workspace");
        let least = least.max(1);
        self.checked += 1;
        self.next(length == QUERY || i64::from(length) >= least)?;
        let mut answer = Scalar::from(least);
        if (answer.narrow as i64) < least {
            answer.narrow = answer.narrow.next_up();
        }
        self.cx.fill(&self.cx.foreign(first, self.dtype, &[1], &[1])?, answer)?;
        if self.is_query() { Err(Stop::Info(0)) } else { Ok(()) }
    }

    /// Runs work on a packed copy of a matrix, and copies that back.
    pub(super) fn update<R>(&self, a: &View, work: impl FnOnce(&View) -> Result<R>) -> Result<R> {
        let packed = copy_of(self.cx, a)?;
        let returned = work(&packed)?;
        self.cx.copy(a, &packed).map(|()| returned)
    }
}
