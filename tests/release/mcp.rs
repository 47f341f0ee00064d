//! The MCP tools, their arguments, and the resources, over both transports.

use serde_json::{Value, json};

use super::client::mcp_request;
use super::recording::assert_kept;
use super::shapes::add_schema;
use super::surface::Surface;
use crate::support::{Bench, Mcp};

#[test]
fn over_http_every_released_tool_takes_the_arguments_that_it_took() {
    let bench = Bench::new();
    let analyst = bench.token("--name analyst --role analyst");
    let tools = mcp_request(&analyst, "tools/list", json!({})).mcp_result();
    let resources = mcp_request(&analyst, "resources/list", json!({})).mcp_result();
    assert_kept("mcp.txt", &describe(&tools["tools"], &resources["resources"]));
}

#[test]
fn over_stdio_every_released_tool_takes_the_arguments_that_it_took() {
    let bench = Bench::new();
    let mcp = Mcp::connect(&bench.token("--name analyst --role analyst"));
    assert_kept("mcp.txt", &describe(&json!(mcp.tools()), &mcp.resources()));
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
