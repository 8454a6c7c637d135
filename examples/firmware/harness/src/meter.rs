//! Counts the instructions and the stack that a piece of work takes.
//!
//! Relies on QEMU's `-icount`, which ties the clock to instructions: `shift=8` on Arm, for 256 ns
//! each, and `shift=0` on RISC-V. [`Meter::calibrated`] checks that against a loop of known length.

use core::{arch::asm, cell::Cell, hint::black_box};

/// What some work took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub instructions: u64,
    pub stack_bytes: usize,
}

pub struct Meter {
    /// What reading the counter twice around a call comes to.
    overhead: u64,
    /// The counter at its last reading, widened.
    ticks: Cell<u64>,
}

impl Meter {
    pub fn calibrated() -> Self {
        chip::start_counter();
        let mut meter = Self {
            overhead: 0,
            ticks: Cell::new(0),
        };
        meter.overhead = meter.instructions(|| ());
        let spin = |rounds| meter.instructions(|| chip::spin(black_box(rounds)));
        let counted = spin(1_000_001) - spin(1);
        assert!(
            counted == 2_000_000,
            "counted {counted} instructions for 2000000: is QEMU's -icount set?"
        );
        meter
    }

    /// Reads the counter. It wraps after some 600 million instructions, so longer work must call
    /// this now and then.
    pub fn poll(&self) -> u64 {
        let last = self.ticks.get();
        self.ticks
            .set(last + u64::from(chip::ticks().wrapping_sub(last as u32)));
        self.ticks.get()
    }

    pub fn instructions(&self, mut work: impl FnMut()) -> u64 {
        self.count(&mut work).saturating_sub(self.overhead)
    }

    /// The call through `dyn` keeps the compiler from moving any of the work past the counter.
    #[inline(never)]
    fn count(&self, work: &mut dyn FnMut()) -> u64 {
        let work = black_box(work);
        let before = self.poll();
        work();
        let ticks = self.poll() - before;
        (ticks * 1000 + chip::TICKS_PER_1000 / 2) / chip::TICKS_PER_1000
    }

    /// Paints the free stack, does the work, and looks for the deepest word that changed.
    #[inline(never)]
    pub fn cost(&self, work: impl FnMut()) -> Cost {
        const PAINT: u32 = 0x5AFE_C0DE;
        /// Left unpainted, in case the painting itself makes a call.
        const MARGIN: usize = 64;
        unsafe extern "C" {
            /// Where the statics end, in both runtimes' linker scripts.
            static mut __sheap: u32;
        }

        let top = chip::stack_pointer();
        let bottom = &raw mut __sheap;
        let words = (top - MARGIN - bottom.addr()) / size_of::<u32>();
        for word in 0..words {
            // SAFETY: nothing lives between the statics and the stack, and no interrupt is enabled.
            unsafe { bottom.wrapping_add(word).write_volatile(PAINT) };
        }
        let instructions = self.instructions(work);
        let untouched = (0..words)
            // SAFETY: these are the words that were painted.
            .take_while(|&word| unsafe { bottom.wrapping_add(word).read_volatile() } == PAINT)
            .count();
        assert!(untouched > 0, "the stack ran into the statics");
        Cost {
            instructions,
            stack_bytes: top - bottom.wrapping_add(untouched).addr(),
        }
    }
}

#[cfg(target_arch = "arm")]
mod chip {
    use super::asm;
    pub use timer::*;

    /// The micro:bit's TIMER0, at 16 MHz.
    #[cfg(not(target_abi = "eabihf"))]
    mod timer {
        pub const TICKS_PER_1000: u64 = 16 * 256;
        const START: *mut u32 = 0x4000_8000 as _;
        const CAPTURE: *mut u32 = 0x4000_8040 as _;
        const BIT_MODE: *mut u32 = 0x4000_8508 as _;
        const PRESCALER: *mut u32 = 0x4000_8510 as _;
        const CAPTURED: *mut u32 = 0x4000_8540 as _;
        const THIRTY_TWO_BITS: u32 = 3;

        pub fn start_counter() {
            // SAFETY: these are the timer's registers, and nothing else uses it.
            unsafe {
                BIT_MODE.write_volatile(THIRTY_TWO_BITS);
                PRESCALER.write_volatile(0);
                START.write_volatile(1);
            }
        }

        pub fn ticks() -> u32 {
            // SAFETY: as above.
            unsafe {
                CAPTURE.write_volatile(1);
                CAPTURED.read_volatile()
            }
        }
    }

    /// The MPS2's first timer, which counts down at 25 MHz.
    #[cfg(target_abi = "eabihf")]
    mod timer {
        pub const TICKS_PER_1000: u64 = 25 * 256;
        const CONTROL: *mut u32 = 0x4000_0000 as _;
        const VALUE: *mut u32 = 0x4000_0004 as _;
        const RELOAD: *mut u32 = 0x4000_0008 as _;

        pub fn start_counter() {
            // SAFETY: these are the timer's registers, and nothing else uses it.
            unsafe {
                RELOAD.write_volatile(u32::MAX);
                VALUE.write_volatile(u32::MAX);
                CONTROL.write_volatile(1);
            }
        }

        pub fn ticks() -> u32 {
            // SAFETY: as above.
            !unsafe { VALUE.read_volatile() }
        }
    }

    /// Two instructions a round.
    pub fn spin(rounds: u32) {
        // SAFETY: changes one register and the flags.
        unsafe { asm!("2: subs {0}, #1", "bne 2b", inout(reg) rounds => _) };
    }

    #[inline(always)]
    pub fn stack_pointer() -> usize {
        let address;
        // SAFETY: reads a register.
        unsafe { asm!("mov {}, sp", out(reg) address) };
        address
    }
}

#[cfg(target_arch = "riscv32")]
mod chip {
    use super::asm;

    pub const TICKS_PER_1000: u64 = 1000;

    /// `minstret` runs from reset.
    pub fn start_counter() {}

    pub fn ticks() -> u32 {
        let retired;
        // SAFETY: reads a register, in machine mode.
        unsafe { asm!("csrr {}, minstret", out(reg) retired) };
        retired
    }

    /// Two instructions a round.
    pub fn spin(rounds: u32) {
        // SAFETY: changes one register.
        unsafe { asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) rounds => _) };
    }

    #[inline(always)]
    pub fn stack_pointer() -> usize {
        let address;
        // SAFETY: reads a register.
        unsafe { asm!("mv {}, sp", out(reg) address) };
        address
    }
}
