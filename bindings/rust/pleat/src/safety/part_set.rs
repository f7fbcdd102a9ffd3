//! A set of ops or blocks that a context can hold, since it does not borrow the context.

use super::address_map::AddressMap;
use super::watches::Serial;
use super::{Handle, Part};
use crate::Context;

/// It keeps the order in which the parts were added.
pub(super) struct PartSet<T> {
    parts: Vec<(*mut T, Serial)>,
    /// An address that is used again takes over its place, so erased parts do not pile up.
    places: AddressMap<usize>,
}

impl<T> Default for PartSet<T> {
    fn default() -> Self {
        Self { parts: Vec::new(), places: AddressMap::default() }
    }
}

impl<T: Part> PartSet<T> {
    pub fn add(&mut self, Handle { address, serial, .. }: Handle<'_, T>) {
        let place = *self.places.entry(address.addr()).or_insert(self.parts.len());
        match self.parts.get_mut(place) {
            Some(entry) => *entry = (address, serial),
            None => self.parts.push((address, serial)),
        }
    }

    pub fn contains(&self, Handle { address, serial, .. }: Handle<'_, T>) -> bool {
        self.places.get(&address.addr()).is_some_and(|&place| self.parts[place].1 == serial)
    }

    /// Those that are still there. They must have come from this context.
    pub fn alive_in<'c>(&self, context: &'c Context) -> impl Iterator<Item = Handle<'c, T>> {
        let handle = move |&(address, serial)| Handle { context, address, serial };
        self.parts.iter().map(handle).filter(|handle| !handle.is_erased())
    }
}
