//! The `REKINDLE_*` environment variables. Each is read once, when it is first needed.

use crate::error::Result;
use once_cell::sync::OnceCell;
use std::io::Write;

/// The back end that `REKINDLE_DEVICE` asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Auto,
    Cuda,
    Host,
}

/// The arithmetic of Float products and convolutions on a GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatMath {
    /// Split products on tensor cores where they are faster, at Float's accuracy.
    Auto,
    /// Plain Float arithmetic only.
    Strict,
    /// One TF32 product, which keeps about three digits.
    Tf32,
}

impl FloatMath {
    pub fn name(self) -> &'static std::ffi::CStr {
        match self {
            Self::Auto => c"auto",
            Self::Strict => c"strict",
            Self::Tf32 => c"tf32",
        }
    }
}

/// Whether a convolution's methods are timed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tuning {
    Off,
    On,
    /// On, with each timing printed.
    Logged,
}

pub static DEVICE: Setting<Device> = Setting::new(
    "REKINDLE_DEVICE",
    &[
        ("cuda", Device::Cuda),
        ("gpu", Device::Cuda),
        ("host", Device::Host),
        ("cpu", Device::Host),
        ("auto", Device::Auto),
    ],
    Device::Auto,
);
pub static HOST_DEVICES: Setting<i32> = Setting::new(
    "REKINDLE_HOST_DEVICES",
    &[("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5), ("6", 6), ("7", 7), ("8", 8)],
    1,
);
pub static TRACE: Setting<bool> = Setting::switch("REKINDLE_TRACE", false).if_unknown(true);
pub static SYNC: Setting<bool> = Setting::switch("REKINDLE_SYNC", false).if_unknown(true);
pub static FUSE: Setting<bool> = Setting::switch("REKINDLE_FUSE", false);
pub static DATA_ON_HOST: Setting<bool> = Setting::switch("REKINDLE_DATA_ON_HOST", false);
pub static CUDNN: Setting<bool> = Setting::switch("REKINDLE_CUDNN", true);
pub static CACHING: Setting<bool> = Setting::switch("REKINDLE_CACHING", true);
pub static FLOAT_MATH: Setting<FloatMath> = Setting::new(
    "REKINDLE_FLOAT_MATH",
    &[("auto", FloatMath::Auto), ("strict", FloatMath::Strict), ("tf32", FloatMath::Tf32)],
    FloatMath::Auto,
)
.if_unknown(FloatMath::Strict);
pub static TUNE: Setting<Tuning> = Setting::new(
    "REKINDLE_TUNE",
    &[
        ("1", Tuning::On),
        ("on", Tuning::On),
        ("yes", Tuning::On),
        ("true", Tuning::On),
        ("0", Tuning::Off),
        ("off", Tuning::Off),
        ("no", Tuning::Off),
        ("false", Tuning::Off),
        ("log", Tuning::Logged),
    ],
    Tuning::Off,
);

/// A variable whose value is one of a few words, in any letter case.
pub struct Setting<T: 'static> {
    name: &'static str,
    /// The first word for a value is the one that messages use.
    words: &'static [(&'static str, T)],
    if_unset: T,
    if_unknown: T,
    value: OnceCell<T>,
}

impl<T: Copy + PartialEq> Setting<T> {
    pub const fn new(name: &'static str, words: &'static [(&'static str, T)], default: T) -> Self {
        Self { name, words, if_unset: default, if_unknown: default, value: OnceCell::new() }
    }

    const fn if_unknown(mut self, value: T) -> Self {
        self.if_unknown = value;
        self
    }

    /// The variable's value. An unknown word gets one line of warning.
    #[inline]
    pub fn get(&self) -> T {
        *self.value.get_or_init(|| {
            self.read().unwrap_or_else(|error| {
                warn(&format!("{}. Using `{}`", error.message(), self.word(self.if_unknown)));
                self.if_unknown
            })
        })
    }

    /// Reads the variable afresh. An unknown word is an error.
    pub fn read(&self) -> Result<T> {
        let text = std::env::var_os(self.name).unwrap_or_default();
        match text.to_string_lossy().trim() {
            "" => Ok(self.if_unset),
            text => self.parse(text),
        }
    }

    pub fn parse(&self, text: &str) -> Result<T> {
        let known = self.words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        known.map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<_> = self.words.iter().map(|&(word, _)| word).collect();
            let (name, text) = (self.name, text.escape_debug());
            failure!("{name} is `{text}`; it may be one of {}", words.join(", "))
        })
    }

    /// The usual word for a value.
    pub fn word(&self, value: T) -> &'static str {
        self.words.iter().find(|&&(_, known)| known == value).map_or("", |&(word, _)| word)
    }
}

impl Setting<bool> {
    const fn switch(name: &'static str, default: bool) -> Self {
        const WORDS: &[(&str, bool)] = &[
            ("1", true),
            ("on", true),
            ("yes", true),
            ("true", true),
            ("0", false),
            ("off", false),
            ("no", false),
            ("false", false),
        ];
        Self::new(name, WORDS, default)
    }
}

/// Prints a line on stderr, in one write, so that the lines of different threads do not mix.
pub fn warn(line: &str) {
    let _ = std::io::stderr().write_all(format!("rekindle: {line}\n").as_bytes());
}
