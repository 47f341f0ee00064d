//! The MCP requests that the server answers.

use std::sync::Arc;

use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, Implementation, ListResourcesResult,
    ListToolsResult, PaginatedRequestParams, ReadResourceRequestParams, ReadResourceResponse,
    ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};

use super::backend::Backend;
use super::call::call;
use super::toolset::Toolset;
use super::{Mode, tools};
use crate::workload;

/// An MCP server for one credential.
#[derive(Clone)]
pub struct Handler {
    toolset: Arc<Toolset>,
    backend: Arc<dyn Backend>,
    mode: Mode,
}

impl Handler {
    pub fn new(toolset: Arc<Toolset>, backend: impl Backend, mode: Mode) -> Self {
        Self { toolset, backend: Arc::new(backend), mode }
    }

    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Toolset, &dyn Backend) -> T + Send + 'static,
    ) -> Result<T, ErrorData> {
        let Self { toolset, backend, .. } = self.clone();
        let result = workload::spawn(move || work(&toolset, &*backend)).await;
        result.map_err(|error| ErrorData::internal_error(error.to_string(), None))
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().enable_resources().build())
            .with_server_info(Implementation::new("formgate", env!("CARGO_PKG_VERSION")))
            .with_instructions((self.toolset.guide.instructions)(self.mode))
    }

    /// The list is this credential's own, and may not be cached, so a reloaded policy shows at once.
    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let offers = self.blocking(|_, backend| tools::offers(backend)).await?;
        let offers = offers.map_err(|message| ErrorData::internal_error(message, None))?;
        Ok(ListToolsResult::with_all_items(tools::describe(self.toolset.guide, &offers, self.mode))
            .with_cache_scope(CacheScope::Private)
            .with_ttl_ms(0))
    }

    /// Every name goes to the guard, listed or not, so that each refusal is recorded there.
    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let args = request.arguments.unwrap_or_default();
        let mode = self.mode;
        self.blocking(move |toolset, backend| {
            call(toolset, backend, mode, &request.name, args).into()
        })
        .await
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourcesResult, ErrorData> {
        Ok(ListResourcesResult::with_all_items(vec![self.toolset.guide.resource()]))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        self.toolset.guide.read(&request.uri).map(Into::into)
    }
}
