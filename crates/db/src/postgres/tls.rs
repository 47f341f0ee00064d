//! `sslmode` and `sslrootcert`, with the meanings that libpq gives them. The driver knows only
//! whether to encrypt, and leaves checking the server to us.

use std::error::Error;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature,
    verify_tls13_signature_with_raw_key,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, PeerMisbehaved, RootCertStore,
    SignatureScheme,
};
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
use webpki::{EndEntityCert, RawPublicKeyEntity};

const VERSION_1: &str = "the server's certificate is X.509 version 1, which cannot be verified. \
    Give the server a version 3 certificate, with its name in subjectAltName. To encrypt without \
    checking the server, use sslmode=require and no sslrootcert";

#[derive(Debug)]
struct Verifier {
    /// `None` takes any certificate, of any version, if the server holds its key.
    roots: Option<RootCertStore>,
    /// The certificates in `sslrootcert`. A self-signed server presents one of them as its own.
    pinned: Vec<CertificateDer<'static>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

/// Also returns the URL's `options`, which the driver must not see. No error quotes the URL, which may
/// hold a password.
pub fn parse_url(url: &str) -> Result<(Config, MakeRustlsConnect, String), Box<dyn Error>> {
    if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
        return Err("it must look like postgres://user:password@host/database".into());
    }
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let mut mode = None;
    let mut root_file = None;
    let mut options = String::new();
    let mut others = Vec::new();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        match pair.split_once('=') {
            Some(("sslmode", value)) => mode = Some(value),
            Some(("sslrootcert", value)) => {
                root_file = Some(percent_decode_str(value).decode_utf8()?)
            }
            Some(("options", value)) => options = percent_decode_str(value).decode_utf8()?.into(),
            _ => others.push(pair),
        }
    }
    let mut config: Config =
        format!("{address}?{}", others.join("&")).parse().map_err(crate::Fault::from)?;

    let wants_system = root_file.take_if(|file| file == "system").is_some();
    let mode = mode.unwrap_or(if wants_system { "verify-full" } else { "prefer" });
    config.ssl_mode(match mode {
        "disable" => SslMode::Disable,
        "allow" | "prefer" => SslMode::Prefer,
        "require" | "verify-ca" | "verify-full" => SslMode::Require,
        _ => return Err("sslmode is disable, prefer, require, verify-ca or verify-full".into()),
    });

    let mut roots = RootCertStore::empty();
    let mut pinned = Vec::new();
    if let Some(file) = &root_file {
        let read = CertificateDer::pem_file_iter(&**file).and_then(Iterator::collect);
        pinned = read.map_err(|error| format!("sslrootcert {file}: {error}"))?;
        if roots.add_parsable_certificates(pinned.clone()).0 == 0 {
            return Err(format!("sslrootcert {file} holds no certificate in PEM form").into());
        }
    } else if mode == "verify-full" {
        roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    } else if mode == "verify-ca" || wants_system {
        return Err("anyone can get a public certificate, so use sslmode=verify-full, or name a file in sslrootcert".into());
    }

    let roots = Some(roots).filter(|roots| !roots.is_empty());
    let tls = client_config(roots, pinned, mode == "verify-full")?;
    Ok((config, MakeRustlsConnect::new(tls), options))
}

fn client_config(
    roots: Option<RootCertStore>,
    pinned: Vec<CertificateDer<'static>>,
    checks_name: bool,
) -> Result<ClientConfig, rustls::Error> {
    #[expect(deprecated, reason = "the other provider takes minutes longer to build")]
    let provider = rustls::crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let verifier = Verifier { roots, pinned, checks_name, algorithms };
    let builder = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()?;
    Ok(builder
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth())
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        if let Err(webpki::Error::UnsupportedCertVersion) = EndEntityCert::try_from(certificate) {
            return Err(rustls::Error::General(VERSION_1.into()));
        }
        let parsed = ParsedCertificate::try_from(certificate)?;
        if !self.pinned.contains(certificate) {
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                roots,
                intermediates,
                now,
                self.algorithms.all,
            )?;
        }
        if self.checks_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.roots.is_some() {
            return verify_tls12_signature(message, certificate, signature, &self.algorithms);
        }
        let key = public_key(certificate)?;
        verify_tls12_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.roots.is_some() {
            return verify_tls13_signature(message, certificate, signature, &self.algorithms);
        }
        let key = public_key(certificate)?;
        verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// A certificate's key. It is read as an authority's would be, since that is the only parser of
/// webpki's that takes version 1, and extensions that it does not know.
fn public_key(
    certificate: &CertificateDer<'_>,
) -> Result<SubjectPublicKeyInfoDer<'static>, CertificateError> {
    let anchor =
        webpki::anchor_from_trusted_cert(certificate).map_err(|_| CertificateError::BadEncoding)?;
    Ok(webpki::spki_for_anchor(&anchor))
}

