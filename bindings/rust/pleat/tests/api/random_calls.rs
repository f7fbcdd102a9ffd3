//! Random calls, with erased and foreign handles among their arguments, from outside hooks and from
//! inside each kind that may change the IR. A call may fail, but none may crash or panic.
//!
//! `PLEAT_SEEDS` sets how many sequences each test makes.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::{env, iter};

use pleat::ConversionMode::Partial;
use pleat::{
    Attribute, Block, Builder, Context, Conversion, Legality, Op, OpSpec, Pattern, Result, Type,
    Value,
};

use crate::support::*;

const PROGRAM: &str = "
func.func private @g(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %is_zero = arith.cmpi eq, %x, %zero : i32
  cf.cond_br %is_zero, ^exit(%x : i32), ^other
^other:
  %less = arith.subi %zero, %x : i32
  cf.br ^exit(%less : i32)
^exit(%result: i32):
  return %result : i32
}
func.func @f(%x: i32, %c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %sum = arith.addi %x, %one : i32
  %choice = scf.if %c -> i32 {
    %called = func.call @g(%sum) : (i32) -> i32
    scf.yield %called : i32
  } else {
    %product = arith.muli %sum, %sum : i32
    scf.yield %product : i32
  }
  return %choice : i32
}";

const NAMES: [&str; 8] = [
    "arith.addi",
    "arith.subi",
    "arith.select",
    "arith.constant",
    "arith.extsi",
    "scf.if",
    "cf.br",
    "func.return",
];
const TYPES: [&str; 4] = ["i32", "i32", "i1", "tensor<2xf32>"];
const ATTR_NAMES: [&str; 4] = ["value", "sym_name", "function_type", "callee"];
const ATTRS: [&str; 5] = ["0 : i32", "true", r#""f""#, "@f", "(i32) -> i32"];
const PIPELINES: [&str; 4] = ["canonicalize", "cse", "sccp", "inline"];

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Remembers every handle that it has seen, erased or not.
struct Caller<'c> {
    context: &'c Context,
    random: Random,
    ops: Vec<Op<'c>>,
    blocks: Vec<Block<'c>>,
    values: Vec<Value<'c>>,
}

impl<'c> Caller<'c> {
    fn new(root: Op<'c>, seed: u64) -> Self {
        let (context, random) = (root.context(), Random(seed));
        let mut caller = Self { context, random, ops: vec![], blocks: vec![], values: vec![] };
        caller.remember(root);
        caller
    }

    fn remember(&mut self, root: Op<'c>) {
        for op in root.walk() {
            self.ops.push(op);
            self.values.extend(op.results());
            for block in op.regions().flat_map(|region| region.blocks()) {
                self.blocks.push(block);
                self.values.extend(block.arguments());
            }
        }
    }

    fn values(&mut self) -> Vec<Value<'c>> {
        (0..self.random.below(4)).map(|_| self.random.pick(&self.values)).collect()
    }

    fn ty(&mut self) -> Result<Type<'c>> {
        self.context.parse_type(self.random.pick(&TYPES))
    }

    fn attr(&mut self) -> Result<Attribute<'c>> {
        self.context.parse_attr(self.random.pick(&ATTRS))
    }

    fn spec(&mut self) -> Result<OpSpec<'c>> {
        let spec = OpSpec::new(self.random.pick(&NAMES)).operands(self.values());
        Ok(match self.random.below(4) {
            0 => spec.results([self.ty()?]),
            1 => spec.attr("value", self.attr()?),
            2 => spec.successors([self.random.pick(&self.blocks)]),
            _ => spec,
        })
    }

    fn change_op(&mut self, op: Op<'c>) -> Result<()> {
        let (index, value) = (self.random.below(3), self.random.pick(&self.values));
        match self.random.below(9) {
            0 => op.erase(),
            1 => op.replace(&[value]),
            2 => op.set_operand(index, value),
            3 => op.set_operands(&self.values()),
            4 => op.set_attr(self.random.pick(&ATTR_NAMES), self.attr().ok().filter(|_| index > 0)),
            5 => op.set_successor(index, self.random.pick(&self.blocks)),
            6 => value.replace_uses(self.random.pick(&self.values)),
            7 => value.replace_with_parts(&self.values()),
            _ => value.set_type(self.ty()?),
        }
    }

    fn change_block(&mut self, block: Block<'c>) -> Result<()> {
        let other = self.random.pick(&self.blocks);
        let region = |block: Block<'c>| (!block.is_erased()).then(|| block.region())?;
        match (self.random.below(7), region(block), region(other)) {
            (0, ..) => block.add_argument(self.ty()?).map(|new| self.values.push(new)),
            (1, ..) => block.erase_argument(self.random.below(2)),
            (2, ..) => {
                block.split_before(self.random.pick(&self.ops)).map(|new| self.blocks.push(new))
            }
            (3, ..) => block.convert_arguments().map(drop),
            (4, Some(region), _) => region.add_block(&[]).map(|new| self.blocks.push(new)),
            (5, Some(from), Some(to)) => from.move_blocks_to(to),
            _ => block.erase(),
        }
    }

    fn build(&mut self, builder: &Builder<'c>, op: Op<'c>) -> Result<()> {
        match self.random.below(8) {
            0 => builder.move_before(op),
            1 => builder.move_to_end(self.random.pick(&self.blocks)),
            2 => builder.build(self.spec()?).map(|new| self.remember(new)),
            3 => builder.build_value(self.spec()?).map(|new| self.values.push(new)),
            4 => builder.copy(op).map(|new| self.remember(new)),
            5 => builder.insert(op),
            6 => builder.insert_symbol(op).map(drop),
            _ => builder.inline_block(self.random.pick(&self.blocks), &self.values()),
        }
    }

    fn ask(&mut self, op: Op<'c>) -> Result<()> {
        let value = self.random.pick(&self.values);
        match self.random.below(9) {
            0 => op.verify(),
            1 => op.print(Default::default()).map(drop),
            2 => op.to_bytecode().map(drop),
            3 => op.run_pipeline(self.random.pick(&PIPELINES)),
            4 => op.evaluate(&[self.attr()?], Some(100)).map(drop),
            5 => op.dominates(self.random.pick(&self.ops)).map(drop),
            6 => op.find_symbol(self.attr()?).map(drop),
            7 if !value.is_erased() => value.constant().map(drop).ok_or("no constant".into()),
            _ => value.converted().map(|new| {
                self.values.push(new);
                self.ops.extend(new.defining_op());
            }),
        }
    }

    /// Gives how many of the calls have succeeded.
    fn make_calls(&mut self, builder: &Builder<'c>, count: usize) -> usize {
        let mut call = || {
            let (op, block) = (self.random.pick(&self.ops), self.random.pick(&self.blocks));
            match self.random.below(7) {
                0 | 1 => self.change_op(op),
                2 => self.change_block(block),
                3 | 4 => self.build(builder, op),
                _ => self.ask(op),
            }
        };
        (0..count).filter(|_| call().is_ok()).count()
    }
}

