//! Interfaces that are Rust traits. `interface/standard.rs` has those that Pleat's passes ask for.

mod standard;

use std::any::{Any, type_name};
use std::ffi::c_void;
use std::sync::Arc;

use pleat_sys::{self as sys, PlContext, PlInterfaceKey};

use super::debug_by_field;
use crate::error::or_panic;
use crate::ffi::{Keep, c_string};
use crate::{Attribute, Context, Op, Result, Type};

type LowerMethods = Arc<dyn Fn(&mut Keep) -> Result<*const c_void> + Send + Sync>;

/// What C's methods of a trait point to. It holds a `Box` of the trait object.
type TraitMethods = Arc<dyn Any + Send + Sync>;

/// How a pass asks questions of ops, types, attributes and dialects that it does not know.
///
/// Any trait that is `Send + Sync` and can be an object is an interface:
///
/// ```
/// use pleat::{Context, Interface, Op, Subject};
///
/// trait Cost: Send + Sync {
///     fn cycles(&self, op: Op<'_>) -> u32;
/// }
///
/// struct PerBit;
///
/// impl Cost for PerBit {
///     fn cycles(&self, op: Op<'_>) -> u32 {
///         op.result(0).ty().width().unwrap_or(64)
///     }
/// }
///
/// let context = Context::new();
/// context.attach(Subject::Op("arith.divui"), &Interface::new::<dyn Cost>(Box::new(PerBit)))?;
/// let module = context.parse(
///     "func.func @f(%x: i16) -> i16 {
///        %quotient = arith.divui %x, %x : i16
///        return %quotient : i16
///      }",
/// )?;
/// let costs = module.walk().filter_map(|op| Some(op.interface::<dyn Cost>()?.cycles(op)));
/// assert_eq!(costs.sum::<u32>(), 16);
/// # Ok::<(), pleat::Error>(())
/// ```
///
/// The other constructors answer the questions of Pleat's own passes.
#[derive(Clone)]
#[must_use]
pub struct Interface {
    name: String,
    methods: LowerMethods,
}

debug_by_field!(Interface, name);

/// What an interface can be attached to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject<'a> {
    /// All ops of one name, which need not be registered.
    Op(&'a str),
    /// All types of one kind, such as `"fixed.q"` or `"builtin.tensor"`.
    Type(&'a str),
    /// All attributes of one kind, such as `"ub.poison"`.
    Attribute(&'a str),
    /// A dialect.
    Dialect(&'a str),
}

fn name_of_trait<I: ?Sized>() -> String {
    format!("rust.{}", type_name::<I>())
}

impl Interface {
    /// The methods for the trait `I`, as in `Interface::new::<dyn Cost>(Box::new(PerBit))`.
    pub fn new<I: ?Sized + Send + Sync + 'static>(methods: Box<I>) -> Self {
        let methods: TraitMethods = Arc::new(methods);
        let lower = move |keep: &mut Keep| Ok(keep.put(methods.clone()).cast());
        Self { name: name_of_trait::<I>(), methods: Arc::new(lower) }
    }

    pub(crate) fn lower(&self, keep: &mut Keep) -> Result<sys::PlInterface> {
        Ok(sys::PlInterface { name: keep.text(&self.name)?, methods: (self.methods)(keep)? })
    }
}

/// Interfaces.
impl Context {
    /// Gives an interface to a subject, whoever defines it. It is an error if the subject has the
    /// interface already. A hook may not do this.
    pub fn attach(&self, subject: Subject<'_>, interface: &Interface) -> Result<()> {
        let (kind, name) = match subject {
            Subject::Op(name) => (sys::PL_SUBJECT_OP, name),
            Subject::Type(name) => (sys::PL_SUBJECT_TYPE, name),
            Subject::Attribute(name) => (sys::PL_SUBJECT_ATTR, name),
            Subject::Dialect(name) => (sys::PL_SUBJECT_DIALECT, name),
        };
        let (name, interface) = (c_string(name)?, self.keep(|keep| interface.lower(keep))?);
        // SAFETY: C copies the name and the struct, whose contents last as long as the context.
        self.run(|raw| unsafe { sys::pl_context_attach(raw, kind, name.as_ptr(), &interface) })
    }

    /// The methods that a dialect has for the trait `I`.
    pub fn dialect_interface<I: ?Sized + 'static>(&self, dialect: &str) -> Option<&I> {
        let dialect = c_string(dialect).ok().filter(|name| !name.is_empty())?;
        // SAFETY: `find_methods` gives a context that may be used, and a key of it.
        self.find_methods(|raw, key| unsafe { sys::pl_dialect_methods(raw, dialect.as_ptr(), key) })
    }

    fn find_methods<I: ?Sized + 'static>(
        &self,
        find: impl FnOnce(*mut PlContext, *const PlInterfaceKey) -> *const c_void,
    ) -> Option<&I> {
        let (context, name) = (or_panic(self.raw()), c_string(&name_of_trait::<I>()).ok()?);
        // SAFETY: `raw` has checked the context, and C copies the name.
        let methods = find(context, unsafe { sys::pl_interface_key(context, name.as_ptr()) });
        // SAFETY: only `Interface::new` makes such names, and its methods outlive the context. Two
        // traits may have one name, which the downcast tells apart.
        let methods = unsafe { methods.cast::<TraitMethods>().as_ref() }?;
        methods.downcast_ref::<Box<I>>().map(Box::as_ref)
    }
}

impl<'c> Op<'c> {
    /// Its methods for the trait `I`. See [`Interface`].
    pub fn interface<I: ?Sized + 'static>(self) -> Option<&'c I> {
        // SAFETY: `raw` checks the subject, and the key belongs to its context.
        self.context().find_methods(|_, key| unsafe { sys::pl_op_methods(self.raw(), key) })
    }
}

impl<'c> Type<'c> {
    /// Its methods for the trait `I`. See [`Interface`].
    pub fn interface<I: ?Sized + 'static>(self) -> Option<&'c I> {
        // SAFETY: `raw` checks the subject, and the key belongs to its context.
        self.context().find_methods(|_, key| unsafe { sys::pl_type_methods(self.raw(), key) })
    }
}

impl<'c> Attribute<'c> {
    /// Its methods for the trait `I`. See [`Interface`].
    pub fn interface<I: ?Sized + 'static>(self) -> Option<&'c I> {
        // SAFETY: `raw` checks the subject, and the key belongs to its context.
        self.context().find_methods(|_, key| unsafe { sys::pl_attr_methods(self.raw(), key) })
    }
}
