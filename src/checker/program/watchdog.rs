//! Cleans up after a check that is killed outright, and so cannot do that itself.
//!
//! A small shell waits on a pipe from this process, which the system closes however the process
//! ends. Windows needs none of this, because a job object ends with its owner.

use std::collections::BTreeSet;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use crate::checker::threads::lock;

/// Each line lists the process groups that are running. `$1` is the check's temporary folder.
const SCRIPT: &str = r#"
groups=
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
if [ -d "$1" ]; then rm -rf -- "$1"; fi
"#;

#[derive(Clone)]
pub struct Watchdog(Arc<Mutex<State>>);

struct State {
    /// `None` if it could not start. The check is still worth running then.
    shell: Option<Child>,
    groups: BTreeSet<u32>,
}

impl Watchdog {
    pub fn start(folder: &Path) -> Self {
        let shell = Command::new("/bin/sh")
            .args(["-c", SCRIPT, "dicewalk-watchdog"])
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Out of reach of the signals that a terminal sends to this process's group.
            .process_group(0)
            .spawn();
        Self(Arc::new(Mutex::new(State {
            shell: shell.ok(),
            groups: BTreeSet::new(),
        })))
    }

    pub fn watch(&self, group: u32) {
        self.update(|groups| groups.insert(group));
    }

    pub fn forget(&self, group: u32) {
        self.update(|groups| groups.remove(&group));
    }

    fn update(&self, change: impl FnOnce(&mut BTreeSet<u32>) -> bool) {
        let mut state = lock(&self.0);
        change(&mut state.groups);
        let groups: Vec<_> = state.groups.iter().map(u32::to_string).collect();
        if let Some(pipe) = state.shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // This fails only if someone has ended the shell.
            let _ = pipe.write_all(format!("{}\n", groups.join(" ")).as_bytes());
        }
    }
}

impl Drop for State {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.shell {
            // Waiting closes the pipe first, so the shell ends.
            let _ = shell.wait();
        }
    }
}
