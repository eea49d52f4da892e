use super::*;

fn right_answer(round: &Round) -> Vec<Action> {
    let made = round.timeline.made(round.timeline.cursor() + 1).unwrap();
    match round.question().unwrap().answer(&made) {
        Answer::Way(way) => vec![Action::Arrow(way)],
        Answer::Number(number) => number
            .to_string()
            .bytes()
            .map(|digit| Action::Digit(digit - b'0'))
            .chain([Action::Confirm])
            .collect(),
    }
}

#[test]
fn every_level_can_be_won_at_par_and_enter_leads_to_the_next() {
    let mut player = Player::at(0);
    player.act(Action::Mode(Mode::Puzzles));
    for level in &LEVELS {
        let Solution::Solved(routes) = Solution::of(&level.puzzle().unwrap()) else {
            panic!("{}", level.id)
        };
        let best = player
            .roll(&routes.route())
            .game()
            .progress()
            .best(level.id)
            .unwrap();
        assert_eq!((best.rolls, best.stars), (level.par, 3));
        player.act(Action::Confirm);
    }
    assert!(matches!(
        player.game().attempt().unwrap().source,
        PuzzleSource::Endless(_)
    ));
}

#[test]
fn hints_finish_a_level_from_anywhere_and_cost_the_third_star() {
    let mut player = Player::at(0);
    player.act(PuzzleAction::Play(PuzzleSource::Level(12)));
    while !player.game().attempt().unwrap().is_won() {
        let hint = player
            .act(PuzzleAction::Hint)
            .settle()
            .game()
            .attempt()
            .unwrap()
            .hint()
            .unwrap();
        player.roll(&[hint]);
    }
    let best = player.game().progress().best(LEVELS[12].id).unwrap();
    assert_eq!((best.rolls, best.stars), (LEVELS[12].par, 2));
}

#[test]
fn undo_gives_a_claim_back_and_the_mode_opens_on_the_first_unsolved_level() {
    let mut player = Player::at(0);
    player
        .act(Action::Mode(Mode::Puzzles))
        .roll(&[East, East])
        .send([Action::NextMode, Action::PreviousMode]);
    assert_eq!(
        player.game().attempt().unwrap().source,
        PuzzleSource::Level(1)
    );
    assert_eq!(player.roll(&[East]).title(), "Puzzles · move 1 · score 1");
    assert_eq!(
        player.act(Action::Undo).roll(&[South]).title(),
        "Puzzles · move 1 · score 0"
    );
    assert_eq!(
        player.act(Action::Restart).title(),
        "Puzzles · move 0 · score 0"
    );
}

#[test]
fn a_seed_typed_on_the_map_and_a_pasted_code_give_the_same_puzzle() {
    let mut player = Player::at(0);
    player.send([
        Action::Mode(Mode::Puzzles),
        PuzzleAction::Map.into(),
        Action::Digit(4),
        Action::Digit(2),
        Action::Arrow(East),
        Action::Confirm,
    ]);
    let typed = player.game().timeline().board().clone();
    assert_eq!(
        player.act(Action::Copy).errands(),
        [Errand::Copy("medium-42".into())]
    );
    player.send([
        PuzzleAction::Play(PuzzleSource::Level(0)).into(),
        Action::Pasted("medium-42\n".into()),
    ]);
    assert_eq!(*player.game().timeline().board(), typed);
}

#[test]
fn every_round_asks_about_a_reversal_and_shows_nothing_that_answers_it() {
    for _ in 0..20 {
        let mut player = Player::at(0);
        player.send([
            Action::Toggle(Toggle::Points),
            Action::Toggle(Toggle::Trail),
            Action::Mode(Mode::Predict),
        ]);
        let mut asked_a_reversal = false;
        for number in 1..=ROUND_MOVES as u64 {
            player
                .send([Action::Step, Action::Seek(10), Action::PlayPause])
                .settle();
            let (round, show) = (player.game().round(), player.show());
            let asks_way = round.question() == Some(Question::Way);
            assert_eq!(
                (round.timeline.cursor(), show.arrow.is_none()),
                (number - 1, asks_way)
            );
            assert!(
                show.paint.labels == Labels::Numbers
                    && show.marks.is_empty()
                    && !show.tells_on_hover
            );
            asked_a_reversal |= asks_way && round.timeline.made(number).unwrap().bounced();
            let answer = right_answer(round);
            player.send(answer);
        }
        assert!(asked_a_reversal && player.game().round().is_over());
        assert_eq!(
            (
                player.game().round().streak(),
                player.game().progress().best_round(false)
            ),
            (10, Some(10))
        );
    }
}

#[test]
fn a_wrong_answer_plays_the_move_and_waits_for_a_key() {
    let mut player = Player::at(0);
    let asks_number = player
        .act(Action::Mode(Mode::Predict))
        .game()
        .round()
        .question()
        .unwrap()
        .wants_number();
    // Move 1 rolls east and scores something, so it can neither end heading west nor give 0.
    player
        .send(if asks_number {
            vec![Action::Digit(0), Action::Confirm]
        } else {
            vec![Action::Arrow(West)]
        })
        .wait(5.0);
    let round = player.game().round();
    assert_eq!(
        (round.timeline.cursor(), round.question(), round.streak()),
        (1, None, 0)
    );
    assert!(
        player
            .act(Action::OtherKey)
            .game()
            .round()
            .question()
            .is_some()
    );
}

#[test]
fn a_check_opens_before_the_wrong_move_and_the_ghost_parts_on_it() {
    let mut player = Player::opening(wrong_turn());
    let together =
        |player: &Player| player.show().ghost.unwrap().cell == player.show().die.unwrap().cell;
    assert_eq!(
        (player.title().as_str(), together(&player)),
        ("Check my code · move 1 · score 4", true)
    );
    assert!(!together(player.act(Action::Step).settle()));
    player.act(Action::Restart).settle();
    assert!(
        matches!(&player.game().check().state, CheckState::CouldNotRun(problem) if problem.en.contains("missing.py"))
    );
}
