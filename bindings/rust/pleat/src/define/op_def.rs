//! Defining ops.

use std::sync::Arc;

use pleat_sys as sys;

use super::debug_by_field;
use super::op_hooks::OpHooks;
use crate::ffi::Keep;
use crate::safety::{Power, Scope};
use crate::{Fold, Inference, Interface, Op, Pattern, Result, Traits, Type};

/// An op. Its verifier, parser, printer and type inference follow from its signature and its
/// format, whose syntax is in `docs/dialects.md`.
///
/// ```
/// use pleat::{Fold, OpDef, Traits};
///
/// let shift = OpDef::new("toy.shift", "(input: T) -> (result: T) {amount: i32} where T: int")
///     .format("$input `by` $amount attr-dict `:` type($result)")
///     .traits(Traits::PURE)
///     .verify(|op| match op.attr("amount").and_then(|amount| amount.as_integer()) {
///         Some(0..) => Ok(()),
///         _ => Err(op.error("needs an amount that is not negative")),
///     })
///     .fold(Fold::new(|fold| {
///         let amount = fold.op().attr("amount")?.as_integer()?;
///         (amount == 0).then(|| fold.op().operand(0).into())
///     }));
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct OpDef {
    name: String,
    signature: String,
    format: Option<String>,
    traits: Traits,
    parent: Option<String>,
    implicit_terminator: Option<String>,
    is_function: bool,
    folds: Vec<Fold>,
    patterns: Vec<Pattern>,
    interfaces: Vec<Interface>,
    hooks: OpHooks,
}

debug_by_field!(OpDef, name);

impl OpDef {
    /// The name has its dialect. The signature gives the operands, results, properties, regions and
    /// successors: `"(lhs: T, rhs: T) -> (result: T) where T: int"`.
    pub fn new(name: impl Into<String>, signature: impl Into<String>) -> Self {
        Self { name: name.into(), signature: signature.into(), ..Self::default() }
    }

    /// Sets its syntax, in the language of MLIR's `assemblyFormat`. It starts with the generic one.
    pub fn format(mut self, format: impl Into<String>) -> Self {
        self.format = Some(format.into());
        self
    }

    /// Gives it the syntax and the verifier of `func.func`. Its signature needs
    /// `{sym_name: symbol_name, function_type: type}` and one region.
    pub fn function_syntax(mut self) -> Self {
        self.is_function = true;
        self
    }

    /// Adds traits.
    pub fn traits(mut self, traits: Traits) -> Self {
        self.traits = self.traits | traits;
        self
    }

    /// Names the ops that it may stand directly in, with `|` between them.
    pub fn parent(mut self, names: impl Into<String>) -> Self {
        self.parent = Some(names.into());
        self
    }

    /// Names the op that ends its blocks, which custom syntax may leave out.
    pub fn implicit_terminator(mut self, name: impl Into<String>) -> Self {
        self.implicit_terminator = Some(name.into());
        self
    }

    /// Makes it a call of the symbol in this property, with its operands as the arguments.
    pub fn calls(mut self, property: impl Into<String>) -> Self {
        self.hooks.callee_property = Some(property.into());
        self
    }

    /// Adds a fold. They are asked in order, until one does something.
    pub fn fold(mut self, fold: Fold) -> Self {
        self.folds.push(fold);
        self
    }

    /// Adds a pattern for `canonicalize` to try on it.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.patterns.push(pattern);
        self
    }

    /// Adds an interface.
    pub fn interface(mut self, interface: Interface) -> Self {
        self.interfaces.push(interface);
        self
    }

    /// Sets a verifier. It runs once the op matches its signature and traits, and after the ops in
    /// its regions are verified, if it has any.
    pub fn verify(mut self, verify: impl Fn(Op<'_>) -> Result<()> + Send + Sync + 'static) -> Self {
        self.hooks.verify = Some(Arc::new(verify));
        self
    }

    /// Sets a verifier that runs after all the ops in the symbol table around it are verified.
    pub fn verify_symbol_uses(
        mut self,
        verify: impl Fn(Op<'_>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        self.hooks.verify_symbol_uses = Some(Arc::new(verify));
        self
    }

    /// Sets the hook that gives all the result types, where the signature does not determine them.
    pub fn infer_types(
        mut self,
        infer: impl Fn(Inference<'_>) -> Result<Vec<Type<'_>>> + Send + Sync + 'static,
    ) -> Self {
        self.hooks.infer_types = Some(Arc::new(infer));
        self
    }

    pub(crate) fn lower(&self, keep: &mut Keep) -> Result<sys::PlOpDef> {
        let mut def = sys::PlOpDef {
            name: keep.text(&self.name)?,
            summary: c"".as_ptr(),
            signature: keep.text(&self.signature)?,
            format: keep.optional_text(&self.format)?,
            traits: self.traits.0,
            parent: keep.optional_text(&self.parent)?,
            implicit_terminator: keep.optional_text(&self.implicit_terminator)?,
            folds: keep.list(&self.folds, Fold::lower)?,
            patterns: Pattern::lower_all(&self.patterns, Scope::Around(Power::Rewrite), keep)?,
            interfaces: keep.list(&self.interfaces, Interface::lower)?,
            ..self.hooks.lower(keep)
        };
        if self.is_function {
            def.parse = Some(sys::pl_parse_function);
            def.print = Some(sys::pl_print_function);
            def.verify = Some(sys::pl_verify_function);
        }
        Ok(def)
    }
}
