//! `sslmode` and `sslrootcert`, with the meanings that libpq gives them. The driver knows only
//! whether to encrypt, and leaves checking the server to us.

use std::error::Error;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

#[derive(Debug)]
struct Verifier {
    /// `None` takes any certificate.
    roots: Option<RootCertStore>,
    /// The certificates in `sslrootcert`. A self-signed server presents one of them as its own.
    pinned: Vec<CertificateDer<'static>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

/// No error quotes the URL, which may hold a password.
pub fn parse_url(url: &str) -> Result<(Config, MakeRustlsConnect), Box<dyn Error>> {
    if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
        return Err("it must look like postgres://user:password@host/database".into());
    }
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let mut mode = None;
    let mut root_file = None;
    let mut others = Vec::new();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        match pair.split_once('=') {
            Some(("sslmode", value)) => mode = Some(value),
            Some(("sslrootcert", value)) => {
                root_file = Some(percent_decode_str(value).decode_utf8()?)
            }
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

    #[expect(deprecated, reason = "the other provider takes minutes longer to build")]
    let provider = rustls::crypto::ring::default_provider();
    let verifier = Verifier {
        roots: Some(roots).filter(|roots| !roots.is_empty()),
        pinned,
        checks_name: mode == "verify-full",
        algorithms: provider.signature_verification_algorithms,
    };
    let builder = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()?;
    let tls = builder
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    Ok((config, MakeRustlsConnect::new(tls)))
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
        let parsed = ParsedCertificate::try_from(certificate)?;
        if let Some(roots) = self.roots.as_ref().filter(|_| !self.pinned.contains(certificate)) {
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
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
