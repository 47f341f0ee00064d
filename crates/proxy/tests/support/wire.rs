//! Just enough of a server: one thread for each connection, and one HTTP request on each.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use serde_json::Value;

use super::common;
pub use super::common::Headers;

/// Listens on a free port of loopback, and returns the port.
pub fn listen(serve: impl Fn(TcpStream) + Send + Sync + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let serve = Arc::new(serve);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let serve = serve.clone();
            thread::spawn(move || serve(stream));
        }
    });
    port
}

pub fn read_request(stream: &TcpStream) -> (Headers, Value) {
    let (headers, body) = common::read_request(stream);
    (headers, body.parse().unwrap_or_default())
}

/// `head` is the status, and may have header lines after it. The body ends with the connection.
pub fn respond(mut stream: &TcpStream, head: &str, body: &str) {
    // The proxy may have stopped listening.
    stream.write_all(format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n{body}").as_bytes()).ok();
}

pub fn respond_with_json(stream: &TcpStream, head: &str, body: &Value) {
    respond(stream, &format!("{head}\r\nContent-Type: application/json"), &body.to_string());
}

/// Says nothing until the other side gives up.
pub fn keep_silent(mut stream: &TcpStream) {
    stream.read_to_end(&mut Vec::new()).ok();
}