/// `run` gives how many calls have succeeded, which shows that the sequences get somewhere.
fn for_each_seed(run: fn(Op<'_>, u64) -> Result<usize>) -> Result<()> {
    let seeds = env::var("PLEAT_SEEDS").map_or(500, |count| count.parse().unwrap());
    let mut successes = 0;
    for seed in 0..seeds {
        let context = Context::new();
        let module = context.parse(PROGRAM)?;
        successes += run(module, seed)?;
        if !module.is_erased() && module.verify().is_ok() {
            // This is refused if an op that stands in no block uses one of the module's values.
            _ = module.run_pipeline("canonicalize");
            context.parse(module.to_string())?;
        }
    }
    assert!(successes as u64 > seeds / 2, "only {successes} calls have succeeded");
    Ok(())
}

#[test]
fn outside_hooks() -> Result<()> {
    for_each_seed(|module, seed| {
        let other = Context::new();
        let mut caller = Caller::new(module, seed);
        caller.remember(find(other.parse(ADD_AND_MULTIPLY)?, "func.func"));
        Ok(caller.make_calls(&Builder::new(module.context())?, 60))
    })
}

#[test]
fn in_a_pass() -> Result<()> {
    for_each_seed(|module, seed| {
        let successes = Arc::new(AtomicUsize::new(0));
        let counter = successes.clone();
        _ = run_as_pass(module, "func.func(test)", move |function| {
            let mut caller = Caller::new(function.parent().unwrap(), seed);
            counter.fetch_add(caller.make_calls(&Builder::new(function.context())?, 30), Relaxed);
            Ok(())
        });
        Ok(successes.load(Relaxed))
    })
}

/// Drives a pattern that makes a few calls each time, and now and then says that it has applied.
fn drive_pattern(seed: u64, drive: impl FnOnce(Pattern) -> Result<()>) -> Result<usize> {
    let (successes, tries) = (Arc::new(AtomicUsize::new(0)), AtomicU64::new(0));
    let counter = successes.clone();
    _ = drive(Pattern::new("", move |builder, op| {
        let tries = tries.fetch_add(1, Relaxed);
        let module = iter::successors(Some(op), |op| op.parent()).last().unwrap();
        let mut caller = Caller::new(module, seed << 8 | tries);
        if tries > 30 || caller.values.is_empty() {
            return Ok(false);
        }
        counter.fetch_add(caller.make_calls(builder, 3), Relaxed);
        Ok(caller.random.below(2) == 0)
    }));
    Ok(successes.load(Relaxed))
}

#[test]
fn in_a_greedy_pattern() -> Result<()> {
    for_each_seed(|module, seed| drive_pattern(seed, |pattern| module.apply_patterns(&[pattern])))
}

#[test]
fn in_a_conversion_pattern() -> Result<()> {
    for_each_seed(|module, seed| {
        let conversion = Conversion::new()
            .convert_type(|ty| ty.context().integer_type(64).map(Some))
            .mark("func", Legality::Legal);
        drive_pattern(seed, |pattern| conversion.pattern(pattern).apply(module, Partial))
    })
}
