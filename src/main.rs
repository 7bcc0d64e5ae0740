//! The `neck` binary.

fn main() -> std::process::ExitCode {
    neck_and_neck::run()
}
