//! `print!` and `println!` for a command. The standard ones panic when the disk is full.

use std::io::Write;

pub fn write(text: std::fmt::Arguments) {
    if let Err(error) = std::io::stdout().write_fmt(text) {
        eprintln!("rekindle: cannot write the output: {error}");
        std::process::exit(2);
    }
}

macro_rules! print {
    ($($text:tt)+) => { crate::output::write(format_args!($($text)+)) };
}

macro_rules! println {
    ($($text:tt)+) => { print!("{}\n", format_args!($($text)+)) };
}
