//! Reloads the TLS certificates when their files change.

use std::{
    sync::{Arc, PoisonError, RwLock},
    thread,
    time::{Duration, Instant, SystemTime},
};

use prometheus_client::{metrics::gauge::Gauge, registry::Registry};
use tokio_rustls::TlsAcceptor;
use tracing::{info, warn};

use super::tls::{Pem, TlsFiles, TlsIdentity};
use crate::server::error::StartError;

/// How often the files are read. Polling also detects the symlink swap that updates a Kubernetes secret.
const INTERVAL: Duration = Duration::from_secs(1);
const REMINDER: Duration = Duration::from_hours(1);

pub struct Certificates {
    current: RwLock<Arc<TlsIdentity>>,
    expiry: Gauge,
}

impl Certificates {
    /// Loads the certificates and watches their files until the process ends. Returns `None` if TLS is off.
    pub fn watch(
        files: &TlsFiles,
        registry: &mut Registry,
    ) -> Result<Option<Arc<Self>>, StartError> {
        let Some(pem) = files.read()? else { return Ok(None) };
        let identity = Arc::new(pem.identity()?);
        let certificates =
            Arc::new(Self { current: RwLock::new(identity.clone()), expiry: Gauge::default() });
        registry.register(
            "arbiter_tls_certificate_expiry_timestamp_seconds",
            "When the certificate in use expires",
            certificates.expiry.clone(),
        );
        certificates.install(identity);
        let mut watcher =
            Watcher { certificates: certificates.clone(), files: files.clone(), pem, warned: None };
        watcher.remind();
        thread::Builder::new().name("certificates".into()).spawn(move || watcher.run())?;
        Ok(Some(certificates))
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        self.current().acceptor.clone()
    }

    fn current(&self) -> Arc<TlsIdentity> {
        self.current.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn install(&self, identity: Arc<TlsIdentity>) {
        let expiry = identity.validity.end.duration_since(SystemTime::UNIX_EPOCH);
        *self.current.write().unwrap_or_else(PoisonError::into_inner) = identity;
        self.expiry.set(expiry.unwrap_or_default().as_secs().cast_signed());
    }
}

/// Describes the problem if the certificate has expired or is not valid yet.
fn untimely(identity: &TlsIdentity) -> Option<&'static str> {
    let now = SystemTime::now();
    (now < identity.validity.start)
        .then_some("is not valid yet")
        .or((now > identity.validity.end).then_some("has expired"))
}

struct Watcher {
    certificates: Arc<Certificates>,
    files: TlsFiles,
    /// The file contents that the current certificate was loaded from.
    pem: Pem,
    warned: Option<Instant>,
}

impl Watcher {
    fn run(mut self) {
        let (mut last, mut repeats) = (None, 0_u64);
        loop {
            thread::sleep(INTERVAL);
            let problem = self.reload().err();
            repeats = if problem == last { repeats + 1 } else { 0 };
            // Warn only when a problem is seen twice running: a certificate and its key are seldom replaced together.
            if let Some(problem) = problem.as_ref().filter(|_| repeats == 1) {
                warn!("keeping the TLS certificate in use: {problem}");
            }
            last = problem;
            self.remind();
        }
    }

    fn reload(&mut self) -> Result<(), String> {
        let pem = self.files.read().map_err(|error| error.to_string())?;
        let Some(pem) = pem.filter(|pem| *pem != self.pem) else { return Ok(()) };
        let identity = pem.identity().map_err(|error| error.to_string())?;
        if let (Some(problem), None) = (untimely(&identity), untimely(&self.certificates.current()))
        {
            return Err(format!("the new one {problem}"));
        }
        self.certificates.install(Arc::new(identity));
        (self.pem, self.warned) = (pem, None);
        info!("loaded new TLS files");
        Ok(())
    }

    fn remind(&mut self) {
        if let Some(problem) = untimely(&self.certificates.current())
            && self.warned.is_none_or(|then| then.elapsed() > REMINDER)
        {
            self.warned = Some(Instant::now());
            warn!("the TLS certificate {problem}, so clients will refuse it; see --tls-cert");
        }
    }
}
