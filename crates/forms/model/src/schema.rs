//! How this crate's types appear in a command's schema.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{Access, FieldId, Kind, Language, ScaleId};

macro_rules! schemas {
    ($($name:ident => $schema:tt,)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

schemas! {
    FieldId => { "type": "string" },
    ScaleId => { "type": "string" },
    Language => { "type": "string", "enum": Language::ALL },
    Kind => { "type": "string", "enum": Kind::ALL },
    Access => {
        "type": "string",
        "enum": [Access::Visitor, Access::Secret, Access::Invited, Access::All, Access::Owner, Access::No],
    },
}
