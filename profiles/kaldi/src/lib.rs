//! `librekindle-kaldi.so`: the kernels of Kaldi 5.5's `cudamatrix` and `chain`.

use rekindle_engine::device::{Profile, Stream};

static PROFILE: Profile =
    Profile { ambient_stream: Stream::PER_THREAD, reports_faults_late: true, ..Profile::DEFAULT };

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
