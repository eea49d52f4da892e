//! The story of a failure, which the terminal and the window both tell: one fact, one case that shows
//! it, and then the smallest failing case.

use super::Explanation;
use crate::checker::{Advice, Fact, Failure, Followed, Mistake, Outcome, Remark, Stage};
use crate::input::Case;
use crate::lang::{Lang, messages};
use crate::solver::{Side, State};

/// A longer walk is told by its last moves.
const MOST_MOVES: u64 = 12;

pub struct Story {
    /// The one fact or piece of advice, and what may cause it.
    pub lead: Explanation,
    /// What the totals add, where the lead is a wrong variable. Their guess about a face is left out.
    pub measured: Option<Explanation>,
    /// The well-known mistake that the program matches: its name, and what it is.
    pub mistake: Option<Explanation>,
    /// The lines that ran in the move after which a variable is wrong.
    pub lines: Option<SourceLines>,
    /// The case that the lead speaks of.
    pub case: ToldCase,
    /// The right state after each move of that case. `None` if no move is to blame.
    pub moves: Option<MoveTable>,
    /// `None` if it is the case above.
    pub smallest: Option<ToldCase>,
}

pub struct ToldCase {
    pub caption: &'static str,
    pub case: Case,
    /// The expected total, and what the program made of the case if that is known.
    pub result: String,
    /// The end of what a crashed program wrote, or of output that is more than the answer. Empty if
    /// there is none, or if it would mislead.
    pub stderr: String,
}

pub struct SourceLines {
    pub caption: String,
    /// Each line's number and its text, which is safe to print.
    pub lines: Vec<(usize, String)>,
}

pub struct MoveTable {
    pub caption: &'static str,
    pub headings: Vec<&'static str>,
    /// Each move's number and its cells, one for each heading. Move 0 is the start.
    pub rows: Vec<(u64, Vec<String>)>,
}

messages! {
    case_that_shows_it => "A case that shows it:", "이를 확인할 수 있는 케이스:";
    case_that_failed => "The case that failed:", "틀린 케이스:";
    smallest_case => "The smallest failing case:", "가장 작은 반례:";
    expected_total(total: i128) => "Expected: {total}", "정답: {total}";
    expected_and_got(total: i128, got: &str) => "Expected: {total}. Got: {got}.", "정답: {total}, 출력: {got}";
    expected_alone(total: i128) => "Expected: {total}, and nothing else. Your output ends with:", "정답: {total}. 실제 출력의 끝부분:";
    right_moves => "The right die after each move:", "이동할 때마다의 올바른 주사위:";
    rolled_after_reversing(way: &str) => "{way} (reversed)", "{way} (반대로)";
    first_wrong_total(number: u64, added: i128, right: &str) => "The total first goes wrong on move {number}, which adds {added} where B × C = {right}.",
        "{number}번째 이동에서 점수의 합이 처음 틀립니다. B × C = {right}인데 {added}점을 더합니다.";
    fails_on_one_move => "It fails on a case of one move, so first see that it reads the input.", "한 번만 이동하는 케이스에서도 실패하므로 입력을 제대로 읽는지부터 확인하세요.";
    compare_with_table => "Print your variables after each move, and compare them with the table.", "이동할 때마다 변수를 출력해 표와 비교해 보세요.";
}

impl Lang {
    /// Cells are counted from `origin`.
    pub fn story(self, failure: &Failure, origin: usize) -> Story {
        let shown = failure.shown_case();
        let smallest = self.tell_smallest(failure);
        let (case, smallest) = match shown == failure.case {
            true => (smallest, None),
            false => (self.tell_shown(&shown), Some(smallest)),
        };
        Story {
            lead: self.lead(failure, origin),
            measured: self.measured(failure, origin),
            mistake: (failure.mistake).map(|it| Explanation::new(it.name(), self.advice(it))),
            lines: self.followed_lines(failure),
            case,
            moves: blames_a_move(failure).then(|| self.move_table(&shown, origin)),
            smallest,
        }
    }

    fn lead(self, failure: &Failure, origin: usize) -> Explanation {
        if let Some(followed) = &failure.followed {
            let followed = &Followed {
                remark: remark(failure, followed),
                ..followed.clone()
            };
            return Explanation::new(self.followed_fact(followed), self.followed_detail(followed));
        }
        if let Some(explanation) = self.explain_failure(failure, origin) {
            return explanation;
        }
        let Some(added) = failure.points_added() else {
            let detail = match failure.outcome {
                Outcome::Crash { .. } if failure.case.k() == 1 => {
                    let format = self.explain_advice(Advice::Header(failure.case.rules()));
                    format!("{} {}", self.fails_on_one_move(), format.detail)
                }
                _ => String::new(),
            };
            return Explanation::new(self.what_it_did(failure, origin), detail);
        };
        let (number, made) = (failure.case.k(), failure.true_move(failure.case.k()));
        let right = format!(
            "{} × {} = {}",
            made.tile(),
            made.region_size(),
            made.points()
        );
        let mut detail = vec![self.stage(failure.stage).to_owned()];
        let pose = failure.ghost.get(number as usize);
        detail.extend(pose.map(|pose| self.went_to(&pose.cell.label(origin))));
        if failure.stage != Some(Stage::Scoring) {
            detail.push(self.compare_with_table().to_owned());
        }
        Explanation::new(
            self.first_wrong_total(number, added, &right),
            detail.join(" "),
        )
    }

