//! The row of cards under the map: each level of one section, with its picture and its best result.

use bevy_egui::egui::{self, FontId, Rect, Response, Sense, Stroke, Ui, vec2};

use super::super::level_map::{Card, LevelMap, MapAction, MapCards, Section};
use super::super::state::PuzzleInfo;
use super::{pictures, stars};
use crate::app::desktop_requests::file_name;
use crate::app::palette::*;
use crate::app::scene::Sky;
use crate::app::ui::{PaintAt, View, solid, theme, widgets};
use crate::puzzle::Puzzle;
use crate::store::{Best, Progress};

pub const STRIP_POINTS: f32 = 182.0;
const CARD_POINTS: egui::Vec2 = vec2(124.0, 124.0);
const GAP_POINTS: f32 = 8.0;
/// A short row of cards is stretched to fill the strip.
const WIDEST_CARD_POINTS: f32 = 200.0;
const PICTURE_HEIGHT_POINTS: f32 = 70.0;

/// What a card shows.
struct Face<'a> {
    name: String,
    picture: Picture<'a>,
    /// Written in place of stars.
    note: Option<String>,
    best: Option<Best>,
    sky: Sky,
}

enum Picture<'a> {
    Of(&'a Puzzle),
    Sign(&'static str),
}

pub fn show(view: &View, strip: Rect, map: &LevelMap, map_cards: &MapCards, progress: &Progress) {
    let cards = map_cards.cards(map.section);
    let mut ui = view.place("cards", strip);
    solid(&mut ui, theme::floating().inner_margin(12), |ui| {
        ui.set_min_size(ui.available_size());
        let in_a_page =
            (((ui.available_width() + GAP_POINTS) / (CARD_POINTS.x + GAP_POINTS)) as usize).max(1);
        let share = (ui.available_width() + GAP_POINTS) / cards.len().min(in_a_page) as f32;
        let width = (share - GAP_POINTS).floor().min(WIDEST_CARD_POINTS);
        let first = map.cursor / in_a_page * in_a_page;
        ui.horizontal(|ui| {
            ui.set_min_height(26.0);
            widgets::strong(ui, map.section.name(view.lang()), 17.0, TEXT);
            ui.add_space(6.0);
            widgets::at_right(ui, |ui| {
                let next = Some(first + in_a_page).filter(|&next| next < cards.len());
                for (sign, place) in [("→", next), ("←", first.checked_sub(in_a_page))] {
                    if let Some(place) = place {
                        view.small_tab(ui, sign, true, MapAction::PointAt(place));
                    }
                }
                about_region(ui, view, map, map_cards);
            });
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP_POINTS;
            for (place, &card) in cards.iter().enumerate().skip(first).take(in_a_page) {
                let face = face(card, view, map, map_cards, progress);
                let response = draw(ui, &face, width.max(1.0), place == map.cursor);
                let is_deletable = matches!((card, &face.picture), (Card::Kept(_), Picture::Of(_)));
                view.on_click(response.clone(), MapAction::Play(place));
                if is_deletable && (place == map.cursor || response.contains_pointer()) {
                    delete_button(ui, view, response.rect, place);
                }
            }
        });
    });
}

fn about_region(ui: &mut Ui, view: &View, map: &LevelMap, map_cards: &MapCards) {
    let lang = view.lang();
    let note = match (map.section, map_cards.card_at(map)) {
        (Section::Endless, Some(Card::Endless(kind))) => {
            let text = lang.new_puzzle_of(kind.name().get(lang), &view.key(MapAction::New));
            view.small_tab(ui, &text, true, MapAction::New);
            lang.about_seeds()
        }
        (Section::Mine, _) => lang.about_my_levels(),
        (Section::Extras, _) => lang.about_extras(),
        _ => return,
    };
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.add(egui::Label::new(egui::RichText::new(note).size(13.0).color(MUTED)).truncate());
    });
}

