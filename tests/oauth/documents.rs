//! Clients whose id is the address of a metadata document.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::support::oauth::{OAuthClient, REDIRECT};
use crate::support::{Authority, Browser, Server, Store, assert_has};

/// A site on loopback, over https, that publishes clients.
struct Publisher {
    url: String,
    requests: Arc<AtomicUsize>,
    authority: Authority,
}

impl Publisher {
    fn start() -> Self {
        let (listener, authority) = (TcpListener::bind("127.0.0.1:0").unwrap(), Authority::new());
        let url = authority.in_front_of(&format!("http://{}", listener.local_addr().unwrap()));
        let requests = Arc::new(AtomicUsize::new(0));
        let (site, count) = (url.clone(), requests.clone());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
                count.fetch_add(1, Ordering::SeqCst);
                let (status, body) = document(&site, head[0].split(' ').nth(1).unwrap());
                write!(
                    stream,
                    "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}",
                    body.to_string().len()
                )
                .ok();
            }
        });
        Self { url, requests, authority }
    }

    /// A server that trusts its certificate.
    fn server(&self, store: &Store, args: &[&str]) -> Server {
        store.add_owner();
        Server::spawn(args, &[store.variable(), self.authority.variable()])
    }

    fn client(&self, server: &Server, path: &str) -> OAuthClient {
        OAuthClient::new(&server.api("").url, &format!("{}{path}", self.url))
    }
}

fn document(site: &str, path: &str) -> (&'static str, Value) {
    let mut document = json!({ "client_id": format!("{site}{path}"), "client_name": "Chat", "redirect_uris": [REDIRECT] });
    match path {
        "/moved" => return ("302 Found\r\nLocation: /good", document),
        "/large" => document["padding"] = "x".repeat(16 << 10).into(),
        "/copied" => document["client_id"] = format!("{site}/good").into(),
        "/listless" => document["redirect_uris"] = Value::Null,
        "/elsewhere" => document["redirect_uris"] = json!(["https://chat.example/cb"]),
        "/signs" | "/may-sign" => {
            document["token_endpoint_auth_method"] = "private_key_jwt".into();
            if path == "/may-sign" {
                document["token_endpoint_auth_methods_supported"] =
                    json!(["none", "private_key_jwt"]);
            }
        }
        _ => {}
    }
    ("200 OK", document)
}

#[test]
fn a_published_client_connects_and_a_bad_document_is_refused_by_its_fault() {
    let (publisher, store) = (Publisher::start(), Store::new());
    let server = publisher.server(&store, &["--oauth-client-origin", &publisher.url]);
    let client = publisher.client(&server, "/good");
    let stranger = Browser::new(&client.server.url, "").get(&client.authorization(&[]));
    assert_eq!((stranger.status, publisher.requests.load(Ordering::SeqCst)), (303, 0));

    let mut browser = Browser::signed_in(&client.server.url);
    for (path, said) in [
        ("/good", "That name is published by 127.0.0.1"),
        ("/may-sign", "Chat asks for a token"),
        ("/signs", "insists on the authentication method"),
        ("/moved", "its server answered 302"),
        ("/large", "it is over 16 KiB"),
        ("/copied", "is for another client"),
        ("/listless", "cannot be read"),
        ("/elsewhere", "is not the client's"),
    ] {
        let before = publisher.requests.load(Ordering::SeqCst);
        assert_has(&browser.get(&publisher.client(&server, path).authorization(&[])).text(), said);
        assert_eq!(publisher.requests.load(Ordering::SeqCst), before + 1, "{path}");
    }
    let agent = client.using(&client.connect(&[]));
    assert_eq!(agent.tool("/mcp", "app_list", json!({}))["ok"], true);
}

#[test]
fn a_document_that_is_not_at_a_public_https_address_is_never_asked_for() {
    let (publisher, store) = (Publisher::start(), Store::new());
    let server = publisher.server(&store, &[]);
    let client = publisher.client(&server, "/good");
    let mut browser = Browser::signed_in(&client.server.url);
    for (id, said) in [
        (client.id.clone(), "its address is not public"),
        (client.id.replace("127.0.0.1", "localhost"), "its address is not public"),
        (client.id.replace("https", "http"), "not the https address of a document"),
        (client.id.replace("/good", "/a/../good"), "not the https address of a document"),
        (client.id.replace("/good", "/"), "not the https address of a document"),
    ] {
        assert_has(&browser.get(&client.authorization(&[("client_id", &id)])).text(), said);
    }
    assert_eq!(publisher.requests.load(Ordering::SeqCst), 0);
}
