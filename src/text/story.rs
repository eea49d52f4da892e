//! A story in words, which the terminal and the window both show.

use super::{Explanation, MoveTable};
use crate::checker::{
    Advice, Crash, Failure, Flood, Outcome, Part, PartState, Report, Stage, Story, Topic,
};
use crate::lang::{Lang, messages};
use crate::problem::MEMORY_LIMIT_MIB;

/// A longer walk that reaches a limit may only be slow.
const MOST_MOVES_OF_A_HANG: u64 = 12;

/// A story's texts. Every number comes from the story's case.
pub struct Told {
    /// The one fact, the crash, what to write next, or the advice. Backquotes mark code.
    pub headline: String,
    /// The rule, or what to look at. It may be empty.
    pub detail: String,
    /// The well-known mistake that the whole program matches: its name, and what it is.
    pub mistake: Option<Explanation>,
    /// Stands above the case.
    pub caption: &'static str,
    /// The expected total, and what the program made of the case if that is known.
    pub result: String,
    /// The end of what a crashed program wrote, or of output that is more than the answer. Empty if
    /// there is none, or if it would mislead.
    pub stderr: String,
    /// The right die up to the story's move. `None` if no move is to blame, or if the program had
    /// already left the true path.
    pub moves: Option<MoveTable>,
}

messages! {
    case_that_shows_it => "A case that shows it:", "이 케이스에서 확인해 보세요:";
    case_that_failed => "The case that failed:", "틀린 케이스:";
    smallest_case => "The smallest failing case:", "가장 작은 반례:";
    sample_case => "The sample:", "예제:";
    expected_total(total: i128) => "Expected: {total}", "정답: {total}";
    expected_and_got(total: i128, got: &str) => "Expected: {total}. Got: {got}.", "정답: {total}, 출력: {got}";
    expected_alone(total: i128) => "Expected: {total}, and nothing else. Your output ends with:", "정답: {total}. 실제 출력의 끝부분:";
    first_wrong_total(number: u64, added: i128, right: &str) => "The total first goes wrong on move {number}, which adds {added} where B × C = {right}.",
        "{number}번째 이동에서 점수의 합이 처음 틀립니다. B × C = {right}인데 {added}점을 더합니다.";
    fails_on_one_move => "It fails on a case of one move, so first see that it reads the input.", "한 번만 이동하는 케이스에서도 실패하므로 입력을 제대로 읽는지부터 확인하세요.";
    compare_with_table => "Print your variables after each move, and compare them with the table.", "이동할 때마다 변수를 출력해 표와 비교해 보세요.";
    fill_repeats(line: usize) => "The fill on line {line} keeps coming back to cells that it has already counted. Mark each cell when you reach it, and skip the marked ones.",
        "{line}번째 줄의 탐색이 이미 센 칸을 계속 다시 방문합니다. 도착한 칸에 방문 표시를 하고, 표시된 칸은 건너뛰세요.";
    crashed_in_fill => "It crashed inside the fill, which counts C.", "C를 세는 탐색 도중에 오류가 났습니다.";
    loop_did_not_end(line: usize) => "The loop or recursion on line {line} did not end.", "{line}번째 줄의 반복문이나 재귀가 끝나지 않았습니다.";
    right_until_printed(total: i128) => "Your total is {total} after the last move, which is right, but the program prints another number.",
        "마지막 이동 뒤의 합계는 {total}점으로 맞지만, 프로그램은 다른 수를 출력합니다.";
    look_after_last_move => "All five parts are right on this case. Look first at what is done with the total after the last move.",
        "이 케이스에서는 다섯 부분이 모두 맞습니다. 마지막 이동 뒤에 합계를 어떻게 처리하는지부터 확인하세요.";
    error_on_line(number: usize, error: &str) => "Line {number}: {error}", "{number}번째 줄: {error}";
}

