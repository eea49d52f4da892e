//! A win, in stages: the die lands, the picture cheers, and the stars arrive.

use bevy::prelude::*;

use super::state::{
    Attempts, LoadedPuzzle, Milestone, Outcome, ParSearch, Play, SavedAttempt, Victory,
    is_playing_with,
};
use crate::app::desktop_requests::Quit;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::playback::{Motion, StarEarned, Won};
use crate::app::saved::Saved;
use crate::lang::Lang;
use crate::puzzle::{self, Level, catalogue};
use crate::store::{Best, Progress};

/// How long the celebration goes on after its last star.
const CHEERING_SECONDS: f32 = 2.2;

pub fn plugin(app: &mut App) {
    let next = Binding::new(KeyCode::Enter, Play::Next, Lang::next_puzzle);
    let score = score.run_if(resource_exists::<Victory>);
    app.bind_keys(
        Lang::win_title,
        Layer::Mode,
        is_playing_with::<Victory>,
        [next],
    )
    .add_observer(judge.run_if(resource_exists::<LoadedPuzzle>))
    .add_observer(|_: On<Quit>, mut commands: Commands| commands.run_system_cached(score_finally))
    .add_systems(
        Update,
        (score, advance.run_if(is_playing_with::<Victory>))
            .chain()
            .in_set(Frame::Describe),
    );
}

/// What winning the level `id` for the first time completes.
fn milestone(id: &str, progress: &Progress) -> Option<Milestone> {
    let is_done = |level: &Level| level.id == id || progress.best(&level.id).is_some();
    let holds_it = |chapter: &&puzzle::Chapter| chapter.levels.iter().any(|level| level.id == id);
    let chapter = catalogue().chapters.iter().find(holds_it)?;
    if progress.best(id).is_some() || !chapter.levels.iter().all(is_done) {
        return None;
    }
    Some(match catalogue().main_path().all(is_done) {
        true => Milestone::Game,
        false => Milestone::Chapter(chapter.name),
    })
}

fn judge(
    win: On<Outcome>,
    loaded: Res<LoadedPuzzle>,
    progress: Res<Saved<Progress>>,
    mut attempts: ResMut<Saved<Attempts>>,
    victory: Option<Res<Victory>>,
    mut commands: Commands,
) {
    match *win {
        Outcome::Unfinished => commands.remove_resource::<Victory>(),
        // The win has paid for any hint, so the next attempt can earn every star.
        Outcome::Abandoned if victory.is_some() => {
            attempts.change_current(|attempt| *attempt = SavedAttempt::default());
            commands.run_system_cached(score_finally);
            commands.remove_resource::<Victory>();
        }
        Outcome::Abandoned => {}
        Outcome::Won(_) if victory.is_some() => {}
        Outcome::Won(used) => {
            commands.insert_resource(Victory {
                used,
                was_hinted: attempts.current().was_hinted,
                stars: 1,
                milestone: loaded.source.id().and_then(|id| milestone(id, &progress)),
                seconds: None,
            });
            // Recorded at once, because the next key of this frame may load another level.
            commands.run_system_cached(score);
        }
    }
}

/// Records the win in every frame that it lasts, because par may be found after the win.
fn score(
    loaded: Res<LoadedPuzzle>,
    search: Res<ParSearch>,
    mut victory: ResMut<Victory>,
    mut progress: ResMut<Saved<Progress>>,
) {
    victory.stars = puzzle::stars(victory.used, search.par(), victory.was_hinted);
    if let Some(id) = &loaded.result_key {
        progress.record(
            id,
            Best {
                rolls: victory.used,
                stars: victory.stars,
            },
        );
    }
}

/// A win that is left before par is known waits for the search, or it would keep one star.
fn score_finally(
    (loaded, victory): (Option<Res<LoadedPuzzle>>, Option<Res<Victory>>),
    mut search: ResMut<ParSearch>,
    mut commands: Commands,
) {
    if let Some((loaded, _)) = loaded.zip(victory) {
        if search.par().is_none() {
            search.finish(&loaded.puzzle);
        }
        commands.run_system_cached(score);
    }
}

fn advance(
    clock: Res<Clock>,
    motion: Res<Motion>,
    mut victory: ResMut<Victory>,
    mut wins: MessageWriter<Won>,
    mut stars: MessageWriter<StarEarned>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(before) = victory.seconds else {
        if motion.is_still() {
            victory.seconds = Some(0.0);
            wins.write(Won);
        }
        return pacing.keep_moving();
    };
    if before < victory.last_star_seconds() + CHEERING_SECONDS {
        let now = before + clock.delta_seconds();
        let has_come = |&star: &u8| (before..now).contains(&Victory::star_seconds(star));
        stars.write_batch((1..=victory.stars).filter(has_come).map(StarEarned));
        victory.seconds = Some(now);
        pacing.keep_moving();
    }
}
