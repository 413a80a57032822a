//! Two Lua C functions, for what `cutorch` cannot do through LuaJIT's FFI. It gets them with
//! `package.loadlib`.
//!
//! Lua's API is looked up in the process, so that programs without Lua can link this library too.

use libloading::os::unix::Library;
use rekindle_engine::device::memory::GcHandler;
use rekindle_engine::device::{Ptr, State};
use std::ffi::{c_int, c_void};

/// A `lua_State *`.
type Lua = *mut c_void;

const LUA_GCCOLLECT: c_int = 2;

/// # Safety
/// `F` is the type of that function.
unsafe fn api<F: Copy>(name: &str) -> F {
    *unsafe { Library::this().get(name) }.expect("a process that calls this has Lua's API")
}

/// `(address: number) -> light userdata`
///
/// # Safety
/// Only Lua calls this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rekindle_lua_light_userdata(lua: Lua) -> c_int {
    unsafe {
        let to_integer: unsafe extern "C" fn(Lua, c_int) -> isize = api("lua_tointeger");
        let push: unsafe extern "C" fn(Lua, *mut c_void) = api("lua_pushlightuserdata");
        push(lua, to_integer(lua, 1) as *mut c_void);
    }
    1
}

/// `(state: light userdata, enabled: boolean)` makes a full collection of this Lua state the
/// `THCState`'s GC handler, or removes the handler.
///
/// # Safety
/// Only Lua calls this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rekindle_lua_track_heap(lua: Lua) -> c_int {
    unsafe extern "C-unwind" fn collect(lua: Lua) {
        unsafe {
            let gc: unsafe extern "C-unwind" fn(Lua, c_int, c_int) -> c_int = api("lua_gc");
            gc(lua, LUA_GCCOLLECT, 0);
        }
    }
    unsafe {
        let to_userdata: unsafe extern "C" fn(Lua, c_int) -> *const State = api("lua_touserdata");
        let to_boolean: unsafe extern "C" fn(Lua, c_int) -> c_int = api("lua_toboolean");
        let handler = GcHandler::new(Ptr::from_raw(collect as *const ()), lua);
        if let Ok(state) = State::from_raw(to_userdata(lua, 1)) {
            state.memory.set_gc_handler(handler.filter(|_| to_boolean(lua, 2) != 0));
        }
    }
    0
}
