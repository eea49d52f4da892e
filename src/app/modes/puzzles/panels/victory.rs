//! The card that a win brings up: its stars, and buttons for what to play next.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use super::super::state::{
    LoadedPuzzle, Milestone, ParSearch, Play, Restart, Screen, ShowScreen, Victory, is_playing_with,
};
use super::stars::{self, MOST_STARS};
use super::{hud, level_map, pictures};
use crate::app::palette::*;
use crate::app::saved::Saved;
use crate::app::scene::Sky;
use crate::app::ui::{Layout, Panels, Part, View, theme, widgets};
use crate::puzzle::{Puzzle, catalogue};
use crate::store::Progress;

// From the winning landing until the card appears.
const CARD_SECONDS: f32 = 0.6;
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
    let place = place.translate(vec2(0.0, sink));
    view.float("victory", Align2::CENTER_BOTTOM, place, |ui| {
        ui.set_opacity(risen);
        theme::floating().show(ui, |ui| {
            ui.horizontal(|ui| {
                star_row(ui, &victory, seconds, is_calm);
                ui.add_space(10.0);
                ui.vertical(|ui| verdict(ui, &view, &victory, &loaded, search.par()));
                if let Some(chapter) = next_chapter(&loaded) {
                    chapter_ahead(ui, &view, chapter, &progress);
                }
            });
        });
    });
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

fn star_row(ui: &mut Ui, victory: &Victory, seconds: f32, is_calm: bool) {
    const POP_SECONDS: f32 = 0.3;
    let rect = widgets::space(ui, vec2(6.6 * STAR_POINTS, 76.0));
    for star in 1..=MOST_STARS {
        let centre = stars::place(rect.center(), STAR_POINTS, star - 1);
        let age = (seconds - Victory::star_seconds(star)) / POP_SECONDS;
        if star > victory.stars {
            stars::paint_empty(ui.painter(), centre, STAR_POINTS);
        } else if age > 0.0 || is_calm {
            let grown = if is_calm {
                1.0
            } else {
                EaseFunction::BackOut.sample_clamped(age)
            };
            stars::paint_full(ui.painter(), centre, STAR_POINTS * grown);
        }
    }
}

fn verdict(ui: &mut Ui, view: &View, victory: &Victory, loaded: &LoadedPuzzle, par: Option<u64>) {
    let lang = view.lang();
    let count = |used: u64| match loaded.puzzle {
        Puzzle::Roll(_) | Puzzle::Swing(_) => lang.count(used, "roll", "번"),
        Puzzle::Steer(_) => lang.count(used, "change", "칸"),
    };
    let (title, colour) = match victory.milestone {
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
        view.main_button(ui, &view.label_and_key(Play::Next), Play::Next);
        view.named_button(ui, lang.retry(), Restart);
        view.button(ui, ShowScreen(Screen::Map));
    });
}
