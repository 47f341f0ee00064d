//! Keeping a request away from this machine and the network that it is on.

use std::io;
use std::net::IpAddr;

use ipnet::IpNet;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::NextTimeout;

/// What IANA's registries of special-purpose addresses do not mark as reachable everywhere, and
/// multicast. Of IPv6 it has only what lies within `2000::/3`, since nothing outside that is public.
const NOT_PUBLIC: [&str; 19] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/4",
    "240.0.0.0/4",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "3fff::/20",
];

/// Refuses a name that has any address that is not public. The connection is made to the addresses that
/// it has checked, so a name cannot answer one way to the check and another way afterwards.
#[derive(Debug)]
pub struct PublicResolver;

impl Resolver for PublicResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let addresses = DefaultResolver::default().resolve(uri, config, timeout)?;
        if addresses.iter().all(|address| is_public(address.ip())) {
            return Ok(addresses);
        }
        let problem = "its address is not public, and --oauth-client-origin does not name it";
        Err(io::Error::other(problem).into())
    }
}

fn is_public(address: IpAddr) -> bool {
    let address = address.to_canonical();
    let is_in = |network: &str| network.parse().is_ok_and(|it: IpNet| it.contains(&address));
    (address.is_ipv4() || is_in("2000::/3")) && !NOT_PUBLIC.into_iter().any(is_in)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_each_special_network_are_refused_however_they_are_written() {
        for network in NOT_PUBLIC.map(|network| network.parse::<IpNet>().unwrap()) {
            for address in [network.network(), network.broadcast()] {
                assert!(!is_public(address), "{address}");
                if let IpAddr::V4(address) = address {
                    assert!(!is_public(address.to_ipv6_mapped().into()), "{address}");
                    assert!(!is_public(address.to_ipv6_compatible().into()), "{address}");
                }
            }
        }
        for address in ["::", "::1", "fe80::1", "fd00::1", "ff02::1", "64:ff9b::a00:1"] {
            assert!(!is_public(address.parse().unwrap()), "{address}");
        }
    }

    #[test]
    fn the_addresses_beside_them_are_public() {
        for address in ["11.0.0.0", "100.128.0.0", "172.32.0.0", "::ffff:11.0.0.0", "2003::"] {
            assert!(is_public(address.parse().unwrap()), "{address}");
        }
    }
}
