fn main() -> std::process::ExitCode {
    movecheck::run()
}
