//! The real binary, in a temporary folder and with an empty environment.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use super::{Client, Run, Upstream, assert_has, wait_until};

const DATA: &str = "formgate-proxy-data";

/// Where the binary runs, and so where `gate.toml`, `gate.lock` and the data folder are.
pub struct Folder(TempDir);

pub struct Server {
    pub url: String,
    child: Child,
    out: NamedTempFile,
    err: NamedTempFile,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Writes `gate.toml`, with `config` straight after the upstream's own table, and pins its tools.
    pub fn with(name: &str, upstream: &Upstream, config: &str) -> Self {
        let folder = Self::new();
        folder.write("gate.toml", &(upstream.entry(name) + config));
        folder.pin(&[name], upstream);
        folder
    }

    /// Writes `gate.lock`, with the same tools under each name.
    pub fn pin(&self, names: &[&str], upstream: &Upstream) {
        let tools = upstream.state().tools.clone();
        let named = |tool: Value| (tool["name"].as_str().unwrap().to_owned(), tool);
        let tools: Value = tools.into_iter().map(named).collect();
        let upstreams: Value = names.iter().map(|name| (*name, tools.clone())).collect();
        self.write("gate.lock", &json!({ "format": 1, "upstreams": upstreams }).to_string());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn data(&self) -> PathBuf {
        self.path(DATA)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    #[track_caller]
    pub fn edit_config(&self, from: &str, to: &str) {
        let text = self.read("gate.toml");
        assert_has(&text, from);
        self.write("gate.toml", &text.replacen(from, to, 1));
    }

    pub fn store(&self) -> rusqlite::Connection {
        fs::create_dir_all(self.data()).unwrap();
        rusqlite::Connection::open(self.data().join("formgate.db")).unwrap()
    }

    /// The names of the data folder's files that have `text` anywhere in them.
    pub fn files_with(&self, text: &str) -> Vec<String> {
        let files = fs::read_dir(self.data()).unwrap().map(Result::unwrap);
        let has_it = |file: &fs::DirEntry| {
            String::from_utf8_lossy(&fs::read(file.path()).unwrap_or_default()).contains(text)
        };
        files.filter(has_it).map(|it| it.file_name().into_string().unwrap()).collect()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_formgate-proxy"));
        command.args(args).current_dir(self.0.path()).env_clear().env("TMPDIR", self.0.path());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args), "")
    }

    /// `serve` on a free port.
    pub fn serve(&self, args: &[&str]) -> Command {
        self.command(&[&["serve", "--listen", "127.0.0.1:0"], args].concat())
    }
}

impl Run {
    /// On either stream.
    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert_has(&format!("{}{}", self.out, self.err), part);
        self
    }
}

impl Server {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        Self::try_start(command).unwrap_or_else(|log| panic!("the proxy stopped: {log}"))
    }

    /// Returns what a server that must not start says.
    #[track_caller]
    pub fn refusal(command: &mut Command) -> String {
        Self::try_start(command).err().expect("a refusal to start")
    }

    fn try_start(command: &mut Command) -> Result<Self, String> {
        let [out, err] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        let to = |file: &NamedTempFile| File::create(file.path()).unwrap();
        let child = command.stdin(Stdio::null()).stdout(to(&out)).stderr(to(&err)).spawn().unwrap();
        let mut server = Self { url: String::new(), child, out, err };
        wait_until("the proxy starts or stops", || {
            server.printed().ends_with('\n') || server.child.try_wait().unwrap().is_some()
        });
        let printed = server.printed();
        let first = printed.lines().next().ok_or_else(|| server.log())?;
        server.url = first.rsplit(' ').next().unwrap().into();
        Ok(server)
    }

    pub fn client(&self, token: &str) -> Client {
        Client::new(&self.url, token)
    }

    pub fn printed(&self) -> String {
        fs::read_to_string(self.out.path()).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.err.path()).unwrap()
    }

    /// Sends SIGHUP, and waits for one more line of the log with `part` in it.
    #[track_caller]
    pub fn hang_up(&self, part: &str) {
        let count = || self.log().matches(part).count();
        let before = count();
        self.signal(Signal::HUP);
        wait_until(&format!("the log says {part:?}"), || count() > before);
    }

    pub fn reload(&self) {
        self.hang_up("loaded the configuration");
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for it to stop, after a signal.
    pub fn wait(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }

    pub fn stop(&mut self) {
        self.signal(Signal::TERM);
        assert_eq!(self.wait(), Some(0), "{}", self.log());
    }
}

impl Drop for Server {
    /// Its children end when their input does.
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
