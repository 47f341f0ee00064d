//! The parts of `scripts/bench` that have to be compiled.

mod bare;
mod table;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use formgate_gate::Caller;

/// The same as Formgate's, so that it gains nothing on the baselines by it.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

#[derive(Parser)]
enum Command {
    /// Serve /reply and /insert, with no authentication, parsing or checks
    Serve {
        port: u16,
        /// Where /insert stores each body: a SQLite file, or a postgres:// URL
        database: String,
        /// The file that /reply returns
        reply: PathBuf,
    },
    /// Print the nanoseconds that the default policy takes to allow an agent this command string
    Decide { line: String },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Serve { port, database, reply } => {
            bare::serve(port, table::open(&database)?, std::fs::read(reply)?.into())
        }
        Command::Decide { line } => decide(&line),
    }
}

fn decide(line: &str) -> Result<()> {
    const TIMES: u32 = 1_000_000;
    let policy = formgate_service::load_policy(formgate_service::DEFAULT_POLICY)?;
    let began = Instant::now();
    for _ in 0..TIMES {
        black_box(policy.check_line(black_box(Caller::Role("agent")), black_box(line))?);
    }
    println!("{}", began.elapsed().as_secs_f64() * 1e9 / f64::from(TIMES));
    Ok(())
}
