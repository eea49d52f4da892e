//! What is said when a file cannot be read or saved.

use super::{StoreError, Trouble};
use crate::lang::{Lang, messages};

messages! {
    store_damaged(path: &str, cause: &str) => "{path} cannot be read ({cause}). It is left as it is, and nothing is saved to it until you fix or remove it.",
        "{path} 파일을 읽을 수 없습니다 ({cause}). 파일은 그대로 두며, 고치거나 지우기 전까지 저장하지 않습니다.";
    store_newer(path: &str) => "{path} is from a newer dicewalk. It is left as it is, and nothing is saved to it.",
        "{path} 파일은 더 새로운 버전의 dicewalk가 만든 것입니다. 파일은 그대로 두며 저장하지 않습니다.";
    cannot_save(path: &str, cause: &str) => "Cannot save {path}: {cause}", "{path} 저장 실패: {cause}";
}

impl Lang {
    pub fn store_error(self, error: &StoreError) -> String {
        let path = crate::input::printable(&error.path.to_string_lossy());
        match &error.trouble {
            Trouble::Damaged(cause) => self.store_damaged(&path, cause),
            Trouble::Newer => self.store_newer(&path),
            Trouble::Unwritable(error) => self.cannot_save(&path, &self.io_error(error)),
        }
    }
}
