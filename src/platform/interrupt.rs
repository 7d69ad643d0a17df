//! Putting off Ctrl+C, and the other requests to end, for the moment that a write takes.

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

/// What the signal handlers see and set.
struct SignalFlags {
    can_exit_immediately: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    pending: Arc<AtomicUsize>,
}

/// Locked, so that writes take turns: ones that overlapped could put the end off for ever.
static FLAGS: LazyLock<Mutex<SignalFlags>> = LazyLock::new(|| {
    let flags = SignalFlags {
        can_exit_immediately: Arc::new(true.into()),
        pending: Arc::default(),
    };
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        // In this order no signal can fall between the handlers and the end of `deferred`.
        flag::register_usize(signal, Arc::clone(&flags.pending), signal as usize)
            .and_then(|_| {
                flag::register_conditional_default(signal, Arc::clone(&flags.can_exit_immediately))
            })
            .expect("these signals can be caught");
    }
    Mutex::new(flags)
});

/// Runs `write` to its end, and only then obeys a signal that came meanwhile. It must not wait on
/// another program, nor call this function again.
pub(crate) fn deferred<T>(write: impl FnOnce() -> T) -> T {
    let flags = FLAGS.lock().unwrap_or_else(PoisonError::into_inner);
    flags.can_exit_immediately.store(false, Ordering::SeqCst);
    let result = write();
    flags.can_exit_immediately.store(true, Ordering::SeqCst);
    if let signal @ 1.. = flags.pending.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(signal as c_int).expect("these signals are known");
    }
    result
}

/// As under `nohup`, or in a script's background. A handler would undo that.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and without a new one the call only fills it in.
    // Neither signal-hook nor rustix can ask this.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current);
        current.sa_sigaction == libc::SIG_IGN
    }
}

/// On Windows a process that ignores Ctrl+C is never sent it.
#[cfg(windows)]
fn is_ignored(_signal: c_int) -> bool {
    false
}
