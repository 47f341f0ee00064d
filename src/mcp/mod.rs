//! `formgate mcp`: MCP over stdio, as a client of the HTTP API.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use formgate_guard::Batch;
use formgate_guard_cli::client::Client;
use formgate_guard_web::http::Envelope;
use formgate_guard_web::mcp::{Backend, Handler, Mode};
use rmcp::ServiceExt;

use crate::flags::Common;
use crate::profile::Target;

pub fn run(common: &Common) -> Result<ExitCode> {
    ensure!(common.owner.is_none(), "`formgate mcp` takes no --owner: an agent acts with a token");
    let mode = if common.brief { Mode::Brief } else { Mode::Full };
    let client = Target::find(common.profile())?.client();
    let server = Handler::new(formgate_web::mcp::toolset(), OverHttp(client), mode);
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        server.serve(rmcp::transport::stdio()).await?.waiting().await?;
        Ok(ExitCode::SUCCESS)
    })
}

struct OverHttp(Client);

impl Backend for OverHttp {
    fn commands(&self) -> Envelope {
        relay(self.0.commands())
    }

    fn run(&self, batch: Batch) -> Envelope {
        relay(self.0.calls(&batch))
    }
}

fn relay(reply: Result<Envelope>) -> Envelope {
    match reply {
        Ok(Envelope { code: 401, message, .. }) => Envelope::with_code(
            401,
            format!("{message}. Check FORMGATE_TOKEN in this MCP server's settings"),
        ),
        Ok(reply) => reply,
        Err(error) => Envelope::with_code(503, format!("{error:#}")),
    }
}
