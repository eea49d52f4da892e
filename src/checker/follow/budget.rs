//! Bounds the time that following may hold a report back.
//!
//! The copies and the search for roles have limits that do not depend on the computer's speed. The
//! clock is for a program that slips past those.

use std::time::Duration;

use crate::checker::{CheckError, Monitor};

pub const MOST_TIME: Duration = Duration::from_secs(30);

/// Gives `work` a monitor that is cancelled with `monitor`, or after `time`. `None` if the work
/// failed or ran out of time: a report is whole without following.
pub fn within<T>(
    time: Duration,
    monitor: &Monitor,
    work: impl FnOnce(&Monitor) -> Result<T, CheckError>,
) -> Result<Option<T>, CheckError> {
    let result = work(&monitor.child_for(time));
    match monitor.is_cancelled() {
        true => Err(CheckError::Cancelled),
        false => Ok(result.ok()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endless(monitor: &Monitor) -> Result<(), CheckError> {
        while !monitor.is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Err(CheckError::Cancelled)
    }

    #[test]
    fn work_that_runs_out_of_time_finds_nothing_and_the_check_goes_on() {
        let result = within(Duration::ZERO, &Monitor::default(), endless);
        assert!(matches!(result, Ok(None)));
    }

    #[test]
    fn cancelling_the_check_stops_the_work() {
        let monitor = Monitor::default();
        let result = within(Duration::from_secs(3600), &monitor, |limited| {
            monitor.cancel();
            endless(limited)
        });
        assert!(matches!(result, Err(CheckError::Cancelled)));
    }
}
