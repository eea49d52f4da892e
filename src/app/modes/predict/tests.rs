use KeyCode::*;

use super::*;
use crate::app::mode::Switch;
use crate::app::playback::Displayed;
use crate::app::tests::{LANGUAGES, Player, Setup};

/// Someone who has passed a round before, and so is given no help.
fn with_seed(seed: u64) -> Player {
    let mut player = Player::start(Setup { seed, ..default() });
    let world = player.app.world_mut();
    world
        .resource_mut::<Saved<Progress>>()
        .finish_step(Step::Predict);
    player
        .press([KeyP, KeyT])
        .act(Switch::To(Mode::Predict))
        .press([KeyR]);
    player
}

fn waiting(player: &Player) -> (Question, Answer) {
    let (question, made) = player.get::<Round>().waiting().unwrap();
    (question, question.answer(&made))
}

fn give(player: &mut Player, answer: Answer) -> &mut Player {
    match answer {
        Answer::Way(way) => {
            let on_screen = player.get::<Orbit>().on_screen(way);
            player.roll(&[on_screen])
        }
        Answer::Number(number) => {
            let digits = number.to_string().into_bytes().into_iter();
            player
                .press(digits.map(|digit| Key::digit(digit - b'0')))
                .press([Enter])
        }
    }
}

fn miss(player: &mut Player) -> &mut Player {
    let wrong = match waiting(player).1 {
        Answer::Way(way) => Answer::Way(way.reversed()),
        Answer::Number(number) => Answer::Number(number % 6 + 1),
    };
    give(player, wrong)
}

fn reach(player: &mut Player, question: Question) -> &mut Player {
    while waiting(player).0 != question {
        let answer = waiting(player).1;
        give(player, answer);
    }
    player.settle()
}

#[test]
fn every_round_asks_about_a_reversal_and_shows_nothing_that_answers_it() {
    for seed in 0..12 {
        let mut player = with_seed(seed);
        let mut asked_a_reversal = false;
        for number in 0..ROUND_MOVES as u64 {
            player.press([Period, End, Space]).settle();
            let (question, made) = player.get::<Round>().waiting().unwrap();
            let spec = player.spec();
            assert_eq!(player.get::<Timeline>().cursor(), number);
            assert_eq!(spec.arrow.is_none(), question == Question::Way);
            assert!(
                !spec.tiles.shows_points
                    && !player.get::<Timeline>().abilities.explanation
                    && spec.path.cells.is_empty()
            );
            assert!(spec.comparison.is_none() && spec.tiles.scoring.is_none());
            asked_a_reversal |= question == Question::Way && made.bounced();
            give(&mut player, question.answer(&made));
        }
        assert!(asked_a_reversal && player.get::<Round>().is_over());
        assert_eq!(player.progress().best_round(false), Some(10));
    }
}

#[test]
fn a_miss_plays_the_move_slowly_and_waits_for_a_key_that_answers_nothing() {
    let mut player = with_seed(0);
    assert_eq!(
        miss(&mut player).wait(1.2).get::<Displayed>().moment.number,
        0
    );
    assert_eq!(player.settle().get::<Displayed>().moment.number, 1);
    assert_eq!(player.press([KeyK]).get::<Round>().question(), None);
    let round = player.press([ArrowLeft]).get::<Round>();
    assert!(round.question().is_some() && round.next_place() == Some(1));
}

#[test]
fn a_face_question_takes_only_1_to_6() {
    let mut player = with_seed(1);
    reach(&mut player, Question::Face);
    assert_eq!(
        player.press([Digit0, Digit7, Digit9]).get::<Round>().typed,
        None
    );
    assert_eq!(player.press([Digit2, Digit5]).get::<Round>().typed, Some(5));
}

#[test]
fn a_miss_swallows_neither_a_chosen_file_nor_a_click_on_edit() {
    let mut player = with_seed(2);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/clean.txt");
    miss(player.press([crate::app::key::Key::Command(KeyCode::KeyO)])).choose_file(path.as_ref());
    assert_eq!(player.title(), "Watch · move 0 · score 0");

    let mut clicker = with_seed(2).with_panels(Lang::En);
    miss(clicker.player());
    assert!(
        clicker
            .redraw()
            .click("Board")
            .click("Edit the board")
            .shows("Board editor")
    );
}

#[test]
fn a_round_can_be_played_by_pointer_and_feedback_clears_before_each_question() {
    for lang in LANGUAGES {
        let mut clicker = with_seed(3).with_panels(lang);
        for _ in 0..ROUND_MOVES {
            let (question, answer) = waiting(clicker.settle().player());
            assert!(clicker.shows(lang.question(question)) && !clicker.shows(&lang.was_right("")));
            match answer {
                Answer::Way(way) => _ = clicker.click(lang.heading_title(way)),
                Answer::Number(number) => {
                    number
                        .to_string()
                        .chars()
                        .for_each(|digit| _ = clicker.click(&digit.to_string()));
                }
            }
            if question == Question::Points {
                clicker.click(lang.submit());
            }
            assert!(clicker.shows(&lang.was_right("")) && !clicker.shows(lang.question(question)));
        }
        assert!(clicker.settle().shows(lang.perfect_round()));
    }
}

