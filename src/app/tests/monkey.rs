//! Seeded random play.

use KeyCode::*;

use super::*;
use crate::app::document::Replace;
use crate::app::playback::{Autoplay, Board, Motion, Transport};
use crate::app::scene::{CameraAction, PointerUse};
use crate::app::ui::TilePicked;
use crate::generate::presets;
use crate::lang::Phrase;

const KEYS: [KeyCode; 47] = [
    KeyG,
    Period,
    Period,
    Period,
    Comma,
    Space,
    Home,
    End,
    Tab,
    Tab,
    Enter,
    Enter,
    Escape,
    Escape,
    Escape,
    Backspace,
    Equal,
    Minus,
    BracketLeft,
    BracketRight,
    BracketRight,
    F1,
    F2,
    F5,
    F12,
    KeyA,
    KeyB,
    KeyC,
    KeyD,
    KeyD,
    KeyE,
    KeyF,
    KeyG,
    KeyH,
    KeyW,
    KeyI,
    KeyK,
    KeyL,
    KeyM,
    KeyN,
    KeyP,
    KeyR,
    KeyS,
    KeyT,
    KeyV,
    KeyY,
    KeyZ,
];
const PASTED: [&str; 10] = [
    "kind = 'swing'\nstart = [2, 2]\ngems = [[4, 4]]\nboard = '''\n.33.\n3722\n.6..\n...7'''",
    "",
    "easy-3",
    "crumble-1",
    "steer-1",
    "kind = 'roll'\nboard = '1 . 7'",
    "kind = 'steer'\nmoves = 1\ngems = [[2, 2]]\nboard = '''\n12\n34'''",
    "2 2 9\n1 2\n3 4",
    "2 2 0\n7 7\n7 7\n2 1\n1 2\n3 4",
    "2 2 1\n1 1\n1 x",
];

/// Sends a key or a click, for the next frame.
fn do_anything(player: &Player, rng: &mut Rng) {
    let inbox = player.get::<Inbox>();
    match rng.below(40) {
        0..8 => inbox.press(Key::arrow(rng.pick(&Heading::ALL))),
        8..11 => inbox.press(Key::digit(rng.below(10) as u8)),
        11 => inbox.press(Key::Shift(rng.pick(&[Tab, Digit3, F12]))),
        12 => inbox.press(Key::Command(rng.pick(&[KeyC, KeyS, KeyQ, KeyZ]))),
        13 => inbox.send(Transport::Seek(rng.next() >> rng.below(64))),
        14 => inbox.send(CameraAction::Orbit(Vec2::new(rng.below(7) as f32, 0.1))),
        15 => inbox.send(Incoming::Text(rng.pick(&PASTED).into())),
        16 => {
            let cell = presets::spiral(9, 1, 2)
                .cell(rng.below(9), rng.below(9))
                .unwrap();
            inbox.send(TilePicked {
                cell,
                continues: rng.below(2) == 0,
            });
        }
        17 => {
            let case = (presets::PRESETS[rng.below(presets::PRESETS.len())].case)();
            let case = case.with_rules(rng.pick(&[Rules::Boj, Rules::Codetree]));
            inbox.send(Replace::With(case, Phrase::of(Lang::the_sample)));
        }
        _ => inbox.press(rng.pick(&KEYS).into()),
    }
}

fn assert_consistent(player: &Player) {
    let timeline = player.get::<Timeline>();
    let board = player.get::<Board>();
    let cursor = timeline.cursor();
    assert!(cursor <= timeline.last());
    if let Some(made) = timeline.made(cursor) {
        assert_eq!(made.before(), timeline.state(cursor - 1));
        assert_eq!(
            made.tile(),
            timeline.board_after(cursor - 1).number(made.after().cell())
        );
        assert_eq!(
            timeline.total(cursor - 1) + u128::from(made.points()),
            timeline.total(cursor)
        );
    }
    let spec = player.spec();
    let marked = spec
        .marks
        .iter()
        .map(|mark| mark.cell)
        .chain(spec.tiles.scoring);
    for cell in marked
        .chain(spec.path.cells.iter().copied())
        .chain(spec.die.map(|die| die.cell))
    {
        assert!(board.cell(cell.row(), cell.col()).is_some());
    }
    assert!(spec.tiles.styles.is_empty() || spec.tiles.styles.len() == board.area());
    let motion = player.get::<Motion>();
    let is_at_rest =
        motion.is_still() && motion.settling().is_none() && !player.get::<Autoplay>().is_playing();
    // The editors put the die away, and a mode with no board has none.
    let has_die = spec.has_board && spec.pointer != PointerUse::Paints;
    if is_at_rest && has_die {
        player.assert_die_matches_solver();
    }
}

#[test]
fn any_input_leaves_the_game_consistent_and_the_drawn_die_on_the_solvers_faces() {
    for seed in 0..24 {
        let mut rng = Rng::new(seed);
        let mut player = Player::start(Setup { seed, ..default() });
        for _ in 0..250 {
            (0..rng.between(1, 4)).for_each(|_| do_anything(&player, &mut rng));
            let frames = if rng.below(12) == 0 { 40 } else { 1 };
            assert_consistent(player.wait_frames(frames));
        }
    }
}

#[test]
fn the_panels_draw_any_state_in_any_window_and_do_nothing_unless_touched() {
    let sizes = [
        [1.0, 1.0],
        [90.0, 700.0],
        [880.0, 540.0],
        [1024.0, 640.0],
        [1920.0, 1080.0],
    ];
    for (seed, [width, height]) in (0..).zip(sizes) {
        let context = egui::Context::default();
        let mut rng = Rng::new(seed);
        let mut player = Player::start(Setup { seed, ..default() });
        player.resize([width, height]);
        for _ in 0..500 {
            // egui counts in points, which the layout scales to fit the window.
            let points = egui::vec2(width, height) / context.zoom_factor();
            let input = egui::RawInput {
                screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points)),
                ..default()
            };
            let mut output = context.run_ui(input, |ui| ui::draw(player.app.world_mut(), ui.ctx()));
            output.textures_delta.clear();
            assert!(
                player.get::<Inbox>().is_empty(),
                "{seed} {}",
                player.title()
            );
            do_anything(&player, &mut rng);
            player.wait_frames(3);
        }
    }
}
