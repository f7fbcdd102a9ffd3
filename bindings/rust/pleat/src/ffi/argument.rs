//! Rust's values on their way to C.

use std::any::Any;
use std::ffi::{CString, c_char};
use std::ptr;

use pleat_sys as sys;

use crate::ffi::pointer::Destroy;
use crate::ffi::{Lasting, Owned, c_string};
use crate::safety::{Handle, Part};
use crate::{Attribute, Block, Context, Location, Op, Region, Result, Type, Value};

/// Holds the strings, arrays and structs that are made for one call.
pub(crate) struct Frame<'c> {
    pub context: &'c Context,
    arrays: Vec<Box<dyn Any>>,
}

impl<'c> Frame<'c> {
    pub fn new(context: &'c Context) -> Self {
        Self { context, arrays: Vec::new() }
    }

    pub fn open<T>(context: &'c Context, call: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        call(&mut Self::new(context))
    }

    pub fn hold_one<T: 'static>(&mut self, item: T) -> *const T {
        self.hold(vec![item])
    }

    pub fn hold<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        let address = items.as_ptr();
        if !items.is_empty() {
            self.arrays.push(Box::new(items));
        }
        address
    }
}

/// What can be passed to C.
pub(crate) trait Argument {
    type Raw;

    /// Gives C's form of it, or an error if the frame's context may not use it now.
    fn lend(self, frame: &mut Frame<'_>) -> Result<Self::Raw>;
}

macro_rules! arguments {
    ($($Rust:ty => $Raw:ty: |$value:ident, $frame:pat_param| $lend:expr;)+) => {$(
        impl Argument for $Rust {
            type Raw = $Raw;

            fn lend(self, $frame: &mut Frame<'_>) -> Result<$Raw> {
                let $value = self;
                $lend
            }
        }
    )+};
}

arguments! {
    u32 => u32: |number, _| Ok(number);
    u64 => u64: |number, _| Ok(number);
    i64 => i64: |number, _| Ok(number);
    usize => usize: |number, _| Ok(number);
    f64 => f64: |number, _| Ok(number);

    &CString => *const c_char: |text, _| Ok(text.as_ptr());
    &str => *const c_char: |text, frame| {
        Ok(frame.hold(c_string(text)?.into_bytes_with_nul()).cast())
    };
    &[u8] => sys::PlString: |bytes, _| {
        Ok(sys::PlString { data: bytes.as_ptr().cast(), length: bytes.len() })
    };

    &Context => *mut sys::PlContext: |context, _| context.raw();
    Op<'_> => *mut sys::PlOp: |op, frame| op.0.get_in(frame.context);
    Region<'_> => *mut sys::PlRegion: |region, frame| region.0.get_in(frame.context);
    Block<'_> => *mut sys::PlBlock: |block, frame| block.0.get_in(frame.context);
    Value<'_> => *mut sys::PlValue: |value, frame| value.0.get_in(frame.context);
    Type<'_> => *mut sys::PlType: |ty, frame| ty.0.get_in(frame.context, "type");
    Attribute<'_> => *mut sys::PlAttr: |attr, frame| attr.0.get_in(frame.context, "attribute");
    Location<'_> => sys::PlLocation: |location, frame| location.get_in(frame.context);
}

macro_rules! lists {
    ($($Item:ty => $List:ident;)+) => {
        arguments! {$(
            &[$Item] => sys::$List: |items, frame| {
                let raw = items.iter().map(|&item| item.lend(frame)).collect::<Result<_>>()?;
                Ok(sys::$List { items: frame.hold(raw), count: items.len() })
            };
        )+}
    };
}

lists! {
    i64 => PlInts;
    Type<'_> => PlTypes;
    Attribute<'_> => PlAttrs;
    Option<Attribute<'_>> => PlAttrs;
    Value<'_> => PlValues;
    Block<'_> => PlBlocks;
}

impl<Name: AsRef<str>> Argument for &[(Name, Attribute<'_>)] {
    type Raw = sys::PlNamedAttrs;

    fn lend(self, frame: &mut Frame<'_>) -> Result<Self::Raw> {
        let items = self.iter().map(|(name, value)| {
            Ok(sys::PlNamedAttr { name: name.as_ref().lend(frame)?, value: (*value).lend(frame)? })
        });
        let items = items.collect::<Result<_>>()?;
        Ok(sys::PlNamedAttrs { items: frame.hold(items), count: self.len() })
    }
}

impl<T, A: Argument<Raw = *mut T>> Argument for Option<A> {
    type Raw = *mut T;

    fn lend(self, frame: &mut Frame<'_>) -> Result<*mut T> {
        self.map_or(Ok(ptr::null_mut()), |argument| argument.lend(frame))
    }
}

/// Room for an answer.
impl<T> Argument for &mut T {
    type Raw = *mut T;

    fn lend(self, _: &mut Frame<'_>) -> Result<*mut T> {
        Ok(self)
    }
}

/// Room for several answers. The call must also be given their number.
impl<T> Argument for &mut [T] {
    type Raw = *mut T;

    fn lend(self, _: &mut Frame<'_>) -> Result<*mut T> {
        Ok(self.as_mut_ptr())
    }
}

impl<T> Argument for Lasting<'_, T> {
    type Raw = *mut T;

    fn lend(self, frame: &mut Frame<'_>) -> Result<*mut T> {
        self.get_in(frame.context, "handle")
    }
}

impl<T: Destroy> Argument for &Owned<'_, T> {
    type Raw = *mut T;

    fn lend(self, frame: &mut Frame<'_>) -> Result<*mut T> {
        frame.context.check_owns(self.context(), "handle").map(|()| self.raw())
    }
}

/// A handle for a call that reads only the part itself, which another thread may be working inside.
pub(crate) struct Shallow<'c, T>(pub Handle<'c, T>);

impl<'c, T> Shallow<'c, T> {
    pub fn context(&self) -> &'c Context {
        self.0.context
    }
}

impl<T: Part> Argument for Shallow<'_, T> {
    type Raw = *mut T;

    fn lend(self, frame: &mut Frame<'_>) -> Result<*mut T> {
        frame.context.check_owns(self.0.context, T::NOUN)?;
        self.0.get()
    }
}
