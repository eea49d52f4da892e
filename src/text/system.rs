//! What the system says when a file or a program cannot be used.

use std::io::ErrorKind;

use crate::lang::Lang;

impl Lang {
    /// The common causes in this language, and the system's own words for the rest.
    pub fn io_cause(self, kind: ErrorKind, detail: &str) -> String {
        use ErrorKind::*;
        match kind {
            NotFound => self.pick("no such file", "파일이 없습니다"),
            PermissionDenied => self.pick("permission denied", "권한이 없습니다"),
            IsADirectory => self.pick("this is a folder, not a file", "파일이 아니라 폴더입니다"),
            StorageFull | QuotaExceeded => {
                self.pick("the disk is full", "디스크 공간이 부족합니다")
            }
            ReadOnlyFilesystem => self.pick("the disk is read-only", "읽기 전용 디스크입니다"),
            FileTooLarge => self.pick("the file is too large", "파일이 너무 큽니다"),
            // `tempfile` adds the name of its own file, which the user never chose and cannot find.
            _ => detail.split(" at path ").next().unwrap_or(detail),
        }
        .to_owned()
    }

    pub fn io_error(self, error: &std::io::Error) -> String {
        self.io_cause(error.kind(), &error.to_string())
    }
}

#[test]
fn a_temporary_file_is_never_named() {
    let error = tempfile::tempdir_in("no such folder/\0").unwrap_err();
    assert!(error.to_string().contains("no such folder"));
    assert!(!Lang::En.io_error(&error).contains("no such folder"));
    let full = std::io::Error::new(
        std::io::ErrorKind::StorageFull,
        "No space at path \".tmp1\"",
    );
    assert_eq!(Lang::En.io_error(&full), "the disk is full");
}