impl Lang {
    /// `story` is one of the report's. Cells are counted from `origin`.
    pub fn tell(self, report: &Report, story: &Story, origin: usize) -> Told {
        let failure = report.failure.as_ref();
        let Explanation {
            mut headline,
            mut detail,
        } = match &story.topic {
            Topic::Part(fault) => self.explain_fault(fault, origin),
            Topic::WriteNext(part) => self.explain_next(*part, report.parts.as_ref()),
            Topic::Variable(it) => {
                Explanation::new(self.followed_fact(it), self.followed_detail(it))
            }
            Topic::Finding | Topic::Outcome if is_right_until_printed(report, story) => {
                Explanation::new(
                    self.right_until_printed(story.case.answer()),
                    self.look_after_last_move(),
                )
            }
            Topic::Finding | Topic::Habit | Topic::Outcome => failure
                .map(|it| self.explain_from_totals(it, story, origin))
                .unwrap_or_default(),
        };
        if let Some(cause) = self.open_loop(story) {
            detail = cause;
        }
        if let Some(crash) = &story.crash {
            let code = crash.line.as_ref().map(|it| format!("`{}`", it.text));
            let cause = sentences([
                std::mem::replace(&mut headline, self.crash_fact(crash)),
                detail,
            ]);
            let lines = [code.unwrap_or_default(), cause].join("\n");
            detail = lines.trim().to_owned();
        }
        // With two wrong parts, a name for the whole program would belong to neither story.
        let is_wrong = |part| (report.parts.iter()).any(|it| it.state(part) == PartState::Wrong);
        let is_whole = report.stories.first() == Some(story)
            && Part::ALL.into_iter().filter(|it| is_wrong(*it)).count() < 2;
        let mistake = failure.and_then(|it| it.mistake).filter(|_| is_whole);
        let advice = failure.and_then(|it| it.advice);
        let expected = story.case.answer();
        let blamed_move = story.move_number.filter(|it| is_worth_a_table(story, *it));
        Told {
            headline,
            detail,
            mistake: mistake.map(|it| Explanation::new(it.name(), self.explain_mistake(it))),
            caption: match failure.filter(|it| it.case == story.case) {
                _ if matches!(story.topic, Topic::WriteNext(_)) => self.sample_case(),
                Some(failure) if failure.is_diagnosed() => self.smallest_case(),
                Some(_) => self.case_that_failed(),
                None => self.case_that_shows_it(),
            },
            result: match &story.outcome {
                _ if advice == Some(Advice::ExtraOutput) => self.expected_alone(expected),
                Some(outcome) => self.result(expected, outcome),
                None => self.expected_total(expected),
            },
            stderr: end_of_output(story.outcome.as_ref(), advice).to_owned(),
            moves: blamed_move
                .map(|it| self.right_table(&story.case.with_moves(it.max(1)), origin)),
        }
    }

    /// What the trace shows of a crash in the fill, or of a limit.
    fn open_loop(self, story: &Story) -> Option<String> {
        let is_told = story.topic == Topic::Outcome && story.has_failed_to_end();
        let open = (story.walk.as_ref()?.open_loop.as_ref()).filter(|_| is_told)?;
        match (open.is_fill, &story.crash) {
            (true, _) if open.repeats_cells => Some(self.fill_repeats(open.line.number)),
            (true, Some(_)) => Some(self.crashed_in_fill().to_owned()),
            (false, Some(_)) => None,
            (_, None) => Some(self.loop_did_not_end(open.line.number)),
        }
    }

    /// The error and its line.
    pub(super) fn crash_fact(self, crash: &Crash) -> String {
        let error = (crash.error.clone()).unwrap_or_else(|| self.crashed(crash.status));
        match &crash.line {
            Some(line) => self.error_on_line(line.number, &error),
            None => error,
        }
    }

    pub fn result(self, expected: i128, outcome: &Outcome) -> String {
        match outcome.answer() {
            Some(got) => self.expected_and_got(expected, &got.to_string()),
            None => self.expected_and_got(expected, self.verdict(outcome.verdict(expected))),
        }
    }