/// rustls has this only for TLS 1.3. In TLS 1.2 a scheme does not name the key's curve, so each
/// algorithm that it may stand for is tried.
fn verify_tls12_signature_with_raw_key(
    message: &[u8],
    key: &SubjectPublicKeyInfoDer<'_>,
    signature: &DigitallySignedStruct,
    algorithms: &WebPkiSupportedAlgorithms,
) -> Result<HandshakeSignatureValid, rustls::Error> {
    let key = RawPublicKeyEntity::try_from(key).map_err(|_| CertificateError::BadEncoding)?;
    let (_, candidates) = algorithms
        .mapping
        .iter()
        .find(|(scheme, _)| *scheme == signature.scheme)
        .ok_or(PeerMisbehaved::SignedHandshakeWithUnadvertisedSigScheme)?;
    if candidates.iter().any(|it| key.verify_signature(*it, message, signature.signature()).is_ok())
    {
        Ok(HandshakeSignatureValid::assertion())
    } else {
        Err(CertificateError::BadSignature.into())
    }
}

#[cfg(test)]
mod tests {
    use rustls::pki_types::PrivateKeyDer;
    use rustls::sign::{CertifiedKey, SingleCertAndKey};
    use rustls::version::{TLS12, TLS13};
    use rustls::{
        ClientConnection, Connection, ServerConfig, ServerConnection, SupportedProtocolVersion,
    };

    use super::*;

    /// From `openssl x509 -req -signkey`, which before OpenSSL 3.2 makes version 1.
    const CERTIFICATE: &str = "\
-----BEGIN CERTIFICATE-----
MIIBIzCBywIUHaUOldSiVzMWdQ0tbZ7GFDGlRR0wCgYIKoZIzj0EAwIwFDESMBAG
A1UEAwwJbG9jYWxob3N0MCAXDTI2MTIzMDEwMDEyNVoYDzIxMjYxMjA2MTAwMTI1
WjAUMRIwEAYDVQQDDAlsb2NhbGhvc3QwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC
AAS4Qms3D4AFdfZoHXT6S8lh7tAWW+8OL/9vhSVtwZe6N538gJ5yCedjVdznJ9w9
1s+JuaeH0PNMMqCutiSWOQVLMAoGCCqGSM49BAMCA0cAMEQCIHXKDrzdvmQ7XcHd
M01wQTv97hcpnDmjpfkSiYG9kvqFAiAglub/GjGL91Tt3Ft6Uxn//C5RA6Bk0EQ4
/7Kd1zve+g==
-----END CERTIFICATE-----";
    /// The certificate's key. Like the next, it was made for these tests and protects nothing.
    const KEY: &str = "\
-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgo1j8eqq3aFCSCkQs
iu3X/uQN/K41ZgAch5zFReeUc4yhRANCAAS4Qms3D4AFdfZoHXT6S8lh7tAWW+8O
L/9vhSVtwZe6N538gJ5yCedjVdznJ9w91s+JuaeH0PNMMqCutiSWOQVL
-----END PRIVATE KEY-----";
    const OTHER_KEY: &str = "\
-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgNGJcqTKUK90OhaWZ
Z1Kt7bjnd0EkBYS4ucdN1HT30uGhRANCAAQNHu00oEARq7XWgQi3Mzr0YuGO5JOv
sECKcN4T70TBJq6EWlkx0tyIi11ncpnxCKIY81CDDZxrxBAFIk21PBuh
-----END PRIVATE KEY-----";

    fn certificate() -> CertificateDer<'static> {
        CertificateDer::from_pem_slice(CERTIFICATE.as_bytes()).unwrap()
    }

    /// Shakes hands, in memory, with a server that presents the certificate and signs with `key`.
    fn handshake(
        client: ClientConfig,
        key: &str,
        version: &'static SupportedProtocolVersion,
    ) -> Result<(), rustls::Error> {
        let provider = client.crypto_provider().clone();
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).unwrap();
        let key =
            CertifiedKey::new(vec![certificate()], provider.key_provider.load_private_key(key)?);
        let server = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&[version])?
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(SingleCertAndKey::from(key)));
        let name = "localhost".try_into().unwrap();
        let mut sender = Connection::from(ClientConnection::new(client.into(), name)?);
        let mut receiver = Connection::from(ServerConnection::new(server.into())?);
        while sender.is_handshaking() || receiver.is_handshaking() {
            let mut flight = Vec::new();
            sender.write_tls(&mut flight).unwrap();
            assert_ne!(receiver.read_tls(&mut flight.as_slice()).unwrap(), 0);
            receiver.process_new_packets()?;
            std::mem::swap(&mut sender, &mut receiver);
        }
        Ok(())
    }

    #[test]
    fn without_roots_a_version_1_certificate_is_taken_only_from_a_server_that_holds_its_key() {
        for version in [&TLS12, &TLS13] {
            let client = || client_config(None, Vec::new(), false).unwrap();
            assert_eq!(handshake(client(), KEY, version), Ok(()));
            assert_eq!(
                handshake(client(), OTHER_KEY, version),
                Err(CertificateError::BadSignature.into())
            );
        }
    }

    #[test]
    fn with_roots_a_version_1_certificate_is_refused_in_plain_words() {
        for (version, checks_name) in
            [(&TLS12, false), (&TLS12, true), (&TLS13, false), (&TLS13, true)]
        {
            let mut roots = RootCertStore::empty();
            roots.add(certificate()).unwrap();
            let client = client_config(Some(roots), vec![certificate()], checks_name).unwrap();
            let error = handshake(client, KEY, version).unwrap_err().to_string();
            assert!(error.contains("is X.509 version 1") && error.contains("version 3"), "{error}");
        }
    }
}
