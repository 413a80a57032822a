//! `THGenerator`: MT19937 in the struct that a real TH's tensor functions reach into, with TH's
//! draws on top.

use super::general::pointee;
use crate::device::memory::heap;
use crate::device::state::generator::system_seed;
use crate::error::Result;
use std::f64::consts::PI;

const WORDS: usize = 624;

#[repr(C)]
pub struct THGenerator {
    /// A `pthread_mutex_t` that only a real TH's tensor functions take.
    mutex: [u64; 5],
    pub state: Twister,
}
const _: () = assert!(size_of::<THGenerator>() == 5088);

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Twister {
    pub seed: u64,
    /// One more than the words still to be drawn.
    left: i32,
    seeded: i32,
    next: u64,
    words: [u64; WORDS],
    /// The Box-Muller pair whose second value is still to be drawn, if `has_normal`.
    turn: f64,
    height: f64,
    radius: f64,
    has_normal: i32,
}

pub fn create() -> Result<*mut THGenerator> {
    let state = Twister::new(system_seed()?);
    let generator = heap::allocate(size_of::<THGenerator>() as isize)?.as_mut::<THGenerator>();
    // SAFETY: the memory is new and large enough.
    unsafe { generator.write(THGenerator { mutex: [0; 5], state }) };
    Ok(generator)
}

/// # Safety
/// The pointer is null or a generator that no other thread is using.
pub unsafe fn twister<'a>(generator: *mut THGenerator) -> Result<&'a mut Twister> {
    ensure!(!generator.is_null(), "the generator is null");
    unsafe { pointee(&raw mut (*generator).state) }
}

impl Twister {
    pub fn new(seed: u64) -> Self {
        let mut word = seed as u32;
        let words = std::array::from_fn(|i| {
            let next = (word ^ (word >> 30)).wrapping_mul(1_812_433_253).wrapping_add(i as u32 + 1);
            std::mem::replace(&mut word, next).into()
        });
        Self {
            seed,
            left: 1,
            seeded: 1,
            next: 0,
            words,
            turn: 0.0,
            height: 0.0,
            radius: 0.0,
            has_normal: 0,
        }
    }

    pub fn word(&mut self) -> u64 {
        self.left = self.left.wrapping_sub(1);
        if self.left <= 0 || self.next >= WORDS as u64 {
            for i in 0..WORDS {
                let joined =
                    self.words[i] & 0x8000_0000 | self.words[(i + 1) % WORDS] & 0x7fff_ffff;
                self.words[i] =
                    self.words[(i + 397) % WORDS] ^ (joined >> 1) ^ ((joined & 1) * 0x9908_b0df);
            }
            (self.left, self.next) = (WORDS as i32, 0);
        }
        let mut y = self.words[self.next as usize];
        self.next += 1;
        y ^= y >> 11;
        y ^= (y << 7) & 0x9d2c_5680;
        y ^= (y << 15) & 0xefc6_0000;
        y ^ (y >> 18)
    }

    pub fn two_words(&mut self) -> u64 {
        (self.word() << 32) | self.word()
    }

    /// In [0, 1), from the low bits.
    pub fn uniform(&mut self) -> f64 {
        (self.two_words() % (1 << 53)) as f64 / (1u64 << 53) as f64
    }

    pub fn uniform_float(&mut self) -> f32 {
        (self.word() % (1 << 24)) as f32 / (1 << 24) as f32
    }

    fn standard_normal(&mut self) -> f64 {
        self.has_normal = i32::from(self.has_normal == 0);
        if self.has_normal == 0 {
            return self.radius * (2.0 * PI * self.turn).sin();
        }
        (self.turn, self.height) = (self.uniform(), self.uniform());
        self.radius = (-2.0 * (1.0 - self.height).ln()).sqrt();
        self.radius * (2.0 * PI * self.turn).cos()
    }

    pub fn normal(&mut self, mean: f64, deviation: f64) -> Result<f64> {
        ensure!(deviation > 0.0, "the standard deviation {deviation} is not positive");
        Ok(self.standard_normal() * deviation + mean)
    }

    pub fn exponential(&mut self, rate: f64) -> f64 {
        -1.0 / rate * (1.0 - self.uniform()).ln()
    }

    pub fn cauchy(&mut self, median: f64, scale: f64) -> f64 {
        median + scale * (PI * (self.uniform() - 0.5)).tan()
    }

    /// The host's `p` is the chance of going on, not of stopping.
    pub fn geometric(&mut self, p: f64) -> Result<i32> {
        ensure!(p > 0.0 && p < 1.0, "the probability {p} is not strictly between 0 and 1");
        Ok((((1.0 - self.uniform()).ln() / p.ln()) as i32).saturating_add(1))
    }

    pub fn bernoulli(&mut self, p: f64) -> Result<bool> {
        ensure!((0.0..=1.0).contains(&p), "the probability {p} is not between 0 and 1");
        Ok(self.uniform() < p)
    }

    /// Marsaglia and Tsang's method.
    pub fn gamma(&mut self, shape: f64) -> Result<f64> {
        ensure!(shape > 0.0 && shape.is_finite(), "the shape {shape} is not positive and finite");
        if shape < 1.0 {
            let boost = (1.0 - self.uniform()).powf(1.0 / shape);
            return Ok(boost * self.gamma(shape + 1.0)?);
        }
        let d = shape - 1.0 / 3.0;
        loop {
            let x = self.standard_normal();
            let v = (1.0 + x / (9.0 * d).sqrt()).powi(3);
            if v > 0.0 && (1.0 - self.uniform()).ln() < x * x / 2.0 + d * (1.0 - v + v.ln()) {
                return Ok(d * v);
            }
        }
    }
}
