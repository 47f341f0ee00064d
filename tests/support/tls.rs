//! A private certificate authority, and https in front of a plain server on loopback.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use tempfile::NamedTempFile;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

pub struct Authority {
    root: NamedTempFile,
    acceptor: TlsAcceptor,
    runtime: Runtime,
}

impl Authority {
    pub fn new() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        let issuer = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
        let root = NamedTempFile::new().unwrap();
        std::fs::write(&root, issuer.pem()).unwrap();

        let key = KeyPair::generate().unwrap();
        let params = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
        let certificate = params.signed_by(&key, &issuer).unwrap();
        #[expect(deprecated, reason = "it is the provider that the product uses")]
        let provider = ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(
                vec![certificate.into()],
                PrivateKeyDer::Pkcs8(key.serialize_der().into()),
            )
            .unwrap();
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        Self { root, acceptor: Arc::new(config).into(), runtime }
    }

    /// What makes the binary trust this authority, and no other.
    pub fn variable(&self) -> (&'static str, String) {
        ("SSL_CERT_FILE", self.root.path().display().to_string())
    }

    /// Returns an https address that leads to this one, such as `http://127.0.0.1:8080`.
    pub fn in_front_of(&self, url: &str) -> String {
        let listener = self.runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let front = format!("https://{}", listener.local_addr().unwrap());
        let (acceptor, back) = (self.acceptor.clone(), url.replace("http://", ""));
        self.runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(acceptor.clone(), client, back.clone()));
            }
        });
        front
    }
}

async fn relay(acceptor: TlsAcceptor, client: TcpStream, back: String) -> std::io::Result<()> {
    let mut client = acceptor.accept(client).await?;
    let mut server = TcpStream::connect(back).await?;
    tokio::io::copy_bidirectional(&mut client, &mut server).await.map(drop)
}
