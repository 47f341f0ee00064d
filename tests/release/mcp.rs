//! The MCP tools, their arguments, and the resources, over both transports.

use rmcp::ServiceExt;
use rmcp::transport::TokioChildProcess;
use serde_json::{Value, json};

use super::client::mcp_result;
use super::recording::assert_kept;
use super::shapes::add_schema;
use super::surface::Surface;
use crate::support::Bench;

#[test]
fn over_http_every_released_tool_takes_the_arguments_that_it_took() {
    let bench = Bench::new();
    let analyst = bench.token("--name analyst --role analyst");
    let tools = mcp_result(&analyst, "tools/list", json!({}));
    let resources = mcp_result(&analyst, "resources/list", json!({}));
    assert_kept("mcp.txt", &describe(&tools["tools"], &resources["resources"]));
}

#[test]
fn over_stdio_every_released_tool_takes_the_arguments_that_it_took() {
    let bench = Bench::new();
    let mut bridge = tokio::process::Command::new(env!("CARGO_BIN_EXE_formgate"));
    bridge.arg("mcp").env_clear().envs(bench.token("--name analyst --role analyst").variables());
    let surface = tokio::runtime::Runtime::new().unwrap().block_on(async {
        let client = ().serve(TokioChildProcess::new(bridge).unwrap()).await.unwrap();
        let tools = client.list_all_tools().await.unwrap();
        let resources = client.list_all_resources().await.unwrap();
        client.cancel().await.unwrap();
        describe(&json!(tools), &json!(resources))
    });
    assert_kept("mcp.txt", &surface);
}

fn describe(tools: &Value, resources: &Value) -> Surface {
    let mut surface = Surface::default();
    for tool in tools.as_array().unwrap() {
        let section = format!("tool {}", tool["name"].as_str().unwrap());
        add_schema(&mut surface, &section, "args", &tool["inputSchema"]);
        for (hint, value) in tool["annotations"].as_object().unwrap() {
            surface.add(&section, "annotations", format!("{hint} {value}"));
        }
    }
    for resource in resources.as_array().unwrap() {
        let section = format!("resource {}", resource["uri"].as_str().unwrap());
        surface.add(&section, "type", resource["mimeType"].as_str().unwrap());
    }
    surface
}
