//! A weak handle for each part of the IR that a context has handed out. The context holds them, so
//! that the public handles can be `Copy`.

use pleat_sys::{self as sys, PlWeak};

use super::address_map::AddressMap;

/// Tells apart the parts that have had one address. It is never zero.
pub(super) type Serial = u64;

struct Watch {
    serial: Serial,
    weak: *mut PlWeak,
}

impl Watch {
    fn is_alive(&self) -> bool {
        // SAFETY: the weak handle lasts until this is dropped.
        unsafe { sys::pl_weak_is_alive(self.weak) }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // SAFETY: this is its only owner, and a `Context` drops its watches before C's context.
        unsafe { sys::pl_weak_destroy(self.weak) };
    }
}

#[derive(Default)]
pub(crate) struct Watches {
    by_address: AddressMap<Watch>,
    last_serial: Serial,
}

impl Watches {
    /// The serial of the part that is at the address now, if it is watched.
    pub(super) fn serial_at(&self, address: usize) -> Option<Serial> {
        self.by_address.get(&address).filter(|watch| watch.is_alive()).map(|watch| watch.serial)
    }

    /// A null `weak`, for want of memory, counts as erased.
    ///
    /// # Safety
    ///
    /// The weak handle must be a new one, of the context that holds these watches.
    pub(super) unsafe fn add(&mut self, address: usize, weak: *mut PlWeak) -> Serial {
        if self.by_address.len() == self.by_address.capacity() {
            self.sweep();
        }
        self.last_serial += 1;
        self.by_address.insert(address, Watch { serial: self.last_serial, weak });
        self.last_serial
    }

    /// Forgets what has been erased, and leaves room enough that the next sweep is as far away.
    fn sweep(&mut self) {
        self.by_address.retain(|_, watch| watch.is_alive());
        self.by_address.reserve(self.by_address.len());
    }
}
