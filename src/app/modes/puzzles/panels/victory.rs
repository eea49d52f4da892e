//! The card that a win brings up: its stars, and the ways on.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use super::super::state::{
    LoadedPuzzle, Milestone, ParSearch, Play, PuzzleAction, Screen, ShowScreen, Victory,
    is_playing_with,
};
use super::stars::{self, MOST_STARS};
use super::{hud, level_map, pictures};
use crate::app::palette::{self, *};
use crate::app::saved::Saved;
use crate::app::scene::Sky;
use crate::app::ui::{Layout, Panels, Part, View, theme, widgets};
use crate::generate::Rng;
use crate::puzzle::{Puzzle, catalogue};
use crate::store::Progress;

// From the winning landing.
const CARD_SECONDS: f32 = 0.6;
const CONFETTI_SECONDS: f32 = 2.2;
const CARD_POINTS: f32 = 112.0;
const STAR_POINTS: f32 = 25.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Panels,
        draw.run_if(is_playing_with::<Victory>)
            .in_set(Part::Mode)
            .after(hud::Hud),
    );
}

fn draw(
    view: View,
    victory: Res<Victory>,
    loaded: Res<LoadedPuzzle>,
    search: Res<ParSearch>,
    progress: Res<Saved<Progress>>,
    mut layout: ResMut<Layout>,
) {
    let Some(seconds) = victory.seconds else {
        return;
    };
    layout.take_bottom(8.0);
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
                            search.par(),
                            since_last_star > 0.0,
                        )
                    });
                    if let Some(chapter) = next_chapter(&loaded) {
                        chapter_ahead(ui, &view, chapter, &progress);
                    }
                    if !is_calm && (victory.stars == MOST_STARS || victory.milestone.is_some()) {
                        let pieces = if victory.milestone.is_some() { 160 } else { 60 };
                        confetti(&view, layout.stage, centre, since_last_star, pieces);
                    }
                });
            });
        },
    );
}

/// The chapter that follows, if this level is the last of its own.
fn next_chapter(loaded: &LoadedPuzzle) -> Option<usize> {
    let place = catalogue().place_of(loaded.source.id()?)?;
    let chapters = &catalogue().chapters;
    let is_last = place.level + 1 == chapters[place.chapter].levels.len();
    Some(place.chapter + 1).filter(|&next| is_last && next < chapters.len())
}

fn chapter_ahead(ui: &mut Ui, view: &View, chapter: usize, progress: &Progress) {
    const RADIUS_POINTS: f32 = 37.0;
    let lang = view.lang();
    ui.add_space(14.0);
    let (rect, disc) = ui.allocate_exact_size(egui::Vec2::splat(2.0 * RADIUS_POINTS), Sense::CLICK);
    let are_won = level_map::won_in(chapter, progress);
    pictures::paint_chapter(
        ui.painter(),
        rect.center(),
        RADIUS_POINTS,
        Sky::numbered(chapter),
        &are_won,
    );
    view.on_click(disc, Play::Next);
    ui.add_space(4.0);
    ui.vertical(|ui| {
        ui.add_space(16.0);
        widgets::caption(ui, lang.next_chapter());
        widgets::strong(ui, catalogue().chapters[chapter].name.get(lang), 17.0, TEXT);
    });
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
        view.main_button(ui, &view.label_and_key(Play::Next), Play::Next);
        view.on_click(widgets::button(ui, lang.retry()), PuzzleAction::Restart);
        view.button(ui, ShowScreen(Screen::Map));
    });
}

/// Each piece is thrown from behind the card at `from` and falls, as a function of the time alone.
/// It keeps to `stage`, where there are no words.
fn confetti(view: &View, stage: egui::Rect, from: egui::Pos2, seconds: f32, pieces: u32) {
    const GRAVITY: f32 = 900.0;
    const FADING_POINTS: f32 = 40.0;
    const FASTEST: f32 = 1050.0;
    if !(0.0..CONFETTI_SECONDS).contains(&seconds) {
        return;
    }
    let painter = view.context().layer_painter(egui::LayerId::background());
    let clear = stage.shrink2(vec2(hud::WORDS_OVER_STAGE_POINTS, 0.0));
    let mut rng = Rng::new(0);
    for _ in 0..pieces {
        let mut chance = || rng.below(1000) as f32 / 1000.0;
        let aim = egui::Vec2::angled(-2.2 + 1.7 * chance());
        let velocity = aim * FASTEST * (0.4 + 0.6 * chance());
        let at = from + velocity * seconds + vec2(0.0, GRAVITY * seconds * seconds / 2.0);
        let half = egui::Vec2::angled(20.0 * chance() * (seconds + 1.0)) * 5.0;
        let inside = (clear.size() / 2.0 - (at - clear.center()).abs()).min_elem();
        let opacity = (inside / FADING_POINTS).min(4.0 * (1.0 - seconds / CONFETTI_SECONDS));
        let colour = palette::tile(rng.number(6)).gamma_multiply(opacity.clamp(0.0, 1.0));
        painter.line_segment([at - half, at + half], egui::Stroke::new(5.0, colour));
    }
}
