//! What a check says about building and running a program.

use std::path::Path;
use std::process::ExitStatus;

use crate::checker::{CheckError, SOURCE_EXTENSIONS, Warning};
use crate::input::printable;
use crate::lang::{Lang, messages};

messages! {
    ended_with_status(code: &str) => "The program ended abnormally (exit status {code}).", "프로그램이 비정상 종료했습니다 (종료 코드 {code}).";
    bad_memory => "It used memory that is not its own. Look for an index outside an array, or a recursion that never ends.",
        "잘못된 메모리에 접근했습니다. 배열 범위를 벗어난 인덱스나 끝나지 않는 재귀가 있는지 확인하세요.";
    divided_by_zero => "It divided by zero, or took a remainder by zero.", "0으로 나누었거나 0으로 나눈 나머지를 구했습니다.";
    aborted => "It stopped itself, as after an uncaught exception, a failed assertion or a write outside an array.",
        "처리하지 않은 예외, 실패한 assert, 배열 범위 밖 쓰기 등으로 실행이 중단되었습니다.";
    bad_instruction => "It reached code that must never run. Look for a function that ends without returning its value.",
        "실행되면 안 되는 코드에 도달했습니다. 값을 반환하지 않고 끝나는 함수가 있는지 확인하세요.";
    only_cpp_14 => "The source compiles as C++14 but not as C++17, so a judge must be set to C++14. The usual cause is a global name that C++17 also has, such as `size`, after `using namespace std`.",
        "C++14로는 컴파일되지만 C++17로는 컴파일되지 않으므로, 채점 사이트에 낼 때는 C++14를 골라야 합니다. 흔한 원인은 `using namespace std` 뒤에 `size`처럼 C++17에도 있는 이름을 전역으로 선언하는 것입니다.";
    java_class(name: &str) => "The class is called {name}. Many judges accept only Main.",
        "클래스 이름이 {name}입니다. Main만 받는 채점 사이트가 많습니다.";
    java_package(name: &str) => "The file has `package {name};`. Most judges reject a package.",
        "`package {name};` 선언이 있습니다. 대부분의 채점 사이트는 패키지를 받지 않습니다.";
    unknown_language(path: &str, known: &str) => "{path}: not a source file that dicewalk can build ({known}). For anything else, use `dicewalk check -- COMMAND`.",
        "{path}: 빌드할 수 있는 소스 파일({known})이 아닙니다. 그 밖의 프로그램은 `dicewalk check -- 명령`으로 검사하세요.";
    no_program_in(name: &str) => "{name} has no program between lines of ```. Put the program in a file of its own, such as solution.py.",
        "{name}에 ``` 로 둘러싼 프로그램이 없습니다. 프로그램을 solution.py 같은 파일로 따로 저장하세요.";
    several_programs_in(name: &str) => "{name} has more than one block of code. Put the whole program in a file of its own, such as solution.py.",
        "{name}에 코드 블록이 여러 개 있습니다. 검사할 프로그램 전체를 solution.py 같은 파일로 따로 저장하세요.";
    no_main => "The program has no `main`. It must be a whole program, which reads the case from standard input and prints the total.",
        "프로그램에 `main`이 없습니다. 표준 입력에서 케이스를 읽고 점수의 합을 출력하는 완전한 프로그램이어야 합니다.";
    missing_tool(name: &str) => "Cannot find {name}. Install it, or add its folder to PATH.", "찾을 수 없습니다: {name}. 설치하거나 그 폴더를 PATH에 추가하세요.";
    compile_error(output: &str) => "The program does not compile:\n{output}", "컴파일 에러:\n{output}";
    cannot_start(name: &str, cause: &str) => "Cannot run {name}: {cause}", "{name} 실행 실패: {cause}";
    no_scratch(cause: &str) => "Cannot write to the temporary folder: {cause}", "임시 폴더에 쓸 수 없습니다: {cause}";
    cancelled => "The check was cancelled.", "검사를 취소했습니다.";
}

#[cfg(unix)]
messages! {
    ended_by_signal(name: &str) => "The program ended abnormally (signal {name}).", "프로그램이 비정상 종료했습니다 (시그널 {name}).";
}

