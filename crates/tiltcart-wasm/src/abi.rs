//! What the module exports and imports. Text crosses in one buffer, so no generated bindings are needed.

#![expect(unsafe_code, reason = "exports and imports must be declared unsafe; no block is")]

use std::cell::RefCell;

use tiltcart::Progress;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Tells the page how far a search has come, and asks whether its time is up.
    safe fn time_is_up(lower_bound: u32, positions: f64) -> bool;
}

thread_local! {
    /// The request, and after [`call`] the reply.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// Where the buffer is now. Each of the other two exports moves it.
#[unsafe(no_mangle)]
extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// Replaces the request with its reply, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    let stop = |progress: Progress| time_is_up(progress.lower_bound, progress.positions as f64);
    BUFFER.set(crate::answer(&BUFFER.take(), &stop).into_bytes());
    BUFFER.with_borrow(Vec::len)
}
