//! Upstreams on https, and whose certificates are trusted.

use crate::support::{Authority, Folder, Kind, Reply, Server, Upstream, each};

/// Makes one write to an upstream that `issuer` vouches for, through a proxy that trusts `trusted`.
fn write(kind: Kind, issuer: &Authority, trusted: &Authority) -> (Reply, Upstream) {
    let upstream = Upstream::new(kind);
    let folder = Folder::with(kind.name(), &upstream, kind.config());
    let url = upstream.url();
    folder.edit_config(&url, &issuer.in_front_of(url.trim_end_matches('/')));
    let token =
        folder.run(&["admin", "token", "create", "--name", "a", "--role", "agent"]).exits(0);
    let server = Server::start(folder.serve(&[]).envs([trusted.variable()]));
    (kind.write(&server.client(token.out.trim())), upstream)
}

#[test]
fn a_write_reaches_an_upstream_whose_authority_is_trusted() {
    let authority = Authority::new();
    each([Kind::JSON, Kind::Session { has_events: true }, Kind::Exec], |kind| {
        let (reply, upstream) = write(kind, &authority, &authority);
        reply.ok();
        assert_eq!(upstream.calls().len(), 1);
    });
}

#[test]
fn nothing_reaches_an_upstream_whose_authority_is_not_trusted() {
    let (stranger, trusted) = (Authority::new(), Authority::new());
    each([Kind::JSON, Kind::Exec], |kind| {
        let (reply, upstream) = write(kind, &stranger, &trusted);
        assert!(!reply.says("invalid peer certificate").is_ok());
        assert_eq!(upstream.received().len(), 0);
    });
}
