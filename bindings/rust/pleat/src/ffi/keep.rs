//! The memory behind the definitions that C is given.

use std::any::Any;
use std::ffi::{c_char, c_void};
use std::ptr;
use std::sync::Arc;

use crate::Result;
use crate::ffi::{Hook, Shared, c_string};

/// Holds what C points to, at addresses that do not change.
pub(crate) struct Keep {
    shared: Arc<Shared>,
    /// Not boxes, since moving a box would invalidate the pointers into it.
    items: Vec<Arc<dyn Any>>,
}

impl Keep {
    pub fn new(shared: Arc<Shared>) -> Self {
        Self { shared, items: Vec::new() }
    }

    pub fn put<T: 'static>(&mut self, item: T) -> *const T {
        let item = Arc::new(item);
        let address = Arc::as_ptr(&item);
        self.items.push(item);
        address
    }

    pub fn bind<T>(&self, data: T) -> Hook<T> {
        Hook { shared: self.shared.clone(), data }
    }

    /// Gives a `user_data`.
    pub fn hook<T: 'static>(&mut self, data: T) -> *mut c_void {
        self.put(self.bind(data)).cast_mut().cast()
    }

    pub fn array<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        let address = items.as_ptr();
        self.put(items);
        address
    }

    pub fn text(&mut self, text: &str) -> Result<*const c_char> {
        Ok(self.array(c_string(text)?.into_bytes_with_nul()).cast())
    }

    pub fn optional_text(&mut self, text: &Option<String>) -> Result<*const c_char> {
        text.as_ref().map_or(Ok(ptr::null()), |text| self.text(text))
    }

    /// Gives a list of pointers that ends with a null one.
    pub fn list<T, Raw: 'static>(
        &mut self,
        items: &[T],
        lower: impl Fn(&T, &mut Self) -> Result<Raw>,
    ) -> Result<*const *const Raw> {
        let mut pointers = Vec::new();
        for item in items {
            let raw = lower(item, self)?;
            pointers.push(self.put(raw));
        }
        pointers.push(ptr::null());
        Ok(self.array(pointers))
    }
}
