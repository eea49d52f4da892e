//! The messages for failures of the display, the graphics driver and the file dialogs.

use crate::lang::messages;

messages! {
    no_display => "cannot open a window, because there is no display. `dicewalk solve` gives the answer without one.",
        "디스플레이가 없어 창을 열 수 없습니다. `dicewalk solve`는 창 없이 답을 구합니다.";
    no_adapter => "cannot draw, because there is no usable graphics adapter. `dicewalk solve` gives the answer without one.",
        "쓸 수 있는 그래픽 장치가 없어 화면을 그릴 수 없습니다. `dicewalk solve`는 창 없이 답을 구합니다.";
    drawing_failed(cause: &str) => "the graphics driver failed while drawing: {cause}\nUnsaved edits will be offered at the next start.",
        "화면을 그리는 도중 그래픽 드라이버에서 오류가 났습니다: {cause}\n저장하지 않은 편집 내용은 다음에 실행할 때 되살릴 수 있습니다.";
    game_crashed(cause: &str) => "the game could not go on: {cause}\nUnsaved edits will be offered at the next start.",
        "게임을 계속할 수 없습니다: {cause}\n저장하지 않은 편집 내용은 다음에 실행할 때 되살릴 수 있습니다.";
    try_another_backend => "To try another driver, set the environment variable WGPU_BACKEND to vulkan or, on Windows, to dx12.",
        "다른 드라이버를 쓰려면 환경 변수 WGPU_BACKEND를 vulkan으로 설정하세요. Windows에서는 dx12도 쓸 수 있습니다.";
    no_file_dialog => "No file dialog opened. On Linux it needs xdg-desktop-portal or zenity. You can paste and copy instead.",
        "파일 대화 상자를 열지 못했습니다. 리눅스에서는 xdg-desktop-portal이나 zenity가 필요합니다. 붙여넣기와 복사는 쓸 수 있습니다.";
    file_dialog_is_open => "A file dialog is already open.", "파일 대화 상자가 이미 열려 있습니다.";
}