    fn explain_from_totals(self, failure: &Failure, story: &Story, origin: usize) -> Explanation {
        if let Some(advice) = failure.advice {
            return self.explain_advice(advice);
        }
        if let (Some(finding), Topic::Finding) = (&failure.finding, &story.topic) {
            return self.explain_finding(finding, origin);
        }
        if let Some(crash) = &story.crash {
            let has_begun = story.walk.iter().any(|it| it.moves.len() > 1);
            if story.case.k() > 1 || has_begun || crash.line.is_some() {
                return Explanation::default();
            }
            let format = self.explain_advice(Advice::Header(story.case.rules()));
            return Explanation::new(self.fails_on_one_move(), format.detail);
        }
        let fact = match &failure.outcome {
            _ if failure.is_always_zero => {
                return Explanation::new(self.always_zero_fact(), self.always_zero_look());
            }
            Outcome::Answer { .. } => return self.explain_wrong_total(failure),
            Outcome::Crash { status, .. } => self.crashed(*status),
            Outcome::Timeout { limit } => self.timed_out(limit.as_secs_f64()),
            Outcome::MemoryLimit => self.out_of_memory(MEMORY_LIMIT_MIB),
            Outcome::OutputLimit(Flood::Output) => self.flooded_output().to_owned(),
            Outcome::OutputLimit(Flood::Files) => self.flooded_files().to_owned(),
            Outcome::NoAnswer { last_line, .. } if last_line.is_empty() => {
                self.printed_nothing().to_owned()
            }
            Outcome::NoAnswer { last_line, .. } => self.printed_no_number(last_line),
        };
        Explanation::new(fact, "")
    }

    fn explain_wrong_total(self, failure: &Failure) -> Explanation {
        let (number, made) = (failure.case.k(), failure.case.true_move(failure.case.k()));
        let (b, c) = (made.tile(), made.region_size());
        let right = format!("{b} × {c} = {}", made.points());
        let compare = (failure.stage != Some(Stage::Scoring)).then(|| self.compare_with_table());
        Explanation::new(
            self.first_wrong_total(number, failure.points_added().unwrap_or_default(), &right),
            sentences([self.stage(failure.stage), compare.unwrap_or_default()]),
        )
    }
}

/// Joins the sentences that are not empty.
pub(super) fn sentences<T: AsRef<str>>(parts: impl IntoIterator<Item = T>) -> String {
    let owned = parts.into_iter().map(|it| it.as_ref().to_owned());
    Vec::from_iter(owned.filter(|it| !it.is_empty())).join(" ")
}

fn end_of_output(outcome: Option<&Outcome>, advice: Option<Advice>) -> &str {
    match (outcome, advice) {
        (
            Some(Outcome::Crash { stderr, .. }),
            None | Some(Advice::IgnoresInput | Advice::NeedsCaseFile | Advice::Unstable),
        ) => stderr,
        (Some(outcome), Some(Advice::ExtraOutput)) => {
            outcome.extra_output().map_or("", |it| &it.last_lines)
        }
        _ => "",
    }
}

fn is_right_until_printed(report: &Report, story: &Story) -> bool {
    let last = (story.walk.as_ref()).and_then(|it| it.moves.get(story.case.k() as usize));
    let (total, right) = (last.and_then(|it| it.pose.total), story.case.answer());
    let printed = story.outcome.as_ref().and_then(Outcome::answer);
    (report.parts.iter()).any(|parts| Part::ALL.map(|it| parts.state(it)) == [PartState::Right; 5])
        && total.map(i128::from) == Some(right)
        && printed.is_some_and(|it| it != right)
}

fn is_worth_a_table(story: &Story, move_number: u64) -> bool {
    match (&story.topic, &story.outcome) {
        (Topic::Part(_), _) => story.keeps_up_with_right_die(),
        (Topic::Outcome, Some(Outcome::Crash { .. })) => move_number > 1,
        (Topic::Outcome, Some(Outcome::NoAnswer { .. })) => false,
        (Topic::Outcome, Some(outcome)) if outcome.was_stopped() => {
            (2..=MOST_MOVES_OF_A_HANG).contains(&move_number)
        }
        _ => true,
    }
}