    fn measured(self, failure: &Failure, origin: usize) -> Option<Explanation> {
        let followed = failure.followed.as_ref()?;
        let adds_to_it = failure.finding.as_ref().is_none_or(|it| match it.fact {
            Fact::Faces(_) => false,
            // It speaks of a cell of its own case.
            Fact::Region { .. } => it.case == followed.case,
            _ => true,
        });
        self.explain_failure(failure, origin).filter(|_| adds_to_it)
    }

    fn tell_shown(self, case: &Case) -> ToldCase {
        ToldCase {
            caption: self.case_that_shows_it(),
            case: case.clone(),
            result: self.expected_total(case.walk().total() as i128),
            stderr: String::new(),
        }
    }

    fn tell_smallest(self, failure: &Failure) -> ToldCase {
        let stderr = match (&failure.outcome, failure.advice) {
            (
                Outcome::Crash { stderr, .. },
                None | Some(Advice::IgnoresInput | Advice::NeedsCaseFile | Advice::Unstable),
            ) => stderr,
            (
                Outcome::Answer {
                    extra_output: Some(printed),
                    ..
                },
                Some(Advice::ExtraOutput),
            ) => &printed.last_lines,
            _ => "",
        };
        ToldCase {
            caption: match failure.is_diagnosed() {
                true => self.smallest_case(),
                false => self.case_that_failed(),
            },
            case: failure.case.clone(),
            result: match failure.advice {
                Some(Advice::ExtraOutput) => self.expected_alone(failure.expected),
                _ => self.result(failure.expected, &failure.outcome),
            },
            stderr: stderr.to_owned(),
        }
    }

    pub(super) fn result(self, expected: i128, outcome: &Outcome) -> String {
        match outcome.answer() {
            Some(got) => self.expected_and_got(expected, &got.to_string()),
            None => self.expected_and_got(expected, self.verdict(outcome.verdict(expected))),
        }
    }

    fn move_table(self, case: &Case, origin: usize) -> MoveTable {
        let row = |number: u64, rolled: String, state: State, points: String, total: u128| {
            let mut cells = vec![number.to_string(), rolled, state.cell().label(origin)];
            cells.extend(Side::ALL.map(|side| state.die().face(side).pips().to_string()));
            cells.extend([
                points,
                total.to_string(),
                self.heading(state.heading()).into(),
            ]);
            (number, cells)
        };
        let skipped = case.k().saturating_sub(MOST_MOVES);
        let start = case.walk().at(skipped);
        let mut rows = Vec::new();
        if skipped == 0 {
            rows.push(row(0, String::new(), start.state(), String::new(), 0));
        }
        for (number, (made, after)) in (skipped + 1..=case.k()).zip(start.onward(case.board())) {
            let way = self.heading(made.rolled());
            let rolled = match made.bounced() {
                true => self.rolled_after_reversing(way),
                false => way.to_owned(),
            };
            let points = format!("{} × {}", made.tile(), made.region_size());
            rows.push(row(number, rolled, after.state(), points, after.total()));
        }
        let headings = self.pick(
            "Move|Rolls|Cell|Top|Bottom|N|E|S|W|B × C|Total|Next",
            "이동|방향|칸|위|아래|북|동|남|서|B × C|합계|다음",
        );
        MoveTable {
            caption: self.right_moves(),
            headings: headings.split('|').collect(),
            rows,
        }
    }
}

/// The totals can show what the values did not, and the named mistake need not be said twice.
fn remark(failure: &Failure, followed: &Followed) -> Option<Remark> {
    match failure.finding.as_ref().map(|it| &it.fact) {
        Some(Fact::Faces(faces)) if faces.keeps_only_bottom => Some(Remark::KeepsOnlyBottom),
        _ if failure.mistake == Some(Mistake::MirroredDie) => None,
        _ => followed.remark,
    }
}

fn blames_a_move(failure: &Failure) -> bool {
    if failure.followed.is_some() {
        return true;
    }
    let moves = failure.case.k();
    failure.is_diagnosed()
        && match failure.outcome {
            _ if failure.finding.is_some() => true,
            Outcome::Answer { .. } => true,
            Outcome::Crash { .. } => moves > 1,
            // A long walk may only be slow.
            Outcome::Timeout { .. } | Outcome::MemoryLimit | Outcome::OutputLimit(_) => {
                (2..=MOST_MOVES).contains(&moves)
            }
            Outcome::NoAnswer { .. } => false,
        }
}
