//! MLIR's folding, canonicalization and dialect conversion, with hooks in safe Rust.
//!
//! This defines an op with a fold. Every pass then uses the fold, on scalars and tensors alike:
//!
//! ```
//! use pleat::{Context, Dialect, Fold, OpDef, Traits};
//!
//! let max = OpDef::new("toy.max", "(lhs: T, rhs: T) -> (result: T) where T: like<int>")
//!     .format("$lhs `,` $rhs attr-dict `:` type($result)")
//!     .traits(Traits::PURE | Traits::COMMUTATIVE)
//!     .fold(Fold::integers(|[a, b]| Some(a.max(b))));
//!
//! let context = Context::new();
//! context.add_dialect(&Dialect::new("toy").op(max))?;
//! let module = context.parse(
//!     "func.func @f() -> tensor<2xi32> {
//!        %a = arith.constant dense<[1, 7]> : tensor<2xi32>
//!        %b = arith.constant dense<4> : tensor<2xi32>
//!        %max = toy.max %a, %b : tensor<2xi32>
//!        return %max : tensor<2xi32>
//!      }",
//! )?;
//! module.run_pipeline("canonicalize")?;
//! assert!(module.to_string().contains("dense<[4, 7]>"));
//! # Ok::<(), pleat::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | read, walk and print IR | [`Context::parse`], [`Op`], [`Value`], [`Block`], [`Region`] |
//! | make and read types and constants | [`Type`], [`Attribute`], [`Element`] |
//! | build and change IR | [`Builder`], [`OpSpec`], [`Op::replace`] |
//! | define a dialect | [`Dialect`], [`OpDef`], [`KindDef`], [`Fold`], [`Interface`] |
//! | rewrite | [`Op::run_pipeline`], [`Pattern`], [`Pass`], [`Conversion`] |
//!
//! # Handles
//!
//! A [`Context`] owns the IR. An [`Op`] or any other handle is a small `Copy` value that borrows
//! the context, so it can neither outlive it nor go to another thread:
//!
//! ```compile_fail,E0505
//! let context = pleat::Context::new();
//! let module = context.parse("").unwrap();
//! drop(context);
//! module.name();
//! ```
//!
//! ```compile_fail,E0277
//! let context = pleat::Context::new();
//! let module = context.parse("").unwrap();
//! std::thread::scope(|scope| drop(scope.spawn(|| module.name())));
//! ```
//!
//! A handle also knows when its op, block or value has been erased. A method that returns a
//! [`Result`] then gives an error, as it does for a handle of another context. Any other method
//! panics, as indexing does.
//!
//! ```
//! let context = pleat::Context::new();
//! let module = context.parse("%unused = arith.constant 1 : i32")?;
//! let constant = module.walk().nth(1).unwrap();
//! module.run_pipeline("canonicalize")?;
//! assert!(constant.is_erased());
//! assert_eq!(constant.verify().unwrap_err().message(), "the op has been erased");
//! # Ok::<(), pleat::Error>(())
//! ```
//!
//! # Hooks
//!
//! A hook is a closure that is `Send + Sync + 'static`, since Pleat may call it on several threads
//! at once. It fails the call that it runs under by returning an error. If it panics, no more
//! hooks run, Pleat's frames return in order, and the panic goes on from the outermost call. The
//! handles that a hook gets last until it returns:
//!
//! ```compile_fail,E0521
//! use std::cell::Cell;
//! thread_local!(static KEPT: Cell<Option<pleat::Op<'static>>> = Cell::new(None));
//! pleat::Pass::new("keep", |op, _| Ok(KEPT.set(Some(op))));
//! ```
//!
//! A hook cannot capture a handle from outside:
//!
//! ```compile_fail,E0277
//! let context: &'static _ = Box::leak(Box::new(pleat::Context::new()));
//! let outer = context.parse("").unwrap();
//! pleat::Pass::new("erase", move |_, _| outer.erase());
//! ```
//!
//! | hook | may change |
//! |---|---|
//! | a pass | what is inside its op, and that op's attributes; it may also run pipelines, patterns and conversions there |
//! | a pattern | the same for the root of [`Op::apply_patterns`] or [`Conversion::apply`], or else for the nearest isolated op around its own |
//! | a fold | its own op, through its [`Folding`] |
//! | any other | nothing |
//!
//! Any other change is an error. With [`Setting::Threads`] above one, other threads may be working
//! beside a hook that runs inside a nested isolated op, such as a function. That hook may read the
//! names and attributes of the ops outside, but it panics if it looks into their regions, and it
//! may not change the attributes of the function itself.
//!
//! # Linking
//!
//! [`pleat_sys`] says how the C library is found or built.

mod context;
mod define;
mod error;
mod ffi;
mod ir;
mod rewrite;
mod safety;

pub use context::{Context, Setting};
pub use define::dialect::Dialect;
pub use define::fold::Fold;
pub use define::folding::{Folded, Folding};
pub use define::interface::{Interface, Subject};
pub use define::kind_def::KindDef;
pub use define::op_def::OpDef;
pub use define::op_hooks::Inference;
pub use define::run::Run;
pub use define::traits::Traits;
pub use error::{Diagnostic, Error, Result, Severity};
pub use ir::attribute::{Attribute, AttributeKind};
pub use ir::block::{Block, Region};
pub use ir::builder::Builder;
pub use ir::dense::Element;
pub use ir::location::{Location, Place};
pub use ir::op::Op;
pub use ir::op_spec::OpSpec;
pub use ir::text::PrintOptions;
pub use ir::types::{DYNAMIC, Signedness, Type, TypeKind};
pub use ir::value::{Use, Value};
pub use rewrite::conversion::{Conversion, ConversionMode, Legality};
pub use rewrite::pass::{Pass, PassOptions};
pub use rewrite::pattern::Pattern;

// The examples of the manual are tested with the others.
#[cfg(doctest)]
#[doc = include_str!("../../../../docs/rust.md")]
struct Manual;
