//! How this crate's types appear in the schema of a command or its output.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{
    Access, Colour, FieldId, FieldKey, ImagePath, Kind, Language, Number, OptionId, ScaleId,
};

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
    FieldKey => { "type": "string" },
    OptionId => { "type": "string" },
    ScaleId => { "type": "string" },
    Colour => { "type": "string" },
    ImagePath => { "type": "string" },
    Number => { "type": "number" },
    Language => { "type": "string", "enum": Language::ALL },
    Kind => { "type": "string", "enum": Kind::ALL },
    Access => {
        "type": "string",
        "enum": [Access::Visitor, Access::Secret, Access::Invited, Access::All, Access::Owner, Access::No],
    },
}
