//! Draws the map: the chapters along a path under the sky, and the other sections beside them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};

use super::super::level_map::{
    ConfirmDelete, Deleting, LevelMap, MapAction, MapCards, Section, is_on_map,
};
use super::super::state::{Screen, ShowScreen};
use super::stars::{self, MOST_STARS};
use super::{level_cards, pictures};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::frame::Frame;
use crate::app::keymap::Binding;
use crate::app::palette::*;
use crate::app::saved::Saved;
use crate::app::scene::SceneSpec;
use crate::app::ui::{AddDialog, Layout, PaintAt, Panels, Part, View, cancel_key, theme, widgets};
use crate::lang::Lang;
use crate::puzzle::{Level, catalogue};
use crate::solver::Heading;
use crate::store::Progress;

const TITLE_POINTS: f32 = 36.0;
const OUTPOSTS_POINTS: f32 = 170.0;
const OUTPOST_HEIGHT_POINTS: f32 = 58.0;
/// Under a chapter's disc, for its name and its stars.
const LABEL_POINTS: f32 = 40.0;
const LARGEST_RADIUS_POINTS: f32 = 68.0;

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::new(KeyCode::Enter, ConfirmDelete, Lang::delete_level),
        cancel_key(),
    ];
    let show_sky = |map: Res<LevelMap>, mut spec: ResMut<SceneSpec>| {
        *spec = SceneSpec {
            sky: Some(map.section.sky()),
            ..default()
        }
    };
    app.add_dialog::<Deleting, _>(keys, ask_before_deleting)
        .add_systems(Update, show_sky.run_if(is_on_map).in_set(Frame::Describe))
        .add_systems(Panels, draw.run_if(is_on_map).in_set(Part::Mode));
}

/// The stars earned in `levels`, and the most that can be.
fn stars_in<'a>(levels: impl Iterator<Item = &'a Level>, progress: &Progress) -> (usize, usize) {
    levels.fold((0, 0), |(earned, all), level| {
        let stars = progress.best(&level.id).map_or(0, |best| best.stars);
        (earned + usize::from(stars), all + usize::from(MOST_STARS))
    })
}

pub fn won_in(chapter: usize, progress: &Progress) -> Vec<bool> {
    let levels = catalogue().chapters[chapter].levels.iter();
    levels
        .map(|level| progress.best(&level.id).is_some())
        .collect()
}

fn draw(
    view: View,
    map: Res<LevelMap>,
    map_cards: MapCards,
    progress: Res<Saved<Progress>>,
    mut layout: ResMut<Layout>,
) {
    let lang = view.lang();
    let mut title = view.place(
        "map title",
        layout.take_top(TITLE_POINTS).shrink2(vec2(10.0, 0.0)),
    );
    let painter = view.painter();
    let ground = painter.add(egui::Shape::Noop);
    let row = title.horizontal_centered(|ui| {
        widgets::strong(ui, lang.levels(), 26.0, TEXT);
        ui.add_space(8.0);
        let (earned, all) = stars_in(catalogue().main_path(), &progress);
        let star = widgets::space(ui, vec2(18.0, 18.0));
        stars::paint_full(ui.painter(), star.center(), 9.0);
        ui.label(lang.stars_earned(earned, all));
    });
    // The title needs a dark backdrop under a daylight sky.
    let behind = row.response.rect.expand2(vec2(10.0, 0.0));
    painter.set(ground, egui::Shape::rect_filled(behind, 12, PANEL));
    let keys = [
        MapAction::PlayCursor.into(),
        ShowScreen(Screen::Play).into(),
    ];
    layout.hints(&view, MapAction::Move(Heading::North).into(), keys);
    layout.take_bottom(8.0);
    let strip = layout.take_bottom(level_cards::STRIP_POINTS);
    level_cards::show(&view, strip, &map, &map_cards, &progress);

    let area = layout.free.shrink2(vec2(6.0, 8.0));
    let (path, outposts) = area.split_left_right_at_x(area.right() - OUTPOSTS_POINTS);
    let ui = view.place("map", area);
    chapters(
        &ui,
        &view,
        path.with_max_x(path.right() - 16.0),
        map.section,
        &progress,
    );
    let (earned, all) = stars_in(catalogue().extras.iter(), &progress);
    let height = OUTPOST_HEIGHT_POINTS.min(area.height() / 3.0 - 6.0);
    for (place, section, sign, detail) in [
        (
            -1.0,
            Section::Endless,
            "∞",
            lang.never_the_same().to_owned(),
        ),
        (
            0.0,
            Section::Mine,
            "+",
            lang.count(map_cards.shelf.levels.len() as u64, "level", "개"),
        ),
        (1.0, Section::Extras, "★", lang.stars_earned(earned, all)),
    ] {
        let centre = outposts.center() + vec2(0.0, place * (height + 8.0));
        let rect = Rect::from_center_size(centre, vec2(OUTPOSTS_POINTS, height));
        let response = visit(&ui, &view, rect, section);
        let painter = ui.painter();
        let edge = Stroke::new(2.0, if section == map.section { TEXT } else { RAISED });
        painter.edged_rect(
            rect,
            12.0,
            if response.hovered() { RAISED } else { PANEL },
            edge,
        );
        let at = |x, y| rect.left_center() + vec2(x, y);
        painter.bold_text(at(26.0, -1.0), sign, 26.0, MUTED);
        painter.text(
            at(50.0, -9.0),
            Align2::LEFT_CENTER,
            section.name(lang),
            theme::bold(15.0),
            TEXT,
        );
        painter.text(
            at(50.0, 10.0),
            Align2::LEFT_CENTER,
            detail,
            FontId::proportional(12.0),
            MUTED,
        );
    }
}

