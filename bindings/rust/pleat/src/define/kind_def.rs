//! Defining types and attributes.

use std::ffi::{c_char, c_void};
use std::ptr;
use std::sync::Arc;

use pleat_sys::{self as sys, PlAttr};

use super::debug_by_field;
use crate::ffi::{Answer, Hook, Keep, read};
use crate::{Attribute, Context, Result};

type Check = Arc<dyn Fn(&[Attribute<'_>]) -> Result<()> + Send + Sync>;

/// A kind of type or attribute. Each one of the kind is a list of parameters, which are attributes,
/// and is written as `!fixed.q<8>` or `#doc.span<1, 4>`.
///
/// ```
/// use pleat::{Context, Dialect, KindDef};
///
/// let q = KindDef::new("fixed.q").check(|parameters| match parameters {
///     [bits] if matches!(bits.as_integer(), Some(0..32)) => Ok(()),
///     _ => Err("needs from 0 to 31 bits after the point".into()),
/// });
///
/// let context = Context::new();
/// context.add_dialect(&Dialect::new("fixed").ty(q))?;
/// assert_eq!(context.parse_type("!fixed.q<8>")?.parameters()[0].as_integer(), Some(8));
/// assert!(context.parse_type("!fixed.q<40>").is_err());
/// # Ok::<(), pleat::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct KindDef {
    name: String,
    traits: u32,
    check: Option<Check>,
}

debug_by_field!(KindDef, name);

impl KindDef {
    /// The name has its dialect: `"fixed.q"`.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Sets the hook that says what is wrong with the parameters. Without one, any will do.
    pub fn check(
        mut self,
        check: impl Fn(&[Attribute<'_>]) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        self.check = Some(Arc::new(check));
        self
    }

    /// Lets the type be the element of a memref.
    pub fn memref_element(mut self) -> Self {
        self.traits |= sys::PL_MEMREF_ELEMENT;
        self
    }

    /// Lets the type be the element of a vector.
    pub fn vector_element(mut self) -> Self {
        self.traits |= sys::PL_VECTOR_ELEMENT;
        self
    }

    pub(crate) fn lower(&self, keep: &mut Keep) -> Result<sys::PlKindDef> {
        let mut def = sys::PlKindDef {
            name: keep.text(&self.name)?,
            summary: c"".as_ptr(),
            traits: self.traits,
            ..Default::default()
        };
        if let Some(hook) = &self.check {
            def.check = Some(check);
            def.user_data = keep.hook(hook.clone());
        }
        Ok(def)
    }
}

unsafe extern "C" fn check(parameters: *mut PlAttr, hook: *const c_void) -> *const c_char {
    // SAFETY: `lower` has made the hook, and C gives the parameters.
    let fault = unsafe {
        Hook::entered(hook).run(|check, view| {
            find_fault(check, &sys::pl_attr_elements(parameters).into_rust(view), view)
        })
    };
    fault.unwrap_or(c"its parameters could not be checked".as_ptr())
}

/// Gives null, or a message that outlives the hook.
fn find_fault(check: &Check, parameters: &[Attribute], view: &Context) -> Result<*const c_char> {
    let Err(fault) = check(parameters) else { return Ok(ptr::null()) };
    // The context keeps an attribute's text, with a zero byte after it.
    let text = view.string_attr(fault.message())?;
    let text = read!(pl_attr_as_string(text));
    Ok(if text.is_empty() { c"is not valid".as_ptr() } else { text.as_ptr().cast() })
}
