//! The steps that set a conversion up, in Rust's form and in C's.

use std::ffi::{c_char, c_void};
use std::sync::Arc;
use std::{fmt, slice};

use pleat_sys::{self as sys, PlConversion, PlOp};

use super::type_rule::TypeRule;
use crate::ffi::{Hook, Keep};
use crate::safety::Scope;
use crate::{Legality, Op, Pattern, Result};

type Decide = Arc<dyn Fn(Op<'_>) -> Result<Legality> + Send + Sync>;

#[derive(Clone)]
pub(super) enum Step {
    Mark(String, Legality),
    MarkDynamically(String, Decide),
    Type(TypeRule),
    Pattern(Pattern),
    Signatures(String),
    LlvmLowering(String),
}

/// A step whose arguments are in a [`Keep`].
pub(crate) enum Setup {
    Mark(*const c_char, sys::PlLegality),
    MarkDynamically(*const c_char, *mut c_void),
    Type(sys::PlTypeRule),
    Patterns(*const *const sys::PlPattern),
    Signatures(*const c_char),
    LlvmLowering(*const c_char),
}

impl Step {
    pub fn lower(&self, scope: Scope, keep: &mut Keep) -> Result<Setup> {
        Ok(match self {
            Self::Mark(name, legality) => Setup::Mark(keep.text(name)?, raw_legality(*legality)),
            Self::MarkDynamically(name, decide) => {
                Setup::MarkDynamically(keep.text(name)?, keep.hook(decide.clone()))
            }
            Self::Type(rule) => Setup::Type(rule.lower(keep)),
            Self::Pattern(pattern) => {
                Setup::Patterns(Pattern::lower_all(slice::from_ref(pattern), scope, keep)?)
            }
            Self::Signatures(name) => Setup::Signatures(keep.text(name)?),
            Self::LlvmLowering(dialects) => Setup::LlvmLowering(keep.text(dialects)?),
        })
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mark(name, legality) => write!(f, "Mark({name:?}, {legality:?})"),
            Self::MarkDynamically(name, _) => write!(f, "Mark({name:?}, ..)"),
            Self::Type(_) => f.write_str("TypeRule(..)"),
            Self::Pattern(pattern) => pattern.fmt(f),
            Self::Signatures(name) => write!(f, "Signatures({name:?})"),
            Self::LlvmLowering(dialects) => write!(f, "LlvmLowering({dialects:?})"),
        }
    }
}

impl Setup {
    /// # Safety
    ///
    /// The conversion must be alive, and the `Keep` must outlive it.
    pub unsafe fn add_to(&self, conversion: *mut PlConversion) -> sys::PlStatus {
        // SAFETY: the caller promises that all that the arguments point to lasts.
        unsafe {
            match *self {
                Self::Mark(name, legality) => sys::pl_conversion_mark(conversion, name, legality),
                Self::MarkDynamically(name, hook) => {
                    sys::pl_conversion_mark_dynamically(conversion, name, Some(decide), hook)
                }
                Self::Type(rule) => sys::pl_conversion_add_type_rule(conversion, &rule),
                Self::Patterns(list) => sys::pl_conversion_add_patterns(conversion, list, true),
                Self::Signatures(name) => sys::pl_conversion_add_signatures(conversion, name),
                Self::LlvmLowering(names) => {
                    sys::pl_conversion_add_llvm_lowering(conversion, names)
                }
            }
        }
    }
}

fn raw_legality(legality: Legality) -> sys::PlLegality {
    match legality {
        Legality::Unknown => sys::PL_LEGALITY_UNKNOWN,
        Legality::Illegal => sys::PL_ILLEGAL,
        Legality::Legal => sys::PL_LEGAL,
        Legality::RecursivelyLegal => sys::PL_RECURSIVELY_LEGAL,
    }
}

unsafe extern "C" fn decide(
    _: *mut PlConversion,
    op: *mut PlOp,
    hook: *mut c_void,
) -> sys::PlLegality {
    // SAFETY: `Step::lower` has made the hook, and C gives the op.
    let legality = unsafe {
        Hook::<Decide>::entered(hook).run_on(op, Scope::Inspect, |decide, op| decide(op))
    };
    raw_legality(legality.unwrap_or(Legality::Illegal))
}