#[cfg(windows)]
messages! {
    stack_overflow => "It ran out of stack. Look for a recursion that never ends, such as a fill that does not mark the cells it has visited.",
        "스택이 넘쳤습니다. 방문 표시를 하지 않는 탐색처럼 끝나지 않는 재귀가 있는지 확인하세요.";
    missing_library => "A DLL that it needs is not on PATH.", "필요한 DLL이 PATH에 없습니다.";
}

impl Lang {
    /// How a program ended, and what that usually means.
    pub fn crashed(self, status: ExitStatus) -> String {
        match self.crash_cause(status) {
            Some(cause) => format!("{} {cause}", self.ended_abnormally(status)),
            None => self.ended_abnormally(status),
        }
    }

    fn ended_abnormally(self, status: ExitStatus) -> String {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            let name = signal_hook::low_level::signal_name(signal);
            return self.ended_by_signal(name.unwrap_or(&signal.to_string()));
        }
        self.ended_with_status(&match status.code().unwrap_or_default() {
            // Windows's own errors are known by their hexadecimal codes.
            code if code < 0 => format!("{code:#X}"),
            code => code.to_string(),
        })
    }

    #[cfg(unix)]
    fn crash_cause(self, status: ExitStatus) -> Option<&'static str> {
        use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
        match std::os::unix::process::ExitStatusExt::signal(&status)? {
            SIGSEGV | SIGBUS => Some(self.bad_memory()),
            SIGFPE => Some(self.divided_by_zero()),
            SIGABRT => Some(self.aborted()),
            SIGILL | SIGTRAP => Some(self.bad_instruction()),
            _ => None,
        }
    }

    #[cfg(windows)]
    fn crash_cause(self, status: ExitStatus) -> Option<&'static str> {
        const ACCESS_VIOLATION: u32 = 0xC000_0005;
        const ILLEGAL_INSTRUCTION: u32 = 0xC000_001D;
        const DIVIDE_BY_ZERO: u32 = 0xC000_0094;
        const STACK_OVERFLOW: u32 = 0xC000_00FD;
        const DLL_NOT_FOUND: u32 = 0xC000_0135;
        const HEAP_CORRUPTION: u32 = 0xC000_0374;
        const FAIL_FAST: u32 = 0xC000_0409;
        match status.code()?.cast_unsigned() {
            ACCESS_VIOLATION | HEAP_CORRUPTION => Some(self.bad_memory()),
            STACK_OVERFLOW => Some(self.stack_overflow()),
            DIVIDE_BY_ZERO => Some(self.divided_by_zero()),
            FAIL_FAST => Some(self.aborted()),
            ILLEGAL_INSTRUCTION => Some(self.bad_instruction()),
            DLL_NOT_FOUND => Some(self.missing_library()),
            _ => None,
        }
    }

    pub fn warning(self, warning: &Warning) -> String {
        match warning {
            Warning::JavaClassName(name) => self.java_class(name),
            Warning::JavaPackage(name) => self.java_package(name),
            Warning::OnlyCpp14 => self.only_cpp_14().to_owned(),
        }
    }

    pub fn check_error(self, error: &CheckError) -> String {
        let shown = |path: &Path| printable(&path.to_string_lossy());
        match error {
            CheckError::Unreadable(path, error) => {
                format!("{}: {}", shown(path), self.io_error(error))
            }
            CheckError::UnknownLanguage(path) => {
                self.unknown_language(&shown(path), &format!(".{}", SOURCE_EXTENSIONS.join(" .")))
            }
            CheckError::NoProgram(name) => self.no_program_in(name),
            CheckError::SeveralPrograms(name) => self.several_programs_in(name),
            CheckError::NoMain => self.no_main().to_owned(),
            CheckError::MissingTool(name) => self.missing_tool(&printable(name)),
            CheckError::Compile(output) => self.compile_error(output),
            CheckError::CannotStart(name, error) => {
                self.cannot_start(&printable(name), &self.io_error(error))
            }
            CheckError::Scratch(error) => self.no_scratch(&self.io_error(error)),
            CheckError::Cancelled => self.cancelled().to_owned(),
        }
    }
}
