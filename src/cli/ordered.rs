//! Work on all cores, with results in order and bounded memory.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

/// How many tasks per core may be under way, so that one slow task does not idle the rest.
const TASKS_PER_CORE: usize = 3;

/// Gives `take` the result of `work` on each task, in order, until it fails.
///
/// A lone task starts no thread.
pub(super) fn map<T: Send, R: Send, E>(
    tasks: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    map_live(tasks, |_| false, work, take)
}

/// As [`map`]. After a task that `precedes_wait`, all results are given before the next is sought.
pub(super) fn map_live<T: Send, R: Send, E>(
    mut tasks: impl Iterator<Item = T>,
    precedes_wait: impl Fn(&T) -> bool,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let first = loop {
        match tasks.next() {
            Some(task) if precedes_wait(&task) => take(work(task))?,
            Some(task) => break task,
            None => return Ok(()),
        }
    };
    let mut tasks = tasks.peekable();
    let cores = match tasks.peek() {
        Some(_) => thread::available_parallelism().map_or(1, NonZero::get),
        None => 1,
    };
    let tasks = std::iter::once(first).chain(tasks);
    if cores == 1 {
        return tasks.map(work).try_for_each(take);
    }
    let work = &work;
    rayon::in_place_scope_fifo(|scope| {
        // A result is missing only after a panic, which the scope passes on.
        let mut deliver = |result: Receiver<R>| result.recv().map_or(Ok(()), &mut take);
        let mut under_way = VecDeque::new();
        for task in tasks {
            let room = if precedes_wait(&task) {
                0
            } else {
                cores * TASKS_PER_CORE
            };
            let (sender, result) = sync_channel(1);
            scope.spawn_fifo(move |_| drop(sender.send(work(task))));
            under_way.push_back(result);
            while under_way.len() > room {
                under_way.pop_front().map_or(Ok(()), &mut deliver)?;
            }
        }
        under_way.into_iter().try_for_each(deliver)
    })
}
