//! `serve --demo` needs nothing else, and what it prints works.

use std::process::Command;

use crate::support::{Folder, Run, Server, assert_has, assert_lacks};

pub struct Demo {
    pub server: Server,
    folder: Folder,
}

impl Demo {
    pub fn start() -> Self {
        let folder = Folder::new();
        Self { server: Server::start(&mut folder.serve(&["--demo"])), folder }
    }

    /// What it printed beside this label.
    pub fn field(&self, label: &str) -> String {
        let printed = self.server.printed();
        printed.lines().find_map(|it| it.trim().strip_prefix(label)).expect(&printed).trim().into()
    }
}

#[test]
fn its_commands_show_a_blocked_clear_a_held_loop_and_its_approval() {
    let mut demo = Demo::start();
    let printed = demo.server.printed();
    let commands = printed.split_once("another terminal:").unwrap().1;
    let mut bash = Command::new("/bin/bash");
    bash.env_clear().env("PATH", "/usr/bin:/bin").current_dir(demo.folder.path(""));
    let shown = Run::of(&mut bash, &format!("exec 2>&1\n{commands}")).exits(0).out;

    let mut rest = shown.as_str();
    for step in [
        "Command not allowed: notes clear_notes",
        r#"Deleted: ["junk-5"]"#,
        "notes_lost would be 6",
        "pending",
        r#"Deleted: ["junk-6"]"#,
        "not been sent again",
        "notes clear_notes",
        "Test note 6",
        r#"["budget","junk-7","junk-8","launch","suppliers"]"#,
    ] {
        assert_has(rest, step);
        rest = rest.split_once(step).unwrap().1;
    }
    assert_lacks(&shown, "Usage:");

    demo.server.stop();
    assert_eq!(demo.folder.path("").read_dir().unwrap().count(), 0);
}
