//! On Windows the game opens no console of its own, so its messages need the one that started it.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Does nothing if there is none, as when the game is started from Explorer.
#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub fn attach() {
    // SAFETY: the call takes no pointer, and failing leaves the process as it was.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
