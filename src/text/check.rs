//! A check's verdicts, limits and progress.

use crate::checker::{Activity, CaseKind, Progress, Report, Retried, Stage, Usage, Verdict};
use crate::lang::{Lang, messages};

messages! {
    accepted_detail(cases: usize) => "Right on all {cases} cases that were run.", "실행한 케이스 {cases}개를 모두 맞혔습니다.";
    check_again_with(flags: &str) => "Add to the command: {flags}", "명령에 추가할 옵션: {flags}";
    check_again_without(flags: &str) => "Take out of the command: {flags}", "명령에서 뺄 옵션: {flags}";
    waiting_for_save(name: &str) => "Waiting for {name} to be saved. Ctrl+C stops.", "{name} 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl+C를 누르세요.";
    checking_again(name: &str) => "{name} was saved", "{name} 저장됨";
    now_passes => "The last failing case now passes. Running the other cases.", "지난번 반례는 이제 맞습니다. 나머지 케이스를 실행합니다.";
    still_fails(result: &str) => "The last failing case still fails. {result}", "지난번 반례를 여전히 틀립니다. {result}";
    mistake_label => "Mistake", "실수";
    warning_label => "Warning", "주의";
    timed_out(seconds: f64) => "It went over the limit of {seconds} s. Look for a loop that never ends, such as a fill that does not mark the cells it has visited.",
        "제한 시간 {seconds}초를 넘겼습니다. 방문 표시를 하지 않는 탐색처럼 끝나지 않는 반복이 있는지 확인하세요.";
    out_of_memory(mib: u64) => "It took more than {mib} MiB of memory. Look for a queue or a recursion that grows without end, as in a fill that does not mark the cells it has visited.",
        "메모리를 {mib} MiB 넘게 썼습니다. 방문 표시를 하지 않는 탐색처럼 큐나 재귀가 끝없이 커지는 곳이 있는지 확인하세요.";
    flooded_output => "It was stopped for printing far too much. Look for a print in a loop that never ends, or inside the fill.",
        "출력이 너무 많아 실행을 멈췄습니다. 끝나지 않는 반복문이나 탐색 안에 출력문이 있는지 확인하세요.";
    flooded_files => "It was stopped for writing far too much to files. Look for a write in a loop that never ends, or inside the fill.",
        "파일에 너무 많이 써서 실행을 멈췄습니다. 끝나지 않는 반복문이나 탐색 안에서 파일에 쓰고 있는지 확인하세요.";
    slowest_run(milliseconds: u128) => "Slowest run: {milliseconds} ms.", "가장 오래 걸린 실행: {milliseconds} ms.";
    peak_memory(mib: u64) => "Memory: {mib} MiB.", "메모리: {mib} MiB.";
    printed_nothing => "The program printed nothing. The answer must go to standard output, and not to a file.",
        "프로그램이 아무것도 출력하지 않았습니다. 답은 파일이 아니라 표준 출력으로 내보내야 합니다.";
    printed_no_number(line: &str) => "Its last line does not start with a whole number: {line}", "마지막 줄이 정수로 시작하지 않습니다: {line}";
}

impl Lang {
    pub fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Accepted => self.pick("Accepted", "맞았습니다"),
            Verdict::WrongAnswer => self.pick("Wrong answer", "틀렸습니다"),
            Verdict::Crash => self.pick("Crash", "런타임 에러"),
            Verdict::Timeout => self.pick("Timeout", "시간 초과"),
            Verdict::MemoryLimit => self.pick("Memory limit", "메모리 초과"),
            Verdict::OutputLimit => self.pick("Output limit", "출력 초과"),
            Verdict::NoAnswer => self.pick("No answer", "답 없음"),
        }
    }

    /// Both figures are rounded up, so that neither is 0.
    pub fn usage(self, usage: Usage) -> String {
        let time = self.slowest_run(usage.slowest_run.as_micros().div_ceil(1000));
        match usage.peak_memory.div_ceil(1 << 20) {
            0 => time,
            mib => format!("{time} {}", self.peak_memory(mib)),
        }
    }

    pub fn report_warnings(self, report: &Report) -> Vec<String> {
        report.warnings.iter().map(|it| self.warning(it)).collect()
    }

    pub fn retried(self, retried: &Retried) -> String {
        match retried {
            Retried::Passes => self.now_passes().to_owned(),
            Retried::StillFails(trial) => {
                self.still_fails(&self.result(trial.expected, &trial.outcome))
            }
        }
    }

    /// One row of a report's coverage.
    pub fn case_kind(self, kind: CaseKind) -> &'static str {
        match kind {
            CaseKind::Sample => self.pick("The problem's samples", "문제의 예제"),
            CaseKind::Small => self.pick(
                "Boards of up to 16 cells, with frequent reversals",
                "경계에 자주 닿는 16칸 이하의 지도",
            ),
            CaseKind::AnyLegal => self.pick(
                "Sizes and K drawn evenly from all that are legal",
                "제한 안에서 고르게 뽑은 지도 크기와 K",
            ),
            CaseKind::Extreme => self.pick(
                "The problem's limits: up to 20 × 20 and 1000 moves",
                "제한에 가까운 입력: 최대 20 × 20, 1000번 이동",
            ),
        }
    }

    pub fn progress(self, progress: Progress) -> String {
        let activity = match progress.activity {
            Activity::Building => return self.pick("Building", "빌드하는 중").to_owned(),
            Activity::Searching => self.pick("Running cases", "케이스 실행 중"),
            Activity::Shrinking => self.pick("Shrinking the failing case", "반례를 줄이는 중"),
            Activity::Diagnosing => self.pick("Locating the fault", "원인 분석 중"),
        };
        match progress.planned {
            Some(planned) => format!("{activity}: {} / {planned}", progress.runs.min(planned)),
            None => format!(
                "{activity}: {}",
                self.count(progress.runs as u64, "run", "회 실행")
            ),
        }
    }

    pub fn stage(self, stage: Option<Stage>) -> &'static str {
        match stage {
            Some(Stage::Movement) => self.pick(
                "The fault is in movement: a roll, a turn or a reversal takes the die off the true path.",
                "이동이 틀렸습니다. 굴리기, 회전, 경계 처리 중 하나 때문에 주사위가 올바른 경로를 벗어납니다.",
            ),
            Some(Stage::Scoring) => self.pick(
                "The fault is in scoring: the path is right, so it is in B, in C or in the adding.",
                "점수 계산이 틀렸습니다. 경로는 맞으므로 B, C, 점수를 더하는 부분 중 하나가 원인입니다.",
            ),
            None => self.pick(
                "The fault may be in the roll, the turn or the reversal of an earlier move, or in this move's scoring.",
                "앞선 이동의 굴리기, 회전, 경계 처리가 틀렸을 수도 있고 이번 이동의 점수 계산이 틀렸을 수도 있습니다.",
            ),
        }
    }
}
