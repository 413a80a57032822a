//! `librekindle.so`: TH, THC and THCUNN of March 2018, Kaldi's kernels of 2016, and sparse BLAS.

use rekindle_engine::device::Profile;

static PROFILE: Profile = Profile {
    // SAFETY: nothing writes the struct.
    host_allocator: || unsafe { &exports::linked::THDefaultAllocator },
    ..Profile::DEFAULT
};

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
