//! A webhook's receiver, on loopback.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::Value;
use sha2::Sha256;

use super::common::{Headers, read_request};
use super::{Api, wait_until};

pub struct Receiver {
    pub id: String,
    key: Vec<u8>,
    requests: mpsc::Receiver<Request>,
}

/// A delivery that waits for its answer.
pub struct Request {
    pub headers: Headers,
    pub body: String,
    stream: TcpStream,
}

impl Receiver {
    /// Starts one, and adds it as a webhook with these flags.
    pub fn added_by(owner: &Api, flags: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let added = owner.ok(&format!(
            "webhook add --url http://{}/hook {flags}",
            listener.local_addr().unwrap()
        ));
        Self::on(listener, &added)
    }

    /// Receives for the webhook that `webhook add` described as `added`.
    pub fn on(listener: TcpListener, added: &Value) -> Self {
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || {
            listener.incoming().map(Result::unwrap).try_for_each(|stream| {
                let (headers, body) = read_request(&stream);
                sender.send(Request { headers, body, stream }).ok()
            })
        });
        let key = BASE64_STANDARD
            .decode(added["secret"].as_str().unwrap().strip_prefix("whsec_").unwrap())
            .unwrap();
        Self { id: added["id"].as_str().unwrap().into(), key, requests }
    }

    /// Waits for a delivery, and checks its signature.
    pub fn next(&self) -> Request {
        let request = self.requests.recv_timeout(Duration::from_mins(1)).expect("a delivery");
        let Request { headers, body, .. } = &request;
        let signed = format!("{}.{}.{body}", headers["webhook-id"], headers["webhook-timestamp"]);
        let mac =
            Hmac::<Sha256>::new_from_slice(&self.key).unwrap().chain_update(signed).finalize();
        assert_eq!(
            headers["webhook-signature"],
            format!("v1,{}", BASE64_STANDARD.encode(mac.into_bytes()))
        );
        request
    }

    pub fn accept(&self) -> Value {
        self.next().answer("204 No Content")
    }

    /// Waits until the server has recorded what `holds` asks of this webhook, and returns it.
    pub fn once(&self, owner: &Api, holds: impl Fn(&Value) -> bool) -> Value {
        let mut listed = Value::Null;
        wait_until(|| {
            let all = owner.ok("webhook list");
            listed =
                all.as_array().unwrap().iter().find(|it| it["id"] == *self.id).unwrap().clone();
            holds(&listed)
        });
        listed
    }
}

impl Request {
    /// `status` may have header lines after it. Returns the event.
    pub fn answer(mut self, status: &str) -> Value {
        write!(self.stream, "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
            .unwrap();
        serde_json::from_str(&self.body).unwrap()
    }
}
