//! Works on tasks in several threads, and hands on their outputs in the order of the tasks.

use std::{
    io, iter,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
};

/// Takes an output, and says whether anyone still listens.
pub type Emit<'a, Output> = &'a dyn Fn(Output) -> bool;

/// One thread draws `tasks`, `threads` do `work`, and this one gives the outputs to `take`. Every queue is
/// bounded. A panic in any thread is an error.
pub fn in_order<Task: Send + 'static, Output: Send + 'static>(
    threads: usize,
    tasks: impl Iterator<Item = Task> + Send + 'static,
    work: impl Fn(Task, Emit<Output>) + Send + Sync + 'static,
    mut take: impl FnMut(Output) -> io::Result<()>,
) -> io::Result<()> {
    // `None` ends a task's outputs, which tells it from one that panicked.
    let (to_workers, waiting) = mpsc::sync_channel::<(Task, mpsc::SyncSender<Option<Output>>)>(1);
    for shared in iter::repeat_n(Arc::new((Mutex::new(waiting), work)), threads) {
        thread::spawn(move || {
            let next = || shared.0.lock().unwrap_or_else(PoisonError::into_inner).recv();
            while let Ok((task, outputs)) = next() {
                shared.1(task, &|output| outputs.send(Some(output)).is_ok());
                outputs.send(None).unwrap_or(());
            }
        });
    }
    let (to_taker, queue) = mpsc::sync_channel(2 * threads);
    let reader = thread::spawn(move || {
        for task in tasks {
            let (sender, outputs) = mpsc::sync_channel(4);
            if to_taker.send(outputs).is_err() || to_workers.send((task, sender)).is_err() {
                break;
            }
        }
    });
    let bug = || io::Error::other("Arbiter met a bug, and has not read all the games");
    for outputs in queue {
        while let Some(output) = outputs.recv().map_err(|_| bug())? {
            take(output)?;
        }
    }
    reader.join().map_err(|_| bug())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_the_reader_or_in_a_worker_is_an_error() {
        let run = |in_reader: usize, in_worker: usize| {
            let tasks = (0..50).inspect(move |&task| assert_ne!(task, in_reader));
            let work = move |task, emit: Emit<usize>| assert!(task != in_worker && emit(task));
            let mut taken = Vec::new();
            in_order(3, tasks, work, |task| {
                taken.push(task);
                Ok(())
            })
            .map(|()| taken)
            .ok()
        };
        assert_eq!([run(99, 99), run(20, 99), run(99, 20)], [Some((0..50).collect()), None, None]);
    }
}
