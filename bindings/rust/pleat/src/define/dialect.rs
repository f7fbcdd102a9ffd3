//! Defining dialects.

use std::sync::Arc;

use pleat_sys as sys;

use super::debug_by_field;
use super::materialize::{Materializer, materialize};
use crate::ffi::Keep;
use crate::safety::{Power, Scope};
use crate::{Attribute, Context, Fold, Interface, KindDef, OpDef, OpSpec, Pattern, Result, Type};

/// A dialect. It belongs to no context, so it can be [added](Context::add_dialect) to many.
#[derive(Clone, Default)]
#[must_use]
pub struct Dialect {
    name: String,
    ops: Vec<OpDef>,
    types: Vec<KindDef>,
    attributes: Vec<KindDef>,
    enums: Vec<EnumDef>,
    fallbacks: Vec<Fold>,
    patterns: Vec<Pattern>,
    materializer: Option<Materializer>,
    is_inlinable: bool,
    interfaces: Vec<Interface>,
}

debug_by_field!(Dialect, name);

#[derive(Clone)]
struct EnumDef {
    name: String,
    cases: Vec<String>,
}

impl EnumDef {
    fn lower(&self, keep: &mut Keep) -> Result<sys::PlEnumDef> {
        let mut cases = Vec::new();
        for (name, value) in self.cases.iter().zip(0..) {
            cases.push(sys::PlEnumCase { name: keep.text(name)?, value });
        }
        cases.push(sys::PlEnumCase::default());
        Ok(sys::PlEnumDef {
            name: keep.text(&self.name)?,
            cases: keep.array(cases),
            form: sys::PL_ENUM_ANGLED,
            ..Default::default()
        })
    }
}

impl Dialect {
    /// The names of all that is in it start with this one and a dot.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Adds an op.
    pub fn op(mut self, op: OpDef) -> Self {
        self.ops.push(op);
        self
    }

    /// Adds a kind of type.
    pub fn ty(mut self, kind: KindDef) -> Self {
        self.types.push(kind);
        self
    }

    /// Adds a kind of attribute.
    pub fn attribute(mut self, kind: KindDef) -> Self {
        self.attributes.push(kind);
        self
    }

    /// Adds an enum that a property can name as its kind. The cases have the values from 0 on.
    pub fn enumeration(mut self, name: impl Into<String>, cases: &[&str]) -> Self {
        let cases = cases.iter().map(|&case| case.into()).collect();
        self.enums.push(EnumDef { name: name.into(), cases });
        self
    }

    /// Adds a fold that is asked last, for every op of the dialect.
    pub fn fallback(mut self, fold: Fold) -> Self {
        self.fallbacks.push(fold);
        self
    }

    /// Adds a pattern for `canonicalize`. Its root may be an op of another dialect.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.patterns.push(pattern);
        self
    }

    /// Sets the hook that describes the constant-like op which gives a folded constant as a type.
    /// `None` declines, and the fold is then dropped. Without one, `arith.constant` is built.
    pub fn materializer<F>(mut self, describe: F) -> Self
    where
        F: for<'c> Fn(Attribute<'c>, Type<'c>) -> Result<Option<OpSpec<'c>>>,
        F: Send + Sync + 'static,
    {
        self.materializer = Some(Arc::new(describe));
        self
    }

    /// Lets its ops, and the bodies of its functions, be inlined.
    pub fn inlinable(mut self) -> Self {
        self.is_inlinable = true;
        self
    }

    /// Adds an interface.
    pub fn interface(mut self, interface: Interface) -> Self {
        self.interfaces.push(interface);
        self
    }

    fn lower(&self, keep: &mut Keep) -> Result<*const sys::PlDialectDef> {
        let mut def = sys::PlDialectDef {
            version: sys::PL_VERSION,
            name: keep.text(&self.name)?,
            summary: c"".as_ptr(),
            ops: keep.list(&self.ops, OpDef::lower)?,
            types: keep.list(&self.types, KindDef::lower)?,
            attributes: keep.list(&self.attributes, KindDef::lower)?,
            enums: keep.list(&self.enums, EnumDef::lower)?,
            fallbacks: keep.list(&self.fallbacks, Fold::lower)?,
            patterns: Pattern::lower_all(&self.patterns, Scope::Around(Power::Rewrite), keep)?,
            is_inlinable: self.is_inlinable,
            interfaces: keep.list(&self.interfaces, Interface::lower)?,
            ..Default::default()
        };
        if let Some(describe) = &self.materializer {
            def.materialize = Some(materialize);
            def.user_data = keep.hook(describe.clone());
        }
        Ok(keep.put(def))
    }
}

/// Registering. A hook may not.
impl Context {
    /// Checks and adds a dialect. An error names the op, and the place in its signature or format.
    pub fn add_dialect(&self, dialect: &Dialect) -> Result<()> {
        let def = self.keep(|keep| dialect.lower(keep))?;
        // SAFETY: the definition lasts as long as the context.
        self.run(|context| unsafe { sys::pl_context_add_dialect(context, def) })
    }

    /// Adds one more op to a dialect that is registered, which may be one of Pleat's own.
    pub fn add_op(&self, op: &OpDef) -> Result<()> {
        let def = self.keep(|keep| op.lower(keep).map(|def| keep.put(def)))?;
        // SAFETY: the definition lasts as long as the context.
        self.run(|context| unsafe { sys::pl_context_add_op(context, def) })
    }
}
