//! PostgreSQL, which any number of nodes can share.

mod cells;
mod connection;
mod link;
mod server;
mod tls;

use std::sync::Arc;

use self::connection::PostgresConnection;
use self::server::{SCHEMA, Server};
use crate::connection::{Connection, Database, Dialect};
use crate::{Erasure, Fault, Result, Schema};

static DIALECT: Dialect = Dialect {
    tables: "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()",
    columns: "SELECT attname FROM pg_attribute
        WHERE attrelid = ?1::text::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
    // PostgreSQL checks each page as it is read, and a check of the store reads them all.
    corruption: "SELECT 'the index ' || relname || ' is not valid'
        FROM pg_index JOIN pg_class ON oid = indexrelid
        WHERE NOT indisvalid AND pg_table_is_visible(oid)",
    each_of_a_list: "SELECT json_array_elements_text(?1::text::json) AS value",
    is_server: true,
};

pub struct Postgres(Arc<Server>);

impl Postgres {
    pub fn new(url: &str) -> Result<Self> {
        Server::new(url).map(Arc::new).map(Self)
    }
}

impl Database for Postgres {
    fn connect(&self) -> Result<Box<dyn Connection>> {
        Ok(Box::new(PostgresConnection::open(self.0.clone())?))
    }

    fn dialect(&self) -> &'static Dialect {
        &DIALECT
    }

    fn before_migrating(&self, connection: &dyn Connection, _: u64) -> Result<()> {
        let encoding = connection.texts("SHOW server_encoding")?.concat();
        if encoding != "UTF8" {
            return Err(Fault::new(format!(
                "the database's encoding is {encoding}, and Formgate needs UTF8"
            )));
        }
        // Otherwise the tables that were looked for, and those that are made, would be another schema's.
        if connection.texts("SHOW search_path")?.concat() != self.0.search_path() {
            return Err(Fault::new(
                "the connection does not keep its settings: a pooler must be in session mode",
            ));
        }
        // Even `IF NOT EXISTS` needs the right to create, which may have been withheld.
        if !connection.texts("SELECT current_schema()")?.is_empty() {
            Ok(())
        } else if self.0.search_path() == SCHEMA {
            connection.script(&format!("CREATE SCHEMA {SCHEMA}"))
        } else {
            Err(Fault::new("the schema in the URL's search_path does not exist: create it first"))
        }
    }

    /// The planner would otherwise keep samples of what people sent, where no erasure reaches.
    fn after_migrating(&self, connection: &dyn Connection, schema: &Schema) -> Result<()> {
        for table in schema.tables() {
            if let Erasure::Deleted { column } | Erasure::Expired { column } = table.erasure {
                let name = table.name;
                connection
                    .script(&format!("ALTER TABLE {name} ALTER {column} SET STATISTICS 0"))?;
            }
        }
        Ok(())
    }
}
