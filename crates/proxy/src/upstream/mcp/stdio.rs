//! A child process that speaks MCP, a line for each message.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use formgate_base::AppId;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::Value;

use super::transport::{Incoming, Transport};
use crate::upstream::http::Headers;
use crate::upstream::reply::{NoReply, mask};
use crate::upstream::settings::{Child, Settings};

/// How long a child gets to stop by itself, once its input has ended.
const GRACE: Duration = Duration::from_secs(2);
/// How many messages may wait for a child that is not reading.
const MAX_UNSENT: usize = 128;
const MAX_LOG_LINE: u64 = 2_000;

pub struct Process {
    /// `None` once it has been stopped.
    child: Mutex<Option<process::Child>>,
    shared: Arc<Shared>,
}

/// What the threads that tend its pipes share with callers.
struct Shared {
    /// `None` once nothing more can be sent.
    outgoing: Mutex<Option<SyncSender<String>>>,
    /// Who waits for the answer to each request.
    waiting: Mutex<HashMap<u64, SyncSender<Result<Value, NoReply>>>>,
    tools_changed: AtomicBool,
    last_logged: Mutex<Option<String>>,
}

impl Process {
    pub fn spawn(
        Child { program, args, env, folder }: &Child,
        settings: &Settings,
    ) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(args).env_clear().envs(env).current_dir(folder);
        // So that whatever it starts can be stopped with it, and Ctrl-C reaches only the proxy.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (outgoing, unsent) = mpsc::sync_channel(MAX_UNSENT);
        let shared = Arc::new(Shared {
            outgoing: Mutex::new(Some(outgoing)),
            waiting: Mutex::default(),
            tools_changed: AtomicBool::default(),
            last_logged: Mutex::default(),
        });
        let process = Self { child: Mutex::new(Some(child)), shared: shared.clone() };
        let (Some(input), Some(output), Some(log)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (name, max_reply) = (settings.name.clone(), settings.max_reply);
        let (logged, credentials) = (shared.clone(), settings.credentials());
        thread::Builder::new().spawn(move || write_messages(input, &unsent))?;
        thread::Builder::new().spawn(move || logged.copy_log(log, &name, &credentials))?;
        thread::Builder::new().spawn(move || {
            shared.read_messages(output, max_reply).ok();
            shared.end();
        })?;
        Ok(process)
    }
}

impl Transport for Process {
    fn request(&self, request: &Value, _: &Headers, timeout: Duration) -> Result<Value, NoReply> {
        let id = request["id"].as_u64().unwrap_or_default();
        let (sender, answer) = mpsc::sync_channel(1);
        self.shared.waiting.lock().insert(id, sender);
        let answer = self.shared.send(request).and_then(|()| match answer.recv_timeout(timeout) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(NoReply::within(timeout)),
            Err(RecvTimeoutError::Disconnected) => Err(stopped()),
        });
        self.shared.waiting.lock().remove(&id);
        answer
    }

    fn notify(&self, message: &Value, _: &Headers) {
        self.shared.send(message).ok();
    }

    fn take_tools_changed(&self) -> bool {
        self.shared.tools_changed.swap(false, Ordering::Relaxed)
    }

    fn is_closed(&self) -> bool {
        self.shared.outgoing.lock().is_none()
    }

    fn close(&self) {
        self.shared.outgoing.lock().take();
        // The lock is kept until the child has gone, so that a second caller waits for that too.
        let mut running = self.child.lock();
        let Some(mut child) = running.take() else { return };
        let started = Instant::now();
        while matches!(child.try_wait(), Ok(None)) && started.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(5));
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&child), Signal::KILL).ok();
        }
        child.kill().ok();
        child.wait().ok();
        self.shared.end();
    }

    fn last_logged(&self) -> Option<String> {
        self.shared.last_logged.lock().clone()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close();
    }
}

impl Shared {
    fn send(&self, message: &Value) -> Result<(), NoReply> {
        let line = format!("{message}\n");
        let outgoing = self.outgoing.lock();
        let sent = outgoing.as_ref().ok_or_else(stopped)?.try_send(line);
        sent.map_err(|_| NoReply("it has stopped reading its input".into()))
    }

    fn answer(&self, id: u64, answer: Result<Value, NoReply>) {
        if let Some(caller) = self.waiting.lock().remove(&id) {
            caller.send(answer).ok();
        }
    }

    /// Nothing more is sent, and whoever waits is told.
    fn end(&self) {
        self.outgoing.lock().take();
        self.waiting.lock().clear();
    }

    fn read_messages(&self, output: impl Read, max_reply: usize) -> io::Result<()> {
        #[derive(Deserialize)]
        struct Id {
            id: Option<u64>,
        }

        let mut output = BufReader::new(output);
        loop {
            let mut line = Vec::new();
            if output.by_ref().take(max_reply as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            if line.len() > max_reply && !line.ends_with(b"\n") {
                // Its id may come last, so it is read to its end, and nothing else of it is kept.
                let whole = line.as_slice().chain(&mut output);
                let Id { id } = Id::deserialize(&mut serde_json::Deserializer::from_reader(whole))?;
                if let Some(id) = id {
                    self.answer(id, Err(NoReply::larger_than(max_reply)));
                }
                continue;
            }
            // Some servers print a banner here.
            let message = serde_json::from_slice(&line).unwrap_or_default();
            match Incoming::of(&message) {
                Incoming::Answer(id) => self.answer(id, Ok(message)),
                Incoming::ToolsChanged => self.tools_changed.store(true, Ordering::Relaxed),
                Incoming::Request(answer) => drop(self.send(&answer)),
                Incoming::Other => {}
            }
        }
    }

    fn copy_log(&self, log: impl Read, upstream: &AppId, credentials: &[String]) {
        let mut log = BufReader::new(log);
        let mut bytes = Vec::new();
        while log
            .by_ref()
            .take(MAX_LOG_LINE)
            .read_until(b'\n', &mut bytes)
            .is_ok_and(|size| size > 0)
        {
            let mut line = Value::from(String::from_utf8_lossy(&bytes).trim());
            mask(&mut line, credentials);
            if let Some(line) = line.as_str().filter(|line| !line.is_empty()) {
                tracing::info!(%upstream, ?line, "an upstream logged");
                // A stack trace follows the line that says what went wrong.
                let is_error = |line: &str| line.contains("Error");
                let mut last = self.last_logged.lock();
                if is_error(line) || !last.as_deref().is_some_and(is_error) {
                    *last = Some(line.to_owned());
                }
            }
            bytes.clear();
        }
    }
}

/// The child's input ends when this does.
fn write_messages(mut input: impl Write, unsent: &Receiver<String>) -> io::Result<()> {
    unsent.iter().try_for_each(|line| input.write_all(line.as_bytes()))
}

fn stopped() -> NoReply {
    NoReply("it stopped".into())
}
