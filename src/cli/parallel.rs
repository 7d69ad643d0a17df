//! An ordered parallel map over an iterator that may be endless or may block.
//!
//! The calling thread fetches tasks, spawns them on rayon's pool and consumes their results in
//! order. Only a few tasks are in flight at a time, so memory use is bounded.

use std::collections::VecDeque;
use std::iter;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

/// Tasks in flight per core. With several, one slow task does not leave the other cores idle.
const TASKS_PER_CORE: usize = 3;
/// How long a task collects results before sending them. It is too short for a user to notice, and
/// long enough that hundreds of quick results share one write.
const BATCH_DURATION: Duration = Duration::from_millis(20);

/// Runs `work` on each task and passes the results to `consume` in order, until it breaks or fails.
///
/// A single task runs on the calling thread.
pub(super) fn map<T: Send, R: Send, E>(
    tasks: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(R) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let consume_one = |mut batch: Vec<R>| consume(batch.remove(0));
    flat_map(tasks, |_| false, |task| iter::once(work(task)), consume_one)
}

/// Like [`map`], for tasks with several results. `consume` receives them in non-empty batches.
///
/// If `next_may_block` is true of a task, every result so far is consumed before the next task is
/// fetched. Otherwise a program that waits for each answer would deadlock with us.
pub(super) fn flat_map<T: Send, R: Send, I: Iterator<Item = R>, E>(
    tasks: impl Iterator<Item = T>,
    next_may_block: impl Fn(&T) -> bool,
    work: impl Fn(T) -> I + Sync,
    mut consume: impl FnMut(Vec<R>) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let consume = |batch| match consume(batch) {
        Ok(flow) => flow.map_break(Ok),
        Err(error) => ControlFlow::Break(Err(error)),
    };
    let outcome = run(
        tasks,
        next_may_block,
        |task| in_batches(work(task)),
        consume,
    );
    outcome.break_value().unwrap_or(Ok(()))
}

/// Groups the results that arrive within each [`BATCH_DURATION`].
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
    mut consume: impl FnMut(R) -> ControlFlow<B>,
) -> ControlFlow<B> {
    // Stay on this thread until two tasks are ready at once, so that small jobs start no threads.
    let first = loop {
        match tasks.next() {
            Some(task) if next_may_block(&task) => work(task).try_for_each(&mut consume)?,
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
        return tasks.flat_map(work).try_for_each(consume);
    }
    // The scope waits for every task. After a break, this flag stops queued tasks from starting,
    // and running tasks stop when they find that their receiver has been dropped.
    let is_cancelled = &AtomicBool::new(false);
    let work = &work;
    rayon::in_place_scope_fifo(|scope| {
        let mut deliver = |results: Receiver<R>| {
            let flow = results.iter().try_for_each(&mut consume);
            is_cancelled.store(flow.is_break(), Ordering::Relaxed);
            flow
        };
        let mut in_flight = VecDeque::new();
        for task in tasks {
            let max_in_flight = if next_may_block(&task) {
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
            let excess = in_flight.len().saturating_sub(max_in_flight);
            in_flight.drain(..excess).try_for_each(&mut deliver)?;
        }
        in_flight.into_iter().try_for_each(deliver)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_tasks_stop_when_the_consumer_breaks() {
        let endless_work = |task: u32| {
            (0..).map(move |index: u32| {
                thread::sleep(Duration::from_millis(1));
                (task, index)
            })
        };
        let mut consumed = Vec::new();
        let outcome: Result<(), ()> = flat_map(
            0..,
            |_| false,
            endless_work,
            |batch| {
                consumed.extend(batch);
                Ok(ControlFlow::Break(()))
            },
        );
        assert_eq!((outcome, consumed[0]), (Ok(()), (0, 0)));
    }
}
