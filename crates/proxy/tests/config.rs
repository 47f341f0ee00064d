//! A mistake in the configuration stops the proxy, with a message that names its cause.

use crate::support::{Folder, Kind, NOTES, SHOP, Server, Upstream, assert_has};

/// Each case replaces some text of a configuration that loads.
fn assert_each_is_refused(kind: Kind, name: &str, config: &str, cases: &[(&str, &str, &str)]) {
    let upstream = Upstream::new(kind);
    for (from, to, cause) in cases {
        let folder = Folder::with(name, &upstream, &format!("# more\n{config}"));
        folder.edit_config(from, to);
        let refusal = Server::refusal(&mut folder.serve(&[]));
        assert_has(&refusal, "gate.toml does not load");
        assert_has(&refusal, cause);
        assert!(!folder.data().exists());
    }
    assert_eq!(upstream.received().len(), 0);
}

#[test]
fn a_mistake_in_an_upstream_is_named() {
    let cases = [
        ("# more", "timout = \"1s\"", "timout"),
        ("# more", "timeout = \"99ms\"", "\"100ms\" to \"10m\""),
        ("# more", "timeout = \"11m\"", "\"11m\""),
        ("# more", "max_reply = 1023", "max_reply"),
        ("# more", "max_reply = 67108865", "max_reply"),
        ("# more", "run = [\"./child\"]", "exactly one of"),
        ("# more", "env = { A = \"b\" }", "`env` is only for"),
        ("# more", "token_file = \"missing.token\"", "missing.token"),
        ("# more", "token_file = \"gate.toml\"", "a token and nothing else"),
        ("http://", "ftp://", "its address"),
        ("url = ", "run = [] # ", "`run` is empty"),
        ("url = ", "bare_token = true\nrun = [\"./child\"] # ", "a child takes no token"),
        ("[upstreams.notes]", "[upstreams.\"my notes\"]", "no name for an upstream"),
        ("[upstreams.notes]", "[upstream.notes]", "upstream"),
    ];
    assert_each_is_refused(Kind::JSON, "notes", NOTES, &cases);
}

#[test]
fn a_mistake_in_a_tools_entry_is_named() {
    let cases = [
        ("effect = \"write\"", "", "effect"),
        ("effect = \"write\"", "effect = \"delete\"", "delete"),
        ("effect = \"write\"", "effect = \"bulk\"", "ask"),
        ("effect = \"write\"", "effect = \"owner\"", "owner"),
        ("effect = \"read\"", "effect = \"read\"\ncount.a = 1", "a read takes no"),
        ("secret = [\"apiKey\"]", "secret = [\"api_key\"]", "api_key"),
        ("secret = [\"apiKey\"]", "flags = { id = \"text\" }", "only for an exec API"),
        ("secret = [\"apiKey\"]", "count.a = { arg = [\"idz\"] }", "idz"),
        ("secret = [\"apiKey\"]", "count.a = { before = [\"id\"] }", "there is no `before`"),
        ("secret = [\"apiKey\"]", "count.a = -1", "a count is a whole number"),
        ("[commands.\"notes read_note\"]", "[commands.\"notes raed\"]", "no such tool"),
        ("[commands.\"notes read_note\"]", "[commands.\"wiki read\"]", "no [upstreams.wiki]"),
        ("call = \"read_notes\"", "call = \"write_note\"", "effect = \"read\""),
        ("args.ids =", "args.idz =", "idz"),
        ("{ arg = [\"ids\"] }", "{ arg = [\"idz\"] }", "idz"),
        ("call = ", "not_found = \"\", call = ", "not_found"),
    ];
    assert_each_is_refused(Kind::JSON, "notes", NOTES, &cases);
}

#[test]
fn a_mistake_in_a_role_is_named() {
    let cases = [
        ("allow = [", "allow = [\"notes *\", ", "no patterns"),
        ("allow = [", "allow = [\"notes clear_notes\", ", "gives its `effect`"),
        ("allow = [", "allow = [\"wiki read\", ", "wiki read"),
        ("allow = [", "allow = [\"assess approval approve\", ", "assess approval approve"),
        ("measure = \"notes_lost\"", "measure = \"note_lost\"", "note_lost"),
        ("max = 10", "max_share = 0.5", "max_share"),
        ("limits = [", "limit = [", "limit"),
    ];
    assert_each_is_refused(Kind::JSON, "notes", NOTES, &cases);
}

#[test]
fn a_mistake_in_an_exec_commands_entry_is_named() {
    let cases = [
        ("id = \"list\"", "id = \"number\"", "number"),
        ("title = \"text\"", "--title = \"text\"", "without its dashes"),
        ("[commands.\"shop assess form add\"]", "[commands.\"shop add --all\"]", "no flags"),
        ("allow = [", "allow = [\"shop assess app list\", ", "gives its `effect`"),
    ];
    assert_each_is_refused(Kind::Exec, "shop", SHOP, &cases);
}

#[test]
fn a_missing_or_empty_configuration_or_a_newer_lock_file_is_named() {
    let folder = Folder::new();
    assert_has(&Server::refusal(&mut folder.serve(&[])), "There is no gate.toml");
    folder.write("gate.toml", "");
    assert_has(&Server::refusal(&mut folder.serve(&[])), "upstream");
    let folder = Folder::with("notes", &Upstream::new(Kind::JSON), NOTES);
    folder.write("gate.lock", r#"{"format":2,"upstreams":{}}"#);
    assert_has(&Server::refusal(&mut folder.serve(&[])), "from a newer proxy");
}

#[test]
fn variables_say_where_the_files_are_and_paths_start_from_the_configurations_folder() {
    let upstream = Upstream::new(Kind::JSON);
    let (folder, elsewhere) =
        (Folder::with("notes", &upstream, "token_file = \"token\""), Folder::new());
    folder.write("token", "abc");
    let mut serve = elsewhere.serve(&[]);
    serve.env("FORMGATE_PROXY_CONFIG", folder.path("gate.toml"));
    let _server = Server::start(serve.env("FORMGATE_PROXY_DATA", folder.path("store")));
    upstream.wait_for("tools/list", 1);
    assert_eq!(upstream.received()[0].headers["authorization"], "Bearer abc");
    assert!(folder.path("store/formgate.db").exists() && !elsewhere.data().exists());
}
