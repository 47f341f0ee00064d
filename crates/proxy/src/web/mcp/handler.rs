//! The MCP requests that the proxy answers. It offers tools, and nothing else.

use std::sync::Arc;

use formgate_guard::command::Args;
use formgate_guard_web::workload;
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, CallToolResult, Implementation,
    ListToolsResult, PaginatedRequestParams, ResultType, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::{Value, json};

use crate::upstream::{Tool, Tools};

const INSTRUCTIONS: &str = "These tools are behind a gate, and what they change cannot be undone. A \
    call that does much damage is held for an owner: nothing is sent, and its result names the request. \
    Tell the user, and do not work around it with smaller calls or other tools. formgate_request gives the \
    call's result once the owner has decided.";

/// It acts for one credential at one upstream: in this process, or across HTTP. Both methods block.
pub trait Backend: Send + Sync + 'static {
    fn tools(&self) -> Result<Tools, String>;

    /// Returns a tool's result.
    fn call(&self, tool: &str, args: Args) -> Value;
}

#[derive(Clone)]
pub struct Handler {
    upstream: String,
    backend: Arc<dyn Backend>,
}

impl Handler {
    pub fn new(upstream: &str, backend: impl Backend) -> Self {
        Self { upstream: upstream.into(), backend: Arc::new(backend) }
    }

    /// `work` runs to its end, even if the client cancels.
    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Backend) -> T + Send + 'static,
    ) -> Result<T, ErrorData> {
        let backend = self.backend.clone();
        workload::spawn(move || work(&*backend)).await.map_err(internal)
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        let name = format!("{} (formgate-proxy)", self.upstream);
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new(name, env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    /// The list is this credential's own, and may not be cached, so a reloaded policy shows at once.
    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self.blocking(|backend| backend.tools()).await?.map_err(internal)?;
        let named = |(name, tool): (String, Tool)| {
            let mut definition = json!(tool);
            definition["name"] = name.into();
            serde_json::from_value(definition).map_err(internal)
        };
        Ok(ListToolsResult::with_all_items(tools.into_iter().map(named).collect::<Result<_, _>>()?)
            .with_cache_scope(CacheScope::Private)
            .with_ttl_ms(0))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let args = request.arguments.unwrap_or_default();
        let result = self.blocking(move |backend| backend.call(&request.name, args)).await?;
        let mut result: CallToolResult = serde_json::from_value(result).map_err(|error| {
            internal(format!(
                "The call was made, but its result is not one that MCP knows: {error}"
            ))
        })?;
        result.result_type = Some(ResultType::COMPLETE);
        Ok(result.into())
    }
}

fn internal(cause: impl ToString) -> ErrorData {
    ErrorData::internal_error(cause.to_string(), None)
}