fn visit(ui: &Ui, view: &View, rect: Rect, section: Section) -> Response {
    let name = section.name(view.lang());
    let response = ui.interact(rect, ui.id().with(name), Sense::CLICK);
    widgets::name_button(&response, name);
    view.on_click(response.clone(), MapAction::Visit(section));
    response
}

/// Draws the chapters, which zigzag from left to right.
fn chapters(ui: &Ui, view: &View, area: Rect, chosen: Section, progress: &Progress) {
    let chapters = &catalogue().chapters;
    let pitch = area.width() / (chapters.len() as f32 + 0.6);
    let radius = (0.68 * pitch)
        .min((area.height() - LABEL_POINTS) / 3.7)
        .clamp(1.0, LARGEST_RADIUS_POINTS);
    let swing = ((area.height() - LABEL_POINTS) / 2.0 - radius).min(1.45 * radius);
    let centre = |number: usize| {
        let side = if number.is_multiple_of(2) { -1.0 } else { 1.0 };
        Pos2::new(
            area.left() + (number as f32 + 0.8) * pitch,
            area.center().y - LABEL_POINTS / 2.0 + side * swing,
        )
    };
    let painter = ui.painter();
    let mut dots = Vec::new();
    for number in 1..chapters.len() {
        let is_complete = won_in(number - 1, progress).iter().all(|&is_won| is_won);
        let colour = if is_complete { GOLD } else { TEXT };
        let way = (centre(number) - centre(number - 1)).normalized() * (radius + 9.0);
        let ends = [centre(number - 1) + way, centre(number) - way];
        dots.extend(egui::Shape::dotted_line(&ends, colour, 9.0, 2.0));
    }
    for (number, chapter) in chapters.iter().enumerate() {
        let (section, at) = (Section::Chapter(number), centre(number));
        let response = visit(
            ui,
            view,
            Rect::from_center_size(at, egui::Vec2::splat(2.0 * radius)),
            section,
        );
        pictures::paint_chapter(
            painter,
            at,
            radius,
            section.sky(),
            &won_in(number, progress),
        );
        if section == chosen || response.hovered() {
            let width = if section == chosen { 2.5 } else { 1.0 };
            painter.circle_stroke(at, radius + 5.0, Stroke::new(width, TEXT));
        }
        let name = chapter.name.get(view.lang());
        let size = (0.27 * radius).clamp(11.0, 15.0).round();
        let ground = painter.add(egui::Shape::Noop);
        let written = painter.text(
            at + vec2(0.0, radius + 9.0),
            Align2::CENTER_TOP,
            name,
            theme::bold(size),
            TEXT,
        );
        let (earned, all) = stars_in(chapter.levels.iter(), progress);
        let count = painter.text(
            written.center_bottom() + vec2(7.0, 1.0),
            Align2::CENTER_TOP,
            format!("{earned} / {all}"),
            FontId::proportional(size - 2.0),
            TEXT.gamma_multiply(0.8),
        );
        stars::paint_full(painter, count.left_center() - vec2(9.0, 0.0), 5.5);
        let words = written
            .union(count.expand2(vec2(8.0, 0.0)).translate(vec2(-7.0, 0.0)))
            .expand2(vec2(7.0, 3.0));
        painter.set(ground, egui::Shape::rect_filled(words, 9, PANEL));
        // The path passes behind the words.
        dots.retain(|dot| !words.intersects(dot.visual_bounding_rect()));
    }
    painter.extend(dots);
}

fn ask_before_deleting(view: View, dialogs: Res<Dialogs>) {
    let Some(Deleting { name, .. }) = dialogs.get() else {
        return;
    };
    let lang = view.lang();
    view.dialog("delete a level", 420.0, |ui| {
        ui.heading(lang.delete_question(name.get(lang)));
        ui.label(lang.delete_warning());
        view.answers(ui, [ConfirmDelete.into(), CloseDialog.into()]);
    });
}
