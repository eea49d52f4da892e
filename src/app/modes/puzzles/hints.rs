//! Hints. The first is free, and tells the level's idea and whether the attempt can still be won.

use bevy::prelude::*;

use super::state::{AttemptChanged, Attempts, ParSearch, Playing, PuzzleLoaded, is_playing};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::saved::Saved;
use crate::puzzle::{Hint, PlayerMove};

#[derive(Event, Clone, Copy, PartialEq)]
pub struct AskHint;

#[derive(Resource, Default)]
pub struct Hints {
    /// Whether the loaded puzzle has had its free hint.
    pub is_idea_told: bool,
    /// What has been asked for since the last move.
    request: Option<Request>,
    /// Hints are found off the main thread, because a swing level needs a search for each.
    job: Job<Hint>,
    /// A search cannot be stopped, so one that a move has outdated ends before the next begins.
    is_job_outdated: bool,
    found: Option<Hint>,
}

#[derive(Clone, Copy, PartialEq)]
enum Request {
    Idea,
    Move,
}

impl Hints {
    fn forget(&mut self) {
        (self.request, self.found, self.is_job_outdated) = (None, None, true);
    }

    pub fn next_move(&self) -> Option<PlayerMove> {
        match (self.request, self.found) {
            (Some(Request::Move), Some(Hint::Make(made))) => Some(made),
            _ => None,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.found == Some(Hint::Lost)
    }

    pub fn is_past_limit(&self) -> bool {
        (self.request, self.found) == (Some(Request::Move), Some(Hint::Unknown))
    }
}

pub fn plugin(app: &mut App) {
    let forget = |_: On<AttemptChanged>, mut hints: ResMut<Hints>| hints.forget();
    let begin = |_: On<PuzzleLoaded>, mut hints: ResMut<Hints>| {
        hints.forget();
        hints.is_idea_told = false;
    };
    app.init_resource::<Hints>()
        .add_observer(begin)
        .add_observer(forget)
        .add_observer(ask.run_if(is_playing))
        .add_systems(
            Update,
            find.run_if(is_playing)
                .after(Frame::Input)
                .before(Frame::Describe),
        );
}

fn ask(_: On<AskHint>, mut hints: ResMut<Hints>) {
    hints.request = Some(match std::mem::replace(&mut hints.is_idea_told, true) {
        true => Request::Move,
        false => Request::Idea,
    });
}

fn find(
    search: Res<ParSearch>,
    playing: Res<Playing>,
    hints: ResMut<Hints>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut jobs: Jobs,
) {
    let hints = hints.into_inner();
    if let Some(solved) = search.solved().cloned()
        && hints.request.is_some()
        && hints.found.is_none()
        && !hints.job.is_pending()
    {
        let attempt = playing.now().clone();
        hints.is_job_outdated = false;
        hints.job = Job::spawn(move || solved.hint(&attempt));
    }
    hints.found = jobs
        .collect(&mut hints.job)
        .filter(|_| !hints.is_job_outdated)
        .or(hints.found);
    if hints.next_move().is_some() {
        attempts.change_current(|attempt| attempt.was_hinted = true);
    }
}
