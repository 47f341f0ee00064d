//! The real binary.

use std::io::{BufRead, BufReader, Lines, Read};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::Value;

use super::{Api, OWNER, PASSWORD, Run, Store};

/// Keeps the binary away from the real config folder, which it finds even without `HOME`.
const NO_PROFILES: (&str, &str) =
    ("XDG_CONFIG_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-config"));

pub struct Server {
    pub url: String,
    child: Child,
    out: Lines<BufReader<ChildStdout>>,
    log: Receiver<String>,
}

fn command(args: &[&str], variables: &[(&str, String)]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_formgate"));
    command.args(args).env_clear().envs([NO_PROFILES]).envs(variables.iter().cloned());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn formgate(args: &[&str], variables: &[(&str, String)], input: &str) -> Run {
    Run::of(&mut command(args, variables), input)
}

/// The same, with the arguments split as a shell splits them.
pub fn formgate_line(line: &str, variables: &[(&str, String)], input: &str) -> Run {
    let words = shlex::split(line).unwrap();
    formgate(&Vec::from_iter(words.iter().map(String::as_str)), variables, input)
}

impl Api {
    /// What points the CLI at this server, with this token.
    pub fn variables(&self) -> [(&'static str, String); 3] {
        [("FORMGATE_URL", &*self.url), ("FORMGATE_TOKEN", &self.token), NO_PROFILES]
            .map(|(name, value)| (name, value.to_owned()))
    }
}

impl Store {
    pub fn token(&self, role: &str) -> String {
        self.admin(&["token", "create", "--name", "n", "--role", role], "").exits(0).out
    }

    pub fn add_owner(&self) -> Run {
        self.admin(&["owner", "add", "--email", OWNER], PASSWORD).exits(0)
    }

    /// A new store, restored from a backup of this one.
    pub fn restored_copy(&self) -> Self {
        let (copy, backup) = (Self::new(), self.path("backup"));
        self.admin(&["backup", &backup], "").exits(0);
        copy.admin(&["restore", &backup], "").exits(0);
        copy
    }

    pub fn admin(&self, args: &[&str], input: &str) -> Run {
        formgate(&[&["admin"], args].concat(), &[self.variable()], input)
    }
}

impl Run {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.out.lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.out).unwrap()
    }
}

impl Server {
    pub fn start(store: &Store, args: &[&str]) -> Self {
        Self::spawn(args, &[store.variable()])
    }

    pub fn spawn(args: &[&str], variables: &[(&str, String)]) -> Self {
        let args = [&["serve", "--listen", "127.0.0.1:0"], args].concat();
        let mut child = command(&args, variables).spawn().unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut err = BufReader::new(child.stderr.take().unwrap());
        let Some(Ok(first)) = out.next() else {
            let mut cause = String::new();
            err.read_to_string(&mut cause).unwrap();
            panic!("the server stopped with {:?}: {cause}", child.wait());
        };
        let (sender, log) = channel();
        std::thread::spawn(move || {
            err.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { url: first.rsplit(' ').next().unwrap().to_owned(), child, out, log }
    }

    pub fn api(&self, token: &str) -> Api {
        Api::new(&self.url, token.trim())
    }

    /// Signs in as the owner that [`Store::add_owner`] adds.
    pub fn owner(&self) -> Api {
        self.api("").signed_in(OWNER, PASSWORD)
    }

    /// What it printed after its address, up to the line that holds `last`.
    pub fn printed(&mut self, last: &str) -> String {
        let mut text = String::new();
        while !text.contains(last) {
            text.extend([&self.out.next().expect("more output").unwrap(), "\n"]);
        }
        text
    }

    /// Waits for the next line of its log.
    pub fn logged(&self) -> String {
        self.log.recv_timeout(Duration::from_mins(1)).expect("a line in the log")
    }

    /// The most MiB of memory that it has held, less the pages of its code, which a debug build swells.
    pub fn peak_memory(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kib = |name| {
            status.split_once(name).unwrap().1.split_whitespace().next().unwrap().parse::<u64>()
        };
        (kib("VmHWM:").unwrap() - kib("RssFile:").unwrap()) >> 10
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Server {
    /// It is asked to stop, so that a demo removes its store.
    fn drop(&mut self) {
        self.signal("TERM");
        self.child.wait().unwrap();
    }
}
