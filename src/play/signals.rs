//! Holds back a signal to stop, for as long as the terminal is not as the shell left it.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[derive(Default)]
struct Flags {
    /// While this is set, a signal does what it always does.
    is_released: Arc<AtomicBool>,
    /// The number of a signal to stop, or 0.
    caught: Arc<AtomicUsize>,
    is_resized: Arc<AtomicBool>,
}

/// A handler cannot be taken away again, so there is one set for the whole process. Where a
/// signal cannot be caught, the pad is no less worth showing.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags::default();
    for &number in TERM_SIGNALS {
        let _ = flag::register_conditional_default(number, flags.is_released.clone());
        let _ = flag::register_usize(number, flags.caught.clone(), number as usize);
    }
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGWINCH, flags.is_resized.clone());
    flags
});

/// The signal takes effect when this is dropped.
pub struct HeldSignals;

impl HeldSignals {
    pub fn hold() -> Self {
        FLAGS.is_released.store(false, SeqCst);
        FLAGS.is_resized.store(false, SeqCst);
        Self
    }

    pub fn is_told_to_stop(&self) -> bool {
        FLAGS.caught.load(SeqCst) != 0
    }

    pub fn was_resized(&self) -> bool {
        FLAGS.is_resized.load(SeqCst)
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        FLAGS.is_released.store(true, SeqCst);
        // An interrupt is Ctrl-C at a menu, which says goodbye as it does on the pad.
        match FLAGS.caught.swap(0, SeqCst) as i32 {
            0 | signal_hook::consts::SIGINT => {}
            signal => drop(low_level::emulate_default_handler(signal)),
        }
    }
}
