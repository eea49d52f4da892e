//! The console that Windows opens beside the game after a double click.
//!
//! The executable is a console program, so that its commands can print.

use rfd::{MessageDialog, MessageLevel};
use winsafe::{AttachConsole, FreeConsole, PidParent};

/// Closes the console, unless it is a terminal that the game was started from. Returns whether
/// there still is one.
pub fn close_unless_shared() -> bool {
    // A console closes when its last process leaves. A terminal's stays, and is joined again.
    FreeConsole().is_err() || AttachConsole(PidParent::Parent).is_ok()
}

/// For a problem that has no console to be printed in.
pub fn show_problem(problem: &str) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error);
    dialog.set_title("dicewalk").set_description(problem).show();
}
