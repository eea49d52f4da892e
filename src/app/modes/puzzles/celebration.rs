//! A win, in stages: the die lands, the picture cheers, the stars arrive, and then the ways on.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use super::level_map::MapAction;
use super::memory::Memory;
use super::stars::{self, MOST_STARS};
use super::table::{LoadedPuzzle, ParSearch, Play, PuzzleClosing};
use super::{PuzzleAction, hud};
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::Mode;
use crate::app::palette::{self, *};
use crate::app::playback::{Motion, StarEarned, Won};
use crate::app::saved::Saved;
use crate::app::ui::{Layout, Panels, Part, View, theme, widgets};
use crate::generate::Rng;
use crate::lang::{Lang, Phrase};
use crate::puzzle::{self, Level, Puzzle, catalogue};
use crate::store::{Best, Progress};

// From the winning landing.
const CARD_SECONDS: f32 = 0.6;
const FIRST_STAR_SECONDS: f32 = 0.95;
const SECONDS_PER_STAR: f32 = 0.33;
const CONFETTI_SECONDS: f32 = 2.2;
const CARD_POINTS: f32 = 112.0;
const STAR_POINTS: f32 = 25.0;

/// How the attempt stands, after each change to it.
#[derive(Event, Clone, Copy)]
pub enum Win {
    /// With so many rolls or changes.
    In(u64),
    NotYet,
    /// The puzzle is being started again, or left for another.
    FreshTry,
}

/// It exists while the attempt on the table is a win.
#[derive(Resource)]
pub struct Victory {
    used: u64,
    was_hinted: bool,
    stars: u8,
    milestone: Option<Milestone>,
    /// Since the die landed. `None` until it has.
    seconds: Option<f32>,
}

#[derive(Clone, Copy)]
enum Milestone {
    Chapter(Phrase),
    Game,
}

impl Victory {
    fn star_seconds(star: u8) -> f32 {
        FIRST_STAR_SECONDS + SECONDS_PER_STAR * f32::from(star - 1)
    }

    fn last_star_seconds(&self) -> f32 {
        Self::star_seconds(self.stars)
    }
}

fn is_celebrating(mode: Res<Mode>, victory: Option<Res<Victory>>) -> bool {
    *mode == Mode::Puzzles && victory.is_some()
}

