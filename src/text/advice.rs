//! What a check says about a habit of reading or printing.

use super::Explanation;
use crate::checker::Advice;
use crate::lang::{Lang, messages};
use crate::solver::Rules;

messages! {
    always_zero_fact => "Your program always prints 0, so nothing more can be measured.", "프로그램이 항상 0을 출력하므로 더 알아낼 수 없습니다.";
    always_zero_look => "Print N, M and K to see that they are read as you expect. Then print C, and look for a variable that hides another.",
        "N, M, K를 출력해 제대로 읽었는지 확인하세요. 그다음 C를 출력해 보고, 같은 이름의 변수를 또 선언하지 않았는지 확인하세요.";

    advice_codetree => "Check again with Codetree's rules.", "코드트리 규칙으로 다시 검사하세요.";
    advice_codetree_counted => "Check again with Codetree's rules, and with the number of cases added to the input.", "코드트리 규칙으로, 입력에 케이스 수를 넣어 다시 검사하세요.";
    advice_codetree_why => "Your program reads Codetree's header, `n m`. Baekjoon's is `N M K`, and its die is the mirror image.",
        "프로그램이 코드트리의 첫 줄 `n m`을 읽습니다. 백준은 첫 줄이 `N M K`이고 주사위도 거울상입니다.";
    advice_boj => "Check again with Baekjoon's rules.", "백준 규칙으로 다시 검사하세요.";
    advice_boj_why => "Your program reads Baekjoon's header, `N M K`. Codetree's is `n m`, and its die is the mirror image.",
        "프로그램이 백준의 첫 줄 `N M K`를 읽습니다. 코드트리는 첫 줄이 `n m`이고 주사위도 거울상입니다.";
    advice_case_count => "Check again with the number of cases added to the input.", "입력에 케이스 수를 넣어 다시 검사하세요.";
    advice_case_count_why => "Your program reads the number of cases before the case. This problem's input has no such number.",
        "프로그램이 테스트 케이스의 수를 먼저 읽습니다. 이 문제의 입력에는 그 수가 없습니다.";
    advice_header => "The first line is `N M K`. Read it that way, then check again.", "첫 줄은 `N M K`입니다. 그렇게 읽도록 고친 뒤 다시 검사하세요.";
    advice_header_codetree => "The first line is `n m`. Read it that way, then check again.", "첫 줄은 `n m`입니다. 그렇게 읽도록 고친 뒤 다시 검사하세요.";
    header_format => "One line holds the number of rows N, of columns M and of moves K, in that order and separated by spaces. Then come N lines of M numbers.",
        "첫 줄에 행의 수 N, 열의 수 M, 이동 횟수 K가 공백으로 구분되어 차례로 주어집니다. 이어서 N개의 줄에 수가 M개씩 주어집니다.";
    header_format_codetree => "One line holds the board's side n and the number of moves m, separated by a space. Then come n lines of n numbers.",
        "첫 줄에 지도 한 변의 길이 n과 이동 횟수 m이 공백으로 구분되어 주어집니다. 이어서 n개의 줄에 수가 n개씩 주어집니다.";
    advice_read_input => "Read the case from standard input, then check again.", "표준 입력에서 케이스를 읽도록 고친 뒤 다시 검사하세요.";
    advice_read_input_why => "Your program does not use the case that it is given. Look for a file that it opens by name, or a case pasted into its source.",
        "프로그램이 주어진 케이스를 사용하지 않습니다. 파일을 직접 여는 부분이나 소스에 붙여 넣은 케이스를 찾아보세요.";
    advice_case_file => "Every answer was right. Read the case from standard input, then check again.", "답은 모두 맞았습니다. 표준 입력에서 케이스를 읽도록 고친 뒤 다시 검사하세요.";
    advice_case_file_why => "Your program works only when it can read input.txt. A judge has no such file.",
        "프로그램이 input.txt를 읽을 수 있을 때만 동작합니다. 채점 사이트에는 이 파일이 없습니다.";
    advice_extra_output => "Every answer was right. Print nothing but the answer, then check again.", "답은 모두 맞았습니다. 답만 출력하도록 고친 뒤 다시 검사하세요.";
    advice_extra_output_why => "Your program prints more than one number, or words with it, and a judge fails that. Debugging output can go to standard error.",
        "답 외의 내용도 출력하면 채점 사이트에서는 오답입니다. 디버깅용 출력은 표준 에러로 보내면 됩니다.";
    advice_unstable => "Find what changes from run to run, then check again.", "실행할 때마다 달라지는 값을 찾아 고친 뒤 다시 검사하세요.";
    advice_unstable_why => "Your program gave different results for the same case. Look for a variable that is never set, an index outside its array, or a time printed last.",
        "같은 케이스에 서로 다른 결과를 냈습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 마지막에 출력하는 실행 시간을 찾아보세요.";
}

impl Lang {
    pub fn explain_advice(self, advice: Advice) -> Explanation {
        let (headline, why) = match advice {
            Advice::RulesCodetree { case_count: false } => {
                (self.advice_codetree(), self.advice_codetree_why())
            }
            Advice::RulesCodetree { case_count: true } => {
                (self.advice_codetree_counted(), self.advice_codetree_why())
            }
            Advice::RulesBoj => (self.advice_boj(), self.advice_boj_why()),
            Advice::CaseCount => (self.advice_case_count(), self.advice_case_count_why()),
            Advice::Header(Rules::Boj) => (self.advice_header(), self.header_format()),
            Advice::Header(Rules::Codetree) => {
                (self.advice_header_codetree(), self.header_format_codetree())
            }
            Advice::IgnoresInput => (self.advice_read_input(), self.advice_read_input_why()),
            Advice::NeedsCaseFile => (self.advice_case_file(), self.advice_case_file_why()),
            Advice::ExtraOutput => (self.advice_extra_output(), self.advice_extra_output_why()),
            Advice::Unstable => (self.advice_unstable(), self.advice_unstable_why()),
        };
        Explanation::new(headline, why)
    }
}