#[test]
fn a_missed_face_is_explained_by_the_die_on_show() {
    let mut clicker = with_seed(4).with_panels(Lang::En);
    miss(reach(clicker.player(), Question::Face));
    assert!(
        !clicker.redraw().shows("at the bottom"),
        "the die has yet to land"
    );
    let bottom = clicker
        .settle()
        .player()
        .spec()
        .die
        .unwrap()
        .die
        .bottom()
        .pips();
    assert!(clicker.shows(&format!("The answer is {bottom}.")));
    assert!(clicker.shows(&format!("The {bottom} was on the")));
}

#[test]
fn a_missed_way_is_explained_by_the_turn_before_it_and_not_the_one_after() {
    for seed in 0..6 {
        let mut clicker = with_seed(seed).with_panels(Lang::En);
        let round = miss(reach(clicker.player(), Question::Way)).get::<Round>();
        let Graded { made, earlier, .. } = round.results()[round.answered.unwrap()].unwrap();
        let (deciding, following) = (
            Lang::En.turn_outcome(&earlier.unwrap()),
            Lang::En.turn_outcome(&made),
        );
        assert!(clicker.settle().shows(&deciding));
        assert!(deciding.contains(&following) || !clicker.shows(&following));
        let spec = clicker.player().spec();
        assert!(spec.comparison.is_none() && spec.arrow.unwrap().heading == made.rolled());
    }
}

#[test]
fn the_pads_top_button_is_the_up_keys_answer_however_the_camera_is_turned() {
    use egui_kittest::kittest::Queryable;
    for quarter in 0..4 {
        let mut clicker = with_seed(0).with_panels(Lang::En);
        let turn = crate::app::scene::CameraAction::Orbit(
            Vec2::X * std::f32::consts::FRAC_PI_2 * quarter as f32,
        );
        clicker.player().act(turn);
        while !matches!(waiting(clicker.player()).1, Answer::Way(_)) {
            let answer = waiting(clicker.player()).1;
            give(clicker.player(), answer);
        }
        clicker.settle();
        let height = |&way: &Heading| {
            clicker
                .0
                .get_by_label(Lang::En.heading_title(way))
                .rect()
                .top() as i32
        };
        let top = Heading::ALL.into_iter().min_by_key(height).unwrap();
        let round = clicker.player().press([ArrowUp]).get::<Round>();
        assert_eq!(
            round.results()[round.answered.unwrap()].unwrap().given,
            Answer::Way(top)
        );
    }
}

#[test]
fn three_of_ten_is_no_tick_and_the_misses_are_asked_again() {
    let mut player = Player::in_mode(Mode::Predict);
    assert_eq!(
        *player.press([KeyB]).get::<Round>().case.board(),
        crate::generate::presets::sample_board()
    );
    for place in 0..ROUND_MOVES {
        let answer = waiting(&player).1;
        match place {
            0 | 4 | 5 => give(&mut player, answer),
            _ => miss(&mut player).press([Space]),
        };
    }
    assert!(!player.progress().has_finished(Step::Predict));
    player.press([Enter]);
    for place in [1, 2, 3, 6, 7, 8, 9] {
        assert_eq!(player.settle().get::<Displayed>().moment.number, place);
        let answer = waiting(&player).1;
        give(&mut player, answer);
    }
    assert!(player.progress().has_finished(Step::Predict));
    assert_eq!(player.progress().best_round(false), None);
}

#[test]
fn a_first_round_starts_with_one_roll_and_tells_all_but_what_it_asks() {
    for seed in 0..6 {
        let mut player = Player::start(Setup { seed, ..default() });
        assert_eq!(
            waiting(player.act(Switch::To(Mode::Predict))).0,
            Question::Face
        );
        while let Some((question, made)) = player.settle().get::<Round>().waiting() {
            let told = match question {
                Question::Way => made.before().heading(),
                _ => made.rolled(),
            };
            assert_eq!(player.spec().arrow.unwrap().heading, told);
            give(&mut player, question.answer(&made));
        }
    }
}

#[test]
fn a_reveal_shows_nothing_of_the_next_answer() {
    for seed in 0..8 {
        let mut player = with_seed(seed);
        for _ in 1..ROUND_MOVES {
            let (_, made) = player.get::<Round>().waiting().unwrap();
            let reveal = miss(&mut player).settle().spec().clone();
            match waiting(player.press([Space])).0 {
                Question::Way => {
                    assert!(reveal.comparison.is_none());
                    assert_eq!(reveal.arrow.unwrap().heading, made.rolled());
                }
                Question::Points => assert!(reveal.tiles.scoring.is_none()),
                Question::Face | Question::Heading => {}
            }
        }
    }
}
