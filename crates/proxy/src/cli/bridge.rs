//! `formgate-proxy mcp`: MCP over stdio, as a client of a running proxy. It holds an agent's token, and
//! no other right.

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use formgate_guard::command::Args;
use formgate_guard_cli::CommonFlags;
use formgate_guard_cli::client::{TOKEN, variable};
use formgate_guard_web::http::Envelope;
use formgate_guard_web::mcp::path_of;
use parking_lot::Mutex;
use rmcp::ServiceExt;
use serde_json::{Value, json};

use super::remote;
use crate::config::upstream_name;
use crate::upstream::{Address, Endpoint, Session, Settings, Tools};
use crate::web::mcp::{Backend, Handler, refused};

pub fn run(common: &CommonFlags, name: &str) -> Result<ExitCode> {
    ensure!(
        common.owner.is_none(),
        "`formgate-proxy mcp` takes no --owner: an agent acts with a token"
    );
    let token = variable(TOKEN).context("Set FORMGATE_TOKEN in this MCP server's settings")?;
    let url = remote::site()?.link(&path_of(Some(name)));
    // The proxy has the real limits.
    let settings = Settings {
        name: upstream_name(name)?,
        address: Address::Mcp(Endpoint {
            url: url.clone(),
            authorization: Some(format!("Bearer {token}").into()),
        }),
        timeout: Duration::from_hours(1),
        max_reply: 128 << 20,
    };
    let server = Handler::new(name, OverHttp { url, settings, session: Mutex::default() });
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        server.serve(rmcp::transport::stdio()).await?.waiting().await?;
        Ok(ExitCode::SUCCESS)
    })
}

struct OverHttp {
    url: String,
    settings: Settings,
    session: Mutex<Option<Arc<Session>>>,
}

impl OverHttp {
    /// The proxy need not be up when the bridge starts, and may restart.
    fn session(&self) -> Result<Arc<Session>, String> {
        let mut open = self.session.lock();
        if let Some(session) = open.as_ref().filter(|it| !it.is_closed()) {
            return Ok(session.clone());
        }
        let session = Session::open(&self.settings).map_err(|cause| {
            format!(
                "Nothing was sent, since the proxy at {} cannot be used: {cause}. Check FORMGATE_URL and \
                 FORMGATE_TOKEN in this MCP server's settings",
                self.url
            )
        });
        Ok(open.insert(session?.into()).clone())
    }
}

impl Backend for OverHttp {
    fn tools(&self) -> Result<Tools, String> {
        let tools = self.session()?.list_tools();
        tools
            .map(|it| Tools::clone(&it))
            .map_err(|cause| format!("The proxy lists no tools: {cause}"))
    }

    fn call(&self, tool: &str, args: Args) -> Value {
        let reply = self.session().and_then(|session| {
            session.call_keeping_meta(tool, &args).map_err(|cause| {
                format!(
                    "The proxy gave no reply: {cause}. The call may or may not have taken effect"
                )
            })
        });
        match reply {
            Ok(mut reply) => {
                // The rest of it is about the hop to the proxy.
                let own = reply.body["_meta"].get("formgate").cloned();
                reply.body["_meta"] = own.map(|facts| json!({ "formgate": facts })).into();
                reply.body
            }
            Err(message) => refused(&Envelope::with_code(503, message)),
        }
    }
}
