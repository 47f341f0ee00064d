//! A running proxy in front of one mock, with an owner and three tokens.

use std::ffi::OsString;
use std::fs;
use std::sync::LazyLock;

use super::{Client, Folder, Kind, Reply, Run, Server, Upstream};

pub const NOTES: &str = include_str!("notes.toml");
pub const SHOP: &str = include_str!("shop.toml");
pub const OWNER: &str = "owner@example.com";
pub const PASSWORD: &str = "correct horse battery";

pub struct Bench {
    pub server: Server,
    pub folder: Folder,
    pub upstream: Upstream,
    pub owner: Client,
    pub agent: Client,
    /// A second token with the role `agent`.
    pub other: Client,
    /// A token whose every write waits for an owner.
    pub asker: Client,
}

/// A store that is made once and copied, since checking a password is slow.
struct Template {
    files: Vec<(OsString, Vec<u8>)>,
    /// The owner's, and then the three tokens.
    credentials: [String; 4],
}

static TEMPLATE: LazyLock<Template> = LazyLock::new(|| {
    let folder = Folder::new();
    let [agent, other, asker] = ["agent", "agent", "asker"].map(|role| {
        let create = ["admin", "token", "create", "--name", role, "--role", role];
        folder.run(&create).exits(0).out.trim().to_owned()
    });
    Run::of(&mut folder.command(&["admin", "owner", "add", "--email", OWNER]), PASSWORD).exits(0);
    folder.write("gate.toml", &(Upstream::new(Kind::Exec).entry("shop") + SHOP));
    let mut server = Server::start(&mut folder.serve(&[]));
    let owner = server.client("").sign_in(OWNER, PASSWORD).token;
    server.stop();
    let files = fs::read_dir(folder.data()).unwrap().map(Result::unwrap);
    Template {
        files: files.map(|it| (it.file_name(), fs::read(it.path()).unwrap())).collect(),
        credentials: [owner, agent, other, asker],
    }
});

impl Kind {
    /// What an upstream of this kind is called in `gate.toml`.
    pub fn name(self) -> &'static str {
        if self == Self::Exec { "shop" } else { "notes" }
    }

    /// Its commands and roles.
    pub fn config(self) -> &'static str {
        if self == Self::Exec { SHOP } else { NOTES }
    }

    /// Makes a write that needs no read first.
    pub fn write(self, client: &Client) -> Reply {
        match self {
            Self::Exec => client.exec("assess form add --app a --title New"),
            _ => client.write("n1"),
        }
    }
}

impl Bench {
    pub fn new() -> Self {
        Self::of(Kind::STDIO)
    }

    pub fn of(kind: Kind) -> Self {
        Self::with_settings(kind, "")
    }

    /// `settings` go in the upstream's own table.
    pub fn with_settings(kind: Kind, settings: &str) -> Self {
        Self::with(Upstream::new(kind), &format!("{settings}\n{}", kind.config()))
    }

    pub fn with(upstream: Upstream, config: &str) -> Self {
        Self::in_folder(Folder::with(upstream.kind.name(), &upstream, config), upstream)
    }

    pub fn in_folder(folder: Folder, upstream: Upstream) -> Self {
        fs::create_dir_all(folder.data()).unwrap();
        for (name, bytes) in &TEMPLATE.files {
            fs::write(folder.data().join(name), bytes).unwrap();
        }
        Self::start(folder, upstream)
    }

    fn start(folder: Folder, upstream: Upstream) -> Self {
        let server = Server::start(folder.serve(&[]).env("ONLY_FOR_THE_PROXY", "1"));
        let [owner, agent, other, asker] =
            TEMPLATE.credentials.each_ref().map(|it| server.client(it));
        Self { server, folder, upstream, owner, agent, other, asker }
    }

    pub fn restart(self) -> Self {
        self.restart_after(|_| {})
    }

    /// Stops the proxy, does `meanwhile`, and starts it again.
    pub fn restart_after(mut self, meanwhile: impl FnOnce(&Folder)) -> Self {
        self.server.stop();
        meanwhile(&self.folder);
        Self::start(self.folder, self.upstream)
    }

    /// For a proxy that has been sent SIGKILL.
    pub fn revive(mut self) -> Self {
        assert_eq!(self.server.wait(), None);
        Self::start(self.folder, self.upstream)
    }

    pub fn write(&self, client: &Client) -> Reply {
        self.upstream.kind.write(client)
    }

    /// The name under which the upstream gets [`Self::write`].
    pub fn write_name(&self) -> &'static str {
        if self.upstream.kind == Kind::Exec { "assess form add" } else { "write_note" }
    }

    /// Runs the command line with the agent's token, in a folder that has none of the proxy's files.
    pub fn cli(&self, args: &[&str]) -> Run {
        let elsewhere = Folder::new();
        let mut command = elsewhere.command(args);
        command.env("FORMGATE_URL", &self.server.url).env("FORMGATE_TOKEN", &self.agent.token);
        Run::of(&mut command, PASSWORD)
    }

    pub fn owners_cli(&self, args: &[&str]) -> Run {
        self.cli(&[args, &["--owner", OWNER]].concat())
    }

    pub fn browser(&self) -> Client {
        self.owner.browser(OWNER, PASSWORD)
    }
}