pub fn plugin(app: &mut App) {
    let next = Binding::new(KeyCode::Enter, Play::Next, Lang::next_puzzle);
    let score = score.run_if(resource_exists::<Victory>);
    app.bind_keys(Lang::win_title, Layer::Mode, is_celebrating, [next])
        .add_observer(judge.run_if(resource_exists::<LoadedPuzzle>))
        .add_observer(|_: On<PuzzleClosing>, mut commands: Commands| {
            commands.trigger(Win::FreshTry)
        })
        .add_systems(
            Update,
            (score, advance.run_if(is_celebrating))
                .chain()
                .in_set(Frame::Describe),
        )
        .add_systems(
            Panels,
            draw.run_if(is_celebrating)
                .in_set(Part::Mode)
                .after(hud::Hud),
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
    win: On<Win>,
    loaded: Res<LoadedPuzzle>,
    progress: Res<Saved<Progress>>,
    mut memory: ResMut<Saved<Memory>>,
    victory: Option<Res<Victory>>,
    mut commands: Commands,
) {
    match *win {
        Win::NotYet => commands.remove_resource::<Victory>(),
        // A win has paid for its hint, so a try from the very start can earn every star.
        Win::FreshTry if victory.is_some() => {
            memory.set_hinted(false);
            commands.remove_resource::<Victory>();
        }
        Win::FreshTry => {}
        Win::In(_) if victory.is_some() => {}
        Win::In(used) => {
            commands.insert_resource(Victory {
                used,
                was_hinted: memory.was_hinted(),
                stars: 1,
                milestone: loaded.source.id().and_then(|id| milestone(id, &progress)),
                seconds: None,
            });
            // The next key may already be for the next level.
            commands.run_system_cached(score);
        }
    }
}

/// Par may be found after the win, so the stars are worked out for as long as it is on show.
fn score(
    loaded: Res<LoadedPuzzle>,
    search: Res<ParSearch>,
    mut victory: ResMut<Victory>,
    mut progress: ResMut<Saved<Progress>>,
) {
    victory.stars = puzzle::stars(victory.used, search.par(&loaded), victory.was_hinted);
    if let Some(id) = loaded.source.id() {
        progress.record(
            id,
            Best {
                rolls: victory.used,
                stars: victory.stars,
            },
        );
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
    if before < victory.last_star_seconds() + CONFETTI_SECONDS {
        let now = before + clock.delta_seconds();
        let has_come = |&star: &u8| (before..now).contains(&Victory::star_seconds(star));
        stars.write_batch((1..=victory.stars).filter(has_come).map(StarEarned));
        victory.seconds = Some(now);
        pacing.keep_moving();
    }
}

fn draw(
    view: View,
    victory: Res<Victory>,
    loaded: Res<LoadedPuzzle>,
    search: Res<ParSearch>,
    mut layout: ResMut<Layout>,
) {
    let Some(seconds) = victory.seconds else {
        return;
    };
    let place = layout.take_bottom(CARD_POINTS);
    if seconds < CARD_SECONDS {
        return;
    }
    let is_calm = view.settings().reduce_motion;
    let risen = EaseFunction::CubicOut.sample_clamped((seconds - CARD_SECONDS) / 0.25);
    let sink = if is_calm { 0.0 } else { 40.0 * (1.0 - risen) };
    let since_last_star = seconds - victory.last_star_seconds();
    view.float(
        "victory",
        Align2::CENTER_BOTTOM,
        place.center_bottom() + vec2(0.0, sink),
        |ui| {
            ui.set_opacity(risen);
            theme::floating().show(ui, |ui| {
                ui.horizontal(|ui| {
                    let centre = star_row(ui, &victory, seconds, is_calm);
                    ui.add_space(10.0);
                    ui.vertical(|ui| {
                        verdict(
                            ui,
                            &view,
                            &victory,
                            &loaded,
                            search.par(&loaded),
                            since_last_star > 0.0,
                        )
                    });
                    if !is_calm && (victory.stars == MOST_STARS || victory.milestone.is_some()) {
                        let pieces = if victory.milestone.is_some() { 160 } else { 60 };
                        confetti(&view, centre, since_last_star, pieces);
                    }
                });
            });
        },
    );
}

/// Returns the middle of the row.
fn star_row(ui: &mut Ui, victory: &Victory, seconds: f32, is_calm: bool) -> egui::Pos2 {
    const POP_SECONDS: f32 = 0.3;
    let (rect, _) = ui.allocate_exact_size(vec2(6.6 * STAR_POINTS, 76.0), Sense::hover());
    for star in 1..=MOST_STARS {
        let centre = stars::place(rect.center(), STAR_POINTS, star - 1);
        let age = (seconds - Victory::star_seconds(star)) / POP_SECONDS;
        if star > victory.stars || age <= 0.0 {
            stars::paint_empty(ui.painter(), centre, STAR_POINTS);
        } else {
            let grown = if is_calm {
                1.0
            } else {
                EaseFunction::BackOut.sample_clamped(age)
            };
            stars::paint_full(ui.painter(), centre, STAR_POINTS * grown);
        }
    }
    rect.center()
}

fn verdict(
    ui: &mut Ui,
    view: &View,
    victory: &Victory,
    loaded: &LoadedPuzzle,
    par: Option<u64>,
    is_final: bool,
) {
    let lang = view.lang();
    let count = |used: u64| match loaded.puzzle {
        Puzzle::Roll(_) => lang.count(used, "roll", "번"),
        Puzzle::Steer(_) => lang.count(used, "change", "칸"),
    };
    let (title, colour) = match victory.milestone {
        _ if !is_final => (lang.solved().to_owned(), TEXT),
        Some(Milestone::Game) => (lang.game_complete().to_owned(), GOLD),
        Some(Milestone::Chapter(name)) => (lang.chapter_complete(name.get(lang)), GOLD),
        None if victory.stars == MOST_STARS => (lang.perfect().to_owned(), GOLD),
        None => (lang.solved().to_owned(), TEXT),
    };
    let detail = match par {
        Some(_) if victory.stars == MOST_STARS => lang.at_par(&count(victory.used)),
        Some(par) if victory.used <= par => lang.hint_cost_a_star().to_owned(),
        Some(par) => lang.over_par(&count(victory.used), &count(par)),
        None => count(victory.used),
    };
    ui.horizontal(|ui| {
        widgets::strong(ui, title, 22.0, colour);
        ui.add_space(4.0);
        widgets::note(ui, detail);
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        if !is_final {
            ui.set_invisible();
        }
        view.main_button(
            ui,
            &format!("{}  ({})", lang.next_puzzle(), view.key(Play::Next)),
            Play::Next,
        );
        view.on_click(ui.button(lang.retry()), PuzzleAction::Restart);
        view.button(ui, MapAction::Open);
    });
}

/// Each piece is thrown from `from` and falls, as a function of the time alone.
fn confetti(view: &View, from: egui::Pos2, seconds: f32, pieces: u32) {
    const GRAVITY: f32 = 900.0;
    const FASTEST: f32 = 1050.0;
    if !(0.0..CONFETTI_SECONDS).contains(&seconds) {
        return;
    }
    let layer = egui::LayerId::new(egui::Order::Foreground, "confetti".into());
    let mut painter = view.context().layer_painter(layer);
    painter.set_opacity(4.0 * (1.0 - seconds / CONFETTI_SECONDS));
    let mut rng = Rng::new(0);
    for _ in 0..pieces {
        let mut chance = || rng.below(1000) as f32 / 1000.0;
        let aim = egui::Vec2::angled(-2.2 + 1.7 * chance());
        let velocity = aim * FASTEST * (0.4 + 0.6 * chance());
        let at = from + velocity * seconds + vec2(0.0, GRAVITY * seconds * seconds / 2.0);
        let half = egui::Vec2::angled(20.0 * chance() * (seconds + 1.0)) * 5.0;
        let colour = palette::tile(rng.number(6));
        painter.line_segment([at - half, at + half], egui::Stroke::new(5.0, colour));
    }
}
