//! The real binary, and https under a private certificate authority.

use std::net::TcpListener;

use serde_json::Value;

use crate::support::{Authority, Bench, Mcp, Receiver, Server, Store, assert_has, formgate};

/// What points the binary at the bench over https, with one more variable.
fn over_https(
    bench: &Bench,
    url: &str,
    trust: (&'static str, String),
) -> Vec<(&'static str, String)> {
    let mut variables = bench.agent.variables().to_vec();
    variables.extend([("FORMGATE_URL", url.to_owned()), trust]);
    variables
}

#[test]
fn the_cli_trusts_the_authorities_in_the_systems_store_and_no_others() {
    let (bench, authority, stranger) = (Bench::new(), Authority::new(), Authority::new());
    bench.agent.ok("app create --id a --name Lunch");
    let url = authority.in_front_of(&bench.agent.url);
    let list = |trust| formgate(&["app", "list"], &over_https(&bench, &url, trust), "");
    assert_has(&list(authority.variable()).exits(0).out, "Lunch");

    let folder = tempfile::tempdir().unwrap();
    let in_folder = ("SSL_CERT_DIR", folder.path().display().to_string());
    // With an empty store it gets as far as asking the built-in authorities.
    assert_has(&list(in_folder.clone()).err, "UnknownIssuer). Add its certificate's authority");
    std::fs::copy(authority.variable().1, folder.path().join("ours.pem")).unwrap();
    assert_has(&list(in_folder).exits(0).out, "Lunch");

    assert_has(&list(stranger.variable()).err, "invalid peer certificate");
}

#[test]
fn the_stdio_bridge_trusts_a_private_authority() {
    let (bench, authority) = (Bench::new(), Authority::new());
    bench.agent.ok("app create --id a --name Lunch");
    let url = authority.in_front_of(&bench.agent.url);
    let mcp = Mcp::with_variables(&over_https(&bench, &url, authority.variable()));
    assert_has(&mcp.call("app_list", Value::Null).to_string(), "Lunch");
}

#[test]
fn a_webhook_trusts_a_private_authority_whose_file_is_read_only_at_the_first_https_delivery() {
    let (store, authority, stranger) = (Store::new(), Authority::new(), Authority::new());
    store.add_owner();
    let file = tempfile::NamedTempFile::new().unwrap();
    let trust = ("SSL_CERT_FILE", file.path().display().to_string());
    let server = Server::spawn(&[], &[store.variable(), trust]);
    let owner = server.owner();
    let tested = |authority: Option<&Authority>| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let plain = format!("http://{}", listener.local_addr().unwrap());
        let url = authority.map_or(plain.clone(), |it| it.in_front_of(&plain));
        let receiver = Receiver::on(listener, &owner.ok(&format!("webhook add --url {url}/hook")));
        owner.ok(&format!("webhook test --id {}", receiver.id));
        receiver
    };
    assert_eq!(tested(None).accept()["type"], "webhook.test");

    std::fs::copy(authority.variable().1, &file).unwrap();
    assert_eq!(tested(Some(&authority)).accept()["type"], "webhook.test");
    let refused = tested(Some(&stranger)).once(&owner, |it| it["lastError"].is_string());
    assert_has(refused["lastError"].as_str().unwrap(), "invalid peer certificate");
}
