//! Reading and writing MLIR text and bytecode, and writing LLVM IR.

use std::fmt;

use pleat_sys as sys;

use crate::ffi::{Argument, Frame, call, written_by};
use crate::safety::Power;
use crate::{Context, Op, Result};

/// How [`Op::print`] writes an op: mlir-opt's `--mlir-print` flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PrintOptions {
    /// The generic form, which an op that is not valid gets anyway.
    pub generic: bool,
    /// No aliases, and values are numbered from the nearest isolated op.
    pub local_scope: bool,
    /// Locations.
    pub debug_info: bool,
    /// Leaves out the elements of each constant that has more than so many, splats aside.
    pub elide_elements_above: Option<u64>,
}

impl Argument for PrintOptions {
    type Raw = *const sys::PlPrintOptions;

    fn lend(self, frame: &mut Frame<'_>) -> Result<Self::Raw> {
        Ok(frame.hold_one(sys::PlPrintOptions {
            version: sys::PL_VERSION,
            generic: self.generic,
            local_scope: self.local_scope,
            debug_info: self.debug_info,
            elides_elements: self.elide_elements_above.is_some(),
            most_elements: self.elide_elements_above.unwrap_or_default(),
        }))
    }
}

struct Source<'a> {
    name: &'a str,
    text: &'a [u8],
}

impl Argument for Source<'_> {
    type Raw = *const sys::PlSource;

    fn lend(self, frame: &mut Frame<'_>) -> Result<Self::Raw> {
        let source = sys::PlSource {
            version: sys::PL_VERSION,
            name: self.name.lend(frame)?,
            text: self.text.lend(frame)?,
            ..Default::default()
        };
        Ok(frame.hold_one(source))
    }
}

/// Reading IR.
impl Context {
    /// Reads and verifies MLIR text or bytecode. It gives the only op if that is a module, and
    /// otherwise a module around the ops. A hook may not parse.
    pub fn parse(&self, source: impl AsRef<[u8]>) -> Result<Op<'_>> {
        self.parse_named("<text>", source)
    }

    /// The same, with a file name for locations.
    pub fn parse_named(&self, name: &str, source: impl AsRef<[u8]>) -> Result<Op<'_>> {
        self.check_power(Power::Own, "parse ops")?;
        let source = Source { name, text: source.as_ref() };
        call!(pl_op_parse(self, source))
    }

    /// A new module, whose [body](Op::body) is empty.
    pub fn module(&self) -> Result<Op<'_>> {
        self.parse("")
    }
}

/// Writing IR.
impl Op<'_> {
    /// Writes it as MLIR text. That is UTF-8, unless it quotes a type or an attribute of an
    /// unregistered dialect that was not.
    ///
    /// A hook always gets local scope. One that may change nothing also gets the generic form,
    /// since the custom form takes verifying.
    pub fn print(self, options: PrintOptions) -> Result<Vec<u8>> {
        let power = self.context().access.power;
        let options = PrintOptions {
            generic: options.generic || power == Power::Read,
            local_scope: options.local_scope || power != Power::Own,
            ..options
        };
        written_by!(pl_op_print(self.context(), self, options))
    }

    /// Verifies it, and writes it as MLIR bytecode.
    pub fn to_bytecode(self) -> Result<Vec<u8>> {
        self.context().check_power(Power::Pass, "write bytecode")?;
        written_by!(pl_op_emit_bytecode(self.context(), self))
    }

    /// Writes a module in the llvm dialect as LLVM IR.
    pub fn to_llvm_ir(self) -> Result<String> {
        self.context().check_power(Power::Pass, "write LLVM IR")?;
        let bytes = written_by!(pl_op_emit_llvm(self.context(), self))?;
        String::from_utf8(bytes).map_err(|error| self.error(error))
    }
}

/// For `Display`, which has no way to give an error.
pub(super) fn show(text: Result<Vec<u8>>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match text {
        Ok(text) => f.pad(&String::from_utf8_lossy(&text)),
        Err(error) => write!(f, "<<{}>>", error.message()),
    }
}

impl fmt::Display for Op<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(self.print(PrintOptions::default()), f)
    }
}
