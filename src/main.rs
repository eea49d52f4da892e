fn main() -> std::process::ExitCode {
    dicewalk::run()
}
