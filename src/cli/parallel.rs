//! Work on all cores, with results in order and bounded memory.

use std::collections::VecDeque;
use std::iter;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

/// How many tasks per core may be under way, so that one slow task does not idle the rest.
const TASKS_PER_CORE: usize = 3;
/// How long a task gathers results before it hands them on: too short for a person to notice, and
/// long enough that quick results are written by the hundred.
const BATCH_DURATION: Duration = Duration::from_millis(20);

/// Gives `take` the result of `work` on each task, in order, until it breaks or fails.
///
/// A lone task starts no thread.
pub(super) fn map<T: Send, R: Send, E>(
    tasks: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let take_lone = |mut batch: Vec<R>| take(batch.remove(0));
    flat_map(tasks, |_| false, |task| iter::once(work(task)), take_lone)
}

/// As [`map`], for tasks with several results, which come in batches that are never empty.
///
/// After a task that `precedes_wait`, all results are given before the next is sought.
pub(super) fn flat_map<T: Send, R: Send, I: Iterator<Item = R>, E>(
    tasks: impl Iterator<Item = T>,
    next_may_block: impl Fn(&T) -> bool,
    work: impl Fn(T) -> I + Sync,
    mut take: impl FnMut(Vec<R>) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let take = |batch| match take(batch) {
        Ok(flow) => flow.map_break(Ok),
        Err(error) => ControlFlow::Break(Err(error)),
    };
    let outcome = run(tasks, next_may_block, |task| in_batches(work(task)), take);
    outcome.break_value().unwrap_or(Ok(()))
}

fn in_batches<R>(results: impl Iterator<Item = R>) -> impl Iterator<Item = Vec<R>> {
    let mut results = results.fuse();
    iter::from_fn(move || {
        let started = Instant::now();
        let mut batch = vec![results.next()?];
        while started.elapsed() < BATCH_DURATION
            && let Some(result) = results.next()
        {
            batch.push(result);
        }
        Some(batch)
    })
}

fn run<T: Send, R: Send, I: Iterator<Item = R>, B>(
    mut tasks: impl Iterator<Item = T>,
    next_may_block: impl Fn(&T) -> bool,
    work: impl Fn(T) -> I + Sync,
    mut take: impl FnMut(R) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let first = loop {
        match tasks.next() {
            Some(task) if next_may_block(&task) => work(task).try_for_each(&mut take)?,
            Some(task) => break task,
            None => return ControlFlow::Continue(()),
        }
    };
    let mut tasks = tasks.peekable();
    let cores = match tasks.peek() {
        Some(_) => thread::available_parallelism().map_or(1, NonZero::get),
        None => 1,
    };
    let tasks = iter::once(first).chain(tasks);
    if cores == 1 {
        return tasks.flat_map(work).try_for_each(take);
    }
    // The scope waits for every task, so those that are no longer wanted must give up.
    let is_cancelled = &AtomicBool::new(false);
    let work = &work;
    rayon::in_place_scope_fifo(|scope| {
        let mut deliver = |results: Receiver<R>| {
            let flow = results.iter().try_for_each(&mut take);
            is_cancelled.store(flow.is_break(), Ordering::Relaxed);
            flow
        };
        let mut in_flight = VecDeque::new();
        for task in tasks {
            let room = if next_may_block(&task) {
                0
            } else {
                cores * TASKS_PER_CORE
            };
            let (sender, results) = channel();
            scope.spawn_fifo(move |_| {
                if !is_cancelled.load(Ordering::Relaxed) {
                    let _ = work(task).try_for_each(|result| sender.send(result));
                }
            });
            in_flight.push_back(results);
            let excess = in_flight.len().saturating_sub(room);
            in_flight.drain(..excess).try_for_each(&mut deliver)?;
        }
        in_flight.into_iter().try_for_each(deliver)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_tasks_give_up_once_their_results_are_not_wanted() {
        let slowly = |task: u32| {
            (0..).map(move |index: u32| {
                thread::sleep(Duration::from_millis(1));
                (task, index)
            })
        };
        let mut taken = Vec::new();
        let outcome: Result<(), ()> = flat_map(
            0..,
            |_| false,
            slowly,
            |batch| {
                taken.extend(batch);
                Ok(ControlFlow::Break(()))
            },
        );
        assert_eq!((outcome, taken[0]), (Ok(()), (0, 0)));
    }
}
