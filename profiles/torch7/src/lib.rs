//! `librekindle-torch7.so`: THC and THCUNN of Lua Torch7's last cutorch and cunn, of September
//! 2017. It is loaded beside the real `libTH.so.0`.

#[forbid(unsafe_code)]
mod depthwise;
#[forbid(unsafe_code)]
mod layers;
mod lua;
mod managed;

use rekindle_engine::device::Profile;
use rekindle_engine::device::driver::Event;

/// `None` where there is nothing to wait for, as on the host.
type RekindleEvent = Option<Event>;

static PROFILE: Profile = Profile {
    index_base: 1,
    // SAFETY: nothing writes the struct.
    host_allocator: || unsafe { &exports::linked::THDefaultAllocator },
    numbers_bad_arguments: false,
    empty_tensors_have_storage: false,
    collects_garbage_early: true,
    ..Profile::DEFAULT
};

#[ctor::ctor(unsafe)]
fn count_as_lua_does() {
    rekindle_engine::error::count_positions_from(PROFILE.index_base);
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
