//! The address that a request comes from, by which rate limits and wrong passwords are counted.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::extract::ConnectInfo;
use axum::http::request::Parts;
use ipnet::IpNet;

pub struct Peer(pub IpAddr);

impl Peer {
    pub(crate) fn of(request: &Parts, trusted_proxies: &[IpNet]) -> Self {
        let socket = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let socket = socket.map_or(Ipv4Addr::UNSPECIFIED.into(), |socket| socket.ip());
        let lines = request.headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
        Self::behind(socket, hops, trusted_proxies)
    }

    /// Each proxy adds its own peer at the end of the list, so what comes before the last hop that
    /// is not trusted may be made up.
    fn behind<'a>(
        socket: IpAddr,
        mut hops: impl DoubleEndedIterator<Item = &'a str>,
        trusted: &[IpNet],
    ) -> Self {
        let parse =
            |hop: &str| hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())).ok();
        let mut address = socket.to_canonical();
        while trusted.iter().any(|network| network.contains(&address))
            && let Some(hop) = hops.next_back().map(str::trim).and_then(parse)
        {
            address = hop.to_canonical();
        }
        Self(subscriber(address))
    }
}

/// An IPv6 subscriber has a whole /64, so all of its addresses count as one.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_can_name_another_address() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        for (socket, forwarded, peer) in [
            ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.1:4000, 10.0.0.2", "198.51.100.1"),
            ("::ffff:10.0.0.1", "2001:db8::1:2:3:4", "2001:db8::"),
            ("10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"),
        ] {
            assert_eq!(
                Peer::behind(socket.parse().unwrap(), forwarded.split(','), &trusted).0.to_string(),
                peer
            );
        }
    }
}
