//! Accepting connections: how many, for how long, and how they end.

use std::collections::HashMap;
use std::io::Write;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service as _, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use ipnet::IpNet;
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutStream;

use super::peer::subscriber;

/// How long a request's head may take to arrive, and so also how long an idle connection is kept.
const HEAD_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEAD: usize = 64 << 10;
const WRITE_STALL: Duration = Duration::from_mins(1);
const NO_ROOM: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

pub struct Connections {
    max: usize,
    /// A proxy speaks for many clients, so it may have more than one address's share.
    proxies: Vec<IpNet>,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
    refused: u64,
}

/// Counts one connection as open, until it is dropped.
struct Slot {
    connections: Arc<Connections>,
    address: IpAddr,
}

impl Connections {
    pub fn new(max: usize, proxies: Vec<IpNet>) -> Arc<Self> {
        Arc::new(Self { max, proxies, open: Mutex::default() })
    }

    /// How many are open, and how many have been refused.
    pub fn counts(&self) -> (usize, u64) {
        let open = self.open.lock();
        (open.all, open.refused)
    }

    /// Serves until `stop`, and then finishes the requests under way.
    pub async fn serve(
        self: Arc<Self>,
        mut listener: TcpListener,
        routes: Router,
        stop: impl Future<Output = ()>,
    ) {
        let mut stop = pin!(stop);
        let graceful = GracefulShutdown::new();
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD);
        loop {
            let (stream, peer) = tokio::select! {
                accepted = Listener::accept(&mut listener) => accepted,
                () = &mut stop => break,
            };
            let Some(slot) = self.admit(peer.ip()) else {
                stream.into_std().and_then(|mut stream| stream.write_all(NO_ROOM)).ok();
                continue;
            };
            let routes = TowerToHyperService::new(routes.clone());
            let service = service_fn(move |mut request: hyper::Request<_>| {
                request.extensions_mut().insert(ConnectInfo::<SocketAddr>(peer));
                routes.call(request)
            });
            let connection =
                graceful.watch(http.serve_connection(with_write_timeout(stream), service));
            // How a connection ends is its client's business.
            tokio::spawn(async move { drop((connection.await, slot)) });
        }
        drop(listener);
        graceful.shutdown().await;
    }

    /// One address may have a quarter of the connections, so that it cannot keep everyone else out.
    fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Slot> {
        let address = address.to_canonical();
        let is_proxy = address.is_loopback() || self.proxies.iter().any(|it| it.contains(&address));
        let address = subscriber(address);
        let mut open = self.open.lock();
        let has_its_share =
            open.by_address.get(&address).is_some_and(|count| *count >= self.max / 4);
        if open.all >= self.max || (has_its_share && !is_proxy) {
            open.refused += 1;
            return None;
        }
        open.all += 1;
        *open.by_address.entry(address).or_default() += 1;
        Some(Slot { connections: self.clone(), address })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut open = self.connections.open.lock();
        open.all -= 1;
        if let Some(count @ 2..) = open.by_address.remove(&self.address) {
            open.by_address.insert(self.address, count - 1);
        }
    }
}

fn with_write_timeout(stream: TcpStream) -> impl hyper::rt::Read + hyper::rt::Write + Unpin + Send {
    // Without this, a reply that is written in two parts can wait 40 ms for an acknowledgement.
    stream.set_nodelay(true).ok();
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_STALL));
    TokioIo::new(Box::pin(stream))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_has_a_quarter_of_the_places_and_a_proxy_all_that_are_left() {
        let connections = Connections::new(8, vec!["10.0.0.0/8".parse().unwrap()]);
        let fill = |address: &str| {
            Vec::from_iter(std::iter::from_fn(|| connections.admit(address.parse().unwrap())))
        };
        let held = ["2001:db8::1", "2001:db8::2", "10.0.0.1"].map(fill);
        assert_eq!(held.each_ref().map(Vec::len), [2, 0, 6]);
        drop(held);
        assert_eq!((connections.counts(), connections.open.lock().by_address.len()), ((0, 3), 0));
    }
}
