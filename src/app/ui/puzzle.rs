//! The side panel of a puzzle.

use bevy_egui::egui::{Align2, RichText, Sense, Ui, Vec2};

use super::widgets::*;
use super::{View, net, theme};
use crate::app::game::{Action, Attempt, PuzzleAction, PuzzleSource};
use crate::app::palette::*;
use crate::lang::Lang;
use crate::puzzle::{CHAPTERS, LEVELS_PER_CHAPTER, Solution};
use crate::store::Toggle;

const MOST_CHIPS: usize = 24;

fn name(lang: Lang, source: PuzzleSource) -> String {
    match (source, source.level()) {
        (_, Some(level)) => level.name.get(lang).to_owned(),
        (PuzzleSource::Endless(endless), _) => endless.to_string(),
        _ => lang.your_board().to_owned(),
    }
}

pub fn puzzle_ui(ui: &mut Ui, view: &View, attempt: &Attempt) {
    let (lang, source) = (view.lang, attempt.source);
    let best = source.id().and_then(|id| view.game.progress().best(&id));
    heading_ui(
        ui,
        &match source {
            PuzzleSource::Level(index) => {
                let (chapter, within) = (index / LEVELS_PER_CHAPTER, index % LEVELS_PER_CHAPTER);
                format!(
                    "{}-{} · {}",
                    chapter + 1,
                    within + 1,
                    CHAPTERS[chapter].get(lang)
                )
            }
            PuzzleSource::Endless(endless) => format!(
                "{} · {}",
                lang.endless(),
                lang.difficulty(endless.difficulty)
            ),
            PuzzleSource::Own => lang.puzzles().to_owned(),
        },
    );
    ui.horizontal(|ui| {
        ui.heading(name(lang, source));
        best.iter().for_each(|best| stars_ui(ui, 7.0, best.stars));
    });
    let known = |number: Option<u64>| number.map_or("–".to_owned(), |number| number.to_string());
    ui.columns(3, |columns| {
        stat_ui(
            &mut columns[0],
            lang.rolls(),
            &attempt.timeline.cursor().to_string(),
            TEXT,
        );
        stat_ui(&mut columns[1], lang.par(), &known(attempt.par()), TEXT);
        stat_ui(
            &mut columns[2],
            lang.best(),
            &known(best.map(|best| best.rolls)),
            MUTED,
        );
    });
    claims_ui(ui, view, attempt);

    section_ui(ui, lang.die());
    net::net_ui(ui, view, ui.ctx().content_rect().height() > 700.0);
    ui.separator();
    if attempt.is_won() {
        win_ui(ui, view, attempt)
    } else {
        advice_ui(ui, view, attempt)
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        view.on_click(
            button_if_ui(ui, attempt.timeline.cursor() > 0, lang.undo(), "Z"),
            Action::Undo,
        );
        view.on_click(button_ui(ui, lang.restart(), "R"), Action::Restart);
        view.on_click(
            button_if_ui(ui, attempt.can_hint(), lang.hint(), "H"),
            PuzzleAction::Hint,
        );
        view.on_click(button_ui(ui, lang.levels(), "M"), PuzzleAction::Map);
    });
    view.on_click(
        with_key(
            checkbox_ui(ui, attempt.shows_aid, lang.toggle_aid()),
            lang.toggle_aid(),
            "A",
        ),
        Action::Toggle(Toggle::Aid),
    );
}

fn claims_ui(ui: &mut Ui, view: &View, attempt: &Attempt) {
    let numbers = attempt.puzzle.region_numbers();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (region, &number) in numbers
            .iter()
            .enumerate()
            .filter(|_| numbers.len() <= MOST_CHIPS)
        {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(21.0), Sense::hover());
            let is_claimed = attempt.is_claimed(region, attempt.timeline.cursor());
            let (fill, text, ink) = if is_claimed {
                (CLAIMED, "✓".to_owned(), TEXT)
            } else {
                (tile(number), number.to_string(), INK)
            };
            ui.painter().rect_filled(rect, 4, fill);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                theme::bold(13.0),
                ink,
            );
        }
        if numbers.len() > MOST_CHIPS {
            ui.label(view.lang.claimed_of(attempt.claimed_count(), numbers.len()));
        }
    });
}

fn advice_ui(ui: &mut Ui, view: &View, attempt: &Attempt) {
    let lang = view.lang;
    let (tint, text) = match (&attempt.solution, attempt.hint(), attempt.source) {
        (Some(Solution::Unsolvable), ..) => (BAD, lang.unsolvable().to_owned()),
        (Some(Solution::NothingToClaim), ..) => (BAD, lang.nothing_to_claim().to_owned()),
        (Some(Solution::PastLimit), ..) => (BAD, lang.no_par().to_owned()),
        (_, Some(way), _) => (GOOD, lang.hint_is(lang.heading(way))),
        (_, _, PuzzleSource::Endless(_)) => (SKY, lang.share_code(&chord("C"), &chord("V"))),
        (None, _, PuzzleSource::Own) => (SKY, lang.finding_par().to_owned()),
        (_, _, source) => (
            SKY,
            source
                .level()
                .map_or(lang.floor_rule(), |level| level.tip.get(lang))
                .to_owned(),
        ),
    };
    card_ui(ui, tint, |ui| drop(ui.label(text)));
}

fn win_ui(ui: &mut Ui, view: &View, attempt: &Attempt) {
    let lang = view.lang;
    card_ui(ui, GOOD, |ui| {
        ui.horizontal(|ui| {
            ui.label(
                RichText::new(lang.solved())
                    .font(theme::bold(20.0))
                    .color(GOOD),
            );
            stars_ui(ui, 11.0, attempt.stars());
        });
        if let Some(par) = attempt.par().filter(|_| attempt.stars() < 3) {
            muted_ui(ui, lang.for_three_stars(par));
        }
        view.on_click(
            primary_button_ui(ui, lang.next_puzzle(), "Enter"),
            Action::Confirm,
        );
    });
}
