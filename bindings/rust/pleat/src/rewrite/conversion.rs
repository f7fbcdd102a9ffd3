//! Dialect conversion: describing one, and applying it.

mod converted;
mod steps;
mod type_rule;

use std::sync::Arc;

use pleat_sys as sys;

use crate::define::debug_by_field;
use crate::ffi::{Keep, call};
use crate::safety::{Power, Scope};
use crate::{Op, OpSpec, Pattern, Result, Type};
pub(crate) use steps::Setup;
use steps::Step;
use type_rule::TypeRule;

/// What the target of a conversion says of an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    /// The conversion tries to legalize the op, but only a full one fails if it cannot.
    Unknown,
    /// The conversion fails unless the op is legalized.
    Illegal,
    /// The op stays.
    Legal,
    /// The op stays, with all that it contains.
    RecursivelyLegal,
}

/// How much a conversion demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConversionMode {
    /// It fails if an illegal op is left.
    Partial,
    /// It fails if an op that is not legal is left.
    Full,
    /// It changes nothing, and gives a remark for each op that could not be legalized.
    Analysis,
}

/// Rewrites ops until a target calls them all legal, and converts their types on the way.
///
/// It belongs to no context, so a pass can hold one. This one computes with `i64` in the place of
/// `index`:
///
/// ```
/// use pleat::{Context, Conversion, ConversionMode, Legality, OpSpec, Pattern, TypeKind};
///
/// let lowering = Conversion::new()
///     .mark("arith", Legality::Legal)
///     .mark("index", Legality::Illegal)
///     .convert_type(|ty| match ty.kind() {
///         TypeKind::Index => ty.context().integer_type(64).map(Some),
///         _ => Ok(Some(ty)),
///     })
///     .signatures("func")
///     .pattern(Pattern::new("index.add", |builder, op| {
///         let sum = OpSpec::new("arith.addi").operands(op.converted_operands()?);
///         op.replace(&[builder.build_value(sum)?])?;
///         Ok(true)
///     }));
///
/// let context = Context::new();
/// let module = context.parse(
///     "func.func @f(%x: index) -> index {
///        %sum = index.add %x, %x
///        return %sum : index
///      }",
/// )?;
/// lowering.apply(module, ConversionMode::Partial)?;
/// assert!(module.to_string().contains("arith.addi %arg0, %arg0 : i64"));
/// # Ok::<(), pleat::Error>(())
/// ```
///
/// What a pattern replaces or erases stays in place until the whole conversion has succeeded. So
/// [`Op::operand`] gives the original operand, and [`Value::converted`](crate::Value::converted)
/// what stands for it by now.
#[derive(Clone, Default)]
#[must_use]
pub struct Conversion {
    steps: Vec<Step>,
}

debug_by_field!(Conversion, steps);

impl Conversion {
    /// A conversion with no marks, type rules or patterns.
    pub fn new() -> Self {
        Self::default()
    }

    fn with(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    /// `name` is an op's, a dialect's, or empty for all other ops. The most specific name decides,
    /// and of two marks for one name the later.
    pub fn mark(self, name: impl Into<String>, legality: Legality) -> Self {
        self.with(Step::Mark(name.into(), legality))
    }

    /// The same, with a hook that is asked about each op, and again after the op has changed.
    pub fn mark_dynamically<F>(self, name: impl Into<String>, decide: F) -> Self
    where
        F: Fn(Op<'_>) -> Result<Legality> + Send + Sync + 'static,
    {
        self.with(Step::MarkDynamically(name.into(), Arc::new(decide)))
    }

    /// Adds a rule that gives the one type that a type becomes, which may be itself. `None` leaves
    /// the question to the rules that were added earlier. With no rules every type stays as it is;
    /// otherwise a type that no rule answers for cannot be converted.
    pub fn convert_type<F>(self, rule: F) -> Self
    where
        F: Fn(Type<'_>) -> Result<Option<Type<'_>>> + Send + Sync + 'static,
    {
        self.with(Step::Type(TypeRule::Convert(Arc::new(rule))))
    }

    /// The same for a rule that gives any number of types.
    pub fn split_type<F>(self, rule: F) -> Self
    where
        F: Fn(Type<'_>) -> Result<Option<Vec<Type<'_>>>> + Send + Sync + 'static,
    {
        self.with(Step::Type(TypeRule::Split(Arc::new(rule))))
    }

    /// Adds a rule that describes the op to take the place of a
    /// `builtin.unrealized_conversion_cast` that is left at the end, in either direction. `None`
    /// leaves the cast to the rules that were added earlier.
    pub fn materialize_casts<F>(self, describe: F) -> Self
    where
        F: Fn(Op<'_>) -> Result<Option<OpSpec<'_>>> + Send + Sync + 'static,
    {
        self.with(Step::Type(TypeRule::Materialize(Arc::new(describe))))
    }

    /// Adds a pattern. It is tried only on an op whose operand types can all be converted.
    pub fn pattern(self, pattern: Pattern) -> Self {
        self.with(Step::Pattern(pattern))
    }

    /// Converts the types of ops that only hand values on, such as those of `"func"`, `"cf"` and
    /// `"scf"`, and makes them illegal until then. `name` is an op's or a dialect's.
    pub fn signatures(self, name: impl Into<String>) -> Self {
        self.with(Step::Signatures(name.into()))
    }

    /// Adds what `convert-to-llvm` has for these dialects, which have commas between them, or for
    /// all if that is empty. Call it once, before you add type rules of your own.
    pub fn llvm_lowering(self, dialects: impl Into<String>) -> Self {
        self.with(Step::LlvmLowering(dialects.into()))
    }

    pub(crate) fn lower(&self, scope: Scope, keep: &mut Keep) -> Result<Vec<Setup>> {
        self.steps.iter().map(|step| step.lower(scope, keep)).collect()
    }

    /// Verifies `root` and converts what is inside it. After an error the IR is as it was, unless
    /// the error comes from [`Conversion::materialize_casts`], whose rules run last.
    pub fn apply(&self, root: Op<'_>, mode: ConversionMode) -> Result<()> {
        let mode = match mode {
            ConversionMode::Partial => sys::PL_CONVERT_PARTIAL,
            ConversionMode::Full => sys::PL_CONVERT_FULL,
            ConversionMode::Analysis => sys::PL_CONVERT_ANALYSIS,
        };
        let (context, scope) = (root.context(), Scope::of_driver(root, Power::Convert)?);
        let mut keep = context.keep_briefly();
        let conversion = call!(pl_conversion_create(context))?;
        let raw = conversion.raw();
        for setup in self.lower(scope, &mut keep)? {
            // SAFETY: `conversion` is dropped before `keep`.
            context.run(|_| unsafe { setup.add_to(raw) })?;
        }
        call!(pl_conversion_apply(&conversion, root, mode))
    }
}