fn delete_button(ui: &Ui, view: &View, card: Rect, place: usize) {
    let rect = Rect::from_center_size(card.right_top() + vec2(-14.0, 14.0), vec2(20.0, 20.0));
    let name = view.lang().delete_level();
    let response = ui.interact(rect, ui.id().with(("delete", place)), Sense::CLICK);
    widgets::name_button(&response, name);
    ui.painter().circle_filled(rect.center(), 10.0, PANEL);
    let colour = if response.hovered() { BAD } else { MUTED };
    ui.painter()
        .bold_text(rect.center() - vec2(0.0, 1.0), "×", 15.0, colour);
    if response.clicked() {
        view.send(MapAction::PointAt(place));
    }
    view.on_click(response, MapAction::Delete);
}

fn face<'a>(
    card: Card,
    view: &View,
    map: &LevelMap,
    map_cards: &'a MapCards,
    progress: &Progress,
) -> Face<'a> {
    let lang = view.lang();
    let sign = |name: &str, sign, note: &str| Face {
        name: name.to_owned(),
        picture: Picture::Sign(sign),
        note: Some(note.to_owned()),
        best: None,
        sky: Sky::default(),
    };
    let own = |info: &'a PuzzleInfo| Face {
        name: info.name.get(lang).to_owned(),
        picture: Picture::Of(&info.puzzle),
        note: None,
        best: info.result_key.as_ref().and_then(|key| progress.best(key)),
        sky: info.sky,
    };
    match (card, &map_cards.loaded) {
        (Card::Level(level), _) => Face {
            name: level.name.get(lang).to_owned(),
            picture: Picture::Of(&level.puzzle),
            note: None,
            best: progress.best(&level.id),
            sky: map.section.sky(),
        },
        (Card::Endless(kind), _) => {
            let note = match map_cards.unfinished(kind) {
                _ if !map.seed.is_empty() => lang.this_seed(&map.seed),
                Some(_) => lang.unfinished().to_owned(),
                None => lang.any_seed().to_owned(),
            };
            sign(kind.name().get(lang), "∞", &note)
        }
        (Card::Kept(place), _) => match &map_cards.shelf.levels[place].info {
            Ok(info) => own(info),
            Err(_) => sign(
                &file_name(&map_cards.shelf.levels[place].path),
                "!",
                lang.damaged_level(),
            ),
        },
        (Card::Loaded, Some(loaded)) => Face {
            note: Some(lang.not_kept().to_owned()),
            ..own(loaded)
        },
        (Card::NewLevel, _) => sign(lang.new_level(), "+", &view.key(MapAction::New)),
        (Card::OwnBoard | Card::Loaded, _) => sign(lang.your_board(), "?", lang.as_a_puzzle()),
    }
}

fn draw(ui: &mut Ui, face: &Face, width: f32, is_cursor: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_POINTS.y), Sense::CLICK);
    widgets::name_button(&response, &face.name);
    let painter = ui.painter();
    let tint = if response.hovered() { 0.4 } else { 0.25 };
    let ground = PANEL.lerp_to_gamma(face.sky.colours().middle, tint);
    let edge = Stroke::new(2.0, if is_cursor { TEXT } else { ground });
    painter.edged_rect(rect, 10.0, ground, edge);
    let picture = Rect::from_center_size(
        rect.center_top() + vec2(0.0, 44.0),
        vec2(width - 20.0, PICTURE_HEIGHT_POINTS),
    );
    let glow = face.sky.colours().glow;
    match face.picture {
        Picture::Of(puzzle) => pictures::paint_level(painter, picture, puzzle, face.sky),
        Picture::Sign(sign) => painter.bold_text(picture.center(), sign, 42.0, glow),
    }
    let foot = rect.center_bottom() - vec2(0.0, 15.0);
    let mut name = egui::text::LayoutJob::simple_singleline(
        face.name.clone(),
        FontId::proportional(13.0),
        TEXT,
    );
    name.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 12.0);
    let name = painter.layout_job(name);
    painter.galley(foot - vec2(0.0, 18.0) - name.size() / 2.0, name, TEXT);
    match (&face.note, face.best) {
        (Some(note), _) => painter.plain_text(foot, note, 12.0, MUTED),
        (None, None) => stars::paint_row(painter, foot, 7.0, 0),
        (None, Some(best)) => {
            stars::paint_row(painter, foot, 7.0, best.stars);
            painter.plain_text(foot + vec2(39.0, 0.5), best.rolls, 12.0, MUTED);
        }
    }
    response
}
