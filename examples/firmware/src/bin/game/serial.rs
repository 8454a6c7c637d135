//! The board's first serial port, at 115,200 baud, by polling. Put your own driver here.

use core::fmt;

/// The open port.
pub struct Serial(());

impl Serial {
    pub fn open() -> Self {
        uart::enable();
        Self(())
    }

    /// The next key, if one has been pressed.
    pub fn key(&mut self) -> Option<u8> {
        uart::receive()
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                uart::send(b'\r');
            }
            uart::send(byte);
        }
        Ok(())
    }
}

/// The address of one of the port's registers. Only this file makes one.
struct Register<T>(*mut T);

impl<T> Register<T> {
    fn read(self) -> T {
        // SAFETY: the address is a register of the board's port, which nothing else uses.
        unsafe { self.0.read_volatile() }
    }

    fn write(self, value: T) {
        // SAFETY: as above.
        unsafe { self.0.write_volatile(value) }
    }
}

/// The micro:bit's nRF51 UART, on the pins that lead to USB.
#[cfg(all(target_arch = "arm", not(target_abi = "eabihf")))]
mod uart {
    use super::Register;

    const START_RECEIVING: Register<u32> = Register(0x4000_2000 as _);
    const START_SENDING: Register<u32> = Register(0x4000_2008 as _);
    const HAS_RECEIVED: Register<u32> = Register(0x4000_2108 as _);
    const HAS_SENT: Register<u32> = Register(0x4000_211c as _);
    const ENABLE: Register<u32> = Register(0x4000_2500 as _);
    const SEND_PIN: Register<u32> = Register(0x4000_250c as _);
    const RECEIVE_PIN: Register<u32> = Register(0x4000_2514 as _);
    const RECEIVED: Register<u32> = Register(0x4000_2518 as _);
    const TO_SEND: Register<u32> = Register(0x4000_251c as _);
    const BAUD_RATE: Register<u32> = Register(0x4000_2524 as _);

    pub fn enable() {
        ENABLE.write(4);
        SEND_PIN.write(24);
        RECEIVE_PIN.write(25);
        BAUD_RATE.write(0x01d7_e000);
        START_RECEIVING.write(1);
        START_SENDING.write(1);
    }

    pub fn send(byte: u8) {
        HAS_SENT.write(0);
        TO_SEND.write(byte.into());
        while HAS_SENT.read() == 0 {}
    }

    pub fn receive() -> Option<u8> {
        (HAS_RECEIVED.read() != 0).then(|| {
            HAS_RECEIVED.write(0);
            RECEIVED.read() as u8
        })
    }
}

/// The MPS2's CMSDK UART, on a clock of 25 MHz.
#[cfg(target_abi = "eabihf")]
mod uart {
    use super::Register;

    const DATA: Register<u32> = Register(0x4000_4000 as _);
    const STATE: Register<u32> = Register(0x4000_4004 as _);
    const CONTROL: Register<u32> = Register(0x4000_4008 as _);
    const DIVIDER: Register<u32> = Register(0x4000_4010 as _);
    /// In `CONTROL` these turn each direction on, and in `STATE` they say that it holds a byte.
    const SENDING: u32 = 1;
    const RECEIVING: u32 = 2;

    pub fn enable() {
        DIVIDER.write(25_000_000 / 115_200);
        CONTROL.write(SENDING | RECEIVING);
    }

    pub fn send(byte: u8) {
        while STATE.read() & SENDING != 0 {}
        DATA.write(byte.into());
    }

    pub fn receive() -> Option<u8> {
        (STATE.read() & RECEIVING != 0).then(|| DATA.read() as u8)
    }
}

/// The 16550 of QEMU's `virt` machine, which has no speed to set.
#[cfg(target_arch = "riscv32")]
mod uart {
    use super::Register;

    const DATA: Register<u8> = Register(0x1000_0000 as _);
    const STATUS: Register<u8> = Register(0x1000_0005 as _);
    const HAS_RECEIVED: u8 = 0x01;
    const CAN_SEND: u8 = 0x20;

    pub fn enable() {}

    pub fn send(byte: u8) {
        while STATUS.read() & CAN_SEND == 0 {}
        DATA.write(byte);
    }

    pub fn receive() -> Option<u8> {
        (STATUS.read() & HAS_RECEIVED != 0).then(|| DATA.read())
    }
}
