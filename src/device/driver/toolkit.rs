//! The major versions of CUDA, and which of them suit this machine. A driver runs nothing from a
//! later major version, and each major version drops old GPUs.

use super::{GpuInfo, api};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Toolkit {
    Cuda12 = 12,
    Cuda13 = 13,
}

impl Toolkit {
    pub const NEWEST_FIRST: [Self; 2] = [Self::Cuda13, Self::Cuda12];

    /// From a version such as `CUDART_VERSION`, 12040.
    pub fn of_version(version: i32) -> Option<Self> {
        Self::NEWEST_FIRST.into_iter().find(|toolkit| toolkit.major() == version / 1000)
    }

    pub fn major(self) -> i32 {
        self as i32
    }

    pub fn oldest_architecture(self) -> i32 {
        match self {
            Self::Cuda12 => 50,
            Self::Cuda13 => 75,
        }
    }
}

/// What the choice of libraries depends on.
#[derive(Default)]
pub struct Machine {
    /// The major version of CUDA that the driver is for, if it has started.
    driver: Option<i32>,
    pub architectures: Vec<i32>,
}

impl Machine {
    pub fn get() -> Self {
        let gpus = GpuInfo::all().unwrap_or_default();
        let architectures = gpus.iter().map(|gpu| gpu.architecture).collect();
        Self { driver: api::driver_version().map(|version| version / 1000), architectures }
    }

    /// Why no library of this toolkit can run here, as the end of a sentence about one.
    pub fn objection(&self, toolkit: Toolkit) -> Option<String> {
        if let Some(driver) = self.driver.filter(|&driver| driver < toolkit.major()) {
            return Some(format!("is too new for a driver of CUDA {driver}"));
        }
        // What even the oldest toolkit has dropped is reported when a kernel is compiled.
        let newest = self.architectures.iter().max()?;
        (toolkit != Toolkit::Cuda12 && *newest < toolkit.oldest_architecture())
            .then(|| format!("has dropped sm_{newest}"))
    }

    /// The toolkits that suit the driver and every GPU, the newest first. There is at least one.
    pub fn best_toolkits(&self) -> Vec<Toolkit> {
        let knows_all = |toolkit: Toolkit| {
            self.architectures.iter().all(|&known| known >= toolkit.oldest_architecture())
        };
        let suits = |&toolkit: &Toolkit| {
            toolkit == Toolkit::Cuda12 || self.objection(toolkit).is_none() && knows_all(toolkit)
        };
        Toolkit::NEWEST_FIRST.into_iter().filter(suits).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Toolkit::*;
    use super::*;

    fn machine(driver: i32, architectures: &[i32]) -> Machine {
        Machine { driver: Some(driver), architectures: architectures.to_vec() }
    }

    #[test]
    fn the_driver_and_the_oldest_gpu_limit_the_choice() {
        assert_eq!(Machine::default().best_toolkits(), [Cuda13, Cuda12]);
        assert_eq!(machine(14, &[75]).best_toolkits(), [Cuda13, Cuda12]);
        assert_eq!(machine(12, &[90]).best_toolkits(), [Cuda12]);
        assert_eq!(machine(13, &[90, 70]).best_toolkits(), [Cuda12]);
    }

    #[test]
    fn a_toolkit_that_serves_some_gpu_is_not_refused() {
        assert_eq!(machine(13, &[90, 70]).objection(Cuda13), None);
        assert_eq!(machine(13, &[61, 70]).objection(Cuda13).unwrap(), "has dropped sm_70");
    }
}
