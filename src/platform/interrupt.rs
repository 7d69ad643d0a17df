//! Defers Ctrl+C and other termination signals until a file has been written completely.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

const SIGNALS: &[c_int] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
];

/// State shared with the signal handlers.
struct SignalFlags {
    can_exit_immediately: Arc<AtomicBool>,
    /// The number of the signal that was received, or 0 for none.
    pending: Arc<AtomicUsize>,
}

/// The mutex serialises writes, because overlapping ones could defer a signal indefinitely.
static FLAGS: LazyLock<Mutex<SignalFlags>> = LazyLock::new(|| {
    let flags = SignalFlags {
        can_exit_immediately: Arc::new(true.into()),
        pending: Arc::default(),
    };
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        // Record the signal before testing the flag. In the other order, a signal that arrives just
        // as `defer_during` ends could be lost.
        flag::register_usize(signal, Arc::clone(&flags.pending), signal as usize)
            .and_then(|_| {
                flag::register_conditional_default(signal, Arc::clone(&flags.can_exit_immediately))
            })
            .expect("these signals can be caught");
    }
    Mutex::new(flags)
});

/// Runs `write` to completion, then exits if a termination signal arrived in the meantime.
///
/// `write` must not block on another process, and must not call `defer_during` itself.
pub(crate) fn defer_during<T>(write: impl FnOnce() -> T) -> T {
    let flags = FLAGS.lock().unwrap_or_else(PoisonError::into_inner);
    flags.can_exit_immediately.store(false, Ordering::SeqCst);
    let result = write();
    flags.can_exit_immediately.store(true, Ordering::SeqCst);
    if let signal @ 1.. = flags.pending.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(signal as c_int).expect("these signals are known");
    }
    result
}

/// Whether the process inherited `signal` as ignored, as under `nohup` or in a script's background
/// job. Installing a handler would make the signal fatal again.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // Neither signal-hook nor rustix can query a signal's disposition.
    // SAFETY: all zeros is a valid `sigaction`. With a null new action, the call only writes to it.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current);
        current.sa_sigaction == libc::SIG_IGN
    }
}

/// Windows never delivers Ctrl+C to a process that ignores it, so a handler does no harm.
#[cfg(windows)]
fn is_ignored(_signal: c_int) -> bool {
    false
}
