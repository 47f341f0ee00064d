//! Logging in, and which token goes to which server.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{
    Api, Bench, OWNER, PASSWORD, Run, assert_has, assert_has_all, column, formgate_line,
};

/// An account with a config folder of its own.
struct Account(TempDir);

impl Account {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("formgate/profiles.toml")
    }

    fn with(&self, variables: &[(&str, &str)], line: &str, input: &str) -> Run {
        let home = [("XDG_CONFIG_HOME", self.0.path().to_str().unwrap())];
        let variables = Vec::from_iter(home.iter().chain(variables).map(|&(k, v)| (k, v.into())));
        formgate_line(line, &variables, input)
    }

    fn run(&self, line: &str) -> Run {
        self.with(&[], line, "")
    }

    fn login(&self, api: &Api, flags: &str) -> Run {
        self.with(&[], &format!("login --url {} {flags}", api.url), &format!("{}\n", api.token))
    }

    /// The ids of the apps that a command lists.
    fn sees(&self, variables: &[(&str, &str)], line: &str) -> Vec<String> {
        column(&self.with(variables, &format!("{line} --json"), "").exits(0).json()["data"], "id")
    }
}

/// A server with one app, by which it can be told from another.
fn server(app: &str) -> Bench {
    let bench = Bench::new();
    bench.agent.ok(&format!("app create --id {app} --name A"));
    bench
}

