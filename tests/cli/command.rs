//! Runs the binary, either to its end or as a partner in a conversation.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_bitsweep");

/// The command with `arguments`, which are split at spaces, and a pipe on each stream.
pub fn bitsweep(arguments: &str) -> Command {
    with_pipes(Command::new(BINARY), arguments)
}

/// The same, started by a shell that has run `ulimit` with `limit`.
#[cfg(unix)]
pub fn under_ulimit(limit: &str, arguments: &str) -> Command {
    after_shell_command(&format!("ulimit {limit}"), arguments)
}

/// The same, started by a shell that has run `first`.
#[cfg(unix)]
pub fn after_shell_command(first: &str, arguments: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{first} && exec "$0" "$@""#), BINARY]);
    with_pipes(shell, arguments)
}

fn with_pipes(mut command: Command, arguments: &str) -> Command {
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub code: i32,
}

impl Run {
    /// The standard output of a run that must have succeeded in silence.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""));
        self.out
    }

    /// The standard output of a run that must have ended with `code` and said `message`.
    #[track_caller]
    pub fn ends(self, code: i32, message: &str) -> String {
        assert!(self.code == code && self.err.contains(message), "{self:?}");
        self.out
    }
}

pub fn run(arguments: &str, input: &str) -> Run {
    run_command(&mut bitsweep(arguments), input)
}

pub fn run_in(folder: &TempDir, arguments: &str, input: &str) -> Run {
    run_command(bitsweep(arguments).current_dir(folder), input)
}

pub fn run_command(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let stdin = child.stdin.take();
    let output = thread::scope(|scope| {
        // The command may rightly end before it has read everything.
        scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        child.wait_with_output().unwrap()
    });
    Run {
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
        code: output.status.code().expect("no signal ended it"),
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    text.lines().map(parse).collect()
}

/// A running command. It is killed if the test fails first.
pub struct Session {
    pub child: Child,
    out: Option<BufReader<ChildStdout>>,
}

impl Session {
    pub fn start(command: &mut Command) -> Self {
        #[cfg(unix)]
        let_children_hear_signals();
        let mut child = command.spawn().unwrap();
        let out = child.stdout.take().map(BufReader::new);
        Self { child, out }
    }

    pub fn send(&mut self, text: &str) {
        let stdin = self.child.stdin.as_mut().unwrap();
        stdin.write_all(text.as_bytes()).unwrap();
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.out.as_mut().unwrap().read_line(&mut line).unwrap();
        line
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        let process = rustix::process::Pid::from_child(&self.child);
        rustix::process::kill_process(process, signal).unwrap();
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub fn close_output(&mut self) {
        self.out = None;
    }

    /// Waits for the command to end by itself, with its input still open.
    pub fn finish(mut self) -> Run {
        let (out, err) = (rest(self.out.take()), rest(self.child.stderr.take()));
        let _input = self.child.stdin.take();
        let code = self.child.wait().unwrap().code();
        let code = code.expect("no signal ended it");
        Run { out, err, code }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn rest(stream: Option<impl Read>) -> String {
    let read = |stream| std::io::read_to_string(stream).unwrap();
    stream.map(read).unwrap_or_default()
}

/// Tests that run in the background or under `nohup` ignore some signals, and so would the command.
/// A signal that is caught here is back at its default in a child.
#[cfg(unix)]
fn let_children_hear_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}
