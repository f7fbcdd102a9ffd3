//! A map whose keys are addresses. Each use of a handle looks one up, so it has a cheap hash.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(super) type AddressMap<V> = HashMap<usize, V, BuildHasherDefault<AddressHasher>>;

#[derive(Default)]
pub(super) struct AddressHasher(u64);

impl Hasher for AddressHasher {
    fn write_usize(&mut self, address: usize) {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        // The table goes by the low bits, and those of an aligned address are all the same.
        self.0 = (address as u64).wrapping_mul(GOLDEN_RATIO).rotate_left(32);
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are addresses");
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