#[test]
fn a_login_is_saved_privately_and_used_until_logout() {
    let (bench, me) = (server("a"), Account::new());
    let said = me.login(&bench.agent, "").exits(0).out;
    assert_has(&said, "claude, with the role agent");
    assert_eq!(me.file().metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(me.sees(&[], "app list"), ["a"]);
    assert_eq!(
        me.run("profile list --json").exits(0).json()["data"],
        json!([{ "name": "default", "url": bench.agent.url, "default": true }])
    );

    let renewed = bench.token("--name again --role reader").token;
    me.with(&[], "login", &format!("\u{feff} {renewed} \r\n")).exits(0);
    me.run("app create --name B").exits(3);

    me.run("logout").exits(0);
    assert!(!fs::read_to_string(me.file()).unwrap().contains("fg_"));
    assert_has(&me.run("logout").exits(1).err, "No profile");
    let url = [("FORMGATE_URL", &*bench.agent.url)];
    assert_has(&me.with(&url, "app list", "").exits(1).err, "formgate login");
}

#[test]
fn only_a_working_token_is_saved_and_never_an_owners_rights() {
    let (bench, me) = (server("a"), Account::new());
    let offer = |token| Api::new(&bench.agent.url, token);
    for (api, flags, cause) in [
        (&offer("fg_wrong"), "", "Unknown token"),
        (&offer(""), "", "not a token"),
        (&offer(PASSWORD), "", "not a token"),
        (&bench.owner, "", "never saved"),
        (&offer(PASSWORD), "--owner owner@example.com", "never saved"),
        (&bench.agent, "--profile a/b", "not a name"),
    ] {
        assert_has(&me.login(api, flags).exits(1).err, cause);
        assert!(!me.file().exists(), "{cause}");
    }
    me.login(&bench.agent, "").exits(0);
    let before = fs::read(me.file()).unwrap();
    me.with(&[], &format!("audit list --owner {OWNER}"), PASSWORD).exits(0);
    assert_eq!(fs::read(me.file()).unwrap(), before);
}

#[test]
fn a_profile_is_chosen_by_flag_then_variable_then_default() {
    let (home, work, me) = (server("home"), server("work"), Account::new());
    me.login(&home.agent, "--profile home").exits(0);
    assert_has(&me.login(&work.agent, "").exits(1).err, "is for another server");
    me.login(&work.agent, "--profile work").exits(0);
    for (variable, line, seen) in [
        ("", "app list", "home"),
        ("work", "app list", "work"),
        ("home", "app list --profile work", "work"),
        ("home", "--profile work app list", "work"),
        ("home", "assess app list --profile work", "work"),
    ] {
        assert_eq!(me.sees(&[("FORMGATE_PROFILE", variable)], line), [seen], "{line}");
    }
    let undo = me.run("field add --app work --id q --profile work").exits(0).out;
    me.run(undo.split_once("To undo: formgate").unwrap().1).exits(0);

    for line in ["app list --profile nope", "profile use nope", "logout --profile nope"] {
        assert_has(&me.run(line).exits(1).err, "no profile \"nope\"");
    }
    me.run("profile use work").exits(0);
    assert_eq!(me.sees(&[], "app list"), ["work"]);
    me.run("logout").exits(0);
    assert_eq!(column(&me.run("profile list --json").json()["data"], "default"), ["false"]);
}

#[test]
fn the_environment_wins_and_a_saved_token_goes_only_to_its_own_url() {
    let (home, work, me) = (server("home"), server("work"), Account::new());
    me.login(&home.agent, "--profile home").exits(0);
    let both = [("FORMGATE_URL", &*work.agent.url), ("FORMGATE_TOKEN", &work.agent.token)];
    assert_eq!(me.sees(&both, "app list"), ["work"]);
    assert_has(&me.with(&both, "app list --profile home", "").err, "outranks the profile home");
    let reader = home.token("--name r --role reader").token;
    me.with(&[("FORMGATE_TOKEN", &reader)], "app create --name B", "").exits(3);

    // A token that arrived there would be called unknown.
    for line in ["app list", "app list --profile home"] {
        assert_has(&me.with(&both[..1], line, "").exits(1).err, "401: No token");
    }
    assert_eq!(me.sees(&[("FORMGATE_URL", &format!("{}/", home.agent.url))], "app list"), ["home"]);
}

#[test]
fn the_mcp_server_uses_a_profile() {
    let (home, work, me) = (server("home"), server("work"), Account::new());
    me.login(&home.agent, "").exits(0);
    me.login(&work.agent, "--profile work").exits(0);
    let client = json!({ "name": "test", "version": "1" });
    let hello =
        json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client });
    let call = json!({ "name": "app_list", "arguments": {} });
    let messages = [
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello }),
        json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": call }),
    ];
    let input = String::from_iter(messages.iter().map(|message| format!("{message}\n")));
    for (line, app) in [("mcp", "home"), ("mcp --profile work", "work")] {
        assert_has(&me.with(&[], line, &input).out.replace('\\', ""), &format!(r#""id":"{app}""#));
    }
}

#[test]
fn the_file_is_read_as_people_save_it_and_a_broken_one_is_named_and_kept() {
    let (bench, me) = (server("a"), Account::new());
    me.login(&bench.agent, "").exits(0);
    let (clean, token) = (fs::read_to_string(me.file()).unwrap(), &bench.agent.token);
    fs::write(me.file(), format!("\u{feff}# Mine\n{clean}").replace('\n', "\r\n")).unwrap();
    assert_eq!(me.sees(&[], "app list"), ["a"]);

    for (text, cause) in [
        (clean.replace(&format!("{token}\""), token), "line 5: invalid basic string"),
        (clean.replace("token =", "tokn ="), "line 5: unknown field `tokn`"),
        (clean.replace("url =", "# url ="), "missing field `url`"),
    ] {
        fs::write(me.file(), &text).unwrap();
        for failed in [me.run("app list"), me.login(&bench.agent, "")] {
            let said = failed.exits(1).err;
            assert_has_all(&said, &[cause, "profiles.toml"]);
            assert!(!said.contains(token), "{said}");
        }
        assert_eq!(fs::read_to_string(me.file()).unwrap(), text);
    }
    let both = [("FORMGATE_URL", &*bench.agent.url), ("FORMGATE_TOKEN", token)];
    assert_eq!(me.sees(&both, "app list"), ["a"]);
}

#[test]
fn the_doctor_notices_a_file_that_others_can_read() {
    let (bench, me) = (server("a"), Account::new());
    me.login(&bench.agent, "").exits(0);
    let well = me.run("doctor").exits(0).out;
    assert!(well.contains("from the profile default") && !well.contains("chmod"), "{well}");
    fs::set_permissions(me.file(), fs::Permissions::from_mode(0o644)).unwrap();
    assert_has(&me.run("doctor").exits(0).out, "chmod 600");
}
