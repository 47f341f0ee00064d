//! Putting an OpenAPI document together.

use formgate_guard::Site;
use formgate_guard::command::{Args, Spec};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

const SCHEMAS: &str = "/components/schemas/";

pub struct OpenApi {
    /// It describes types as they are written, so a member that is always sent is required.
    replies: SchemaGenerator,
    requests: SchemaGenerator,
    named: Args,
    paths: Args,
}

/// One method of one route.
pub struct Operation<'a>(&'a mut Value);

impl Default for OpenApi {
    fn default() -> Self {
        let settings =
            SchemaSettings::draft2020_12().with(|it| it.definitions_path = SCHEMAS.into());
        Self {
            replies: settings.clone().for_serialize().into_generator(),
            requests: settings.with(|it| it.inline_subschemas = true).into_generator(),
            named: Args::new(),
            paths: Args::new(),
        }
    }
}

impl OpenApi {
    pub fn reply<T: JsonSchema>(&mut self) -> Value {
        self.replies.subschema_for::<T>().into()
    }

    pub fn output(&mut self, spec: &Spec) -> Value {
        (spec.output_schema)(&mut self.replies).into()
    }

    pub fn request<T: JsonSchema>(&mut self) -> Value {
        self.requests.subschema_for::<T>().into()
    }

    /// Adds a schema to the components, and returns a reference to it.
    pub fn name(&mut self, name: &str, schema: Value) -> Value {
        self.named.insert(name.into(), schema);
        json!({ "$ref": format!("#{SCHEMAS}{name}") })
    }

    /// `route` is such as `GET /api/v1/apps/{id}/export`.
    pub fn operation(&mut self, id: &str, route: &str, summary: &str) -> Operation<'_> {
        let (method, path) = route.split_once(' ').unwrap_or(("GET", route));
        let variables = path.split('/').filter_map(|it| it.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } });
        let operation = &mut self.paths.entry(path).or_insert(json!({}))[method.to_lowercase()];
        *operation = json!({
            "operationId": id,
            "summary": summary,
            "parameters": Vec::from_iter(variables.map(parameter)),
            "responses": { "default": { "$ref": "#/components/responses/Refusal" } },
        });
        Operation(operation)
    }

    pub(super) fn finish(mut self, site: &Site) -> Value {
        let mut schemas = self.replies.take_definitions(true);
        schemas.append(&mut self.named);
        let refusal = envelope("Refused or failed: `code` is the HTTP status", json!({}));
        json!({
            "openapi": "3.1.0",
            "info": { "title": "Formgate", "version": env!("CARGO_PKG_VERSION") },
            "servers": [{ "url": site.url() }],
            "security": [{ "token": [] }],
            "paths": self.paths,
            "components": {
                "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
                "responses": { "Refusal": refusal },
                "schemas": schemas,
            },
        })
    }
}

impl Operation<'_> {
    pub fn needs_no_token(&mut self) -> &mut Self {
        self.0["security"] = json!([]);
        self
    }

    pub fn takes_json(&mut self, schema: Value) -> &mut Self {
        self.0["requestBody"] =
            json!({ "required": true, "content": { "application/json": { "schema": schema } } });
        self
    }

    pub fn takes_a_file(&mut self) -> &mut Self {
        self.0["requestBody"] =
            json!({ "required": true, "content": { "application/octet-stream": {} } });
        self
    }

    pub fn takes_idempotency_key(&mut self) -> &mut Self {
        self.parameter("header", "Idempotency-Key", &json!({ "type": "string" }))
    }

    /// Takes in its query a command's flags, other than these.
    pub fn takes_flags_of(&mut self, spec: &Spec, but: &[&str]) -> &mut Self {
        for flag in spec.flags.iter().filter(|flag| !but.contains(&flag.key.as_str())) {
            self.parameter("query", &flag.key, &spec.schema["properties"][&flag.key]);
        }
        if spec.writes() {
            self.parameter("query", "dryRun", &json!({ "type": "boolean" }));
            self.parameter("query", "reason", &json!({ "type": "string" }));
        }
        self
    }

    pub fn parameter(&mut self, place: &str, name: &str, schema: &Value) -> &mut Self {
        if let Some(parameters) = self.0["parameters"].as_array_mut() {
            parameters.push(json!({ "name": name, "in": place, "schema": schema }));
        }
        self
    }

    /// `data` is the schema of that member of the envelope.
    pub fn gives(&mut self, data: Value) -> &mut Self {
        self.0["responses"]["200"] = envelope("Done: `code` is 0", data);
        self
    }

    pub fn gives_a_file(&mut self) -> &mut Self {
        self.0["responses"]["200"] = json!({ "description": "The file", "content": { "*/*": {} } });
        self
    }

    pub fn may_wait(&mut self) -> &mut Self {
        let data = json!({ "$ref": format!("#{SCHEMAS}Waiting") });
        self.0["responses"]["202"] =
            envelope("Held for an owner, or drafted: nothing has changed", data);
        self
    }
}

fn envelope(description: &str, data: Value) -> Value {
    let schema = json!({
        "type": "object",
        "properties": { "code": { "type": "integer" }, "message": { "type": "string" }, "data": data },
        "required": ["code", "message", "data"],
    });
    json!({ "description": description, "content": { "application/json": { "schema": schema } } })
}
