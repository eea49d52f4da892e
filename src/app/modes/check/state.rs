//! What is to be checked, the check that is running, and the last result.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::jobs::Job;
use crate::app::opening::ChosenRules;
use crate::app::saved::Saved;
use crate::checker::{CheckError, Failure, Monitor, Options, Report, Subject, TracedWalk};
use crate::lang::Phrase;
use crate::solver::Rules;
use crate::store::Settings;

#[derive(Resource)]
pub struct CheckRequest {
    pub subject: Option<Subject>,
    pub options: Options,
    /// The next check of the same program runs this failure's cases first.
    pub last_failure: Option<Failure>,
    /// The file that was checked before the game was last closed. It runs only when the player asks.
    pub offered_file: Option<PathBuf>,
}

#[derive(Resource, Default)]
pub struct Check {
    /// Stays on show while the next check runs.
    pub latest: Latest,
    pub run: Option<Run>,
}

#[derive(Default)]
pub enum Latest {
    #[default]
    Nothing,
    /// Pasted source is on show, and runs only when the player says so.
    Pasted,
    /// A starter has been written, and is checked when it is saved.
    Started,
    Report(Box<Report>),
    CouldNotRun(Phrase<String>),
}

pub struct Run {
    pub monitor: Arc<Monitor>,
    pub job: Job<Result<Report, CheckError>>,
    /// The walk on the board. Until `has_own_walk`, it is that of the run which this one cut short.
    pub sample_walk: Option<Arc<TracedWalk>>,
    pub has_own_walk: bool,
}

/// Whatever ends a run, closing the window included, the checked program ends first.
impl Drop for Run {
    fn drop(&mut self) {
        self.monitor.cancel();
        self.job.finish();
    }
}

impl Check {
    pub fn report(&self) -> Option<&Report> {
        match &self.latest {
            Latest::Report(report) => Some(report),
            _ => None,
        }
    }

    /// The report, unless the board has gone on to a newer save.
    pub fn current_report(&self) -> Option<&Report> {
        self.report().filter(|_| !self.is_report_outdated())
    }

    /// The newest walk of the program on the sample.
    pub fn sample_walk(&self) -> Option<&Arc<TracedWalk>> {
        let running = self.run.as_ref().and_then(|run| run.sample_walk.as_ref());
        running.or_else(|| self.report()?.sample_walk.as_ref())
    }

    /// Whether the board has gone on to a newer save than the one that the report is about.
    pub fn is_report_outdated(&self) -> bool {
        self.run.iter().any(|run| run.sample_walk.is_some())
    }
}

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Saved<Settings>>();
    let remembered = match settings.check_codetree {
        true => Rules::Codetree,
        false => Rules::Boj,
    };
    let request = CheckRequest {
        subject: None,
        options: Options {
            rules: app
                .world()
                .resource::<ChosenRules>()
                .0
                .unwrap_or(remembered),
            case_count: settings.check_case_count,
            ..Options::DEFAULT
        },
        last_failure: None,
        offered_file: Some(PathBuf::from(&settings.checked_file)).filter(|path| path.is_file()),
    };
    app.insert_resource(request).init_resource::<Check>();
}

impl CheckRequest {
    /// Keeps the file and the options for the next time that the game starts.
    pub fn remember(&self, settings: &mut Settings) {
        settings.check_codetree = self.options.rules == Rules::Codetree;
        settings.check_case_count = self.options.case_count;
        if let Some(Subject::Source(path)) = &self.subject
            && let Ok(path) = std::path::absolute(path)
        {
            settings.checked_file = path.to_string_lossy().into_owned();
        }
    }
}
