//! What a check says about building and running a program.

use std::process::ExitStatus;

use crate::checker::{CheckError, SOURCE_EXTENSIONS, Warning};
use crate::lang::{Lang, messages};

messages! {
    crashed(status: ExitStatus) => "The program ended abnormally ({status}).", "프로그램이 비정상 종료했습니다 ({status}).";
    extra_output => "The program prints more than the answer. The judge would reject that.",
        "답 외의 내용도 출력합니다. 채점기에서는 오답으로 처리됩니다.";
    java_class(name: &str) => "The class is called {name}. The judge rejects any name but Main, and that may be the whole bug.",
        "클래스 이름이 {name}입니다. 채점기는 Main만 받으므로, 이것이 유일한 원인일 수 있습니다.";
    java_package(name: &str) => "The file has `package {name};`. The judge rejects a package, and that may be the whole bug.",
        "`package {name};` 선언이 있습니다. 채점기는 패키지를 받지 않으므로, 이것이 유일한 원인일 수 있습니다.";
    unknown_language(path: &str, known: &str) => "{path}: not a source file that dicewalk can build ({known}). For anything else, use `dicewalk check -- COMMAND`.",
        "{path}: 빌드할 수 있는 소스 파일({known})이 아닙니다. 그 밖의 프로그램은 `dicewalk check -- 명령`으로 검사하세요.";
    missing_tool(name: &str) => "Cannot find {name}. Install it, or add its folder to PATH.", "찾을 수 없습니다: {name}. 설치하거나 그 폴더를 PATH에 추가하세요.";
    compile_error(output: &str) => "The program does not compile:\n{output}", "컴파일 에러:\n{output}";
    cannot_start(name: &str, cause: &str) => "Cannot run {name}: {cause}", "{name} 실행 실패: {cause}";
    no_scratch(cause: &str) => "Cannot write to the temporary folder: {cause}", "임시 폴더에 쓸 수 없습니다: {cause}";
    cancelled => "The check was cancelled.", "검사를 취소했습니다.";
}

impl Lang {
    pub fn warning(self, warning: &Warning) -> String {
        match warning {
            Warning::ExtraOutput => self.extra_output().to_owned(),
            Warning::JavaClassName(name) => self.java_class(name),
            Warning::JavaPackage(name) => self.java_package(name),
        }
    }

    pub fn check_error(self, error: &CheckError) -> String {
        match error {
            CheckError::Unreadable(path, error) => {
                format!("{}: {}", path.display(), self.io_error(error))
            }
            CheckError::UnknownLanguage(path) => self.unknown_language(
                &path.display().to_string(),
                &format!(".{}", SOURCE_EXTENSIONS.join(" .")),
            ),
            CheckError::MissingTool(name) => self.missing_tool(name),
            CheckError::Compile(output) => self.compile_error(output),
            CheckError::CannotStart(name, error) => self.cannot_start(name, &self.io_error(error)),
            CheckError::Scratch(error) => self.no_scratch(&self.io_error(error)),
            CheckError::Cancelled => self.cancelled().to_owned(),
        }
    }
}
