//! MT19937, and single draws from it. The order of the arithmetic is TH's, so that a seed gives the
//! same bits.

use crate::error::Result;
use std::f64::consts::PI;

const WORDS: usize = 624;
/// How far ahead the recurrence reads.
const MIDDLE: usize = 397;

/// `THGeneratorState`, whose bytes are also TH's saved state.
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
    padding: i32,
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
            padding: 0,
        }
    }

    pub fn is_valid(&self) -> bool {
        self.seeded == 1 && (1..=WORDS as i32).contains(&self.left) && self.next <= WORDS as u64
    }

    /// Replaces all the words. The loop is split where an index wraps, so that it vectorises.
    #[inline(never)]
    fn twist(&mut self) {
        let mixed = |word: u64, next: u64| {
            let joined = word & 0x8000_0000 | next & 0x7fff_ffff;
            (joined >> 1) ^ ((joined & 1).wrapping_neg() & 0x9908_b0df)
        };
        let words = &mut self.words;
        for i in 0..WORDS - MIDDLE {
            words[i] = words[i + MIDDLE] ^ mixed(words[i], words[i + 1]);
        }
        for i in WORDS - MIDDLE..WORDS - 1 {
            words[i] = words[i + MIDDLE - WORDS] ^ mixed(words[i], words[i + 1]);
        }
        words[WORDS - 1] = words[MIDDLE - 1] ^ mixed(words[WORDS - 1], words[0]);
        (self.left, self.next) = (WORDS as i32, 0);
    }

    /// 32 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.left = self.left.wrapping_sub(1);
        if self.left <= 0 || self.next >= WORDS as u64 {
            self.twist();
        }
        let mut y = self.words[self.next as usize];
        self.next += 1;
        y ^= y >> 11;
        y ^= (y << 7) & 0x9d2c_5680;
        y ^= (y << 15) & 0xefc6_0000;
        y ^ (y >> 18)
    }

    #[inline]
    pub fn two_words(&mut self) -> u64 {
        (self.word() << 32) | self.word()
    }

    /// In [0, 1), from the low bits.
    #[inline]
    pub fn uniform(&mut self) -> f64 {
        (self.two_words() % (1 << 53)) as f64 / (1u64 << 53) as f64
    }

    #[inline]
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

    #[inline]
    pub fn normal(&mut self, mean: f64, deviation: f64) -> Result<f64> {
        check_deviation(deviation)?;
        Ok(self.standard_normal() * deviation + mean)
    }

    #[inline]
    pub fn exponential(&mut self, rate: f64) -> f64 {
        -1.0 / rate * (1.0 - self.uniform()).ln()
    }

    #[inline]
    pub fn cauchy(&mut self, median: f64, scale: f64) -> f64 {
        median + scale * (PI * (self.uniform() - 0.5)).tan()
    }

    /// The host's `p` is the chance of going on, not of stopping.
    #[inline]
    pub fn geometric(&mut self, p: f64) -> Result<i32> {
        ensure!(p > 0.0 && p < 1.0, "the probability {p} is not strictly between 0 and 1");
        Ok((((1.0 - self.uniform()).ln() / p.ln()) as i32).saturating_add(1))
    }

    #[inline]
    pub fn bernoulli(&mut self, p: f64) -> Result<bool> {
        check_probability(p)?;
        Ok(self.uniform() <= p)
    }

    /// Marsaglia and Tsang's method. A shape below 1 is raised by 1, and the draw scaled back.
    pub fn gamma(&mut self, shape: f64) -> Result<f64> {
        check_gamma_shape(shape)?;
        let is_raised = shape < 1.0;
        let scale = if is_raised { (1.0 - self.uniform()).powf(1.0 / shape) } else { 1.0 };
        let d = shape + f64::from(is_raised) - 1.0 / 3.0;
        let c = 1.0 / (9.0 * d).sqrt();
        loop {
            let x = self.standard_normal();
            let root = 1.0 + c * x;
            if root <= 0.0 {
                continue;
            }
            let v = root * root * root;
            let u = 1.0 - self.uniform();
            let square = x * x;
            let is_under_squeeze = u < 1.0 - 0.0331 * square * square;
            if is_under_squeeze || u.ln() < 0.5 * square + d * (1.0 - v + v.ln()) {
                return Ok(scale * d * v);
            }
        }
    }
}

#[inline]
pub(super) fn check_probability(p: f64) -> Result {
    ensure!((0.0..=1.0).contains(&p), "the probability {p} is not between 0 and 1");
    Ok(())
}

#[inline]
pub(super) fn check_deviation(deviation: f64) -> Result {
    ensure!(deviation > 0.0, "the standard deviation {deviation} is not positive");
    Ok(())
}

pub(super) fn check_gamma_shape(shape: f64) -> Result {
    ensure!((0.0..f64::INFINITY).contains(&shape), "the shape {shape} is negative or not finite");
    Ok(())
}
