use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::Duration;

use pleat::{Context, Fold, Op, Result, Setting};

use crate::support::*;

/// Enough of them that Pleat starts its threads.
fn many_functions() -> String {
    (0..2000).map(|index| UNARY_OF_SEVEN.replace("@f", &format!("@f{index}"))).collect()
}

fn parallel_context() -> Result<Context> {
    let context = context_with(unary().fold(Fold::integers(|[x]| Some(-x))))?;
    context.set(Setting::Threads(4))?;
    Ok(context)
}

fn run_on_each_function<F>(run: F) -> Result<()>
where
    F: Fn(Op<'_>) -> Result<()> + Send + Sync + 'static,
{
    run_as_pass(parallel_context()?.parse(many_functions())?, "func.func(test)", run)
}

#[test]
fn hooks_change_their_own_functions() -> Result<()> {
    let context = parallel_context()?;
    let module = context.parse(many_functions())?;
    let folded = find(module, "toy.unary");
    run_as_pass(module, "func.func(test)", |function| {
        let constant = find(function, "arith.constant");
        constant.set_attr("value", function.context().parse_attr("9 : i32")?)?;
        function.run_pipeline("canonicalize")
    })?;
    assert_eq!(module.to_string().matches("arith.constant -9 : i32").count(), 2000);
    assert!(folded.is_erased());
    Ok(())
}

#[test]
fn panic_of_another_thread_comes_out_of_the_call() {
    let caller = thread::current().id();
    let (other_has_come, arrival) = (Mutex::new(false), Condvar::new());
    let run = move |_: Op<'_>| {
        if thread::current().id() != caller {
            *other_has_come.lock().unwrap() = true;
            arrival.notify_all();
            panic!("on another thread");
        }
        let (guard, limit) = (other_has_come.lock().unwrap(), Duration::from_secs(60));
        let has_come = *arrival.wait_timeout_while(guard, limit, |has_come| !*has_come).unwrap().0;
        if has_come { Ok(()) } else { Err("no other thread has started".into()) }
    };
    assert_panics(|| run_on_each_function(run), "on another thread");
}

fn neighbour(function: Op<'_>) -> Op<'_> {
    function.next().or(function.previous()).unwrap()
}

#[test]
fn hook_reads_only_the_outside_of_other_functions() -> Result<()> {
    run_on_each_function(|function| {
        assert_eq!(
            neighbour(function).attrs()?.entry("function_type"),
            function.attr("function_type")
        );
        Ok(())
    })?;
    assert_fails(run_on_each_function(|function| neighbour(function).verify()), "other threads");
    assert_fails(run_on_each_function(|function| function.set_attr("a", None)), "other threads");

    let peek = |function: Op<'_>| neighbour(function).body().map(drop).ok_or("no body".into());
    assert_panics(|| run_on_each_function(peek), "other threads");
    Ok(())
}

#[test]
fn context_moves_to_another_thread() -> Result<()> {
    let context = parallel_context()?;
    let fold = move || after(&context, "canonicalize", UNARY_OF_SEVEN).map(returned);
    assert_eq!(thread::spawn(fold).join().unwrap()?, ["-7 : i32"]);
    Ok(())
}
