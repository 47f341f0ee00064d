//! What the forms' routes share, and how the guard's routes reach the forms.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::response::{IntoResponse, Response};
use formgate_base::Result;
use formgate_guard::{ByteRate, Guarded, Rate};
use formgate_guard_web::http::page::Notice;
use formgate_guard_web::{Gauge, Host};
use formgate_service::respondents::Submissions;
use formgate_service::{Forms, responses, transfer};

use crate::page::Page;

const BYTES_AN_HOUR: u64 = 16 << 20;
const UPLOADED_AN_HOUR: u64 = 256 << 20;
const REBUILDS_A_MINUTE: u32 = 30;

pub struct FormsHost {
    forms: Arc<Forms>,
    pub submissions: Submissions,
    /// Limits the responses from each address, and the bytes that they and their files take.
    pub submit_rate: Rate<IpAddr>,
    pub submit_bytes: ByteRate<IpAddr>,
    pub upload_bytes: ByteRate<IpAddr>,
    /// Limits how often an address has an old version of a form rebuilt.
    pub rebuild_rate: Rate<IpAddr>,
}

pub type FormsServer = formgate_guard_web::Server<FormsHost>;
pub type Routes = formgate_guard_web::Routes<FormsHost>;
pub type Shared = formgate_guard_web::Shared<FormsHost>;

impl FormsHost {
    pub fn new(forms: Arc<Forms>, submissions_a_minute: u32) -> Result<Self> {
        let submissions = Submissions::start(forms.clone())?;
        let an_hour = |bytes| {
            ByteRate::new(if submissions_a_minute > 0 { bytes } else { 0 }, Duration::from_hours(1))
        };
        Ok(Self {
            forms,
            submissions,
            submit_rate: Rate::per_minute(submissions_a_minute),
            submit_bytes: an_hour(BYTES_AN_HOUR),
            upload_bytes: an_hour(UPLOADED_AN_HOUR),
            rebuild_rate: Rate::per_minute(submissions_a_minute.min(REBUILDS_A_MINUTE)),
        })
    }
}

impl Host for FormsHost {
    type Service = Forms;

    fn service(&self) -> &Forms {
        &self.forms
    }

    fn notice(notice: Notice) -> Response {
        Page::from(notice).into_response()
    }

    fn gauges(&self) -> Result<Vec<Gauge>> {
        self.forms.guard().store().read(|tx| {
            Ok(vec![
                Gauge {
                    name: "responses",
                    help: "Responses in view",
                    value: responses::count_all(tx)?,
                },
                Gauge {
                    name: "imports_staged",
                    help: "Imports that are stored but not committed",
                    value: transfer::count_staged(tx)?,
                },
            ])
        })
    }

    fn tidy(&self) {
        self.submit_rate.tidy();
        self.submit_bytes.tidy(self.forms.guard().now());
        self.upload_bytes.tidy(self.forms.guard().now());
        self.rebuild_rate.tidy();
    }
}
