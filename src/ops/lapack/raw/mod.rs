//! `THLapack`: LAPACK's own interface, on column-major arrays of host memory. Each routine takes
//! its arguments in LAPACK's order, and reports a bad one or a failure through `info`.

mod call;
mod qr;
mod spectral;
mod systems;

pub use call::{Array, Call, Workspace};
pub use qr::{gels, geqrf, orgqr, ormqr};
pub use spectral::{geev, gesvd, syev};
pub use systems::{gesv, getrf, getri, getrs, potrf, potri, potrs, pstrf, trtrs};
